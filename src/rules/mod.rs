//! The rules of both games. Nothing here knows a clock, a pixel or a file.

mod board;
pub mod classic;
mod clearable;
mod daily;
mod dice;
mod game;
mod goal;
pub mod memory;
mod scoring;
mod size;

pub use board::{Board, Cell, Color, IllegalMove, Outcome};
pub use clearable::NotClearable;
pub use daily::Daily;
pub use dice::Dice;
pub use game::{Game, ReplayError};
pub use goal::Goal;
pub use scoring::Scoring;
pub use size::{Size, SizeError};
