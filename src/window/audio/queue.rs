//! Carries samples to a device's callback, which must never wait.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

/// The queue holds this much at least, which is too little to hear as a delay.
const LEAST_MILLISECONDS: usize = 30;

/// In frames.
#[derive(Default)]
struct Levels {
    queued: AtomicUsize,
    /// The most that the device has asked for at once.
    longest_period: AtomicUsize,
}

pub struct Producer {
    chunks: Sender<Vec<f32>>,
    levels: Arc<Levels>,
    least_frames: usize,
}

pub struct Consumer {
    chunks: Receiver<Vec<f32>>,
    levels: Arc<Levels>,
    chunk: std::vec::IntoIter<f32>,
}

pub fn new(rate: u32) -> (Producer, Consumer) {
    let (sender, receiver) = channel();
    let levels = Arc::new(Levels::default());
    let least_frames = rate as usize * LEAST_MILLISECONDS / 1000;
    (
        Producer { chunks: sender, levels: Arc::clone(&levels), least_frames },
        Consumer { chunks: receiver, levels, chunk: Vec::new().into_iter() },
    )
}

impl Producer {
    /// With less than a period waiting, each callback would end in a gap. Two leave time to refill.
    pub fn has_room(&self) -> bool {
        let enough = self.least_frames.max(2 * self.levels.longest_period.load(Ordering::Relaxed));
        self.levels.queued.load(Ordering::Relaxed) < enough
    }

    pub fn is_empty(&self) -> bool {
        self.levels.queued.load(Ordering::Relaxed) == 0
    }

    /// `None` if the device has gone.
    pub fn push(&self, samples: &[f32]) -> Option<()> {
        self.levels.queued.fetch_add(samples.len(), Ordering::Relaxed);
        self.chunks.send(samples.to_vec()).ok()
    }
}

impl Consumer {
    /// Gives every channel the same samples, and silence when there are none.
    pub fn fill(&mut self, output: &mut [f32], channels: usize) {
        self.levels.longest_period.fetch_max(output.len() / channels, Ordering::Relaxed);
        let mut taken = 0;
        for frame in output.chunks_mut(channels) {
            let sample = self.next_sample();
            taken += usize::from(sample.is_some());
            frame.fill(sample.unwrap_or(0.0));
        }
        self.levels.queued.fetch_sub(taken, Ordering::Relaxed);
    }

    fn next_sample(&mut self) -> Option<f32> {
        if self.chunk.len() == 0 {
            self.chunk = self.chunks.try_recv().ok()?.into_iter();
        }
        self.chunk.next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_period_ends_in_a_gap_once_its_length_is_known() {
        for (rate, period) in [(44_100, 441), (192_000, 1920), (48_000, 4096), (384_000, 16_384)] {
            let (producer, mut consumer) = new(rate);
            let mut output = vec![1.0; 2 * period];
            consumer.fill(&mut output, 2);
            assert!(output.iter().all(|&sample| sample == 0.0));
            for _ in 0..10 {
                while producer.has_room() {
                    producer.push(&[0.5; 256]).unwrap();
                }
                consumer.fill(&mut output, 2);
                assert!(output.iter().all(|&sample| sample == 0.5), "{period} frames at {rate} Hz");
            }
        }
    }

    #[test]
    fn samples_keep_their_order_across_chunks_and_periods() {
        let (producer, mut consumer) = new(48_000);
        producer.push(&[0.1, 0.2, 0.3]).unwrap();
        producer.push(&[0.4]).unwrap();
        let (mut first, mut second) = ([1.0; 4], [1.0; 6]);
        consumer.fill(&mut first, 2);
        assert!(!producer.is_empty());
        consumer.fill(&mut second, 2);
        assert_eq!((first, second), ([0.1, 0.1, 0.2, 0.2], [0.3, 0.3, 0.4, 0.4, 0.0, 0.0]));
        assert!(producer.is_empty());
    }
}
