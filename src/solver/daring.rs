//! How far a hunt strays from what the network likes.
//!
//! The network learned from narrow beams, so it prefers one safe big move to two that take much repairing.
//! That suits a short hunt. A long one would find the same line over and over, and has time for long shots.

use super::column::Column;
use super::position::Position;

/// The weight of the best conceivable score beside the estimate, without daring and with all of it.
const HOPE: (f32, f32) = (0.07, 0.2);
/// The most points by which a founder likes or dislikes a column, for no reason.
const TASTE: f32 = 50.0;
/// The points that a line is expected to gain yet, for each tile of its second largest group.
const GROWTH: f32 = 10.0;
/// The points that a line is marked down by, times the root of its rank among the lines of its kind.
const SAMENESS: f32 = 60.0;

/// From 0 to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Daring(f32);

impl Daring {
    /// None up to the usual budget, and all at about eight times that.
    pub fn for_scale(scale: f64) -> Self {
        Self((1.5 * (scale.sqrt().sqrt() - 1.0)).clamp(0.0, 1.0) as f32)
    }

    /// What remains of it when a `part` of the time for repairs is gone.
    pub fn after(self, part: f64) -> Self {
        Self(self.0 * (1.0 - part).sqrt() as f32)
    }

    #[inline(always)]
    pub fn hope(self) -> f32 {
        HOPE.0 + self.0 * (HOPE.1 - HOPE.0)
    }

    /// The points to add to the promise of `position`. They fade out before half of the `dealt` tiles
    /// are gone, since only the opening needs variety.
    #[inline(always)]
    pub fn taste<C: Column>(self, position: &Position<C>, dealt: usize, seed: u64) -> f32 {
        if self.0 == 0.0 || 2 * position.tiles() <= dealt {
            return 0.0;
        }
        let liking = |column: &C| i32::from((column.key().wrapping_mul(seed | 1) >> 48) as i16);
        let sum = position.columns.iter().map(liking).sum::<i32>() as f32 / f32::from(i16::MAX);
        let fading = (6.0 * position.tiles() as f32 / dealt as f32 - 3.0).min(1.0);
        self.0 * TASTE * fading * sum
    }

    /// The points to add to the score of a line when it competes for repairs.
    pub fn credit(self, second_group: u16, better_of_its_kind: usize) -> i32 {
        (self.0 * (GROWTH * f32::from(second_group) - SAMENESS * (better_of_its_kind as f32).sqrt())) as i32
    }
}

#[test]
fn each_founder_of_a_long_hunt_has_its_own_taste_in_openings() {
    use super::{column::Short, hash::mix};
    use crate::rules::{Board, Size};
    let deal = Position::<Short>::new(&Board::deal(Size::preset(15, 15, 5), 1));
    let taste = |scale, dealt, seed| Daring::for_scale(scale).taste(&deal, dealt, mix(seed));
    assert!((taste(10.0, 225, 1) - taste(10.0, 225, 2)).abs() > 1.0);
    assert_eq!(taste(1.0, 225, 1), 0.0);
    assert_eq!(taste(10.0, 450, 1), 0.0, "half of the tiles are gone");
}
