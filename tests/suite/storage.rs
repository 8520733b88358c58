//! The data folder.

use crate::support::*;
use pairfall::app::{Key, Start};
use pairfall::harness::Harness;
use pairfall::profile::{Change, Finish, Mode, Palette, Profile, SavedGame};
use pairfall::rules::memory::Players;
use pairfall::storage::{Store, Writer};
use proptest::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::{TempDir, tempdir};

const FILES: [&str; 6] = [
    "sameGameHighScore.txt",
    "settings.json",
    "records.json",
    "resume-classic.json",
    "resume-puzzle.json",
    "resume-memory.json",
];

fn version_1() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1")
}

fn store(folder: &TempDir) -> Store {
    Store::new(folder.path().into())
}

fn finished(id: u64) -> Change {
    Change::Finished(Finish::memory(id, &memory(1, 1, Players::Solo), Harness::TODAY))
}

/// The changes that write a stored profile again, one for each file.
fn changes(profile: &Profile) -> Vec<Change> {
    let kept = profile.resume.iter().flatten().cloned().map(Change::Keep);
    [Change::HighScore(9999), Change::Settings(profile.settings.clone()), finished(1)]
        .into_iter()
        .chain(kept)
        .collect()
}

#[test]
fn version_1_opens_whole() {
    let mut store = Store::read_only(version_1());
    let profile = store.load();
    assert_eq!(store.take_notices(), [""; 0]);
    assert_eq!(
        (profile.high_score, profile.settings.palette, profile.settings.window_size),
        (Some(36), Palette::HighContrast, Some([1000, 600]))
    );
    assert_eq!(Mode::ALL.map(|mode| profile.records.totals(mode).played), [1, 1, 1]);
    assert_eq!(profile.records.streak(Harness::TODAY), 1);
    let best = |mode| profile.records.table(profile.records.categories(mode)[0]).next().unwrap();
    assert_eq!(
        (best(Mode::Classic).replay.as_ref().unwrap().score(), best(Mode::Memory).turns),
        (25, Some(1))
    );
    assert!(
        best(Mode::Puzzle).used_hints && best(Mode::Puzzle).replay.as_ref().unwrap().board().is_cleared()
    );
    let [Some(SavedGame::Classic(classic)), Some(SavedGame::Puzzle(puzzle)), Some(SavedGame::Memory(memory))] =
        &profile.resume
    else {
        panic!()
    };
    assert_eq!((classic.classic.score(), classic.classic.time_left().as_millis()), (36, 3766));
    assert_eq!(
        (puzzle.line.moves().len(), puzzle.moves_made, puzzle.used_undo, puzzle.target.is_some()),
        (2, 1, true, true)
    );
    assert_eq!((memory.memory.score(0), memory.memory.open_card().is_some()), (5, true));
}

#[test]
fn what_is_stored_loads_again() {
    let (folder, mut expected) = (tempdir().unwrap(), Profile::default());
    for change in changes(&Store::read_only(version_1()).load()) {
        store(&folder).apply(&change).unwrap();
        expected.apply(&change);
    }
    assert_eq!(store(&folder).load(), expected);
    assert_eq!(fs::read_to_string(folder.path().join(FILES[0])).unwrap(), "9999\n");
}

#[test]
fn damaged_files_are_set_aside_and_never_overwritten() {
    let folder = tempdir().unwrap();
    for junk in ["first junk", "second junk"] {
        FILES.iter().for_each(|name| fs::write(folder.path().join(name), junk).unwrap());
        let mut store = store(&folder);
        assert_eq!((store.load(), store.take_notices().len()), (Profile::default(), FILES.len()));
    }
    for name in FILES {
        let kept = [1, 2].map(|number| {
            fs::read_to_string(folder.path().join(format!("{name}.damaged-{number}"))).unwrap()
        });
        assert_eq!(kept, ["first junk", "second junk"]);
    }
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let (folder, newer) = (tempdir().unwrap(), r#"{"version": 2, "shape": "unknown"}"#);
    FILES[1..].iter().for_each(|name| fs::write(folder.path().join(name), newer).unwrap());
    let mut store = store(&folder);
    store.load();
    changes(&Store::read_only(version_1()).load())
        .iter()
        .for_each(|change| drop(store.apply(change).unwrap()));
    assert!(FILES[1..].iter().all(|name| fs::read_to_string(folder.path().join(name)).unwrap() == newer));
    assert_eq!(store.take_notices().iter().filter(|notice| notice.contains("newer")).count(), 5);
}

#[test]
fn two_copies_keep_each_others_results() {
    let folder = tempdir().unwrap();
    let writers = [0, 1].map(|_| Writer::new(store(&folder), drop));
    for id in 0..60 {
        writers[id as usize % 2].store(finished(id));
        writers[id as usize % 2].store(Change::HighScore(if id == 30 { 500 } else { id as u32 }));
    }
    drop(writers);
    let profile = store(&folder).load();
    assert_eq!((profile.high_score, profile.records.totals(Mode::Memory).played), (Some(500), 60));
}

#[test]
fn what_could_not_be_saved_is_told_and_saved_later() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "a file in the way").unwrap();
    let (reports, inbox) = std::sync::mpsc::channel();
    let writer = Writer::new(Store::new(folder.clone()), move |report| drop(reports.send(report)));
    writer.store(finished(1));
    assert!(inbox.recv().unwrap().notices[0].starts_with("Cannot save"));
    fs::remove_file(&folder).unwrap();
    drop(writer);
    assert_eq!(Store::new(folder).load().records.totals(Mode::Memory).played, 1);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_stored_bytes_can_crash_the_game_or_get_lost(file in 0..FILES.len(), junk: Vec<u8>, place: prop::sample::Index, harm in 0..4, digit in "[0-9]{1,19}|-1") {
        let mut bytes = fs::read(version_1().join(FILES[file])).unwrap();
        let numbers: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
        match harm {
            0 => bytes = junk,
            1 => bytes.truncate(place.index(bytes.len())),
            _ => drop(bytes.splice(*place.get(&numbers)..=*place.get(&numbers), digit.bytes())),
        }
        let folder = tempdir().unwrap();
        fs::write(folder.path().join(FILES[file]), &bytes).unwrap();
        let profile = store(&folder).load();
        prop_assert!(fs::read_dir(folder.path()).unwrap().any(|entry| fs::read(entry.unwrap().path()).unwrap() == bytes));

        let start = file.checked_sub(3).map_or(Start::Title, |mode| Start::Resume(Mode::ALL[mode]));
        let mut harness = Harness::on(start, profile, Harness::TODAY);
        for key in [Key::Char('p'), Key::Char('y'), Key::Escape, Key::Char('r')] {
            harness.key(key);
            harness.wait(6000);
            harness.frame();
        }
    }
}
