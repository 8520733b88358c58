//! Runs the network on positions that mostly share their columns.
//!
//! A column's summary depends only on it and its two neighbors, and the positions of a search differ in
//! few columns. Remembering summaries skips most of the network's work, and never changes a result.

use super::column::Column;
use super::features::Tiles;
use super::hash::{Slots, mix};
use super::network::{Activations, Subject, Sweep};
use super::plan::{MAIN, Plan};
use super::position::Position;
use super::quantized::{Quantized, Summary};
use super::thumb::{self, HUGE};
use super::weights::{CLEARING, SAVING};
use crate::rules::{Scoring, Size};
use fearless_simd::Simd;

/// With more, a clear is so rare that `bonus` is best played as `plain`.
const MOST_CLEARABLE_COLORS: usize = 6;
/// More room for summaries than this no longer pays.
pub const USEFUL_SLOTS: usize = 1 << 15;
/// Fresh memory is slow to touch, so a short search gets a slot only for so many of its steps.
const STEPS_PER_SLOT: f64 = 50.0;
const SLOT_BYTES: usize = size_of::<Summary>() + size_of::<Slot>();

/// A free slot has the key zero, which is no likelier for a column than any other key.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    summary: u32,
    has_move: bool,
}

/// The points still to be won from a position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    /// No move is left, and the ending is worth this much.
    Over(i32),
    /// For [`Plan::Clear`], it is what the leftovers will cost.
    Estimate(f32),
}

pub struct Evaluator<'a> {
    /// In place of the shipped ones, while a network is trained.
    trainee: Option<&'a Quantized>,
    pub scoring: Scoring,
    /// The scoring that the network is asked about.
    pub judged_as: Scoring,
    pub plan: Plan,
    slots: Slots<Slot>,
    /// All are forgotten when there is no room for more.
    summaries: Vec<Summary>,
    tiles: Tiles,
    activations: Activations,
}

impl<'a> Evaluator<'a> {
    /// As many as a search of `steps` from `root` can use, and as fit into `bytes`.
    pub fn slots_for<C>(root: &Position<C>, steps: f64, bytes: usize) -> usize {
        let worth_having = ((steps / STEPS_PER_SLOT) as usize).clamp(USEFUL_SLOTS / 16, USEFUL_SLOTS);
        worth_having.min(root.counts.most_descendants()).min(bytes / SLOT_BYTES)
    }

    pub fn new(trainee: Option<&'a Quantized>, slots: usize) -> Self {
        let mut table = Slots::default();
        table.reset(slots);
        Self {
            trainee,
            scoring: Scoring::Standard,
            judged_as: Scoring::Standard,
            plan: Plan::COMMONEST,
            slots: table,
            summaries: Vec::with_capacity(slots + Size::MAX_COLS),
            tiles: Tiles::default(),
            activations: Activations::default(),
        }
    }

    /// Gets ready for the positions that can arise from `root`.
    pub fn start_game<C>(&mut self, root: &Position<C>, scoring: Scoring) {
        let colors = root.counts.each().len();
        let is_beyond_clearing = scoring == Scoring::Bonus && colors > MOST_CLEARABLE_COLORS;
        (self.scoring, self.judged_as) = (scoring, if is_beyond_clearing { Scoring::Plain } else { scoring });
    }

    #[inline(always)]
    pub fn subject<C: Column>(&self, position: &Position<C>) -> Subject {
        let counts = position.counts;
        let scoring = (self.plan != Plan::Clear).then_some(self.judged_as);
        Subject { counts, width: position.width(), saved: self.plan.saved(&counts), scoring }
    }

    #[inline(always)]
    pub fn goes_by_thumb(&self, tiles: usize) -> bool {
        tiles > HUGE && self.plan != Plan::Clear
    }

    #[inline(always)]
    pub fn value<S: Simd, C: Column>(&mut self, simd: S, position: &Position<C>) -> Value {
        let subject = self.subject(position);
        if self.goes_by_thumb(position.tiles()) {
            return thumb::value(position, subject.saved[MAIN], self.scoring);
        }
        let quantized =
            self.trainee.unwrap_or_else(|| if self.plan == Plan::Clear { &CLEARING } else { &SAVING });
        let roles = mix(!(subject.saved[0] << 8 | subject.saved[1]) as u32 as u64);
        if self.summaries.len() + position.width() > self.summaries.capacity() {
            self.slots.reset(self.summaries.capacity() - Size::MAX_COLS);
            self.summaries.clear();
        }
        let (mut places, mut has_move) = ([0; Size::MAX_COLS], false);
        for (place, columns @ [left, middle, right]) in places.iter_mut().zip(position.neighborhoods()) {
            let key = left.key().rotate_left(21) ^ middle.key() ^ right.key().wrapping_mul(5) ^ roles;
            let slot = self.slots.at(key);
            if slot.key != key {
                *slot = Slot {
                    key,
                    summary: self.summaries.len() as u32,
                    has_move: middle.paired(left, right) != 0,
                };
                self.summaries.push(quantized.summarize(simd, columns, subject.saved, &mut self.tiles));
            }
            *place = slot.summary;
            has_move |= slot.has_move;
        }
        if !has_move {
            return Value::Over(position.counts.ending_points(self.scoring));
        }
        let mut sweep = Sweep::new(simd);
        for &place in &places[..position.width()] {
            sweep.add(self.summaries[place as usize].floats(simd));
        }
        Value::Estimate(quantized.network.judge(simd, &subject, sweep, &mut self.activations))
    }
}
