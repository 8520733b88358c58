//! All that a puzzle can be asked to do. The panel shows what matters now, and a menu the rest.

use super::{Clearability, Command, Depth, Puzzle, Request};
use crate::app::controls::Common;
use crate::app::look::Symbol;
use crate::app::ui::{Button, Dialog, Label, Type, Ui};
use crate::app::{Context, Key};
use crate::gfx::Rect;
use crate::profile::{Mode, Origin};

fn undo(puzzle: &Puzzle) -> Button<Command> {
    Button::new("undo", Command::Undo).key('u').enabled(puzzle.history.moves_made() > 0)
}

fn redo(puzzle: &Puzzle, name: &'static str) -> Button<Command> {
    Button::new(name, Command::Redo).key('y').enabled(puzzle.history.redo_move().is_some())
}

fn verdict(puzzle: &Puzzle, name: &'static str) -> Button<Command> {
    Button::new(name, Command::Verdict).key('c').enabled(!puzzle.is_over())
}

fn rewind(puzzle: &Puzzle, name: &'static str) -> Button<Command> {
    let can_help = puzzle.history.moves_made() > 0 && !puzzle.history.board().is_cleared();
    Button::new(name, Command::Rewind).key('b').enabled(can_help)
}

pub fn start_over(puzzle: &Puzzle, name: &'static str) -> Button<Command> {
    Button::new(name, Command::GoBackTo(0)).key('t').enabled(puzzle.history.moves_made() > 0)
}

fn in_menu(puzzle: &Puzzle, context: &Context) -> Vec<Button<Command>> {
    let last_game = Common::last_game(context, Mode::Puzzle, puzzle.id);
    let mut buttons = vec![
        verdict(puzzle, "menu-verdict"),
        rewind(puzzle, "menu-rewind"),
        redo(puzzle, "menu-redo"),
        start_over(puzzle, "start-over"),
    ];
    buttons.extend(puzzle.level().is_none().then(|| Button::new("new-board", Command::NewBoard).key('r')));
    buttons.extend(last_game.map(|last| Button::new("menu-last-game", Command::Common(last)).key('l')));
    buttons.push(Button::new("share", Command::Share).key('s'));
    buttons.push(Button::new("files", Command::Files).key('i'));
    buttons.push(Button::new("help", Command::Common(Common::Help)).key(Key::Function(1)));
    buttons
}

fn in_files(puzzle: &Puzzle) -> Vec<Button<Command>> {
    vec![
        Button::new("copy-board", Command::Copy).key(Key::Ctrl('c')),
        Button::new("paste-board", Command::Paste).key(Key::Ctrl('v')),
        Button::new("open-file", Command::OpenFile).key('f'),
        Button::new("export-game", Command::Export).key('e'),
        Button::new("save-film", Command::SaveFilm).key('g').enabled(puzzle.history.moves_made() > 0),
    ]
}

/// Undo and Hint keep their places. The third button is whatever the player most likely needs.
pub fn in_panel(puzzle: &Puzzle, context: &Context) -> Vec<Button<Command>> {
    let is_fresh = puzzle.history.line().moves().is_empty();
    let is_lost = puzzle.verdict() == Some(Clearability::No)
        || (puzzle.is_over() && !puzzle.history.board().is_cleared());
    let likeliest = match Common::last_game(context, Mode::Puzzle, puzzle.id) {
        _ if !puzzle.goals().is_empty() => start_over(puzzle, "restart").symbol(Symbol::RETRY),
        Some(last) if is_fresh => last.button(Command::Common),
        _ if is_lost && !is_fresh => rewind(puzzle, "rewind").symbol(Symbol::REWIND),
        _ if puzzle.history.redo_move().is_some() && puzzle.request.is_none() => {
            redo(puzzle, "redo").symbol(Symbol::REDO)
        }
        _ => verdict(puzzle, "verdict").symbol(Symbol::CHECK),
    };
    let hint = if puzzle.request == Some(Request::Hint(Depth::Idea)) { "hint-move" } else { "hint" };
    let way_out = match puzzle.origin {
        Origin::Level { .. } => Button::new("to-map", Command::Leave).key(Key::Escape).symbol(Symbol::MAP),
        Origin::Daily { .. } => {
            Button::new("to-calendar", Command::Leave).key(Key::Escape).symbol(Symbol::CALENDAR)
        }
        Origin::Retry { .. } => Button::new("back", Command::Leave).key(Key::Escape).symbol(Symbol::LEFT),
        _ => Common::Home.button(Command::Common),
    };
    vec![
        undo(puzzle).symbol(Symbol::UNDO),
        Button::new("hint", Command::Hint)
            .label(hint)
            .key('h')
            .symbol(Symbol::HINT)
            .enabled(!puzzle.is_over()),
        likeliest,
        Button::new("more-actions", Command::Menu).key('o').symbol(Symbol::MORE),
        way_out,
    ]
}

/// The keys of the menus work without opening them.
pub fn add_shortcuts(ui: &mut Ui<Command>, puzzle: &Puzzle) {
    let usual = [
        undo(puzzle).key(Key::Ctrl('z')),
        undo(puzzle).key(Key::Backspace),
        redo(puzzle, "redo").key(Key::Ctrl('y')),
    ];
    for button in in_menu(puzzle, ui.context).into_iter().chain(in_files(puzzle)).chain(usual) {
        ui.shortcut(button);
    }
}

fn close() -> Vec<Button<Command>> {
    vec![Button::new("close", Command::CloseOverlay).key(Key::Escape).primary()]
}

pub fn menu(ui: &mut Ui<Command>, stage: Rect, puzzle: &Puzzle) {
    let (buttons, width) = (in_menu(puzzle, ui.context), if ui.style.is_touch { 340 } else { 240 });
    ui.cover(stage, 0);
    let mut dialog = Dialog::new(ui, stage, width, "menu-title").plain();
    dialog.buttons(buttons, 2);
    dialog.show(close());
}

pub fn files(ui: &mut Ui<Command>, stage: Rect, puzzle: &Puzzle) {
    let note = Label::named("files-note", Type::Body, ui.theme.dim).centered();
    ui.cover(stage, 0);
    let mut dialog = Dialog::new(ui, stage, 290, "files-title").plain();
    dialog.buttons(in_files(puzzle), 2);
    dialog.text(note);
    dialog.show(close());
}
