//! Everything that outlives a run, as plain values. `app` changes them and `storage` keeps them.

mod deck;
mod feats;
mod progress;
mod records;
mod saved;
mod settings;
mod shelf;
mod table;

pub use deck::{Deck, DeckId};
pub use feats::{Bests, Feat, Summary};
pub use progress::{Progress, Totals};
pub use records::{Finish, Records};
pub use saved::{HighScoreClaim, Origin, Rival, SavedClassic, SavedGame, SavedMemory, SavedPuzzle, Target};
pub use settings::{Choices, Mode, Palette, Settings};
pub use shelf::{Kept, Shelf, Stamp};
pub use table::{Category, Record, Table};

use crate::decks::OwnDeck;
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
    /// The player's own decks: at least those that are chosen or that a saved game is played with.
    pub decks: Vec<Arc<OwnDeck>>,
}

/// One change to the profile. Changes are merged into the stored files rather than replacing
/// them, so two running copies keep each other's work.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    HighScore(u32),
    /// Only the fields that differ are stored.
    Settings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    Finished(Finish),
    /// Puts a game on its shelf, in place of its own last save and of nothing else.
    Keep {
        kept: Kept,
        replaces: Option<Stamp>,
    },
    /// Takes the last save of a finished game off its shelf.
    Drop(Mode, Stamp),
    /// Adds a deck, which stays stored while the settings or a saved game refer to it.
    Deck(Arc<OwnDeck>),
    /// Adds all that a profile from elsewhere holds, and takes nothing away.
    Merge(Box<Profile>),
}

impl Change {
    /// The shelf that it changes.
    pub fn shelf(&self) -> Option<Mode> {
        match self {
            Self::Keep { kept, .. } => Some(kept.game.mode()),
            Self::Drop(mode, _) => Some(*mode),
            Self::HighScore(_)
            | Self::Settings { .. }
            | Self::Finished(_)
            | Self::Deck(_)
            | Self::Merge(_) => None,
        }
    }
}

/// What was found stored, which includes what other running copies have added.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Found {
    pub high_score: Option<u32>,
    pub records: Records,
}

impl Profile {
    pub fn shelf(&self, mode: Mode) -> &Shelf {
        self.shelves.get(&mode).unwrap_or(&shelf::EMPTY)
    }

    /// The game that "Continue" opens.
    pub fn saved(&self, mode: Mode) -> Option<&SavedGame> {
        self.shelf(mode).current()
    }

    /// `None` if its file was lost, or could never be written.
    pub fn deck(&self, id: DeckId) -> Option<&Arc<OwnDeck>> {
        self.decks.iter().find(|deck| deck.id == id)
    }

    fn add_deck(&mut self, deck: &Arc<OwnDeck>) {
        self.decks.retain(|other| other.id != deck.id);
        self.decks.push(deck.clone());
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::HighScore(score) => self.high_score = self.high_score.max(Some(*score)),
            Change::Settings { after, .. } => self.settings = Settings::clone(after),
            Change::Finished(finish) => self.records.add(finish),
            Change::Keep { kept, replaces } => {
                self.shelves.entry(kept.game.mode()).or_default().keep(kept.clone(), *replaces);
            }
            Change::Drop(mode, stamp) => self.shelves.entry(*mode).or_default().remove(*stamp),
            Change::Deck(deck) => self.add_deck(deck),
            Change::Merge(other) => {
                other.decks.iter().for_each(|deck| self.add_deck(deck));
                self.high_score = self.high_score.max(other.high_score);
                self.settings.fill_from(&other.settings);
                self.records.progress.merge(&other.records.progress);
                self.records.absorb_tables(&other.records);
                for (&mode, shelf) in &other.shelves {
                    self.shelves.entry(mode).or_default().merge(shelf);
                }
            }
        }
    }
}
