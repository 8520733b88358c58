//! `pairfall deck`, and the reading of a deck that the command line names.

use super::args::{DeckArgs, WordArgs};
use super::sources;
use crate::Error;
use crate::decks::{self, Corrections, Draft, Source, WordFile};
use crate::launch::tell;
use crate::message::Message;
use serde_json::json;
use std::io;
use std::path::Path;

/// The deck in a link that was typed in place of a file.
pub fn linked(source: &Path) -> Option<Result<Source, Error>> {
    let found = decks::link::find(source.to_str().filter(|_| !source.exists())?)?;
    Some(found.map_err(Error::from))
}

pub fn read(path: &Path, arguments: &WordArgs) -> Result<Draft, Error> {
    let source = match linked(path) {
        Some(source) => source?,
        None if sources::is_stdin(path) => Source::File(WordFile::new("", io::stdin())?),
        None => decks::load(path)?,
    };
    let WordArgs { columns, separator, header, encoding } = arguments;
    let (columns, separator) = (columns.clone(), separator.clone());
    Ok(source.read(&Corrections { columns, separator, has_heading: *header, encoding: *encoding })?)
}

/// Returns what it prints.
pub fn deck(arguments: &DeckArgs) -> Result<String, Error> {
    let draft = read(&arguments.file, &arguments.reading)?;
    let deck = draft.keep(|_| true)?;
    let pairs =
        deck.words().ok_or_else(|| Error::file(arguments.file.display(), "these are photos, not words"))?;
    let notes: Vec<String> = draft.remarks().iter().map(Message::to_string).collect();
    if arguments.json {
        return Ok(format!("{}\n", json!({ "pairs": pairs, "notes": notes })));
    }
    notes.iter().for_each(tell);
    Ok(pairs.iter().map(|[front, back]| format!("{front}\t{back}\n")).collect())
}
