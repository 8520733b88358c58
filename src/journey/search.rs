//! The best way to finish a level, found by trying every way.
//!
//! Moves and points add up, and the biggest group is a maximum. So the best way on from a position
//! is the same whatever led there, and each position is searched once.

use super::SCORING;
use crate::rules::{Board, Cell, Goal};
use rustc_hash::FxHashMap;

/// What the rest of a game brings.
#[derive(Clone, Copy, Default)]
struct Future {
    first_move: Option<Cell>,
    moves: i32,
    points: i32,
    biggest_group: i32,
    tiles_left: i32,
}

impl Future {
    fn preceded_by(self, group: &[Cell]) -> Self {
        Self {
            first_move: Some(group[0]),
            moves: self.moves + 1,
            points: self.points + SCORING.group_points(group.len()),
            biggest_group: self.biggest_group.max(group.len() as i32),
            tiles_left: self.tiles_left,
        }
    }

    /// Greater is better. What the stars depend on comes first, and the rest keeps a hint tidy.
    fn merit(self, first_goal: Goal) -> [i32; 3] {
        match first_goal {
            // The later stars of such a level ask for points.
            Goal::Clear => [-self.tiles_left, self.points, -self.moves],
            Goal::ClearIn(_) => [-self.tiles_left, -self.moves, self.points],
            Goal::Group(_) => [self.biggest_group, -self.tiles_left, self.points],
            Goal::Score(_) => [self.points, -self.tiles_left, -self.moves],
        }
    }
}

struct Search {
    first_goal: Goal,
    known: FxHashMap<Board, Future>,
}

impl Search {
    fn best(&mut self, board: &Board) -> Future {
        if let Some(&future) = self.known.get(board) {
            return future;
        }
        let (first_goal, groups) = (self.first_goal, board.groups());
        let futures = groups.iter().map(|group| self.best(&after(board, group[0])).preceded_by(group));
        let best = futures
            .max_by_key(|future| future.merit(first_goal))
            .unwrap_or(Future { tiles_left: board.tiles_left() as i32, ..Future::default() });
        self.known.insert(board.clone(), best);
        best
    }
}

fn after(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.play(cell).expect("the cell is in a group");
    board
}

pub(super) fn best_line(board: &Board, first_goal: Goal) -> Vec<Cell> {
    let mut search = Search { first_goal, known: FxHashMap::default() };
    let (mut board, mut line) = (board.clone(), Vec::new());
    while let Some(cell) = search.best(&board).first_move {
        board = after(&board, cell);
        line.push(cell);
    }
    line
}
