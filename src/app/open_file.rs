//! Tells what a file is that the player has chosen or dropped: a board, moves, words or a backup.

use crate::engine::Input;
use crate::formats::ParsedInput;
use crate::message::Message;
use crate::storage::backup::{self, HEAD_BYTES, MAX_BYTES};
use crate::{decks, message};
use std::io::Read;

/// With the head, it is enough to show that a board or a list of words is over its limit.
const TEXT_BYTES: u64 = 1 << 20;

pub fn open_file(name: &str, file: impl Read) -> Input {
    open_file_with(name, file, ParsedInput::file)
}

/// The same, with another way to read boards and moves.
pub fn open_file_with(name: &str, mut file: impl Read, read: impl FnOnce(&[u8]) -> ParsedInput) -> Input {
    let refusal = |cause: Message| message!("cannot-open", name = name, cause = cause);
    let cannot_open = |error: std::io::Error| Input::Import(Err(refusal(Message::verbatim(error))));
    let mut bytes = Vec::new();
    if let Err(error) = file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes) {
        return cannot_open(error);
    }
    if !backup::is_backup(&bytes) {
        if let Err(error) = file.take(TEXT_BYTES).read_to_end(&mut bytes) {
            return cannot_open(error);
        }
        let parsed = read(&bytes);
        // A list of words has two columns, and states no scoring.
        let is_no_list = parsed
            .board
            .as_ref()
            .is_ok_and(|import| import.scoring.is_some() || import.board.size().cols() > 2);
        if is_no_list || parsed.moves.is_some() || !decks::looks_like_words(name, &bytes) {
            return Input::parsed(parsed, refusal);
        }
        return decks::read_words(name, &bytes[..], None).into();
    }
    match file.take(MAX_BYTES).read_to_end(&mut bytes) {
        Err(error) => cannot_open(error),
        Ok(_) if bytes.len() as u64 > MAX_BYTES => {
            Input::Import(Err(message!("file-too-large", name = name)))
        }
        Ok(_) => backup::read(name, &bytes)
            .map_or_else(|cause| Input::Import(Err(cause)), |profile| Input::Backup(profile.into())),
    }
}
