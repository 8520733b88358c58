//! Reads the boards and moves that the command line names, and passes on what the readers remark.

use super::args::{ConventionArgs, GameArgs, MoveArgs, ReadArgs};
use crate::Error;
use crate::formats::{self, Boards, Convention, FormatError, Hints, Import, Moves, Remark, ShareCode};
use crate::launch::tell;
use crate::message::printable;
use crate::rules::{Game, Scoring};
use encoding_rs::Encoding;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub fn is_stdin(source: &Path) -> bool {
    source == Path::new("-")
}

/// The ID or code that was typed in place of a file's name.
fn typed(source: &Path) -> Option<&str> {
    source.to_str().filter(|text| formats::looks_like_id(text) && !source.exists())
}

/// What messages call `source`.
pub fn name(source: &Path) -> String {
    match typed(source) {
        Some(code) if ShareCode::find(code).is_some() => "share code".into(),
        Some(_) => "game ID".into(),
        None if is_stdin(source) => "standard input".into(),
        None => printable(&source.display().to_string()),
    }
}

/// The files of a folder by name, without the hidden ones.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    // Shorter names first, so that 2 comes before 10.
    files.sort_by_cached_key(|file| (file.as_os_str().len(), file.clone()));
    Ok(files)
}

/// The files of a folder, or else `source` itself.
pub fn files_of(source: &Path) -> Vec<PathBuf> {
    files_in(source).unwrap_or_else(|_| vec![source.into()])
}

fn open(source: &Path) -> Result<Box<dyn Read>, FormatError> {
    if is_stdin(source) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(source).map_err(FormatError::verbatim)?))
}

pub fn pass_on(name: &str, remarks: &[Remark]) {
    for remark in remarks {
        tell(printable(&format!("note: {name}: {remark}")));
    }
}

pub fn boards(source: &Path, reading: &ReadArgs) -> Result<Boards, FormatError> {
    let &ReadArgs { header, labels, encoding, .. } = reading;
    let hints = Hints { empty: reading.empty.clone(), header, labels, encoding };
    match typed(source) {
        Some(id) => Boards::parse(id, &hints),
        None => Boards::read(open(source)?, &hints),
    }
}

/// The only board in `source`, or the one that was picked. Its remarks have been told.
pub fn board(source: &Path, reading: &ReadArgs) -> Result<Import, Error> {
    picked(source, boards(source, reading), reading)
}

/// The same, of `boards` that have been read already.
pub fn picked(
    source: &Path,
    boards: Result<Boards, FormatError>,
    reading: &ReadArgs,
) -> Result<Import, Error> {
    let name = name(source);
    let mut import = match boards.and_then(|boards| boards.pick(reading.pick)) {
        Ok(import) => import,
        // A code's faults name it themselves.
        Err(cause) if typed(source).and_then(ShareCode::find).is_some() => return Err(cause.into()),
        Err(cause) => return Err(Error::File { name, cause }),
    };
    pass_on(&name, &std::mem::take(&mut import.remarks));
    Ok(import)
}

/// A save's moves are already made.
pub fn game_of(import: Import, scoring: Option<Scoring>) -> Result<Game, Error> {
    let scoring = scoring.or(import.scoring).unwrap_or_default();
    Ok(Game::replay(import.board, scoring, &import.moves.unwrap_or_default())?)
}

pub fn game(arguments: &GameArgs) -> Result<Game, Error> {
    game_of(board(&arguments.board, &arguments.reading)?, arguments.scoring)
}

/// A save's own moves, and then those of the move file.
pub fn whole_game(arguments: &GameArgs, moves: &MoveArgs) -> Result<Game, Error> {
    let game = game(arguments)?;
    let Some(source) = &moves.source else { return Ok(game) };
    played_on(&game, source, &moves.convention, arguments.reading.encoding)
}

/// `game` after the line that `--from` names. An empty file has most likely just lost it to a shell's `>`.
pub fn earlier_line(game: &Game, source: &Path, convention: &ConventionArgs) -> Result<Game, Error> {
    let played = played_on(game, source, convention, None)?;
    let is_emptied = fs::metadata(source).is_ok_and(|about| about.is_file() && about.len() == 0);
    if is_emptied || (played.moves() == game.moves() && !game.board().is_over()) {
        return Err(Error::file(name(source), "--from needs a line to improve, and this is empty"));
    }
    Ok(played)
}

/// `game` after the moves in `source`.
fn played_on(
    game: &Game,
    source: &Path,
    convention: &ConventionArgs,
    encoding: Option<&'static Encoding>,
) -> Result<Game, Error> {
    let &ConventionArgs { row_first, from_top, from_one } = convention;
    let name = name(source);
    let played = open(source).and_then(|file| Moves::read(file, encoding)).and_then(|moves| {
        pass_on(&name, &moves.remarks);
        moves.play_on(game, Convention { row_first, from_top, from_one })
    });
    played.map_err(|cause| Error::File { name, cause })
}
