//! Starts a game in a window, on the console or as a screenshot.

pub mod output;

use crate::app::Start;
use crate::engine::{Route, Surroundings};
use crate::games::memory::MemoryDeal;
use crate::games::puzzle::Deal;
use crate::games::{classic, memory};
use crate::gfx::{Canvas, Scaler, Shape, Viewport};
use crate::harness::Harness;
use crate::language::{self, Catalog, Language};
use crate::message::Message;
use crate::profile::{Profile, Settings};
use crate::rules::memory::{Memory, Players, TableSize};
use crate::rules::{Board, Dice, Size};
use crate::storage::{self, Store};
use crate::window::{self, today};
use crate::{Error, console, message};
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

pub const DATA_DIR_VARIABLE: &str = "PAIRFALL_DATA_DIR";

/// Opens a window with Classic SameGame, and returns when it is closed.
///
/// On macOS this must be called from the main thread, like the other `play_` functions. Elsewhere
/// any thread will do, but all calls must come from the same one.
pub fn play_same_game(rows: usize, cols: usize, num_colors: usize) -> Result<(), Error> {
    Launch::default().window(classic::route(Board::deal(Size::new(rows, cols, num_colors)?, fresh_seed())))
}

/// Opens a window with Puzzle mode, which is SameGame with a coach, and returns when it is closed.
pub fn play_same_game_bonus(rows: usize, cols: usize, num_colors: usize) -> Result<(), Error> {
    Launch::default().window(Route::from(Deal::clearable(Size::new(rows, cols, num_colors)?, fresh_seed())))
}

/// Plays Memory in a window, or on the console if there is no display.
pub fn play_memory_game(rows: usize, cols: usize) -> Result<(), Error> {
    let game = Memory::deal(TableSize::new(rows, cols)?, Players::SOLO, fresh_seed());
    Launch::default()
        .window_or_console(Route::from(MemoryDeal { selection: fresh_seed(), ..game.clone().into() }), game)
}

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
    /// For this run, in place of the setting. A tag with no catalog means English.
    pub language_tag: Option<String>,
    pub window: window::Options,
}

impl Launch {
    pub fn folder(&self) -> PathBuf {
        let from_environment =
            || std::env::var_os(DATA_DIR_VARIABLE).filter(|dir| !dir.is_empty()).map(PathBuf::from);
        self.data_dir.clone().or_else(from_environment).unwrap_or_else(storage::default_folder)
    }

    /// That of the command line, or else of the settings, or else of the system.
    fn language(&self, settings: &Settings) -> Language {
        let tag = match &self.language_tag {
            Some(tag) => language::choose([tag]),
            None => language::choose(settings.language.clone().into_iter().chain(sys_locale::get_locales())),
        };
        Catalog::built_in(tag).into()
    }

    /// What goes into a pipe stays English, for the program that reads it.
    pub fn notify(&self, notices: impl IntoIterator<Item = Message>) {
        for notice in notices {
            match std::io::stderr().is_terminal() {
                true => tell(self.language(&self.peek().settings).say(&notice)),
                false => tell(notice),
            }
        }
    }

    /// What is stored, without changing any of it.
    pub fn peek(&self) -> Profile {
        Store::read_only(self.folder()).load()
    }

    pub fn window(&self, start: impl Into<Start>) -> Result<(), Error> {
        let start = start.into();
        match &self.screenshot {
            Some(path) => self.screenshot(start, path),
            None => window::run(start, self.folder(), &|settings| self.language(settings), self.window),
        }
    }

    pub fn window_or_console(&self, start: impl Into<Start>, game: Memory) -> Result<(), Error> {
        match self.window(start) {
            Err(Error::NoDisplay) => {
                self.notify([message!("console-instead-of-window")]);
                self.console(game)
            }
            result => result,
        }
    }

    pub fn console(&self, mut game: Memory) -> Result<(), Error> {
        let played = console::play(&mut game, self.language(&self.peek().settings));
        if game.is_over() && game.has_begun() {
            let mut store = Store::new(self.folder());
            memory::SavedMemory::plain(rand::random(), game)
                .finish(today())
                .changes()
                .into_iter()
                .for_each(|change| store.queue(change));
            store.flush();
            self.notify(store.take_notices());
        }
        Ok(played?)
    }

    fn screenshot(&self, start: Start, path: &Path) -> Result<(), Error> {
        let png = self.opening_screen(start).to_png().map_err(|error| Error::file(path.display(), error))?;
        output::replace(path, &png).map_err(|error| Error::file(path.display(), error))
    }

    /// As a window of the given size shows it, or with no size, the desktop's framebuffer.
    fn opening_screen(&self, start: Start) -> Canvas {
        let mut store = Store::read_only(self.folder());
        let profile = store.load();
        self.notify(store.take_notices());
        let scaling = window::scaling(&profile.settings);
        let viewport = self.window.size.and_then(|size| Viewport::new(size, 1.0, scaling));
        let shape = viewport.map_or(Shape::DESKTOP, |viewport| viewport.shape);
        let surroundings = Surroundings {
            shape,
            language: self.language(&profile.settings),
            ..Harness::surroundings(today())
        };
        let mut harness = Harness::launch(start, profile, store, surroundings);
        harness.grants_efforts = true;
        harness.settle();
        match viewport {
            Some(viewport) => Scaler::new(viewport).picture(&harness.frame()),
            None => harness.frame(),
        }
    }
}
