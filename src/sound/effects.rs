//! The sounds of what happens. Those with a tune keep to the five notes that every theme's key has.

use super::synth::{Note, Wave};
use crate::medals::Medal;
use crate::tier::Tier;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    /// With a step on the scale, from [`Sound::pop`].
    Pop(Tier, u8),
    /// The same, from [`Sound::merge`].
    Merge(u8),
    /// Each further one of a move is higher.
    Charm(u8),
    Land,
    Refuse,
    Tick,
    Penalty,
    Undo,
    Flip,
    Match(Tier),
    Miss,
    /// The first is 0.
    Star(u8),
    Medal(Medal),
    Clear,
    Record,
    Win,
    GameOver,
    Select,
}

/// The pentatonic scale from middle C up, on which any run of sounds is a tune.
fn scale(step: u8) -> f32 {
    f32::from(60 + 12 * (step / 5) + [0, 2, 4, 7, 9][usize::from(step % 5)])
}

/// One note every `pace` seconds. The last rings on.
fn run(wave: Wave, steps: impl IntoIterator<Item = u8>, pace: f32) -> Vec<Note> {
    let steps = Vec::from_iter(steps);
    let length = |index: usize| if index + 1 == steps.len() { (pace * 3.0).max(0.2) } else { pace * 1.5 };
    let note = |(index, &step)| Note::new(wave, scale(step), length(index)).after(index as f32 * pace);
    steps.iter().enumerate().map(note).collect()
}

fn chord(wave: Wave, steps: &[u8], length: f32) -> Vec<Note> {
    steps.iter().map(|&step| Note::new(wave, scale(step), length).held(0.15).times(0.5)).collect()
}

fn later(seconds: f32, notes: Vec<Note>) -> Vec<Note> {
    notes.into_iter().map(|note| note.after(seconds)).collect()
}

fn thump(length: f32) -> Vec<Note> {
    vec![
        Note::new(Wave::Triangle, 55.0, length).sliding(-24.0),
        Note::new(Wave::Noise, 100.0, length).sliding(-30.0),
    ]
}

fn cymbal(length: f32) -> Vec<Note> {
    vec![Note::new(Wave::Hiss, 135.0, length)]
}

/// What a feat of this tier adds to its first note: a longer run, then a thump, a cymbal and a chord.
fn flourish(tier: Tier, step: u8) -> Vec<Note> {
    let mut notes = later(0.05, run(Wave::Pulse, (step + 1..).take(tier.pick([0, 2, 4, 6, 9])), 0.05));
    if tier >= Tier::Big {
        notes.extend(thump(tier.pick([0.0, 0.0, 0.16, 0.3, 0.55])));
    }
    if tier >= Tier::Huge {
        notes.extend(cymbal(tier.pick([0.0, 0.0, 0.0, 0.5, 1.1])));
        notes.extend(later(0.1, run(Wave::Bell, [12, 15], 0.15)));
    }
    if tier == Tier::Giant {
        notes.extend(later(0.5, chord(Wave::Square, &[0, 3, 7, 10], 0.8)));
    }
    notes
}

impl Sound {
    pub fn pop(tiles: usize) -> Self {
        let step = if tiles < 10 { tiles } else { 4 + tiles % 10 / 5 };
        Self::Pop(Tier::of_group(tiles), step as u8)
    }

    /// It climbs with the `tiles` of the group that has grown.
    pub fn merge(tiles: usize) -> Self {
        Self::Merge(6 + (tiles / 4).min(9) as u8)
    }

    pub(super) fn notes(self) -> Vec<Note> {
        use Wave::*;
        match self {
            Self::Pop(tier, step) => {
                let hold = tier.hold().as_secs_f32();
                let mut notes = later(hold, flourish(tier, step));
                notes.push(Note::new(Square, scale(step), 0.09).sliding(3.0).after(hold));
                let wind_up = Note::new(Pulse, 55.0, hold).sliding(hold * 60.0).held(1.0).swelling(hold);
                notes.extend((hold > 0.0).then_some(wind_up.times(0.6)));
                notes
            }
            Self::Merge(step) => {
                run(Bell, [step, step + 2], 0.06).into_iter().map(|it| it.times(0.8)).collect()
            }
            Self::Charm(place) => vec![Note::new(Bell, scale(10 + place.min(8)), 0.16).times(0.7)],
            Self::Land => vec![Note::new(Triangle, 45.0, 0.07).sliding(-10.0)],
            Self::Refuse => {
                vec![Note::new(Triangle, 50.0, 0.06), Note::new(Triangle, 49.0, 0.06).after(0.07)]
            }
            Self::Tick => vec![Note::new(Square, 88.0, 0.035)],
            Self::Penalty => vec![Note::new(Square, 55.0, 0.32).sliding(-12.0), Note::new(Noise, 96.0, 0.12)],
            Self::Undo => vec![Note::new(Triangle, 72.0, 0.08).sliding(-7.0)],
            Self::Flip => vec![Note::new(Noise, 118.0, 0.045), Note::new(Triangle, 70.0, 0.05).sliding(5.0)],
            Self::Match(tier) => {
                let step = 5 + tier as u8;
                [run(Square, [step, step + 3], 0.07), later(0.1, flourish(tier, step))].concat()
            }
            Self::Miss => run(Triangle, [1, 0], 0.08),
            Self::Star(index) => {
                let step = [10, 12, 13][usize::from(index.min(2))];
                [thump(0.08), chord(Bell, &[step - 5, step, step + 2], 0.55)].concat()
            }
            Self::Medal(medal) => {
                let (call, held): (&[u8], &[u8]) = match medal {
                    Medal::Bronze => (&[3], &[2, 5]),
                    Medal::Silver => (&[3, 5], &[3, 5, 7]),
                    Medal::Gold => (&[3, 5, 7, 8], &[5, 7, 8, 10]),
                };
                let held = later(0.09 * call.len() as f32, chord(Pulse, held, 0.2 * held.len() as f32));
                [thump(0.12), run(Square, call.iter().copied(), 0.09), held].concat()
            }
            Self::Clear => {
                let ending =
                    later(0.55, [chord(Square, &[0, 3, 7, 10], 0.9), cymbal(0.8), thump(0.2)].concat());
                [run(Bell, 5..16, 0.03), later(0.22, run(Pulse, [8, 8, 9], 0.11)), ending].concat()
            }
            Self::Record => run(Square, [8, 10, 11, 13], 0.06),
            Self::Win => run(Square, [5, 7, 8, 10, 8, 10], 0.1),
            Self::GameOver => run(Triangle, [3, 2, 1, 0], 0.13),
            Self::Select => vec![Note::new(Triangle, 79.0, 0.04)],
        }
    }
}
