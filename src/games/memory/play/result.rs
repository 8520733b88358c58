//! The end of a game: a celebration.

use super::seats::{self, COLORS, draw_avatar};
use super::{Command, MemoryScreen};
use crate::engine::look::pictures;
use crate::engine::look::{Painter, Star, Symbol};
use crate::engine::motion::{Moment, ms};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, words};
use crate::games::memory::deck::Deck;
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::rules::memory::{Memory, RUNGS, Seat};
use std::time::Duration;

const HOPS: f32 = 4.0;

/// While the winners hop and the stars appear.
fn cheer(screen: &MemoryScreen, context: &Context) -> Moment {
    let is_due = context.animates() && screen.result_at > Duration::ZERO;
    Moment::new(screen.result_at, if is_due { ms(1400) } else { Duration::ZERO })
}

pub fn next_frame(screen: &MemoryScreen, context: &Context) -> Option<Duration> {
    cheer(screen, context).next_frame(context)
}

pub fn lay_out<'a>(screen: &'a MemoryScreen, ui: &mut Ui<'a, Command>, stage: Rect) {
    let (theme, memory) = (ui.theme, screen.memory());
    let cheer = cheer(screen, ui.context).progress(ui.context.now());
    let missed = if screen.pack.has_words() { screen.game.missed_pairs() } else { Vec::new() };
    let tallest = match () {
        _ if !missed.is_empty() => 44,
        _ if screen.game.is_contest() => 104,
        _ => 84,
    };
    let height = (stage.h - ui.style.target() - 100).clamp(44, tallest);
    let mut dialog = Dialog::new(ui, stage, 320, heading(screen));
    if screen.game.rung.is_some() {
        dialog.foot_height = dialog.foot_height.max(32);
    }
    if screen.game.is_contest() {
        podium(&mut dialog, memory, height, cheer);
    } else {
        let stars = screen.game.rung.map(|_| memory.stars());
        dialog.row(height, move |ui, rect| {
            let picture = ui.picture("celebration", rect, move |painter, rect| {
                draw_solo(screen, painter, rect, stars, cheer)
            });
            if let Some(stars) = stars {
                picture.spoken(|| words::stars(u32::from(stars), 3));
            }
        });
        if screen.has_score() {
            let points = message!("progress-in-points", points = memory.score(0));
            dialog.text(Label::new("final-score", points, Type::Strong, theme.gold).centered());
        }
    }
    if !missed.is_empty() {
        dialog.caption("words-missed");
    }
    for (number, (_, mut places)) in missed.into_iter().enumerate() {
        places.sort_by_key(|&place| screen.answers(place));
        let [front, back] = [0, 1].map(|side| screen.pack.name(places[side]));
        let pair = message!("word-pair", front = front, back = back);
        dialog.text(Label::new(("missed-pair", number), pair, Type::Body, theme.paper));
    }
    let details = Button::new("details", Command::Details).key('d').symbol(Symbol::GRAPH);
    let again = Button::new("play-again", Command::NewGame).key('r').symbol(Symbol::RETRY);
    dialog.show(match screen.game.rung {
        None => match screen.game.deck {
            Deck::Own(id) if screen.pack.has_words() => {
                let send = Button::new("send-deck", Command::Send(id)).key('s').only(Symbol::SHARE);
                vec![details.only(Symbol::GRAPH), send, again.primary()]
            }
            _ => vec![details, again.primary()],
        },
        Some(rung) => {
            let onward = match rung + 1 < RUNGS.len() {
                true => Button::new("next-rung", Command::Rung(rung + 1)).only(Symbol::PLAY),
                false => Button::new("next-rung", Command::ToLadder).only(Symbol::LADDER),
            };
            vec![details.only(Symbol::GRAPH), again.only(Symbol::RETRY), onward.key('n').primary()]
        }
    });
}

fn heading(screen: &MemoryScreen) -> Message {
    let players = screen.memory().players();
    match screen.memory().winner() {
        _ if screen.is_record => "high-score-beaten".into(),
        _ if !screen.game.is_contest() => "well-done".into(),
        None => "a-draw".into(),
        Some(winner) if players.people().eq([winner]) => "you-win".into(),
        Some(winner) => message!("player-wins", player = seats::player_name(players, winner)),
    }
}

/// A face standing on the bottom of `room`, with a crown for a winner.
fn draw_player(
    painter: &mut Painter,
    room: Rect,
    seat: Seat,
    player: usize,
    has_won: bool,
    cheer: Option<f32>,
) {
    let zoom = (room.w.min(room.h * 2 / 3) / pictures::SIDE).max(1);
    let side = pictures::SIDE * if has_won { zoom } else { (zoom - 1).max(1) };
    let hop = cheer.filter(|_| has_won).map_or(0.0, |progress| (progress * HOPS).fract());
    let lift = (hop * (1.0 - hop) * 24.0) as i32;
    let face = room.part((room.w - side) / 2, room.h - side - lift, side, side);
    draw_avatar(painter, face, seat, player);
    if has_won {
        painter.canvas.stamp(&pictures::crown(), face.offset(0, -side * 13 / 16));
    }
}

/// The player, between the last cards that were found or beside the stars.
fn draw_solo(
    screen: &MemoryScreen,
    painter: &mut Painter,
    mut rect: Rect,
    stars: Option<u8>,
    cheer: Option<f32>,
) {
    let (theme, memory) = (painter.theme, screen.memory());
    let seat = memory.players().seats()[0];
    if let Some(stars) = stars {
        rect = rect.centered_within(rect.h * 3, rect.h);
        draw_player(painter, rect.cut_left(rect.w * 3 / 10, 0), seat, 0, true, cheer);
        let shown = cheer.map_or(stars, |progress| stars.min((progress * 4.0) as u8 + 1));
        for index in 0..3 {
            let (place, lift) = (rect.column(usize::from(index), 3, 0), if index == 1 { -3 } else { 5 });
            let star = if index < shown { Star::Earned } else { Star::Missing };
            painter.star(place.center().offset(0, lift), place.w.min(rect.h - 10), star);
        }
        return;
    }
    let found = memory.turns().iter().rev().filter(|turn| turn.is_match()).map(|turn| turn.cards[0].0);
    let width = (rect.w / 5).min(rect.h * 3 / 5);
    for (place, across) in found.zip([-2, 2, -1, 1]).filter(|_| !screen.pack.has_words()) {
        let center = rect.center().offset(across * (width - 2) + across.signum() * 6, across.abs() * 4);
        screen.draw_face(
            painter.canvas,
            Rect::around(center, width - 3, width * 6 / 5),
            theme,
            place,
            theme.paper,
        );
    }
    draw_player(painter, rect.centered_within(width + 8, rect.h), seat, 0, true, cheer);
}

/// Each player on a block with the pairs won, and below it the tally of this line-up.
fn podium<'a>(dialog: &mut Dialog<'_, 'a, Command>, memory: &'a Memory, height: i32, cheer: Option<f32>) {
    let (theme, players, leaders) = (dialog.ui.theme, memory.players(), memory.leaders());
    let count = players.count();
    let progress = &dialog.ui.context.profile().records.progress;
    let line = dialog.ui.style.font(Type::Body).line_height();
    dialog.row(height + line + 12, move |ui, rect| {
        for (player, &seat) in players.seats().iter().enumerate() {
            let mut column = rect.centered_within(84 * count as i32, rect.h).column(player, count, 3);
            let (has_won, ramp) = (leaders.contains(&player), theme.tiles[usize::from(COLORS[player])]);
            let mut tally = column.cut_bottom(line, 2).centered_within(40, line);
            let block = column.cut_bottom(if has_won { 26 } else { 18 }, 0);
            let cup = tally
                .cut_left(tally.w / 2 - 2, 2)
                .cut_right(Symbol::SIDE, 0)
                .centered_within(Symbol::SIDE, Symbol::SIDE);
            ui.decoration(("podium", player), column, move |painter, room| {
                painter.plate(block, ramp.light, theme.paper);
                painter.symbol(Symbol::CUP, cup, theme.gold);
                draw_player(painter, room, seat, player, has_won, cheer);
            });
            let (pairs, wins) =
                (words::number(memory.pairs(player)), words::number(progress.wins(players, player)));
            ui.label(block, Label::new(("final-pairs", player), pairs, Type::Strong, theme.ink).centered())
                .silent();
            ui.label(tally, Label::new(("wins", player), wins, Type::Body, theme.paper)).spoken(|| {
                let pairs = message!("spoken-pairs", pairs = memory.pairs(player));
                let wins = message!("spoken-wins", wins = progress.wins(players, player));
                words::named(seats::player_name(players, player), words::list([pairs, wins]))
            });
        }
    });
}
