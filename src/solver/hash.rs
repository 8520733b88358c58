//! The ingredients of the search's hashes.

use crate::rules::Size;

/// Scrambles `value` so that each input bit reaches every output bit.
#[inline(always)]
pub const fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let value = (value ^ value >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    value ^ value >> 32
}

/// Random odd numbers. A hash that sums its parts times these can be updated part by part.
///
/// Column keys come from [`mix`] too: a stack of the first color has the seed 3, 7, 15, 31 or 63.
/// With factors from the last two as well, three stacks could trade places and keep the sum. So the
/// seeds from there on are inverted, which spells a color that does not exist.
pub static PLACE_FACTORS: [u64; Size::MAX_COLS + 2] = {
    let mut factors = [0; Size::MAX_COLS + 2];
    let mut place = 0;
    while place < factors.len() {
        let seed = place as u64 + 1;
        factors[place] = mix(if seed < 31 { seed } else { !seed }) | 1;
        place += 1;
    }
    factors
};

/// A table in which a hash has one slot, and takes it from whoever was there.
#[derive(Default)]
pub struct Slots<T> {
    slots: Vec<T>,
    mask: usize,
}

impl<T: Clone + Default> Slots<T> {
    /// Uses the next power of two, whatever was used before. The slots keep what they hold.
    pub fn use_about(&mut self, slots: usize) {
        self.mask = slots.next_power_of_two() - 1;
        self.slots.resize(self.slots.len().max(self.mask + 1), T::default());
    }

    /// Like [`Self::use_about`], with empty slots.
    pub fn reset(&mut self, slots: usize) {
        self.slots.clear();
        self.use_about(slots);
    }

    #[inline(always)]
    pub fn at(&mut self, hash: u64) -> &mut T {
        &mut self.slots[(hash >> 32) as usize & self.mask]
    }
}
