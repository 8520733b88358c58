//! How the home screen is laid out: the logo, Continue, the cards, and a row of tools.

use super::Command;
use super::cards::{Card, FEATURED, GAMES};
use crate::app::look::Symbol;
use crate::app::ui::{Button, Dialog, GAP, Label, Look, Type, Ui};
use crate::app::{Context, Key, memory, words};
use crate::gfx::Rect;
use crate::message;
use crate::profile::{Mode, SavedGame};

const MARGIN: i32 = 6;

pub fn lay_out<'a>(ui: &mut Ui<'a, Command>, area: Rect, latest: Option<&SavedGame>) {
    let (style, is_portrait) = (ui.style, ui.style.is_portrait());
    let (widest, tallest) = if is_portrait { (320, 640) } else { (560, 350) };
    let mut rest = area.inset(MARGIN).limited(style.for_type(widest), style.for_type(tallest));
    let tool_height = match style.is_touch {
        true if is_portrait => style.tool_height(),
        _ => style.target(),
    };
    let tools = tools(!ui.context.is_in_browser());
    let columns = tools.len();
    ui.button_row(rest.cut_bottom(tool_height, MARGIN), tools, columns);

    let mut top = rest.cut_top((rest.h / if is_portrait { 7 } else { 5 }).max(style.target()), GAP);
    let offer = first_offer(ui.context, latest);
    let has_offer = offer.is_some();
    if let Some(button) = offer {
        let height = style.target().max(29);
        // A low screen has no row to spare, so the offer goes beside the logo.
        let place = if rest.h < style.for_type(if is_portrait { 190 } else { 230 }) {
            top.cut_right(top.w * 2 / 5, MARGIN).limited(top.w, height.max(38))
        } else {
            rest.cut_top(height, MARGIN)
        };
        ui.button(place, button.primary());
    }
    if !ui.offer_to_notice(top) {
        ui.picture("logo", top, |painter, room| {
            let logo = painter.art.logo(painter.context.settings().palette, room);
            painter.canvas.stamp(&logo, Rect::around(room.center(), logo.bounds().w, logo.bounds().h));
        });
    }

    let is_default = |card| card == Card::Daily && !has_offer;
    let cards = FEATURED.into_iter().chain(GAMES).enumerate();
    let count = FEATURED.len() + GAMES.len();
    if is_portrait {
        cards
            .for_each(|(place, card)| wide_card(ui, rest.row(place, count, GAP + 1), card, is_default(card)));
    } else if rest.h >= style.for_type(170) + style.target() {
        let featured = rest.cut_top((rest.h - style.target()) * 2 / 5, MARGIN);
        for (place, card) in FEATURED.into_iter().enumerate() {
            wide_card(ui, featured.column(place, FEATURED.len(), MARGIN), card, is_default(card));
        }
        for (place, card) in GAMES.into_iter().enumerate() {
            let mut rect = rest.column(place, GAMES.len(), MARGIN);
            options_below(ui, &mut rect, card);
            let inside = face(ui, rect, card, false);
            fill_face(ui, inside, rect.h.min(rect.w * 2 / 5).min(rect.w - 90), card);
        }
    } else {
        cards.for_each(|(place, card)| tall_card(ui, rest.column(place, count, GAP), card, is_default(card)));
    }
    for button in imports() {
        ui.shortcut(button);
    }
}

fn tools(can_quit: bool) -> Vec<Button<Command>> {
    let mut tools = vec![
        Button::new("records", Command::Records).key('r').symbol(Symbol::CUP),
        Button::new("settings", Command::Settings).key('s').symbol(Symbol::GEAR),
        Button::new("import", Command::Import(true)).key('o').symbol(Symbol::FOLDER),
        Button::new("help", Command::Help).key(Key::Function(1)).symbol(Symbol::HELP),
    ];
    tools.extend(can_quit.then(|| Button::new("quit", Command::Quit).key('q').symbol(Symbol::POWER)));
    tools
}

fn imports() -> Vec<Button<Command>> {
    vec![
        Button::new("paste-board", Command::Paste).key(Key::Ctrl('v')),
        Button::new("open-file", Command::OpenFile).key('f'),
    ]
}

/// The game in progress, or for someone who has played nothing yet, the first level.
fn first_offer(context: &Context, latest: Option<&SavedGame>) -> Option<Button<Command>> {
    let Some(game) = latest else {
        let is_new = !context.profile().records.progress.has_played();
        return is_new.then(|| Button::new("start-here", Command::Play(Card::Journey)));
    };
    let name = words::deal(game).unwrap_or_else(|| words::mode(game.mode()));
    let label = message!("continue", game = name, progress = words::progress(game));
    Some(Button::new("continue", Command::Continue).label(label).key('c'))
}

fn set_up(card: Card) -> Option<Button<Command>> {
    let Card::Game(mode) = card else { return None };
    Some(
        Button::new(("set-up", card.number()), Command::SetUp(mode))
            .symbol(Symbol::SLIDERS)
            .about(card.name()),
    )
}

/// Adds the card's button, and returns the room on it.
fn face(ui: &mut Ui<Command>, rect: Rect, card: Card, is_default: bool) -> Rect {
    ui.button(
        rect,
        Button::new(card.name(), Command::Play(card)).key(card.key()).look(Look::Card).by_default(is_default),
    );
    rect.inset(4)
}

fn labels(ui: &Ui<Command>, card: Card) -> [Label; 2] {
    let (status, color) = card.status(ui.context);
    [
        Label::new(("card-name", card.number()), card.name(), Type::Strong, ui.theme.paper),
        Label::new(("card-status", card.number()), status, Type::Body, color),
    ]
}

fn picture(ui: &mut Ui<Command>, rect: Rect, card: Card) {
    ui.picture(("card-picture", card.number()), rect, move |painter, rect| card.draw_picture(painter, rect));
}

fn options_below(ui: &mut Ui<Command>, rect: &mut Rect, card: Card) {
    if let Some(button) = set_up(card) {
        let mut row = rect.cut_bottom(ui.style.target(), 1);
        if card == Card::Game(Mode::Memory) {
            let is_narrow = row.w < ui.style.for_type(150);
            ladder(ui, row.cut_left(row.w / 2, 1));
            return ui.button(row, if is_narrow { button.only(Symbol::SLIDERS) } else { button });
        }
        ui.button(row, button);
    }
}

/// A child finds it by its picture.
fn ladder(ui: &mut Ui<Command>, rect: Rect) {
    ui.button(rect, Button::new("ladder", Command::Ladder).key('l').look(Look::Card));
    let (mut inside, font) = (rect.inset(2), ui.style.font(Type::Body));
    let width = font.width(&ui.say("ladder"));
    if inside.w >= width + 24 && inside.w > 2 * inside.h {
        inside = inside.limited(width + 20, inside.h);
        ui.label(inside.cut_right(width, 4), Label::new("ladder-name", "ladder", Type::Body, ui.theme.paper));
    }
    ui.decoration("ladder-picture", inside, memory::draw_ladder);
}

/// The picture above the name, and the options below the card.
fn tall_card(ui: &mut Ui<Command>, mut rect: Rect, card: Card, is_default: bool) {
    let (style, [name, status]) = (ui.style, labels(ui, card));
    options_below(ui, &mut rect, card);
    let mut inside = face(ui, rect, card, is_default);
    if set_up(card).is_none() {
        ui.label(inside.cut_bottom(style.target() + 1, 0), status.centered());
    }
    ui.label(inside.cut_bottom(17, 0), name.centered());
    picture(ui, inside, card);
}

/// The picture beside the name, and the options beside the card.
fn wide_card(ui: &mut Ui<Command>, mut rect: Rect, card: Card, is_default: bool) {
    let whole = rect;
    if let Some(button) = set_up(card) {
        ui.button(rect.cut_right(ui.style.target(), 1), button.only(Symbol::SLIDERS));
    }
    let mut picture_width = (whole.h * 5 / 4).min(whole.w * 3 / 10);
    if card == Card::Game(Mode::Memory) {
        ladder(ui, rect.cut_right(ui.style.target().max(whole.w / 7), 1));
        picture_width = picture_width.min(rect.w * 3 / 10);
    }
    let inside = face(ui, rect, card, is_default);
    fill_face(ui, inside, picture_width, card);
}

fn fill_face(ui: &mut Ui<Command>, mut inside: Rect, picture_width: i32, card: Card) {
    let [name, status] = labels(ui, card);
    picture(ui, inside.cut_left(picture_width, 7), card);
    inside.cut_right(2, 0);
    let lines = if inside.w < 120 { 4 } else { 2 };
    inside = inside.limited(inside.w, ui.style.font(Type::Body).block_height(lines) + 24);
    ui.label(inside.cut_top(16, 0), name);
    ui.label(inside, status);
}

pub fn import_dialog(ui: &mut Ui<Command>) {
    let (stage, note) = (ui.stage(), Label::named("import-note", Type::Body, ui.theme.dim).centered());
    ui.cover(ui.style.shape.bounds(), 150);
    let mut dialog = Dialog::new(ui, stage, 290, "import-title").plain();
    dialog.buttons(imports(), 1);
    dialog.text(note);
    dialog.show(vec![Button::new("close", Command::Import(false)).key(Key::Escape).primary()]);
}
