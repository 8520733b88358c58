//! Which cards Memory is played with.

use crate::decks::DeckId;
use crate::message::Message;
use crate::profile::Profile;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deck {
    /// Of any theme.
    #[default]
    Pictures,
    Animals,
    Food,
    Things,
    Numbers,
    /// Capital and small.
    Letters,
    /// Dots and digits.
    Dots,
    /// Sums and answers.
    Sums,
    Own(DeckId),
}

impl Deck {
    pub fn name(self, profile: &Profile) -> Message {
        match self {
            Self::Pictures => "deck-pictures".into(),
            Self::Animals => "deck-animals".into(),
            Self::Food => "deck-food".into(),
            Self::Things => "deck-things".into(),
            Self::Numbers => "deck-numbers".into(),
            Self::Letters => "deck-letters".into(),
            Self::Dots => "deck-dots".into(),
            Self::Sums => "deck-sums".into(),
            Self::Own(id) => profile.deck(id).map_or("deck-pictures".into(), |own| own.title()),
        }
    }
}
