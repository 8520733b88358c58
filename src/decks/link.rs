//! A deck of words as the fragment of a link. Links that people have sent must keep working.
//!
//! After `words=` comes Base64 of a zlib stream, whose checksum shows a link that was cut. The stream
//! holds the deck's name, and then each pair on a line of its own, with a tab between the words.

use super::words::WordList;
use super::{DeckError, Source};
use crate::message;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const PREFIX: &str = "words=";
/// About a thousand pairs.
const MAX_CHARACTERS: usize = 16_000;
const MAX_UNPACKED_BYTES: usize = 256 << 10;
/// Anything shorter, without a `#` before it, is more likely a line of a list.
const SHORTEST_CODE: usize = 24;

pub fn write(name: &str, pairs: &[[String; 2]]) -> Result<String, DeckError> {
    let text = pairs.iter().fold(name.to_owned(), |text, [front, back]| text + "\n" + front + "\t" + back);
    let mut packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9);
    // With this it ends in a letter. Chats take a dash or an underscore at the end for punctuation.
    packed.push(0);
    let code = URL_SAFE_NO_PAD.encode(packed);
    if code.len() > MAX_CHARACTERS || text.len() > MAX_UNPACKED_BYTES {
        return Err(DeckError("words-too-many-to-send".into()));
    }
    Ok(format!("{PREFIX}{code}"))
}

/// The deck in `text`, which may be a whole message. `None` if that has no link to one.
pub fn find(text: &str) -> Option<Result<Source, DeckError>> {
    text.match_indices(PREFIX).find_map(|(at, _)| {
        let rest = &text[at + PREFIX.len()..];
        let code = rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next()?;
        (text[..at].ends_with('#') || code.len() >= SHORTEST_CODE).then(|| read(code))
    })
}

fn read(code: &str) -> Result<Source, DeckError> {
    if code.len() > MAX_CHARACTERS {
        return Err(DeckError(message!("words-link-too-long", most = MAX_CHARACTERS)));
    }
    let unpack = || {
        let packed = URL_SAFE_NO_PAD.decode(code).ok()?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES);
        String::from_utf8(bytes.ok()?).ok()
    };
    let text = unpack().ok_or(DeckError("words-link-damaged".into()))?;
    let mut lines = text.split('\n');
    let name = lines.next().unwrap_or_default();
    let mut list = WordList::default();
    for (line, text) in (1..).zip(lines) {
        if !list.has_room(line) {
            break;
        }
        list.add(line, text.split_once('\t').unwrap_or((text, "")).into());
    }
    let draft = list.finish(name);
    draft.keep(|_| true)?;
    Ok(Source::Cards(draft))
}
