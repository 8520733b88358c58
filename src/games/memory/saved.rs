//! What is stored of Memory: its options, a game in progress, and what a finished one leaves.

use super::deck::Deck;
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Feat, Field, Finish, GameId, GameState, Mode, Record, Slot};
use crate::rules::memory::{Memory, Players, RUNGS, TableSize};
use crate::rules::{Cell, Size};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::time::Duration;

pub const MODE: Mode = Mode::preset("memory");

pub fn category(size: TableSize) -> Category {
    Category { mode: MODE, field: Field::Table(size) }
}

/// The usual table, if `size` is too large for one.
pub fn table_of(size: Size) -> TableSize {
    TableSize::new(size.rows(), size.cols()).unwrap_or_default()
}

pub fn rung_name(rung: usize) -> Message {
    message!("rung-number", number = rung + 1)
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub players: Players,
    pub deck: Deck,
    /// A game begins with a look at all cards.
    pub preview: bool,
    /// Found pairs leave the table.
    pub pairs_leave: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedMemory {
    pub id: GameId,
    pub memory: Memory,
    #[serde(default)]
    pub deck: Deck,
    /// Decides which of the deck's cards are in play.
    #[serde(default)]
    pub selection: u64,
    /// Of a vocabulary: the places of those pairs, in the order of their numbers on the table.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub picks: Vec<usize>,
    /// The table that was asked for, if another may be taken to suit the words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wanted: Option<TableSize>,
    /// All cards were shown before the first turn.
    #[serde(default)]
    pub has_preview: bool,
    /// Of the ladder, from 0.
    #[serde(default)]
    pub rung: Option<usize>,
    pub time: Duration,
}

impl SavedMemory {
    /// A game with numbers on its cards and no clock, as on the console.
    pub fn plain(id: GameId, memory: Memory) -> Self {
        let (selection, picks, wanted, has_preview, rung, time) = Default::default();
        Self { id, memory, deck: Deck::Numbers, selection, picks, wanted, has_preview, rung, time }
    }

    pub fn finish(&self, date: Date) -> Finish {
        let (memory, players) = (&self.memory, self.memory.players());
        let record = Record { turns: Some(memory.turns().len()), ..Record::of(self, memory.score(0), date) };
        let feat = match self.rung {
            Some(rung) => Some(Feat::Rung { rung, stars: memory.stars() }),
            None => self.is_contest().then_some(Feat::Contest { players, winner: memory.winner() }),
        };
        Finish { record, ranked: self.is_ranked(), daily: None, feat }
    }

    pub fn is_ranked(&self) -> bool {
        self.rung.is_none() && self.memory.players() == Players::SOLO && !self.has_preview
    }

    pub fn is_contest(&self) -> bool {
        self.memory.players().count() > 1
    }
}

impl GameState for SavedMemory {
    fn id(&self) -> GameId {
        self.id
    }

    fn category(&self) -> Category {
        category(self.memory.size())
    }

    fn line(&self) -> Cow<'_, [Cell]> {
        self.memory.shown().map(|(place, _)| Cell::new(place.col, place.row)).collect()
    }

    fn progress(&self) -> Message {
        message!("progress-in-pairs", pairs = self.memory.pairs_left())
    }

    fn is_over(&self) -> bool {
        self.memory.is_over()
    }

    fn is_dealt_by(&self, size: Size, seed: u64) -> bool {
        (self.selection, self.memory.size(), self.memory.players()) == (seed, table_of(size), Players::SOLO)
    }

    fn is_sound(&self) -> bool {
        self.rung.is_none_or(|rung| rung < RUNGS.len())
    }

    fn slot(&self) -> Slot {
        self.rung.map_or(Slot::Free, Slot::Level)
    }

    fn name(&self) -> Option<Message> {
        self.rung.map(rung_name)
    }

    fn has_begun(&self) -> bool {
        self.memory.has_begun()
    }

    fn is_robots_turn(&self) -> bool {
        self.memory.computer_to_move().is_some()
    }
}
