//! A deck before it is kept: what was read, and what was not.

use super::words::{Corrections, WordFile};
use super::{Cards, DeckError, MIN_PAIRS, OwnDeck, spelling};
use crate::gfx::Font;
use crate::message;
use crate::message::Message;
use serde::{Deserialize, Serialize};

const MAX_NAME_LENGTH: usize = 24;

/// What the player has brought in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// It can be read in more than one way.
    File(WordFile),
    /// Photos, or the words of a link.
    Cards(Draft),
}

impl Source {
    pub fn read(&self, corrections: &Corrections) -> Result<Draft, DeckError> {
        match self {
            Self::File(file) => file.read(corrections).1,
            Self::Cards(draft) => Ok(draft.clone()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Empty if its source had no name that can be shown.
    pub name: String,
    pub cards: Cards,
    /// A sentence for each guess that was made.
    pub notes: Vec<Message>,
    /// A sentence for each file or line that gives no pair.
    pub left_out: Vec<Message>,
    /// Photos that are hard to tell apart, by their places.
    pub look_alikes: Vec<[usize; 2]>,
}

impl Draft {
    /// Names it after its file or folder, if the fonts can spell that.
    pub(super) fn new(source: &str, cards: Cards, left_out: Vec<Message>) -> Self {
        let name = spelling::shortened(&spelling::tidy(source), MAX_NAME_LENGTH);
        let name = if Font::Body.has_glyphs(&name) { name } else { String::new() };
        Self { name, cards, notes: Vec::new(), left_out, look_alikes: Vec::new() }
    }

    pub fn title(&self) -> Message {
        self.cards.title(&self.name)
    }

    /// All that the player should know, for where there is no preview.
    pub fn remarks(&self) -> Vec<Message> {
        let left_out =
            self.left_out.iter().map(|reason| message!("own-deck-skipped", reason = reason.clone()));
        self.notes.iter().cloned().chain(left_out).collect()
    }

    /// The deck of those pairs whose places are `wanted`.
    pub fn keep(&self, wanted: impl Fn(usize) -> bool) -> Result<OwnDeck, DeckError> {
        fn some<T: Clone>(all: &[T], wanted: impl Fn(usize) -> bool) -> Vec<T> {
            (0..all.len()).filter(|&index| wanted(index)).map(|index| all[index].clone()).collect()
        }
        let (cards, too_few) = match &self.cards {
            Cards::Photos(photos) => (Cards::Photos(some(photos, wanted)), "own-deck-few-photos"),
            Cards::Words(pairs) => (Cards::Words(some(pairs, wanted)), "own-deck-few-words"),
        };
        let count = cards.capacity();
        if count >= MIN_PAIRS {
            return Ok(OwnDeck::new(&self.name, cards));
        }
        let few = message!(too_few, name = self.title(), least = MIN_PAIRS, count = count);
        let shared = (cards.pairs() > count).then(|| "words-all-shared".into());
        Err(DeckError(match shared.or(self.left_out.first().cloned()) {
            Some(reason) => message!("own-deck-few-because", few = few, reason = reason),
            None => few,
        }))
    }
}
