//! Where to go, as plain data. Screens name a route and the app builds its screen, so no screen needs
//! another, and a browser can come back to the same ones after a reload.

use super::Install;
use crate::message::Message;
use crate::profile::{Category, Change, Mode, SavedGame};
use crate::rules::{Game, Size};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::ops::RangeInclusive;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Route {
    Home,
    Arcade,
    /// A new game from a size and a seed.
    Deal(Mode, Size, u64),
    /// The game that was last played of this kind.
    Resume(Mode),
    /// A saved game. What is stored of it may have gone further.
    Saved(Mode, Box<RawValue>),
    /// One of a game's own screens, in that game's terms.
    Own(Mode, Box<RawValue>),
    Setup(Mode),
    /// Without a category, that of the game's chosen size.
    Records(Mode, Option<Category>),
    Settings,
    Languages,
    TileLooks,
    /// The rules of the screen beneath, or those of a game.
    Help(Option<Mode>),
    /// On the best move, which is page 0, or on a lesson.
    Lessons(Box<Recording>, usize),
    /// The full analysis, on the move with that index or else on the costliest.
    Review(Box<Recording>, Option<usize>),
    /// One board after the other. Paused after that many steps, or else playing.
    Replay(Vec<Recording>, Option<usize>),
    More,
    Install(Install),
    #[serde(skip)]
    Confirm(Confirmation),
    #[serde(skip)]
    Keypad(Keypad),
}

impl Route {
    /// `route` comes back to that game's [`open`](super::GameKind::open).
    pub fn own(mode: Mode, route: &impl Serialize) -> Self {
        Self::Own(mode, to_raw_value(route).expect("every map in a route has text for keys"))
    }
}

impl From<&SavedGame> for Route {
    fn from(game: &SavedGame) -> Self {
        Self::Saved(game.mode(), game.state_json())
    }
}

/// A whole game, and what is to be said of it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recording {
    pub game: Game,
    /// The solver's line starts here. `None` for a player's game.
    pub solver_from: Option<usize>,
    pub used_hints: bool,
    /// The numbers, from 0, of the moves that hints advised.
    pub advised: Vec<usize>,
    /// What the player was shown to aim at.
    pub target: Option<i32>,
    /// The points that a clock took. `None` for a game without one.
    pub penalty: Option<i32>,
    /// What a replay says in place of the points.
    pub caption: Option<Message>,
}

impl From<Game> for Recording {
    fn from(game: Game) -> Self {
        let (solver_from, used_hints, advised, target, penalty, caption) = Default::default();
        Self { game, solver_from, used_hints, advised, target, penalty, caption }
    }
}

impl Recording {
    pub fn replay(self) -> Route {
        Route::Replay(vec![self], None)
    }

    pub fn review(self) -> Route {
        if self.game.moves().is_empty() {
            Route::Review(self.into(), None)
        } else {
            Route::Lessons(self.into(), 0)
        }
    }
}

/// The question before something of the player's is deleted.
#[derive(Debug, Clone)]
pub struct Confirmation {
    pub name: Message,
    /// What the player should know first.
    pub warning: Message,
    pub deletion: Vec<Change>,
}

/// Asks for a number. The reply is an `Option<u64>`, which is `None` if it was left empty.
#[derive(Debug, Clone)]
pub struct Keypad {
    pub heading: &'static str,
    pub range: RangeInclusive<u64>,
    /// Shown until a digit is typed, in place of the range.
    pub note: Option<Message>,
}
