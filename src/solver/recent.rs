//! The positions that a beam has lately reached, to skip a transposition without evaluating it.

use super::hash::{Slots, mix};

const MOST_SLOTS: usize = 1 << 16;

/// Hashes of positions with their scores. Zero marks a free slot.
#[derive(Default)]
pub struct Recent(Slots<u64>);

impl Recent {
    pub fn reset(&mut self, positions: usize) {
        self.0.reset(positions.min(MOST_SLOTS));
    }

    /// Whether this position was lately reached with the same score. From now on, it was.
    #[inline(always)]
    pub fn is_repeat(&mut self, hash: u64, score: i32) -> bool {
        // A board cleared for no points hashes to zero, and must not pass for a free slot.
        let visit = hash.wrapping_add(mix(score as u32 as u64 | 1 << 40)) | 1;
        std::mem::replace(self.0.at(visit), visit) == visit
    }
}
