//! The default output device through cpal, for every platform but Linux.

use super::queue::{self, Producer};
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A device that takes nothing for this many milliseconds is gone.
const PATIENCE: usize = 1000;

pub struct Device {
    stream: cpal::Stream,
    queue: Producer,
    rate: u32,
    is_playing: bool,
    is_stale: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let (queue, mut consumer) = queue::new(rate);
        let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| consumer.fill(output, channels);

        let is_stale = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_stale);
        let on_error = move |error: cpal::Error| {
            // A stream plays on after these. macOS moves it to a new default device, but Windows
            // leaves it on the old one and calls it invalidated.
            if !matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied)
            {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
        Some(Self { stream, queue, rate, is_playing: false, is_stale })
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// False once it has failed, or the player has chosen another.
    pub fn is_current(&self) -> bool {
        !self.is_stale.load(Ordering::Relaxed)
    }

    /// Blocks until the device has room.
    pub fn write(&mut self, samples: &[f32]) -> Option<()> {
        if !self.is_playing {
            self.stream.play().ok()?;
            self.is_playing = true;
        }
        self.wait_until(Producer::has_room)?;
        self.queue.push(samples)
    }

    /// Plays what is queued, and stops the callbacks.
    pub fn rest(&mut self) {
        if self.wait_until(Producer::is_empty).is_some() {
            self.is_playing = self.stream.pause().is_err();
        }
    }

    /// `None` if the device is no longer of use.
    fn wait_until(&self, is_ready: fn(&Producer) -> bool) -> Option<()> {
        for _ in 0..PATIENCE {
            if !self.is_current() {
                return None;
            }
            if is_ready(&self.queue) {
                return Some(());
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        None
    }
}
