//! The network in floats, forward and then backward layer by layer.

use super::self_play::Sample;
use crate::rules::Size;
use crate::solver::features::{PATTERNS, describe_tiles};
use crate::solver::network::{
    Activations, GATE, HIDDEN, MASS, Network, Subject, TILE, board_bias, color_bias, color_matrix,
    context_rows, input_scale, remainder_scale, table,
};
use crate::solver::vector::{Block, LANES, Vector};
use fearless_simd::{f32x16, prelude::*};

/// The tiles of one color in one column.
type Summary = [Block; TILE];

/// Running sums over one color's columns.
#[derive(Clone, Copy)]
struct Sweep<S: Simd> {
    /// Plain sums, but in place of the gate: each mass times the mass that reached it.
    totals: Vector<S, TILE>,
    /// The mass of earlier columns that the gates have let through so far.
    carried: f32x16<S>,
}

impl<S: Simd> Sweep<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self { totals: Vector::zero(simd), carried: f32x16::splat(simd, 0.0) }
    }

    #[inline(always)]
    fn add(&mut self, simd: S, summary: &Summary) {
        let mut column = Vector::<S, TILE>::load(simd, summary);
        let reached = self.carried * column.0[GATE].min(f32x16::splat(simd, 1.0));
        column.0[GATE] = reached * column.0[MASS];
        self.carried = reached + column.0[MASS];
        self.totals = self.totals.plus(column);
    }
}

#[inline(always)]
fn tile<S: Simd>(simd: S, network: &Network, pattern_rows: &[usize; PATTERNS]) -> Vector<S, TILE> {
    let table = network.weights[table::PATTERN..table::COLOR_COUNT].as_chunks::<TILE>().0;
    let mut sum = Vector::zero(simd);
    for &row in pattern_rows {
        sum = sum.plus(Vector::load(simd, &table[row]));
    }
    sum.relu(simd)
}

/// The slope of the loss for every weight, summed over a batch.
pub struct Gradient {
    pub slopes: Vec<Block>,
    seen: Activations,
    /// The scaled totals of each color's sweep.
    inputs: [Summary; Size::MAX_COLORS],
    /// For each column and color: the summary, which `backward` replaces with its slope.
    summaries: Vec<Summary>,
    /// For each column and color: the mass carried into it.
    carried: Vec<Block>,
    /// For each tile: its place in `summaries`, its pattern rows and its description.
    tiles: Vec<(usize, [usize; PATTERNS], Summary)>,
}

fn squash_slope(value: f32) -> f32 {
    let square = 1.0 + value * value;
    0.5 / (square * square.sqrt())
}

/// Passes `slope` only where the unit was active.
#[inline(always)]
fn through_relu<S: Simd, const N: usize>(
    simd: S,
    mut slope: Vector<S, N>,
    output: Vector<S, N>,
) -> Vector<S, N> {
    let zero = f32x16::splat(simd, 0.0);
    for (slope, output) in slope.0.iter_mut().zip(output.0) {
        *slope = output.simd_gt(zero).select(*slope, zero);
    }
    slope
}

impl Gradient {
    pub fn new() -> Self {
        let slopes = vec![Block::default(); table::END];
        Self {
            slopes,
            seen: Activations::default(),
            inputs: Default::default(),
            summaries: Vec::new(),
            carried: Vec::new(),
            tiles: Vec::new(),
        }
    }

    /// The network's estimate for `sample`. It keeps what [`Self::backward`] needs.
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, network: &Network, sample: &Sample) -> f32 {
        let &Sample { ref position, main, scoring, .. } = sample;
        let colors = position.counts().len();
        self.tiles.clear();
        self.summaries.clear();
        self.summaries.resize(position.width() * colors, Summary::default());
        self.carried.resize(self.summaries.len(), Block::default());
        for (x, columns) in position.neighborhoods().enumerate() {
            describe_tiles(
                columns,
                main,
                #[inline(always)]
                |(color, rows)| {
                    let tile = tile(simd, network, &rows);
                    tile.add_to(simd, &mut self.summaries[x * colors + color]);
                    self.tiles.push((x * colors + color, rows, tile.blocks()));
                },
            );
        }
        for (color, &count) in position.counts().iter().enumerate() {
            let mut sweep = Sweep::new(simd);
            for place in (color..self.summaries.len()).step_by(colors) {
                self.carried[place] = Block::of(sweep.carried);
                sweep.add(simd, &self.summaries[place]);
            }
            let mut scaled = sweep.totals.times(input_scale(count));
            scaled.0[GATE] *= input_scale(count);
            self.inputs[color] = scaled.blocks();
        }
        network.judge(
            simd,
            Subject { position, main, scoring },
            &mut self.seen,
            #[inline(always)]
            |color| {
                Vector::product(simd, &self.inputs[color], &network.weights[color_matrix(color == main)..])
            },
            #[inline(always)]
            |pooled| Vector::product(simd, pooled.as_flattened(), &network.weights[table::BOARD_LAYER..]),
        )
    }

    /// Adds the slopes of the last estimate, times `slope`.
    #[inline(always)]
    pub fn backward<S: Simd>(&mut self, simd: S, network: &Network, sample: &Sample, slope: f32) {
        let Sample { position, main, scoring, .. } = sample;
        let (seen, inputs) = (self.seen.clone(), self.inputs);
        let share_slope = |color: usize| {
            let points = scoring.group_points(position.counts()[color].into());
            slope * points as f32 * squash_slope(seen.shares[color])
        };
        let bonus = if position.may_clear() { scoring.clear_bonus() as f32 } else { 0.0 };

        let board = Vector::<S, HIDDEN>::load(simd, &seen.board);
        let mut board_slope = Vector::zero(simd);
        for (row, slope) in [
            (table::MAIN_SHARE, share_slope(*main)),
            (table::CLEAR, slope * bonus * squash_slope(seen.clear)),
            (table::REMAINDER, slope * remainder_scale(position)),
        ] {
            self.add(simd, row, board.times(slope));
            board_slope = board_slope.plus(network.row(simd, row).times(slope));
        }
        let board_slope = through_relu(simd, board_slope, board);
        self.add(simd, board_bias(*scoring), board_slope);
        let pooled = seen.pooled.as_flattened();
        let pooled_slopes: [Block; 2 * HIDDEN] =
            self.through_matrix(simd, network, table::BOARD_LAYER, pooled, board_slope);

        for (color, &count) in position.counts().iter().enumerate() {
            if count == 0 {
                continue;
            }
            let judged = Vector::<S, HIDDEN>::load(simd, &seen.colors[color]);
            let judged_slope = if color == *main {
                Vector::load(simd, &pooled_slopes)
            } else {
                self.add(simd, table::SHARE, judged.times(share_slope(color)));
                let share = network.row(simd, table::SHARE).times(share_slope(color));
                Vector::load(simd, &pooled_slopes[HIDDEN..]).plus(share)
            };
            let judged_slope = through_relu(simd, judged_slope, judged);
            let (bias, matrix) = (color_bias(count, color == *main), color_matrix(color == *main));
            self.add(simd, bias, judged_slope);
            for row in context_rows(position, *scoring) {
                self.add(simd, row, judged_slope);
            }
            let input_slopes: [Block; TILE] =
                self.through_matrix(simd, network, matrix, &inputs[color], judged_slope);
            let mut totals_slope = Vector::load(simd, &input_slopes).times(input_scale(count));
            totals_slope.0[GATE] *= input_scale(count);
            self.through_sweep(simd, color, position.counts().len(), totals_slope);
        }

        let pattern_slopes = self.slopes[table::PATTERN..].as_chunks_mut::<TILE>().0;
        for (place, rows, tile) in &self.tiles {
            let slope = Vector::<S, TILE>::load(simd, &self.summaries[*place]);
            let slope = through_relu(simd, slope, Vector::load(simd, tile));
            for &row in rows {
                slope.add_to(simd, &mut pattern_slopes[row]);
            }
        }
    }

    #[inline(always)]
    fn add<S: Simd, const N: usize>(&mut self, simd: S, start: usize, slope: Vector<S, N>) {
        slope.add_to(simd, &mut self.slopes[start..]);
    }

    /// Adds the matrix's slopes and returns those of its inputs.
    #[inline(always)]
    fn through_matrix<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        network: &Network,
        matrix: usize,
        inputs: &[Block],
        slope: Vector<S, HIDDEN>,
    ) -> [Block; N] {
        let mut input_slopes = [Block::default(); N];
        for input in 0..N * LANES {
            let (block, lane, row) = (input / LANES, input % LANES, matrix + input * HIDDEN);
            self.add(simd, row, slope.times(inputs[block].0[lane]));
            input_slopes[block].0[lane] = slope.dot(network.row(simd, row));
        }
        input_slopes
    }

    /// Sweeps back from right to left, turning a color's summaries into their slopes.
    #[inline(always)]
    fn through_sweep<S: Simd>(
        &mut self,
        simd: S,
        color: usize,
        colors: usize,
        totals_slope: Vector<S, TILE>,
    ) {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        let mut carried_slope = zero;
        for place in (color..self.summaries.len()).step_by(colors).rev() {
            let summary = &mut self.summaries[place];
            let (mass, gate) = (summary[MASS].load(simd), summary[GATE].load(simd).min(one));
            let carried = self.carried[place].load(simd);
            let reached_slope = carried_slope + totals_slope.0[GATE] * mass;
            let mut slope = totals_slope;
            slope.0[MASS] += carried_slope + totals_slope.0[GATE] * carried * gate;
            slope.0[GATE] = gate.simd_lt(one).select(reached_slope * carried, zero);
            carried_slope = reached_slope * gate;
            *summary = slope.blocks();
        }
    }
}
