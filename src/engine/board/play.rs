//! What every game of SameGame does with its board: show it, take a move, and end.

use super::tag::add_tag;
use super::{BoardView, Highlights, preview, removable, speech};
use crate::engine::controls::wrap;
use crate::engine::motion::{Moment, ms, signed};
use crate::engine::ui::{Grid, Ui};
use crate::engine::{Context, Input};
use crate::gfx::{Rect, Rgba};
use crate::rules::{Board, Cell, Game, IllegalMove, Outcome};
use crate::sound::Sound;
use crate::tier::Tier;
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
    /// The board with its tag. A press on it gives the command that `point` makes.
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
        let cursor = self.cursor.filter(|_| context.is_keyboard() && !is_faded && !self.is_over(board));
        let pointed = self.cursor.map_or_else(|| self.pointed(&grid, board, context), |_| cursor);
        let (lit, suggested) = (removable(board, pointed.filter(|_| !is_faded)), removable(board, hint));
        let tagged = if lit.is_empty() { suggested.clone() } else { lit.clone() };
        let (outcome, merge) = tagged.first().and_then(|&cell| preview(game, cell)).unzip();
        let looked_at = outcome.filter(|_| !lit.is_empty());
        let notes = [(suggested.clone(), "spoken-suggested"), (marked.clone(), "spoken-marked")];
        let added = ui.board("board", grid, point(grid), move |painter| {
            let highlights = Highlights { lit: &lit, suggested: &suggested, marked: &marked, is_faded, rim };
            self.draw(painter, &grid, board, &highlights);
            if !is_faded {
                painter.within(grid.window, |painter| {
                    self.draw_growth(painter, &grid, board, looked_at.as_ref())
                });
            }
            if let Some(cell) = cursor {
                painter.brackets(grid.tile(cell));
            }
        });
        speech::name_cells(added, game, self.cursor, |cell| {
            notes.iter().find(|(cells, _)| cells.contains(&cell)).map(|&(_, note)| note)
        });
        add_tag(ui, stage, &grid, game, &tagged, merge.flatten().map(|merge| merge.grown.len()));
    }

    fn is_over(&self, board: &Board) -> bool {
        self.has_ended || board.is_over()
    }

    /// When the result of a game that is over comes.
    pub fn result_at(&self) -> Duration {
        self.rests_at().max(self.result_at)
    }

    pub fn shows_result(&self, game: &Game, context: &Context) -> bool {
        self.is_over(game.board()) && context.now() >= self.result_at()
    }

    /// Goes on to the result, for a player who does not want to wait. Says whether it did.
    pub fn skip_to_result(&mut self, game: &Game, context: &Context) -> bool {
        // Until the tiles have landed, a press is more likely one move too many.
        let skips = self.is_over(game.board()) && (self.rests_at()..self.result_at).contains(&context.now());
        if skips {
            self.result_at = context.now();
            self.flourishes.make_way();
        }
        skips
    }

    /// Moves the cursor for keys and screen readers, and returns the cell that they play.
    /// The cursor first appears at `first`.
    pub fn steer(&mut self, input: &Input, board: &Board, first: Option<Cell>) -> Option<Cell> {
        match (input, self.cursor) {
            (Input::Pointer(_), _) => self.cursor = None,
            _ if self.is_over(board) => {}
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
                self.celebrate_move(before, outcome, context);
                let tier = Tier::of_group(outcome.removed.len());
                context.vibrate(tier.hold(), tier);
                context.announce(|| speech::popped(before, outcome));
            }
            Err(IllegalMove::LoneTile(_)) => {
                context.play(Sound::Refuse);
                context.announce(|| "spoken-refused".into());
                self.wiggle = (Moment::animation(context, ms(160)), Some(cell));
            }
            Err(IllegalMove::Empty(_) | IllegalMove::OffBoard(_)) => {}
        }
        attempt.is_ok()
    }

    /// For an end that is a triumph although no board was cleared.
    pub fn add_finale(&mut self, words: &str, context: &mut Context) {
        let delay = self.result_at().saturating_sub(context.now());
        self.result_at = self.flourishes.finale(context, delay, words, "");
    }

    /// Marks the end of a game, once its last move has had its due.
    pub fn end_game(&mut self, game: &Game, is_win: bool, context: &mut Context) {
        let delay = self.result_at().saturating_sub(context.now());
        if game.board().is_cleared() {
            let bonus = Some(game.score() - game.group_points()).filter(|&bonus| bonus > 0);
            let words = context.say("pop-clear");
            self.result_at =
                self.flourishes.finale(context, delay, &words, &bonus.map(signed).unwrap_or_default());
            context.vibrate(delay, Tier::Giant);
        } else {
            context.play_after(delay, if is_win { Sound::Win } else { Sound::GameOver });
        }
    }
}
