//! The ladder for one player: its tables, and the stars that they give.

use super::{Memory, TableSize};

/// From the bottom. None has a blank card.
pub const RUNGS: [TableSize; 12] = [
    TableSize::preset(2, 2),
    TableSize::preset(2, 3),
    TableSize::preset(2, 4),
    TableSize::preset(2, 5),
    TableSize::preset(3, 4),
    TableSize::preset(4, 4),
    TableSize::preset(4, 5),
    TableSize::preset(4, 6),
    TableSize::preset(4, 7),
    TableSize::preset(5, 6),
    TableSize::preset(6, 6),
    TableSize::preset(6, 8),
];

impl Memory {
    /// The most avoidable misses that still earn two stars, and three.
    pub fn slips_allowed(&self) -> [usize; 2] {
        [self.size.pairs() * 3 / 4, self.size.pairs() / 5]
    }

    /// From 1 to 3. A miss that nobody could have known about costs nothing, so neither does bad luck.
    pub fn stars(&self) -> u8 {
        let slips = self.avoidable_misses(0);
        1 + self.slips_allowed().into_iter().filter(|&allowed| slips <= allowed).count() as u8
    }
}
