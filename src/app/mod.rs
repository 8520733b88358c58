//! The whole game as a value: inputs and the time go in, a picture and effects come out.
//! Nothing here knows a window, a file or a clock, so tests can drive all of it.

mod board;
mod classic;
mod clock;
mod confirm;
mod controls;
mod daily;
mod driver;
mod flourish;
mod help;
mod home;
mod io;
mod journey;
mod languages;
mod look;
mod memory;
mod motion;
mod outline;
mod puzzle;
mod records;
mod replay;
mod review;
mod route;
mod screen;
mod settings;
mod setup;
mod share;
mod start;
mod ui;
pub(crate) mod words;

pub use crate::coach::{Answer, Purpose, Question, Trace};
pub use classic::ClassicScreen;
pub use clock::Clock;
pub use driver::{App, Film, Narration, Platform, Surroundings};
pub use io::{Effect, Input, Key, Phase};
pub use look::icon;
pub use memory::{MemoryDeal, MemoryScreen, Motif, Pack, capacity as deck_capacity};
pub use outline::{Item, Kind, find_item};
pub use puzzle::{Clearability, Deal, Depth, Puzzle, PuzzleScreen, Request, Rewound};
pub use replay::ReplayScreen;
pub use review::ReviewScreen;
pub use route::Route;
pub use start::Start;
pub use ui::{Grid, Id, Node, Role, Style, Type};

use driver::{Context, Navigation};
