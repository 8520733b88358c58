//! What is counted over all games: totals, the days of the streak, stars and daily results.

use super::{Bests, Feat, Finish, GameId, Mode, Summary};
use crate::date::Date;
use crate::rules::Daily;
use crate::rules::memory::{Players, Seat, Strength};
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

/// By [`Mode::id`] or [`seat_id`], so that the modes of a later release pass through.
type TotalsByMode = BTreeMap<String, Totals>;

/// Names one seat of one line-up in Memory, such as `memory/person/gentle/0`. Its wins count as `cleared`.
fn seat_id(players: Players, place: usize) -> String {
    let name = |seat: &Seat| match seat {
        Seat::Person => "person/",
        Seat::Computer(Strength::Gentle) => "gentle/",
        Seat::Computer(Strength::Easy) => "easy/",
        Seat::Computer(Strength::Normal) => "normal/",
        Seat::Computer(Strength::Perfect) => "perfect/",
    };
    format!("memory/{}{place}", players.seats().iter().map(name).collect::<String>())
}

/// Of two counts of the same games, the higher is the later.
fn catch_up(ours: &mut TotalsByMode, theirs: &TotalsByMode) {
    for (mode, theirs) in theirs {
        let ours = ours.entry(mode.clone()).or_default();
        ours.played = ours.played.max(theirs.played);
        ours.cleared = ours.cleared.max(theirs.cleared);
    }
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
    /// Of the games that were played here.
    totals: TotalsByMode,
    /// Names this machine by the first game that it counted.
    machine: Option<GameId>,
    /// The totals that backups have brought, by machine. Kept apart, they count once however often
    /// they travel to and fro.
    elsewhere: BTreeMap<String, TotalsByMode>,
    dailies: BTreeSet<Date>,
    /// The stars of each level of the Journey that has any.
    levels: BTreeMap<usize, Bests<u8>>,
    days: BTreeMap<Date, BTreeMap<Daily, Bests<Summary>>>,
    /// The stars of each rung of Memory's ladder that has any.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    rungs: BTreeMap<usize, u8>,
    /// Oldest first.
    recent: Vec<Counted>,
}

impl Progress {
    pub fn add(&mut self, finish: &Finish) {
        let record = &finish.record;
        self.machine = self.machine().or(Some(record.id));
        let cleared = record.replay.as_ref().is_none_or(|game| game.board().is_cleared());
        let earlier = self.recent.extract_if(.., |counted| counted.id == record.id).last();
        let was_cleared = earlier.is_some_and(|counted| counted.cleared);
        let totals = self.totals.entry(record.category.mode().id().into()).or_default();
        totals.played = totals.played.saturating_add(earlier.is_none().into());
        totals.cleared = totals.cleared.saturating_add((cleared && !was_cleared).into());
        self.recent.push(Counted { id: record.id, cleared: cleared || was_cleared });
        self.forget_old_games();
        self.dailies.extend(finish.daily);
        match finish.feat.clone() {
            Some(Feat::Level { number, stars: stars @ 1.. }) => {
                self.levels.entry(number).or_default().add(stars, record.used_hints);
            }
            Some(Feat::Daily { date, kind, summary }) => {
                self.days.entry(date).or_default().entry(kind).or_default().add(summary, record.used_hints);
            }
            Some(Feat::Rung { rung, stars }) => self.add_rung(rung, stars),
            Some(Feat::Contest { players, winner }) if earlier.is_none() => {
                for place in 0..players.count() {
                    let totals = self.totals.entry(seat_id(players, place)).or_default();
                    totals.played = totals.played.saturating_add(1);
                    totals.cleared = totals.cleared.saturating_add((winner == Some(place)).into());
                }
            }
            Some(Feat::Level { .. } | Feat::Contest { .. }) | None => {}
        }
    }

    fn add_rung(&mut self, rung: usize, stars: u8) {
        self.rungs.insert(rung, stars.max(self.rung(rung)));
    }

    /// Files from before backups have totals but no name.
    fn machine(&self) -> Option<GameId> {
        let has_played = self.totals.values().any(|totals| totals.played > 0);
        self.machine.or(has_played.then(|| self.recent.first().map_or(0, |counted| counted.id)))
    }

    /// Takes in the progress of what may be another machine.
    pub fn merge(&mut self, other: &Self) {
        self.machine = self.machine();
        let their_own = other.machine().map(|machine| (machine.to_string(), other.totals.clone()));
        let mut carried = Self { totals: TotalsByMode::new(), machine: None, ..other.clone() };
        for (machine, totals) in std::mem::take(&mut carried.elsewhere).into_iter().chain(their_own) {
            let is_ours = self.machine.is_some_and(|ours| ours.to_string() == machine);
            catch_up(
                if is_ours { &mut carried.totals } else { carried.elsewhere.entry(machine).or_default() },
                &totals,
            );
        }
        self.absorb(&carried);
    }

    /// Takes in another view of this machine's progress, which may be older or newer.
    pub fn absorb(&mut self, other: &Self) {
        self.machine = self.machine.or(other.machine);
        catch_up(&mut self.totals, &other.totals);
        for (machine, totals) in &other.elsewhere {
            catch_up(self.elsewhere.entry(machine.clone()).or_default(), totals);
        }
        self.dailies.extend(&other.dailies);
        for (&number, stars) in &other.levels {
            self.levels.entry(number).or_default().absorb(stars);
        }
        for (&rung, &stars) in &other.rungs {
            self.add_rung(rung, stars);
        }
        for (&date, day) in &other.days {
            for (&kind, results) in day {
                self.days.entry(date).or_default().entry(kind).or_default().absorb(results);
            }
        }
        let is_news = |theirs: &&Counted| self.recent.iter().all(|ours| ours.id != theirs.id);
        let news: Vec<Counted> = other.recent.iter().filter(is_news).copied().collect();
        self.recent.splice(..0, news);
        self.forget_old_games();
    }

    fn forget_old_games(&mut self) {
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES));
    }

    pub fn totals(&self, mode: Mode) -> Totals {
        self.totals_of(mode.id())
    }

    /// The games of Memory that the seat at `place` has won in this line-up.
    pub fn wins(&self, players: Players, place: usize) -> u64 {
        self.totals_of(&seat_id(players, place)).cleared
    }

    fn totals_of(&self, id: &str) -> Totals {
        let everywhere = self.elsewhere.values().chain([&self.totals]).filter_map(|totals| totals.get(id));
        everywhere.fold(Totals::default(), |sum, more| Totals {
            played: sum.played.saturating_add(more.played),
            cleared: sum.cleared.saturating_add(more.cleared),
        })
    }

    pub fn level(&self, number: usize) -> Bests<u8> {
        self.levels.get(&number).cloned().unwrap_or_default()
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
        self.days.get(&date).and_then(|day| day.get(&kind)).cloned().unwrap_or_default()
    }

    /// Whether a board of that day was finished in time for the streak.
    pub fn has_daily(&self, date: Date) -> bool {
        self.dailies.contains(&date)
    }

    /// Days in a row with a daily board finished. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday());
        days.skip(usize::from(!self.has_daily(today))).take_while(|&day| self.has_daily(day)).count()
    }
}
