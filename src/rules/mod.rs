//! The rules of both games. Nothing here knows a clock, a pixel or a file.

mod board;
pub mod classic;
mod clearable;
mod dice;
mod game;
pub mod memory;
mod scoring;
mod size;

pub use board::{Board, Cell, Color, IllegalMove, Outcome};
pub use clearable::NotClearable;
pub use dice::Dice;
pub use game::{Game, ReplayError};
pub use scoring::Scoring;
pub use size::{Size, SizeError};
