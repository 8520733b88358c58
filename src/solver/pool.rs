//! The candidates that compete for one layer of the beam.

use super::position::PackedCell;
use std::collections::{HashMap, HashSet};
use super::knob;

/// A position that has been evaluated but not yet built: a move from an expanded node.
#[derive(Debug, Clone, Copy)]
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
    pub fn new(capacity: usize) -> Self {
        Self { candidates: Vec::new(), capacity, bar: f32::NEG_INFINITY }
    }

    #[inline(always)]
    pub fn offer(&mut self, candidate: Candidate) {
        if candidate.promise > self.bar {
            self.candidates.push(candidate);
            if self.candidates.len() >= 2 * self.capacity {
                self.trim();
            }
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
        static CROWDING: std::sync::LazyLock<f32> = std::sync::LazyLock::new(|| knob("CROWD", 10.0));
        self.candidates.sort_unstable_by(best_first);
        let mut seen = HashSet::with_capacity(self.candidates.len());
        self.candidates.retain(|candidate| seen.insert(candidate.hash));
        let mut family_sizes: HashMap<u16, f32> = HashMap::new();
        for candidate in &mut self.candidates {
            let ahead = family_sizes.entry(candidate.family).or_default();
            candidate.promise -= *CROWDING * ahead.sqrt();
            *ahead += 1.0;
        }
        self.candidates.sort_unstable_by(best_first);
        self.candidates
    }
}

/// A total order, so that the result does not depend on the sorting algorithm.
fn best_first(a: &Candidate, b: &Candidate) -> std::cmp::Ordering {
    let tie = |c: &Candidate| (c.hash, -c.score, c.parent, c.cell);
    b.promise.total_cmp(&a.promise).then_with(|| tie(a).cmp(&tie(b)))
}
