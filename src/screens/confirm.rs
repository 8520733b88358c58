//! Asks before something of the player's is deleted.

use crate::engine::screen::{Info, Layer, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Confirmation, Context, Key};
use crate::gfx::Rect;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Delete,
    Keep,
}

pub struct ConfirmScreen(pub Confirmation);

impl Screen for ConfirmScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let theme = ui.theme;
        let mut dialog = Dialog::new(ui, area, 280, "delete-title").plain();
        dialog.text(Label::new("to-delete", self.0.name.clone(), Type::Body, theme.gold).centered());
        dialog.text(Label::new("delete-warning", self.0.warning.clone(), Type::Body, theme.paper).centered());
        dialog.show(vec![
            Button::new("delete", Command::Delete),
            Button::new("keep", Command::Keep).key(Key::Escape).primary(),
        ]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        if let Command::Delete = command {
            self.0.deletion.drain(..).for_each(|change| context.store(change));
        }
        context.back();
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { layer: Layer::Popup, ..Info::default() }
    }
}
