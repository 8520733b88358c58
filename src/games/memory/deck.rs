//! Which cards Memory is played with.

use crate::decks::DeckId;
use crate::language::{self, LANGUAGES};
use crate::message;
use crate::message::Message;
use crate::profile::Profile;
use serde::{Deserialize, Serialize};
use tinystr::TinyAsciiStr;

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
    /// The same with all four operations.
    Arithmetic,
    /// Pictures, and their names in the language with this tag.
    Names(TinyAsciiStr<8>),
    Own(DeckId),
}

impl Deck {
    /// `None` if there is no language with that tag.
    pub fn names_in(tag: &str) -> Option<Self> {
        let tag = language::find(tag).filter(|&tag| LANGUAGES.iter().any(|&(known, _)| known == tag))?;
        tag.parse().ok().map(Self::Names)
    }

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
            Self::Arithmetic => "deck-arithmetic".into(),
            Self::Names(tag) => {
                let language = LANGUAGES.iter().find(|(known, _)| tag == *known).unwrap_or(&LANGUAGES[0]);
                message!("deck-names-in", language = language.1)
            }
            Self::Own(id) => profile.deck(id).map_or("deck-pictures".into(), |own| own.title()),
        }
    }
}
