//! What a search steers for: big moves in two colors that it saves, or an empty board.

use super::counts::{Counts, NO_COLOR};
use crate::rules::Dice;

/// What a tile is to the network: of the main color, of the second one, or of the rest.
pub const MAIN: usize = 0;
pub const SECOND: usize = 1;
pub const REST: usize = 2;
pub const ROLES: usize = 3;

/// The colors in the roles of [`MAIN`] and [`SECOND`].
pub type Saved = [usize; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    /// Two colors to favor, the main one first.
    Save(Saved),
    /// Saves no color, and leaves as few tiles as it can. It has a network of its own.
    Clear,
}

impl Plan {
    /// Simply saves whatever is commonest.
    pub const COMMONEST: Self = Self::Save([NO_COLOR; 2]);

    /// The two commonest colors, if each count is off by up to `error` times its root.
    pub fn roughly(counts: &Counts, error: f32, dice: &mut Dice) -> Self {
        let count = |color: usize| f32::from(counts.of(color));
        Self::Save(two_heaviest(counts, |color| {
            (16.0 * (count(color) + error * count(color).sqrt() * dice.below(101) as f32 / 100.0)) as usize
        }))
    }

    /// A favored color keeps its role until it is far outnumbered, as it is after its big move.
    #[inline(always)]
    pub fn saved(self, counts: &Counts) -> Saved {
        let Self::Save([main, second]) = self else { return [NO_COLOR; 2] };
        two_heaviest(counts, |color| {
            usize::from(counts.of(color))
                * (2 + 2 * usize::from(color == main) + usize::from(color == second))
        })
    }
}

#[inline(always)]
fn two_heaviest(counts: &Counts, mut weight: impl FnMut(usize) -> usize) -> Saved {
    let [mut first, mut second] = [NO_COLOR; 2];
    for color in 0..counts.each().len() {
        let entry = weight(color) << 4 | color;
        second = second.max(first.min(entry));
        first = first.max(entry);
    }
    [first & 15, second & 15]
}
