//! The app's time: a platform's real time, less any stretch in which the program could not run.

use std::time::Duration;

/// A wake-up that is later than this means that the machine slept or the window was being dragged.
const LONGEST_DELAY: Duration = Duration::from_millis(500);

/// It starts with its first reading.
#[derive(Default)]
pub struct Clock {
    read_at: Option<Duration>,
    elapsed: Duration,
}

impl Clock {
    /// The app's time at the real time `now`, given when the app had asked to be woken.
    pub fn read(&mut self, now: Duration, wake: Option<Duration>) -> Duration {
        let read_at = self.read_at.unwrap_or(now);
        let real = self.elapsed + now.saturating_sub(read_at);
        self.read_at = Some(now.max(read_at));
        self.elapsed = wake.map_or(real, |wake| real.min(wake.max(self.elapsed) + LONGEST_DELAY));
        self.elapsed
    }

    /// The real time from the last reading until the app's `time`.
    pub fn until(&self, time: Duration) -> Duration {
        time.saturating_sub(self.elapsed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleeping_machine_cannot_pile_up_penalties() {
        let (mut clock, start, tick) = (Clock::default(), Duration::from_secs(7), Duration::from_millis(100));
        assert_eq!(clock.read(start, Some(tick)), Duration::ZERO);
        assert_eq!(clock.read(start + tick, Some(tick)), tick);
        assert_eq!(clock.read(start + Duration::from_secs(86_400), Some(2 * tick)), 2 * tick + LONGEST_DELAY);
        assert_eq!(clock.until(3 * tick + LONGEST_DELAY), tick);
    }
}
