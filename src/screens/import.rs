//! The ways to bring in a board.

use crate::engine::screen::{Info, Layer, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Effect, Key};
use crate::gfx::Rect;

pub struct ImportScreen;

/// `wrap` makes a screen's command of an effect.
pub fn buttons<C: 'static>(wrap: fn(Effect) -> C) -> Vec<Button<C>> {
    vec![
        Button::new("paste-board", wrap(Effect::Paste)).key(Key::Ctrl('v')),
        Button::new("open-file", wrap(Effect::Open)).key('f'),
    ]
}

impl Screen for ImportScreen {
    /// `None` only closes it.
    type Command = Option<Effect>;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Option<Effect>>, area: Rect) {
        let note = Label::named("import-note", Type::Body, ui.theme.dim).centered();
        ui.cover(ui.style.shape.bounds(), 150);
        let mut dialog = Dialog::new(ui, area, 290, "import-title").plain();
        dialog.buttons(buttons(Some), 1);
        dialog.text(note);
        dialog.show(vec![Button::new("close", None).key(Key::Escape).primary()]);
    }

    fn run(&mut self, effect: Option<Effect>, context: &mut Context) {
        context.effects().extend(effect);
        context.back();
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { layer: Layer::Dialog, ..Info::default() }
    }
}
