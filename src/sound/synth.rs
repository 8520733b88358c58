//! One note of a very small synthesizer.

use crate::rules::Dice;

const ATTACK_SECONDS: f32 = 0.003;
/// Rounds off the waves' corners, which is what makes a chip sound soft.
const CUTOFF_HERTZ: f32 = 3500.0;

#[derive(Debug, Clone, Copy)]
pub enum Wave {
    Square,
    Triangle,
    Noise,
}

#[derive(Debug, Clone, Copy)]
pub struct Note {
    wave: Wave,
    pitch: f32,
    /// In semitones over the note's length.
    slide: f32,
    start_ms: u32,
    length_ms: u32,
}

impl Note {
    pub fn new(wave: Wave, pitch: f32, length_ms: u32) -> Self {
        Self { wave, pitch, slide: 0.0, start_ms: 0, length_ms }
    }

    pub fn sliding(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    pub fn after(self, start_ms: u32) -> Self {
        Self { start_ms, ..self }
    }

    /// Mixes the note into `samples`, which grows to hold it.
    pub fn add_to(self, samples: &mut Vec<f32>, rate: u32) {
        let [start, length] = [self.start_ms, self.length_ms].map(|ms| ms as usize * rate as usize / 1000);
        samples.resize(samples.len().max(start + length), 0.0);
        let rate = rate as f32;
        let smoothing = 1.0 - (-std::f32::consts::TAU * CUTOFF_HERTZ / rate).exp();
        let (mut dice, mut phase, mut noise, mut filtered) = (Dice::new(0), 0.0, 0.0, 0.0);
        // A slide multiplies the frequency by the same factor from each sample to the next.
        let mut cycles = 440.0 * (f64::from(self.pitch - 69.0) / 12.0).exp2() / f64::from(rate);
        let glide = (f64::from(self.slide) / 12.0 / length as f64).exp2();
        for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
            let left = 1.0 - index as f32 / length as f32;
            phase += cycles as f32;
            cycles *= glide;
            if phase >= 1.0 {
                phase -= 1.0;
                noise = dice.below(201) as f32 / 100.0 - 1.0;
            }
            // A square carries more energy than a triangle of the same height.
            let level = match self.wave {
                Wave::Square => 0.17f32.copysign(0.5 - phase),
                Wave::Triangle => 0.3 * (4.0 * (phase - 0.5f32).abs() - 1.0),
                Wave::Noise => 0.14 * noise,
            };
            filtered += (level - filtered) * smoothing;
            let attack = (index as f32 / rate / ATTACK_SECONDS).min(1.0);
            *sample += filtered * attack * left * left.sqrt();
        }
    }
}
