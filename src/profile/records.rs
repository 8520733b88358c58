//! The best ten of each game and size, and simple totals.

use super::{GameId, Mode};
use crate::rules::memory::{Memory, Players, TableSize};
use crate::rules::{Game, Scoring, Size};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const TABLE_LENGTH: usize = 10;
/// A puzzle can be undone and finished again. This many ids are kept so that it counts once.
const RECENT_GAMES: usize = 64;

/// Scores are only compared within a category.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// A game that has just ended.
#[derive(Debug, Clone, PartialEq)]
pub struct Finish {
    pub record: Record,
    /// Scores made against an opponent count as played, but enter no table.
    pub ranked: bool,
    /// The daily board that this completes.
    pub daily: Option<Date>,
}

impl Finish {
    pub fn samegame(id: GameId, category: Category, game: &Game, score: i32, date: Date) -> Self {
        let (used_hints, used_undo, replay) = (false, false, Some(game.clone()));
        let record = Record { id, category, score, date, used_hints, used_undo, replay, turns: None };
        Self { record, ranked: true, daily: None }
    }

    pub fn memory(id: GameId, game: &Memory, date: Date) -> Self {
        let (category, score, turns) =
            (Category::Memory(game.size()), game.score(0), Some(game.turns().len()));
        let record =
            Record { id, category, score, date, used_hints: false, used_undo: false, replay: None, turns };
        Self { record, ranked: game.players() == Players::Solo, daily: None }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub played: u64,
    pub cleared: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// Best first; of equal scores, the older first.
    best: Vec<Record>,
    /// For each [`Mode`].
    totals: [Totals; 3],
    dailies: BTreeSet<Date>,
    /// Each with whether it was cleared.
    recent: Vec<(GameId, bool)>,
}

impl Records {
    pub fn add(&mut self, finish: &Finish) {
        self.count(&finish.record);
        self.dailies.extend(finish.daily);
        if finish.ranked {
            self.rank(&finish.record);
        }
    }

    fn count(&mut self, record: &Record) {
        let cleared = record.replay.as_ref().is_none_or(|game| game.board().is_cleared());
        let earlier = self.recent.extract_if(.., |(id, _)| *id == record.id).last();
        let was_cleared = earlier.is_some_and(|(_, cleared)| cleared);
        let totals = &mut self.totals[record.category.mode() as usize];
        totals.played = totals.played.saturating_add(earlier.is_none().into());
        totals.cleared = totals.cleared.saturating_add((cleared && !was_cleared).into());
        self.recent.push((record.id, cleared || was_cleared));
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES));
    }

    fn rank(&mut self, record: &Record) {
        let is_same_game = |other: &Record| {
            other.id == record.id || (record.replay.is_some() && other.replay == record.replay)
        };
        if self.table(record.category).any(|other| is_same_game(other) && other.score >= record.score) {
            return;
        }
        self.best.retain(|other| other.category != record.category || !is_same_game(other));
        let place = self.best.partition_point(|other| other.score >= record.score);
        self.best.insert(place, record.clone());
        let mut rank = 0;
        self.best.retain(|other| {
            rank += usize::from(other.category == record.category);
            other.category != record.category || rank <= TABLE_LENGTH
        });
    }

    pub fn table(&self, category: Category) -> impl Iterator<Item = &Record> {
        self.best.iter().filter(move |record| record.category == category).take(TABLE_LENGTH)
    }

    /// The categories of `mode` that have records, smallest board first.
    pub fn categories(&self, mode: Mode) -> Vec<Category> {
        let all = self.best.iter().map(|record| record.category);
        let mut categories: Vec<Category> = all.filter(|category| category.mode() == mode).collect();
        categories.sort_by_key(|category| match *category {
            Category::Classic(size) => (size.cells(), size.rows(), size.colors(), 0),
            Category::Puzzle(size, scoring) => (size.cells(), size.rows(), size.colors(), scoring as usize),
            Category::Memory(size) => (size.cards(), size.rows(), 0, 0),
        });
        categories.dedup();
        categories
    }

    pub fn totals(&self, mode: Mode) -> Totals {
        self.totals[mode as usize]
    }

    pub fn has_daily(&self, date: Date) -> bool {
        self.dailies.contains(&date)
    }

    /// Days in a row with the daily board finished. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.has_daily(today))).take_while(|&day| self.has_daily(day)).count()
    }
}
