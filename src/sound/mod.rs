//! Chiptune effects, synthesized as samples. Nothing here knows a device.

mod mixer;
mod synth;

pub use mixer::Mixer;

use synth::{Note, Wave};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 48_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Pop { tiles: usize },
    Land,
    Refuse,
    Tick,
    Penalty,
    Undo,
    Flip,
    Match,
    Miss,
    Record,
    Win,
    GameOver,
    Select,
}

/// The semitones of a pentatonic scale, on which any run of pops sounds like a tune.
const PENTATONIC: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];

impl Sound {
    /// Pitches are MIDI note numbers: 60 is middle C.
    fn notes(self) -> Vec<Note> {
        let run = |wave, pitches: &[f32], step: u32| -> Vec<Note> {
            let length = |index: usize| if index + 1 == pitches.len() { step * 3 } else { step * 3 / 2 };
            let note = |(index, &pitch)| Note::new(wave, pitch, length(index)).after(index as u32 * step);
            pitches.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Pop { tiles } => {
                let degree = (tiles.max(2) - 2).min(7) + (tiles / 12).min(5);
                let pitch = 64.0 + 12.0 * (degree / 5) as f32 + PENTATONIC[degree % 5];
                let pop = Note::new(Wave::Square, pitch, 90).sliding(3.0);
                let sparkle = Note::new(Wave::Triangle, pitch + 7.0, 220).after(60);
                if tiles >= 10 { vec![pop, sparkle] } else { vec![pop] }
            }
            Self::Land => vec![Note::new(Wave::Triangle, 45.0, 70).sliding(-10.0)],
            Self::Refuse => {
                vec![Note::new(Wave::Triangle, 50.0, 60), Note::new(Wave::Triangle, 49.0, 60).after(70)]
            }
            Self::Tick => vec![Note::new(Wave::Square, 88.0, 35)],
            Self::Penalty => {
                vec![Note::new(Wave::Square, 55.0, 320).sliding(-12.0), Note::new(Wave::Noise, 96.0, 120)]
            }
            Self::Undo => vec![Note::new(Wave::Triangle, 72.0, 80).sliding(-7.0)],
            Self::Flip => {
                vec![Note::new(Wave::Noise, 118.0, 45), Note::new(Wave::Triangle, 70.0, 50).sliding(5.0)]
            }
            Self::Match => run(Wave::Square, &[76.0, 83.0], 70),
            Self::Miss => run(Wave::Triangle, &[58.0, 55.0], 80),
            Self::Record => run(Wave::Square, &[79.0, 83.0, 86.0, 91.0], 60),
            Self::Win => run(Wave::Square, &[72.0, 76.0, 79.0, 84.0, 79.0, 84.0], 100),
            Self::GameOver => run(Wave::Triangle, &[67.0, 64.0, 60.0, 55.0], 130),
            Self::Select => vec![Note::new(Wave::Triangle, 79.0, 40)],
        }
    }

    /// The whole effect, with samples from −1 to 1.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let mut samples = Vec::new();
        for note in self.notes() {
            note.add_to(&mut samples, rate);
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    #[test]
    fn every_effect_is_short_soft_and_free_of_clicks() {
        let pops = [2, 9, 10, 4000].map(|tiles| Pop { tiles });
        let others = [Land, Refuse, Tick, Penalty, Undo, Flip, Match, Miss, Record, Win, GameOver, Select];
        for sound in pops.into_iter().chain(others) {
            let samples = sound.samples(SAMPLE_RATE);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..0.5).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < SAMPLE_RATE as usize, "{sound:?} lasts over a second");
            assert!(samples[0].abs() < 0.005 && samples[samples.len() - 1].abs() < 0.005, "{sound:?} clicks");
        }
    }

    #[test]
    fn bigger_groups_pop_higher() {
        let crossings = |tiles| {
            let samples = Pop { tiles }.samples(SAMPLE_RATE);
            samples[..2400].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        let pitches = [2, 3, 5, 9, 30].map(crossings);
        assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
    }
}
