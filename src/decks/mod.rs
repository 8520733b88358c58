//! The player's own decks for Memory: photos, or pairs of words. A deck holds its cards and not
//! their paths. What is brought in is a [`Source`], which is read into a [`Draft`] for the player to check.

mod album;
mod crop;
#[cfg(feature = "window")]
mod decode;
#[cfg(feature = "window")]
mod disk;
mod draft;
mod likeness;
pub mod link;
mod photo;
mod spelling;
mod words;

pub use album::{Album, Fault};
#[cfg(feature = "window")]
pub use disk::{load, load_photos, suggests_photos};
pub use draft::{Draft, Source};
pub use photo::Photo;
pub use spelling::shortened;
pub use words::{Corrections, Format, SEPARATORS, WordFile, looks_like_words, without_shared_words};

use crate::fnv;
use crate::message::Message;
use serde::{Deserialize, Serialize};

/// Names one of the player's own decks by its content.
pub type DeckId = u64;

/// With fewer there is nothing to remember.
pub const MIN_PAIRS: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cards {
    /// Each is on two cards.
    Photos(Vec<Photo>),
    Words(Vec<[String; 2]>),
}

impl Cards {
    pub fn pairs(&self) -> usize {
        match self {
            Self::Photos(photos) => photos.len(),
            Self::Words(pairs) => pairs.len(),
        }
    }

    /// The most pairs that can lie on one table.
    pub fn capacity(&self) -> usize {
        match self {
            Self::Photos(photos) => photos.len(),
            Self::Words(pairs) => without_shared_words(pairs, 0..pairs.len()).len(),
        }
    }

    /// What a deck of these is called, if its `name` is empty.
    fn title(&self, name: &str) -> Message {
        match self {
            _ if !name.is_empty() => Message::verbatim(name),
            Self::Photos(_) => "own-deck-photos".into(),
            Self::Words(_) => "own-deck-words".into(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnDeck {
    pub id: DeckId,
    /// Empty if its source had no name that can be shown.
    pub name: String,
    pub cards: Cards,
}

impl OwnDeck {
    pub fn new(name: &str, cards: Cards) -> Self {
        let id = match &cards {
            Cards::Photos(photos) => fnv::hash(photos.iter().map(Photo::as_text)),
            Cards::Words(pairs) => fnv::hash(pairs.as_flattened()),
        };
        Self { id, name: name.into(), cards }
    }

    pub fn title(&self) -> Message {
        self.cards.title(&self.name)
    }

    pub fn pairs(&self) -> usize {
        self.cards.pairs()
    }

    pub fn words(&self) -> Option<&[[String; 2]]> {
        if let Cards::Words(pairs) = &self.cards { Some(pairs) } else { None }
    }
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
