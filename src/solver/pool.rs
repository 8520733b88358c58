//! The candidates that compete for one layer of the beam.

use super::group::PackedCell;
use super::hash::mix;

/// The points that a candidate is marked down by, times the root of its rank in its family.
const CROWDING: f32 = 100.0;
/// Likewise for its rank among the candidates that the same move led to, but with the fourth root.
const REPETITION: f32 = 110.0;
/// Each search likes some families a little more, so that no two searches go alike. In points.
const WHIM: f32 = 100.0;
/// The ranking is exact to one part in this many of a point.
const MERIT_STEPS: f32 = 16.0;

/// A position that has not been built yet: a move from an expanded node.
#[derive(Debug, Clone, Copy, Default)]
pub struct Candidate {
    pub hash: u64,
    /// The score so far plus what is to come, as estimated or only forecast.
    pub promise: f32,
    pub score: i32,
    pub parent: u32,
    pub cell: PackedCell,
    /// A hash of the color counts.
    pub family: u16,
    /// The key of the move, as the forecast knows it.
    pub move_key: u64,
}

pub struct Pool {
    candidates: Vec<Candidate>,
    capacity: usize,
    /// The promise of the best candidate that has been turned away.
    bar: f32,
}

impl Pool {
    /// A pool grows to twice its capacity before it is trimmed.
    pub const BYTES_PER_PLACE: usize = size_of::<Candidate>() * 2;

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
        if self.candidates.len() >= 2 * self.capacity {
            self.trim();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.candidates.is_empty()
    }

    /// Whether every candidate offered is still here.
    pub fn is_complete(&self) -> bool {
        self.bar == f32::NEG_INFINITY
    }

    /// A sort key for each candidate. No two are equal, so the sorting algorithm makes no difference.
    fn by_promise(&self) -> impl Iterator<Item = u64> {
        self.candidates.iter().zip(0..).map(|(candidate, index)| descending(candidate.promise, index))
    }

    fn trim(&mut self) {
        let mut keys: Vec<u64> = self.by_promise().collect();
        let first_out = *keys.select_nth_unstable(self.capacity).1;
        self.bar = self.candidates[index_of(first_out)].promise;
        // Unlike `retain`, this has no branch to mispredict.
        let mut kept = 0;
        for index in 0..self.candidates.len() {
            let candidate = self.candidates[index];
            self.candidates[kept] = candidate;
            kept += usize::from(descending(candidate.promise, index as u32) < first_out);
        }
        self.candidates.truncate(kept);
    }

    /// The candidates without repeats, in the order to expand them. Each is marked down for the better
    /// ones of its family and its move, or the beam would fill with small variations of one idea.
    pub fn into_ranking(self, salt: u64) -> impl Iterator<Item = Candidate> {
        let mut order: Vec<u64> = self.by_promise().collect();
        order.sort_unstable();
        let mut seen = Seen::for_keys(order.len());
        let [mut families, mut moves] = [(); 2].map(|()| Tally::for_keys(order.len()));
        order.retain_mut(|key| {
            let index = index_of(*key);
            let candidate = &self.candidates[index];
            if seen.has_as_good(&self.candidates, index) {
                return false;
            }
            let crowding = CROWDING * families.take_rank(candidate.family).sqrt();
            let repetition = REPETITION * moves.take_rank(candidate.move_key as u16).sqrt().sqrt();
            let whim = WHIM * (mix(u64::from(candidate.family) ^ salt) >> 56) as f32 / 256.0;
            *key = descending(candidate.promise + whim - crowding - repetition, index as u32);
            true
        });
        order.sort_unstable();
        order.into_iter().map(move |key| self.candidates[index_of(key)])
    }
}

/// A sort key with `index` in its low half. Plain integers sort much faster than candidates.
#[inline(always)]
fn descending(merit: f32, index: u32) -> u64 {
    let steps = (merit * MERIT_STEPS) as i32;
    u64::from(i32::MAX.abs_diff(steps)) << 32 | u64::from(index)
}

fn index_of(key: u64) -> usize {
    key as u32 as usize
}

/// The best-scoring candidate so far for each position: an open table of indices.
struct Seen(Vec<u32>);

impl Seen {
    const FREE: u32 = u32::MAX;

    fn for_keys(keys: usize) -> Self {
        Self(vec![Self::FREE; (8 * keys).next_power_of_two()])
    }

    /// A forecast can put the poorer of two ways to a position first, and proofs need the richer.
    fn has_as_good(&mut self, candidates: &[Candidate], index: usize) -> bool {
        let (Candidate { hash, score, .. }, mask) = (candidates[index], self.0.len() - 1);
        let mut slot = (hash >> 32) as usize & mask;
        while let Some(other) = candidates.get(self.0[slot] as usize) {
            match other.hash == hash {
                true if other.score >= score => return true,
                true => break,
                false => slot = (slot + 1) & mask,
            }
        }
        self.0[slot] = index as u32;
        false
    }
}

/// Counts how often each hash has come up.
struct Tally(Vec<f32>);

impl Tally {
    /// With this much room, few keys share a count.
    fn for_keys(keys: usize) -> Self {
        Self(vec![0.0; (8 * keys).next_power_of_two().min(1 << u16::BITS)])
    }

    /// How many have asked with `key` before.
    fn take_rank(&mut self, key: u16) -> f32 {
        let slot = (usize::from(key) * self.0.len()) >> u16::BITS;
        let count = &mut self.0[slot];
        std::mem::replace(count, *count + 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_is_dropped_unless_it_has_scored_more() {
        let mut pool = Pool::new(10);
        for (promise, score) in [(9000.0, 4), (7000.0, 4), (5000.0, 9), (3000.0, 1), (1000.0, 5)] {
            pool.offer(Candidate { hash: 1, promise, score, ..Candidate::default() });
        }
        let scores: Vec<_> = pool.into_ranking(0).map(|candidate| candidate.score).collect();
        assert_eq!(scores, [4, 9]);
    }
}
