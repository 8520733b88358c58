//! The art that all screens share: palettes, scenery, tiles, symbols and plates.

mod art;
mod backdrop;
mod emblem;
mod icon;
mod logo;
mod medal;
mod painter;
pub mod pictures;
mod scenery;
mod stars;
mod surface;
mod symbols;
mod tally;
mod tiles;

pub use super::theme::{Ramp, Theme};
pub use art::Art;
pub use emblem::Emblem;
pub use icon::icon;
pub use medal::Metal;
pub use painter::Painter;
pub use scenery::horizon;
pub use stars::Star;
pub use symbols::Symbol;
pub use tiles::{Finish, Joins, TileSet};
