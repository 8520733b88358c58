//! Getting boards and games out of the window.

use super::PuzzleScreen;
use super::buttons::Command;
use crate::app::button::{Button, Buttons};
use crate::app::context::Context;
use crate::app::look::{Painter, hud};
use crate::app::{Effect, Key};
use crate::formats::{write_exact_id, write_moves};
use crate::gfx::{Font, Rect};

const DIALOG: Rect = Rect::around(hud::STAGE.center(), 280, 178);

pub fn buttons() -> Buttons<Command> {
    let row = |index: i32, label, key| {
        Button::new(DIALOG.part(20, 35 + 24 * index, DIALOG.w - 40, 21), label).key(key)
    };
    vec![
        row(0, "Copy this board as an ID", Key::Ctrl('c')).does(Command::Copy),
        row(1, "Paste an ID or a board", Key::Ctrl('v')).does(Command::Paste),
        row(2, "Export board and moves", Key::Char('e')).does(Command::Export),
        row(3, "Close", Key::Escape).does(Command::Close),
    ]
}

pub fn draw(painter: &mut Painter) {
    painter.dialog(DIALOG, "SHARE", painter.theme.paper);
    let note = "IDs also open in Simon Tatham's Same Game. You can drop a board file or one of his saves on this window.";
    Font::Small.pen(painter.theme.dim).centered().draw_wrapped(
        painter.canvas,
        DIALOG.top_center(138),
        DIALOG.w - 40,
        note,
    );
}

impl PuzzleScreen {
    pub(super) fn copy(&mut self, context: &mut Context) {
        self.is_sharing = false;
        let game = self.puzzle.history.present();
        context.effects.push(Effect::Copy(write_exact_id(game.start(), game.scoring())));
    }

    pub(super) fn export(&mut self, context: &mut Context) {
        self.is_sharing = false;
        let game = self.puzzle.history.present();
        let moves = format!(
            "# {} points with --scoring {}\n{}",
            game.score(),
            game.scoring(),
            write_moves(game.moves())
        );
        context.effects.push(Effect::Export { board: game.start().to_string(), moves });
    }
}
