//! A few moves that play themselves, slowly enough to follow.

use crate::coach::lesson;
use crate::engine::Context;
use crate::engine::board::{BoardView, speech};
use crate::engine::motion::ms;
use crate::rules::{Cell, Game};
use std::time::Duration;

/// Each group is outlined for so long before it pops.
const PACE: Duration = ms(1200);

pub struct Future {
    pub game: Game,
    pub view: BoardView,
    moves: Vec<Cell>,
    /// After the last move comes one more step, in which to look at the outcome.
    pub next_step_at: Option<Duration>,
}

impl Future {
    /// `moves`, from where `whole` stood after `from` of its own.
    pub fn new(whole: &Game, from: usize, moves: &[Cell], context: &Context) -> Self {
        Self {
            game: lesson::position(whole, from),
            view: BoardView::gleaming(context),
            moves: moves.into(),
            next_step_at: Some(context.now() + PACE * 3 / 2),
        }
    }

    pub fn next_move(&self) -> Option<Cell> {
        self.moves.get(self.game.moves().len()).copied()
    }

    /// Says whether it goes on.
    pub fn step(&mut self, context: &mut Context) -> bool {
        let before = self.game.clone();
        let outcome = self.next_move().and_then(|cell| self.game.play(cell).ok());
        self.next_step_at = outcome.map(|outcome| {
            self.view.celebrate_move(&before, &outcome, context);
            context.announce(|| speech::popped(&before, &outcome));
            self.view.result_at().max(context.now()) + PACE
        });
        self.next_step_at.is_some()
    }
}
