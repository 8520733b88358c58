//! Watching a SameGame game: a record, or the solver's line.

use super::Key;
use super::board::{BoardView, Highlights, removable};
use super::button::{Button, Buttons};
use super::context::{Context, Navigation};
use super::look::{Painter, hud};
use super::motion::{earliest, ms};
use super::screen::Screen;
use crate::rules::{Cell, Game};
use std::time::Duration;

const PACE: Duration = ms(750);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    PlayOrPause,
    Forward,
    GoTo(usize),
    Close,
}

pub struct ReplayScreen {
    title: &'static str,
    whole: Game,
    first_move: usize,
    pub shown: Game,
    view: BoardView,
    /// `None` while paused.
    until_move: Option<Duration>,
}

impl ReplayScreen {
    pub fn new(title: &'static str, whole: Game, first_move: usize, context: &Context) -> Self {
        let (shown, view) = (whole.after(first_move), BoardView::on_stage(whole.board().size(), context));
        Self { title, whole, first_move, shown, view, until_move: Some(PACE) }
    }

    fn next_move(&self) -> Option<Cell> {
        self.whole.moves().get(self.shown.moves().len()).copied()
    }

    fn step(&mut self, context: &mut Context) {
        let before = self.shown.board().clone();
        if let Some(outcome) = self.next_move().and_then(|cell| self.shown.play(cell).ok()) {
            let points = self.shown.scoring().group_points(outcome.removed.len());
            self.view.celebrate_move(&before, &outcome, points, context);
        }
        self.until_move = self.until_move.and(self.next_move()).map(|_| PACE);
    }
}

impl Screen for ReplayScreen {
    type Command = Command;

    fn buttons(&self, _: &Context) -> Buttons<Command> {
        let (made, has_next) = (self.shown.moves().len(), self.next_move().is_some());
        let half = |side, label, key| Button::new(hud::button_row(2).column(side, 2, 0), label).key(key);
        let toggle =
            Button::new(hud::button_row(3), if self.until_move.is_some() { "Pause" } else { "Play" });
        vec![
            toggle.key(Key::SPACE).enabled(has_next).does(Command::PlayOrPause),
            half(0, "Back", Key::Left).enabled(made > 0).does(Command::GoTo(made.saturating_sub(1))),
            half(1, "Next", Key::Right).enabled(has_next).does(Command::Forward),
            Button::new(hud::button_row(1), "Restart")
                .key(Key::Char('r'))
                .does(Command::GoTo(self.first_move)),
            Button::new(hud::button_row(0), "Close").key(Key::Escape).does(Command::Close),
        ]
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let was_playing = self.until_move.take().is_some();
        match command {
            Command::PlayOrPause => self.until_move = (!was_playing).then_some(PACE / 4),
            Command::Forward => self.step(context),
            Command::GoTo(moves) => {
                self.shown = self.whole.after(moves);
                self.view.settle();
            }
            Command::Close => context.go(Navigation::Back),
        }
    }

    fn advance(&mut self, mut elapsed: Duration, context: &mut Context) {
        let now = context.now;
        while let Some(late) = self.until_move.and_then(|wait| elapsed.checked_sub(wait)) {
            (elapsed, context.now) = (late, now - late);
            self.step(context);
        }
        context.now = now;
        self.until_move = self.until_move.map(|wait| wait - elapsed);
    }

    fn next_wake(&self, context: &Context) -> Option<Duration> {
        earliest([self.view.next_frame(context), self.until_move.map(|wait| context.now + wait)])
    }

    fn draw(&self, painter: &mut Painter) {
        let (theme, board) = (painter.theme, self.shown.board());
        let next = removable(board, self.next_move().filter(|_| painter.now >= self.view.rests_at()));
        self.view.draw(painter, board, &Highlights { lit: &next, ..Highlights::default() }, theme.edge);
        self.view.flourishes.draw(painter, hud::STAGE);
        painter.heading(self.title, &board.size().to_string());
        painter.stat(hud::band(37, 44), "POINTS", &self.shown.score().to_string(), theme.paper);
        painter.stat(hud::band(82, 44), "AT THE END", &self.whole.score().to_string(), theme.gold);
        let moves = format!("{}/{}", self.shown.moves().len(), self.whole.moves().len());
        painter.stat(hud::band(127, 44), "MOVE", &moves, theme.paper);
        painter.tiles_left(hud::band(172, 114), &self.shown);
    }
}
