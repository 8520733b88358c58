//! The player's own decks for Memory: photos, or pairs of words. A deck holds its cards and not
//! their paths, and no two of its pairs look alike.

mod album;
mod crop;
#[cfg(feature = "window")]
mod decode;
#[cfg(feature = "window")]
mod disk;
mod photo;
mod spelling;
mod words;

pub use album::{Album, Fault};
#[cfg(feature = "window")]
pub use disk::{load, load_photos, suggests_photos};
pub use photo::Photo;
pub use words::{looks_like_words, read_words};

use crate::gfx::Font;
use crate::message::Message;
use crate::{fnv, message};

/// Names one of the player's own decks by its content.
pub type DeckId = u64;

/// With fewer there is nothing to remember.
pub const MIN_PAIRS: usize = 2;
const MAX_NAME_LENGTH: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cards {
    /// Each is on two cards.
    Photos(Vec<Photo>),
    Words(Vec<[String; 2]>),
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
        match self.cards {
            _ if !self.name.is_empty() => Message::verbatim(&self.name),
            Cards::Photos(_) => "own-deck-photos".into(),
            Cards::Words(_) => "own-deck-words".into(),
        }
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

impl Loaded {
    /// Names the deck after its file or folder, if the fonts can spell that.
    fn new(source: &str, cards: Cards, skipped: Vec<Message>) -> Result<Self, DeckError> {
        let too_few = match cards {
            Cards::Photos(_) => "own-deck-few-photos",
            Cards::Words(_) => "own-deck-few-words",
        };
        let mut name = spelling::tidy(source);
        if let Some((end, _)) = name.char_indices().nth(MAX_NAME_LENGTH) {
            name.truncate(end);
            name.pop();
            name.push('…');
        }
        if !Font::Body.has_glyphs(&name) {
            name.clear();
        }
        let deck = OwnDeck::new(&name, cards);
        if deck.pairs() < MIN_PAIRS {
            let few = message!(too_few, name = deck.title(), least = MIN_PAIRS, count = deck.pairs());
            return Err(DeckError(match skipped.into_iter().next() {
                Some(reason) => message!("own-deck-few-because", few = few, reason = reason),
                None => few,
            }));
        }
        let skipped = skipped.into_iter().map(|reason| message!("own-deck-skipped", reason = reason));
        Ok(Self { deck, skipped: skipped.collect() })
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
