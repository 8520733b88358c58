//! The options that only Memory has: who plays, with which cards, and how.

use super::{Command, decks};
use crate::app::memory::{capacity, draw_avatar};
use crate::app::ui::{Button, Dialog, GAP, Label, Look, Type};
use crate::app::words;
use crate::message;
use crate::profile::Category;
use crate::rules::memory::{Players, Seat, Strength};

/// A seat's button goes through these in turn.
const SITTERS: [(&str, Seat); 5] = [
    ("seat-person", Seat::Person),
    ("seat-gentle", Seat::Computer(Strength::Gentle)),
    ("seat-easy", Seat::Computer(Strength::Easy)),
    ("seat-normal", Seat::Computer(Strength::Normal)),
    ("seat-perfect", Seat::Computer(Strength::Perfect)),
];

pub fn players_and_deck(dialog: &mut Dialog<Command>) {
    let context = dialog.ui.context;
    let choices = context.settings().choices;
    let players = choices.players;
    let count = |count| {
        let button = Button::new(("player-count", count), Command::Seat(players.resized(count)));
        button.label(words::number(count)).chosen(count == players.count())
    };
    dialog.choice("players", (1..=Players::MAX).map(count).collect());
    if players != Players::SOLO {
        seats(dialog, players);
    }
    let deck = Button::new("deck", Command::ChooseDeck).label(decks::name(choices.deck, context.profile()));
    dialog.choice("deck", vec![deck.look(Look::Field)]);
}

fn seats(dialog: &mut Dialog<Command>, players: Players) {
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
                    Button::new(("seat", player), Command::Seat(next)).label(name).look(Look::Card),
                );
                ui.spoken_as(|| words::named(message!("console-player", number = player + 1), name));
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

pub fn options(dialog: &mut Dialog<Command>) {
    let (context, theme) = (dialog.ui.context, dialog.ui.theme);
    let choices = super::choices(context);
    let pairs = capacity(choices.deck, context.profile());
    if pairs < choices.memory.pairs() {
        let table = words::category(Category::Memory(choices.memory.cut_to(pairs)));
        let note = message!("deck-fills", pairs = pairs, table = table);
        dialog.text(Label::new("deck-fills", note, Type::Body, theme.gold).centered());
    }
    let (preview, leave) = (choices.preview, choices.pairs_leave);
    let either = |[off, on]: [&'static str; 2], is_on: bool, command: fn(bool) -> Command| {
        vec![Button::new(off, command(false)).chosen(!is_on), Button::new(on, command(true)).chosen(is_on)]
    };
    dialog.choice("cards-begin", either(["begin-covered", "begin-shown"], preview, Command::Preview));
    dialog.choice("found-pairs", either(["pairs-stay", "pairs-leave"], leave, Command::PairsLeave));
}
