//! The system's date and time.

use crate::app;
use jiff::ZonedDateTime;
use jiff::civil::Date;
use std::time::{Duration, Instant};

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Today, and how much of it is left.
pub fn day() -> (Date, Duration) {
    let now = ZonedDateTime::now();
    (now.date(), until_tomorrow(&now))
}

/// A day on which the clocks change is not 24 hours long.
fn until_tomorrow(now: &ZonedDateTime) -> Duration {
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    midnight.map_or(Duration::from_secs(86_400), |midnight| now.duration_until(&midnight).unsigned_abs())
}

pub struct Clock {
    started: Instant,
    read_at: Instant,
    app_time: app::Clock,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        let mut clock = Self { started: now, read_at: now, app_time: app::Clock::default() };
        clock.read(now, None);
        clock
    }

    /// The app's time at `now`, given when the app had asked to be woken.
    pub fn read(&mut self, now: Instant, wake: Option<Duration>) -> Duration {
        self.read_at = now;
        self.app_time.read(now - self.started, wake)
    }

    pub fn instant_of(&self, time: Duration) -> Instant {
        self.read_at + self.app_time.until(time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::tz::TimeZone;

    #[test]
    fn the_day_ends_at_local_midnight_also_when_the_clocks_change() {
        let berlin = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let hours_left = |month, day| {
            let now = jiff::civil::date(2026, month, day).at(1, 0, 0, 0);
            until_tomorrow(&now.to_zoned_datetime(berlin.clone()).unwrap()).as_secs_f64() / 3600.0
        };
        assert_eq!([hours_left(3, 14), hours_left(3, 29), hours_left(10, 25)], [23.0, 22.0, 24.0]);
    }
}
