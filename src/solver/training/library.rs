//! Lines that the whole solver has found and repaired, for self-play to go along.
//!
//! A narrow beam seldom gets as far as the positions that a real search spends its time on.

use crate::rules::{Board, Dice, Size};
use crate::solver::column::Short;
use crate::solver::group::PackedCell;
use crate::solver::line::Line;
use crate::solver::position::Position;
use crate::solver::quantized::Quantized;
use crate::solver::{Budget, Solver};
use std::sync::Arc;

const EFFORT: u64 = 120_000;
/// A line costs as much as dozens of games, so it serves for about this many.
const LOANS: usize = 12;
/// The oldest line goes when there are more.
const LINES: usize = 400;

#[derive(Default)]
pub struct Library {
    lines: Vec<(Position<Short>, Line)>,
    loans: usize,
}

impl Library {
    /// A random board of the usual size, and a good line for it under standard scoring.
    pub fn lend(&mut self, network: &Arc<Quantized>, dice: &mut Dice) -> &(Position<Short>, Line) {
        // At first every line is new, so that none is learned by heart.
        if self.loans.is_multiple_of(LOANS) || self.lines.len() < LINES / 8 {
            let board = Board::deal(Size::preset(15, 15, 5), dice.bits());
            let solver = Solver { network: Some(network.clone()), ..Solver::new() };
            let solution = solver.threads(1).budget(Budget::Effort(EFFORT)).solve(&board);
            let moves = solution.moves.iter().map(|&cell| PackedCell::from(cell)).collect();
            if self.lines.len() == LINES {
                self.lines.remove(0);
            }
            self.lines.push((
                Position::new(&board),
                Line { moves, score: solution.score, cleared: solution.cleared },
            ));
        }
        self.loans += 1;
        &self.lines[dice.below(self.lines.len())]
    }
}
