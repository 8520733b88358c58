//! Adds up the effects that are sounding.

use super::Sound;
use std::collections::VecDeque;
use std::time::Duration;

pub struct Mixer {
    rate: u32,
    /// All that is still to be heard, already mixed.
    ahead: VecDeque<f32>,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self { rate, ahead: VecDeque::new() }
    }

    pub fn add(&mut self, sound: Sound, delay: Duration, loudness: f32) {
        let samples = sound.samples(self.rate);
        let start = (delay.as_secs_f32() * self.rate as f32) as usize;
        self.ahead.resize(self.ahead.len().max(start + samples.len()), 0.0);
        for (mixed, sample) in self.ahead.range_mut(start..).zip(samples) {
            *mixed += sample * loudness;
        }
    }

    pub fn is_silent(&self) -> bool {
        self.ahead.is_empty()
    }

    /// The next sample, from −1 to 1.
    pub fn next_sample(&mut self) -> f32 {
        self.ahead.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0)
    }
}
