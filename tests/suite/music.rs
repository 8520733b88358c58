//! Every track is rendered and measured. To hear them too: `MUSIC_FOLDER=… cargo test music:: -- --nocapture`.

use crate::support::*;
use pairfall::Cell;
use pairfall::engine::{Effect, Input, Route};
use pairfall::harness::Harness;
use pairfall::sound::{Mixer, Music, Sound, Track};
use pairfall::tier::Tier;
use std::time::Duration;

const RATE: usize = 16_000;
/// How well each semitone above the tonic fits a major and a minor key: Krumhansl and Kessler, 1982.
const KEY_PROFILES: [[f32; 12]; 2] = [
    [6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88],
    [6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17],
];

fn playing(track: Track, tier: Tier) -> Mixer {
    let mut mixer = Mixer::new(RATE as u32);
    mixer.set_music(Some(Music { track, tier, loudness: 1.0 }));
    mixer
}

fn render(mixer: &mut Mixer, count: usize) -> Vec<f32> {
    (0..count).step_by(1000).flat_map(|done| mixer.mix((count - done).min(1000))).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

fn correlation(first: &[f32], second: &[f32]) -> f32 {
    let centered = |values: &[f32]| {
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        Vec::from_iter(values.iter().map(|value| value - mean))
    };
    let dot = |first: &[f32], second: &[f32]| first.iter().zip(second).map(|(a, b)| a * b).sum::<f32>();
    let (first, second) = (centered(first), centered(second));
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

/// The strength of each of the twelve notes, over four octaves, by Goertzel's filter.
fn chroma(samples: &[f32]) -> [f32; 12] {
    let mut strengths = [0.0; 12];
    for pitch in 45..93 {
        let hertz = 440.0 * ((pitch as f32 - 69.0) / 12.0).exp2();
        let factor = 2.0 * (std::f32::consts::TAU * hertz / RATE as f32).cos();
        for window in samples.chunks(RATE / 5) {
            let (a, b) = window.iter().fold((0.0, 0.0), |(a, b), sample| (sample + factor * a - b, a));
            strengths[pitch % 12] += a * a + b * b - factor * a * b;
        }
    }
    strengths
}

/// Its tonic, whether it is minor, and how well that fits.
fn key_of(samples: &[f32]) -> (i32, bool, f32) {
    let strengths = chroma(samples).repeat(2);
    let keys = (0..12).flat_map(|tonic| [false, true].map(|is_minor| (tonic, is_minor)));
    let fit = |(tonic, is_minor): (usize, bool)| {
        (tonic as i32, is_minor, correlation(&strengths[tonic..][..12], &KEY_PROFILES[usize::from(is_minor)]))
    };
    keys.map(fit).max_by(|first, second| first.2.total_cmp(&second.2)).unwrap()
}

fn save(name: &str, samples: &[f32]) {
    let Some(folder) = std::env::var_os("MUSIC_FOLDER") else { return };
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file =
        hound::WavWriter::create(std::path::Path::new(&folder).join(format!("{name}.wav")), spec).unwrap();
    samples.iter().for_each(|&sample| file.write_sample(sample).unwrap());
}

#[test]
fn every_track_is_in_its_key_at_an_even_level_and_loops_without_a_seam() {
    for track in Track::ALL {
        let (song, mut mixer) = (track.song(), playing(track, Tier::Giant));
        let length = (song.seconds() * RATE as f32) as usize;
        let rounds = render(&mut mixer, 2 * length + 3 * RATE);
        let (whole, bare) = (&rounds[length..2 * length], render(&mut playing(track, Tier::Small), length));
        let ((tonic, is_minor, fit), levels) = (key_of(whole), [decibels(&bare), decibels(whole)]);
        println!(
            "{track:?}: {:.0} s, key {tonic} minor {is_minor} ({fit:.2}), {levels:.1?} dB, peak {:.2}",
            song.seconds(),
            peak(whole)
        );
        save(&format!("{track:?}"), &[&bare, whole].concat());

        assert_eq!((tonic, is_minor), (song.tonic % 12, song.is_minor), "{track:?}");
        assert!(levels.iter().all(|level| (-26.0..-18.0).contains(level)) && peak(whole) < 0.7, "{track:?}");
        // No part of it comes again sooner, and the next round is this one again.
        let opening = &whole[..8 * RATE];
        let likeness = |from: usize| correlation(opening, &rounds[length + from..][..opening.len()]);
        assert!(
            song.seconds() >= 45.0
                && [length / 2, length / 3, length / 4].map(likeness).iter().all(|&it| it < 0.95),
            "{track:?}"
        );
        assert!(
            rounds[2 * length..].iter().zip(whole).all(|(next, this)| (next - this).abs() < 1e-4),
            "{track:?}"
        );
        let (seam, steepest) = (&rounds[length - RATE / 4..length + RATE / 4], |samples: &[f32]| {
            peak(&Vec::from_iter(samples.windows(2).map(|pair| pair[1] - pair[0])))
        });
        assert!(
            (decibels(seam) - levels[1]).abs() < 4.0
                && steepest(seam) <= steepest(&whole[RATE..length - RATE]),
            "{track:?}"
        );
    }
}

#[test]
fn each_tier_brings_in_a_part_and_music_fades_out() {
    let opening = Tier::ALL.map(|tier| render(&mut playing(Track::Puzzle, tier), 4 * RATE));
    for pair in opening.windows(2) {
        assert!(
            decibels(&Vec::from_iter(pair[0].iter().zip(&pair[1]).map(|(less, more)| more - less))) > -45.0
        );
    }
    let mut mixer = playing(Track::Home, Tier::Giant);
    render(&mut mixer, RATE);
    mixer.set_music(None);
    assert!(peak(&render(&mut mixer, RATE / 2)[..100]) > 0.01 && mixer.is_silent());
}

#[test]
fn every_effect_is_short_and_free_of_clicks_and_leaves_room_for_the_music() {
    use Sound::*;
    let others = [
        Land,
        Refuse,
        Tick,
        Penalty,
        Undo,
        Flip,
        Miss,
        Clear,
        Record,
        Win,
        GameOver,
        Select,
        Star(0),
        Star(2),
    ];
    let sized =
        [2, 9, 10, 34, 39, 4000].into_iter().flat_map(|tiles| [Sound::pop(tiles), Sound::merge(tiles)]);
    for sound in
        sized.chain(others).chain(Tier::ALL.map(Match)).chain(pairfall::medals::Medal::ALL.map(Medal))
    {
        let samples = sound.samples(48_000);
        assert!((0.05..0.9).contains(&peak(&samples)), "{sound:?} peaks at {}", peak(&samples));
        assert!(samples.len() < 96_000 && samples[0].abs() < 0.01, "{sound:?}");
    }
    let mut mixer = playing(Track::Classic, Tier::Giant);
    let settings = pairfall::profile::Settings::default();
    mixer.set_music(Some(Music {
        track: Track::Classic,
        tier: Tier::Giant,
        loudness: settings.music_loudness(),
    }));
    for sound in [Sound::pop(40), Sound::merge(20), Medal(pairfall::medals::Medal::Gold)] {
        mixer.play(sound, Duration::from_secs(1), settings.loudness());
    }
    assert!(peak(&render(&mut mixer, 3 * RATE)) < 0.95);
}

#[test]
fn each_tier_of_pop_lasts_longer_and_carries_half_as_much_again() {
    let sounds = [2, 5, 10, 20, 35].map(|tiles| Sound::pop(tiles).samples(RATE as u32));
    let energy = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
    for pair in sounds.windows(2) {
        assert!(pair[1].len() >= pair[0].len() + RATE / 8 && energy(&pair[1]) > 1.5 * energy(&pair[0]));
    }
}

fn music(harness: &Harness) -> Option<(Track, Tier)> {
    let last = harness
        .effects
        .iter()
        .rev()
        .find_map(|effect| if let Effect::Music(music) = effect { Some(*music) } else { None });
    last.flatten().map(|music| (music.track, music.tier))
}

#[test]
fn the_music_follows_the_screen_and_the_biggest_group() {
    let mut harness = Harness::new(Route::Home);
    for (button, track) in [
        ("settings", Track::Home),
        ("classic", Track::Classic),
        ("memory", Track::Memory),
        ("journey", Track::Meadow),
    ] {
        harness.press(button);
        assert_eq!(music(&harness).unwrap().0, track);
        go_home(&mut harness);
    }
    let mut harness = puzzle("11113/22224/11113/11114");
    assert_eq!(music(&harness), Some((Track::Puzzle, Tier::Fair)));
    harness.click_cell(Cell::new(0, 2));
    assert_eq!(music(&harness), Some((Track::Puzzle, Tier::Big)));
}

#[test]
fn the_music_stops_when_muted_hidden_or_turned_down() {
    let mut harness = Harness::new(Route::Settings);
    let mute = || Input::Key('m'.into());
    for (input, plays) in [
        (mute(), false),
        (mute(), true),
        (Input::Minimized, false),
        (Input::Focus(false), false),
        (Input::Shown, true),
    ] {
        harness.send(input);
        assert_eq!(music(&harness).is_some(), plays);
    }
    let less = harness.app.nodes().into_iter().rfind(|node| node.id.name == "less").unwrap().id;
    (0..6).for_each(|_| harness.press(less));
    assert!(music(&harness).is_none() && harness.app.profile().settings.loudness() > 0.0);
}
