//! How Memory looks: its panel and its result.

use super::draw::player_ramp;
use super::{Command, MemoryScreen, cards, table};
use crate::app::controls::Common;
use crate::app::look::{Painter, Symbol};
use crate::app::ui::{Button, Dialog, Hud, Label, Places, Stat, Type, Ui};
use crate::app::{Context, words};
use crate::gfx::{Font, Rect, Rgba};
use crate::language::Message;
use crate::message;
use crate::profile::{Category, Mode};
use crate::rules::memory::{Face, MATCH_POINTS, MISS_POINTS, Place, Players};
use std::cmp::Ordering;

pub fn lay_out<'a>(screen: &'a MemoryScreen, ui: &mut Ui<'a, Command>, area: Rect) {
    let (context, size) = (ui.context, screen.memory.size());
    let last_game =
        Common::last_game(context, Mode::Memory, screen.id).map(|last| last.button(Command::Common));
    let always = [
        Button::new("new-game", Command::NewGame).key('r').symbol(Symbol::NEW),
        Common::Help(Mode::Memory).button(Command::Common),
        Common::Home.button(Command::Common),
    ];
    let hud = Hud {
        title: "memory-title".into(),
        subtitle: words::category(Category::Memory(size)),
        stats: stats(screen, context),
        gauge_height: 0,
        remark: remark(screen, context),
        actions: last_game.into_iter().chain(always).collect(),
        proportions: [size.cols(), size.rows()],
    };
    let Places { stage, extra, grid, .. } = hud.lay_out(ui, area, |stage| table::on_stage(size, stage));
    let grid = screen.cursor.map_or(grid, |place| grid.showing(place.col, place.row));
    let pointed = screen.cursor.or(table::pointed(&grid, context)).filter(|_| !screen.memory.is_over());
    if let Some(place) = extra.filter(|_| !ui.style.is_portrait()) {
        let has_pictures = table::has_pictures(&grid);
        ui.picture("this-turn", place, move |painter, rect| {
            draw_turn(screen, painter, rect, pointed, has_pictures)
        });
    }
    ui.board("table", grid, Command::Point(grid), move |painter| screen.draw_table(painter, &grid, pointed));
    let shows_result = screen.shows_result(context.now());
    if shows_result {
        ui.cover(grid.window, 130);
    }
    ui.decoration("flourishes", stage, move |painter, stage| screen.flourishes.draw(painter, &grid, stage));
    if shows_result {
        result(screen, ui, stage);
    }
}

fn stats(screen: &MemoryScreen, context: &Context) -> Vec<Stat> {
    let (theme, memory) = (context.theme(), &screen.memory);
    let player = |player: usize, name| {
        let (color, is_up) =
            (player_ramp(theme, player).light, memory.player_to_move() == player && !memory.is_over());
        let stat =
            Stat::new(name, words::number(memory.score(player)), if is_up { color } else { theme.dim });
        Stat { glow: is_up.then_some(color), ..stat }
    };
    let [first, second] = match memory.players() {
        Players::Solo => [
            Stat::new(
                "score",
                words::number(memory.score(0)),
                if screen.miss.is_some() { theme.bad } else { theme.paper },
            ),
            Stat::new("high-score", words::best(screen.high_score(context)), theme.gold),
        ],
        Players::Two => [player(0, "first-player"), player(1, "second-player")],
        Players::Computer(_) => [player(0, "you"), player(1, "computer")],
    };
    vec![first, second, Stat::new("pairs-left", words::number(memory.pairs_left()), theme.paper)]
}

/// The cards of this turn, or of the pair that was just found.
fn turn_cards(screen: &MemoryScreen) -> Vec<Place> {
    let open = screen.open_cards();
    match screen.memory.turns().last() {
        Some(turn) if turn.is_match() && open.is_empty() => turn.cards.map(|(place, _)| place).into(),
        _ => open,
    }
}

/// It names the open cards, which on a zoomed table may be out of view.
fn remark(screen: &MemoryScreen, context: &Context) -> (Message, Rgba) {
    let (theme, memory) = (context.theme(), &screen.memory);
    let face = |place| match memory.face(place) {
        Face::Number(number) => words::number(u32::from(number)),
        Face::Blank => "blank-card".into(),
    };
    match turn_cards(screen)[..] {
        [card] => (message!("one-card-up", place = card.to_string(), face = face(card)), theme.paper),
        [first, second] if screen.miss.is_some() => (
            message!("cards-missed", first = face(first), second = face(second), points = MISS_POINTS),
            theme.bad,
        ),
        [_, _] => {
            (message!("cards-matched", points = MATCH_POINTS, turns = memory.turns().len()), theme.good)
        }
        _ => (message!("memory-advice", turns = memory.turns().len()), theme.dim),
    }
}

/// The cards of the present turn again, large enough to read at any table size.
fn draw_turn(
    screen: &MemoryScreen,
    painter: &mut Painter,
    rect: Rect,
    pointed: Option<Place>,
    has_pictures: bool,
) {
    let (theme, shown) = (painter.theme, turn_cards(screen));
    painter.panel(rect);
    let mut slots = rect.inset(4).limited(rect.w, 76);
    let names = slots.cut_bottom(12, 0);
    for slot in 0..2 {
        let card = slots.column(slot, 2, 1);
        let place = match shown.get(slot) {
            Some(&place) => {
                cards::draw_face(
                    painter.canvas,
                    card,
                    theme,
                    screen.memory.face(place),
                    theme.paper,
                    has_pictures,
                );
                Some(place)
            }
            None => {
                painter.slot(card.inset(1));
                Font::Big.pen(theme.panel).draw_in(painter.canvas, card, "?");
                pointed.filter(|&place| slot == shown.len() && screen.memory.check(place).is_ok())
            }
        };
        let name = place.map(|place| place.to_string()).unwrap_or_default();
        Font::Body.pen(theme.dim).draw_in(painter.canvas, names.column(slot, 2, 1), &name);
    }
}

fn result<'a>(screen: &'a MemoryScreen, ui: &mut Ui<'a, Command>, stage: Rect) {
    let (theme, memory) = (ui.theme, &screen.memory);
    let is_solo = memory.players() == Players::Solo;
    let heading = match (memory.players(), memory.score(0).cmp(&memory.score(1))) {
        (Players::Solo, _) if screen.is_record => "high-score-beaten",
        (Players::Solo, _) => "all-pairs-found",
        (_, Ordering::Equal) => "a-draw",
        (Players::Two, Ordering::Greater) => "first-player-wins",
        (Players::Two, Ordering::Less) => "second-player-wins",
        (_, Ordering::Greater) => "you-win",
        (_, Ordering::Less) => "computer-wins",
    };
    let for_each_player = |value: &dyn Fn(usize) -> i32| {
        if is_solo {
            words::number(value(0))
        } else {
            message!("versus", first = value(0), second = value(1))
        }
    };
    let mut dialog = Dialog::new(ui, stage, 280, heading);
    dialog.text(
        Label::new("final-score", for_each_player(&|player| memory.score(player)), Type::Figure, theme.gold)
            .centered(),
    );
    dialog.entry("turns-taken", words::number(memory.turns().len()));
    dialog.entry("perfect-turns", words::number(format!("{:.1}", screen.perfect_turns)));
    dialog.entry("avoidable-misses", for_each_player(&|player| memory.avoidable_misses(player) as i32));
    dialog.entry("time-taken", words::time(screen.time));
    let verdict = match (memory.avoidable_misses(0), memory.turns().len() as f64 <= screen.perfect_turns) {
        (0, true) => "flawless-and-lucky",
        (0, false) => "flawless-but-unlucky",
        (_, true) => "lucky-despite-slips",
        (_, false) => "slips-cost-turns",
    };
    if is_solo && !memory.turns().is_empty() {
        dialog.text(Label::new("verdict", verdict, Type::Body, theme.good).centered());
    }
    dialog.show(vec![Button::new("play-again", Command::NewGame).key('r').primary()]);
}
