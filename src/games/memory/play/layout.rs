//! How Memory is laid out: the table, the players and the panel.

use super::seats::{self, Seating};
use super::{Command, MemoryScreen, result, table};
use crate::decks::shortened;
use crate::engine::controls::Common;
use crate::engine::look::{Painter, Symbol};
use crate::engine::ui::{Button, Hud, Places, Stat, Ui};
use crate::engine::{Context, Key, words};
use crate::games::memory::deck::Deck;
use crate::games::memory::saved::{MODE, category, rung_name};
use crate::gfx::{Font, Rect, Rgba};
use crate::message;
use crate::message::Message;
use crate::rules::memory::{Place, Seat};

pub fn lay_out<'a>(screen: &'a MemoryScreen, ui: &mut Ui<'a, Command>, area: Rect) {
    let (context, memory, size) = (ui.context, screen.memory(), screen.memory().size());
    let seating = Seating::new(memory.players().count(), screen.has_score(), area, ui.style);
    let hud = Hud {
        title: "memory-title".into(),
        subtitle: match screen.game.rung {
            Some(rung) => rung_name(rung),
            None => words::category(category(size)),
        },
        stats: stats(screen, context),
        gauge_height: seating.height(),
        remark: remark(screen, context),
        actions: actions(screen, context),
        proportions: [size.cols(), size.rows()],
    };
    let places = hud.lay_out(ui, area, |stage| table::on_stage(size, &screen.pack, stage));
    let grid = screen.cursor.map_or(places.grid, |place| places.grid.showing(place.col, place.row));
    let pointed = screen.cursor.or(table::pointed(&grid, context)).filter(|_| !memory.is_over());
    let stage = places.stage;
    add_table(screen, ui, area, Places { grid, ..places }, seating, pointed, Command::Point(grid));
    if memory.is_over() && context.now() >= screen.result_at {
        ui.cover(grid.window, 130);
        if !ui.has_dialog() {
            result::lay_out(screen, ui, stage);
        }
    }
    screen.flourishes.lay_out(ui, grid, stage);
}

/// The seats, the cards, and the pairs that fly from the one to the other.
pub fn add_table<'a, C: 'static>(
    screen: &'a MemoryScreen,
    ui: &mut Ui<'a, C>,
    area: Rect,
    Places { gauge, extra, grid, .. }: Places,
    seating: Seating,
    pointed: Option<Place>,
    command: C,
) {
    let piles = seating.lay_out(screen, ui, gauge);
    if let Some(place) =
        extra.filter(|_| !ui.style.is_portrait() && grid.pitch.y < 40 && !screen.pack.has_words())
    {
        ui.picture("this-turn", place, move |painter, rect| draw_turn(screen, painter, rect, pointed));
    }
    ui.board("table", grid, command, move |painter| screen.draw_table(painter, &grid, pointed)).cells(
        screen.cursor.map(|place| (place.col, place.row)),
        || {
            let open = screen.open_cards();
            move |col, row| card_in_words(screen, &open, Place { row, col })
        },
    );
    ui.decoration("flights", area, move |painter, _| screen.draw_flights(painter, &grid, &piles));
}

/// It tells no more than the eye would see.
fn card_in_words(screen: &MemoryScreen, open: &[Place], place: Place) -> Message {
    let face = screen.pack.name(place);
    let state = match screen.memory().is_matched(place) {
        true => words::list([face, "spoken-found".into()]),
        false if open.contains(&place) => face,
        false if screen.answers(place) => "spoken-face-down-back".into(),
        false if screen.pack.has_words() => "spoken-face-down-front".into(),
        false => "spoken-face-down".into(),
    };
    words::named(Message::verbatim(place), state)
}

fn actions(screen: &MemoryScreen, context: &Context) -> Vec<Button<Command>> {
    let new_game = Button::new("new-game", Command::NewGame).key('r').symbol(Symbol::NEW);
    let help = Common::Help.button(Command::Common);
    if screen.game.rung.is_some() {
        let ladder = Button::new("ladder", Command::ToLadder).key(Key::Escape).symbol(Symbol::LADDER);
        return vec![new_game, help, ladder];
    }
    let last_game = Common::last_game_button(context, MODE, screen.game.id, Command::Common);
    vec![last_game, new_game, help, Common::Home.button(Command::Common)]
}

fn stats(screen: &MemoryScreen, context: &Context) -> Vec<Stat> {
    let (theme, memory) = (context.theme(), screen.memory());
    if !screen.has_score() {
        return Vec::new();
    }
    vec![
        Stat::new("score", words::number(memory.score(0)), theme.paper),
        match screen.high_score(context).filter(|_| screen.game.is_ranked()) {
            Some(best) => Stat::new("high-score", words::number(best), theme.gold),
            None => Stat::new("pairs-left", words::number(memory.pairs_left()), theme.paper),
        },
    ]
}

/// The cards of this turn, or of the pair that was just found.
fn turn_cards(screen: &MemoryScreen) -> Vec<Place> {
    let open = screen.open_cards();
    match screen.memory().turns().last() {
        _ if screen.show.preview_until.is_some() => Vec::new(),
        Some(turn) if turn.is_match() && open.is_empty() => turn.places().into(),
        _ => open,
    }
}

/// It names the open cards, which on a zoomed table may be out of view.
pub fn remark(screen: &MemoryScreen, context: &Context) -> (Message, Rgba) {
    let (theme, memory) = (context.theme(), screen.memory());
    let (players, player) = (memory.players(), screen.player_shown());
    // The eye finds the rest on the card.
    let name = |place| match screen.pack.motif(place).text().filter(|_| !context.screen_reader_active()) {
        Some(text) => words::number(shortened(text, 18)),
        None => screen.pack.name(place),
    };
    let is_person = players.seats()[player] == Seat::Person;
    match turn_cards(screen)[..] {
        _ if screen.show.preview_until.is_some() => ("preview-advice".into(), theme.gold),
        _ if memory.is_over() => ("every-pair-found".into(), theme.good),
        [card] => (message!("one-card-up", place = card.to_string(), face = name(card)), theme.paper),
        [first, second] if screen.show.miss.is_some() => {
            (message!("cards-missed", first = name(first), second = name(second)), theme.paper)
        }
        _ if matches!(screen.game.deck, Deck::Own(id) if context.profile().deck(id).is_none()) => {
            ("own-deck-gone".into(), theme.gold)
        }
        [_, _] if screen.game.is_contest() => {
            (message!("goes-again", player = seats::player_name(players, player)), theme.good)
        }
        [_, _] => (message!("cards-matched", pairs = memory.pairs_left()), theme.good),
        _ if screen.game.is_contest() || !is_person => {
            (message!("whose-turn", player = seats::player_name(players, player)), theme.paper)
        }
        _ => (message!("memory-advice", turns = memory.turns().len()), theme.dim),
    }
}

/// The cards of the present turn again, large enough to read at any table size.
fn draw_turn(screen: &MemoryScreen, painter: &mut Painter, rect: Rect, pointed: Option<Place>) {
    let (theme, shown) = (painter.theme, turn_cards(screen));
    painter.panel(rect);
    let mut slots = rect.inset(4).centered_within(rect.w, 76);
    let names = slots.cut_bottom(12, 0);
    for slot in 0..2 {
        let card = slots.column(slot, 2, 1);
        let place = match shown.get(slot) {
            Some(&place) => {
                screen.draw_face(painter.canvas, card, theme, place, theme.paper);
                Some(place)
            }
            None => {
                painter.slot(card.inset(1));
                Font::Big.pen(theme.panel).draw_in(painter.canvas, card, "?");
                pointed.filter(|&place| slot == shown.len() && screen.memory().check(place).is_ok())
            }
        };
        let name = place.map(|place| place.to_string()).unwrap_or_default();
        Font::Body.pen(theme.dim).draw_in(painter.canvas, names.column(slot, 2, 1), &name);
    }
}
