//! The options that only Memory has: who plays, with which cards, and how.

use super::pack::capacity;
use super::play::draw_avatar;
use super::route::MemoryRoute;
use super::saved::{MODE, Options, category};
use super::vocabulary::Vocabulary;
use crate::engine::ui::{Button, Dialog, GAP, Label, Look, Type};
use crate::engine::{Context, SetupCommand, words};
use crate::message;
use crate::rules::memory::{Players, Seat, Strength, TableSize};

/// A seat's button goes through these in turn.
const SITTERS: [(&str, Seat); 5] = [
    ("seat-person", Seat::Person),
    ("seat-gentle", Seat::Computer(Strength::Gentle)),
    ("seat-easy", Seat::Computer(Strength::Easy)),
    ("seat-normal", Seat::Computer(Strength::Normal)),
    ("seat-perfect", Seat::Computer(Strength::Perfect)),
];

fn choose(context: &Context, change: impl FnOnce(&mut Options)) -> SetupCommand {
    SetupCommand::Choose(context.choices().with(MODE, change))
}

pub fn players_and_deck(dialog: &mut Dialog<SetupCommand>) {
    let context = dialog.ui.context;
    let Options { players, deck, .. } = context.choices().of(MODE);
    let count = |count| {
        let button =
            Button::new(("player-count", count), choose(context, |to| to.players = players.resized(count)));
        button.label(words::number(count)).chosen(count == players.count())
    };
    dialog.choice("players", (1..=Players::MAX).map(count).collect());
    if players != Players::SOLO {
        seats(dialog, players);
    }
    let deck = Button::new("deck", SetupCommand::Open(MemoryRoute::Decks.into()))
        .label(deck.name(context.profile()));
    dialog.choice("deck", vec![deck.look(Look::Field)]);
}

fn seats(dialog: &mut Dialog<SetupCommand>, players: Players) {
    let style = dialog.ui.style;
    let columns = if dialog.width >= style.for_type(370) { Players::MAX } else { 2 };
    for first in (0..players.count()).step_by(columns) {
        dialog.row(style.target().max(38), move |ui, row| {
            let count = columns.min(players.count());
            for player in first..players.count().min(first + columns) {
                let (rect, seat) = (row.column(player - first, count, GAP), players.seats()[player]);
                let now = SITTERS.iter().position(|&(_, sitter)| sitter == seat).unwrap_or(0);
                let next = players.with(player, SITTERS[(now + 1) % SITTERS.len()].1);
                let name = SITTERS[now].0;
                ui.button(
                    rect,
                    Button::new(("seat", player), choose(ui.context, |to| to.players = next))
                        .label(name)
                        .look(Look::Card),
                )
                .spoken(|| words::named(message!("console-player", number = player + 1), name));
                let mut inside = rect.inset(3);
                let face = inside.cut_left(if rect.w >= style.for_type(90) { 32 } else { 16 }, 2);
                ui.decoration(("face", player), face, move |painter, rect| {
                    draw_avatar(painter, rect, seat, player)
                });
                ui.label(inside, Label::new(("sitter", player), name, Type::Body, ui.theme.paper).centered());
            }
        });
    }
    dialog.text(Label::named("seats-advice", Type::Body, dialog.ui.theme.dim).centered());
}

pub fn table(dialog: &mut Dialog<SetupCommand>, size: TableSize) {
    let (context, theme) = (dialog.ui.context, dialog.ui.theme);
    let mut options: Options = context.choices().of(MODE);
    let pairs = capacity(options.deck, context.profile());
    if Vocabulary::of(&options.deck, context.profile()).is_some() {
        let note = message!("deck-suits-words", pairs = pairs.min(size.pairs()));
        dialog.text(Label::new("deck-fills", note, Type::Body, theme.gold).centered());
    } else if pairs < size.pairs() {
        let note =
            message!("deck-fills", pairs = pairs, table = words::category(category(size.cut_to(pairs))));
        dialog.text(Label::new("deck-fills", note, Type::Body, theme.gold).centered());
    }
    let mut either = |name, [off, on]: [&'static str; 2], field: fn(&mut Options) -> &mut bool| {
        let is_on = *field(&mut options);
        let button =
            |name, value| Button::new(name, choose(context, |to| *field(to) = value)).chosen(is_on == value);
        dialog.choice(name, vec![button(off, false), button(on, true)]);
    };
    either("cards-begin", ["begin-covered", "begin-shown"], |options| &mut options.preview);
    either("found-pairs", ["pairs-stay", "pairs-leave"], |options| &mut options.pairs_leave);
}
