//! Runs the network on positions that mostly share their columns.
//!
//! A column's summaries depend only on it and its two neighbors, and the positions of a search
//! differ in few columns. Remembering summaries skips most of the network's work.

use super::column::Column;
use super::features::{describe_tiles, main_color};
use super::network::{Activations, Subject};
use super::position::Position;
use super::quantized::{Precision, Quantized, Summary, Sweep};
use crate::rules::{Scoring, Size};
use fearless_simd::Simd;

/// With more, a clear is so rare that `bonus` is best played as `plain`.
const MOST_CLEARABLE_COLORS: usize = 6;
const MOST_SLOT_BITS: u32 = 16;
/// More room for summaries than this no longer pays.
pub const USEFUL_BYTES: usize = 32 << 20;

/// A free slot has the key zero, which is no likelier for a column than any other key.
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
    quantized: &'a Quantized,
    precision: Precision,
    pub scoring: Scoring,
    /// The scoring that the network is asked about.
    judged_as: Scoring,
    /// See [`main_color`].
    favorite: Option<usize>,
    slots: Vec<Slot>,
    slot_bits: u32,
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
    pub fn new(quantized: &'a Quantized, bytes: usize) -> Self {
        let summaries = bytes / size_of::<Summary>();
        let slot_bits = (2 * summaries.max(1)).ilog2().min(MOST_SLOT_BITS);
        Self {
            quantized,
            precision: Precision::for_counts(&[]),
            scoring: Scoring::Standard,
            judged_as: Scoring::Standard,
            favorite: None,
            slots: vec![Slot::default(); 1 << slot_bits],
            slot_bits,
            summaries: Vec::with_capacity(summaries),
            activations: Activations::default(),
        }
    }

    /// Gets ready for the positions that can arise from `root`.
    pub fn start_game(&mut self, root: &Position, scoring: Scoring, favorite: Option<usize>) {
        (self.precision, self.scoring, self.favorite) =
            (Precision::for_counts(root.counts()), scoring, favorite);
        let is_beyond_clearing =
            root.counts().iter().filter(|&&tiles| tiles > 0).count() > MOST_CLEARABLE_COLORS;
        self.judged_as =
            if scoring == Scoring::Bonus && is_beyond_clearing { Scoring::Plain } else { scoring };
    }

    #[inline(always)]
    pub fn main_color(&self, position: &Position) -> usize {
        main_color(position, self.favorite)
    }

    #[inline(always)]
    pub fn value<S: Simd>(&mut self, simd: S, position: &Position) -> Value {
        let colors = position.counts().len();
        if self.summaries.len() + position.width() * colors > self.summaries.capacity() {
            self.summaries.clear();
            self.slots.fill(Slot::default());
        }
        let main = self.main_color(position);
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
        let (quantized, precision, summaries) = (self.quantized, self.precision, &self.summaries[..]);
        let points = quantized.network.judge(
            simd,
            Subject { position, main, scoring: self.judged_as },
            &mut self.activations,
            #[inline(always)]
            |color| {
                let mut sweep = Sweep::new(simd, precision);
                for &start in &starts[..position.width()] {
                    sweep.add(simd, &summaries[start as usize + color]);
                }
                quantized.color_product(simd, sweep, position.counts()[color], color == main)
            },
            #[inline(always)]
            |pooled| quantized.board_product(simd, pooled),
        );
        Value::Estimate { points, clear: self.activations.clear }
    }

    #[inline(always)]
    fn summarize<S: Simd>(&mut self, simd: S, columns: [&Column; 3], colors: usize, main: usize) -> Slot {
        let [left, middle, right] = columns;
        let setting = ((self.precision.bits as usize) << 16 | colors << 8 | main) as u64;
        let setting = setting.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = left.key.rotate_left(21) ^ middle.key ^ right.key.wrapping_mul(5) ^ setting;
        let index = (key >> (64 - self.slot_bits)) as usize;
        if self.slots[index].key != key {
            let start = self.summaries.len();
            self.summaries.resize(start + colors, Summary::default());
            let (quantized, summaries) = (self.quantized, &mut self.summaries[start..]);
            describe_tiles(
                columns,
                main,
                #[inline(always)]
                |(color, rows)| {
                    quantized.add_tile(simd, &rows, &mut summaries[color]);
                },
            );
            for summary in summaries {
                self.precision.round(simd, summary);
            }
            let start = start as u32;
            self.slots[index] = Slot { key, start, has_move: middle.paired(left, right) != 0 };
        }
        self.slots[index]
    }
}
