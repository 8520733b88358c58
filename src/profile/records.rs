//! What finished games leave behind. Tables are fetched one at a time, so that years of play do
//! not slow down the start.

use super::progress::seat_id;
use super::{Category, Change, Feat, GameId, Mode, Progress, Record, Table};
use crate::rules::Game;
use jiff::civil::Date;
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

    /// What it adds to a profile.
    pub fn changes(&self) -> Vec<Change> {
        let (record, mut progress) = (&self.record, Progress::default());
        let is_cleared = record.replay.as_ref().is_none_or(|game| game.board().is_cleared());
        let mut counts = vec![(record.category.mode.to_string(), is_cleared)];
        match self.feat.clone() {
            Some(Feat::Level { number, stars }) => {
                counts[0].0 = "level".into();
                if stars > 0 {
                    progress.levels.entry(number).or_default().add(stars, record.used_hints);
                }
            }
            Some(Feat::Daily { date, kind, summary }) => {
                let day = progress.month_mut(date).days.entry(date).or_default();
                day.entry(kind).or_default().add(summary, record.used_hints);
            }
            Some(Feat::LaterTry { date, kind, summary }) => {
                let day = progress.month_mut(date).later_tries.entry(date).or_default();
                day.entry(kind).or_default().add(summary, record.used_hints);
            }
            Some(Feat::Rung { rung, stars }) => progress.rungs.extend([(rung, stars)]),
            Some(Feat::Contest { players, winner }) => counts
                .extend((0..players.count()).map(|place| (seat_id(players, place), winner == Some(place)))),
            Some(Feat::Bests(bests)) => progress.month_mut(record.date).bests.extend(bests),
            Some(Feat::Retry) => counts.clear(),
            None => {}
        }
        for (name, is_cleared) in counts {
            let month = progress.month_mut(record.date);
            month.cleared.extend(is_cleared.then(|| (name.clone(), [record.id].into())));
            month.played.insert(name, [record.id].into());
        }
        if let Some(day) = self.daily {
            progress.month_mut(day).streak.insert(day);
        }
        let table = self.ranked.then(|| Change::Table(record.category, Table::of(record)));
        progress.changes().chain(table).collect()
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Records {
    pub progress: Progress,
    /// A table that is known to exist, but has not been fetched, is empty.
    pub tables: BTreeMap<Category, Table>,
}

impl Records {
    pub fn table(&self, category: Category) -> &[Record] {
        self.tables.get(&category).map_or(&[], Table::records)
    }

    pub fn latest(&self, category: Category) -> &[Record] {
        self.tables.get(&category).map_or(&[], Table::latest)
    }

    pub fn best(&self, category: Category) -> Option<i32> {
        self.table(category).iter().map(|record| record.score).max()
    }

    /// The categories of `mode` that have records, smallest board first.
    pub fn categories(&self, mode: Mode) -> Vec<Category> {
        let mut categories: Vec<Category> =
            self.tables.keys().copied().filter(|category| category.mode == mode).collect();
        categories.sort_by_key(|category| category.pieces());
        categories
    }
}
