//! What every game of SameGame does with its board: show it, take a move, and end.

use super::tag::add_tag;
use super::{BoardView, Highlights, removable, speech};
use crate::engine::controls::wrap;
use crate::engine::motion::{Moment, ms};
use crate::engine::ui::{Grid, Ui};
use crate::engine::{Context, Input};
use crate::gfx::{Rect, Rgba};
use crate::rules::{Board, Cell, Game, IllegalMove, Outcome};
use crate::sound::Sound;
use std::time::Duration;

/// What a game wants seen on its board, besides the group under the pointer.
#[derive(Default)]
pub struct Emphasis {
    /// A cell of the group that is suggested.
    pub hint: Option<Cell>,
    pub marked: Vec<Cell>,
    /// The color of the frame, if not the usual one.
    pub rim: Option<Rgba>,
}

impl BoardView {
    /// The board with its tag and its flourishes. A press on it gives the command that `point` makes.
    pub fn lay_out<'a, C: 'static>(
        &'a self,
        ui: &mut Ui<'a, C>,
        (stage, grid): (Rect, Grid),
        game: &'a Game,
        point: fn(Grid) -> C,
        emphasis: Emphasis,
    ) {
        let (context, board, grid) = (ui.context, game.board(), grid.showing_tile(self.cursor));
        let is_faded = self.shows_result(game, context) || ui.has_dialog();
        let Emphasis { hint, marked, rim } = if is_faded { Emphasis::default() } else { emphasis };
        let cursor = self.cursor.filter(|_| context.is_keyboard() && !is_faded && !board.is_over());
        let pointed = self.cursor.map_or_else(|| self.pointed(&grid, board, context), |_| cursor);
        let (lit, suggested) = (removable(board, pointed.filter(|_| !is_faded)), removable(board, hint));
        let tagged = if lit.is_empty() { suggested.clone() } else { lit.clone() };
        let notes = [(suggested.clone(), "spoken-suggested"), (marked.clone(), "spoken-marked")];
        let added = ui.board("board", grid, point(grid), move |painter| {
            let highlights = Highlights { lit: &lit, suggested: &suggested, marked: &marked, is_faded, rim };
            self.draw(painter, &grid, board, &highlights);
            if let Some(cell) = cursor {
                painter.brackets(grid.tile(cell));
            }
        });
        speech::name_cells(added, game, self.cursor, |cell| {
            notes.iter().find(|(cells, _)| cells.contains(&cell)).map(|&(_, note)| note)
        });
        add_tag(ui, stage, &grid, board, &tagged, game.rules());
        ui.decoration("flourishes", stage, move |painter, stage| self.flourishes.draw(painter, &grid, stage));
    }

    /// Whether the game is over and its tiles have come to rest.
    pub fn shows_result(&self, game: &Game, context: &Context) -> bool {
        game.board().is_over() && context.now() >= self.rests_at()
    }

    /// Moves the cursor for keys and screen readers, and returns the cell that they play.
    /// The cursor first appears at `first`.
    pub fn steer(&mut self, input: &Input, board: &Board, first: Option<Cell>) -> Option<Cell> {
        match (input, self.cursor) {
            (Input::Pointer(_), _) => self.cursor = None,
            _ if board.is_over() => {}
            (&Input::Cell { col, row, is_pressed }, _) => {
                self.cursor = Some(speech::upside_down(board, col, row));
                return self.cursor.filter(|_| is_pressed);
            }
            (Input::Key(key), Some(cell)) if key.confirms() => return Some(cell),
            (Input::Key(key), Some(Cell { col, row })) => {
                let (to, size) = (key.direction()?, board.size());
                self.cursor = Some(Cell::new(wrap(col, to.x, size.cols()), wrap(row, -to.y, size.rows())));
            }
            (Input::Key(key), None) if key.direction().is_some() || key.confirms() => {
                self.cursor = first.or(Some(Cell::new(0, 0)));
            }
            _ => {}
        }
        None
    }

    /// Shows what came of choosing `cell` in `before`, and says whether that was a move.
    pub fn show_attempt(
        &mut self,
        before: &Game,
        cell: Cell,
        attempt: Result<Outcome, IllegalMove>,
        context: &mut Context,
    ) -> bool {
        match &attempt {
            Ok(outcome) => {
                self.celebrate_move(before.board(), outcome, before.rules(), context);
                context.announce(|| speech::popped(before, outcome));
            }
            Err(IllegalMove::LoneTile(_)) => {
                context.play(Sound::Refuse);
                context.announce(|| "spoken-refused".into());
                (self.wiggling, self.wiggle) = (cell, Moment::animation(context, ms(160)));
            }
            Err(IllegalMove::Empty(_) | IllegalMove::OffBoard(_)) => {}
        }
        attempt.is_ok()
    }

    /// Sounds the end of a game once its tiles have landed, and returns how long that is from now.
    pub fn end_game(&mut self, is_win: bool, context: &mut Context) -> Duration {
        let delay = self.rests_at().saturating_sub(context.now());
        context.play_after(delay, if is_win { Sound::Win } else { Sound::GameOver });
        if is_win {
            self.flourishes.confetti(context, delay);
        }
        delay
    }
}
