//! SameGame and Memory as one retro desktop game, with a solver.
//!
//! Open a game:
//!
//! ```no_run
//! pairfall::play_same_game(10, 15, 4)?;
//! # Ok::<(), pairfall::Error>(())
//! ```
//!
//! Or use the rules ([`Board`], [`Game`]) and the [`Solver`] on their own.
//!
//! The API is what this page lists. The hidden modules are public only for this package's own
//! binary, tests and benchmarks, and may change in any release.

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
mod console;
mod error;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod gfx;
#[doc(hidden)]
pub mod harness;
#[doc(hidden)]
pub mod language;
mod launch;
#[doc(hidden)]
pub mod profile;
#[doc(hidden)]
pub mod rules;
mod signals;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod storage;
mod window;

pub use error::Error;
#[doc(inline)]
pub use formats::FormatError;
#[doc(inline)]
pub use rules::{
    Board, Cell, Color, Game, IllegalMove, NotClearable, Outcome, ReplayError, Scoring, Size, SizeError,
};
#[doc(inline)]
pub use solver::{Budget, Cancel, Solution, Solver};

use app::{Deal, Start};
use launch::{Launch, fresh_seed};
use rules::memory::{Memory, Players, TableSize};

/// Opens a window with Classic SameGame, and returns when it is closed.
///
/// On macOS this must be called from the main thread, like the other `play_` functions. Elsewhere
/// any thread will do, but all calls must come from the same one.
pub fn play_same_game(rows: usize, cols: usize, num_colors: usize) -> Result<(), Error> {
    Launch::default().window(Start::Classic(Board::deal(Size::new(rows, cols, num_colors)?, fresh_seed())))
}

/// Opens a window with Puzzle mode, which is SameGame with a coach, and returns when it is closed.
pub fn play_same_game_bonus(rows: usize, cols: usize, num_colors: usize) -> Result<(), Error> {
    Launch::default().window(Start::Puzzle(Deal::clearable(Size::new(rows, cols, num_colors)?, fresh_seed())))
}

/// Plays Memory in a window, or on the console if there is no display.
pub fn play_memory_game(rows: usize, cols: usize) -> Result<(), Error> {
    let game = Memory::deal(TableSize::new(rows, cols)?, Players::Solo, fresh_seed());
    Launch::default().window_or_console(Start::Memory(game.clone()), game)
}
