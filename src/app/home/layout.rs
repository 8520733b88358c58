//! How the home screen is laid out: the logo, Continue, the cards, and a row of tools.

use super::Command;
use super::cards::{CARDS, Card};
use crate::app::look::Symbol;
use crate::app::ui::{Button, Dialog, GAP, Label, Look, Type, Ui};
use crate::app::{Key, words};
use crate::gfx::Rect;
use crate::message;
use crate::profile::SavedGame;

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

    let mut top =
        rest.cut_top(if is_portrait { rest.h / 6 } else { rest.h / 3 - 10 }.max(style.target()), GAP);
    if let Some(game) = latest {
        let height = style.target().max(29);
        // A low screen has no row to spare, so Continue goes beside the logo.
        let place = if rest.h < style.for_type(190) {
            top.cut_right(top.w * 2 / 5, MARGIN).limited(top.w, height.max(38))
        } else {
            rest.cut_top(height, MARGIN)
        };
        let name = if game.daily().is_some() { "daily".into() } else { words::mode(game.mode()) };
        let label = message!("continue", game = name, progress = words::progress(game));
        ui.button(place, Button::new("continue", Command::Continue).label(label).key('c').primary());
    }
    if ui.offer_to_notice(top) {
        ui.set_stage(Rect { y: top.bottom(), h: area.bottom() - top.bottom(), ..area });
    } else {
        ui.picture("logo", top, |painter, room| {
            let logo = painter.art.logo(painter.context.settings().palette, room);
            painter.canvas.stamp(&logo, Rect::around(room.center(), logo.bounds().w, logo.bounds().h));
        });
    }

    for (number, card) in CARDS.into_iter().enumerate() {
        let is_first = number == 0 && latest.is_none();
        if is_portrait {
            wide_card(ui, rest.row(number, CARDS.len(), GAP + 1), (number, card), is_first);
        } else {
            tall_card(ui, rest.column(number, CARDS.len(), MARGIN), (number, card), is_first);
        }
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

fn set_up(number: usize, card: Card) -> Option<Button<Command>> {
    let Card::Game(mode) = card else { return None };
    Some(Button::new(("set-up", number), Command::SetUp(mode)).symbol(Symbol::SLIDERS))
}

/// Adds the card's button, and returns the room on it.
fn face(ui: &mut Ui<Command>, rect: Rect, card: Card, is_default: bool) -> Rect {
    ui.button(
        rect,
        Button::new(card.name(), Command::Play(card)).key(card.key()).look(Look::Card).by_default(is_default),
    );
    rect.inset(4)
}

fn labels(ui: &Ui<Command>, (number, card): (usize, Card)) -> [Label; 2] {
    let (status, color) = card.status(ui.context);
    [
        Label::new(("card-name", number), card.name(), Type::Strong, ui.theme.paper),
        Label::new(("card-status", number), status, Type::Body, color),
    ]
}

fn picture(ui: &mut Ui<Command>, rect: Rect, (number, card): (usize, Card)) {
    ui.picture(("card-picture", number), rect, move |painter, rect| card.draw_picture(painter, rect));
}

/// The picture above the name, and the options below the card.
fn tall_card(ui: &mut Ui<Command>, mut rect: Rect, (number, card): (usize, Card), is_default: bool) {
    let (style, [name, status]) = (ui.style, labels(ui, (number, card)));
    let is_roomy = rect.h - style.target() >= style.for_type(104);
    if let Some(button) = set_up(number, card) {
        ui.button(rect.cut_bottom(style.target(), 1), button);
    }
    let mut inside = face(ui, rect, card, is_default);
    if is_roomy || card == Card::Daily {
        let height = style.font(Type::Body).block_height(2) + 6;
        let spare = if card == Card::Daily { style.target() + 1 } else { 0 };
        ui.label(inside.cut_bottom(if is_roomy { height + spare } else { spare }, 0), status.centered());
    }
    ui.label(inside.cut_bottom(17, 0), name.centered());
    picture(ui, inside, (number, card));
}

/// The picture beside the name, and the options beside the card.
fn wide_card(ui: &mut Ui<Command>, mut rect: Rect, (number, card): (usize, Card), is_default: bool) {
    let [name, status] = labels(ui, (number, card));
    let picture_width = (rect.h * 9 / 8).min(rect.w * 3 / 10);
    if let Some(button) = set_up(number, card) {
        ui.button(rect.cut_right(ui.style.target(), 1), button.only(Symbol::SLIDERS));
    }
    let mut inside = face(ui, rect, card, is_default);
    picture(ui, inside.cut_left(picture_width, 7), (number, card));
    inside.cut_right(3, 0);
    inside = inside.limited(inside.w, ui.style.font(Type::Body).block_height(2) + 24);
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
