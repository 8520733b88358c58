//! What finished games leave behind. Tables are fetched one at a time, so that years of play do
//! not slow down the start.

use super::{Category, Feat, GameId, Mode, Progress, Record, Table};
use crate::date::Date;
use crate::rules::Game;
use crate::rules::memory::{Memory, Players};
use std::collections::BTreeMap;

/// A game that has just ended.
#[derive(Debug, Clone, PartialEq)]
pub struct Finish {
    pub record: Record,
    /// Scores made against an opponent count as played, but enter no table.
    pub ranked: bool,
    /// The day that this adds to the streak.
    pub daily: Option<Date>,
    pub feat: Option<Feat>,
}

impl Finish {
    pub fn samegame(id: GameId, category: Category, game: &Game, score: i32, date: Date) -> Self {
        let record = Record { replay: Some(game.clone()), ..Record::new(id, category, score, date) };
        Self { record, ranked: true, daily: None, feat: None }
    }

    pub fn memory(id: GameId, game: &Memory, date: Date) -> Self {
        let record = Record::new(id, Category::Memory(game.size()), game.score(0), date);
        let record = Record { turns: Some(game.turns().len()), ..record };
        let players = game.players();
        let feat = (players.count() > 1).then_some(Feat::Contest { players, winner: game.winner() });
        Self { record, ranked: players == Players::SOLO, daily: None, feat }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Records {
    pub progress: Progress,
    /// A table that is known to exist, but has not been fetched, is empty.
    pub tables: BTreeMap<Category, Table>,
}

impl Records {
    pub fn add(&mut self, finish: &Finish) {
        self.progress.add(finish);
        if finish.ranked {
            self.tables.entry(finish.record.category).or_default().add(&finish.record);
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        self.progress.absorb(&other.progress);
        self.absorb_tables(other);
    }

    pub fn absorb_tables(&mut self, other: &Self) {
        for (&category, table) in &other.tables {
            self.tables.entry(category).or_default().absorb(table);
        }
    }

    pub fn table(&self, category: Category) -> &[Record] {
        self.tables.get(&category).map_or(&[], Table::records)
    }

    pub fn best(&self, category: Category) -> Option<i32> {
        self.table(category).iter().map(|record| record.score).max()
    }

    /// The categories of `mode` that have records, smallest board first.
    pub fn categories(&self, mode: Mode) -> Vec<Category> {
        let mut categories: Vec<Category> =
            self.tables.keys().copied().filter(|category| category.mode() == mode).collect();
        categories.sort_by_key(|category| category.pieces());
        categories
    }
}
