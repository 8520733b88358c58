//! Keeps the profile on a [`Medium`]. Trouble here never stops a game: it becomes a message for
//! the player, and what could not be saved waits for the next try.

mod backup;
mod decks;
mod document;
mod files;
mod first_records;
mod folder;
mod medium;
mod patch;
mod salvage;
mod writer;

pub use backup::{open_file, open_file_with};
pub use folder::Folder;
pub use medium::{InMemory, Lock, Medium};
pub use writer::Writer;

use crate::formats::high_score;
use crate::formats::text;
use crate::message::Message;
use crate::profile::{Category, Change, Found, Mode, Profile, Progress, Settings, Shelf, Table};
use decks::Decks;
use document::{Damage, Opened};
use files::{Failed, Files};
use std::io;
use std::path::PathBuf;

const HIGH_SCORE: &str = "sameGameHighScore.txt";
const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records.json";
const TABLES: &str = "records";

fn table_name(category: Category) -> String {
    format!("{TABLES}/{}.json", category.id())
}

fn shelf_name(mode: Mode) -> String {
    format!("resume-{}.json", mode.id())
}

/// The platform's folder for this game's data.
pub fn default_folder() -> PathBuf {
    directories::ProjectDirs::from("", "", "pairfall")
        .map_or_else(|| "pairfall-data".into(), |dirs| dirs.data_dir().into())
}

pub struct Store {
    files: Files,
    decks: Decks,
    /// The changes that are not written yet, oldest first.
    pending: Vec<Change>,
}

impl Store {
    pub fn on(medium: impl Medium + 'static) -> Self {
        Self { files: Files::new(Box::new(medium), true), decks: Decks::default(), pending: Vec::new() }
    }

    pub fn new(folder: PathBuf) -> Self {
        Self::on(Folder(folder))
    }

    pub fn read_only(folder: PathBuf) -> Self {
        Self {
            files: Files::new(Box::new(Folder(folder)), false),
            decks: Decks::default(),
            pending: Vec::new(),
        }
    }

    /// What the player has not been told yet. Each thing is said once.
    pub fn take_notices(&mut self) -> Vec<Message> {
        self.files.take_troubles().to_vec()
    }

    /// All but the tables of records, which [`Self::fetch`] gets.
    pub fn load(&mut self) -> Profile {
        let _lock = self.files.lock_if_there();
        let mut profile = Profile {
            high_score: self.read_high_score().unwrap_or(None),
            settings: self.files.load(SETTINGS),
            ..Profile::default()
        };
        profile.records.progress = match self.split_first_records() {
            Ok(()) => self.files.load(RECORDS),
            Err(progress) => *progress,
        };
        for mode in Mode::ALL {
            let mut shelf: Shelf = self.files.load(&shelf_name(mode));
            shelf.separate_twins();
            profile.shelves.insert(mode, shelf);
        }
        profile.decks = self.decks.load(&mut self.files, &profile);
        profile
    }

    /// The profile with every table.
    pub fn load_all(&mut self) -> Profile {
        let mut profile = self.load();
        for category in self.categories() {
            profile.records.tables.insert(category, self.files.load(&table_name(category)));
        }
        profile
    }

    /// The table of `category`, and which others there are.
    pub fn fetch(&mut self, category: Category) -> Found {
        let _lock = self.files.lock_if_there();
        let mut found = Found::default();
        found.records.tables.extend(self.categories().into_iter().map(|other| (other, Table::default())));
        if let Some(table) = found.records.tables.get_mut(&category) {
            *table = self.files.load(&table_name(category));
        }
        found
    }

    fn categories(&self) -> Vec<Category> {
        let category = |name: &String| Category::from_id(name.split_once('/')?.1.strip_suffix(".json")?);
        self.files.list(TABLES).iter().filter_map(category).collect()
    }

    /// Copies every table into memory, unparsed, so that all can be written back if the folder goes.
    pub fn remember_tables(&mut self) {
        for name in self.categories().into_iter().map(table_name) {
            if self.files.remembered(&name).is_none()
                && let Ok(Some(bytes)) = self.files.medium.read(&name)
            {
                self.files.remember(&name, text::decode(&bytes));
            }
        }
    }

    /// Notes a change for the next [`Self::flush`], in place of an earlier one that it makes pointless.
    pub fn queue(&mut self, mut change: Change) {
        let is_rival = |old: &Change| match (&change, old) {
            (Change::HighScore(_), Change::HighScore(_)) => true,
            _ => old.shelf().is_some() && old.shelf() == change.shelf(),
        };
        if let Some(last) = self.pending.iter().rposition(is_rival) {
            match (&mut change, &self.pending[last]) {
                (Change::HighScore(new), Change::HighScore(old)) if *new >= *old => {
                    self.pending.remove(last);
                }
                (Change::Keep { replaces, .. }, Change::Keep { kept, replaces: earlier })
                    if *replaces == Some(kept.stamp) =>
                {
                    *replaces = *earlier;
                    self.pending.remove(last);
                }
                _ => {}
            }
        }
        self.pending.push(change);
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Merges the queued changes into what is stored. Those that fail stay queued.
    pub fn flush(&mut self) -> Found {
        let mut found = Found::default();
        if self.pending.is_empty() {
            return found;
        }
        let Ok(_lock) = self.files.lock() else { return found };
        // A failure here shows again below, for the files that matter now.
        let _ = self.files.restore();
        let touches_decks = self.pending.iter().any(decks::are_touched_by);
        for change in std::mem::take(&mut self.pending) {
            let must_wait = self.pending.iter().any(|earlier| waits_for(&change, earlier));
            if must_wait || self.merge(&change, &mut found).is_err() {
                self.pending.push(change);
            }
        }
        // What is still waiting may refer to a deck that nothing stored does.
        if touches_decks && !self.pending.iter().any(decks::are_touched_by) {
            let _ = self.decks.tidy(&mut self.files);
        }
        found
    }

    fn merge(&mut self, change: &Change, found: &mut Found) -> Result<(), Failed> {
        match change {
            Change::HighScore(score) => {
                found.high_score = self.read_high_score()?;
                if found.high_score < Some(*score) {
                    self.files.write(HIGH_SCORE, high_score::write(*score))?;
                }
            }
            Change::Settings { before, after } => {
                self.files.update(SETTINGS, |stored: &mut Opened<Settings>| stored.merge(before, after))?;
            }
            Change::Finished(finish) => {
                self.split_first_records().map_err(|_| Failed)?;
                let category = finish.record.category;
                if finish.ranked {
                    let add = |stored: &mut Opened<Table>| stored.content.add(&finish.record);
                    found.records.tables.insert(category, self.files.update(&table_name(category), add)?);
                }
                // Counting comes last, so that trying again cannot count twice.
                let count = |stored: &mut Opened<Progress>| stored.content.add(finish);
                found.records.progress = self.files.update(RECORDS, count)?;
            }
            Change::Keep { kept, replaces } => {
                let keep = |stored: &mut Opened<Shelf>| stored.content.keep(kept.clone(), *replaces);
                self.files.update(&shelf_name(kept.game.mode()), keep)?;
            }
            Change::Drop(mode, stamp) => {
                let remove = |stored: &mut Opened<Shelf>| stored.content.remove(*stamp);
                self.files.update(&shelf_name(*mode), remove)?;
            }
            Change::Deck(deck) => self.decks.add(&mut self.files, deck),
            Change::Merge(other) => self.merge_profile(other, found)?,
        }
        Ok(())
    }

    /// Doing it twice changes nothing, so it can be tried again from the start.
    fn merge_profile(&mut self, other: &Profile, found: &mut Found) -> Result<(), Failed> {
        other.decks.iter().for_each(|deck| self.decks.add(&mut self.files, deck));
        if let Some(score) = other.high_score {
            self.merge(&Change::HighScore(score), found)?;
        }
        self.files
            .update(SETTINGS, |stored: &mut Opened<Settings>| stored.content.fill_from(&other.settings))?;
        self.split_first_records().map_err(|_| Failed)?;
        self.files
            .update(RECORDS, |stored: &mut Opened<Progress>| stored.content.merge(&other.records.progress))?;
        for (&mode, shelf) in &other.shelves {
            self.files.update(&shelf_name(mode), |stored: &mut Opened<Shelf>| stored.content.merge(shelf))?;
        }
        for (&category, table) in &other.records.tables {
            self.files
                .update(&table_name(category), |stored: &mut Opened<Table>| stored.content.absorb(table))?;
        }
        Ok(())
    }

    /// The error holds as much of the progress as could be read.
    fn split_first_records(&mut self) -> Result<(), Box<Progress>> {
        match self.files.read(RECORDS) {
            Ok(Some(text)) if first_records::is_first_version(&text) => {
                first_records::split(&mut self.files, &text)
            }
            Ok(_) => Ok(()),
            Err(Failed) => Err(Box::default()),
        }
    }

    fn read_high_score(&mut self) -> Result<Option<u32>, Failed> {
        let Some(text) = self.files.read(HIGH_SCORE)? else { return Ok(None) };
        match high_score::read(&text) {
            Ok(score) => {
                self.files.remember(HIGH_SCORE, text);
                Ok(score)
            }
            Err(error) => {
                self.files.copy_aside(HIGH_SCORE, Damage { cause: error.into(), is_total: true })?;
                let earlier = self.files.remembered(HIGH_SCORE).unwrap_or("None\n").to_owned();
                let score = high_score::read(&earlier).unwrap_or(None);
                self.files.write(HIGH_SCORE, earlier)?;
                Ok(score)
            }
        }
    }

    /// Writes new files named `pairfall-001SUFFIX` and so on into a subfolder, under the first
    /// number that is free. Returns the first one's place.
    pub fn add_files(&self, subfolder: &str, files: &[(&str, Vec<u8>)]) -> io::Result<String> {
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

/// Whether `change` must not overtake an `earlier` one that has failed. Above all, a finished game
/// leaves its shelf only once its record is safe.
fn waits_for(change: &Change, earlier: &Change) -> bool {
    match (change, earlier) {
        (Change::Settings { .. }, Change::Settings { .. }) => true,
        (Change::Drop(mode, _), Change::Finished(finish)) => finish.record.category.mode() == *mode,
        (Change::Keep { .. } | Change::Drop(..), Change::Keep { .. }) => change.shelf() == earlier.shelf(),
        _ => false,
    }
}
