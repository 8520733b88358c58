//! The player's own decks for Memory: photos, or pairs of words. A deck holds its cards and not
//! their paths, and no two of its pairs look alike.

mod photo;

pub use photo::Photo;

use crate::language::Message;
use crate::message;
use crate::profile::DeckId;

/// With fewer there is nothing to remember.
pub const MIN_PAIRS: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cards {
    /// Each is on two cards.
    Photos(Vec<Photo>),
    Words(Vec<[String; 2]>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnDeck {
    pub id: DeckId,
    pub name: String,
    pub cards: Cards,
}

impl OwnDeck {
    pub fn new(name: &str, cards: Cards) -> Self {
        // FNV-1a, because the standard hasher may change between releases. UTF-8 never holds the
        // byte that ends each text.
        let add = |hash: u64, text: &str| {
            let bytes = text.bytes().chain([0xff]);
            bytes.fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
        };
        let start = 0xcbf2_9ce4_8422_2325;
        let id = match &cards {
            Cards::Photos(photos) => photos.iter().map(Photo::as_text).fold(start, add),
            Cards::Words(pairs) => pairs.as_flattened().iter().map(String::as_str).fold(start, add),
        };
        Self { id, name: name.into(), cards }
    }

    pub fn pairs(&self) -> usize {
        match &self.cards {
            Cards::Photos(photos) => photos.len(),
            Cards::Words(pairs) => pairs.len(),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Loaded {
    pub deck: OwnDeck,
    /// A sentence for each file or line that was left out, and for each guess that was made.
    pub skipped: Vec<Message>,
}

/// Why there is no deck.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct DeckError(Message);

impl DeckError {
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

/// Reads a folder of photos, or a file of words.
#[cfg(feature = "window")]
pub fn load(path: &std::path::Path) -> Result<Loaded, DeckError> {
    Err(DeckError(message!(
        "cannot-open",
        name = path.display().to_string(),
        cause = "decks are not read yet"
    )))
}
