//! Runs the network on positions that mostly share their columns.
//!
//! A column's summaries depend only on it and its two neighbors, and the positions of a search
//! differ in few columns. Remembering summaries skips most of the network's work.

use super::features::{describe_tiles, main_color};
use super::network::{Activations, Network, Summary, Sweep};
use super::position::{Column, Position};
use crate::rules::{Scoring, Size};
use fearless_simd::Simd;

const SLOT_BITS: u32 = 16;
/// More room for summaries than this no longer pays.
pub const USEFUL_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    start: u32,
    has_move: bool,
}

/// The points still to be won from a position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    /// No move is left, and the ending is worth this much.
    Over(i32),
    /// `clear` grows with the chance of clearing the board.
    Estimate { points: f32, clear: f32 },
}

pub struct Evaluator<'a> {
    network: &'a Network,
    pub scoring: Scoring,
    /// See [`main_color`].
    pub favorite: Option<usize>,
    slots: Vec<Slot>,
    /// All are forgotten when there is no room for more.
    summaries: Vec<Summary>,
    activations: Activations,
}

pub fn ending_points(position: &Position, scoring: Scoring) -> i32 {
    let mut counts = [0; Size::MAX_COLORS];
    for (wide, &count) in counts.iter_mut().zip(position.counts()) {
        *wide = count.into();
    }
    scoring.ending_points(&counts)
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, scoring: Scoring, bytes: usize) -> Self {
        Self {
            network,
            scoring,
            favorite: None,
            slots: vec![Slot::default(); 1 << SLOT_BITS],
            summaries: Vec::with_capacity(bytes / size_of::<Summary>()),
            activations: Activations::default(),
        }
    }

    #[inline(always)]
    pub fn value<S: Simd>(&mut self, simd: S, position: &Position) -> Value {
        let colors = position.counts().len();
        if self.summaries.len() + position.width() * colors > self.summaries.capacity() {
            self.summaries.clear();
            self.slots.fill(Slot::default());
        }
        let main = main_color(position, self.favorite);
        let mut starts = [0; Size::MAX_COLS];
        let mut has_move = false;
        for (start, columns) in starts.iter_mut().zip(position.neighborhoods()) {
            let slot = self.summarize(simd, columns, colors, main);
            *start = slot.start;
            has_move |= slot.has_move;
        }
        if !has_move {
            return Value::Over(ending_points(position, self.scoring));
        }
        for color in 0..colors {
            let mut sweep = Sweep::new(simd);
            for &start in &starts[..position.width()] {
                sweep.add(simd, &self.summaries[start as usize + color]);
            }
            self.activations.inputs[color] = sweep.totals.blocks();
        }
        let seen = &mut self.activations;
        let points = self.network.judge(simd, position, main, self.scoring, seen);
        Value::Estimate { points, clear: seen.clear }
    }

    #[inline(always)]
    fn summarize<S: Simd>(&mut self, simd: S, columns: [&Column; 3], colors: usize, main: usize) -> Slot {
        let [left, middle, right] = columns;
        let setting = ((colors * Size::MAX_COLORS + main) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = left.key.rotate_left(21) ^ middle.key ^ right.key.wrapping_mul(5) ^ setting;
        let index = (key >> (64 - SLOT_BITS)) as usize;
        if self.slots[index].key != key {
            let start = self.summaries.len();
            self.summaries.resize(start + colors, Summary::default());
            let (network, summaries) = (self.network, &mut self.summaries[start..]);
            describe_tiles(
                columns,
                main,
                #[inline(always)]
                |(color, rows)| {
                    network.tile(simd, &rows).add_to(simd, &mut summaries[color]);
                },
            );
            let start = start as u32;
            self.slots[index] = Slot { key, start, has_move: middle.paired(left, right) != 0 };
        }
        self.slots[index]
    }
}
