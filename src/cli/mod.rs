//! The command line.

mod args;
mod deck;
mod line_file;
mod memory;
mod moves_dir;
mod overwrite;
mod play;
mod progress;
mod rate;
mod review;
mod solve;
mod sources;
mod tools;
mod watch;

use crate::engine::Route;
use crate::formats::text::quoted;
use crate::language::{self, LANGUAGES};
use crate::launch::{Launch, tell};
use crate::message::printable;
use crate::{Error, window};
use args::{Arguments, Command, ScoreArgs, SolveArgs, WatchArgs};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use std::io::{self, Write};
use std::process::ExitCode;

const WRONG_USAGE: u8 = 2;

pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse().and_then(check) {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            // The message repeats what was typed.
            let lines: Vec<String> = error.render().to_string().lines().map(printable).collect();
            let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
            return ExitCode::from(WRONG_USAGE);
        }
        Err(help) => help.exit(),
    };
    match run(arguments) {
        Ok(status) => status,
        // The reader has all that it wants.
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            tell(printable(&error.to_string()));
            ExitCode::FAILURE
        }
    }
}

fn check(arguments: Arguments) -> Result<Arguments, clap::Error> {
    let both_from_stdin = || {
        Arguments::command()
            .error(ErrorKind::ArgumentConflict, "only one of B and MOVES can be standard input")
    };
    match &arguments.command {
        Some(
            Command::Score(ScoreArgs { game, moves, .. })
            | Command::Review(ScoreArgs { game, moves, .. })
            | Command::Watch(WatchArgs { game, moves, .. }),
        ) if sources::is_stdin(&game.board) && moves.source.as_deref().is_some_and(sources::is_stdin) => {
            Err(both_from_stdin())
        }
        Some(Command::Solve(SolveArgs { boards, from: Some(from), .. }))
            if sources::is_stdin(from) && boards.iter().any(|board| sources::is_stdin(board)) =>
        {
            Err(both_from_stdin())
        }
        Some(Command::Memory(memory)) if memory.players.is_some_and(|all| memory.computers > Some(all)) => {
            Err(Arguments::command()
                .error(ErrorKind::ArgumentConflict, "--computers cannot be more than --players"))
        }
        _ => Ok(arguments),
    }
}

fn known_languages() -> String {
    LANGUAGES.iter().map(|&(tag, _)| tag).collect::<Vec<_>>().join(", ")
}

fn run(arguments: Arguments) -> Result<ExitCode, Error> {
    for (option, reason) in arguments.idle_options() {
        tell(format_args!("warning: {option} has no effect, because this command {reason}"));
    }
    let Arguments { fullscreen, window: size, lang, presenter, data_dir, screenshot, .. } = &arguments;
    if let Some(tag) = lang.as_deref().filter(|tag| language::find(tag).is_none()) {
        let (tag, known) = (quoted(tag), known_languages());
        tell(format_args!(
            "warning: there is no language {tag}, so English is used. The choices are {known}"
        ));
    }
    let (fullscreen, size, presenter) = (*fullscreen, *size, presenter.unwrap_or_default());
    let launch = Launch {
        data_dir: data_dir.clone(),
        screenshot: screenshot.clone(),
        language_tag: lang.clone(),
        window: window::Options { fullscreen, size, presenter, handles_signals: true },
    };
    overwrite::check(&arguments, &launch.folder())?;
    let done = match arguments.command {
        None => launch.window(Route::Home),
        Some(Command::Listed(game)) => launch.window(play::listed(&game, &launch)?),
        Some(Command::Puzzle(arguments)) => launch.window(play::puzzle(&arguments, &launch)?),
        Some(Command::Journey(arguments)) => launch.window(play::journey(&arguments, &launch)),
        Some(Command::Memory(arguments)) => memory::play(&arguments, &launch),
        Some(Command::Deal(arguments)) => print(&tools::deal(&arguments)?),
        Some(Command::Deck(arguments)) => print(&deck::deck(&arguments)?),
        Some(Command::Solve(arguments)) => return solve::solve(&arguments),
        Some(Command::Watch(arguments)) => watch::watch(&arguments, &launch),
        Some(Command::Score(arguments)) => print(&tools::score(&arguments)?),
        Some(Command::Rate(arguments)) => print(&rate::rate(&arguments)?),
        Some(Command::Review(arguments)) => print(&review::review(&arguments)?),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "pairfall", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn print(text: &str) -> Result<(), Error> {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
