//! What is counted over all games: totals and the days of the streak.

use super::{Finish, GameId, Mode};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A puzzle can be undone and finished again. This many games are remembered, so that it counts once.
const RECENT_GAMES: usize = 64;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub played: u64,
    pub cleared: u64,
}

/// A game that the totals already include.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Counted {
    id: GameId,
    cleared: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By [`Mode::id`], so that the modes of a later release pass through.
    totals: BTreeMap<String, Totals>,
    dailies: BTreeSet<Date>,
    /// Oldest first.
    recent: Vec<Counted>,
}

impl Progress {
    pub fn add(&mut self, finish: &Finish) {
        let record = &finish.record;
        let cleared = record.replay.as_ref().is_none_or(|game| game.board().is_cleared());
        let earlier = self.recent.extract_if(.., |counted| counted.id == record.id).last();
        let was_cleared = earlier.is_some_and(|counted| counted.cleared);
        let totals = self.totals.entry(record.category.mode().id().into()).or_default();
        totals.played = totals.played.saturating_add(earlier.is_none().into());
        totals.cleared = totals.cleared.saturating_add((cleared && !was_cleared).into());
        self.recent.push(Counted { id: record.id, cleared: cleared || was_cleared });
        self.forget_old_games();
        self.dailies.extend(finish.daily);
    }

    /// Takes in another view of the same history, which may be older or newer.
    pub fn absorb(&mut self, other: &Self) {
        for (mode, theirs) in &other.totals {
            let ours = self.totals.entry(mode.clone()).or_default();
            ours.played = ours.played.max(theirs.played);
            ours.cleared = ours.cleared.max(theirs.cleared);
        }
        self.dailies.extend(&other.dailies);
        let is_news = |theirs: &&Counted| self.recent.iter().all(|ours| ours.id != theirs.id);
        let news: Vec<Counted> = other.recent.iter().filter(is_news).copied().collect();
        self.recent.splice(..0, news);
        self.forget_old_games();
    }

    fn forget_old_games(&mut self) {
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES));
    }

    pub fn totals(&self, mode: Mode) -> Totals {
        self.totals.get(mode.id()).copied().unwrap_or_default()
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
