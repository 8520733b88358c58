//! Tells what a file or a text is that the player has brought: a board, moves, words, a link or a backup.

use crate::decks::{Source, WordFile};
use crate::engine::Input;
use crate::formats::{Link, ParsedInput, text};
use crate::message::Message;
use crate::profile::Profile;
use crate::storage::backup::{self, HEAD_BYTES, MAX_BYTES};
use crate::storage::progress_code;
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
        if let Some(profile) = progress_code::find(&text::decode(&bytes, None)) {
            return restored(profile);
        }
        let parsed = read(&bytes);
        if !is_word_list(name, &bytes, &parsed) {
            return Input::parsed(parsed, refusal);
        }
        return WordFile::new(name, &bytes[..])
            .map_or_else(cannot_open, |file| Input::Deck(Ok(Source::File(file))));
    }
    match file.take(MAX_BYTES).read_to_end(&mut bytes) {
        Err(error) => cannot_open(error),
        Ok(_) if bytes.len() as u64 > MAX_BYTES => {
            Input::Import(Err(message!("file-too-large", name = name)))
        }
        Ok(_) => restored(backup::read(Message::verbatim(name), &bytes)),
    }
}

fn restored(profile: Result<Profile, Message>) -> Input {
    profile.map_or_else(|cause| Input::Import(Err(cause)), |profile| Input::Backup(profile.into()))
}

fn is_word_list(name: &str, bytes: &[u8], parsed: &ParsedInput) -> bool {
    // Two columns of words can pass for a board, but not for a wider one or one that states its scoring.
    let is_board =
        parsed.board.as_ref().is_ok_and(|import| import.scoring.is_some() || import.board.size().cols() > 2);
    !is_board && parsed.moves.is_none() && decks::looks_like_words(name, bytes)
}

/// What text from the clipboard means, on a screen that `takes_words` or on another.
pub(super) fn open_pasted(text: &str, parsed: ParsedInput, takes_words: bool) -> Input {
    if let Some(profile) = progress_code::find(text) {
        return restored(profile);
    }
    if backup::is_backup(&text.as_bytes()[..text.len().min(HEAD_BYTES as usize)]) {
        return restored(backup::read("pasted-text".into(), text.as_bytes()));
    }
    if let Some(deck) = decks::link::find(text) {
        return deck.into();
    }
    match Link::find(text) {
        Some(fragment) => Input::Link(fragment.into()),
        None if takes_words && text.trim().is_empty() => Input::Deck(Err("nothing-to-paste".into())),
        None if takes_words || is_word_list("", text.as_bytes(), &parsed) => {
            Input::Deck(Ok(Source::File(WordFile::pasted(text))))
        }
        None => Input::parsed(parsed, |cause| message!("not-a-board", cause = cause)),
    }
}
