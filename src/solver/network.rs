//! A small neural network that estimates the points still to be won from a position.
//!
//! 1. Each tile's patterns select rows of a table. Their sum, cut off at zero, describes the tile.
//! 2. The tiles of one role in one column add up to a summary.
//! 3. A sweep passes over the summaries from left to right. It adds them up, and measures how much of
//!    each saved color hangs together.
//! 4. Two layers judge the totals.
//! 5. Each output is the share of one stake that will be won, such as the main color in one move.
//!
//! The search takes the first two steps in integers (`quantized.rs`), and training takes them in
//! floats (`training/gradient.rs`).

use super::counts::Counts;
use super::features::{PATTERN_VALUES, PATTERNS};
use super::plan::{MAIN, REST, ROLES, SECOND, Saved};
use super::vector::{Block, LANES, Vector};
use crate::rules::Scoring;
use fearless_simd::{f32x16, prelude::*};

/// Blocks in a tile's description. For a saved color they are the mass and the gate of the sweep.
pub const TILE: usize = 2;
pub const MASS: usize = 0;
pub const GATE: usize = 1;
/// Blocks in a column's summary, and in the two layers.
pub const SUMMARY: usize = ROLES * TILE;
pub const FIRST: usize = 2;
pub const LAST: usize = 1;

/// Counts of tiles are exact up to here, and grow coarser above.
const EXACT_COUNTS: usize = 24;
const COUNT_BUCKETS: usize = 88;
/// See [`scoring_row`].
const SCORING_ROWS: usize = 3;
/// The output for clearing the board. Those before it are for the roles.
const CLEAR: usize = ROLES;

/// Where each table starts in the weights, in blocks.
pub mod table {
    use super::*;

    pub const PATTERN: usize = 0;
    pub const COLOR_COUNT: usize = PATTERN + ROLES * PATTERNS * PATTERN_VALUES * TILE;
    pub const TILE_COUNT: usize = COLOR_COUNT + ROLES * COUNT_BUCKETS * FIRST;
    pub const WIDTH: usize = TILE_COUNT + COUNT_BUCKETS * FIRST;
    pub const SCORING: usize = WIDTH + COUNT_BUCKETS * FIRST;
    pub const LAST_BIAS: usize = SCORING + SCORING_ROWS * FIRST;
    pub const OUTPUT_BIAS: usize = LAST_BIAS + SCORING_ROWS * LAST;
    pub const FIRST_LAYER: usize = OUTPUT_BIAS + SCORING_ROWS;
    pub const LAST_LAYER: usize = FIRST_LAYER + SUMMARY * LANES * FIRST;
    pub const OUTPUT_LAYER: usize = LAST_LAYER + FIRST * LANES * LAST;
    pub const END: usize = OUTPUT_LAYER + LAST * LANES;
}

#[derive(Clone)]
pub struct Network {
    pub weights: Box<[Block; table::END]>,
}

/// All that the network knows of a position besides its columns' summaries.
#[derive(Clone, Copy)]
pub struct Subject {
    pub counts: Counts,
    pub width: usize,
    pub saved: Saved,
    /// `None` for the network that counts leftovers.
    pub scoring: Option<Scoring>,
}

/// What the layers computed for one position. Training needs it; the search only reuses the space.
#[derive(Clone, Default)]
pub struct Activations {
    pub inputs: [Block; SUMMARY],
    pub first: [Block; FIRST],
    pub last: [Block; LAST],
    /// Before [`squash`].
    pub outputs: Block,
}

/// Running sums over the columns, from left to right.
#[derive(Clone, Copy)]
pub struct Sweep<S: Simd> {
    /// Plain sums, but in place of a gate: each mass times the mass that reached it.
    totals: Vector<S, SUMMARY>,
    /// For each saved color, the mass of earlier columns that the gates have let through so far.
    pub carried: Vector<S, 2>,
}

impl<S: Simd> Sweep<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { totals: Vector::zero(simd), carried: Vector::zero(simd) }
    }

    /// No gate of `summary` may be above 1.
    #[inline(always)]
    pub fn add(&mut self, mut summary: Vector<S, SUMMARY>) {
        for role in [MAIN, SECOND] {
            let (mass, gate) = (summary.0[role * TILE + MASS], &mut summary.0[role * TILE + GATE]);
            let reached = self.carried.0[role] * *gate;
            *gate = reached * mass;
            self.carried.0[role] = reached + mass;
        }
        self.totals = self.totals.plus(summary);
    }
}

/// Opens no gate further than 1.
#[inline(always)]
pub fn with_capped_gates<S: Simd>(simd: S, mut summary: Vector<S, SUMMARY>) -> Vector<S, SUMMARY> {
    for role in [MAIN, SECOND] {
        let gate = &mut summary.0[role * TILE + GATE];
        *gate = gate.min(f32x16::splat(simd, 1.0));
    }
    summary
}

/// Maps any number into 0..1. Unlike `exp`, a square root rounds alike on every platform.
#[inline(always)]
fn squash<S: Simd>(values: f32x16<S>) -> f32x16<S> {
    values * 0.5 / (values * values + 1.0).sqrt() + 0.5
}

#[inline(always)]
fn count_bucket(count: usize) -> usize {
    // Eight buckets for each doubling; the first, which holds 24 and 25, comes out as 24.
    let octave = (count | 8).ilog2() as usize;
    let coarse = octave * 8 + (count >> (octave - 3) & 7) - 12;
    std::hint::select_unpredictable(count < EXACT_COUNTS, count, coarse)
}

/// The row that was trained for `scoring`, in the tables that have one for each.
#[inline(always)]
fn scoring_row(scoring: Option<Scoring>) -> usize {
    match scoring {
        None | Some(Scoring::Classic) => 0,
        // These differ only in what a failure to clear costs, which is little beside the bonus.
        Some(Scoring::Standard | Scoring::Bonus) => 1,
        Some(Scoring::Plain) => 2,
    }
}

/// What an ending is worth to the network that counts leftovers.
#[inline(always)]
pub fn leftover_points(tiles: usize) -> f32 {
    if tiles == 0 { 0.0 } else { -100.0 * (tiles + 4) as f32 }
}

impl Subject {
    /// Turns sums over tiles into something like their means.
    #[inline(always)]
    pub fn scaled<S: Simd>(&self, mut totals: Vector<S, SUMMARY>) -> Vector<S, SUMMARY> {
        let [main, second] = self.saved.map(|color| usize::from(self.counts.of(color)));
        for (role, count) in [(MAIN, main), (SECOND, second), (REST, self.counts.tiles() - main - second)] {
            let scale = 2.0 / (count as f32 + 8.0);
            for block in 0..TILE {
                totals.0[role * TILE + block] *=
                    if block == GATE && role != REST { scale * scale } else { scale };
            }
        }
        totals
    }

    /// Visits the rows that add up to the bias of the first layer.
    #[inline(always)]
    pub fn first_biases(&self, mut visit: impl FnMut(usize)) {
        // A step from one bucket to the next would drown what a move does to the leftovers of a large board.
        let most = if self.scoring.is_some() { usize::MAX } else { EXACT_COUNTS };
        let count_bucket = |count: usize| count_bucket(count.min(most));
        visit(table::TILE_COUNT + count_bucket(self.counts.tiles()) * FIRST);
        visit(table::WIDTH + count_bucket(self.width) * FIRST);
        visit(table::SCORING + scoring_row(self.scoring) * FIRST);
        for (color, &count) in self.counts.each().iter().enumerate() {
            let role = REST
                - (REST - MAIN) * usize::from(color == self.saved[MAIN])
                - (REST - SECOND) * usize::from(color == self.saved[SECOND]);
            if count > 0 {
                visit(table::COLOR_COUNT + (role * COUNT_BUCKETS + count_bucket(count.into())) * FIRST);
            }
        }
    }

    #[inline(always)]
    pub fn last_bias(&self) -> usize {
        table::LAST_BIAS + scoring_row(self.scoring) * LAST
    }

    #[inline(always)]
    pub fn output_bias(&self) -> usize {
        table::OUTPUT_BIAS + scoring_row(self.scoring)
    }

    /// The points that each output is a share of, and the points that a unit of it stands for as it is.
    #[inline(always)]
    pub fn stakes(&self) -> ([f32; CLEAR + 1], [f32; 2]) {
        let Self { counts, saved, scoring, .. } = self;
        let Some(scoring) = scoring else {
            return ([0.0, 0.0, leftover_points(counts.tiles()), 0.0], [0.0; 2]);
        };
        let [main, second] = saved.map(|color| scoring.group_points(counts.of(color).into()));
        let all = counts.group_points(*scoring);
        let clear = if counts.may_clear() { scoring.clear_bonus() } else { 0 };
        let shared = [main, second, all - main - second, clear].map(|points| points as f32);
        (shared, [100.0 + counts.tiles() as f32, all as f32 / 64.0])
    }
}

impl Network {
    pub fn from_blocks(blocks: Vec<Block>) -> Self {
        Self { weights: blocks.try_into().expect("one block for each place in the tables") }
    }

    #[inline(always)]
    pub fn row<S: Simd, const N: usize>(&self, simd: S, start: usize) -> Vector<S, N> {
        Vector::load(simd, &self.weights[start..start + N])
    }

    /// Runs the layers and returns the estimate in points.
    #[inline(always)]
    pub fn judge<S: Simd>(&self, simd: S, subject: &Subject, sweep: Sweep<S>, seen: &mut Activations) -> f32 {
        let mut first = Vector::<S, FIRST>::zero(simd);
        subject.first_biases(
            #[inline(always)]
            |row| first = first.plus(self.row(simd, row)),
        );
        seen.inputs = subject.scaled(sweep.totals).blocks();
        let first = first.plus(Vector::product(simd, &seen.inputs, &self.weights[table::FIRST_LAYER..]));
        seen.first = first.relu(simd).blocks();
        let last = Vector::<S, LAST>::product(simd, &seen.first, &self.weights[table::LAST_LAYER..]);
        seen.last = last.plus(self.row(simd, subject.last_bias())).relu(simd).blocks();
        let outputs = Vector::<S, 1>::product(simd, &seen.last, &self.weights[table::OUTPUT_LAYER..]);
        let [outputs] = outputs.plus(self.row(simd, subject.output_bias())).0;
        seen.outputs = Block::of(outputs);

        let (shared, plain) = subject.stakes();
        let shares = Block::of(squash(outputs)).0;
        let shared = shared.iter().zip(shares).map(|(stake, share)| stake * share);
        let plain = plain.iter().zip(&seen.outputs.0[CLEAR + 1..]).map(|(unit, output)| unit * output);
        shared.sum::<f32>() + plain.sum::<f32>()
    }
}
