//! A hint: first its idea, then its move.

use crate::coach::plan::Plan;
use crate::rules::{Cell, Color, Game, Goal};

/// How much of a hint the player has asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Idea,
    Move,
}

/// What following one line from the present position comes to.
pub struct Hint {
    pub first_move: Cell,
    pub first_color: Color,
    pub plan: Plan,
    pub final_score: i32,
    pub stars: u8,
}

impl Hint {
    /// `None` for a line without a move.
    pub fn new(present: &Game, line: &[Cell], goals: &[Goal]) -> Option<Self> {
        let mut game = present.clone();
        for &cell in line {
            game.play(cell).ok()?;
        }
        Some(Self {
            first_move: *line.first()?,
            first_color: present.board().get(*line.first()?)?,
            plan: Plan::of(present.board(), line)?,
            final_score: game.score(),
            stars: Goal::stars(goals, &game),
        })
    }
}
