//! The games, each in a folder of its own.

pub mod classic;
pub mod endless;
pub mod memory;
pub mod puzzle;
pub mod run;
pub mod rush;

use crate::engine::GameKind;
use crate::profile::{Choices, Mode};

/// In the order of the home screen and the Arcade.
pub static ALL: &[&dyn GameKind] = &[
    &classic::ClassicKind,
    &puzzle::PuzzleKind,
    &memory::MemoryKind,
    &run::RunKind,
    &rush::RushKind,
    &endless::EndlessKind,
];

pub fn modes() -> impl Iterator<Item = Mode> {
    ALL.iter().map(|kind| kind.mode())
}

/// `None` for a game that only a later release knows.
pub fn find(mode: Mode) -> Option<&'static dyn GameKind> {
    ALL.iter().copied().find(|kind| kind.mode() == mode)
}

/// Or else the first.
pub fn last_played(choices: &Choices) -> &'static dyn GameKind {
    choices.mode.and_then(find).unwrap_or(ALL[0])
}
