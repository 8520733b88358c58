//! How the home screen is laid out: the logo, Continue, the cards, and a row of tools.

use super::Command;
use super::cards::{self, HomeCard, Offer};
use crate::engine::look::Symbol;
use crate::engine::ui::{Button, GAP, Label, Look, Type, Ui};
use crate::engine::{Card, Context, Route};
use crate::gfx::Rect;
use crate::profile::SavedGame;
use crate::screens::more::{self, Choice};
use crate::{games, message};

const MARGIN: i32 = 6;

pub fn lay_out<'a>(ui: &mut Ui<'a, Command>, area: Rect, latest: Option<&SavedGame>) {
    let (style, is_portrait) = (ui.style, ui.style.is_portrait());
    let (widest, tallest) = if is_portrait { (320, 640) } else { (560, 350) };
    let mut rest = area.inset(MARGIN).centered_within(style.for_type(widest), style.for_type(tallest));
    let tool_height = match style.is_touch {
        true if is_portrait => style.tool_height(),
        _ => style.target(),
    };
    let tools = tools(ui.context);
    let columns = tools.len();
    ui.button_row(rest.cut_bottom(tool_height, MARGIN), tools, columns);

    let mut top = rest.cut_top((rest.h / if is_portrait { 7 } else { 5 }).max(style.target()), GAP);
    let [featured, games] = cards::all();
    let offer = first_offer(ui.context, latest, featured.first());
    let has_offer = offer.is_some();
    if let Some(button) = offer {
        let height = style.target().max(29);
        // A low screen has no row to spare, so the offer goes beside the logo.
        let place = if rest.h < style.for_type(if is_portrait { 190 } else { 230 }) {
            top.cut_right(top.w * 2 / 5, MARGIN).centered_within(top.w, height.max(38))
        } else {
            rest.cut_top(height, MARGIN)
        };
        ui.button(place, button.primary());
    }
    if !ui.offer_to_notice(top) {
        ui.picture("logo", top, |painter, room| {
            let logo = painter.art.logo(painter.context.settings().palette, room);
            painter.canvas.stamp(&logo, Rect::around(room.center(), logo.bounds().w, logo.bounds().h));
        })
        .heading();
    }

    let is_default =
        |card: HomeCard| matches!(card.offer, Offer::Card(Card { is_default: true, .. })) && !has_offer;
    let (cards, count) = (featured.iter().chain(&games).copied().enumerate(), featured.len() + games.len());
    if is_portrait {
        cards
            .for_each(|(place, card)| wide_card(ui, rest.row(place, count, GAP + 1), card, is_default(card)));
    } else if rest.h >= style.for_type(170) + style.target() {
        let row = rest.cut_top((rest.h - style.target()) * 2 / 5, MARGIN);
        for (place, &card) in featured.iter().enumerate() {
            wide_card(ui, row.column(place, featured.len(), MARGIN), card, is_default(card));
        }
        for (place, &card) in games.iter().enumerate() {
            let mut rect = rest.column(place, games.len(), MARGIN);
            options_below(ui, &mut rect, card);
            let inside = face(ui, rect, card, false);
            fill_face(ui, inside, rect.h.min(rect.w * 2 / 5).min(rect.w - 90), card);
        }
    } else {
        cards.for_each(|(place, card)| tall_card(ui, rest.column(place, count, GAP), card, is_default(card)));
    }
    for button in more::keyed_buttons(ui.context, Command::Choose) {
        ui.shortcut(button);
    }
}

fn tools(context: &Context) -> Vec<Button<Command>> {
    let records = Route::Records(games::last_played(context.choices()).mode(), None);
    let tool = |name, route| Button::new(name, Command::Choose(Choice::Open(route)));
    vec![
        tool("records", records).key('r').symbol(Symbol::CUP),
        tool("settings", Route::Settings).key('s').symbol(Symbol::GEAR),
        tool("more-actions", Route::More).key('o').symbol(Symbol::MORE),
    ]
}

/// The game in progress, or for someone who has played nothing yet, the first card.
fn first_offer(
    context: &Context,
    latest: Option<&SavedGame>,
    first: Option<&HomeCard>,
) -> Option<Button<Command>> {
    let Some(game) = latest else {
        let is_new = !context.profile().records.progress.has_played();
        return first.filter(|_| is_new).map(|card| Button::new("start-here", Command::Play(card.offer)));
    };
    let name = game.name().unwrap_or(games::find(game.mode())?.words().name.into());
    let label = message!("continue", game = name, progress = game.progress());
    Some(Button::new("continue", Command::Continue).label(label).key('c'))
}

fn set_up(card: HomeCard) -> Option<Button<Command>> {
    let route = Route::Setup(card.game().filter(|kind| kind.has_options_at_home())?.mode());
    let button = Button::new(("set-up", card.number), Command::Choose(Choice::Open(route)));
    Some(button.symbol(Symbol::SLIDERS).about(card.name()))
}

/// Adds the card's button, and returns the room on it.
fn face(ui: &mut Ui<Command>, rect: Rect, card: HomeCard, is_default: bool) -> Rect {
    ui.button(
        rect,
        Button::new(card.name(), Command::Play(card.offer))
            .key(card.key())
            .look(Look::Card)
            .by_default(is_default),
    );
    rect.inset(4)
}

fn labels(ui: &Ui<Command>, card: HomeCard) -> [Label; 2] {
    let (status, color) = card.status(ui.context);
    [
        Label::new(("card-name", card.number), card.name(), Type::Strong, ui.theme.paper),
        Label::new(("card-status", card.number), status, Type::Body, color),
    ]
}

fn picture(ui: &mut Ui<Command>, rect: Rect, card: HomeCard) {
    ui.picture(("card-picture", card.number), rect, move |painter, rect| card.draw_picture(painter, rect));
}

fn options_below(ui: &mut Ui<Command>, rect: &mut Rect, card: HomeCard) {
    if let Some(button) = set_up(card) {
        let mut row = rect.cut_bottom(ui.style.target(), 1);
        if let Some(side) = card.game().and_then(|kind| kind.side_card()) {
            let is_narrow = row.w < ui.style.for_type(150);
            side_card(ui, row.cut_left(row.w / 2, 1), side);
            ui.button(row, if is_narrow { button.only(Symbol::SLIDERS) } else { button });
        } else {
            ui.button(row, button);
        }
    }
}

/// A child finds it by its picture.
fn side_card(ui: &mut Ui<Command>, rect: Rect, card: &'static Card) {
    ui.button(rect, Button::new(card.name, Command::Play(Offer::Card(card))).key(card.key).look(Look::Card));
    let (mut inside, font) = (rect.inset(2), ui.style.font(Type::Body));
    let width = font.width(&ui.say(card.name));
    if inside.w >= width + 24 && inside.w > 2 * inside.h {
        inside = inside.centered_within(width + 20, inside.h);
        ui.label(inside.cut_right(width, 4), Label::new("side-name", card.name, Type::Body, ui.theme.paper));
    }
    ui.decoration("side-picture", inside, card.draw);
}

/// The picture above the name, and the options below the card.
fn tall_card(ui: &mut Ui<Command>, mut rect: Rect, card: HomeCard, is_default: bool) {
    let (style, [name, status]) = (ui.style, labels(ui, card));
    options_below(ui, &mut rect, card);
    let mut inside = face(ui, rect, card, is_default);
    if card.game().is_none() {
        ui.label(inside.cut_bottom(style.target() + 1, 0), status.centered());
    }
    ui.label(inside.cut_bottom(17, 0), name.centered());
    picture(ui, inside, card);
}

/// The picture beside the name, and the options beside the card.
fn wide_card(ui: &mut Ui<Command>, mut rect: Rect, card: HomeCard, is_default: bool) {
    let whole = rect;
    if let Some(button) = set_up(card) {
        ui.button(rect.cut_right(ui.style.target(), 1), button.only(Symbol::SLIDERS));
    }
    let mut picture_width = (whole.h * 5 / 4).min(whole.w * 3 / 10);
    if let Some(side) = card.game().and_then(|kind| kind.side_card()) {
        side_card(ui, rect.cut_right(ui.style.target().max(whole.w / 7), 1), side);
        picture_width = picture_width.min(rect.w * 3 / 10);
    }
    let inside = face(ui, rect, card, is_default);
    fill_face(ui, inside, picture_width, card);
}

fn fill_face(ui: &mut Ui<Command>, mut inside: Rect, picture_width: i32, card: HomeCard) {
    let [name, status] = labels(ui, card);
    picture(ui, inside.cut_left(picture_width, 7), card);
    inside.cut_right(2, 0);
    let lines = if inside.w < 120 { 4 } else { 2 };
    inside = inside.centered_within(inside.w, ui.style.font(Type::Body).block_height(lines) + 24);
    ui.label(inside.cut_top(16, 0), name);
    ui.label(inside, status);
}
