//! The app's time: real time, less any stretch in which the program was not allowed to run.

use jiff::civil::Date;
use std::time::{Duration, Instant};

/// A wake-up that is later than this means that the machine slept or the window was being dragged.
const LONGEST_DELAY: Duration = Duration::from_millis(500);

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

pub struct Clock {
    read_at: Instant,
    elapsed: Duration,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { read_at: now, elapsed: Duration::ZERO }
    }

    /// The app's time at `now`, given when the app had asked to be woken.
    pub fn read(&mut self, now: Instant, wake: Option<Duration>) -> Duration {
        let real = self.elapsed + now.saturating_duration_since(self.read_at);
        self.read_at = now;
        self.elapsed = wake.map_or(real, |wake| real.min(wake.max(self.elapsed) + LONGEST_DELAY));
        self.elapsed
    }

    pub fn instant_of(&self, time: Duration) -> Instant {
        self.read_at + time.saturating_sub(self.elapsed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleeping_machine_cannot_pile_up_penalties() {
        let start = Instant::now();
        let mut clock = Clock::new(start);
        let tick = Duration::from_millis(100);
        assert_eq!(clock.read(start + tick, Some(tick)), tick);
        let next_day = start + Duration::from_secs(86_400);
        assert_eq!(clock.read(next_day, Some(2 * tick)), 2 * tick + LONGEST_DELAY);
        assert_eq!(clock.instant_of(3 * tick + LONGEST_DELAY), next_day + tick);
    }
}
