//! One note of a very small synthesizer.

use std::f32::consts::TAU;

/// Rounds off the waves' corners, which is what makes a chip sound soft.
const CUTOFF_HERTZ: f32 = 3500.0;
const RELEASE_SECONDS: f32 = 0.04;
const VIBRATO_HERTZ: f32 = 5.5;

#[derive(Debug, Clone, Copy)]
pub enum Wave {
    Square,
    /// High for a quarter of the time, which sounds reedy.
    Pulse,
    Triangle,
    Bell,
    Noise,
    /// The top of noise alone, for cymbals.
    Hiss,
}

#[derive(Debug, Clone, Copy)]
pub struct Note {
    wave: Wave,
    /// A MIDI note number: 60 is middle C.
    pitch: f32,
    /// In semitones over the note's length.
    slide: f32,
    gain: f32,
    /// The share of its strength that lasts to its end.
    sustain: f32,
    /// These three are in seconds.
    attack: f32,
    pub start: f32,
    length: f32,
}

impl Note {
    /// One that is struck and dies away.
    pub fn new(wave: Wave, pitch: f32, length: f32) -> Self {
        Self { wave, pitch, slide: 0.0, gain: 1.0, sustain: 0.0, attack: 0.003, start: 0.0, length }
    }

    pub fn sliding(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { start: self.start + seconds, ..self }
    }

    pub fn times(self, gain: f32) -> Self {
        Self { gain: self.gain * gain, ..self }
    }

    /// Held notes waver a little, as a player's would.
    pub fn held(self, sustain: f32) -> Self {
        Self { sustain, ..self }
    }

    pub fn swelling(self, attack: f32) -> Self {
        Self { attack: attack.max(self.attack), ..self }
    }
}

/// A note while it sounds. Times are in samples.
pub struct Voice {
    note: Note,
    wait: usize,
    age: usize,
    length: usize,
    /// From 0 to 1, and how far it turns with each sample.
    phase: f32,
    step: f64,
    noise: u32,
    filtered: f32,
}

/// Within 6% of the sine of a `phase` that counts whole turns, and several times as fast.
fn sine(phase: f32) -> f32 {
    let centered = 2.0 * (phase - phase as u32 as f32) - 1.0;
    -4.0 * centered * (1.0 - centered.abs())
}

/// A saw whose drop is spread over two samples. A sheer one would whistle out of tune on high notes.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = match phase {
        _ if phase < step => (1.0 - phase / step).powi(2),
        _ if phase > 1.0 - step => -(1.0 - (1.0 - phase) / step).powi(2),
        _ => 0.0,
    };
    2.0 * phase - 1.0 + rounding
}

impl Voice {
    /// It begins after `wait` samples, whatever the note's own start.
    pub fn new(note: Note, wait: usize, rate: u32) -> Self {
        let step = 440.0 * (f64::from(note.pitch - 69.0) / 12.0).exp2() / f64::from(rate);
        let length = (note.length * rate as f32) as usize;
        Self { note, wait, age: 0, length, phase: 0.0, step, noise: 1, filtered: 0.0 }
    }

    /// A square carries more energy than a triangle of the same height.
    fn level(&self, left: f32) -> f32 {
        let (phase, step) = (self.phase, self.step as f32);
        let pulse = |width: f32| {
            let shifted = phase + width;
            saw(phase, step) - saw(if shifted >= 1.0 { shifted - 1.0 } else { shifted }, step)
        };
        match self.note.wave {
            Wave::Square => 0.17 * pulse(0.5),
            Wave::Pulse => 0.17 * pulse(0.25),
            Wave::Triangle => 0.3 * (4.0 * (phase - 0.5).abs() - 1.0),
            Wave::Bell => 0.22 * sine(phase) + 0.1 * left * left * sine(4.0 * phase),
            Wave::Noise | Wave::Hiss => 0.14 * self.noise as i32 as f32 / i32::MAX as f32,
        }
    }

    /// Adds its next samples to `output`, and says whether there are more.
    pub fn add_to(&mut self, output: &mut [f32], rate: u32) -> bool {
        let (Note { wave, slide, gain, sustain, attack, .. }, tick) = (self.note, 1.0 / rate as f32);
        let smoothing = 1.0 - (-TAU * CUTOFF_HERTZ * tick).exp();
        // A slide multiplies the frequency by the same factor from each sample to the next.
        let glide = (f64::from(slide) / 12.0 / self.length as f64).exp2();
        let (per_length, per_attack) = (1.0 / self.length as f32, 1.0 / attack);
        let waited = self.wait.min(output.len());
        self.wait -= waited;
        for sample in output[waited..].iter_mut().take(self.length - self.age) {
            let (time, left) = (self.age as f32 * tick, 1.0 - self.age as f32 * per_length);
            let vibrato = 0.012 * sustain * time.min(0.5) * sine(time * VIBRATO_HERTZ);
            self.phase += self.step as f32 * (1.0 + vibrato);
            self.step *= glide;
            if self.phase >= 1.0 {
                self.phase = self.phase.fract();
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            }
            let level = self.level(left);
            self.filtered += (level - self.filtered) * smoothing;
            let release = (left * self.note.length / RELEASE_SECONDS).min(1.0);
            let envelope =
                (time * per_attack).min(1.0) * (sustain * release + (1.0 - sustain) * left * left.sqrt());
            *sample +=
                gain * envelope * if let Wave::Hiss = wave { level - self.filtered } else { self.filtered };
            self.age += 1;
        }
        self.age < self.length
    }
}
