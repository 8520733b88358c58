//! Chooses which part of a line to play anew.

use super::column::Column;
use super::guide::Model;
use super::plan::MAIN;
use super::population::Member;
use super::position::Position;
use super::task::Task;
use crate::rules::Dice;

/// The fewest and the most columns in which a repair is free.
const WINDOW: (usize, usize) = (3, 5);
/// A window may hang over an edge by this much, or the edges would seldom be in one.
const OVERHANG: usize = 2;
/// The points for each column that keeps to the line, outside the window and in it.
const PULL: i8 = 30;
const WINDOW_PULL: i8 = 12;
/// How many repairs in a hundred take their window from another line.
const CROSSINGS: usize = 10;

/// Turns `task` into a search for a line that is like that of `member`, and no worse.
pub fn repair<C: Column>(
    deal: &Position<C>,
    member: &Member,
    kin: &[&Member],
    task: Task,
    dice: &mut Dice,
) -> Task {
    let window = window(deal, member, dice);
    let held = Model { line: member.line.clone(), columns: !window, pull: PULL, forces: true };
    let lender = dice.pick(kin).filter(|_| dice.below(100) < CROSSINGS).unwrap_or(member);
    let free = Model { line: lender.line.clone(), columns: window, pull: WINDOW_PULL, forces: false };
    Task { models: vec![held, free], plan: member.big_moves.plan(), floor: member.line.score - 1, ..task }
}

/// A bit for each of some neighboring columns. Every other window is where the line loses the main color.
fn window<C: Column>(deal: &Position<C>, member: &Member, dice: &mut Dice) -> u128 {
    let length = dice.between(WINDOW.0, WINDOW.1).min(deal.width());
    let last_start = deal.width() + 2 * OVERHANG - length;
    let strays = if dice.below(2) == 0 { stray_columns(deal, member) } else { Vec::new() };
    let start = match dice.pick(&strays) {
        Some(col) => (col + OVERHANG + dice.below(3)).saturating_sub(length / 2 + 1).min(last_start),
        None => dice.between(0, last_start),
    };
    ((1 << length) - 1) << start >> OVERHANG
}

/// About where each tile of the main color lies that misses that color's largest group.
fn stray_columns<C: Column>(deal: &Position<C>, member: &Member) -> Vec<usize> {
    let (mut taken_before, mut strays, mut largest) = (Vec::new(), Vec::new(), 0);
    member.line.replay(deal, |group, after| {
        if group.color != member.big_moves.colors[MAIN] {
            return;
        }
        let each_tile = |(x, rows): (usize, u64)| std::iter::repeat_n(x - 1, rows.count_ones() as usize);
        if group.tiles > largest {
            let left_over = (1..=after.width()).map(|x| (x, after.columns[x].rows_of(group.color)));
            let as_dealt = left_over.flat_map(each_tile).map(|col| col * deal.width() / after.width());
            strays = as_dealt.chain(taken_before.iter().copied()).collect();
            largest = group.tiles;
        }
        taken_before.extend(group.rows().flat_map(each_tile));
    });
    strays
}
