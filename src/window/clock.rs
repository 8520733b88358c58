//! The system's date and time.

use crate::app;
use crate::date::Date;
use std::time::{Duration, Instant};

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date().into()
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
