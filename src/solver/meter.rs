//! Counts a worker's time or effort against its budget.

use super::{Budget, Cancel};
use web_time::Instant;

/// Positions a second, until there is a measurement.
const ASSUMED_RATE: f64 = 2e6;
/// The assumption counts as a measurement of this many seconds, which evens out a slow start.
const ASSUMED_SECONDS: f64 = 0.02;

pub struct Meter {
    budget: Budget,
    /// The caller can stop the search, and so can a worker that has settled it.
    stops: [Cancel; 2],
    started: Instant,
    /// The positions generated so far.
    pub positions: u64,
}

impl Meter {
    pub fn new(budget: Budget, stops: [Cancel; 2], started: Instant) -> Self {
        Self { budget, stops, started, positions: 0 }
    }

    /// The part of the budget that is used: 1 or more when it is all gone.
    pub fn spent(&self) -> f64 {
        match self.budget {
            _ if self.stops.iter().any(Cancel::is_cancelled) => f64::INFINITY,
            Budget::Time(time) => self.started.elapsed().as_secs_f64() / time.as_secs_f64().max(1e-9),
            Budget::Effort(positions) => self.positions as f64 / positions.max(1) as f64,
        }
    }

    /// About how many positions the whole budget buys.
    pub fn total_positions(&self) -> f64 {
        match self.budget {
            Budget::Time(time) => {
                let elapsed = self.started.elapsed().as_secs_f64();
                let rate =
                    (self.positions as f64 + ASSUMED_RATE * ASSUMED_SECONDS) / (elapsed + ASSUMED_SECONDS);
                rate * time.as_secs_f64()
            }
            Budget::Effort(positions) => positions as f64,
        }
    }
}
