//! Classic: SameGame against a five-second clock, with no help.

mod play;
mod saved;

pub use play::ClassicScreen;
pub use saved::{MODE, SavedClassic};

use crate::engine::help::Help;
use crate::engine::look::Painter;
use crate::engine::screen::AnyScreen;
use crate::engine::{Context, GameKind, Route, Words, board};
use crate::gfx::Rect;
use crate::profile::{Category, Mode, Record, SavedGame};
use crate::rules::{Board, Cell, Size};
use serde_json::value::RawValue;

/// A new game on `board`.
pub fn route(board: Board) -> Route {
    Route::own(MODE, &board)
}

pub struct ClassicKind;

impl GameKind for ClassicKind {
    fn mode(&self) -> Mode {
        MODE
    }

    fn words(&self) -> Words {
        Words { name: "classic", title: "classic-title", pitch: "classic-pitch" }
    }

    fn draw_card(&self, painter: &mut Painter, rect: Rect) {
        let mut inside = rect.inset(3).centered_within(rect.h * 4 / 3, rect.w * 9 / 10);
        let track = inside.cut_top((rect.h / 9).max(5), 2);
        painter.slot(track);
        for segment in 0..6 {
            painter.canvas.fill(track.inset(1).column(segment, 10, 1), painter.theme.good);
        }
        board::draw_sample(painter, inside, "1123/2133/2214", Some(Cell::new(1, 1)));
    }

    fn help(&self, _: Option<Category>) -> Help {
        play::help()
    }

    fn deal(&self, size: Size, seed: u64, context: &mut Context) -> Box<dyn AnyScreen> {
        Box::new(ClassicScreen::deal(Board::deal(size, seed), context))
    }

    fn read_save(&self, json: &RawValue) -> serde_json::Result<SavedGame> {
        SavedGame::read::<SavedClassic>(json)
    }

    fn resume(&self, game: &SavedGame, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(Box::new(ClassicScreen::resume(game.state::<SavedClassic>()?.clone(), context)))
    }

    fn open(&self, board: &RawValue, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(Box::new(ClassicScreen::deal(serde_json::from_str(board.get()).ok()?, context)))
    }

    fn deal_on(&self, board: Board) -> Option<Route> {
        Some(route(board))
    }

    fn subcommand(&self) -> Option<[String; 2]> {
        Some(["samegame", "Play Classic SameGame, five seconds a move"].map(String::from))
    }

    fn penalty(&self, record: &Record) -> Option<i32> {
        Some(record.replay.as_ref()?.score().saturating_sub(record.score).max(0))
    }
}
