//! Refuses a command whose output would land on one of its inputs, under whatever name.

use super::args::{Arguments, Choice, Command, ListedGame};
use super::{moves_dir, sources};
use crate::Error;
use same_file::Handle;
use std::path::{Path, PathBuf};

pub fn check(arguments: &Arguments, data_folder: &Path) -> Result<(), Error> {
    let mut inputs = arguments.command.as_ref().map(inputs).unwrap_or_default();
    if let Some(input) = find(Handle::stdout().ok(), &inputs) {
        let cause = "the output is redirected to this input. Use another file, since > empties it first";
        return Err(Error::file(sources::name(input), cause));
    }
    let Some((option, path)) = arguments.picture() else { return Ok(()) };
    inputs.extend(stored_files(data_folder));
    match find(open(path), &inputs) {
        Some(input) => {
            let cause = format!("{option} {} would overwrite this input. Name another file", path.display());
            Err(Error::file(sources::name(input), cause))
        }
        None => Ok(()),
    }
}

/// The input that is the same file as `output`. A terminal may well be both.
fn find(output: Option<Handle>, inputs: &[PathBuf]) -> Option<&PathBuf> {
    let output = output.filter(|output| output.as_file().metadata().is_ok_and(|about| about.is_file()))?;
    inputs.iter().find(|input| {
        let input = if sources::is_stdin(input) { Handle::stdin().ok() } else { open(input) };
        input.as_ref() == Some(&output)
    })
}

/// Opening a named pipe would wait for its other end.
fn open(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn inputs(command: &Command) -> Vec<PathBuf> {
    match command {
        Command::Listed(ListedGame { choice: Choice::Board(choice), .. }) => {
            choice.board.iter().cloned().collect()
        }
        Command::Puzzle(puzzle) => puzzle.choice.board.iter().cloned().collect(),
        Command::Memory(memory) => memory.deck.iter().flat_map(|deck| sources::files_of(deck)).collect(),
        Command::Solve(solve) => {
            let boards = solve.boards.iter().flat_map(|source| sources::files_of(source));
            let lines = solve.from.iter().flat_map(|from| {
                let is_read = move |file: &PathBuf| file == from || moves_dir::is_line_name(file);
                sources::files_of(from).into_iter().filter(is_read)
            });
            boards.chain(lines).collect()
        }
        Command::Score(score) | Command::Review(score) => {
            [&score.game.board].into_iter().chain(&score.moves.source).cloned().collect()
        }
        Command::Watch(watch) => {
            [&watch.game.board].into_iter().chain(&watch.moves.source).cloned().collect()
        }
        Command::Deck(deck) => vec![deck.file.clone()],
        Command::Rate(rate) => vec![rate.game.board.clone()],
        Command::Listed(_) | Command::Journey(_) | Command::Deal(_) | Command::Completions { .. } => {
            Vec::new()
        }
    }
}

/// A picture is drawn with the player's settings and games, so those are inputs too.
fn stored_files(data_folder: &Path) -> impl Iterator<Item = PathBuf> {
    let files = sources::files_of(data_folder).into_iter().flat_map(|entry| sources::files_of(&entry));
    files.filter(|file| file.extension().is_some_and(|ending| ending == "json" || ending == "txt"))
}
