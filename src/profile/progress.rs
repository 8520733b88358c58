//! What is counted over all games: stars, totals, the days of the streak and daily results.

use super::history::Games;
use super::{Bests, Change, GameId, History, Mode, Revision, Summary};
use crate::journey::Chapter;
use crate::rules::memory::{Players, Seat, Strength};
use crate::rules::{Board, Daily};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub played: u64,
    pub cleared: u64,
}

/// Names one seat of one line-up in Memory, such as `memory/person/gentle/0`. Its wins count as `cleared`.
pub(super) fn seat_id(players: Players, place: usize) -> String {
    let name = |seat: &Seat| match seat {
        Seat::Person => "person/",
        Seat::Computer(Strength::Gentle) => "gentle/",
        Seat::Computer(Strength::Easy) => "easy/",
        Seat::Computer(Strength::Normal) => "normal/",
        Seat::Computer(Strength::Perfect) => "perfect/",
    };
    format!("memory/{}{place}", players.seats().iter().map(name).collect::<String>())
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The stars of each level of the Journey that has any.
    pub(super) levels: BTreeMap<usize, Bests<u8>>,
    /// The stars of each rung of Memory's ladder that has any.
    pub(super) rungs: BTreeMap<usize, u8>,
    /// What was counted before games were listed, by machine and then by mode.
    counted: BTreeMap<String, BTreeMap<String, Totals>>,
    /// The last of those games, and whether each was cleared.
    counted_games: BTreeMap<GameId, bool>,
    /// By their first days. Each is a file of its own.
    #[serde(skip)]
    pub months: BTreeMap<Date, History>,
}

impl Progress {
    /// The month in which `day` lies.
    pub fn month_mut(&mut self, day: Date) -> &mut History {
        self.months.entry(day.first_of_month()).or_default()
    }

    fn month(&self, day: Date) -> Option<&History> {
        self.months.get(&day.first_of_month())
    }

    /// What adds all of this to a profile.
    pub fn changes(&self) -> impl Iterator<Item = Change> {
        let mut without_months = Self::default();
        without_months.absorb(self);
        let months = self.months.iter().map(|(&month, history)| Change::History(month, history.clone()));
        months.chain((without_months != Self::default()).then_some(Change::Progress(without_months)))
    }

    /// Takes in all but the months.
    pub(super) fn absorb(&mut self, other: &Self) {
        for (&number, stars) in &other.levels {
            self.levels.entry(number).or_default().absorb(stars);
        }
        for (&rung, &stars) in &other.rungs {
            self.rungs.insert(rung, stars.max(self.rung(rung)));
        }
        for (machine, modes) in &other.counted {
            // Of two counts on one machine, the higher is the later.
            for (mode, theirs) in modes {
                let ours = self.counted.entry(machine.clone()).or_default().entry(mode.clone()).or_default();
                (ours.played, ours.cleared) =
                    (ours.played.max(theirs.played), ours.cleared.max(theirs.cleared));
            }
        }
        for (&id, &cleared) in &other.counted_games {
            *self.counted_games.entry(id).or_default() |= cleared;
        }
    }

    pub fn totals(&self, mode: Mode) -> Totals {
        self.totals_of(&mode.to_string())
    }

    /// The games of Memory that the seat at `place` has won in this line-up.
    pub fn wins(&self, players: Players, place: usize) -> u64 {
        self.totals_of(&seat_id(players, place)).cleared
    }

    /// A puzzle can be undone and finished again, also in another month. It counts once.
    fn totals_of(&self, name: &str) -> Totals {
        let listed = |list: fn(&History) -> &Games| -> BTreeSet<&GameId> {
            self.months.values().filter_map(|month| list(month).get(name)).flatten().collect()
        };
        let (mut played, mut cleared) = (listed(|month| &month.played), listed(|month| &month.cleared));
        played.retain(|id| !self.counted_games.contains_key(id));
        cleared.retain(|id| self.counted_games.get(id) != Some(&true));
        let listed = Totals { played: played.len() as u64, cleared: cleared.len() as u64 };
        self.counted.values().filter_map(|modes| modes.get(name)).fold(listed, |sum, more| Totals {
            played: sum.played.saturating_add(more.played),
            cleared: sum.cleared.saturating_add(more.cleared),
        })
    }

    pub fn has_played(&self) -> bool {
        self.months.values().any(|month| !month.played.is_empty())
            || self.counted.values().flat_map(BTreeMap::values).any(|totals| totals.played > 0)
    }

    /// A day of a streak, or a few games.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let games = self.months.values().flat_map(|month| month.played.values().flatten());
        self.months.values().any(|month| !month.streak.is_empty())
            || games.chain(self.counted_games.keys()).nth(2).is_some()
    }

    pub fn has_finished(&self, id: GameId) -> bool {
        self.counted_games.contains_key(&id)
            || self.months.values().flat_map(|month| month.played.values()).any(|games| games.contains(&id))
    }

    /// Whether the game was finished or deleted, at the save with `revision` or after going on from it.
    pub fn has_ended(&self, revision: Revision) -> bool {
        self.months.values().any(|month| month.ended.range(revision.onward()).next().is_some())
    }

    pub fn had_help(&self, board: &Board) -> bool {
        let fingerprint = History::fingerprint(board);
        self.months.values().any(|month| month.helped.contains(&fingerprint))
    }

    /// The highest that a [`Feat::Bests`](super::Feat::Bests) has had under `name`.
    pub fn best(&self, name: &str) -> Option<i32> {
        self.months.values().filter_map(|month| month.bests.get(name).copied()).max()
    }

    pub fn level(&self, number: usize) -> Bests<u8> {
        self.levels.get(&number).cloned().unwrap_or_default()
    }

    /// Whether each of its levels has a star.
    pub fn has_finished_chapter(&self, chapter: Chapter) -> bool {
        chapter.levels().all(|number| self.level(number).highest() > Some(&0))
    }

    /// The stars of a rung of Memory's ladder.
    pub fn rung(&self, rung: usize) -> u8 {
        self.rungs.get(&rung).copied().unwrap_or(0)
    }

    /// Of all levels, with help or without.
    pub fn stars(&self) -> usize {
        self.levels.values().filter_map(Bests::highest).map(|&stars| usize::from(stars)).sum()
    }

    pub fn day(&self, date: Date, kind: Daily) -> Bests<Summary> {
        self.month(date).and_then(|month| month.days.get(&date)?.get(&kind)).cloned().unwrap_or_default()
    }

    pub fn later_tries(&self, date: Date, kind: Daily) -> Bests<Summary> {
        self.month(date)
            .and_then(|month| month.later_tries.get(&date)?.get(&kind))
            .cloned()
            .unwrap_or_default()
    }

    /// Those of every day that has any, oldest first.
    pub fn daily_results(&self, kind: Daily) -> impl Iterator<Item = &Bests<Summary>> {
        self.months.values().flat_map(|month| month.days.values()).filter_map(move |day| day.get(&kind))
    }

    pub fn best_streak(&self) -> usize {
        let days = Vec::from_iter(self.months.values().flat_map(|month| &month.streak));
        let streaks = days.chunk_by(|day, &&next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == next));
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }

    /// Whether a board of that day was finished in time for the streak.
    pub fn has_daily(&self, date: Date) -> bool {
        self.month(date).is_some_and(|month| month.streak.contains(&date))
    }

    /// Days in a row with a daily board finished. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.has_daily(today))).take_while(|&day| self.has_daily(day)).count()
    }
}
