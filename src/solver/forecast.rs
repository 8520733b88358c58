//! Remembers what each move did to the promise of a position.
//!
//! The positions of a beam share most of their moves, and a move does much the same in all of them.
//! So a child can queue on a forecast, and needs the network only if its turn comes.

const SLOT_BITS: u32 = 14;
/// A note is trusted until this many more tiles have gone.
const FRESH_FOR: usize = 100;

#[derive(Clone, Copy, Default)]
struct Note {
    key: u64,
    tiles: u32,
    change: f32,
}

pub struct Forecast(Vec<Note>);

impl Forecast {
    pub fn new() -> Self {
        Self(vec![Note::default(); 1 << SLOT_BITS])
    }

    /// With no slots, for a search that is too short to ask or tell it anything.
    pub fn unused() -> Self {
        Self(Vec::new())
    }

    /// What the move with `key` changed, when it was last made with about `tiles` left.
    #[inline(always)]
    pub fn change(&self, key: u64, tiles: usize) -> Option<f32> {
        let note = self.0[(key >> (64 - SLOT_BITS)) as usize];
        (note.key == key && note.tiles as usize <= tiles + FRESH_FOR).then_some(note.change)
    }

    #[inline(always)]
    pub fn note(&mut self, key: u64, tiles: usize, change: f32) {
        self.0[(key >> (64 - SLOT_BITS)) as usize] = Note { key, tiles: tiles as u32, change };
    }
}
