//! The board behind the home screen, which the solver plays.

use crate::coach::{Answer, Limit, Purpose, Question, Topic};
use crate::engine::Context;
use crate::engine::board::{self, BoardView, Highlights};
use crate::engine::look::Painter;
use crate::engine::motion::ms;
use crate::gfx::Rect;
use crate::rules::{Board, Cell, Dice, Scoring, Size};
use std::time::Duration;

const PITCH: i32 = 20;
const PACE: Duration = ms(900);
/// After this many moves it rests, so that a home screen left open costs no battery.
const MOVES_AT_A_TIME: usize = 12;

pub struct Show {
    dice: Dice,
    board: Board,
    view: BoardView,
    /// The moves to come, last first; `None` until the solver has answered.
    line: Option<Vec<Cell>>,
    next_move_at: Duration,
    moves_left: usize,
}

/// A board that covers the screen.
fn size_for(context: &Context) -> Size {
    let shape = context.style().shape;
    let count = |length: i32, most: usize| ((length + PITCH - 1) as usize / PITCH as usize).clamp(1, most);
    Size::preset(count(shape.height, Size::MAX_ROWS), count(shape.width, Size::MAX_COLS), 4)
}

fn is_awake(context: &Context) -> bool {
    context.is_focused() && context.animates()
}

impl Show {
    pub fn new(mut dice: Dice, context: &Context) -> Self {
        let board = Board::deal(size_for(context), dice.bits());
        Self {
            dice,
            board,
            view: BoardView::default(),
            line: None,
            next_move_at: Duration::ZERO,
            moves_left: MOVES_AT_A_TIME,
        }
    }

    /// Plays on, with a new deal if the screen has another shape now.
    pub fn wake(&mut self, context: &Context) {
        self.moves_left = MOVES_AT_A_TIME;
        self.next_move_at = self.next_move_at.max(context.now() + PACE);
        if self.board.size() != size_for(context) {
            *self = Self::new(self.dice.clone(), context);
        }
    }

    pub fn topic(&self, context: &Context) -> Option<Topic> {
        let topic =
            || Topic { purpose: Purpose::Show, position: self.board.key(), scoring: Scoring::Standard };
        (is_awake(context) && self.line.is_none()).then(topic)
    }

    pub fn question(&self, context: &Context) -> Option<Question> {
        Some(Question {
            topic: self.topic(context)?,
            board: self.board.clone(),
            limit: Limit::Time(ms(300)),
            known: Vec::new(),
        })
    }

    pub fn learn(&mut self, answer: &Answer, context: &Context) {
        self.line = Some(answer.line.steps.iter().rev().map(|step| step.cell).collect());
        self.next_move_at = context.now() + PACE;
    }

    pub fn next_move_at(&self, context: &Context) -> Option<Duration> {
        (is_awake(context) && self.line.is_some() && self.moves_left > 0)
            .then_some(self.next_move_at.max(context.now()))
    }

    pub fn play_move(&mut self, context: &Context) {
        let before = self.board.clone();
        self.moves_left -= 1;
        match self.line.as_mut().and_then(Vec::pop).and_then(|cell| self.board.play(cell).ok()) {
            Some(outcome) => self.view.show_move(&before, &outcome, context),
            None => *self = Self::new(self.dice.clone(), context),
        }
        self.next_move_at = context.now() + PACE;
    }

    pub fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.view.next_frame(context)
    }

    pub fn draw(&self, painter: &mut Painter, screen: Rect) {
        let size = self.board.size();
        let (w, h) = (size.cols() as i32 * PITCH, size.rows() as i32 * PITCH);
        let grid = board::fitted(
            size,
            Rect::new(screen.center().x - w / 2, screen.bottom() - h, w, h),
            painter.context.style(),
        );
        self.view.draw_tiles(
            painter,
            &grid,
            &self.board,
            &Highlights { is_faded: true, ..Highlights::default() },
        );
    }
}
