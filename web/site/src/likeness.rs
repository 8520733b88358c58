//! Lines pieces of code up so that each repeats much of what came just before it.

use std::collections::{BTreeMap, VecDeque};

/// Shorter repeats hardly pay in gzip.
const PHRASE_BYTES: usize = 6;
/// Gzip's 32 KB, less room for the next piece.
const MEMORY_BYTES: usize = 24_000;
/// A phrase that more pieces have is nearby in any order.
const MAX_OWNERS: usize = 200;

/// The bytes that recur among the pieces, and how many of the latest pieces have them.
struct Phrase {
    owners: Vec<usize>,
    in_memory: u32,
}

/// How much of each piece gzip would find in its memory.
struct Familiarity {
    phrases: Vec<Phrase>,
    phrases_of_piece: Vec<Vec<usize>>,
    of_piece: Vec<i64>,
}

impl Familiarity {
    fn new(pieces: &[&[u8]]) -> Self {
        let mut owners: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
        for (piece, bytes) in pieces.iter().enumerate() {
            for phrase in bytes.windows(PHRASE_BYTES) {
                let owners = owners.entry(phrase).or_default();
                if owners.last() != Some(&piece) {
                    owners.push(piece);
                }
            }
        }
        let shared = owners.into_values().filter(|owners| (2..=MAX_OWNERS).contains(&owners.len()));
        let phrases: Vec<Phrase> = shared.map(|owners| Phrase { owners, in_memory: 0 }).collect();
        let mut phrases_of_piece = vec![Vec::new(); pieces.len()];
        for (index, phrase) in phrases.iter().enumerate() {
            phrase.owners.iter().for_each(|&piece| phrases_of_piece[piece].push(index));
        }
        Self { phrases, phrases_of_piece, of_piece: vec![0; pieces.len()] }
    }

    /// `change` is 1 as the piece enters the memory, and -1 as it leaves.
    fn count(&mut self, piece: usize, change: i32) {
        for &index in &self.phrases_of_piece[piece] {
            let phrase = &mut self.phrases[index];
            let before = phrase.in_memory;
            phrase.in_memory = before.saturating_add_signed(change);
            if before == 0 || phrase.in_memory == 0 {
                // A rare phrase counts for more, since this may be its only chance.
                let worth = i64::from(change) * (1 << 20) / phrase.owners.len() as i64;
                phrase.owners.iter().for_each(|&owner| self.of_piece[owner] += worth);
            }
        }
    }
}

/// The indices of `pieces`, each followed by the most familiar of the rest.
pub fn chain(pieces: &[&[u8]]) -> Vec<usize> {
    let mut familiarity = Familiarity::new(pieces);
    // Dividing by the whole length would leave all long pieces for the end, away from their kin.
    let weigh = |length: usize| (length * length.isqrt()).isqrt() as i64 + 8;
    let weights: Vec<i64> = pieces.iter().map(|piece| weigh(piece.len())).collect();
    let mut waiting: Vec<usize> = (0..pieces.len()).collect();
    let (mut order, mut memory, mut remembered) = (Vec::new(), VecDeque::new(), 0);
    while let Some(best) =
        (0..waiting.len()).max_by_key(|&at| familiarity.of_piece[waiting[at]] / weights[waiting[at]])
    {
        let piece = waiting.swap_remove(best);
        order.push(piece);
        memory.push_back(piece);
        familiarity.count(piece, 1);
        remembered += pieces[piece].len();
        while remembered > MEMORY_BYTES && memory.len() > 1 {
            let oldest = memory.pop_front().expect("it is not empty");
            familiarity.count(oldest, -1);
            remembered -= pieces[oldest].len();
        }
    }
    order
}
