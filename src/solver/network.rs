//! A small neural network that estimates the points still to be won from a position.
//!
//! 1. Each tile's patterns select rows of a table. Their sum, cut off at zero, describes the tile.
//! 2. The tiles of one color in one column add up to a [`Summary`].
//! 3. A [`Sweep`] passes over a color's summaries from left to right, to measure how much of the
//!    color hangs together.
//! 4. One layer judges each color, and a second the whole board.
//! 5. The outputs are the share of each color's one-group score that will be won, the chance of a
//!    clear, and a remainder in points.

use super::features::{PATTERN_ROWS, PATTERNS};
use super::position::Position;
use super::vector::{Block, LANES, Vector};
use crate::rules::{Scoring, Size};
use fearless_simd::{f32x16, prelude::*};
use std::sync::LazyLock;

/// Blocks in a tile's description. The last two are the mass and the gate of the sweep.
pub const TILE: usize = 4;
pub const MASS: usize = TILE - 2;
pub const GATE: usize = TILE - 1;
/// Blocks in the judgment of a color, and of the board.
pub const HIDDEN: usize = 2;

/// Counts of tiles are exact up to here, and grow coarser above.
const EXACT_COUNTS: usize = 24;
const COUNT_BUCKETS: usize = 64;

/// Where each table starts in the weights, in blocks.
pub mod table {
    use super::{COUNT_BUCKETS, HIDDEN, LANES, PATTERN_ROWS, TILE};

    pub const PATTERN: usize = 0;
    pub const COLOR_COUNT: usize = PATTERN + PATTERN_ROWS * TILE;
    pub const TILE_COUNT: usize = COLOR_COUNT + 2 * COUNT_BUCKETS * HIDDEN;
    pub const WIDTH: usize = TILE_COUNT + COUNT_BUCKETS * HIDDEN;
    pub const SCORING: usize = WIDTH + COUNT_BUCKETS * HIDDEN;
    pub const COLOR_LAYER: usize = SCORING + 3 * HIDDEN;
    pub const BOARD_LAYER: usize = COLOR_LAYER + 2 * TILE * LANES * HIDDEN;
    pub const BOARD_BIAS: usize = BOARD_LAYER + 2 * HIDDEN * LANES * HIDDEN;
    pub const SHARE: usize = BOARD_BIAS + 3 * HIDDEN;
    pub const MAIN_SHARE: usize = SHARE + HIDDEN;
    pub const CLEAR: usize = MAIN_SHARE + HIDDEN;
    pub const REMAINDER: usize = CLEAR + HIDDEN;
    pub const END: usize = REMAINDER + HIDDEN;
}

/// A weight is stored as a little-endian `i16` in units of this.
pub const WEIGHT_STEP: f32 = 1.0 / 2048.0;

/// The tiles of one color in one column.
pub type Summary = [Block; TILE];

#[derive(Clone)]
pub struct Network {
    pub weights: Box<[Block; table::END]>,
}

/// Running sums over one color's columns.
#[derive(Clone, Copy)]
pub struct Sweep<S: Simd> {
    /// Plain sums, but in place of the gate: each mass times the mass that reached it.
    pub totals: Vector<S, TILE>,
    /// The mass of earlier columns that the gates have let through so far.
    pub carried: f32x16<S>,
}

impl<S: Simd> Sweep<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { totals: Vector::zero(simd), carried: f32x16::splat(simd, 0.0) }
    }

    #[inline(always)]
    pub fn add(&mut self, simd: S, summary: &Summary) {
        let mut column = Vector::<S, TILE>::load(simd, summary);
        let reached = self.carried * column.0[GATE].min(f32x16::splat(simd, 1.0));
        column.0[GATE] = reached * column.0[MASS];
        self.carried = reached + column.0[MASS];
        self.totals = self.totals.plus(column);
    }
}

/// What the layers computed for one position. Training needs it; the search only reuses the space.
#[derive(Clone, Default)]
pub struct Activations {
    /// The caller fills in the totals of each color's sweep, and `judge` scales them.
    pub inputs: [[Block; TILE]; Size::MAX_COLORS],
    pub colors: [[Block; HIDDEN]; Size::MAX_COLORS],
    /// The main color's judgment, and the sum of the others'.
    pub pooled: [[Block; HIDDEN]; 2],
    pub board: [Block; HIDDEN],
    /// The shares and the chance of a clear, before [`squash`].
    pub shares: [f32; Size::MAX_COLORS],
    pub clear: f32,
}

/// Maps any number into 0..1. Unlike `exp`, a square root rounds alike on every platform.
#[inline(always)]
pub fn squash(value: f32) -> f32 {
    0.5 + 0.5 * value / (1.0 + value * value).sqrt()
}

#[inline(always)]
fn count_bucket(count: usize) -> usize {
    if count < EXACT_COUNTS {
        return count;
    }
    // Eight buckets for each doubling; the first, which holds 24 and 25, comes out as 24.
    let octave = count.ilog2() as usize;
    (octave * 8 + (count >> (octave - 3) & 7) - 12).min(COUNT_BUCKETS - 1)
}

/// Turns a sum over `count` tiles into something like their mean.
#[inline(always)]
pub fn input_scale(count: u16) -> f32 {
    2.0 / (f32::from(count) + 8.0)
}

/// The points that one unit of the remainder stands for.
#[inline(always)]
pub fn remainder_scale(position: &Position) -> f32 {
    100.0 + position.tiles() as f32
}

/// The rows that are added to every color's judgment.
#[inline(always)]
pub fn context_rows(position: &Position, scoring: Scoring) -> [usize; 3] {
    [
        table::TILE_COUNT + count_bucket(position.tiles()) * HIDDEN,
        table::WIDTH + count_bucket(position.width()) * HIDDEN,
        table::SCORING + scoring as usize * HIDDEN,
    ]
}

/// The bias row and the matrix that judge a color of `count` tiles.
#[inline(always)]
pub fn color_rows(count: u16, is_main: bool) -> [usize; 2] {
    let role = usize::from(is_main);
    [
        table::COLOR_COUNT + (role * COUNT_BUCKETS + count_bucket(count.into())) * HIDDEN,
        table::COLOR_LAYER + role * TILE * LANES * HIDDEN,
    ]
}

impl Network {
    /// The weights that `cargo run --release --example train` writes.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let block = |bytes: &[u8]| {
            Block(std::array::from_fn(|lane| {
                f32::from(i16::from_le_bytes([bytes[2 * lane], bytes[2 * lane + 1]])) * WEIGHT_STEP
            }))
        };
        Self::from_blocks(bytes.chunks_exact(2 * LANES).map(block).collect())
    }

    pub fn from_blocks(blocks: Vec<Block>) -> Self {
        Self { weights: blocks.try_into().expect("one block for each place in the tables") }
    }

    #[inline(always)]
    pub fn row<S: Simd, const N: usize>(&self, simd: S, start: usize) -> Vector<S, N> {
        Vector::load(simd, &self.weights[start..start + N])
    }

    #[inline(always)]
    pub fn tile<S: Simd>(&self, simd: S, pattern_rows: &[usize; PATTERNS]) -> Vector<S, TILE> {
        let table = self.weights[table::PATTERN..table::COLOR_COUNT].as_chunks::<TILE>().0;
        let mut sum = Vector::load(simd, &table[pattern_rows[0]]);
        for &row in &pattern_rows[1..] {
            sum = sum.plus(Vector::load(simd, &table[row]));
        }
        sum.relu(simd)
    }

    /// Runs the two layers on `seen.inputs` and returns the estimate in points.
    #[inline(always)]
    pub fn judge<S: Simd>(
        &self,
        simd: S,
        position: &Position,
        main: usize,
        scoring: Scoring,
        seen: &mut Activations,
    ) -> f32 {
        let mut context = Vector::<S, HIDDEN>::zero(simd);
        for row in context_rows(position, scoring) {
            context = context.plus(self.row(simd, row));
        }
        for (input, &count) in seen.inputs.iter_mut().zip(position.counts()) {
            let mut scaled = Vector::<S, TILE>::load(simd, input).times(input_scale(count));
            scaled.0[GATE] *= input_scale(count);
            *input = scaled.blocks();
        }
        let mut others = Vector::zero(simd);
        for (color, &count) in position.counts().iter().enumerate() {
            if count == 0 {
                continue;
            }
            let [bias, matrix] = color_rows(count, color == main);
            let judged = context
                .plus(self.row(simd, bias))
                .plus_product(simd, &seen.inputs[color], &self.weights[matrix..])
                .relu(simd);
            seen.colors[color] = judged.blocks();
            if color != main {
                others = others.plus(judged);
                seen.shares[color] = judged.dot(self.row(simd, table::SHARE));
            }
        }
        seen.pooled = [seen.colors[main], others.blocks()];
        let board = self
            .row::<S, HIDDEN>(simd, table::BOARD_BIAS + scoring as usize * HIDDEN)
            .plus_product(simd, seen.pooled.as_flattened(), &self.weights[table::BOARD_LAYER..])
            .relu(simd);
        seen.board = board.blocks();
        seen.shares[main] = board.dot(self.row(simd, table::MAIN_SHARE));
        seen.clear = board.dot(self.row(simd, table::CLEAR));

        let mut points = remainder_scale(position) * board.dot(self.row(simd, table::REMAINDER));
        for (&count, &share) in position.counts().iter().zip(&seen.shares) {
            points += scoring.group_points(count.into()) as f32 * squash(share);
        }
        if position.may_clear() {
            points += scoring.clear_bonus() as f32 * squash(seen.clear);
        }
        points
    }
}
