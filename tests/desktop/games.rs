//! Memory and Puzzle in a window, with the clipboard and the sound device.

use crate::rig::*;
use pairfall::engine::Route;
use pairfall::games::puzzle::{PuzzleRoute, SavedPuzzle};
use pairfall::games::{memory, puzzle};
use pairfall::harness::Harness;
use pairfall::journey::Level;
use pairfall::profile::{Mode, Record, SavedGame, Settings, Slot};
use pairfall::rules::memory::{Memory, Players, TableSize};
use pairfall::sound::{Mixer, Music, SAMPLE_RATE, Sound, Track};
use pairfall::tier::Tier;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

fn best_record(desktop: &Desktop, mode: Mode) -> Option<Record> {
    let records = desktop.stored().records;
    records.table(*records.categories(mode).first()?).first().cloned()
}

fn kept_puzzle(desktop: &Desktop) -> Option<SavedPuzzle> {
    desktop.stored().saved(puzzle::MODE)?.state().cloned()
}

#[test]
#[ignore = "needs Xvfb"]
fn memory_is_played_by_mouse() {
    let desktop = Desktop::new();
    let game = Memory::deal(TableSize::new(3, 5).unwrap(), Players::SOLO, 2);
    let twin = Harness::new(game.clone());
    let mut places: Vec<_> = game.size().places().collect();
    places.sort_by_key(|&place| game.face(place));
    let window = desktop.open("memory 3 5 --seed 2");
    // One miss with the blank card, and then every pair without waiting.
    for &place in [places[14], places[5]].iter().chain(&places[..14]) {
        window.click(twin.grid().card(place).center());
    }
    let record = eventually("the game ends", || best_record(&desktop, memory::MODE));
    assert_eq!((record.score, record.turns), (34, Some(8)));
}

#[test]
#[ignore = "needs Xvfb"]
fn hints_clear_a_board() {
    let desktop = Desktop::new();
    let window = desktop.open("puzzle 8 10 4 --seed 3");
    let target = eventually("the target is set", || kept_puzzle(&desktop)?.target);
    let record = eventually("the game ends", || {
        window.keys("h h Return");
        best_record(&desktop, puzzle::MODE)
    });
    assert!(record.score >= target.score && record.used_hints && record.replay.unwrap().board().is_cleared());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_newcomer_wins_the_first_level_by_mouse() {
    let (desktop, level) = (Desktop::new(), Level::get(1).unwrap());
    let (window, twin) = (desktop.open(""), Harness::new(PuzzleRoute::Level(1)));
    window.click(Harness::new(Route::Home).node("start-here").rect.center());
    for (made, cell) in level.best_line(&level.board).into_iter().enumerate() {
        let moves = || desktop.stored().shelf(puzzle::MODE).in_slot(Slot::Level(1)).map(SavedGame::moves);
        eventually("the last move is kept", || (moves() == Some(made)).then_some(()));
        // A click during a fall would go to the tile that is passing by.
        window.click_deliberately(twin.cell(cell));
    }
    assert_eq!(eventually("the stars are kept", || desktop.stored().records.progress.level(1).unaided), 3);
}

#[test]
#[ignore = "needs Xvfb"]
fn boards_travel_by_clipboard_and_tathams_program_opens_them() {
    let desktop = Desktop::new();
    for size in ["7 9 2", "10 15 4", "5 5 9"] {
        let window = desktop.open(&format!("puzzle {size} --seed 1 --presenter software"));
        let start = eventually("the deal is kept", || {
            kept_puzzle(&desktop)
                .filter(|saved| saved.line.start().size().to_string().starts_with(&size[..1]))
        });
        window.keys("ctrl+c e");
        let copied = || {
            String::from_utf8(desktop.run("xclip -o -selection clipboard")).ok().filter(|id| id.contains(':'))
        };
        let id = eventually("the ID is copied", copied);

        // Without a window, his program checks an ID and prints it again.
        let echoed =
            desktop.command("/usr/games/sgt-samegame").args(["--generate", "1", &id]).output().unwrap();
        assert!(echoed.status.success(), "{}", String::from_utf8_lossy(&echoed.stderr));
        assert_eq!(
            String::from_utf8(echoed.stdout).unwrap().trim().split_once(':').unwrap().1,
            id.split_once(':').unwrap().1
        );

        window.keys("ctrl+v");
        let pasted =
            eventually("the ID is pasted", || kept_puzzle(&desktop).filter(|saved| saved.id != start.id));
        assert_eq!(pasted.line.start(), start.line.start());
        window.close();
    }
    let [board, moves] =
        ["board", "moves"].map(|kind| desktop.data().join(format!("exports/pairfall-002-{kind}.txt")));
    let scored = desktop.command(PAIRFALL).arg("score").args([board, moves]).output().unwrap();
    assert!(String::from_utf8(scored.stdout).unwrap().contains("Tiles left: 150"));
}

/// Makes ALSA write to a file.
fn record_sound(desktop: &Desktop) -> PathBuf {
    let recording = desktop.home.path().join("sound.raw");
    let device =
        format!("pcm.!default {{ type file slave.pcm null format raw file \"{}\" }}", recording.display());
    fs::write(desktop.home.path().join(".asoundrc"), device).unwrap();
    recording
}

fn heard(recording: &Path, at_least: usize) -> Vec<i16> {
    let bytes =
        eventually("it is played", || fs::read(recording).ok().filter(|bytes| bytes.len() >= 2 * at_least));
    bytes.as_chunks().0.iter().map(|&pair| i16::from_ne_bytes(pair)).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn the_synthesized_samples_reach_the_device() {
    let desktop = Desktop::new();
    let recording = record_sound(&desktop);
    fs::create_dir_all(desktop.data()).unwrap();
    fs::write(desktop.data().join("settings.json"), r#"{"version": 2, "music_volume": 0}"#).unwrap();
    let mut command = desktop.command(PAIRFALL);
    let window = desktop
        .open_command(command.args(["memory", "2", "2", "--presenter", "software"]).stderr(Stdio::inherit()));
    assert!(!recording.exists(), "without music the device is not opened at start");

    // The first card is turned in silence, and the new game's with sound.
    window.keys("m Down Return m r Down Return");
    let loudness = Settings::default().loudness();
    let expected: Vec<i16> =
        Sound::Flip.samples(SAMPLE_RATE).iter().map(|sample| (sample * loudness * 32767.0) as i16).collect();
    let heard = heard(&recording, expected.len());
    assert!(
        heard
            .iter()
            .zip(expected.iter().chain(std::iter::repeat(&0)))
            .all(|(heard, &expected)| heard.abs_diff(expected) <= 1)
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn music_plays_from_the_start_until_it_is_muted() {
    let desktop = Desktop::new();
    let recording = record_sound(&desktop);
    let window = desktop.open_command(desktop.command(PAIRFALL).args(["--presenter", "software"]));
    let mut mixer = Mixer::new(SAMPLE_RATE);
    mixer.set_music(Some(Music {
        track: Track::Home,
        tier: Tier::Big,
        loudness: Settings::default().music_loudness(),
    }));
    let expected = mixer.mix(SAMPLE_RATE as usize);
    let heard = heard(&recording, expected.len());
    assert!(
        heard
            .iter()
            .zip(expected)
            .all(|(&heard, expected)| (f32::from(heard) - expected * 32767.0).abs() < 8.0)
    );

    window.keys("m");
    eventually("the device gets no more", || {
        let before = fs::metadata(&recording).ok()?.len();
        std::thread::sleep(std::time::Duration::from_secs(1));
        (fs::metadata(&recording).ok()?.len() == before).then_some(())
    });
}
