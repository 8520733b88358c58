//! The end of a game: a celebration, and one press behind it the analysis.

use super::seats::{self, COLORS, draw_avatar};
use super::{Command, MemoryScreen, pictures};
use crate::app::look::{Painter, Star, Symbol};
use crate::app::motion::{Moment, ms};
use crate::app::ui::{Button, Dialog, Label, Type, Ui};
use crate::app::{Context, Key, words};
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
    if screen.shows_details {
        return details(screen, Dialog::new(ui, stage, 290, "details-title").plain());
    }
    let (theme, memory) = (ui.theme, screen.memory());
    let cheer = cheer(screen, ui.context).progress(ui.context.now());
    let height = (stage.h - ui.style.target() - 100).clamp(44, if screen.is_contest() { 104 } else { 84 });
    let mut dialog = Dialog::new(ui, stage, 320, heading(screen));
    if screen.game.rung.is_some() {
        dialog.foot_height = dialog.foot_height.max(32);
    }
    if screen.is_contest() {
        podium(&mut dialog, memory, height, cheer);
    } else {
        let stars = screen.game.rung.map(|_| memory.stars());
        dialog.row(height, move |ui, rect| {
            ui.picture("celebration", rect, move |painter, rect| {
                draw_solo(screen, painter, rect, stars, cheer)
            });
            if let Some(stars) = stars {
                ui.spoken_as(|| words::stars(u32::from(stars), 3));
            }
        });
        if screen.has_score() {
            let points = message!("progress-in-points", points = memory.score(0));
            dialog.text(Label::new("final-score", points, Type::Strong, theme.gold).centered());
        }
    }
    let details = Button::new("details", Command::Details(true)).key('d').symbol(Symbol::GRAPH);
    let again = Button::new("play-again", Command::NewGame).key('r').symbol(Symbol::RETRY);
    dialog.show(match screen.game.rung {
        None => vec![details, again.primary()],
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
        _ if !screen.is_contest() => "well-done".into(),
        None => "a-draw".into(),
        Some(winner) if players.people().eq([winner]) => "you-win".into(),
        Some(winner) => message!("player-wins", player = seats::name(players, winner)),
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
        rect = rect.limited(rect.h * 3, rect.h);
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
    for (place, across) in found.zip([-2, 2, -1, 1]) {
        let center = rect.center().offset(across * (width - 2) + across.signum() * 6, across.abs() * 4);
        screen.draw_face(
            painter.canvas,
            Rect::around(center, width - 3, width * 6 / 5),
            theme,
            place,
            theme.paper,
        );
    }
    draw_player(painter, rect.limited(width + 8, rect.h), seat, 0, true, cheer);
}

/// Each player on a block with the pairs won, and below it the tally of this line-up.
fn podium<'a>(dialog: &mut Dialog<'_, 'a, Command>, memory: &'a Memory, height: i32, cheer: Option<f32>) {
    let (theme, players, leaders) = (dialog.ui.theme, memory.players(), memory.leaders());
    let count = players.count();
    let progress = &dialog.ui.context.profile().records.progress;
    let line = dialog.ui.style.font(Type::Body).line_height();
    dialog.row(height + line + 12, move |ui, rect| {
        for (player, &seat) in players.seats().iter().enumerate() {
            let mut column = rect.limited(84 * count as i32, rect.h).column(player, count, 3);
            let (has_won, ramp) = (leaders.contains(&player), theme.tiles[usize::from(COLORS[player])]);
            let mut tally = column.cut_bottom(line, 2).limited(40, line);
            let block = column.cut_bottom(if has_won { 26 } else { 18 }, 0);
            let cup = tally
                .cut_left(tally.w / 2 - 2, 2)
                .cut_right(Symbol::SIDE, 0)
                .limited(Symbol::SIDE, Symbol::SIDE);
            ui.decoration(("podium", player), column, move |painter, room| {
                painter.plate(block, ramp.light, theme.paper);
                painter.symbol(Symbol::CUP, cup, theme.gold);
                draw_player(painter, room, seat, player, has_won, cheer);
            });
            let (pairs, wins) =
                (words::number(memory.pairs(player)), words::number(progress.wins(players, player)));
            ui.label(block, Label::new(("final-pairs", player), pairs, Type::Strong, theme.ink).centered());
            ui.unspoken();
            ui.label(tally, Label::new(("wins", player), wins, Type::Body, theme.paper));
            ui.spoken_as(|| {
                let pairs = message!("spoken-pairs", pairs = memory.pairs(player));
                let wins = message!("spoken-wins", wins = progress.wins(players, player));
                words::named(seats::name(players, player), words::list([pairs, wins]))
            });
        }
    });
}

fn details(screen: &MemoryScreen, mut dialog: Dialog<Command>) {
    let (theme, memory) = (dialog.ui.theme, screen.memory());
    let (players, turns) = (memory.players(), memory.turns().len());
    let mut say =
        |id, message: Message, color| dialog.text(Label::new(id, message, Type::Body, color).centered());
    // After a preview every card has been seen, so the usual yardsticks do not hold.
    if screen.game.has_preview {
        say(("verdict", 0), "preview-unranked".into(), theme.dim);
    } else if screen.is_contest() {
        for (player, &color) in COLORS[..players.count()].iter().enumerate() {
            let (name, slips) = (seats::name(players, player), memory.avoidable_misses(player));
            let line =
                message!("player-analysis", player = name, pairs = memory.pairs(player), misses = slips);
            say(("analysis", player), line, theme.tiles[usize::from(color)].light);
        }
    } else if screen.game.rung.is_some() {
        let [two, three] = memory.slips_allowed();
        say(("verdict", 0), message!("stars-explained", two = two, three = three), theme.good);
    } else if turns > 0 {
        let verdict = match (memory.avoidable_misses(0), turns as f64 <= screen.perfect_turns) {
            (0, true) => "flawless-and-lucky",
            (0, false) => "flawless-but-unlucky",
            (_, true) => "lucky-despite-slips",
            (_, false) => "slips-cost-turns",
        };
        say(("verdict", 0), verdict.into(), theme.good);
    }
    dialog.entry("turns-taken", words::number(turns));
    if !screen.game.has_preview && !screen.is_contest() {
        dialog.entry("perfect-turns", words::decimal(screen.perfect_turns));
        dialog.entry("avoidable-misses", words::number(memory.avoidable_misses(0)));
    }
    dialog.entry("time-taken", words::time(screen.game.time));
    dialog.show(vec![Button::new("back", Command::Details(false)).key(Key::Escape).primary()]);
}
