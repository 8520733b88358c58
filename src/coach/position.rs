//! A position of a game under review, and what the searches have found out about it.

use super::{Clearing, Purpose};
use crate::rules::{Board, Cell, Game};

pub struct Position {
    pub board: Board,
    /// The points won on the way here.
    pub banked: i32,
    /// The best line known from here, and the final score that it reaches.
    pub line: Vec<Cell>,
    pub reach: i32,
    /// No line scores more.
    pub is_exact: bool,
    pub clearing: Clearing,
    pub searches: Vec<Purpose>,
}

impl Position {
    pub fn new(game: &Game) -> Self {
        let board = game.board().clone();
        let is_over = board.is_over();
        let is_lost = (is_over && !board.is_cleared()) || board.color_counts().contains(&1);
        Self {
            board,
            banked: game.group_points(),
            line: Vec::new(),
            reach: i32::MIN,
            is_exact: is_over,
            clearing: if is_lost { Clearing::Impossible } else { Clearing::Unknown },
            searches: Vec::new(),
        }
    }

    pub fn needs(&self, purpose: Purpose) -> bool {
        !self.is_exact && !self.searches.contains(&purpose)
    }
}
