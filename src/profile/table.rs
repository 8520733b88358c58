//! The best results of one game at one size.

use super::{GameId, Mode};
use crate::rules::memory::TableSize;
use crate::rules::{Game, Scoring, Size};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A table holds this many unaided results, and this many that had hints.
const LENGTH: usize = 10;

/// Scores are only compared within a category.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    Classic(Size),
    Puzzle(Size, Scoring),
    Memory(TableSize),
}

impl Category {
    pub fn mode(self) -> Mode {
        match self {
            Self::Classic(_) => Mode::Classic,
            Self::Puzzle(..) => Mode::Puzzle,
            Self::Memory(_) => Mode::Memory,
        }
    }

    /// The number of tiles or cards.
    pub fn pieces(self) -> usize {
        match self {
            Self::Classic(size) | Self::Puzzle(size, _) => size.cells(),
            Self::Memory(size) => size.cards(),
        }
    }

    /// Its name in files, such as `puzzle-10x15x4-standard`.
    pub fn id(self) -> String {
        let board = |size: Size| format!("{}x{}x{}", size.rows(), size.cols(), size.colors());
        let details = match self {
            Self::Classic(size) => board(size),
            Self::Puzzle(size, scoring) => format!("{}-{scoring}", board(size)),
            Self::Memory(size) => format!("{}x{}", size.rows(), size.cols()),
        };
        format!("{}-{details}", self.mode().id())
    }

    /// `None` for a category that only a later release knows.
    pub fn from_id(id: &str) -> Option<Self> {
        let words: Vec<&str> = id.split('-').collect();
        let numbers = words.get(1)?.split('x').map(|number| number.parse().ok());
        let category = match (&words[..], &numbers.collect::<Option<Vec<usize>>>()?[..]) {
            (["classic", _], &[rows, cols, colors]) => Self::Classic(Size::new(rows, cols, colors).ok()?),
            (["puzzle", _, scoring], &[rows, cols, colors]) => {
                Self::Puzzle(Size::new(rows, cols, colors).ok()?, Scoring::named(scoring)?)
            }
            (["memory", _], &[rows, cols]) => Self::Memory(TableSize::new(rows, cols).ok()?),
            _ => return None,
        };
        Some(category)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    pub category: Category,
    pub score: i32,
    pub date: Date,
    pub used_hints: bool,
    pub used_undo: bool,
    /// For SameGame.
    pub replay: Option<Game>,
    /// For Memory.
    pub turns: Option<usize>,
    /// For a puzzle: what the solver reached on its board.
    pub target: Option<i32>,
    pub time: Option<Duration>,
}

impl Record {
    pub fn new(id: GameId, category: Category, score: i32, date: Date) -> Self {
        let (replay, turns, target, time) = Default::default();
        Self { id, category, score, date, used_hints: false, used_undo: false, replay, turns, target, time }
    }

    /// The score as a share of the target, in thousandths. It is what compares two boards.
    pub fn share(&self) -> Option<i64> {
        let (score, target) = (i64::from(self.score), i64::from(self.target?));
        Some((1000 + (score - target) * 1000 / target.abs().max(1)).max(0))
    }

    /// For Classic: what the clock took from the points of its moves.
    pub fn penalty(&self) -> Option<i32> {
        let game = self.replay.as_ref().filter(|_| self.category.mode() == Mode::Classic)?;
        Some(game.score().saturating_sub(self.score).max(0))
    }

    fn merit(&self) -> (Option<i64>, i32) {
        (self.share(), self.score)
    }

    /// A result competes only with its like. So one with hints never pushes out an unaided one, nor
    /// does one with a target push out those from before targets were kept.
    fn competes_with(&self, other: &Self) -> bool {
        self.used_hints == other.used_hints && self.target.is_some() == other.target.is_some()
    }

    /// Whether both are attempts at one game, or the very same moves.
    fn repeats(&self, other: &Self) -> bool {
        self.competes_with(other)
            && (self.id == other.id || (self.replay.is_some() && self.replay == other.replay))
    }

    /// Whether it is `other` with the target filled in, which came only after the game's end.
    fn completes(&self, other: &Self) -> bool {
        (self.target.is_some() && other.target.is_none())
            && (self.id, self.used_hints, &self.replay) == (other.id, other.used_hints, &other.replay)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// Best first; of equal scores, the older first.
    best: Vec<Record>,
}

impl Table {
    pub fn records(&self) -> &[Record] {
        &self.best
    }

    pub fn add(&mut self, record: &Record) {
        self.best.retain(|other| !record.completes(other));
        let outdoes = |other: &Record| other.repeats(record) && other.score >= record.score;
        if self.best.iter().any(|other| outdoes(other) || other.completes(record)) {
            return;
        }
        self.best.retain(|other| !other.repeats(record));
        let place = self.best.partition_point(|other| other.merit() >= record.merit());
        self.best.insert(place, record.clone());
        let mut rivals = 0;
        self.best.retain(|other| {
            rivals += usize::from(other.competes_with(record));
            !other.competes_with(record) || rivals <= LENGTH
        });
    }

    pub fn absorb(&mut self, other: &Self) {
        for record in &other.best {
            self.add(record);
        }
    }
}

impl<'a> FromIterator<&'a Record> for Table {
    fn from_iter<I: IntoIterator<Item = &'a Record>>(records: I) -> Self {
        let mut table = Self::default();
        records.into_iter().for_each(|record| table.add(record));
        table
    }
}
