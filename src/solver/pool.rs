//! The candidates that compete for one layer of the beam.

use super::position::PackedCell;
use std::collections::{HashMap, HashSet};

/// The points that a candidate is marked down by, times the root of its rank in its family.
const CROWDING: f32 = 150.0;

/// A position that has been evaluated but not yet built: a move from an expanded node.
#[derive(Debug, Clone, Copy, Default)]
pub struct Candidate {
    pub hash: u64,
    /// The score so far plus the estimate of what is to come.
    pub promise: f32,
    pub score: i32,
    pub parent: u32,
    pub cell: PackedCell,
    /// A hash of the color counts. Positions of one family tend to share their fate.
    pub family: u16,
}

pub struct Pool {
    candidates: Vec<Candidate>,
    capacity: usize,
    /// The promise of the best candidate that has been turned away.
    bar: f32,
}

impl Pool {
    /// A pool grows to one and a half times its capacity before it is trimmed.
    pub const BYTES_PER_PLACE: usize = size_of::<Candidate>() * 3 / 2;

    pub fn new(capacity: usize) -> Self {
        Self { candidates: Vec::new(), capacity, bar: f32::NEG_INFINITY }
    }

    #[inline(always)]
    pub fn admits(&self, promise: f32) -> bool {
        promise > self.bar
    }

    #[inline(always)]
    pub fn offer(&mut self, candidate: Candidate) {
        self.candidates.push(candidate);
        if self.candidates.len() > self.capacity + self.capacity / 2 {
            self.trim();
        }
    }

    /// Whether every candidate offered is still here.
    pub fn is_complete(&self) -> bool {
        self.bar == f32::NEG_INFINITY
    }

    fn trim(&mut self) {
        let (_, first_out, _) = self.candidates.select_nth_unstable_by(self.capacity, best_first);
        self.bar = first_out.promise;
        self.candidates.truncate(self.capacity);
    }

    /// The distinct candidates, in the order to expand them. Each is marked down for the better
    /// ones of its family, or the beam would fill with small variations of one idea.
    pub fn into_ranking(mut self) -> Vec<Candidate> {
        self.candidates.sort_unstable_by(best_first);
        let mut seen = HashSet::with_capacity(self.candidates.len());
        self.candidates.retain(|candidate| seen.insert(candidate.hash));
        let mut family_sizes: HashMap<u16, f32> = HashMap::new();
        let rank = |candidate: Candidate| {
            let ahead = family_sizes.entry(candidate.family).or_default();
            let marked_down = candidate.promise - CROWDING * ahead.sqrt();
            *ahead += 1.0;
            (marked_down, candidate)
        };
        let mut ranked: Vec<_> = self.candidates.into_iter().map(rank).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|(_, candidate)| candidate).collect()
    }
}

/// A total order, so that the result does not depend on the sorting algorithm.
fn best_first(a: &Candidate, b: &Candidate) -> std::cmp::Ordering {
    let tie = |c: &Candidate| (c.hash, -c.score, c.parent, c.cell);
    b.promise.total_cmp(&a.promise).then_with(|| tie(a).cmp(&tie(b)))
}
