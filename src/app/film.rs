//! A game as a small looping GIF, drawn with no screen.

use crate::engine::board::{self, BoardView, Highlights, removable};
use crate::engine::flourish::{Anchor, Kind};
use crate::engine::look::{Art, Painter};
use crate::engine::motion::{ms, signed};
use crate::engine::{Context, Film, Platform, Surroundings};
use crate::gfx::{Animation, Canvas, Font, Rect, Shape};
use crate::language::Language;
use crate::profile::Profile;
use crate::rules::{Cell, Game};
use jiff::civil::Date;
use std::time::Duration;

/// The board's longer side, in pixels, unless its tiles would then be too small or too large.
const BOARD_SIDE: i32 = 240;
const HEADING: i32 = 18;
const MARGIN: i32 = 7;
const FRAME: Duration = ms(70);
/// A longer game shows its positions without the falls between them.
const MOST_ANIMATED_MOVES: usize = 100;
const MOST_POSITIONS: usize = 250;

struct Studio {
    context: Context,
    art: Art,
    view: BoardView,
    frame: Canvas,
    animation: Animation,
}

impl Film {
    pub fn to_gif(&self) -> Vec<u8> {
        let (mut shown, moves) = (self.game.after(0), self.game.moves());
        let mut studio = Studio::new(self);
        studio.shoot(&shown, None, ms(700));
        for (index, &cell) in moves.iter().enumerate() {
            let before = shown.board().clone();
            let is_animated = moves.len() <= MOST_ANIMATED_MOVES;
            if is_animated {
                studio.shoot(&shown, Some(cell), ms(180));
            }
            let Ok(outcome) = shown.play(cell) else { break };
            if is_animated {
                studio.view.show_move(&before, &outcome, &studio.context);
                let (Cell { col, row }, points) = (cell, shown.rules().group_points(outcome.removed.len()));
                if points > 0 {
                    let float = Kind::Float(signed(points), Font::Bold, studio.context.theme().paper);
                    let anchor = Anchor::Cell(col, before.size().rows() - 1 - row);
                    studio.view.flourishes.add(&studio.context, Duration::ZERO, anchor, float);
                }
                studio.context.let_time_pass(FRAME);
                while studio.context.now() < studio.view.rests_at() {
                    studio.shoot(&shown, None, FRAME);
                }
            } else if index.is_multiple_of(moves.len().div_ceil(MOST_POSITIONS)) {
                studio.shoot(&shown, None, ms(120));
            }
        }
        studio.view = BoardView::default();
        studio.shoot(&shown, None, ms(2500));
        studio.animation.finish()
    }
}

impl Studio {
    fn new(film: &Film) -> Self {
        let mut profile = Profile::default();
        profile.settings.palette = film.palette;
        // The picture has no words and no date.
        let (language, today) = (Language::default(), Date::constant(2026, 1, 1));
        let surroundings = Surroundings {
            today,
            seed: 0,
            shape: Shape::DESKTOP,
            language,
            platform: Platform::Desktop,
            address: None,
        };
        let size = film.game.start().size();
        let (cols, rows) = (size.cols() as i32, size.rows() as i32);
        let pitch = (BOARD_SIDE / cols.max(rows)).clamp(4, 24);
        let frame = Canvas::new((cols * pitch + 2 * MARGIN).max(150), rows * pitch + 2 * MARGIN + HEADING);
        let (art, view) = Default::default();
        Self {
            context: Context::new(profile, surroundings),
            art,
            view,
            animation: Animation::new(frame.bounds()),
            frame,
        }
    }

    /// Adds a picture of `game`, with the group at `lit` lit, that stays for `length`.
    fn shoot(&mut self, game: &Game, lit: Option<Cell>, length: Duration) {
        let (theme, whole, board) = (self.context.theme(), self.frame.bounds(), game.board());
        self.frame.fill(whole, theme.panel);
        let heading = whole.part(0, 3, whole.w, HEADING).padded(MARGIN - 2, 0);
        Font::Bold.pen(theme.gold).shadow(theme.ink).draw_wrapped(&mut self.frame, heading, "PAIRFALL");
        let score = game.score().to_string();
        Font::Bold.pen(theme.paper).shadow(theme.ink).right().draw_wrapped(&mut self.frame, heading, &score);

        let stage = Rect { y: HEADING, h: whole.h - HEADING, ..whole };
        let grid = board::fitted(board.size(), stage.inset(MARGIN), self.context.style());
        let painter = &mut Painter::new(&mut self.frame, &self.context, &self.art);
        self.view.draw(
            painter,
            &grid,
            board,
            &Highlights { lit: &removable(board, lit), ..Highlights::default() },
        );
        self.view.flourishes.draw(painter, &grid, stage, None);
        if board.is_over()
            && self.context.now() >= self.view.rests_at()
            && Font::Big.width(&score) + 24 < whole.w
        {
            let plate = Rect::around(stage.center(), Font::Big.width(&score) + 20, Font::Big.height() + 14);
            painter.plate(plate, theme.ink, theme.gold);
            Font::Big.pen(theme.gold).draw_in(painter.canvas, plate, &score);
        }
        theme.finish(&mut self.frame);
        self.animation.add(&self.frame, length);
        self.context.let_time_pass(length);
    }
}
