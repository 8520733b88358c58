//! A day's board as a card: its picture, how it went, and what to do next.

use super::Command;
use super::standing::{Standing, draw_coin};
use crate::engine::board::{self, BoardView, Highlights};
use crate::engine::look::{Metal, Painter, Symbol};
use crate::engine::ui::{Button, GAP, Label, Look, Type, Ui};
use crate::games::puzzle::model::SavedPuzzle;
use crate::gfx::Rect;
use crate::profile::Summary;
use crate::rules::{Board, Daily};
use jiff::civil::Date;

/// A card that is narrower than this gives its status a third line.
const NARROW: i32 = 100;

pub fn lay_out<'a>(ui: &mut Ui<'a, Command>, mut rect: Rect, day: Date, kind: Daily, board: &'a Board) {
    let (id, name, pitch, share, key) = match kind {
        Daily::Board => ("daily-board", "calendar-board", "calendar-board-pitch", "share-board", '1'),
        Daily::Mini => ("daily-mini", "calendar-mini", "calendar-mini-pitch", "share-mini", '2'),
    };
    let (theme, standing) = (ui.theme, Standing::of(day, kind, ui.context));
    let (status, color, next_step) = match standing {
        Standing::Open => (pitch.into(), theme.dim, Some("play")),
        Standing::Begun(_) => (standing.words(), theme.good, Some("calendar-go-on")),
        Standing::Finished => (standing.words(), theme.good, Some("play-again")),
        Standing::Scored(_) => (standing.words(), theme.gold, None),
    };
    let foot_height = ui.style.target().max(25);
    if next_step.is_none() {
        let button = Button::new(share, Command::Share(kind)).label("calendar-share").symbol(Symbol::SHARE);
        ui.button(rect.cut_bottom(foot_height, GAP), button);
    }
    let card = Button::new(id, Command::Play(kind)).label(name).key(key).look(Look::Card);
    ui.button(rect, card.by_default(kind == Daily::Board));

    let mut inside = rect.inset(4);
    if let Some(next_step) = next_step {
        // The whole card is the button, so this is only its sign.
        let sign = inside.cut_bottom(foot_height, GAP);
        ui.decoration((id, 1), sign, move |painter, sign| painter.plate(sign, theme.gold, theme.paper));
        ui.label(sign.inset(2), Label::new((id, 2), next_step, Type::Strong, theme.ink).centered());
    }
    let lines = usize::from(rect.w < NARROW) + if standing.results().count() > 1 { 4 } else { 2 };
    let status_height = ui.style.font(Type::Body).block_height(lines) + 4;
    ui.label(
        inside.cut_bottom(status_height, 0),
        Label::new((name, 1), status, Type::Body, color).centered(),
    );
    ui.label(inside.cut_bottom(15, 1), Label::named(name, Type::Strong, theme.paper).centered());
    ui.picture(("card-picture", kind as usize), inside, move |painter, rect| {
        painter.canvas.fill_rounded(rect, theme.well);
        painter.within(rect, |painter| draw_picture(painter, rect, board, &standing));
    });
}

/// The board as it stands, or what it earned in front of it.
fn draw_picture(painter: &mut Painter, rect: Rect, dealt: &Board, standing: &Standing) {
    let position = match standing {
        Standing::Begun(game) => game.state().map(|saved: &SavedPuzzle| saved.line.after(saved.moves_made)),
        _ => None,
    };
    let board = position.as_ref().map_or(dealt, |game| game.board());
    let grid = board::fitted(board.size(), rect.inset(1), painter.context.style());
    let is_faded = matches!(standing, Standing::Finished | Standing::Scored(_));
    BoardView::default().draw_tiles(painter, &grid, board, &Highlights { is_faded, ..Highlights::default() });

    if let Standing::Finished = standing {
        draw_coin(painter, rect.center(), 11, None, false);
    }
    let count = standing.results().count();
    for (index, (summary, was_helped)) in standing.results().enumerate() {
        draw_award(painter, rect.column(index, count, 0), summary, was_helped);
    }
}

/// Its medal, with a badge for a clear on the left and one for help on the right.
pub fn draw_award(painter: &mut Painter, rect: Rect, summary: &Summary, was_helped: bool) {
    let (theme, radius) = (painter.theme, (rect.h / 3).min(rect.w / 3).min(26));
    let center = rect.center().offset(0, radius / 4);
    match summary.medal {
        Some(medal) => painter.medal(center, radius, Some(Metal::of(medal))),
        None => draw_coin(painter, rect.center(), 11, None, was_helped),
    }
    if summary.cleared {
        painter.clear_badge(center.offset(-radius.min(rect.w / 2 - 9), radius * 2 / 3), 9);
    }
    if was_helped && summary.medal.is_some() {
        let badge = center.offset(radius.min(rect.w / 2 - 9), radius * 2 / 3);
        painter.disc(badge, 8, theme.paper);
        painter.disc(badge, 7, theme.ink);
        painter.symbol(Symbol::HINT, Rect::around(badge, Symbol::SIDE, Symbol::SIDE), theme.paper);
    }
}
