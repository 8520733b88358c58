//! A quick game without lookahead, so that there is an answer however early the search is stopped.

use super::column::Column;
use super::group::{Group, PackedCell};
use super::line::Line;
use super::plan::{MAIN, Plan};
use super::position::Position;
use crate::rules::{Dice, Scoring};

/// Plays `line` on from `position` to the end. It takes random groups from the top of a column,
/// and spares the commonest color for as long as it can.
pub fn finish<C: Column>(
    mut position: Position<C>,
    mut line: Line,
    scoring: Scoring,
    dice: &mut Dice,
) -> Line {
    let mut group = Group::default();
    loop {
        let main = Plan::COMMONEST.saved(&position.counts)[MAIN];
        let first = dice.below(position.width());
        let find = |allowed: &dyn Fn(&C) -> u64| {
            let columns = || position.neighborhoods().enumerate();
            columns().skip(first).chain(columns()).find_map(|(col, [left, column, right])| {
                let rows = column.paired(left, right) & allowed(column);
                Some(PackedCell::new(col, rows.checked_ilog2()?))
            })
        };
        let Some(cell) = find(&|column| !column.rows_of(main)).or_else(|| find(&|_| !0)) else {
            line.score += position.counts.ending_points(scoring);
            line.cleared = position.tiles() == 0;
            return line;
        };
        position.play(cell, &mut group);
        line.moves.push(cell);
        line.score += scoring.group_points(group.tiles.into());
    }
}
