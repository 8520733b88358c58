//! The board behind the title, which the solver plays.

use crate::app::board::{BoardView, Highlights};
use crate::app::context::Context;
use crate::app::look::Painter;
use crate::app::motion::{earliest, ms};
use crate::app::puzzle::{Answer, Purpose, Question, Topic, key_of};
use crate::gfx::SCREEN;
use crate::rules::{Board, Cell, Dice, Scoring, Size};
use std::time::Duration;

const SIZE: Size = Size::preset(18, 32, 4);
const PACE: Duration = ms(900);

pub struct Show {
    dice: Dice,
    pub board: Board,
    view: BoardView,
    /// The moves to come, last first; `None` until the solver has answered.
    line: Option<Vec<Cell>>,
    until_move: Duration,
}

impl Show {
    pub fn new(mut dice: Dice) -> Self {
        let board = Board::deal(SIZE, dice.bits());
        Self { dice, board, view: BoardView::new(SIZE, SCREEN), line: None, until_move: PACE }
    }

    fn is_awake(context: &Context) -> bool {
        context.is_focused && context.animates()
    }

    pub fn topic(&self, context: &Context) -> Option<Topic> {
        let topic =
            || Topic { purpose: Purpose::Show, position: key_of(&self.board), scoring: Scoring::Standard };
        (Self::is_awake(context) && self.line.is_none()).then(topic)
    }

    pub fn question(&self, context: &Context) -> Option<Question> {
        Some(Question {
            topic: self.topic(context)?,
            board: self.board.clone(),
            time: Purpose::Show.time(0),
            known: Vec::new(),
        })
    }

    pub fn learn(&mut self, answer: &Answer) {
        self.line = Some(answer.line.steps.iter().rev().map(|step| step.cell).collect());
    }

    pub fn advance(&mut self, mut elapsed: Duration, context: &mut Context) {
        let now = context.now;
        while let Some(line) = self.line.as_mut().filter(|_| Self::is_awake(context)) {
            let Some(late) = elapsed.checked_sub(self.until_move) else {
                self.until_move -= elapsed;
                break;
            };
            (elapsed, self.until_move, context.now) = (late, PACE, now - late);
            let before = self.board.clone();
            match line.pop().and_then(|cell| self.board.play(cell).ok()) {
                Some(outcome) => self.view.show_move(&before, &outcome, context),
                None => *self = Self::new(self.dice.clone()),
            }
        }
        context.now = now;
    }

    pub fn next_wake(&self, context: &Context) -> Option<Duration> {
        let is_playing = Self::is_awake(context) && self.line.is_some();
        earliest([self.view.next_frame(context), is_playing.then_some(context.now + self.until_move)])
    }

    pub fn draw(&self, painter: &mut Painter) {
        self.view.draw_tiles(painter, &self.board, &Highlights { spotlight: true, ..Highlights::default() });
    }
}
