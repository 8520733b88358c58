//! The art that all screens share: palettes, scenery, tiles and widgets.

mod backdrop;
mod emblem;
pub mod hud;
mod icon;
mod painter;
mod theme;
mod tiles;

pub use backdrop::backdrop;
pub use emblem::Emblem;
pub use icon::icon;
pub use painter::Painter;
pub use theme::{Ramp, Theme};
pub use tiles::{Finish, Joins, TileSet};
