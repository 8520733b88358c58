//! A small neural network that estimates the points still to be won from a position.
//!
//! 1. Each tile's patterns select rows of a table. Their sum, cut off at zero, describes the tile.
//! 2. The tiles of one color in one column add up to a summary.
//! 3. A sweep passes over a color's summaries from left to right, to measure how much of the
//!    color hangs together.
//! 4. One layer judges each color, and a second the whole board.
//! 5. The outputs are the share of each color's one-group score that will be won, the chance of a
//!    clear, and a remainder in points.
//!
//! The search takes the first three steps in integers (`quantized.rs`), and training takes them in
//! floats (`training/gradient.rs`).

use super::features::PATTERN_ROWS;
use super::position::Position;
use super::vector::{Block, LANES, Vector};
use crate::rules::{Scoring, Size};
use fearless_simd::Simd;

/// Blocks in a tile's description. The last two are the mass and the gate of the sweep.
pub const TILE: usize = 4;
pub const MASS: usize = TILE - 2;
pub const GATE: usize = TILE - 1;
/// Blocks in the judgment of a color, and of the board.
pub const HIDDEN: usize = 2;

/// Counts of tiles are exact up to here, and grow coarser above.
const EXACT_COUNTS: usize = 24;
const COUNT_BUCKETS: usize = 64;
/// See [`scoring_row`].
const SCORING_ROWS: usize = 3;

/// Where each table starts in the weights, in blocks.
pub mod table {
    use super::{COUNT_BUCKETS, HIDDEN, LANES, PATTERN_ROWS, SCORING_ROWS, TILE};

    pub const PATTERN: usize = 0;
    pub const COLOR_COUNT: usize = PATTERN + PATTERN_ROWS * TILE;
    pub const TILE_COUNT: usize = COLOR_COUNT + 2 * COUNT_BUCKETS * HIDDEN;
    pub const WIDTH: usize = TILE_COUNT + COUNT_BUCKETS * HIDDEN;
    pub const SCORING: usize = WIDTH + COUNT_BUCKETS * HIDDEN;
    pub const COLOR_LAYER: usize = SCORING + SCORING_ROWS * HIDDEN;
    pub const BOARD_LAYER: usize = COLOR_LAYER + 2 * TILE * LANES * HIDDEN;
    pub const BOARD_BIAS: usize = BOARD_LAYER + 2 * HIDDEN * LANES * HIDDEN;
    pub const SHARE: usize = BOARD_BIAS + SCORING_ROWS * HIDDEN;
    pub const MAIN_SHARE: usize = SHARE + HIDDEN;
    pub const CLEAR: usize = MAIN_SHARE + HIDDEN;
    pub const REMAINDER: usize = CLEAR + HIDDEN;
    pub const END: usize = REMAINDER + HIDDEN;
}

/// A weight is stored as a little-endian `i16` in units of this.
pub const WEIGHT_STEP: f32 = 1.0 / 2048.0;

#[derive(Clone)]
pub struct Network {
    pub weights: Box<[Block; table::END]>,
}

/// What the network is asked about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub position: &'a Position,
    pub main: usize,
    pub scoring: Scoring,
}

/// What the layers computed for one position. Training needs it; the search only reuses the space.
#[derive(Clone, Default)]
pub struct Activations {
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

/// The row that was trained for `scoring`, in the tables that have one for each.
#[inline(always)]
fn scoring_row(scoring: Scoring) -> usize {
    match scoring {
        Scoring::Classic => 0,
        // These differ only in what a failure to clear costs, which is little beside the bonus.
        Scoring::Standard | Scoring::Bonus => 1,
        Scoring::Plain => 2,
    }
}

/// The bias row for judging the board.
#[inline(always)]
pub fn board_bias(scoring: Scoring) -> usize {
    table::BOARD_BIAS + scoring_row(scoring) * HIDDEN
}

/// The rows that are added to every color's judgment.
#[inline(always)]
pub fn context_rows(position: &Position, scoring: Scoring) -> [usize; 3] {
    [
        table::TILE_COUNT + count_bucket(position.tiles()) * HIDDEN,
        table::WIDTH + count_bucket(position.width()) * HIDDEN,
        table::SCORING + scoring_row(scoring) * HIDDEN,
    ]
}

/// The bias row for judging a color of `count` tiles.
#[inline(always)]
pub fn color_bias(count: u16, is_main: bool) -> usize {
    table::COLOR_COUNT + (usize::from(is_main) * COUNT_BUCKETS + count_bucket(count.into())) * HIDDEN
}

/// The first row of the matrix that judges a color.
#[inline(always)]
pub fn color_matrix(is_main: bool) -> usize {
    table::COLOR_LAYER + usize::from(is_main) * TILE * LANES * HIDDEN
}

impl Network {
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

    /// Runs the two layers and returns the estimate in points. The caller multiplies their matrices:
    /// with the sweep over a color, and with the pooled judgments.
    #[inline(always)]
    pub fn judge<S: Simd>(
        &self,
        simd: S,
        Subject { position, main, scoring }: Subject,
        seen: &mut Activations,
        color_product: impl Fn(usize) -> Vector<S, HIDDEN>,
        board_product: impl Fn(&[[Block; HIDDEN]; 2]) -> Vector<S, HIDDEN>,
    ) -> f32 {
        let mut context = Vector::<S, HIDDEN>::zero(simd);
        for row in context_rows(position, scoring) {
            context = context.plus(self.row(simd, row));
        }
        let mut others = Vector::zero(simd);
        for (color, &count) in position.counts().iter().enumerate() {
            if count == 0 {
                continue;
            }
            let bias = color_bias(count, color == main);
            let judged = context.plus(self.row(simd, bias)).plus(color_product(color)).relu(simd);
            seen.colors[color] = judged.blocks();
            if color != main {
                others = others.plus(judged);
                seen.shares[color] = judged.dot(self.row(simd, table::SHARE));
            }
        }
        seen.pooled = [seen.colors[main], others.blocks()];
        let board =
            self.row::<S, HIDDEN>(simd, board_bias(scoring)).plus(board_product(&seen.pooled)).relu(simd);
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
