//! Remembers what each move did to the promise of a position.
//!
//! The positions of a beam share most of their moves, and a move does much the same in all of them.
//! So a child can queue on a forecast, and needs the network only if its turn comes.

use super::hash::Slots;

const MOST_SLOTS: usize = 1 << 15;
/// A note is trusted until this many more tiles have gone.
const FRESH_FOR: usize = 100;

#[derive(Clone, Copy, Default)]
pub struct Note {
    pub key: u64,
    pub tiles: u32,
    pub promise_change: f32,
    pub hash_change: u64,
}

#[derive(Default)]
pub struct Forecast(Slots<Note>);

impl Forecast {
    /// Old notes stay in their slots, so each search needs keys of its own.
    pub fn make_room(&mut self, moves: usize) {
        self.0.use_about(moves.min(MOST_SLOTS));
    }

    /// What the move with `key` changed, when it was last made with about `tiles` left.
    #[inline(always)]
    pub fn recall(&mut self, key: u64, tiles: usize) -> Option<Note> {
        Some(*self.0.at(key)).filter(|note| note.key == key && note.tiles as usize <= tiles + FRESH_FOR)
    }

    #[inline(always)]
    pub fn keep(&mut self, note: Note) {
        *self.0.at(note.key) = note;
    }
}
