//! All that a puzzle can be asked to do. The panel shows what matters now, and a menu the rest.

use super::Command;
use crate::engine::controls::Common;
use crate::engine::look::Symbol;
use crate::engine::screen::{Info, Layer, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, Route};
use crate::games::puzzle::model::{Clearability, Depth, MODE, Origin, Puzzle, Request};
use crate::games::puzzle::route::Abilities;
use crate::gfx::Rect;

pub fn abilities(puzzle: &Puzzle, context: &Context) -> Abilities {
    let can_undo = puzzle.history.moves_made() > 0;
    Abilities {
        can_undo,
        can_redo: puzzle.history.redo_move().is_some(),
        can_move: !puzzle.is_over(),
        can_rewind: can_undo && !puzzle.history.board().is_cleared(),
        can_deal: puzzle.level().is_none(),
        has_last_game: context.profile().shelf(MODE).previous(puzzle.id).is_some(),
    }
}

fn undo(abilities: Abilities) -> Button<Command> {
    Button::new("undo", Command::Undo).key('u').enabled(abilities.can_undo)
}

fn redo(abilities: Abilities, name: &'static str) -> Button<Command> {
    Button::new(name, Command::Redo).key('y').enabled(abilities.can_redo)
}

fn verdict(abilities: Abilities, name: &'static str) -> Button<Command> {
    Button::new(name, Command::Verdict).key('c').enabled(abilities.can_move)
}

fn rewind(abilities: Abilities, name: &'static str) -> Button<Command> {
    Button::new(name, Command::Rewind).key('b').enabled(abilities.can_rewind)
}

pub fn start_over(has_moved: bool, name: &'static str) -> Button<Command> {
    Button::new(name, Command::GoBackTo(0)).key('t').enabled(has_moved)
}

fn in_menu(abilities: Abilities) -> Vec<Button<Command>> {
    let mut buttons = vec![
        verdict(abilities, "menu-verdict"),
        rewind(abilities, "menu-rewind"),
        redo(abilities, "menu-redo"),
        start_over(abilities.can_undo, "start-over"),
    ];
    buttons.extend(abilities.can_deal.then(|| Button::new("new-board", Command::NewBoard).key('r')));
    buttons
        .extend(abilities.has_last_game.then(|| Button::new("menu-last-game", Command::LastGame).key('l')));
    buttons.push(Button::new("share", Command::Share).key('s'));
    buttons.push(Button::new("files", Command::Files).key('i'));
    buttons.push(Button::new("help", Command::Common(Common::Help)).key(Key::Function(1)));
    buttons
}

fn in_files(abilities: Abilities) -> Vec<Button<Command>> {
    vec![
        Button::new("copy-board", Command::Copy).key(Key::Ctrl('c')),
        Button::new("paste-board", Command::Paste).key(Key::Ctrl('v')),
        Button::new("open-file", Command::OpenFile).key('f'),
        Button::new("export-game", Command::Export).key('e'),
        Button::new("save-film", Command::SaveFilm).key('g').enabled(abilities.can_undo),
    ]
}

/// Undo and Hint keep their places. The third button is whatever the player most likely needs.
pub fn in_panel(puzzle: &Puzzle, abilities: Abilities, has_menu: bool) -> Vec<Button<Command>> {
    let is_fresh = puzzle.history.line().moves().is_empty();
    let is_lost = puzzle.verdict() == Some(Clearability::No)
        || (puzzle.is_over() && !puzzle.history.board().is_cleared());
    let likeliest = if puzzle.for_stars().is_some() {
        start_over(abilities.can_undo, "restart").symbol(Symbol::RETRY)
    } else if is_fresh && abilities.has_last_game {
        Common::LastGame(MODE, puzzle.id).button(Command::Common)
    } else if is_lost && !is_fresh {
        rewind(abilities, "rewind").symbol(Symbol::REWIND)
    } else if abilities.can_redo && puzzle.request.is_none() {
        redo(abilities, "redo").symbol(Symbol::REDO)
    } else {
        verdict(abilities, "verdict").symbol(Symbol::CHECK)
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
    let more = if has_menu { Command::CloseMenu } else { Command::Menu };
    vec![
        undo(abilities).symbol(Symbol::UNDO),
        Button::new("hint", Command::Hint)
            .label(hint)
            .key('h')
            .symbol(Symbol::HINT)
            .enabled(abilities.can_move),
        likeliest,
        Button::new("more-actions", more).key('o').symbol(Symbol::MORE),
        way_out,
    ]
}

/// The keys of the menus work without opening them.
pub fn add_shortcuts(ui: &mut Ui<Command>, abilities: Abilities) {
    let usual = [
        undo(abilities).key(Key::Ctrl('z')),
        undo(abilities).key(Key::Backspace),
        redo(abilities, "redo").key(Key::Ctrl('y')),
    ];
    for button in in_menu(abilities).into_iter().chain(in_files(abilities)).chain(usual) {
        ui.shortcut(button);
    }
}

pub struct MenuScreen {
    pub abilities: Abilities,
    pub shows_files: bool,
}

impl Screen for MenuScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, stage: Rect) {
        let note = Label::named("files-note", Type::Body, ui.theme.dim).centered();
        let (width, title, buttons) = match self.shows_files {
            true => (290, "files-title", in_files(self.abilities)),
            false => (if ui.style.is_touch { 340 } else { 240 }, "menu-title", in_menu(self.abilities)),
        };
        ui.cover(stage, 0);
        let mut dialog = Dialog::new(ui, stage, width, title).plain();
        dialog.buttons(buttons, 2);
        if self.shows_files {
            dialog.text(note);
        }
        dialog.show(vec![Button::new("close", Command::CloseMenu).key(Key::Escape).primary()]);
    }

    /// A menu has done its job with any choice but Help.
    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Common(Common::Help) => context.push(Route::Help(None)),
            _ => context.reply(command),
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { layer: Layer::Dialog, ..Info::default() }
    }
}
