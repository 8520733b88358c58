//! The rules of a game of SameGame as a value. A [`Game`](super::Game) holds them, so undo, saves,
//! replays and films follow whatever they say.

use super::{Charms, Color, Dice, Scoring, Size};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// It scores the ending, and groups unless `points` does.
    pub scoring: Scoring,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<Points>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refill: Option<Refill>,
    #[serde(default, skip_serializing_if = "Charms::is_empty")]
    pub charms: Charms,
}

/// A group of n tiles earns `times` × (n − `less[0]`) × (n − `less[1]`).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub times: u8,
    pub less: [u8; 2],
}

/// Each emptied column brings a full one in from the right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refill {
    pub seed: u64,
}

impl From<Scoring> for Rules {
    fn from(scoring: Scoring) -> Self {
        Self { scoring, points: None, refill: None, charms: Charms::default() }
    }
}

impl Rules {
    /// Whether the scoring says it all. The solver and the coach know no other rules.
    pub fn are_usual(self) -> bool {
        self == self.scoring.into()
    }

    /// Before any charm.
    pub fn group_points(self, tiles: usize) -> i32 {
        let Some(Points { times, less }) = self.points else { return self.scoring.group_points(tiles) };
        let [first, second] = less.map(|less| tiles.saturating_sub(less.into()) as i32);
        first.saturating_mul(second).saturating_mul(times.into())
    }
}

impl Refill {
    /// The column that arrives after `number` others, from the bottom up.
    pub fn column(self, number: usize, size: Size) -> Vec<Color> {
        let mut dice = Dice::new(Dice::new(self.seed).bits().wrapping_add(number as u64));
        (0..size.rows()).map(|_| dice.below(size.colors()) as Color).collect()
    }
}
