//! The solver's score to aim at, which is the same on every machine within a release.

use super::Marks;
use crate::rules::{Board, Scoring};
use crate::solver::{Budget, Solution, Solver};

/// The positions that the search for a target looks at: about half a second of one core.
pub fn target_effort(board: &Board) -> u64 {
    let tiles = board.tiles_left() as u64;
    // Endgames cost more for each position, and so do huge boards, many colors and tall columns.
    let mut effort = match tiles {
        0..=120 => 520_000,
        121..=500 => 780_000,
        _ => (700_000_000_000 / tiles.pow(2)).min(600_000),
    };
    if board.color_counts().iter().filter(|&&count| count > 0).count() > 8 {
        effort = effort * 3 / 4;
    }
    if board.columns().iter().any(|column| column.len() > 30) {
        effort = effort.min(200_000);
    }
    effort
}

/// The line that sets the target, which is never below gold. `solver` brings the threads and a way
/// to cancel.
pub fn target(board: &Board, scoring: Scoring, solver: Solver, effort: u64) -> Solution {
    let (_, line) = Marks::with_line(board, scoring);
    solver
        .scoring(scoring)
        .budget(Budget::Effort(effort))
        .with_browser_memory()
        .improving_on(line)
        .solve(board)
}
