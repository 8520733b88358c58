//! Everything that outlives a run, as plain values. `app` changes them and `storage` keeps them.

mod category;
mod change;
mod feats;
mod history;
mod lost_games;
mod mode;
mod patch;
mod progress;
mod records;
mod revision;
mod saved;
mod settings;
mod shelf;
mod table;

pub use category::{Category, Field};
pub use change::Change;
pub use feats::{Bests, Feat, Summary};
pub use history::{Days, History};
pub use lost_games::LostGames;
pub use mode::Mode;
pub use patch::{patch, to_json};
pub use progress::{Progress, Totals};
pub use records::{Finish, Records};
pub use revision::Revision;
pub use saved::{GameState, SavedGame, Slot};
pub use settings::{Choices, Palette, Settings};
pub use shelf::{Save, Shelf};
pub use table::{Record, Table};

use crate::decks::{DeckId, OwnDeck};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Tells one deal from another across runs and across running copies.
pub type GameId = u64;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Profile {
    pub high_score: Option<u32>,
    pub settings: Settings,
    pub records: Records,
    pub shelves: BTreeMap<Mode, Shelf>,
    /// The player's own decks, by name.
    pub decks: Vec<Arc<OwnDeck>>,
}

impl Profile {
    pub fn shelf(&self, mode: Mode) -> &Shelf {
        self.shelves.get(&mode).unwrap_or(&shelf::EMPTY)
    }

    /// The game that its card on the home screen opens.
    pub fn saved(&self, mode: Mode) -> Option<&SavedGame> {
        self.shelf(mode).current()
    }

    pub fn has_something_to_lose(&self) -> bool {
        !self.decks.is_empty() || self.records.progress.is_worth_keeping()
    }

    /// `None` if it was deleted, or its file was lost.
    pub fn deck(&self, id: DeckId) -> Option<&Arc<OwnDeck>> {
        self.decks.iter().find(|deck| deck.id == id)
    }
}
