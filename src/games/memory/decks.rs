//! The choice of Memory's deck.

use super::deck::Deck;
use super::help;
use super::route::MemoryRoute;
use super::samples::draw_sample_pair;
use super::saved::{MODE, Options, SavedMemory};
use crate::decks::DeckId;
use crate::engine::look::Symbol;
use crate::engine::screen::{Info, Screen};
use crate::engine::ui::{Button, Dialog, GAP, Label, Look, Type, Ui};
use crate::engine::{Confirmation, Context, Effect, Key, Route};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::{Change, Profile, Settings};

const BUILT_IN: [Deck; 8] = [
    Deck::Pictures,
    Deck::Animals,
    Deck::Food,
    Deck::Things,
    Deck::Numbers,
    Deck::Letters,
    Deck::Dots,
    Deck::Sums,
];

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Choose(Deck),
    Delete(DeckId),
    Photos,
    Words,
    Back,
}

pub struct DeckScreen;

/// One of the player's own also tells its size, since several may have one name.
fn caption(deck: Deck, profile: &Profile) -> Message {
    match if let Deck::Own(id) = deck { profile.deck(id) } else { None } {
        Some(own) => message!("own-deck-caption", name = own.title(), pairs = own.pairs()),
        None => deck.name(profile),
    }
}

fn confirm_deletion(id: DeckId, context: &Context) -> Confirmation {
    let (deck, before, shelf) = (Deck::Own(id), context.settings(), context.profile().shelf(MODE));
    let is_in_use =
        shelf.begun().any(|game| game.state().is_some_and(|saved: &SavedMemory| saved.deck == deck));
    let choices = before.choices.with(MODE, |options: &mut Options| {
        options.deck = if options.deck == deck { Deck::default() } else { options.deck };
    });
    let after = Settings { choices, ..before.clone() };
    Confirmation {
        name: caption(deck, context.profile()),
        warning: if is_in_use { "delete-used-deck-warning" } else { "delete-deck-warning" }.into(),
        deletion: Change::settings(before, &after).into_iter().chain([Change::DeleteDeck(id)]).collect(),
    }
}

fn offer(ui: &mut Ui<Command>, rect: Rect, number: usize, deck: Deck) {
    let (theme, name) = (ui.theme, caption(deck, ui.context.profile()));
    let is_chosen = deck == ui.context.choices().of::<Options>(MODE).deck;
    ui.button(
        rect,
        Button::new(("deck-offer", number), Command::Choose(deck))
            .label(name.clone())
            .chosen(is_chosen)
            .look(Look::Card),
    );
    let mut inside = rect.inset(4);
    let label =
        Label::new(("deck-name", number), name, Type::Body, if is_chosen { theme.gold } else { theme.paper });
    ui.label(inside.cut_bottom(ui.style.font(Type::Body).line_height(), 1), label.centered());
    ui.decoration(("deck-sample", number), inside, move |painter, inside| {
        draw_sample_pair(painter, inside, deck);
        if is_chosen {
            painter.canvas.outline(rect.inset(1), theme.gold);
        }
    });
}

impl Screen for DeckScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (context, dim) = (ui.context, ui.theme.dim);
        let mut dialog = Dialog::new(ui, area, 420, "decks-title");
        let columns = if dialog.width >= dialog.ui.style.for_type(330) { 4 } else { 2 };
        let height = dialog.ui.style.font(Type::Body).line_height() + 50;
        for (line, decks) in BUILT_IN.chunks(columns).enumerate() {
            dialog.row(height, move |ui, row| {
                for (column, &deck) in decks.iter().enumerate() {
                    offer(ui, row.column(column, columns, GAP), line * columns + column, deck);
                }
            });
        }
        if context.profile().decks.is_empty() {
            dialog.text(Label::named("own-deck-advice", Type::Body, dim).centered());
        }
        dialog.buttons(
            vec![Button::new("deck-photos", Command::Photos), Button::new("deck-words", Command::Words)],
            2,
        );
        for (number, own) in context.profile().decks.iter().enumerate() {
            dialog.row(height, move |ui, mut row| {
                let bin = row.cut_right(ui.style.target().max(28), GAP);
                offer(ui, row, BUILT_IN.len() + number, Deck::Own(own.id));
                let delete = Button::new(("delete", number), Command::Delete(own.id));
                ui.button(bin, delete.only(Symbol::BIN).about(own.title()));
            });
        }
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape).primary()]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Choose(deck) => {
                context.choose(context.choices().with(MODE, |options: &mut Options| options.deck = deck));
                context.back();
            }
            Command::Delete(id) => context.push(Route::Confirm(confirm_deletion(id, context))),
            Command::Photos => context.emit(Effect::ChoosePhotos),
            Command::Words => context.emit(Effect::ChooseWords),
            Command::Back => context.back(),
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { help: Some(help::in_general()), ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(MemoryRoute::Decks.into())
    }
}
