//! The network's pattern tables in 16-bit integers, which is how the search runs them: half the
//! memory of floats, and twice the lanes.

use super::column::Column;
use super::features::{PATTERN_VALUES, PATTERNS, Tiles, first_rows};
use super::network::{Network, SUMMARY, TILE, table, with_capped_gates};
use super::plan::{ROLES, Saved};
use super::vector::{LANES, Vector};
use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16};
use std::fmt;

/// The bits after the point.
const PATTERN_BITS: u32 = 10;
const COLUMN_BITS: u32 = 9;
const HIGH_HALF: i32 = !0xffff;

/// Two blocks on one cache line, lane beside lane.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct CacheLine([i16; 2 * LANES]);

impl CacheLine {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::from_slice(simd, &self.0)
    }
}

/// A column's summary, with the upper 16 bits of each float.
#[derive(Clone, Copy, Default)]
pub struct Summary([CacheLine; ROLES]);

impl Summary {
    #[inline(always)]
    fn new<S: Simd>(floats: Vector<S, SUMMARY>) -> Self {
        let mut summary = Self::default();
        for (line, [low, high]) in summary.0.iter_mut().zip(floats.0.as_chunks().0) {
            let (low, high) = (low.bitcast::<i32x16<S>>() + 0x8000, high.bitcast::<i32x16<S>>() + 0x8000);
            line.0 = (low >> 16 | high & HIGH_HALF).bitcast::<i16x32<S>>().into();
        }
        summary
    }

    #[inline(always)]
    pub fn floats<S: Simd>(&self, simd: S) -> Vector<S, SUMMARY> {
        let mut floats = Vector::zero(simd);
        for (line, blocks) in self.0.iter().zip(floats.0.as_chunks_mut().0) {
            let pairs = line.load(simd).bitcast::<i32x16<S>>();
            *blocks = [(pairs << 16).bitcast(), (pairs & HIGH_HALF).bitcast()];
        }
        floats
    }
}

type Table = [CacheLine; PATTERN_VALUES];

pub struct Quantized {
    pub network: Network,
    /// For each role, a table for each pattern.
    tables: Vec<Table>,
}

impl fmt::Debug for Quantized {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Quantized").finish_non_exhaustive()
    }
}

impl Quantized {
    pub fn new(network: Network) -> Self {
        let line = |block: usize| {
            let weight = |lane: usize| network.weights[block + lane % 2].0[lane / 2];
            CacheLine(std::array::from_fn(|lane| {
                (weight(lane) * (1 << PATTERN_BITS) as f32).round_ties_even() as i16
            }))
        };
        let table = |number: usize| {
            std::array::from_fn(|value| line(table::PATTERN + (number * PATTERN_VALUES + value) * TILE))
        };
        Self { tables: (0..ROLES * PATTERNS).map(table).collect(), network }
    }

    /// Sums up the middle one of `columns`. `tiles` is only room to work in.
    #[inline(always)]
    pub fn summarize<S: Simd, C: Column>(
        &self,
        simd: S,
        columns: &[C; 3],
        saved: Saved,
        tiles: &mut Tiles,
    ) -> Summary {
        let zero = i16x32::splat(simd, 0);
        let mut sums = [zero; ROLES];
        let tables = self.tables.as_chunks::<PATTERNS>().0;
        for first_row in first_rows(&columns[1]) {
            tiles.describe(simd, columns, saved, first_row);
            for lane in 0..tiles.count.min(LANES) {
                let role = tiles.roles[lane] as usize;
                let mut tile = zero;
                for (table, values) in tables[role].iter().zip(&tiles.patterns) {
                    tile += table[usize::from(values[lane] as u8)].load(simd);
                }
                sums[role] = sums[role].saturating_add(tile.max(zero) >> (PATTERN_BITS - COLUMN_BITS));
            }
        }
        let mut floats = Vector::zero(simd);
        for (sum, blocks) in sums.iter().zip(floats.0.as_chunks_mut().0) {
            let pairs = sum.bitcast::<i32x16<S>>();
            *blocks = [(pairs & !HIGH_HALF).to_float::<f32x16<S>>(), (pairs >> 16).to_float()];
        }
        Summary::new(with_capped_gates(simd, floats.times(1.0 / (1 << COLUMN_BITS) as f32)))
    }
}
