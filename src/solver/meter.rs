//! Tells a thread how much of the budget is left.
//!
//! Work is counted in steps: one for each move that is weighed or made, and two more if it takes the network.

use super::{Budget, Cancel};
use web_time::Instant;

/// The steps that a position of an effort stands for.
const STEPS_PER_POSITION: f64 = 2.5;
/// Steps a second, until there is a measurement.
const ASSUMED_RATE: f64 = 3e6;
/// The assumption counts as a measurement of this many seconds, which evens out a slow start.
const ASSUMED_SECONDS: f64 = 0.005;

pub struct Meter {
    budget: Budget,
    /// The caller can stop the search, and so can a proof.
    stops: [Cancel; 2],
    started: Instant,
    /// The steps that this thread has taken.
    pub steps: u64,
}

/// The steps of an effort.
pub fn steps_of(effort: u64) -> f64 {
    effort as f64 * STEPS_PER_POSITION
}

pub fn effort_of(steps: f64) -> u64 {
    (steps / STEPS_PER_POSITION) as u64
}

/// On one thread, before its speed is known.
pub fn steps_at_first_guess(budget: Budget) -> f64 {
    match budget {
        Budget::Time(time) => time.as_secs_f64() * ASSUMED_RATE,
        Budget::Effort(effort) => steps_of(effort),
    }
}

impl Meter {
    pub fn new(budget: Budget, stops: [Cancel; 2], started: Instant) -> Self {
        Self { budget, stops, started, steps: 0 }
    }

    pub fn is_cancelled(&self) -> bool {
        // A browser cancels by ending the worker, which WebKit can only do during a call to the outside.
        if cfg!(target_arch = "wasm32") && self.steps.is_multiple_of(64) {
            let _ = Instant::now();
        }
        self.stops.iter().any(Cancel::is_cancelled)
    }

    /// Whether the search has to stop now.
    pub fn is_up(&self) -> bool {
        self.left() <= 0.0
    }

    /// About how many more steps the clock allows this thread. An effort is shared out beforehand, and
    /// sets no limit here.
    pub fn left(&self) -> f64 {
        match self.budget {
            _ if self.is_cancelled() => 0.0,
            Budget::Time(_) => self.total_and_left_for_all(1, 0.0).1,
            Budget::Effort(_) => f64::INFINITY,
        }
    }

    /// The steps of the whole search and those that are left, if `threads` are as fast as this one, or
    /// if `spent` are gone of an effort.
    pub fn total_and_left_for_all(&self, threads: usize, spent: f64) -> (f64, f64) {
        match self.budget {
            Budget::Time(time) => {
                let (time, elapsed) = (time.as_secs_f64(), self.started.elapsed().as_secs_f64());
                let rate = (self.steps as f64 + ASSUMED_RATE * ASSUMED_SECONDS) / (elapsed + ASSUMED_SECONDS);
                (threads as f64 * rate * time, threads as f64 * rate * (time - elapsed))
            }
            Budget::Effort(effort) => (steps_of(effort), steps_of(effort) - spent),
        }
    }
}
