//! The network in floats, forward and then backward layer by layer.

use super::Sample;
use crate::solver::features::{PATTERN_VALUES, PATTERNS, Tiles, first_rows};
use crate::solver::network::{
    Activations, FIRST, GATE, LAST, MASS, Network, SUMMARY, Sweep, TILE, table, with_capped_gates,
};
use crate::solver::plan::{MAIN, SECOND};
use crate::solver::vector::{Block, LANES, Vector};
use fearless_simd::{f32x16, prelude::*};

/// What the forward pass saw of a tile.
struct Tile {
    column: usize,
    role: usize,
    /// Its row of each pattern's table, counted over all tables.
    rows: [u16; PATTERNS],
    description: [Block; TILE],
}

/// What the sweep met at a column.
struct Stop {
    /// The backward pass replaces it with its slope.
    summary: [Block; SUMMARY],
    carried: [Block; 2],
}

/// The slope of the loss for every weight, summed over a batch.
pub struct Gradient {
    pub slopes: Vec<Block>,
    seen: Activations,
    stops: Vec<Stop>,
    tiles: Vec<Tile>,
    described: Tiles,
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
    output: &[Block; N],
) -> Vector<S, N> {
    let zero = f32x16::splat(simd, 0.0);
    for (slope, output) in slope.0.iter_mut().zip(output) {
        *slope = output.load(simd).simd_gt(zero).select(*slope, zero);
    }
    slope
}

impl Gradient {
    pub fn new() -> Self {
        Self {
            slopes: vec![Block::default(); table::END],
            seen: Activations::default(),
            stops: Vec::new(),
            tiles: Vec::new(),
            described: Tiles::default(),
        }
    }

    /// The network's estimate for `sample`. It keeps what [`Self::backward`] needs.
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, network: &Network, sample: &Sample) -> f32 {
        let table = network.weights[table::PATTERN..table::COLOR_COUNT].as_chunks::<TILE>().0;
        self.tiles.clear();
        self.stops.clear();
        let mut sweep = Sweep::new(simd);
        for (column, columns) in sample.position.neighborhoods().enumerate() {
            let mut summary = [Block::default(); SUMMARY];
            for first_row in first_rows(&columns[1]) {
                self.described.describe(simd, columns, sample.subject.saved, first_row);
                let Tiles { count, roles, patterns } = &self.described;
                for lane in 0..*count {
                    let (role, mut rows, mut sum) = (roles[lane] as usize, [0; PATTERNS], Vector::zero(simd));
                    for pattern in 0..PATTERNS {
                        let row =
                            (role * PATTERNS + pattern) * PATTERN_VALUES + patterns[pattern][lane] as usize;
                        sum = sum.plus(Vector::load(simd, &table[row]));
                        rows[pattern] = row as u16;
                    }
                    let description = sum.relu(simd);
                    description.add_to(simd, &mut summary[role * TILE..]);
                    self.tiles.push(Tile { column, role, rows, description: description.blocks() });
                }
            }
            let summary = with_capped_gates(simd, Vector::load(simd, &summary));
            self.stops.push(Stop { summary: summary.blocks(), carried: sweep.carried.blocks() });
            sweep.add(summary);
        }
        network.judge(simd, &sample.subject, sweep, &mut self.seen)
    }

    /// Adds the slopes of the last estimate, times `slope`.
    #[inline(always)]
    pub fn backward<S: Simd>(&mut self, simd: S, network: &Network, sample: &Sample, slope: f32) {
        let (subject, seen) = (&sample.subject, self.seen.clone());
        let (shared, plain) = subject.stakes();
        let shared = shared.iter().zip(seen.outputs.0).map(|(stake, output)| stake * squash_slope(output));
        let mut outputs = Block::default();
        for (output, steepness) in outputs.0.iter_mut().zip(shared.chain(plain)) {
            *output = slope * steepness;
        }

        let outputs = Vector::<S, 1>::load(simd, &[outputs]);
        outputs.add_to(simd, &mut self.slopes[subject.output_bias()..]);
        let last: Vector<S, LAST> =
            self.through_matrix(simd, network, table::OUTPUT_LAYER, &seen.last, outputs);
        let last = through_relu(simd, last, &seen.last);
        last.add_to(simd, &mut self.slopes[subject.last_bias()..]);
        let first: Vector<S, FIRST> =
            self.through_matrix(simd, network, table::LAST_LAYER, &seen.first, last);
        let first = through_relu(simd, first, &seen.first);
        subject.first_biases(
            #[inline(always)]
            |row| first.add_to(simd, &mut self.slopes[row..]),
        );
        let inputs = self.through_matrix(simd, network, table::FIRST_LAYER, &seen.inputs, first);
        self.through_sweep(simd, subject.scaled(inputs));

        let pattern_slopes = self.slopes[table::PATTERN..].as_chunks_mut::<TILE>().0;
        for tile in &self.tiles {
            let slope = Vector::load(simd, &self.stops[tile.column].summary[tile.role * TILE..]);
            let slope = through_relu(simd, slope, &tile.description);
            for &row in &tile.rows {
                slope.add_to(simd, &mut pattern_slopes[usize::from(row)]);
            }
        }
    }

    /// Adds the matrix's slopes and returns those of its inputs.
    #[inline(always)]
    fn through_matrix<S: Simd, const INPUTS: usize, const OUTPUTS: usize>(
        &mut self,
        simd: S,
        network: &Network,
        matrix: usize,
        inputs: &[Block; INPUTS],
        slope: Vector<S, OUTPUTS>,
    ) -> Vector<S, INPUTS> {
        let mut input_slopes = [Block::default(); INPUTS];
        for input in 0..INPUTS * LANES {
            let (block, lane, row) = (input / LANES, input % LANES, matrix + input * OUTPUTS);
            slope.times(inputs[block].0[lane]).add_to(simd, &mut self.slopes[row..]);
            input_slopes[block].0[lane] = slope.dot(network.row(simd, row));
        }
        Vector::load(simd, &input_slopes)
    }

    /// Sweeps back from right to left, turning the summaries into their slopes.
    #[inline(always)]
    fn through_sweep<S: Simd>(&mut self, simd: S, totals_slope: Vector<S, SUMMARY>) {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        let mut carried_slopes = [zero; 2];
        for stop in self.stops.iter_mut().rev() {
            let mut slope = totals_slope;
            for role in [MAIN, SECOND] {
                let (mass_at, gate_at) = (role * TILE + MASS, role * TILE + GATE);
                let (mass, gate) = (stop.summary[mass_at].load(simd), stop.summary[gate_at].load(simd));
                let carried = stop.carried[role].load(simd);
                let reached_slope = carried_slopes[role] + totals_slope.0[gate_at] * mass;
                slope.0[mass_at] += carried_slopes[role] + totals_slope.0[gate_at] * carried * gate;
                slope.0[gate_at] = gate.simd_lt(one).select(reached_slope * carried, zero);
                carried_slopes[role] = reached_slope * gate;
            }
            stop.summary = slope.blocks();
        }
    }
}
