//! How a theme is written down, and how that becomes notes.
//!
//! A pattern shares one bar evenly among its symbols. A digit is a degree of the scale, which `'` raises and
//! `,` lowers by an octave. `-` holds the note before it, and `.` is a rest. Drums are `k`ick, `s`nare and `h`at.

use super::synth::{Note, Wave};
use crate::tier::Tier;

const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];

pub struct Song {
    /// The melody's first degree, as a MIDI note number.
    pub tonic: i32,
    pub is_minor: bool,
    /// Beats a minute, and beats a bar.
    pub(super) tempo: [u32; 2],
    /// The melody's wave, and how much of its strength a note keeps.
    pub(super) lead: (Wave, f32),
    /// Each bar is the degree of its chord, a colon, and the melody's pattern.
    pub(super) bars: &'static str,
    /// In these two, 1 is the root of the bar's chord.
    pub(super) bass: &'static str,
    pub(super) arpeggio: &'static str,
    pub(super) drums: &'static str,
    /// What joins them for a huge group.
    pub(super) more_drums: &'static str,
}

/// A note of a pattern. Its start and length are shares of the bar.
struct Stroke {
    symbol: char,
    octave: i32,
    start: f32,
    length: f32,
}

impl Stroke {
    /// From 0 for the first degree.
    fn degree(&self) -> i32 {
        self.symbol as i32 - '1' as i32 + 7 * self.octave
    }
}

fn strokes(pattern: &str) -> Vec<Stroke> {
    let share = 1.0 / pattern.chars().filter(|symbol| !"',".contains(*symbol)).count() as f32;
    let (mut strokes, mut start) = (Vec::<Stroke>::new(), 0.0);
    for symbol in pattern.chars() {
        match (symbol, strokes.last_mut()) {
            ('\'', Some(last)) => last.octave += 1,
            (',', Some(last)) => last.octave -= 1,
            ('-', Some(last)) => last.length += share,
            _ => strokes.push(Stroke { symbol, octave: 0, start, length: share }),
        }
        start = strokes.last().map_or(0.0, |last| last.start + last.length);
    }
    strokes.retain(|stroke| stroke.symbol != '.');
    strokes
}

fn drum(symbol: char) -> Note {
    match symbol {
        'k' => Note::new(Wave::Triangle, 52.0, 0.11).sliding(-26.0).times(0.7),
        's' => Note::new(Wave::Noise, 120.0, 0.12).times(0.75),
        _ => Note::new(Wave::Hiss, 135.0, 0.04).times(0.7),
    }
}

impl Song {
    fn bar_seconds(&self) -> f32 {
        60.0 * self.tempo[1] as f32 / self.tempo[0] as f32
    }

    /// Until it repeats.
    pub fn seconds(&self) -> f32 {
        self.bars.split_whitespace().count() as f32 * self.bar_seconds()
    }

    fn pitch(&self, degree: i32) -> f32 {
        let scale = if self.is_minor { MINOR } else { MAJOR };
        (self.tonic + 12 * degree.div_euclid(7) + scale[degree.rem_euclid(7) as usize]) as f32
    }

    /// One bar, with each part under the tier that brings it in.
    fn bar(&self, chord: i32, melody: &str, ends_phrase: bool) -> Vec<(Tier, Note)> {
        let (seconds, (lead, sustain), mut notes) = (self.bar_seconds(), self.lead, Vec::new());
        // The chords of the upper degrees go down, so that all lie close together.
        let root = if chord > 3 { chord - 7 } else { chord };
        let mut part = |tier, pattern, wave, from: i32, shape: &dyn Fn(Note) -> Note| {
            for stroke in strokes(pattern) {
                let ringing = if let Wave::Bell = wave { 0.25 } else { 0.0 };
                let note =
                    Note::new(wave, self.pitch(from + stroke.degree()), stroke.length * seconds + ringing);
                notes.push((tier, shape(note).after(stroke.start * seconds)));
            }
        };
        let echo = 0.75 * seconds / self.tempo[1] as f32;
        part(Tier::Small, melody, lead, 0, &|note| note.held(sustain).times(0.52));
        part(Tier::Small, melody, lead, 0, &|note| note.times(0.14).after(echo));
        part(Tier::Small, self.bass, Wave::Triangle, root - 14, &|note| note.held(0.4).times(0.48));
        part(Tier::Fair, self.arpeggio, Wave::Pulse, root - 7, &|note| note.times(0.34));
        for third in ["3", "5"] {
            part(Tier::Big, third, Wave::Square, root - 7, &|note| note.held(0.7).swelling(0.15).times(0.17));
        }
        part(Tier::Giant, melody, Wave::Bell, 7, &|note| note.times(0.36));

        let fill = if ends_phrase { "............s.ss" } else { "." };
        for (tier, pattern) in [(Tier::Small, self.drums), (Tier::Huge, self.more_drums), (Tier::Huge, fill)]
        {
            notes.extend(strokes(pattern).iter().map(|it| (tier, drum(it.symbol).after(it.start * seconds))));
        }
        notes
    }

    /// In the order in which they start.
    pub(super) fn notes(&self) -> Vec<(Tier, Note)> {
        let (mut notes, length) = (Vec::new(), self.seconds());
        for (number, bar) in self.bars.split_whitespace().enumerate() {
            let (chord, melody) = bar.split_once(':').expect("a bar begins with its chord");
            for (tier, mut note) in self.bar(strokes(chord)[0].degree(), melody, number % 4 == 3) {
                // The last echo is heard in the next round.
                note.start = (note.start + number as f32 * self.bar_seconds()) % length;
                notes.push((tier, note));
            }
        }
        notes.sort_by(|(_, first), (_, second)| first.start.total_cmp(&second.start));
        notes
    }
}

#[test]
fn every_bar_of_a_melody_is_in_eighths_and_begins_on_its_chord() {
    for track in super::Track::ALL {
        for bar in track.song().bars.split_whitespace() {
            let (chord, melody) = bar.split_once(':').unwrap();
            assert_eq!(
                melody.replace(['\'', ','], "").len() as u32,
                2 * track.song().tempo[1],
                "{track:?} {bar}"
            );
            let above_root = (strokes(melody)[0].degree() - strokes(chord)[0].degree()).rem_euclid(7);
            assert!([0, 1, 2, 4].contains(&above_root), "{track:?} {bar}");
        }
    }
}
