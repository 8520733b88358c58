//! Adds up the effects that are sounding, and the music.

use super::synth::{Note, Voice};
use super::{Sound, Track};
use crate::tier::Tier;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How long music takes from full loudness to none.
const FADE_SECONDS: f32 = 0.3;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Music {
    pub track: Track,
    /// Each step brings in one more part.
    pub tier: Tier,
    pub loudness: f32,
}

pub struct Mixer {
    rate: u32,
    effects: Vec<Voice>,
    /// All but the last are fading out.
    bands: Vec<Band>,
}

/// Plays one track round and round. Times are in samples.
struct Band {
    music: Music,
    /// In the order in which they start, each with the tier that brings it in.
    notes: Vec<(Tier, Note)>,
    length: usize,
    /// Both count on through the rounds.
    next: usize,
    now: usize,
    voices: Vec<Voice>,
    /// It follows the music's loudness gradually, or there would be a click.
    gain: f32,
}

impl Band {
    fn new(music: Music, rate: u32) -> Self {
        let song = music.track.song();
        let length = (song.seconds() * rate as f32) as usize;
        Self { music, notes: song.notes(), length, next: 0, now: 0, voices: Vec::new(), gain: 0.0 }
    }

    /// Says whether it can still be heard.
    fn add_to(&mut self, output: &mut [f32], rate: u32) -> bool {
        loop {
            let (round, (tier, note)) =
                (self.next / self.notes.len(), self.notes[self.next % self.notes.len()]);
            let wait = (round * self.length + (note.start * rate as f32) as usize).saturating_sub(self.now);
            if wait >= output.len() {
                break;
            }
            self.voices.extend((tier <= self.music.tier).then(|| Voice::new(note, wait, rate)));
            self.next += 1;
        }
        self.now += output.len();
        let mut own = vec![0.0; output.len()];
        self.voices.retain_mut(|voice| voice.add_to(&mut own, rate));
        let step = 1.0 / (FADE_SECONDS * rate as f32);
        for (sample, own) in output.iter_mut().zip(own) {
            self.gain += (self.music.loudness - self.gain).clamp(-step, step);
            *sample += own * self.gain;
        }
        self.gain > 0.0
    }
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self { rate, effects: Vec::new(), bands: Vec::new() }
    }

    pub fn play(&mut self, sound: Sound, delay: Duration, loudness: f32) {
        for note in sound.notes() {
            let wait = (delay.as_secs_f32() + note.start) * self.rate as f32;
            self.effects.push(Voice::new(note.times(loudness), wait as usize, self.rate));
        }
    }

    /// The track that is playing goes on where it is. Another starts from its beginning.
    pub fn set_music(&mut self, music: Option<Music>) {
        self.bands.iter_mut().for_each(|band| band.music.loudness = 0.0);
        let Some(music) = music else { return };
        match self.bands.last_mut().filter(|band| band.music.track == music.track) {
            Some(band) => band.music = music,
            None => self.bands.push(Band::new(music, self.rate)),
        }
    }

    pub fn is_silent(&self) -> bool {
        self.effects.is_empty() && self.bands.is_empty()
    }

    /// The next `count` samples, from −1 to 1.
    pub fn mix(&mut self, count: usize) -> Vec<f32> {
        let mut output = vec![0.0; count];
        self.effects.retain_mut(|voice| voice.add_to(&mut output, self.rate));
        self.bands.retain_mut(|band| band.add_to(&mut output, self.rate));
        output.iter_mut().for_each(|sample| *sample = sample.clamp(-1.0, 1.0));
        output
    }
}

impl Sound {
    /// The whole effect by itself, at full loudness.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let mut mixer = Mixer::new(rate);
        mixer.play(self, Duration::ZERO, 1.0);
        std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.mix(rate as usize / 100)))
            .flatten()
            .collect()
    }
}
