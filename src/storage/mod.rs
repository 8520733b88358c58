//! Keeps the profile on a [`Medium`]. Trouble here never stops a game: it becomes a message for
//! the player, and what could not be saved waits for the next try.

pub mod backup;
mod deck;
mod file;
mod files;
mod folder;
mod medium;
pub mod progress_code;
mod upgrade;
mod writer;

pub use folder::Folder;
pub use medium::{InMemory, Lock, Medium, cause_of};
pub use writer::{Refresher, Writer};

use crate::message::Message;
use crate::profile::{Category, Change, Profile, Table};
use file::File;
use files::{Contents, Files};
use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

/// The platform's folder for this game's data.
pub fn default_folder() -> PathBuf {
    directories::ProjectDirs::from("", "", "pairfall")
        .map_or_else(|| "pairfall-data".into(), |dirs| dirs.data_dir().into())
}

pub struct Store {
    files: Files,
    /// The changes that are not written yet, oldest first.
    pending: BTreeMap<File, Vec<Change>>,
}

/// A store as it was before a flush, for a medium that learns only later whether its writes have held.
pub struct Checkpoint {
    known: Contents,
    pending: BTreeMap<File, Vec<Change>>,
}

impl Store {
    pub fn on(medium: impl Medium + 'static) -> Self {
        Self { files: Files::new(Box::new(medium), true), pending: BTreeMap::new() }
    }

    pub fn new(folder: PathBuf) -> Self {
        Self::on(Folder(folder))
    }

    pub fn read_only(folder: PathBuf) -> Self {
        Self { files: Files::new(Box::new(Folder(folder)), false), pending: BTreeMap::new() }
    }

    /// What the player has not been told yet. Each thing is said once.
    pub fn take_notices(&mut self) -> Vec<Message> {
        self.files.take_troubles().to_vec()
    }

    /// What has been found stored since the profile was loaded: fetched tables, and the work of other
    /// running copies.
    pub fn take_news(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.files.news)
    }

    /// All but the tables of records, which [`Self::fetch`] gets.
    pub fn load(&mut self) -> Profile {
        let mut profile = Profile::default();
        for part in self.files.known.iter().filter_map(|(file, bytes)| file.read(bytes).ok()) {
            profile.extend(part.changes_since(&Profile::default()));
        }
        self.refresh();
        profile.extend(self.take_news());
        profile
    }

    /// The profile with every table.
    pub fn load_all(&mut self) -> Profile {
        self.open_all();
        self.load()
    }

    fn open_all(&mut self) {
        self.refresh();
        let _lock = self.files.lock_if_there();
        self.open(self.files.list(File::TABLES));
    }

    /// Whatever cannot be opened has been told, and is tried again when it is next needed.
    fn open(&mut self, files: impl IntoIterator<Item = File>) {
        files.into_iter().for_each(|file| drop(self.files.open(file)));
    }

    /// Looks for news.
    pub fn refresh(&mut self) {
        let _lock = self.files.lock_if_there();
        self.files.missing();
        self.open(File::at_the_top());
        self.open(self.files.list(File::HISTORY));
        // A table is opened when it is first needed, and a deck never changes.
        let (mut tables, mut decks) = (self.files.list(File::TABLES), self.files.list(File::DECKS));
        tables.retain(|file| self.files.known.contains_key(file));
        decks.retain(|file| !self.files.known.contains_key(file));
        self.open(tables.into_iter().chain(decks));
    }

    /// Makes news of the table of `category`, and of which others there are.
    pub fn fetch(&mut self, category: Category) {
        let _lock = self.files.lock_if_there();
        for file in self.files.list(File::TABLES) {
            if let File::Table(other) = file {
                self.files.news.push(Change::Table(other, Table::default()));
            }
        }
        self.open([File::Table(category)]);
    }

    /// Copies every table into memory, so that all can be written back if the folder goes.
    pub fn remember_tables(&mut self) {
        let _lock = self.files.lock_if_there();
        self.files.list(File::TABLES).into_iter().for_each(|file| self.files.remember(file));
    }

    /// Notes a change for the next [`Self::flush`], in place of the earlier ones that it makes pointless.
    pub fn queue(&mut self, change: Change) {
        let waiting = self.pending.entry(File::of(&change)).or_default();
        waiting.retain(|earlier| match (&change, earlier) {
            (Change::HighScore(score), Change::HighScore(earlier)) => earlier > score,
            (Change::Keep(save), Change::Keep(earlier)) => !save.replaces(earlier.revision),
            (Change::Deck(_) | Change::DeleteDeck(_), _) => false,
            _ => change != *earlier,
        });
        waiting.push(change);
    }

    /// Queues all that a profile from elsewhere adds to what is stored, and makes news of it.
    pub fn merge(&mut self, other: &Profile) {
        for change in self.load().changes_to_merge(other) {
            self.files.news.push(change.clone());
            self.queue(change);
        }
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Merges the queued changes into what is stored. Those that fail stay queued.
    pub fn flush(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        let Ok(_lock) = self.files.lock() else { return };
        // A failure here shows again below, for the files that matter now.
        let _ = self.files.restore();
        // An old `records.json` holds results that belong before any new one.
        self.open((!self.files.known.contains_key(&File::Records)).then_some(File::Records));
        // Deleting a deck comes first, because it makes room.
        let mut queue: Vec<_> = std::mem::take(&mut self.pending).into_iter().collect();
        queue.sort_by_key(|(_, changes)| !matches!(changes[..], [Change::DeleteDeck(_)]));
        for (file, changes) in queue {
            // A finished game leaves its shelf only once its result is safe.
            let are_results_safe = !self.pending.keys().any(|failed| failed.only_grows());
            let is_due = |change: &&Change| are_results_safe || !matches!(change, Change::Drop(..));
            let due: Vec<Change> = changes.iter().filter(is_due).cloned().collect();
            let is_written = self.files.update(file, &due).is_ok();
            changes
                .into_iter()
                .filter(|change| !is_written || !is_due(&change))
                .for_each(|change| self.queue(change));
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { known: self.files.known.clone(), pending: self.pending.clone() }
    }

    /// Forgets the writes since `checkpoint`, which the medium has undone, and queues their changes again.
    pub fn roll_back(&mut self, Checkpoint { known, pending }: Checkpoint) {
        self.files.known = known;
        let since = std::mem::replace(&mut self.pending, pending);
        since.into_values().flatten().for_each(|change| self.queue(change));
    }

    /// Writes new files named `pairfall-001SUFFIX` and so on into a subfolder, under the first
    /// number that is free. Returns the first one's place.
    pub fn add_files(&self, subfolder: &str, files: &[(&str, Vec<u8>)]) -> io::Result<Message> {
        let medium = &self.files.medium;
        let _lock = medium.lock()?;
        let name = |number: u32, suffix: &str| format!("{subfolder}/pairfall-{number:03}{suffix}");
        let is_free = |&number: &u32| files.iter().all(|(suffix, _)| !medium.exists(&name(number, suffix)));
        let number = (1..u32::MAX).find(is_free).unwrap_or(0);
        for (suffix, bytes) in files {
            medium.write(&name(number, suffix), bytes)?;
        }
        Ok(medium.place(&name(number, files[0].0)))
    }
}
