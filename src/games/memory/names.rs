//! The choice of the language in which the pictures are named.

use super::deck::Deck;
use super::route::MemoryRoute;
use crate::engine::screen::Screen;
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, Route};
use crate::gfx::Rect;
use crate::language::LANGUAGES;
use crate::message::Message;

pub struct NamesScreen;

impl Screen for NamesScreen {
    /// The reply. `None` only goes back.
    type Command = Option<Deck>;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Option<Deck>>, area: Rect) {
        let button = |(number, &(tag, name))| {
            Button::new(("language-choice", number), Deck::names_in(tag)).label(Message::verbatim(name))
        };
        let mut dialog = Dialog::new(ui, area, 300, "language");
        dialog.text(Label::named("deck-names-advice", Type::Body, dialog.ui.theme.dim).centered());
        dialog.buttons(LANGUAGES.iter().enumerate().map(button).collect(), 2);
        dialog.show(vec![Button::new("back", None).key(Key::Escape).primary()]);
    }

    fn run(&mut self, deck: Option<Deck>, context: &mut Context) {
        context.reply(deck);
    }

    fn route(&self) -> Option<Route> {
        Some(MemoryRoute::Names.into())
    }
}
