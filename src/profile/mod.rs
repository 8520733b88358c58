//! Everything that outlives a run, as plain values. `app` changes them and `storage` keeps them.

mod records;
mod resume;
mod settings;

pub use records::{Category, Finish, Record, Records};
pub use resume::{Origin, SavedClassic, SavedGame, SavedMemory, SavedPuzzle, Target};
pub use settings::{Choices, Mode, Palette, Settings};

/// Tells one deal from another across runs and across running copies.
pub type GameId = u64;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Profile {
    pub high_score: Option<u32>,
    pub settings: Settings,
    pub records: Records,
    /// The unfinished game of each [`Mode`].
    pub resume: [Option<SavedGame>; 3],
}

/// One change to the profile. Changes are merged into the stored files rather than replacing
/// them, so two running copies keep each other's results.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    HighScore(u32),
    Settings(Settings),
    Finished(Finish),
    Keep(SavedGame),
    /// Empties a resume slot, if this game is still the one in it.
    Drop(Mode, GameId),
}

impl Profile {
    pub fn saved(&self, mode: Mode) -> Option<&SavedGame> {
        self.resume[mode as usize].as_ref()
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::HighScore(score) => self.high_score = self.high_score.max(Some(*score)),
            Change::Settings(settings) => self.settings = settings.clone(),
            Change::Finished(finish) => self.records.add(finish),
            Change::Keep(game) => self.resume[game.mode() as usize] = Some(game.clone()),
            Change::Drop(mode, id) => drop(self.resume[*mode as usize].take_if(|game| game.id() == *id)),
        }
    }
}
