//! SameGame and Memory as one retro desktop game, with a solver.
//!
//! Open a game:
//!
//! ```no_run
//! # #[cfg(feature = "window")]
//! pairfall::play_same_game(10, 15, 4)?;
//! # Ok::<(), pairfall::Error>(())
//! ```
//!
//! Or use the rules ([`Board`], [`Game`]) and the [`Solver`] on their own:
//!
//! ```
//! use pairfall::{Board, Game, Scoring, Solver};
//! let board: Board = "11233\n12233\n11223".parse()?;
//! let solution = Solver::new().scoring(Scoring::Bonus).solve(&board);
//! let game = Game::replay(board, Scoring::Bonus, &solution.moves)?;
//! println!("{} points in {} moves", game.score(), game.moves().len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | none | The rules and the solver |
//! | `app` | The screens, drawn in memory, for a platform layer to show |
//! | `window` | The `play_` functions, with winit and wgpu |
//! | `cli` (default) | The `pairfall` command |
//!
//! Each feature includes those above it.
//!
//! The API is what this page lists. The hidden modules are public only for this package's own
//! binary, tests and benchmarks, and may change in any release.

#![cfg_attr(
    all(windows, target_env = "gnu"),
    allow(clippy::missing_const_for_thread_local, reason = "there it also reports those that are const")
)]

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod coach;
#[cfg(feature = "window")]
mod console;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod decks;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod engine;
mod error;
#[cfg(feature = "app")]
mod fnv;
#[doc(hidden)]
pub mod formats;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod games;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod gfx;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod harness;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod journey;
#[doc(hidden)]
pub mod language;
#[cfg(feature = "window")]
mod launch;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod medals;
#[doc(hidden)]
pub mod message;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod profile;
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod screens;
#[cfg(feature = "window")]
mod signals;
#[doc(hidden)]
pub mod solver;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod sound;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod storage;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod tier;
mod unicode;
#[cfg(feature = "window")]
mod window;

pub use error::Error;
#[doc(inline)]
pub use formats::FormatError;
#[cfg(feature = "window")]
pub use launch::{play_memory_game, play_same_game, play_same_game_bonus};
#[doc(inline)]
pub use rules::{
    Board, Cell, Color, Game, IllegalMove, NotClearable, Outcome, ReplayError, Scoring, Size, SizeError,
};
#[doc(inline)]
pub use solver::{Budget, Cancel, Solution, Solver};
