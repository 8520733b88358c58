//! The choice of Memory's deck.

use super::deck::Deck;
use super::help;
use super::route::MemoryRoute;
use super::samples::draw_sample_pair;
use super::saved::{MODE, Options, SavedMemory};
use super::vocabulary::Practice;
use crate::decks::{DeckId, OwnDeck, link};
use crate::engine::look::Symbol;
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Button, Dialog, GAP, Label, Look, Type, Ui};
use crate::engine::{Confirmation, Context, Effect, Key, Route};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::{Change, Profile, Settings};

/// The names of the pictures follow these.
const BUILT_IN: [Deck; 9] = [
    Deck::Pictures,
    Deck::Animals,
    Deck::Food,
    Deck::Things,
    Deck::Numbers,
    Deck::Letters,
    Deck::Dots,
    Deck::Sums,
    Deck::Arithmetic,
];

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Choose(Deck),
    Delete(DeckId),
    ChooseNames,
    Send(DeckId),
    Paste,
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
    let after = Settings { choices: Practice::with_missed(deck, Vec::new(), &choices), ..before.clone() };
    Confirmation {
        name: caption(deck, context.profile()),
        warning: if is_in_use { "delete-used-deck-warning" } else { "delete-deck-warning" }.into(),
        deletion: Change::settings(before, &after).into_iter().chain([Change::DeleteDeck(id)]).collect(),
    }
}

/// Hands a deck of words over as a link.
pub fn send(id: DeckId, context: &mut Context) {
    let Some(own) = context.profile().deck(id).cloned() else { return };
    match link::write(&own.name, own.words().unwrap_or_default()) {
        Ok(code) => {
            let message = context.say(message!("sharing-deck", name = own.title(), pairs = own.pairs()));
            context.share(&message, &code);
        }
        Err(error) => context.tell(error.message()),
    }
}

fn choose(deck: Deck, context: &mut Context) {
    context.choose(context.choices().with(MODE, |options: &mut Options| options.deck = deck));
    context.back();
}

fn offer(ui: &mut Ui<Command>, rect: Rect, number: usize, deck: Deck) {
    let (command, name) = match deck {
        Deck::Names(_) => (Command::ChooseNames, "deck-names".into()),
        _ => (Command::Choose(deck), caption(deck, ui.context.profile())),
    };
    let theme = ui.theme;
    let is_chosen = deck == ui.context.choices().of::<Options>(MODE).deck;
    ui.button(
        rect,
        Button::new(("deck-offer", number), command).label(name.clone()).chosen(is_chosen).look(Look::Card),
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

fn offer_own(ui: &mut Ui<Command>, mut rect: Rect, number: usize, own: &OwnDeck) {
    let tools = rect.cut_right(ui.style.target().max(28), GAP);
    offer(ui, rect, BUILT_IN.len() + 1 + number, Deck::Own(own.id));
    if own.words().is_some() {
        let send = Button::new(("send-deck", number), Command::Send(own.id));
        ui.button(tools.row(0, 2, GAP), send.only(Symbol::SHARE).about(own.title()));
    }
    let delete = Button::new(("delete", number), Command::Delete(own.id));
    ui.button(tools.row(1, 2, GAP), delete.only(Symbol::BIN).about(own.title()));
}

impl Screen for DeckScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (context, dim) = (ui.context, ui.theme.dim);
        let mut dialog = Dialog::new(ui, area, 500, "decks-title");
        let style = dialog.ui.style;
        let sources = vec![
            Button::new("deck-paste", Command::Paste).key(Key::Ctrl('v')),
            Button::new("deck-words", Command::Words),
            Button::new("deck-photos", Command::Photos),
        ];
        dialog.row(style.target(), |ui, row| ui.button_row(row, sources, 3));
        if context.profile().decks.is_empty() {
            dialog.text(Label::named("own-deck-advice", Type::Body, dim).centered());
        }
        let height = style.font(Type::Body).line_height() + 46;
        let columns = if dialog.width >= style.for_type(440) { 2 } else { 1 };
        for (line, decks) in context.profile().decks.chunks(columns).enumerate() {
            dialog.row(height.max(2 * style.target() + GAP), move |ui, row| {
                for (column, own) in decks.iter().enumerate() {
                    offer_own(ui, row.column(column, columns, 2 * GAP), line * columns + column, own);
                }
            });
        }
        let names = match context.choices().of::<Options>(MODE).deck {
            chosen @ Deck::Names(_) => Some(chosen),
            _ => Deck::names_in(context.language_tag()).or(Deck::names_in("en")),
        };
        let built_in: Vec<Deck> = BUILT_IN.into_iter().chain(names).collect();
        let columns = (dialog.width / style.for_type(88)).clamp(2, 5) as usize;
        for (line, decks) in built_in.chunks(columns).map(<[Deck]>::to_vec).enumerate() {
            dialog.row(height, move |ui, row| {
                for (column, deck) in decks.into_iter().enumerate() {
                    offer(ui, row.column(column, columns, GAP), line * columns + column, deck);
                }
            });
        }
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape).primary()]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Choose(deck) => choose(deck, context),
            Command::ChooseNames => context.push(MemoryRoute::Names),
            Command::Send(id) => send(id, context),
            Command::Paste => context.emit(Effect::Paste),
            Command::Delete(id) => context.push(Route::Confirm(confirm_deletion(id, context))),
            Command::Photos => context.emit(Effect::ChoosePhotos),
            Command::Words => context.emit(Effect::ChooseWords),
            Command::Back => context.back(),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Event::Reply(reply) = event
            && let Some(&Some(deck)) = reply.downcast_ref()
        {
            choose(deck, context);
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { help: Some(help::in_general()), takes_words: true, ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(MemoryRoute::Decks.into())
    }
}
