//! The list of languages.

use crate::engine::screen::Screen;
use crate::engine::ui::{Button, Dialog, Ui};
use crate::engine::{Context, Key, Route};
use crate::gfx::Rect;
use crate::language::LANGUAGES;
use crate::message::Message;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Choose(&'static str),
    Back,
}

pub struct LanguageScreen;

impl Screen for LanguageScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let spoken = ui.context.language_tag();
        let button = |(number, &(tag, name))| {
            let button = Button::new(("language-choice", number), Command::Choose(tag));
            button.label(Message::verbatim(name)).chosen(tag == spoken)
        };
        let mut dialog = Dialog::new(ui, area, 300, "language");
        dialog.buttons(LANGUAGES.iter().enumerate().map(button).collect(), 2);
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape).primary()]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Choose(tag) => context.choose_language(tag),
            Command::Back => context.back(),
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Languages)
    }
}
