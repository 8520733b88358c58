//! Small pieces of animation. Each is a function of time, so frames may come at any rate.

use super::Context;
use std::time::Duration;

pub const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// How far `now` is through the `length` that began at `start`, from 0 to 1.
pub fn progress(now: Duration, start: Duration, length: Duration) -> f32 {
    if now >= start + length { 1.0 } else { now.saturating_sub(start).div_duration_f32(length) }
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress) * (1.0 - progress)
}

/// The earliest of some wake-up times.
pub fn earliest<const N: usize>(times: [Option<Duration>; N]) -> Option<Duration> {
    times.into_iter().flatten().min()
}

/// Something that lasts for a while after it happens.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moment {
    start: Duration,
    length: Duration,
}

impl Moment {
    pub fn new(start: Duration, length: Duration) -> Self {
        Self { start, length }
    }

    /// One that starts now, or with reduced motion is over at once.
    pub fn animation(context: &Context, length: Duration) -> Self {
        Self::new(context.now(), if context.animates() { length } else { Duration::ZERO })
    }

    /// From 0 to 1 while it lasts.
    pub fn progress(self, now: Duration) -> Option<f32> {
        (self.start..self.end()).contains(&now).then(|| progress(now, self.start, self.length))
    }

    pub fn start(self) -> Duration {
        self.start
    }

    pub fn end(self) -> Duration {
        self.start + self.length
    }

    pub fn next_frame(self, context: &Context) -> Option<Duration> {
        context.frame_until(self.end()).map(|frame| frame.max(self.start))
    }
}

/// A number that rolls to its new value.
#[derive(Debug, Clone, Copy)]
pub struct Roller {
    from: i32,
    to: i32,
    pub roll: Moment,
}

impl Roller {
    pub fn new(value: i32) -> Self {
        Self { from: value, to: value, roll: Moment::default() }
    }

    pub fn set(&mut self, value: i32, context: &Context) {
        self.set_after(Duration::ZERO, value, context);
    }

    /// It stays as it is until the points have flown to it.
    pub fn set_after(&mut self, delay: Duration, value: i32, context: &Context) {
        let roll =
            if context.animates() { Moment::new(context.now() + delay, ms(300)) } else { Moment::default() };
        *self = Self { from: self.value(context.now()), to: value, roll };
    }

    pub fn value(&self, now: Duration) -> i32 {
        let left = 1.0 - ease_out(progress(now, self.roll.start, self.roll.length));
        self.to - ((self.to - self.from) as f32 * left) as i32
    }
}

/// A number with its sign.
pub fn signed(points: i32) -> String {
    format!("{points:+}")
}
