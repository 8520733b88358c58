//! What few need from the home screen: options, bringing in a board, help, and quitting.

use crate::engine::look::Symbol;
use crate::engine::screen::{Info, Layer, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Effect, Key, Route, words};
use crate::games;
use crate::gfx::Rect;

/// The home screen carries it out.
#[derive(Clone)]
pub enum Choice {
    Open(Route),
    Emit(Effect),
}

pub struct MoreScreen;

/// Their keys work on the home screen too. `wrap` makes a screen's command of a choice.
pub fn keyed_buttons<C: 'static>(context: &Context, wrap: fn(Choice) -> C) -> Vec<Button<C>> {
    let mut buttons = vec![
        Button::new("paste-board", wrap(Choice::Emit(Effect::Paste))).key(Key::Ctrl('v')),
        Button::new("open-file", wrap(Choice::Emit(Effect::Open))).key('f'),
        Button::new("help", wrap(Choice::Open(Route::Help(None)))),
    ];
    buttons.extend(
        (!context.is_in_browser()).then(|| Button::new("quit", wrap(Choice::Emit(Effect::Quit))).key('q')),
    );
    buttons
}

impl Screen for MoreScreen {
    /// `None` only closes it.
    type Command = Option<Choice>;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Option<Choice>>, area: Rect) {
        let note = Label::named("import-note", Type::Body, ui.theme.dim).centered();
        let others = keyed_buttons(ui.context, Some);
        let options = (1..)
            .zip(games::ALL)
            .filter(|(_, kind)| !kind.has_options_at_home() && !kind.is_in_arcade())
            .map(|(number, kind)| {
                let button = Button::new(("set-up", number), Some(Choice::Open(Route::Setup(kind.mode()))));
                button.label(words::named(kind.words().name, "set-up")).symbol(Symbol::SLIDERS)
            });
        ui.cover(ui.style.shape.bounds(), 150);
        let mut dialog = Dialog::new(ui, area, 320, "menu-title").plain();
        dialog.buttons(options.collect(), 2);
        dialog.buttons(others, 2);
        dialog.text(note);
        dialog.show(vec![Button::new("close", None).key(Key::Escape).primary()]);
    }

    fn run(&mut self, choice: Option<Choice>, context: &mut Context) {
        match choice {
            Some(choice) => context.reply(choice),
            None => context.back(),
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { layer: Layer::Dialog, ..Info::default() }
    }
}
