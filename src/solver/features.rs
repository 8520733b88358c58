//! What the network sees of a tile: a few small patterns in its column and the two beside it.
//!
//! Patterns tell only "my color" and "the main color" from the rest, so one set of weights serves
//! any number of colors and any board size.

use super::column::Column;
use super::position::Position;
use std::hint::select_unpredictable;

pub const PATTERNS: usize = 11;

/// A number for each pattern. "Own" tiles have the color of the tile that is described.
struct Patterns {
    /// The own tiles of the left column, from three rows down to three rows up.
    own_left: usize,
    own_right: usize,
    /// The own tiles among the four below and the four above.
    own_column: usize,
    /// Which of the eight neighbors have the main color. Around that color, which can be removed.
    neighbors: usize,
    /// The row, and how many tiles of the main color lie below.
    elevation: usize,
    /// Where each of the three columns ends, seen from this row.
    skyline: usize,
    /// How many own tiles each of the three columns has.
    own_counts: usize,
    /// The removable tiles of this column, from four rows down to two rows up.
    removable: usize,
    /// The rows up and down to an own tile in the left column, and how far this tile can drop.
    reach_left: usize,
    reach_right: usize,
    /// The rows down and up to the main color, the own tiles in between, and whether a column
    /// beside has one above that floor.
    segment: usize,
}

impl Patterns {
    /// In the order of their tables in the weights.
    #[inline(always)]
    const fn in_order(self) -> [usize; PATTERNS] {
        [
            self.own_left,
            self.own_right,
            self.own_column,
            self.neighbors,
            self.elevation,
            self.skyline,
            self.own_counts,
            self.removable,
            self.reach_left,
            self.reach_right,
            self.segment,
        ]
    }
}

/// The number of values that each pattern can take.
const PATTERN_SIZES: [usize; PATTERNS] = Patterns {
    own_left: 128,
    own_right: 128,
    own_column: 256,
    neighbors: 256,
    elevation: 128,
    skyline: 216,
    own_counts: 216,
    removable: 128,
    reach_left: 256,
    reach_right: 256,
    segment: 216,
}
.in_order();

/// Where each pattern's rows start, and last their total.
const PATTERN_STARTS: [usize; PATTERNS + 1] = {
    let mut starts = [0; PATTERNS + 1];
    let mut pattern = 0;
    while pattern < PATTERNS {
        starts[pattern + 1] = starts[pattern] + PATTERN_SIZES[pattern];
        pattern += 1;
    }
    starts
};

/// Tiles of the main color have rows of their own.
pub const PATTERN_ROWS: usize = 2 * PATTERN_STARTS[PATTERNS];

/// The color that is being saved for one big move: the commonest, with a head start for
/// `favorite`.
#[inline(always)]
pub fn main_color(position: &Position, favorite: Option<usize>) -> usize {
    let mut best = 0;
    for (color, &count) in position.counts().iter().enumerate() {
        let count = usize::from(count);
        let weight = if favorite == Some(color) { count * 5 } else { count * 4 };
        best = best.max(weight << 4 | color);
    }
    best & 15
}

/// A tile's color, and its row of the pattern table for each pattern.
pub type Tile = (usize, [usize; PATTERNS]);

/// Describes each tile of the middle column, from the bottom up.
#[inline(always)]
pub fn describe_tiles(columns: [&Column; 3], main: usize, mut visit: impl FnMut(Tile)) {
    let [left, middle, right] = columns;
    // Masks are shifted up by four, so that a window may reach below the floor.
    let masks = |c| [left.rows_of(c) << 4, middle.rows_of(c) << 4, right.rows_of(c) << 4];
    let main_masks = masks(main);
    let paired = [left.paired(middle, middle), middle.paired(left, right), right.paired(middle, middle)];
    let paired = paired.map(|rows| rows << 4);
    let heights = columns.map(|column| column.filled().count_ones() as usize);
    let mut main_below = 0;
    for row in 0..heights[1] {
        let color = middle.color_at(row as u32);
        let is_main = color == main;
        let own = masks(color);
        // `length` bits of a mask, starting `down` rows below the tile.
        let window =
            |mask: u64, down: usize, length: usize| (mask >> (row + 4 - down)) as usize & ((1 << length) - 1);
        // Around a tile of the main color, that color's mask would only repeat `own`.
        let around =
            |side: usize| window(select_unpredictable(is_main, paired[side], main_masks[side]), 1, 3);
        let count = |side: usize| own[side].count_ones().min(5) as usize;
        let side_height = |side: usize| match heights[side] {
            0 => 0,
            height => (height + 3).saturating_sub(row).clamp(1, 5),
        };
        let below = (1 << (row + 4)) - 1;
        // The rows to the nearest tile of a mask, or `far` when there is none at all.
        let gap = |rows: u32, far: usize| if rows == 64 { far } else { (rows as usize).min(far - 1) };
        let gap_up = |mask: u64, far: usize| gap((mask >> (row + 4)).trailing_zeros(), far);
        let gap_down = |mask: u64, far: usize| gap((mask << (60 - row)).leading_zeros(), far);
        let can_drop = ((paired[1] & !main_masks[1] & below).count_ones().min(3)) as usize;
        let reach = |side: usize| gap_up(own[side], 7) * 32 + gap_down(own[side], 7) * 4 + can_drop;
        let floor = u64::MAX.checked_shr((main_masks[1] & below).leading_zeros()).unwrap_or(0);
        let over = main_masks[1] & !below;
        let segment = over.wrapping_sub(1) & !over & !floor;
        let partners_above = ((own[0] | own[2]) & !floor) != 0;
        let in_segment =
            ((own[1] & segment).count_ones().clamp(1, 3) as usize - 1) * 2 + usize::from(partners_above);
        let patterns = Patterns {
            own_left: window(own[0], 3, 7),
            own_right: window(own[2], 3, 7),
            own_column: window(own[1], 4, 4) | window(own[1] >> 1, 0, 4) << 4,
            neighbors: around(0) | around(2) << 3 | (around(1) & 1) << 6 | (around(1) & 4) << 5,
            elevation: row.min(15) * 8 + main_below.min(7),
            skyline: side_height(0) * 36 + (heights[1] - row - 1).min(5) * 6 + side_height(2),
            own_counts: count(0) * 36 + count(1) * 6 + count(2),
            removable: window(paired[1], 4, 7),
            reach_left: reach(0),
            reach_right: reach(2),
            segment: gap_down(main_masks[1], 5) * 36 + gap_up(main_masks[1] >> 1, 5) * 6 + in_segment,
        };
        let mut rows = patterns.in_order();
        for (row, start) in rows.iter_mut().zip(PATTERN_STARTS) {
            *row += usize::from(is_main) * PATTERN_STARTS[PATTERNS] + start;
        }
        visit((color, rows));
        main_below += usize::from(is_main);
    }
}
