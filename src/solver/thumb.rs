//! A rule of thumb for huge boards, where one move is lost in the noise of the network's estimate.
//!
//! It saves the main color and keeps it together, and keeps moves open for the other colors.

use super::column::Column;
use super::evaluator::Value;
use super::position::Position;
use crate::rules::Scoring;

/// The network judges positions of up to this many tiles.
pub const HUGE: usize = 1000;

/// The points for a removable tile of another color, and for two neighbors of the main one.
const CONTACT: f32 = 100.0;
/// For each tile of other colors that a column has more or less than the next. Even columns keep the
/// main color level as it sinks.
const UNEVENNESS: f32 = -20.0;

#[inline(always)]
pub fn value<C: Column>(position: &Position<C>, main: usize, scoring: Scoring) -> Value {
    let (mut removable, mut contacts, mut unevenness) = (0, 0, 0);
    for [left, column, right] in position.neighborhoods() {
        let (paired, saved) = (column.paired(left, right), column.rows_of(main));
        removable |= paired;
        let rows = [paired & !saved, column.like_above() & saved, column.like(right) & saved];
        contacts += rows.into_iter().map(u64::count_ones).sum::<u32>();
        let others = |column: &C| (column.filled() & !column.rows_of(main)).count_ones();
        unevenness += if right.filled() == 0 { 0 } else { others(column).abs_diff(others(right)) };
    }
    if removable == 0 {
        return Value::Over(position.counts.ending_points(scoring));
    }
    let big_move = scoring.group_points(position.counts.of(main).into()) as f32;
    let points = big_move + CONTACT * contacts as f32 + UNEVENNESS * unevenness as f32;
    Value::Estimate { points, clear: contacts as f32 }
}
