//! Damaged files, and folders that fail or disappear.

use crate::storage::*;
use pairfall::games::memory;
use pairfall::harness::Harness;
use pairfall::message::Message;
use pairfall::profile::{Change, Palette, Profile};
use pairfall::storage::{InMemory, Lock, Medium, Store, Writer};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::{fs, io};
use tempfile::tempdir;

fn played(profile: &Profile) -> u64 {
    profile.records.progress.totals(memory::MODE).played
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
fn a_damaged_file_falls_back_to_its_last_good_copy() {
    let harms: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes.truncate(bytes.len() - 5),
        |bytes| _ = bytes.remove(bytes.iter().rposition(|&byte| byte == b'"').unwrap()),
        |bytes| _ = bytes.remove(bytes.iter().position(|&byte| byte == b':').unwrap()),
        |bytes| bytes[3] = 0xff,
    ];
    let folder = copy_of("v2-full");
    let whole = store(&folder).load_all();
    let files = files_in(folder.path()).into_iter().filter(|(name, _)| name.ends_with(".json"));
    for (name, sound) in files {
        for (round, harm) in (1..).zip(harms) {
            let mut bytes = sound.clone();
            harm(&mut bytes);
            fs::write(folder.path().join(&name), &bytes).unwrap();
            let mut store = store(&folder);
            assert_eq!(store.load_all(), whole, "{name}");
            assert!(
                matches!(&store.take_notices()[..], [notice] if notice.to_string().contains("last good copy"))
            );
            assert_eq!(fs::read(folder.path().join(format!("{name}.damaged-{round}"))).unwrap(), bytes);
        }
    }
}

#[test]
fn results_come_back_also_after_damage_that_still_parses() {
    let folder = copy_of("v2-full");
    let whole = store(&folder).load_all();
    for (name, field) in [("records.json", "levels"), ("history/2026-03.json", "days")] {
        let text = fs::read_to_string(folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name), text.replace(field, &field[1..])).unwrap();
    }
    assert_eq!(store(&folder).load_all(), whole);
}

#[test]
fn a_file_that_notepad_has_saved_is_no_damage() {
    let folder = copy_of("v2");
    let text = serde_json::to_string_pretty(&read_json(&folder, "settings.json")).unwrap();
    fs::write(folder.path().join("settings.json"), format!("\u{feff}{}", text.replace('\n', "\r\n")))
        .unwrap();
    let mut store = store(&folder);
    assert_eq!((store.load().settings.palette, store.take_notices()), (Palette::HighContrast, Vec::new()));
}

#[test]
fn a_folder_that_is_removed_during_play_is_written_again() {
    let folder = copy_of("v2");
    let mut expected = store(&folder).load_all();
    let mut running = store(&folder);
    running.load();
    running.remember_tables();
    fs::remove_dir_all(folder.path()).unwrap();
    save(&mut running, finished(1));
    expected.extend(finished(1));
    assert_eq!(store(&folder).load_all(), expected);
    assert!(matches!(&running.take_notices()[..], [notice] if notice.to_string().contains("disappeared")));
}

#[test]
fn a_streak_survives_another_copy_starting_the_folder_afresh() {
    let folder = copy_of("v2");
    let mut running = store(&folder);
    running.load();
    fs::remove_dir_all(folder.path()).unwrap();
    save(&mut store(&folder), finished(1));
    save(&mut running, finished(2));
    assert_eq!(store(&folder).load().records.progress.streak(Harness::TODAY), 1);
}

/// Files in memory, with room for only so many bytes.
#[derive(Clone)]
pub struct Small(pub InMemory, pub Arc<AtomicUsize>);

impl Medium for Small {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let others = self.0.clone().into_files().filter(|(other, _)| other != name);
        if others.map(|(_, bytes)| bytes.len()).sum::<usize>() + bytes.len() > self.1.load(Ordering::SeqCst) {
            return Err(io::ErrorKind::StorageFull.into());
        }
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

    fn place(&self, name: &str) -> Message {
        self.0.place(name)
    }
}

#[test]
fn a_game_stays_on_its_shelf_until_its_record_is_safe() {
    let medium = Small(InMemory::default(), Arc::new(usize::MAX.into()));
    let stored = || Store::on(medium.clone()).load();
    save(
        &mut Store::on(medium.clone()),
        changes().into_iter().filter(|change| matches!(change, Change::Keep(_))),
    );
    let size: usize = medium.0.clone().into_files().map(|(_, bytes)| bytes.len()).sum();
    medium.1.store(size, Ordering::SeqCst);

    let (reports, inbox) = channel();
    let writer = Writer::new(Store::on(medium.clone()), move |_, notices| reports.send(notices).unwrap());
    let off_the_shelf = Change::Drop(memory::MODE, stored().shelf(memory::MODE).saves()[0].revisions());
    finished(3).into_iter().chain([off_the_shelf]).for_each(|change| writer.store(change));
    assert!(inbox.iter().flatten().next().unwrap().to_string().contains("its storage is full"));
    writer.run(|_| "done".into());
    assert!(inbox.iter().flatten().any(|notice| notice.id == "done"));
    assert!(stored().saved(memory::MODE).is_some());

    medium.1.store(usize::MAX, Ordering::SeqCst);
    drop(writer);
    assert_eq!((played(&stored()), stored().saved(memory::MODE)), (1, None));
}

#[test]
fn a_file_in_the_folders_place_is_named_and_saving_is_tried_again() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "a file in the way").unwrap();
    let mut blocked = Store::new(folder.clone());
    save(&mut blocked, finished(1));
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
    store(&folder).load();
    assert!(link.is_symlink());
    assert_eq!(read_json(&elsewhere, "synced.json")["version"], 3);

    let dangling = elsewhere.path().join("data");
    std::os::unix::fs::symlink("nowhere", &dangling).unwrap();
    let mut blocked = Store::new(dangling);
    save(&mut blocked, finished(1));
    assert!(blocked.take_notices()[0].to_string().contains("data is a link that leads nowhere"));
}
