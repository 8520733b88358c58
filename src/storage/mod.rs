//! The data folder. Trouble here never stops a game: it becomes a message for the player.

mod file;
mod writer;

pub use writer::{Report, Writer};

use crate::formats::high_score;
use crate::formats::text::printable;
use crate::profile::{Change, Mode, Profile, Records, SavedGame, Settings};
use file::{Content, Unreadable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

const HIGH_SCORE: &str = "sameGameHighScore.txt";
const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records.json";
const RESUME: [&str; 3] = ["resume-classic.json", "resume-puzzle.json", "resume-memory.json"];

/// The version of every JSON file that this release writes.
const VERSION: u64 = 1;

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

/// The platform's folder for this game's data.
pub fn default_folder() -> PathBuf {
    directories::ProjectDirs::from("", "", "pairfall")
        .map_or_else(|| "pairfall-data".into(), |dirs| dirs.data_dir().into())
}

pub struct Store {
    folder: PathBuf,
    /// Whether a damaged file may be set aside. Taking a screenshot changes nothing.
    may_write: bool,
    told: HashSet<String>,
    notices: Vec<String>,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, may_write: true, told: HashSet::new(), notices: Vec::new() }
    }

    pub fn read_only(folder: PathBuf) -> Self {
        Self { may_write: false, ..Self::new(folder) }
    }

    /// What the player has not been told yet. Each thing is said once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn tell(&mut self, message: String) {
        if self.told.insert(message.clone()) {
            self.notices.push(printable(&message));
        }
    }

    pub fn load(&mut self) -> Profile {
        // Setting a file aside must not race with another copy that has just replaced it.
        let _lock = (self.may_write && self.folder.exists()).then(|| file::lock(&self.folder));
        Profile {
            high_score: self.read_high_score().ok().flatten(),
            settings: self.read_json(SETTINGS, |_: &Settings| true).ok().flatten().unwrap_or_default(),
            records: self.read_json(RECORDS, |_: &Records| true).ok().flatten().unwrap_or_default(),
            resume: Mode::ALL.map(|mode| self.read_saved(mode).ok().flatten()),
        }
    }

    /// Merges `change` into what is stored. It fails only if the folder cannot be written, and is
    /// then worth trying again later.
    pub fn apply(&mut self, change: &Change) -> io::Result<Report> {
        let result = file::lock(&self.folder).and_then(|_lock| self.merge(change));
        if let Err(error) = &result {
            self.tell(format!("Cannot save in {}: {error}. You can play on.", self.folder.display()));
        }
        result
    }

    fn merge(&mut self, change: &Change) -> io::Result<Report> {
        let mut report = Report::default();
        match change {
            Change::HighScore(score) => {
                let Ok(stored) = self.read_high_score() else { return Ok(report) };
                if stored < Some(*score) {
                    file::replace(&self.folder.join(HIGH_SCORE), high_score::write(*score).as_bytes())?;
                }
                report.high_score = stored;
            }
            Change::Settings(settings) => {
                let Ok(_) = self.read_json(SETTINGS, |_: &Settings| true) else { return Ok(report) };
                self.write_json(SETTINGS, settings)?;
            }
            Change::Finished(finish) => {
                let Ok(stored) = self.read_json(RECORDS, |_: &Records| true) else { return Ok(report) };
                let mut records = stored.unwrap_or_default();
                records.add(finish);
                self.write_json(RECORDS, &records)?;
                report.records = Some(records);
            }
            Change::Keep(game) => {
                let Ok(_) = self.read_saved(game.mode()) else { return Ok(report) };
                self.write_json(RESUME[game.mode() as usize], game)?;
            }
            Change::Drop(mode, id) => {
                if self.read_saved(*mode).is_ok_and(|saved| saved.is_some_and(|game| game.id() == *id)) {
                    fs::remove_file(self.folder.join(RESUME[*mode as usize]))?;
                }
            }
        }
        Ok(report)
    }

    /// Writes new files named `NAME-001-SUFFIX` and so on into a subfolder, under the first
    /// number that is free. Returns the first one's path.
    pub fn add_files(&self, subfolder: &str, files: &[(&str, Vec<u8>)]) -> io::Result<PathBuf> {
        let folder = self.folder.join(subfolder);
        fs::create_dir_all(&folder)?;
        let _lock = file::lock(&self.folder)?;
        let path = |number: u32, suffix: &str| folder.join(format!("pairfall-{number:03}{suffix}"));
        let is_free = |&number: &u32| files.iter().all(|(suffix, _)| !path(number, suffix).exists());
        let number = (1..u32::MAX).find(is_free).unwrap_or(0);
        for (suffix, bytes) in files {
            file::replace(&path(number, suffix), bytes)?;
        }
        Ok(path(number, files[0].0))
    }

    fn read_high_score(&mut self) -> Result<Option<u32>, LeftAlone> {
        let parse =
            |text: &str| high_score::read(text).map_err(|error| Unreadable::Damaged(error.to_string()));
        self.read(HIGH_SCORE, parse).map(Option::flatten)
    }

    fn read_saved(&mut self, mode: Mode) -> Result<Option<SavedGame>, LeftAlone> {
        self.read_json(RESUME[mode as usize], |game: &SavedGame| game.mode() == mode && game.is_sound())
    }

    fn read_json<T: DeserializeOwned>(
        &mut self,
        name: &str,
        is_sound: impl Fn(&T) -> bool,
    ) -> Result<Option<T>, LeftAlone> {
        let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
        self.read(name, |text| {
            let mut value: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
            if Version::deserialize(&value).map_err(damaged)?.version > VERSION {
                return Err(Unreadable::Newer);
            }
            value.as_object_mut().map(|fields| fields.remove("version"));
            let content = T::deserialize(value).map_err(damaged)?;
            is_sound(&content)
                .then_some(content)
                .ok_or_else(|| Unreadable::Damaged("no game can reach that state".into()))
        })
    }

    /// `None` if there is no such file, or no longer because it was damaged and has been set aside.
    fn read<T>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, LeftAlone> {
        let path = self.folder.join(name);
        let problem = match file::read(&path) {
            Content::Missing => return Ok(None),
            Content::Text(text) => match parse(&text) {
                Ok(content) => return Ok(Some(content)),
                Err(problem) => problem,
            },
            Content::Unreadable(problem) => problem,
        };
        let (message, result) = match problem {
            Unreadable::Newer => (
                format!("{name} is from a newer Pairfall, so it is left alone and not updated."),
                Err(LeftAlone),
            ),
            Unreadable::Locked(error) => {
                (format!("Cannot read {name}: {error}. It is left alone."), Err(LeftAlone))
            }
            Unreadable::Damaged(cause) => match self.may_write.then(|| file::set_aside(&path)) {
                Some(Ok(new_name)) => {
                    (format!("{name} was damaged ({cause}). It is kept as {new_name}."), Ok(None))
                }
                _ => (format!("{name} is damaged ({cause}). It is left alone."), Err(LeftAlone)),
            },
        };
        self.tell(message);
        result
    }

    fn write_json<T: Serialize>(&self, name: &str, content: &T) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(&Versioned { version: VERSION, content })?;
        writeln!(bytes)?;
        file::replace(&self.folder.join(name), &bytes)
    }
}

/// The file is there, but must be neither used nor overwritten.
struct LeftAlone;
