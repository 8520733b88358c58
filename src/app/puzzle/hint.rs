//! A hint, and the words for it: first its idea, then its move.

use crate::app::words;
use crate::coach::plan::Plan;
use crate::message;
use crate::message::Message;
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
    first_color: Color,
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

    pub fn idea(&self) -> Message {
        match &self.plan {
            Plan::Save { main, .. } if main.color == self.first_color => {
                message!("plan-save-marked", color = words::color(main.color), tiles = main.tiles.len())
            }
            Plan::Save { main, second: None } => {
                message!("plan-save", color = words::color(main.color), tiles = main.tiles.len())
            }
            Plan::Save { main, second: Some(second) } => message!(
                "plan-save-two",
                color = words::color(main.color),
                tiles = main.tiles.len(),
                other = words::color(second.color),
                more = second.tiles.len()
            ),
            Plan::CashIn(group) => {
                message!("plan-cash-in", color = words::color(group.color), tiles = group.tiles.len())
            }
            Plan::StartWith(group) => message!("plan-start-with", color = words::color(group.color)),
        }
    }
}
