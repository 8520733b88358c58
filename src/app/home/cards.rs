//! The cards on the home screen: one for each thing to play.

use crate::app::board::{self, BoardView, Highlights, removable};
use crate::app::journey::next_level;
use crate::app::look::{Metal, Painter, Star, Symbol};
use crate::app::{Context, daily, memory, words};
use crate::formats::board_of_rows;
use crate::gfx::{Font, Rect, Rgba};
use crate::journey::{Chapter, LEVELS};
use crate::message;
use crate::message::Message;
use crate::profile::{Mode, SavedGame};
use crate::rules::{Cell, Daily};

/// What brings a player back comes first, and then the three games.
pub const FEATURED: [Card; 2] = [Card::Journey, Card::Daily];
pub const GAMES: [Card; 3] = [Card::Game(Mode::Classic), Card::Game(Mode::Puzzle), Card::Game(Mode::Memory)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Card {
    Journey,
    Daily,
    Game(Mode),
}

impl Card {
    pub fn name(self) -> &'static str {
        match self {
            Self::Journey => "journey",
            Self::Daily => "daily",
            Self::Game(mode) => mode.id(),
        }
    }

    pub fn key(self) -> char {
        match self {
            Self::Journey => 'j',
            Self::Daily => 'd',
            Self::Game(Mode::Classic) => '1',
            Self::Game(Mode::Puzzle) => '2',
            Self::Game(Mode::Memory) => '3',
        }
    }

    /// Tells its nodes from those of the other cards.
    pub fn number(self) -> usize {
        match self {
            Self::Daily => 0,
            Self::Game(Mode::Classic) => 1,
            Self::Game(Mode::Puzzle) => 2,
            Self::Game(Mode::Memory) => 3,
            Self::Journey => 4,
        }
    }

    pub fn in_progress(self, context: &Context) -> Option<&SavedGame> {
        let game = match self {
            Self::Journey => None,
            Self::Daily => context.profile().shelf(Mode::Puzzle).daily(context.today(), Daily::Board),
            Self::Game(mode) => context.profile().saved(mode).filter(|game| game.daily().is_none()),
        };
        game.filter(|game| game.has_begun())
    }

    pub fn status(self, context: &Context) -> (Message, Rgba) {
        let (theme, progress) = (context.theme(), &context.profile().records.progress);
        if let Some(game) = self.in_progress(context) {
            return (message!("in-progress", progress = words::progress(game)), theme.good);
        }
        let days = progress.streak(context.today());
        match self {
            Self::Journey => match progress.stars() {
                0 => ("journey-pitch".into(), theme.gold),
                stars => (words::stars(stars, 3 * LEVELS), theme.gold),
            },
            Self::Daily => match daily::finished(context.today(), context) {
                [true, true] => (message!("daily-done", days = days), theme.gold),
                [true, false] => ("daily-mini-left".into(), theme.good),
                [false, true] => ("daily-board-left".into(), theme.good),
                [false, false] => (message!("daily-waiting", days = days), theme.dim),
            },
            Self::Game(Mode::Classic) => ("classic-pitch".into(), theme.dim),
            Self::Game(Mode::Puzzle) => ("puzzle-pitch".into(), theme.dim),
            Self::Game(Mode::Memory) => ("memory-pitch".into(), theme.dim),
        }
    }

    pub fn draw_picture(self, painter: &mut Painter, rect: Rect) {
        painter.canvas.fill_rounded(rect, painter.theme.well);
        painter.within(rect, |painter| match self {
            Self::Journey => draw_journey(painter, rect),
            Self::Daily => draw_calendar(painter, rect),
            Self::Game(Mode::Classic) => draw_classic(painter, rect),
            Self::Game(Mode::Puzzle) => draw_puzzle(painter, rect),
            Self::Game(Mode::Memory) => memory::draw_cards(painter, rect),
        });
    }
}

/// Draws `rows` standing on the bottom of `rect`, with the group at `lit` lit.
fn draw_board(painter: &mut Painter, rect: Rect, rows: &str, lit: Option<Cell>) {
    let board = board_of_rows(rows).expect("a board from the source");
    let grid = board::fitted(board.size(), rect, painter.context.style());
    let grid = board::fitted(
        board.size(),
        grid.window.offset(0, rect.bottom() - grid.window.bottom()),
        painter.context.style(),
    );
    BoardView::default().draw_tiles(
        painter,
        &grid,
        &board,
        &Highlights { lit: &removable(&board, lit), ..Highlights::default() },
    );
}

fn draw_journey(painter: &mut Painter, rect: Rect) {
    let next = next_level(&painter.context.profile().records.progress);
    painter.scenery(rect, Chapter::of_level(next.unwrap_or(LEVELS)));
    let side = (rect.w / 4).min(rect.h / 3);
    for (across, down) in [(-1, 3), (1, 3), (0, -1)] {
        painter.star(rect.center().offset(across * (side + 2), down), side, Star::Earned);
    }
}

fn draw_calendar(painter: &mut Painter, rect: Rect) {
    let (theme, today) = (painter.theme, painter.context.today());
    let side = (rect.w.min(rect.h) - 10).min(64);
    let page = rect.limited(side, side).offset(0, 2);
    painter.canvas.fill_rounded(page.inset(-1), theme.ink);
    painter.canvas.fill_rounded(page, theme.dim);
    let mut sheet = page.part(0, 0, page.w, page.h - 2);
    painter.canvas.fill_rounded(sheet, theme.paper);
    let (band, red) = (sheet.cut_top(side / 4, 0), theme.tiles[0]);
    painter.canvas.fill_rounded(band, red.base);
    painter.canvas.fill(band.part(0, band.h - 1, band.w, 1), red.shadow);
    for ring in [band.w / 4, band.w * 3 / 4] {
        painter.plate(band.part(ring - 2, -4, 5, 9), theme.dim, theme.paper);
    }
    let font = if side >= 42 { Font::Big } else { Font::Bold };
    font.pen(theme.ink).draw_in(painter.canvas, sheet, &today.day().to_string());
    if daily::finished(today, painter.context) == [true, true] {
        let corner = page.corner().offset(page.w - 3, page.h - 7);
        painter.disc(corner, 8, theme.ink);
        painter.disc(corner, 7, theme.good);
        painter.symbol(Symbol::CHECK, Rect::around(corner, Symbol::SIDE, Symbol::SIDE), theme.ink);
    }
}

fn draw_classic(painter: &mut Painter, rect: Rect) {
    let mut inside = rect.inset(3).limited(rect.h * 4 / 3, rect.w * 9 / 10);
    let track = inside.cut_top((rect.h / 9).max(5), 2);
    painter.slot(track);
    for segment in 0..6 {
        painter.canvas.fill(track.inset(1).column(segment, 10, 1), painter.theme.good);
    }
    draw_board(painter, inside, "1123/2133/2214", Some(Cell::new(1, 1)));
}

fn draw_puzzle(painter: &mut Painter, rect: Rect) {
    let inside = rect.inset(3).limited(rect.h * 5 / 4, rect.w * 5 / 6);
    draw_board(painter, inside, "2..../24.../2213./42224", None);
    let radius = (inside.h / 5).clamp(8, 16);
    painter.medal(inside.top_right(radius + 1, radius * 3 / 2), radius, Some(Metal::GOLD));
}
