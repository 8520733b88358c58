//! Splits a budget into rounds, each of which starts from the best line of those before.
//!
//! All rounds but the last are the search of a quarter of the budget. So four times an effort never
//! scores less, a search that is stopped early has a good line, and a long one has several chances.

use super::Budget;
use super::meter::{effort_of, steps_at_first_guess};
use std::time::Duration;

/// A budget is split if it has this many steps, and this many for each tile.
const FEWEST_STEPS: f64 = 50_000.0;
const FEWEST_STEPS_A_TILE: f64 = 100.0;

impl Budget {
    /// How much of it is spent when each round ends.
    pub(super) fn round_ends(self, tiles: usize) -> Vec<Self> {
        let fewest = FEWEST_STEPS.max(FEWEST_STEPS_A_TILE * tiles as f64);
        let earlier = |&end: &Self| (steps_at_first_guess(end) >= fewest).then(|| end.eighths(2));
        let mut ends = Vec::from_iter(std::iter::successors(Some(self), earlier));
        ends.reverse();
        ends
    }

    pub(super) fn eighths(self, eighths: u32) -> Self {
        match self {
            Self::Time(time) => Self::Time(time / 8 * eighths),
            Self::Effort(effort) => Self::Effort(effort.saturating_mul(eighths.into()) / 8),
        }
    }

    /// What is left after `steps` that took `elapsed`.
    pub(super) fn after(self, steps: f64, elapsed: Duration) -> Option<Self> {
        match self {
            Self::Time(time) => time.checked_sub(elapsed).map(Self::Time),
            Self::Effort(effort) => effort.checked_sub(effort_of(steps)).map(Self::Effort),
        }
    }
}
