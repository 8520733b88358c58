//! The positions that a beam has lately reached, to skip a transposition without evaluating it.

use super::hash::mix;

const FEWEST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 15;

/// Hashes of positions with their scores. Zero marks a free slot.
pub struct Recent(Vec<u64>);

impl Recent {
    pub fn with_room_for(positions: usize) -> Self {
        Self(vec![0; positions.clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two()])
    }

    /// Whether this position was lately reached with the same score. From now on, it was.
    #[inline(always)]
    pub fn is_repeat(&mut self, hash: u64, score: i32) -> bool {
        let visit = mix(mix(hash) ^ score as u64);
        let slot = visit as usize & (self.0.len() - 1);
        // A board cleared for no points hashes to zero, and must not pass for a free slot. The
        // slot already tells the lowest bit, so nothing is lost by setting it.
        let mark = visit | 1;
        std::mem::replace(&mut self.0[slot], mark) == mark
    }
}
