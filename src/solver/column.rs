//! A column as four bit planes, so that it is compared, flooded or collapsed in a few word operations.
//!
//! Bit `row` of plane `p` is bit `p` of the color plus one. An empty cell is zero in all four.
//! The search is compiled twice: for [`Short`] columns, which the usual boards have, and for [`Tall`] ones.

use super::hash::mix;
use std::fmt::Debug;

/// Sets of rows are masks, with the bottom row in the lowest bit.
pub trait Column: Copy + Default + Eq + Debug + Send + Sync {
    const ROWS: usize;

    fn new(planes: [u64; 4]) -> Self;
    fn planes(&self) -> [u64; 4];
    /// A hash of the planes; zero for an empty column.
    fn key(&self) -> u64;
    fn filled(&self) -> u64;
    fn rows_of(&self, color: usize) -> u64;
    /// The rows whose tile has the color of the one in the same row of `other`.
    fn like(&self, other: &Self) -> u64;
    fn like_above(&self) -> u64;
    fn without(&self, rows: u64) -> Self;

    #[inline(always)]
    fn color_at(&self, row: u32) -> usize {
        let planes = self.planes();
        let bit = |p: usize| (planes[p] >> row & 1) << p;
        (bit(0) | bit(1) | bit(2) | bit(3)) as usize - 1
    }

    /// The rows whose tile has a neighbor of its color.
    #[inline(always)]
    fn paired(&self, left: &Self, right: &Self) -> u64 {
        let like_above = self.like_above();
        like_above | like_above << 1 | self.like(left) | self.like(right)
    }
}

/// Calls `drop` with the rows below each run of `rows` and its length, from the bottom up and as if the
/// runs before had gone. Most groups cross a column once, which makes this as fast as PEXT where that is
/// fast, and no slower where it is slow or missing.
#[inline(always)]
fn for_each_run(mut rows: u64, mut drop: impl FnMut(u64, u32)) {
    while rows != 0 {
        let start = rows.trailing_zeros();
        let length = (rows >> start).trailing_ones();
        drop((1 << start) - 1, length);
        rows = rows >> (start + length) << start;
    }
}

/// All four planes in one word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Short {
    word: u64,
    key: u64,
}

const ONE_PLANE: u64 = 0xffff;
/// Multiplying rows by this repeats them in each plane.
const EVERY_PLANE: u64 = 0x0001_0001_0001_0001;

#[inline(always)]
fn in_any_plane(word: u64) -> u64 {
    let halves = word | word >> 32;
    (halves | halves >> 16) & ONE_PLANE
}

impl Column for Short {
    const ROWS: usize = 16;

    #[inline(always)]
    fn new([a, b, c, d]: [u64; 4]) -> Self {
        let word = a | b << 16 | c << 32 | d << 48;
        Self { word, key: mix(word) }
    }

    #[inline(always)]
    fn planes(&self) -> [u64; 4] {
        [self.word & ONE_PLANE, self.word >> 16 & ONE_PLANE, self.word >> 32 & ONE_PLANE, self.word >> 48]
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.key
    }

    #[inline(always)]
    fn filled(&self) -> u64 {
        in_any_plane(self.word)
    }

    #[inline(always)]
    fn rows_of(&self, color: usize) -> u64 {
        // The product moves bit `p` of the number to the foot of plane `p`.
        let feet = ((color as u64 + 1) * (1 | 1 << 15 | 1 << 30 | 1 << 45)) & EVERY_PLANE;
        in_any_plane(self.word ^ (feet * ONE_PLANE)) ^ ONE_PLANE
    }

    #[inline(always)]
    fn like(&self, other: &Self) -> u64 {
        self.filled() & !in_any_plane(self.word ^ other.word)
    }

    #[inline(always)]
    fn like_above(&self) -> u64 {
        self.filled() & !in_any_plane(self.word ^ (self.word & !EVERY_PLANE) >> 1)
    }

    #[inline(always)]
    fn without(&self, rows: u64) -> Self {
        let mut word = self.word;
        for_each_run(rows, |below, length| {
            let landing = ONE_PLANE >> length & !below;
            word = word & (below * EVERY_PLANE) | word >> length & (landing * EVERY_PLANE);
        });
        Self { word, key: mix(word) }
    }
}

/// A word for each plane.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tall {
    planes: [u64; 4],
    key: u64,
}

impl Tall {
    #[inline(always)]
    fn matches(&self, other: [u64; 4]) -> u64 {
        let differs = |p: usize| self.planes[p] ^ other[p];
        self.filled() & !(differs(0) | differs(1) | differs(2) | differs(3))
    }
}

impl Column for Tall {
    /// The network's patterns need the other eight bits.
    const ROWS: usize = 56;

    #[inline(always)]
    fn new(planes: [u64; 4]) -> Self {
        let key = |shift: u32| Short::new(planes.map(|plane| plane >> shift & ONE_PLANE)).word;
        Self { planes, key: mix(key(0) ^ mix(key(16) ^ mix(key(32) ^ mix(key(48))))) }
    }

    #[inline(always)]
    fn planes(&self) -> [u64; 4] {
        self.planes
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.key
    }

    #[inline(always)]
    fn filled(&self) -> u64 {
        self.planes[0] | self.planes[1] | self.planes[2] | self.planes[3]
    }

    #[inline(always)]
    fn rows_of(&self, color: usize) -> u64 {
        self.matches([0, 1, 2, 3].map(|p| ((color as u64 + 1) >> p & 1).wrapping_neg()))
    }

    #[inline(always)]
    fn like(&self, other: &Self) -> u64 {
        self.matches(other.planes)
    }

    #[inline(always)]
    fn like_above(&self) -> u64 {
        self.matches(self.planes.map(|plane| plane >> 1))
    }

    #[inline(always)]
    fn without(&self, rows: u64) -> Self {
        let mut planes = self.planes;
        for_each_run(rows, |below, length| {
            planes = planes.map(|plane| plane & below | plane >> length & !below);
        });
        Self::new(planes)
    }
}
