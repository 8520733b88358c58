//! Names for saves, from which their order can be told on any machine.
//!
//! Each opening of a game is a sitting with a random number, and its saves count up from there. A save
//! also names the last save of each earlier sitting. So it replaces exactly those that it went on from,
//! and if two copies go on from one save, both lines of play survive.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The bits that count the saves of a sitting.
const COUNT: u64 = (1 << 20) - 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(u64);

impl Revision {
    /// The first of a new sitting.
    pub fn first(random: u64) -> Self {
        Self(random & !COUNT)
    }

    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }

    /// This one and the rest of its sitting.
    pub fn onward(self) -> RangeInclusive<Self> {
        self..=Self(self.0 | COUNT)
    }
}
