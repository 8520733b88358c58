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
