//! What every screen is built from. It knows no particular game.

pub mod board;
mod context;
pub mod controls;
pub mod flourish;
mod game_kind;
mod grid;
pub mod help;
mod io;
pub mod look;
pub mod motion;
mod platform;
pub mod playback;
mod route;
pub mod screen;
mod sizes;
mod style;
mod theme;
pub mod ui;
pub mod words;

pub use context::{Context, Device, Navigation, Surroundings};
pub use game_kind::{Card, GameKind, SetupCommand, Words};
pub use io::{Effect, Film, Input, Key, Phase};
pub use platform::{Browser, Install, Platform};
pub use route::{Confirmation, Keypad, Recording, Route};
pub use sizes::Sizes;
