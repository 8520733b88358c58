//! Asks before something of the player's is deleted.

use super::screen::{Lifecycle, Screen};
use super::ui::{Button, Dialog, Label, Type, Ui};
use super::{Context, Key, Navigation};
use crate::gfx::Rect;
use crate::message::Message;
use crate::profile::Change;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Delete,
    Keep,
}

pub struct ConfirmScreen {
    pub name: Message,
    /// What the player should know first.
    pub warning: Message,
    pub deletion: Vec<Change>,
}

impl Screen for ConfirmScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let theme = ui.theme;
        let mut dialog = Dialog::new(ui, area, 280, "delete-title").plain();
        dialog.text(Label::new("to-delete", self.name.clone(), Type::Body, theme.gold).centered());
        dialog.text(Label::new("delete-warning", self.warning.clone(), Type::Body, theme.paper).centered());
        dialog.show(vec![
            Button::new("delete", Command::Delete),
            Button::new("keep", Command::Keep).key(Key::Escape).primary(),
        ]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        if let Command::Delete = command {
            self.deletion.drain(..).for_each(|change| context.store(change));
        }
        context.go(Navigation::Back);
    }
}

impl Lifecycle for ConfirmScreen {
    fn is_popup(&self) -> bool {
        true
    }
}
