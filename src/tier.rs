//! How much a feat matters. Its picture, its sound and the music all grow by these steps.

use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tier {
    #[default]
    Small,
    Fair,
    Big,
    Huge,
    Giant,
}

impl Tier {
    pub const ALL: [Self; 5] = [Self::Small, Self::Fair, Self::Big, Self::Huge, Self::Giant];

    pub fn of_group(tiles: usize) -> Self {
        match tiles {
            ..5 => Self::Small,
            5..10 => Self::Fair,
            10..20 => Self::Big,
            20..35 => Self::Huge,
            _ => Self::Giant,
        }
    }

    /// Of Memory's pairs that were found in a row.
    pub fn of_run(pairs: usize) -> Self {
        Self::ALL[pairs.clamp(1, Self::ALL.len()) - 1]
    }

    /// Its own among five values, smallest first.
    pub fn pick<T: Copy>(self, values: [T; 5]) -> T {
        values[self as usize]
    }

    /// How long a group holds before it bursts.
    pub fn hold(self) -> Duration {
        Duration::from_millis(self.pick([0, 0, 100, 220, 380]))
    }
}
