//! Rules of thumb for huge boards, where one move is lost in the noise of the network's estimate.
//!
//! They save the main color and keep it together.

use super::column::Column;
use super::evaluator::Value;
use super::group::{Group, PackedCell};
use super::position::Position;
use crate::rules::{Scoring, Size};

/// The network judges positions of up to this many tiles.
pub const HUGE: usize = 1000;
/// With no more colors than this, moves never run out, and the work is to join the main color's islands.
pub const FEW_COLORS: usize = 3;

/// The points for a removable tile of another color, and for two neighbors of the main one.
const CONTACT: f32 = 100.0;
/// For each tile of other colors that a column has more or less than the next. Even columns keep the
/// main color level as it sinks.
const UNEVENNESS: f32 = -20.0;
/// With two colors, the weight of the main color's groups as they stand.
const STANDING: f32 = 0.01;

#[inline(always)]
pub fn value<C: Column>(position: &Position<C>, main: usize, scoring: Scoring) -> Value {
    let (mut removable, mut open, mut contacts, mut squares, mut unevenness) = (0, 0, 0, 0, 0);
    for [left, column, right] in position.neighborhoods() {
        let (paired, saved) = (column.paired(left, right), column.rows_of(main));
        let across = column.like(right) & saved;
        removable |= paired;
        open += (paired & !saved).count_ones();
        contacts += (column.like_above() & saved).count_ones() + across.count_ones();
        squares += (across & across >> 1).count_ones();
        let others = |column: &C| (column.filled() & !column.rows_of(main)).count_ones();
        unevenness += if right.filled() == 0 { 0 } else { others(column).abs_diff(others(right)) };
    }
    if removable == 0 {
        return Value::Over(position.counts.ending_points(scoring));
    }
    let big_move = scoring.group_points(position.counts.of(main).into()) as f32;
    // A contact that only closes a square joins nothing.
    let joins = CONTACT * (contacts - squares) as f32;
    Value::Estimate(match position.counts.each().len() {
        ..=2 => big_move + joins + STANDING * (standing_points(position, main, scoring) - big_move),
        FEW_COLORS => big_move + joins,
        _ => big_move + CONTACT * (contacts + open) as f32 + UNEVENNESS * unevenness as f32,
    })
}

/// For every group of `color`.
fn standing_points<C: Column>(position: &Position<C>, color: usize, scoring: Scoring) -> f32 {
    let (mut group, mut counted, mut points) = (Group::default(), [0; Size::MAX_COLS + 2], 0);
    for (x, [left, column, right]) in (1..).zip(position.neighborhoods()) {
        let grouped = column.paired(left, right) & column.rows_of(color);
        while let Some(row) = (grouped & !counted[x]).checked_ilog2() {
            group.find(position, PackedCell::new(x - 1, row));
            group.rows().for_each(|(x, rows)| counted[x] |= rows);
            points += scoring.group_points(group.tiles.into());
        }
    }
    points as f32
}
