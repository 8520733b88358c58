//! The best results of one game at one size, and the latest.

use super::patch::to_json;
use super::{Category, GameId, GameState};
use crate::medals::Marks;
use crate::rules::Game;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::time::Duration;

/// A table holds this many unaided results, and this many that had hints.
const LENGTH: usize = 10;
const LATEST: usize = 30;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    pub category: Category,
    pub score: i32,
    pub date: Date,
    pub used_hints: bool,
    pub used_undo: bool,
    /// For one board of SameGame.
    pub replay: Option<Game>,
    /// For any other game: its last save, from which it can be replayed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Value>,
    /// For Memory, and for the stages or boards of a game that has several.
    pub turns: Option<usize>,
    /// For a puzzle: what the solver reached on its board.
    pub target: Option<i32>,
    pub time: Option<Duration>,
    /// For a game whose number says something about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// For a puzzle: the scores that its medals took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
    /// The numbers, from 0, of the moves that hints advised.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advised: Vec<usize>,
}

impl Record {
    pub fn new(id: GameId, category: Category, score: i32, date: Date) -> Self {
        let (replay, ending, turns, target, time, seed, marks, advised) = Default::default();
        Self {
            id,
            category,
            score,
            date,
            used_hints: false,
            used_undo: false,
            replay,
            ending,
            turns,
            target,
            time,
            seed,
            marks,
            advised,
        }
    }

    /// Of a game that is not one board of SameGame.
    pub fn of(ending: &(impl GameState + Serialize), score: i32, date: Date) -> Self {
        Self { ending: Some(to_json(ending)), ..Self::new(ending.id(), ending.category(), score, date) }
    }

    /// The score as a share of the target, in thousandths. It is what compares two boards.
    pub fn share(&self) -> Option<i64> {
        let (score, target) = (i64::from(self.score), i64::from(self.target?));
        Some((1000 + (score - target) * 1000 / target.abs().max(1)).max(0))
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
        self.target.is_some() && other.target.is_none() && self.is_same_game(other)
    }

    /// A puzzle that is undone and finished in another way is another game.
    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.id, self.used_hints, &self.replay) == (other.id, other.used_hints, &other.replay)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// Best first; of equal scores, the older first.
    best: Vec<Record>,
    /// Latest first, however they went.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    latest: Vec<Record>,
}

impl Table {
    pub fn records(&self) -> &[Record] {
        &self.best
    }

    /// Of a game that has just ended.
    pub fn of(record: &Record) -> Self {
        Self { best: vec![record.clone()], latest: vec![record.clone()] }
    }

    pub fn latest(&self) -> &[Record] {
        &self.latest
    }

    fn add_latest(&mut self, record: &Record) {
        match self.latest.iter_mut().find(|other| other.is_same_game(record)) {
            Some(other) if record.completes(other) => *other = record.clone(),
            Some(_) => {}
            None => self
                .latest
                .insert(self.latest.partition_point(|other| other.date > record.date), record.clone()),
        }
        self.latest.truncate(LATEST);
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
        for record in other.latest.iter().rev() {
            self.add_latest(record);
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
