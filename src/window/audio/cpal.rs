//! The default output device through cpal, for every platform but Linux.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::time::Duration;

/// Chunks that may wait for the device: about 30 ms.
const QUEUE: usize = 6;
/// A device that takes nothing for this many milliseconds is gone.
const PATIENCE: usize = 1000;

pub struct Device {
    stream: cpal::Stream,
    chunks: SyncSender<Vec<f32>>,
    rate: u32,
    is_playing: bool,
}

impl Device {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let (chunks, inbox) = sync_channel::<Vec<f32>>(QUEUE);
        let mut chunk = Vec::new().into_iter();
        let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in output.chunks_mut(channels) {
                if chunk.len() == 0 {
                    chunk = inbox.try_recv().unwrap_or_default().into_iter();
                }
                frame.fill(chunk.next().unwrap_or(0.0));
            }
        };
        let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
        Some(Self { stream, chunks, rate, is_playing: false })
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Blocks until the device has room.
    pub fn write(&mut self, samples: &[f32]) -> Option<()> {
        if !std::mem::replace(&mut self.is_playing, true) {
            self.stream.play().ok()?;
        }
        for _ in 0..PATIENCE {
            match self.chunks.try_send(samples.to_vec()) {
                Err(TrySendError::Full(_)) => std::thread::sleep(Duration::from_millis(1)),
                sent => return sent.ok(),
            }
        }
        None
    }

    pub fn rest(&mut self) {
        self.is_playing = self.stream.pause().is_err();
    }
}
