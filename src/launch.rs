//! Starts a game in a window, on the console or as a screenshot.

use crate::app::Start;
use crate::harness::Harness;
use crate::profile::{Change, Finish, Profile};
use crate::rules::Dice;
use crate::rules::memory::Memory;
use crate::storage::{self, Store};
use crate::window::{self, today};
use crate::{Error, console};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const DATA_DIR_VARIABLE: &str = "PAIRFALL_DATA_DIR";

pub fn fresh_seed() -> u64 {
    Dice::new(rand::random()).short_seed()
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "pairfall: {message}");
}

#[derive(Debug, Clone, Default)]
pub struct Launch {
    pub data_dir: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub window: window::Options,
}

impl Launch {
    fn folder(&self) -> PathBuf {
        let from_environment =
            || std::env::var_os(DATA_DIR_VARIABLE).filter(|dir| !dir.is_empty()).map(PathBuf::from);
        self.data_dir.clone().or_else(from_environment).unwrap_or_else(storage::default_folder)
    }

    /// What is stored, without changing any of it.
    pub fn peek(&self) -> Profile {
        Store::read_only(self.folder()).load()
    }

    pub fn window(&self, start: Start) -> Result<(), Error> {
        match &self.screenshot {
            Some(path) => self.screenshot(start, path),
            None => window::run(start, Store::new(self.folder()), self.window),
        }
    }

    pub fn window_or_console(&self, start: Start, game: Memory) -> Result<(), Error> {
        match self.window(start) {
            Err(Error::NoDisplay) => {
                tell("there is no display, so Memory plays here in the console");
                self.console(game)
            }
            result => result,
        }
    }

    pub fn console(&self, mut game: Memory) -> Result<(), Error> {
        let played = console::play(&mut game);
        if game.is_over() && game.has_begun() {
            let mut store = Store::new(self.folder());
            store.queue(Change::Finished(Finish::memory(rand::random(), &game, today())));
            store.flush();
            store.take_notices().into_iter().for_each(tell);
        }
        Ok(played?)
    }

    fn screenshot(&self, start: Start, path: &Path) -> Result<(), Error> {
        let mut harness = Harness::with_store(start, Store::read_only(self.folder()), today());
        harness.store.take_notices().into_iter().for_each(tell);
        harness.settle();
        let png = harness.frame().to_png().map_err(|error| Error::file(path.display(), error))?;
        std::fs::write(path, png).map_err(|error| Error::file(path.display(), error))
    }
}
