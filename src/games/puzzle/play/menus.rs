//! All that a puzzle can be asked to do. The panel shows what matters now, and a menu the rest.

use super::Command;
use crate::engine::controls::Common;
use crate::engine::look::Symbol;
use crate::engine::screen::{Info, Layer, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, Route};
use crate::games::puzzle::model::{Depth, MODE, Origin, Puzzle, Request};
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

fn redo(abilities: Abilities) -> Button<Command> {
    Button::new("redo", Command::Redo).key('y').enabled(abilities.can_redo)
}

fn of_coach(puzzle: &Puzzle, abilities: Abilities) -> [Button<Command>; 3] {
    let hint = if puzzle.request == Some(Request::Hint(Depth::Idea)) { "hint-move" } else { "hint" };
    [
        Button::new("hint", Command::Hint)
            .label(hint)
            .key('h')
            .symbol(Symbol::HINT)
            .enabled(abilities.can_move),
        Button::new("verdict", Command::Verdict).key('c').symbol(Symbol::CHECK).enabled(abilities.can_move),
        Button::new("rewind", Command::Rewind).key('b').symbol(Symbol::REWIND).enabled(abilities.can_rewind),
    ]
}

fn way_out(puzzle: &Puzzle) -> Button<Command> {
    let leave = |name, symbol| Button::new(name, Command::Leave).key(Key::Escape).symbol(symbol);
    match puzzle.origin {
        Origin::Level { .. } => leave("to-map", Symbol::MAP),
        Origin::Daily { .. } => leave("to-calendar", Symbol::CALENDAR),
        Origin::Retry { .. } => leave("back", Symbol::LEFT),
        _ => Common::Home.button(Command::Common),
    }
}

pub fn start_over(has_moved: bool, name: &'static str) -> Button<Command> {
    Button::new(name, Command::GoBackTo(0)).key('t').enabled(has_moved)
}

fn in_menu(abilities: Abilities) -> Vec<Button<Command>> {
    let mut buttons = vec![redo(abilities).label("menu-redo"), start_over(abilities.can_undo, "start-over")];
    buttons.extend(abilities.can_deal.then(|| Button::new("new-board", Command::NewBoard).key('r')));
    buttons.extend(
        abilities
            .has_last_game
            .then(|| Button::new("last-game", Command::LastGame).label("menu-last-game").key('l')),
    );
    buttons.push(Button::new("watch-game", Command::Watch).key('w').enabled(abilities.can_undo));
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

/// The coach's buttons stay out until they are put away, so that following hints takes no extra press.
pub fn in_panel(
    puzzle: &Puzzle,
    abilities: Abilities,
    shows_coach: bool,
    has_menu: bool,
) -> Vec<Button<Command>> {
    let mut buttons = vec![undo(abilities).symbol(Symbol::UNDO)];
    if shows_coach {
        buttons.extend(of_coach(puzzle, abilities));
        buttons.push(
            Button::new("close-coach", Command::ShowCoach(false))
                .label("close")
                .key('k')
                .symbol(Symbol::CLOSE),
        );
        return buttons;
    }
    buttons
        .extend(puzzle.for_stars().map(|_| start_over(abilities.can_undo, "restart").symbol(Symbol::RETRY)));
    let more = if has_menu { Command::CloseMenu } else { Command::Menu };
    buttons.extend([
        Button::new("coach", Command::ShowCoach(true)).key('k').symbol(Symbol::HINT),
        Button::new("more-actions", more).key('o').symbol(Symbol::MORE),
        way_out(puzzle),
    ]);
    buttons
}

/// The keys of the coach and of the menus work without opening them.
pub fn add_shortcuts(ui: &mut Ui<Command>, puzzle: &Puzzle, abilities: Abilities) {
    let usual = [
        undo(abilities).key(Key::Ctrl('z')),
        undo(abilities).key(Key::Backspace),
        redo(abilities).key(Key::Ctrl('y')),
        Button::new("more-actions", Command::Menu).key('o'),
        way_out(puzzle),
    ];
    let menus = in_menu(abilities).into_iter().chain(in_files(abilities));
    menus.chain(of_coach(puzzle, abilities)).chain(usual).for_each(|button| ui.shortcut(button));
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
