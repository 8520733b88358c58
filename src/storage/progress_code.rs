//! A backup without photos, as a text that goes through a clipboard: Base64 of a zlib stream, between
//! a prefix and a full stop. Codes that people have kept must keep working.

use super::file::File;
use super::{Store, backup};
use crate::decks::Cards;
use crate::message::Message;
use crate::profile::Profile;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const PREFIX: &str = "pairfall-progress:";

impl Store {
    pub fn progress_code(&mut self) -> String {
        let has_photos = |file: File, bytes: &[u8]| {
            let decks = matches!(file, File::Deck(_)).then(|| file.read(bytes).ok()).flatten();
            decks.is_some_and(|part| part.decks.iter().any(|deck| matches!(deck.cards, Cards::Photos(_))))
        };
        let packed = compress_to_vec_zlib(self.backup_without(has_photos).as_bytes(), 6);
        format!("{PREFIX}{}.", STANDARD_NO_PAD.encode(packed))
    }
}

/// The profile in `text`, which may be a whole message. `None` if that has no code.
pub fn find(text: &str) -> Option<Result<Profile, Message>> {
    let (_, rest) = text.split_once(PREFIX)?;
    // Mail breaks long lines, and marks those that it quotes.
    let symbols = rest.bytes().take_while(|&byte| byte != b'.');
    let code: Vec<u8> = symbols.filter(|&byte| !byte.is_ascii_whitespace() && byte != b'>').collect();
    let packed = STANDARD_NO_PAD.decode(code).ok();
    let bytes =
        packed.and_then(|packed| decompress_to_vec_zlib_with_limit(&packed, backup::MAX_BYTES as usize).ok());
    Some(bytes.map_or(Err("progress-is-damaged".into()), |bytes| backup::read("pasted-text".into(), &bytes)))
}
