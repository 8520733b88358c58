//! Damaged files, and folders that fail or disappear.

use crate::storage::*;
use pairfall::harness::Harness;
use pairfall::profile::{Change, Mode, Palette, Profile};
use pairfall::storage::{Folder, Lock, Medium, Store, Writer};
use serde_json::json;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::channel;
use std::{fs, io};
use tempfile::tempdir;

fn played(profile: &Profile) -> u64 {
    profile.records.progress.totals(Mode::Memory).played
}

#[test]
fn ruined_files_are_set_aside_and_never_overwritten() {
    let folder = copy_of("v2");
    let names: Vec<String> = files_in(folder.path()).into_iter().map(|(name, _)| name).collect();
    for junk in ["first junk", "second junk"] {
        names.iter().for_each(|name| fs::write(folder.path().join(name), junk).unwrap());
        let mut store = store(&folder);
        let profile = store.load_all();
        assert_eq!(
            (profile.high_score, played(&profile), store.take_notices().len()),
            (None, 0, names.len())
        );
    }
    for name in names {
        let kept = [1, 2].map(|number| {
            fs::read_to_string(folder.path().join(format!("{name}.damaged-{number}"))).unwrap()
        });
        assert_eq!(kept, ["first junk", "second junk"]);
    }
}

#[test]
fn one_bad_record_costs_no_other() {
    let folder = copy_of("v1");
    edit(&folder, "records.json", |file| {
        file["best"][0]["replay"]["moves"][5] = json!([70, 70]);
        file["best"][1]["date"] = json!("yesterday");
    });
    let original = fs::read(folder.path().join("records.json")).unwrap();
    let mut store = store(&folder);
    let records = store.load_all().records;
    let scores = Mode::ALL.map(|mode| records.best(records.categories(mode)[0]));
    assert_eq!((scores, records.progress.streak(Harness::TODAY)), ([None, Some(2534), Some(5)], 1));
    assert_eq!(records.table(records.categories(Mode::Puzzle)[0])[0].replay, None);
    assert!(
        matches!(&store.take_notices()[..], [notice] if notice.to_string().contains("records.json.damaged-1"))
    );
    assert_eq!(fs::read(folder.path().join("records.json.damaged-1")).unwrap(), original);
}

#[test]
fn one_bad_setting_costs_no_other() {
    let folder = copy_of("v1");
    edit(&folder, "settings.json", |file| {
        (file["volume"], file["choices"]["classic"][0]) = (json!("loud"), json!(999));
        file["choices"]["memory"] = json!([2, 3]);
    });
    let settings = store(&folder).load().settings;
    assert_eq!((settings.volume, settings.palette), (7, Palette::HighContrast));
    assert_eq!((settings.choices.classic.rows(), settings.choices.memory.cards()), (10, 6));
}

#[test]
fn a_file_that_is_cut_short_or_garbled_gives_what_is_whole() {
    let text = fs::read_to_string(fixture("v1").join("records.json")).unwrap();
    let cut = &text[..text.find("\"memory\"").unwrap()];
    let garbled = text.replacen("[2,0]", "[2,\0\0]", 1);
    for (text, tables, streak) in [(cut, [1, 1, 0], 0), (&garbled, [1, 0, 1], 1)] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("records.json"), text).unwrap();
        let records = store(&folder).load_all().records;
        assert_eq!(Mode::ALL.map(|mode| records.categories(mode).len()), tables);
        assert_eq!(records.progress.streak(Harness::TODAY), streak);
    }
}

#[test]
fn one_bad_game_leaves_the_others_on_the_shelf() {
    let folder = copy_of("v2");
    save(&mut store(&folder), changes());
    edit(&folder, "resume-puzzle.json", |file| {
        file["games"][0]["game"]["puzzle"]["line"]["moves"][0][0] = json!("x")
    });
    assert_eq!(
        store(&folder).load().shelf(Mode::Puzzle),
        Store::read_only(fixture("v2")).load().shelf(Mode::Puzzle)
    );
}

#[test]
fn a_folder_that_is_removed_during_play_is_written_again() {
    let folder = copy_of("v2");
    let mut expected = store(&folder).load_all();
    let mut running = store(&folder);
    running.load();
    running.remember_tables();
    fs::remove_dir_all(folder.path()).unwrap();
    save(&mut running, [finished(1)]);
    expected.apply(&finished(1));
    assert_eq!(store(&folder).load_all(), expected);
    assert!(matches!(&running.take_notices()[..], [notice] if notice.to_string().contains("disappeared")));
}

#[test]
fn a_streak_survives_another_copy_starting_the_folder_afresh() {
    let folder = copy_of("v2");
    let mut running = store(&folder);
    running.load();
    fs::remove_dir_all(folder.path()).unwrap();
    save(&mut store(&folder), [finished(1)]);
    save(&mut running, [finished(2)]);
    assert_eq!(store(&folder).load().records.progress.streak(Harness::TODAY), 1);
}

/// A folder whose `records.json` cannot be read while the flag is set, as when a backup holds it.
struct Busy(Folder, Arc<AtomicBool>);

impl Medium for Busy {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if name == "records.json" && self.1.load(Ordering::SeqCst) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.0.rename(name, new_name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn exists(&self, name: &str) -> bool {
        self.0.exists(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }

    fn lock(&self) -> io::Result<Lock> {
        self.0.lock()
    }

    fn place(&self, name: &str) -> String {
        self.0.place(name)
    }
}

#[test]
fn a_game_stays_on_its_shelf_until_its_record_is_safe() {
    let (folder, is_busy) = (copy_of("v2"), Arc::new(AtomicBool::new(true)));
    let before = store(&folder).load();
    let id = before.saved(Mode::Memory).unwrap().id();
    let (reports, inbox) = channel();
    let busy = Store::on(Busy(Folder(folder.path().into()), is_busy.clone()));
    let writer = Writer::new(busy, move |found, notices| reports.send((found, notices)).unwrap());
    writer.store(finished(id));
    writer.store(Change::Drop(Mode::Memory, before.shelf(Mode::Memory).stamp_of(id).unwrap()));
    assert!(inbox.recv().unwrap().1[0].to_string().starts_with("Cannot read records.json"));
    writer.store(Change::HighScore(50));
    assert_eq!(inbox.recv().unwrap().0.high_score, Some(36), "other files do not wait");
    assert!(store(&folder).load().saved(Mode::Memory).is_some());

    // It is tried again with no further change to prompt it.
    is_busy.store(false, Ordering::SeqCst);
    assert_eq!(inbox.recv().unwrap().0.records.progress.totals(Mode::Memory).played, 2);
    assert_eq!(store(&folder).load().saved(Mode::Memory), None);
}

#[test]
fn a_file_in_the_folders_place_is_named_and_saving_is_tried_again() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "a file in the way").unwrap();
    let mut blocked = Store::new(folder.clone());
    save(&mut blocked, [finished(1)]);
    assert!(blocked.take_notices()[0].to_string().contains("data is a file, not a folder"));
    fs::remove_file(&folder).unwrap();
    blocked.flush();
    assert_eq!(played(&Store::new(folder).load()), 1);
}

#[test]
#[cfg(unix)]
fn links_are_followed_and_a_dangling_one_is_named() {
    let (folder, elsewhere) = (copy_of("v1"), tempdir().unwrap());
    let (link, target) = (folder.path().join("records.json"), elsewhere.path().join("synced.json"));
    fs::rename(&link, &target).unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    save(&mut store(&folder), [finished(1)]);
    assert!(link.is_symlink());
    assert_eq!(read_json(&elsewhere, "synced.json")["totals"]["memory"]["played"], 2);

    let dangling = elsewhere.path().join("data");
    std::os::unix::fs::symlink("nowhere", &dangling).unwrap();
    let mut blocked = Store::new(dangling);
    save(&mut blocked, [finished(1)]);
    assert!(blocked.take_notices()[0].to_string().contains("data is a link that leads nowhere"));
}
