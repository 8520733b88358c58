//! What happened in one month. Years of play are cut up like this, so that no save grows slow.
//!
//! Games are listed and not counted. Two lists can be joined however they have travelled, and two counts cannot.

use super::{Bests, GameId, Revision, Summary};
use crate::rules::{Board, Daily};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub type Days = BTreeMap<Date, BTreeMap<Daily, Bests<Summary>>>;
/// By the name of what they count for, so that the modes of a later release pass through.
pub type Games = BTreeMap<String, BTreeSet<GameId>>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The first finish on each daily board. Where two devices each had one, the better stays.
    pub days: Days,
    /// The best of the finishes after that.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub later_tries: Days,
    /// The days on which a daily board was finished in time.
    pub streak: BTreeSet<Date>,
    pub played: Games,
    pub cleared: Games,
    /// The saves of the games that were finished or deleted, so that no backup brings them back.
    pub ended: BTreeSet<Revision>,
    /// The boards on which help was given, by [`Self::fingerprint`].
    pub helped: BTreeSet<u64>,
    /// Numbers of which the highest counts, under names that the games choose.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub bests: BTreeMap<String, i32>,
}

impl History {
    pub fn fingerprint(board: &Board) -> u64 {
        crate::fnv::hash(board.columns())
    }

    pub fn absorb(&mut self, other: &Self) {
        for (ours, theirs) in [(&mut self.days, &other.days), (&mut self.later_tries, &other.later_tries)] {
            for (&date, day) in theirs {
                for (&kind, results) in day {
                    ours.entry(date).or_default().entry(kind).or_default().absorb(results);
                }
            }
        }
        for (ours, theirs) in [(&mut self.played, &other.played), (&mut self.cleared, &other.cleared)] {
            for (name, games) in theirs {
                ours.entry(name.clone()).or_default().extend(games);
            }
        }
        for (name, &theirs) in &other.bests {
            self.bests.entry(name.clone()).and_modify(|ours| *ours = theirs.max(*ours)).or_insert(theirs);
        }
        self.streak.extend(&other.streak);
        self.ended.extend(&other.ended);
        self.helped.extend(&other.helped);
    }
}
