//! The files of the data folder: their versions, and what a later release may add to them.

use crate::machine::Machine;
use crate::support::*;
use pairfall::engine::{Key, Route};
use pairfall::games;
use pairfall::games::classic::SavedClassic;
use pairfall::games::memory::SavedMemory;
use pairfall::games::puzzle::SavedPuzzle;
use pairfall::games::{classic, memory, puzzle};
use pairfall::harness::Harness;
use pairfall::profile::{Change, GameState, Mode, Palette, Profile, Revision, Save, SavedGame, Settings};
use pairfall::rules::Daily;
use pairfall::rules::memory::Players;
use pairfall::storage::{Store, Writer};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::{TempDir, tempdir};

pub fn fixture(version: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version)
}

/// Every file below `folder` but the lock, by its name from there.
pub fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(
                files_in(&entry.path()).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        } else if name != ".lock" {
            files.push((name, fs::read(entry.path()).unwrap()));
        }
    }
    files.sort();
    files
}

pub fn copy_of(version: &str) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files_in(&fixture(version)) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn store(folder: &TempDir) -> Store {
    Store::new(folder.path().into())
}

pub fn read_json(folder: &TempDir, name: &str) -> Value {
    serde_json::from_slice(&fs::read(folder.path().join(name)).unwrap()).unwrap()
}

pub fn edit(folder: &TempDir, name: &str, change: impl FnOnce(&mut Value)) {
    let mut file = read_json(folder, name);
    change(&mut file);
    fs::write(folder.path().join(name), file.to_string()).unwrap();
}

/// A game of Memory with one pair, in the category that the fixtures have a table for.
pub fn finished(id: u64) -> Vec<Change> {
    let mut game = memory(1, 2, Players::SOLO);
    for place in pair(&game, 1) {
        game.flip(place).unwrap();
    }
    memory::SavedMemory::plain(id, game).finish(Harness::TODAY).changes()
}

fn saved<S: GameState + Clone>(profile: &Profile, mode: Mode) -> S {
    profile.saved(mode).unwrap().state::<S>().unwrap().clone()
}

/// A change to each of the files.
pub fn changes() -> Vec<Change> {
    let profile = Store::read_only(fixture("v1")).load();
    let after = Settings { volume: 2, ..profile.settings.clone() }.into();
    let settings = Change::Settings { before: profile.settings.clone().into(), after };
    let games = [
        SavedGame::new(SavedClassic { id: 1, ..saved(&profile, classic::MODE) }),
        SavedGame::new(SavedPuzzle { id: 2, ..saved(&profile, puzzle::MODE) }),
        SavedGame::new(SavedMemory { id: 3, ..saved(&profile, memory::MODE) }),
    ];
    let kept = games
        .map(|game| Change::Keep(Save { revision: Revision::first(game.id() << 32), earlier: None, game }));
    [Change::HighScore(9999), settings].into_iter().chain(finished(1)).chain(kept).collect()
}

pub fn save(store: &mut Store, changes: impl IntoIterator<Item = Change>) {
    changes.into_iter().for_each(|change| store.queue(change));
    store.flush();
}

#[track_caller]
fn check_fixture(profile: &Profile) {
    assert_eq!(
        (profile.high_score, profile.settings.palette, profile.settings.window_size),
        (Some(36), Palette::HighContrast, Some([1000, 600]))
    );
    assert_eq!(MODES.map(|mode| profile.records.progress.totals(mode).played), [1, 1, 1]);
    assert_eq!(profile.records.progress.streak(Harness::TODAY), 1);
    let best = |mode| &profile.records.table(profile.records.categories(mode)[0])[0];
    assert_eq!(
        (best(classic::MODE).replay.as_ref().unwrap().score(), best(memory::MODE).turns),
        (25, Some(1))
    );
    assert!(
        best(puzzle::MODE).used_hints && best(puzzle::MODE).replay.as_ref().unwrap().board().is_cleared()
    );
    let (classic, puzzle, memory): (SavedClassic, SavedPuzzle, SavedMemory) =
        (saved(profile, classic::MODE), saved(profile, puzzle::MODE), saved(profile, memory::MODE));
    assert_eq!((classic.classic.score(), classic.classic.time_left().as_millis()), (36, 3766));
    assert_eq!(
        (puzzle.line.moves().len(), puzzle.moves_made, puzzle.used_undo, puzzle.target.is_some()),
        (2, 1, true, true)
    );
    assert_eq!((memory.memory.score(0), memory.memory.open_card().is_some()), (5, true));
}

#[test]
fn every_version_opens_whole_untouched_migrated_and_again() {
    for version in ["v1", "v2", "v3"] {
        let folder = copy_of(version);
        for (round, mut store) in
            [Store::read_only(folder.path().into()), store(&folder), store(&folder)].into_iter().enumerate()
        {
            check_fixture(&store.load_all());
            assert_eq!(store.take_notices(), []);
            assert!(round > 0 || files_in(folder.path()) == files_in(&fixture(version)));
        }
    }
}

#[test]
fn version_1_can_be_added_to_without_being_loaded_first() {
    let (folder, mut expected) = (copy_of("v1"), Store::read_only(fixture("v1")).load_all());
    changes().iter().for_each(|change| expected.apply(change));
    save(&mut store(&folder), changes());
    assert_eq!(store(&folder).load_all(), expected);
    assert_eq!(fs::read_to_string(folder.path().join("sameGameHighScore.txt")).unwrap(), "9999\n");
}

#[test]
fn a_migration_that_was_cut_short_is_done_again() {
    let folder = copy_of("v1");
    store(&folder).load();
    fs::copy(fixture("v1").join("records.json"), folder.path().join("records.json")).unwrap();
    fs::remove_file(folder.path().join("records/memory-1x2.json")).unwrap();
    assert_eq!(store(&folder).load_all(), Store::read_only(fixture("v1")).load_all());
}

#[test]
fn a_folder_and_a_backup_with_every_kind_of_progress_open_whole() {
    let old = read_json(&copy_of("v2-full"), "records.json");
    let mut restored = Machine::new(1);
    restored.restore(&fs::read_to_string(fixture("backup").join("v1-full.json")).unwrap());
    let folder = copy_of("v2-full");
    for profile in [store(&folder).load_all(), store(&folder).load_all(), restored.stored()] {
        let progress = &profile.records.progress;
        let entries = |name: &str| old[name].as_object().unwrap().iter();
        assert!(entries("days").len() > 1 && entries("levels").len() > 1);
        for (date, day) in entries("days") {
            let kept = progress.day(date.parse().unwrap(), Daily::Mini);
            assert_eq!(kept, serde_json::from_value(day["mini"].clone()).unwrap());
            assert!(progress.has_daily(date.parse().unwrap()));
        }
        assert!(
            entries("levels").all(|(level, stars)| json!(progress.level(level.parse().unwrap())) == *stars)
        );
        assert!(entries("rungs").all(|(rung, stars)| progress.rung(rung.parse().unwrap()) == *stars));
        assert!(MODES.iter().all(|mode| json!(progress.totals(*mode)) == old["totals"][mode.to_string()]));
        assert!(MODES.iter().all(|&mode| profile.saved(mode).is_some_and(|game| game.has_begun())));
        assert_eq!(
            (profile.decks.len(), profile.records.tables.len(), profile.high_score.is_some()),
            (1, 2, true)
        );
    }
}

#[test]
fn a_finished_game_rewrites_little_however_many_years_were_played() {
    let folder = tempdir().unwrap();
    let result =
        json!({ "unaided": { "score": 500, "medal": "silver", "cleared": false, "groups": [2, 30] } });
    let dates: Vec<_> =
        std::iter::successors(Some(Harness::TODAY), |day| day.yesterday().ok()).take(3650).collect();
    let days: Value =
        dates.iter().map(|date| (date.to_string(), json!({ "board": result, "mini": result }))).collect();
    fs::write(
        folder.path().join("records.json"),
        json!({ "version": 2, "days": days, "dailies": dates }).to_string(),
    )
    .unwrap();
    let mut store = store(&folder);
    assert_eq!(store.load().records.progress.streak(Harness::TODAY), 3650);
    let before = files_in(folder.path());
    save(&mut store, finished(1));
    let rewritten = files_in(folder.path()).into_iter().filter(|file| !before.contains(file));
    assert!((1..20_000).contains(&rewritten.map(|(_, bytes)| bytes.len()).sum::<usize>()));
}

#[test]
fn a_proof_from_version_1_is_not_believed() {
    let folder = copy_of("v1");
    edit(&folder, "resume-puzzle.json", |file| {
        file["puzzle"]["target"] = json!({"score": 0, "proven": true})
    });
    let mut harness = Harness::with_store(Route::Resume(puzzle::MODE), store(&folder), Harness::TODAY);
    harness.settle();
    assert!(harness.puzzle().target().unwrap().score > 1000);
}

#[test]
fn what_a_later_release_adds_is_kept_and_is_no_damage() {
    let folder = copy_of("v3");
    let additions = [
        ("settings.json", "", "voice", json!("low")),
        ("settings.json", "/choices", "music", json!("letters")),
        ("records.json", "", "badges", json!({"1": 3})),
        ("history/2026-03.json", "/played", "arcade", json!([7])),
        ("history/2026-03.json", "", "runs", json!(4)),
        ("records/memory-1x2.json", "/best/0", "medal", json!("gold")),
        ("resume-puzzle.json", "/games/0/game/puzzle", "goal", json!(500)),
    ];
    for (name, place, field, value) in &additions {
        edit(&folder, name, |file| file.pointer_mut(place).unwrap()[field] = value.clone());
    }
    fs::write(folder.path().join("records/journey-1.json"), "{}").unwrap();
    let mut store = store(&folder);
    store.load_all();
    save(&mut store, changes());
    assert_eq!((store.take_notices(), store.has_pending()), (Vec::new(), false));
    for (name, place, field, value) in additions {
        // The new puzzle has gone in front of the old one.
        let place = place.replace("games/0", "games/1");
        assert_eq!(read_json(&folder, name).pointer(&place).unwrap()[field], value, "{name}");
    }
}

#[test]
fn a_fourth_total_in_version_1_is_kept() {
    let folder = copy_of("v1");
    edit(&folder, "records.json", |file| file["totals"].as_array_mut().unwrap().push(json!({"played": 8})));
    let mut store = store(&folder);
    check_fixture(&store.load_all());
    assert_eq!(store.take_notices(), []);
    assert_eq!(read_json(&folder, "records.json")["counted"]["14971601782005023387"]["mode-4"]["played"], 8);
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let folder = copy_of("v3");
    let is_json = |(name, _): &(String, Vec<u8>)| name.ends_with(".json");
    let json_files = || files_in(folder.path()).into_iter().filter(is_json).collect::<Vec<_>>();
    for (name, _) in json_files() {
        edit(&folder, &name, |file| file["version"] = json!(file["version"].as_u64().unwrap() + 1));
    }
    let (before, mut store) = (json_files(), store(&folder));
    store.load_all();
    save(&mut store, changes());
    assert_eq!(json_files(), before);
    assert_eq!(
        store.take_notices().iter().filter(|notice| notice.to_string().contains("newer")).count(),
        before.len()
    );
}

#[test]
fn two_copies_keep_each_others_results() {
    let folder = tempdir().unwrap();
    let writers = [0, 1].map(|_| Writer::new(store(&folder), |_, _| {}));
    for id in 0..60 {
        finished(id).into_iter().for_each(|change| writers[id as usize % 2].store(change));
        writers[id as usize % 2].store(Change::HighScore(if id == 30 { 500 } else { id as u32 }));
    }
    drop(writers);
    let profile = store(&folder).load();
    assert_eq!((profile.high_score, profile.records.progress.totals(memory::MODE).played), (Some(500), 60));
}

#[test]
fn starting_and_saving_touch_no_other_table() {
    let folder = copy_of("v2");
    fs::write(folder.path().join("records/classic-2x4x3.json"), "it would be noticed").unwrap();
    let mut store = store(&folder);
    store.load();
    save(&mut store, changes());
    assert_eq!((store.take_notices(), store.has_pending()), (Vec::new(), false));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_stored_bytes_can_crash_the_game_or_get_lost(
        version in "v[123]", file: prop::sample::Index, junk: Vec<u8>, place: prop::sample::Index, harm in 0..5, word in "[0-9]{1,19}|-1|null|\\[\\]|[\"{}]"
    ) {
        let folder = copy_of(&version);
        let (name, mut bytes) = file.get(&files_in(folder.path())).clone();
        let numbers: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
        let number = *place.get(&numbers);
        match harm {
            0 => bytes = junk,
            1 => bytes.truncate(place.index(bytes.len())),
            _ => bytes = [&bytes[..number], word.as_bytes(), &bytes[number + 1..]].concat(),
        }
        fs::write(folder.path().join(&name), &bytes).unwrap();
        let mut store = store(&folder);
        let profile = store.load_all();
        if !store.take_notices().is_empty() {
            prop_assert!(files_in(folder.path()).iter().any(|(_, kept)| *kept == bytes));
        }
        prop_assert_eq!(&self::store(&folder).load_all(), &profile);

        let mode = MODES.into_iter().find(|mode| name.contains(&mode.to_string()));
        let mut harness = Harness::on(mode.map_or(Route::Home, Route::Resume), profile, Harness::TODAY);
        for key in [Key::Char('p'), Key::Char('y'), Key::Escape, Key::Char('r')] {
            harness.key(key);
            harness.wait(6000);
            harness.frame();
        }
    }
}

#[test]
fn version_1_of_the_settings_keeps_every_choice_that_was_made() {
    let folder = copy_of("v2-full");
    edit(&folder, "settings.json", |file| {
        let choices = &mut file["choices"];
        (choices["classic"], choices["exact"]["classic"]) = (json!([15, 10, 4]), json!(true));
        (choices["memory"], choices["players"], choices["random_puzzles"]) =
            (json!([6, 8]), json!("two"), json!(true));
    });
    let profile = store(&folder).load();
    let size = |mode| games::find(mode).unwrap().sizes().chosen(mode, &profile.settings.choices, false);
    assert_eq!(MODES.map(size).map(<[usize; 3]>::from), [[15, 10, 4], [10, 15, 4], [6, 8, 1]]);
    let options = memory_options(&profile);
    assert_eq!((options.players, options.deck), (Players::TWO, memory::Deck::Own(profile.decks[0].id)));
    let mut harness = Harness::on(Route::Setup(puzzle::MODE), profile, Harness::TODAY);
    harness.press("play");
    assert!(matches!(harness.puzzle().origin, puzzle::Origin::Random { .. }));
}
