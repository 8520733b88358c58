//! Puzzle mode's buttons and keys.

use super::review_view::ReviewView;
use super::{PuzzleScreen, draw, share};
use crate::app::Key;
use crate::app::button::{Button, Buttons, Look};
use crate::app::context::Context;
use crate::app::look::hud::button_row;
use crate::app::screen::{help_and_menu, previous_game};
use crate::profile::Mode;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Undo,
    Redo,
    GoBackTo(usize),
    Hint,
    Verdict,
    Rewind,
    Previous,
    NewBoard,
    Review,
    ShowMove(usize),
    Watch,
    Share,
    Copy,
    Paste,
    Export,
    /// Leaves the review or the share dialog.
    Close,
    Help,
    Menu,
}

fn half(row: i32, side: usize, label: &str, key: char) -> Button {
    Button::new(button_row(row).column(side, 2, 0), label).key(Key::Char(key))
}

impl PuzzleScreen {
    pub(super) fn list_buttons(&self, context: &Context) -> Buttons<Command> {
        if let Some(review) = &self.review {
            return review_buttons(review);
        }
        let (has_moved, can_redo) =
            (self.puzzle.history.moves_made() > 0, self.puzzle.history.redo_move().is_some());
        let is_playing = !self.puzzle.is_over();
        let can_rewind = has_moved && !self.puzzle.history.board().is_cleared();
        let mut buttons = vec![
            half(4, 0, "Undo", 'u').enabled(has_moved).does(Command::Undo),
            half(4, 1, "Redo", 'y').enabled(can_redo).does(Command::Redo),
            half(3, 0, "Hint", 'h').enabled(is_playing).does(Command::Hint),
            half(3, 1, "Clear?", 'c').enabled(is_playing).does(Command::Verdict),
            half(2, 0, "Retry", 't').enabled(has_moved).does(Command::GoBackTo(0)),
            half(2, 1, "Rewind", 'b').enabled(can_rewind).does(Command::Rewind),
            half(1, 0, "New", 'r').does(Command::NewBoard),
            half(1, 1, "Share", 's').does(Command::Share),
            Button::shortcut(Key::Ctrl('z')).enabled(has_moved).does(Command::Undo),
            Button::shortcut(Key::Backspace).enabled(has_moved).does(Command::Undo),
            Button::shortcut(Key::Ctrl('y')).enabled(can_redo).does(Command::Redo),
            Button::shortcut(Key::Ctrl('c')).does(Command::Copy),
            Button::shortcut(Key::Char('e')).does(Command::Export),
        ];
        buttons.extend(previous_game(context, Mode::Puzzle, self.puzzle.id, 5, Command::Previous));
        buttons.extend(help_and_menu(Command::Help, Command::Menu));
        if self.is_sharing {
            buttons.iter_mut().for_each(|(button, _)| button.enabled = false);
            buttons.splice(..0, share::buttons());
        } else if self.shows_result(context.now) {
            let result = |index, label, key| {
                Button::new(draw::RESULT_BUTTONS.column(index, 3, 4), label).key(Key::Char(key))
            };
            buttons.extend([
                result(0, "Review", 'v').look(Look::Primary).enabled(has_moved).does(Command::Review),
                result(1, "Retry", 't').enabled(has_moved).does(Command::GoBackTo(0)),
                result(2, "New", 'r').does(Command::NewBoard),
            ]);
        }
        buttons
    }
}

fn review_buttons(review: &ReviewView) -> Buttons<Command> {
    if !review.is_settled {
        return vec![Button::new(button_row(0), "Close").key(Key::Escape).does(Command::Close)];
    }
    let (index, last) = (review.index(), review.last_index());
    let step = |side, label, key| Button::new(button_row(4).column(side, 2, 0), label).key(key);
    let wide = |row, label, key| Button::new(button_row(row), label).key(Key::Char(key));
    let costly = review.next_costly();
    vec![
        step(0, "Back", Key::Left).enabled(index > 0).does(Command::ShowMove(index.saturating_sub(1))),
        step(1, "Next", Key::Right).enabled(index < last).does(Command::ShowMove(index + 1)),
        wide(3, "Next mistake", 'n').enabled(costly.is_some()).does(Command::ShowMove(costly.unwrap_or(0))),
        wide(2, "Watch solver", 'w').enabled(index < last).does(Command::Watch),
        wide(1, "Play from here", 'p').enabled(index < last).does(Command::GoBackTo(index)),
        Button::new(button_row(0).column(0, 2, 0), "Help").key(Key::Function(1)).does(Command::Help),
        Button::new(button_row(0).column(1, 2, 0), "Close").key(Key::Escape).does(Command::Close),
        Button::shortcut(Key::Home).does(Command::ShowMove(0)),
        Button::shortcut(Key::End).does(Command::ShowMove(last)),
    ]
}
