//! What the network sees of a tile: small patterns in its column and the two beside it.
//!
//! Patterns tell only "my color" and the two saved colors from the rest, so one set of weights serves
//! any number of colors and any board size. Sixteen tiles are described at once, one in each lane.

use super::column::Column;
use super::plan::{MAIN, REST, SECOND, Saved};
use super::vector::LANES;
use fearless_simd::{f32x16, i32x16, prelude::*};

pub const PATTERNS: usize = 14;
/// Each pattern fits a byte. The spare rows keep the tables' commonest rows out of each other's way
/// in the processor's cache.
pub const PATTERN_VALUES: usize = 256 + 5;

/// A number for each pattern and tile. "Own" tiles have the color of the tile that is described.
struct Patterns<T> {
    /// The own tiles of the left column, from three rows down to four rows up.
    own_left: T,
    own_right: T,
    /// The own tiles among the four below and the four above.
    own_column: T,
    /// Which of the eight neighbors have the main color. Around that color, which can be removed.
    main_around: T,
    second_around: T,
    /// The row, the tiles of the main color below, and whether there is one above.
    elevation: T,
    /// Where each of the three columns ends, seen from this row.
    skyline: T,
    /// How many own tiles each of the three columns has.
    own_counts: T,
    main_counts: T,
    /// The removable tiles of this column, from five rows down to two rows up.
    removable: T,
    /// The rows up and down to an own tile in the left column, and how far this tile can drop at once.
    reach_left: T,
    reach_right: T,
    /// The rows down and up to the main color, and whether an own tile comes first.
    segment: T,
    /// How far this tile can drop while both colors are saved, and the saved tiles below and above it.
    burden: T,
}

impl<T> Patterns<T> {
    /// In the order of their tables in the weights.
    #[inline(always)]
    fn in_order(self) -> [T; PATTERNS] {
        [
            self.own_left,
            self.own_right,
            self.own_column,
            self.main_around,
            self.second_around,
            self.elevation,
            self.skyline,
            self.own_counts,
            self.main_counts,
            self.removable,
            self.reach_left,
            self.reach_right,
            self.segment,
            self.burden,
        ]
    }
}

/// Up to sixteen tiles of a column, from the bottom up.
#[derive(Default)]
pub struct Tiles {
    pub count: usize,
    pub roles: [i32; LANES],
    pub patterns: [[i32; LANES]; PATTERNS],
}

/// The rows that a tile sees above itself, and at least as many below.
const SIGHT: u32 = 8;
/// The bit of a [`View`] for the tile's own row.
const HERE: u32 = 31 - SIGHT;

/// A set of rows as each tile sees it.
#[derive(Clone, Copy)]
struct View<S: Simd>(i32x16<S>);

/// The rows near the sixteen from `first_row` on.
#[inline(always)]
fn nearby<S: Simd>(simd: S, rows: u64, first_row: usize) -> i32x16<S> {
    i32x16::splat(simd, (rows << SIGHT >> first_row) as i32)
}

#[inline(always)]
fn at_most<S: Simd>(numbers: i32x16<S>, most: i32) -> i32x16<S> {
    numbers.min(i32x16::splat(numbers.simd, most))
}

#[inline(always)]
fn between<S: Simd>(numbers: i32x16<S>, least: i32, most: i32) -> i32x16<S> {
    at_most(numbers, most).max(i32x16::splat(numbers.simd, least))
}

/// The exponent of a float, which every instruction set can find.
#[inline(always)]
fn log2<S: Simd>(numbers: i32x16<S>) -> i32x16<S> {
    (numbers.to_float::<f32x16<S>>().bitcast::<i32x16<S>>() >> 23) - 127
}

impl<S: Simd> View<S> {
    /// Each lane shifts by another amount. Not every instruction set can, but all can multiply.
    #[inline(always)]
    fn new(nearby: i32x16<S>) -> Self {
        Self(nearby * i32x16::from_fn(nearby.simd, |lane| 1 << (LANES - 1 - lane)))
    }

    #[inline(always)]
    fn of(simd: S, rows: u64, first_row: usize) -> Self {
        Self::new(nearby(simd, rows, first_row))
    }

    /// All ones where the tile's own row is in the set.
    #[inline(always)]
    fn here(self) -> i32x16<S> {
        self.0 << SIGHT >> 31
    }

    /// `length` rows, from the one that is `start` rows up.
    #[inline(always)]
    fn window(self, start: i32, length: u32) -> i32x16<S> {
        self.0 >> HERE.wrapping_add_signed(start) & ((1 << length) - 1)
    }

    #[inline(always)]
    fn count_below(self) -> i32x16<S> {
        (self.0 & ((1 << HERE) - 1)).count_ones()
    }

    /// The rows from `start` up to the first one in the set, and 7 at most.
    #[inline(always)]
    fn gap_up(self, start: i32) -> i32x16<S> {
        let rows = self.window(start, 7) | 1 << 7;
        log2(rows & -rows)
    }

    #[inline(always)]
    fn gap_down(self) -> i32x16<S> {
        -log2(self.window(-7, 7) << 1 | 1) + 7
    }

    /// `other` where `lanes` is all ones.
    #[inline(always)]
    fn or_where(self, lanes: i32x16<S>, other: Self) -> Self {
        Self(self.0 & !lanes | other.0 & lanes)
    }
}

/// A set of rows in each of three columns.
#[derive(Clone, Copy)]
struct Views<S: Simd> {
    left: View<S>,
    middle: View<S>,
    right: View<S>,
}

impl<S: Simd> Views<S> {
    #[inline(always)]
    fn of(simd: S, [left, middle, right]: [u64; 3], first_row: usize) -> Self {
        Self {
            left: View::of(simd, left, first_row),
            middle: View::of(simd, middle, first_row),
            right: View::of(simd, right, first_row),
        }
    }

    /// The eight neighbors. Around a tile of the set that would only repeat the own tiles, so there
    /// they come from `instead`.
    #[inline(always)]
    fn around(self, instead: Self) -> i32x16<S> {
        let lanes = self.middle.here();
        let middle = self.middle.or_where(lanes, instead.middle);
        self.left.or_where(lanes, instead.left).window(-1, 3)
            | self.right.or_where(lanes, instead.right).window(-1, 3) << 3
            | middle.window(-1, 1) << 6
            | middle.window(1, 1) << 7
    }
}

/// For each tile, the nearby rows of `column` that have its color, which is given plane by plane.
#[inline(always)]
fn own_rows<S: Simd>(simd: S, color: &[i32x16<S>; 4], column: &impl Column, first_row: usize) -> i32x16<S> {
    let mut different = i32x16::splat(simd, 0);
    for (plane, &bit) in column.planes().into_iter().zip(color) {
        different |= nearby(simd, plane, first_row) ^ bit;
    }
    !different
}

impl Tiles {
    /// Describes the tiles of the middle column from `first_row` on.
    #[inline(always)]
    pub fn describe<S: Simd, C: Column>(
        &mut self,
        simd: S,
        columns: &[C; 3],
        saved: Saved,
        first_row: usize,
    ) {
        let [left, middle, right] = columns;
        let rows_of = |color| [left.rows_of(color), middle.rows_of(color), right.rows_of(color)];
        let (main_rows, second_rows) = (rows_of(saved[MAIN]), rows_of(saved[SECOND]));
        let paired_rows =
            [left.paired(middle, middle), middle.paired(left, right), right.paired(middle, middle)];
        let main = Views::of(simd, main_rows, first_row);
        let second = Views::of(simd, second_rows, first_row);
        let paired = Views::of(simd, paired_rows, first_row);

        let mut color = [i32x16::splat(simd, 0); 4];
        for (bit, plane) in color.iter_mut().zip(middle.planes()) {
            *bit = View::of(simd, plane, first_row).here();
        }
        let (mut own, mut own_counts) = ([main.middle; 3], i32x16::splat(simd, 0));
        for (view, column) in own.iter_mut().zip(columns) {
            let rows = own_rows(simd, &color, column, first_row);
            *view = View::new(rows);
            own_counts = own_counts * 6 + at_most(rows.count_ones(), 5);
        }
        let [own_left, own_middle, own_right] = own;

        let count = |rows: u64| rows.count_ones() as i32;
        let row = i32x16::from_fn(simd, |lane| lane as i32) + first_row as i32;
        let mut skyline = between(-row + (count(middle.filled()) - 1), 0, 5);
        for side in [left, right] {
            skyline =
                skyline * 6 + between(-row + count(side.filled()) + 3, 1, 5) * i32::from(side.filled() != 0);
        }
        let main_counts = main_rows.iter().fold(0, |number, &rows| number * 6 + count(rows).min(5));
        let (main_below, second_below) = (main.middle.count_below(), second.middle.count_below());
        let (main_above, second_above) = (main.middle.window(1, 8).count_ones(), second.middle.window(1, 8));
        let rest_below =
            View::of(simd, !(main_rows[1] | second_rows[1]) & middle.filled(), first_row).count_below();
        let can_drop = at_most(View(paired.middle.0 & !main.middle.0).count_below(), 3);
        let (main_down, main_up) = (main.middle.gap_down(), main.middle.gap_up(1));
        let own_first = between(main_down - own_middle.gap_down(), 0, 1) << 1
            | between(main_up - own_middle.gap_up(1), 0, 1);

        let patterns = Patterns {
            own_left: own_left.window(-3, 8),
            own_right: own_right.window(-3, 8),
            own_column: own_middle.window(-4, 4) | own_middle.window(1, 4) << 4,
            main_around: main.around(paired),
            second_around: second.around(paired),
            elevation: at_most(row, 15) << 4 | at_most(main_below, 7) << 1 | at_most(main_above, 1),
            skyline,
            own_counts,
            main_counts: i32x16::splat(simd, main_counts),
            removable: paired.middle.window(-5, 8),
            reach_left: own_left.gap_up(0) << 5 | own_left.gap_down() << 2 | can_drop,
            reach_right: own_right.gap_up(0) << 5 | own_right.gap_down() << 2 | can_drop,
            segment: main_down << 5 | main_up << 2 | own_first,
            burden: at_most(rest_below, 7) << 5
                | at_most(second_below, 3) << 3
                | at_most(main_above, 3) << 1
                | at_most(second_above, 1),
        };
        for (numbers, pattern) in self.patterns.iter_mut().zip(patterns.in_order()) {
            *numbers = pattern.into();
        }
        let steps_down = |role: usize| (REST - role) as i32;
        let roles =
            main.middle.here() * steps_down(MAIN) + second.middle.here() * steps_down(SECOND) + REST as i32;
        self.roles = roles.into();
        self.count = (count(middle.filled()) as usize - first_row).min(LANES);
    }
}

/// The first row of each sixteen that `column` has a tile in.
#[inline(always)]
pub fn first_rows<C: Column>(column: &C) -> impl Iterator<Item = usize> {
    (0..(column.filled().count_ones() as usize).min(C::ROWS)).step_by(LANES)
}
