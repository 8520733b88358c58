//! The rules of both games. Nothing here knows a clock, a pixel or a file.

mod board;
mod charms;
pub mod classic;
mod clearable;
mod daily;
mod dice;
mod game;
mod goal;
mod history;
pub mod memory;
mod scoring;
mod size;
mod variant;

pub use board::{Board, Cell, Color, IllegalMove, Outcome, PositionKey};
pub use charms::{Boost, Charm, Charms, Pop};
pub use clearable::NotClearable;
pub use daily::Daily;
pub use dice::Dice;
pub use game::{Game, ReplayError};
pub use goal::Goal;
pub use history::{History, Stop};
pub use scoring::Scoring;
#[cfg(feature = "app")]
pub(crate) use size::check as check_dimension;
pub use size::{Size, SizeError};
pub use variant::{Points, Refill, Rules};
