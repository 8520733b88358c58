//! The board before a move, with the better move beside it, and the board after, with the evidence.

use super::Command;
use crate::coach::{Note, Reason};
use crate::engine::board::{self, BoardView, Highlights, speech};
use crate::engine::look::{Painter, Symbol};
use crate::engine::ui::{GAP, Grid, Label, Type, Ui};
use crate::engine::words;
use crate::gfx::{Point, Rect, Rgba};
use crate::message::Message;
use crate::rules::{Board, Cell, Game, Scoring, Size};

const FRAME: i32 = 5;
const BADGE: i32 = 15;

/// The sign on a move, which tells the two apart without color.
#[derive(Clone, Copy)]
enum Badge {
    Cross,
    Check,
}

pub fn add<'a>(note: &'a Note, scoring: Scoring, ui: &mut Ui<'a, Command>, stage: Rect) {
    let (style, size) = (ui.style, note.before.size());
    let caption_height = style.font(Type::Body).line_height().max(BADGE) + 1;
    let [(legend, before), (caption, after)] = halves(stage, size, caption_height).map(|mut half| {
        half.cut_top(caption_height, 0);
        let grid = board::fitted(size, half.inset(FRAME), style);
        (Rect::new(half.x, grid.window.y - FRAME - caption_height, half.w, caption_height - 1), grid)
    });
    match note.mistake {
        Some(_) => add_legend(ui, legend, &[(Badge::Cross, "review-yours"), (Badge::Check, "review-better")]),
        None => add_legend(ui, legend, &[(Badge::Check, "review-good-move")]),
    }
    ui.picture("review-board", before.window.inset(-FRAME), move |painter, _| {
        draw_before(painter, &before, note)
    })
    .spoken(|| moves_in_words(note, scoring))
    .live();
    ui.label(
        caption,
        Label::new("review-after", what_is_marked(note), Type::Body, ui.theme.paper).centered().outlined(),
    );
    ui.picture("review-board-after", after.window.inset(-FRAME), move |painter, _| {
        draw_after(painter, &after, note)
    });
}

fn moves_in_words(note: &Note, scoring: Scoring) -> Message {
    let before = Game::new(note.before.clone(), scoring);
    let entry = |name, cell| words::named(name, speech::describe(&before, cell));
    match &note.mistake {
        Some(mistake) => {
            words::list([entry("review-yours", note.played), entry("review-better", mistake.better_line[0])])
        }
        None => entry("review-good-move", note.played),
    }
}

fn what_is_marked(note: &Note) -> &'static str {
    match note.mistake.as_ref().filter(|mistake| !mistake.evidence.is_empty()).map(|mistake| mistake.reason) {
        Some(Reason::SpendsEarly { .. } | Reason::Splits { .. } | Reason::OtherColor { .. }) => {
            "review-lost-group"
        }
        Some(Reason::SmallerGroups { .. }) | None => "review-after",
        Some(_) => "review-leftovers",
    }
}

/// Side by side or one above the other, whichever gives the larger tiles.
fn halves(stage: Rect, size: Size, caption_height: i32) -> [Rect; 2] {
    let pitch = |half: Rect| {
        let room = half.inset(FRAME);
        (room.w / size.cols() as i32).min((room.h - caption_height) / size.rows() as i32)
    };
    let (beside, above) =
        ([0, 1].map(|side| stage.column(side, 2, GAP)), [0, 1].map(|side| stage.row(side, 2, GAP)));
    if pitch(above[0]) > pitch(beside[0]) { above } else { beside }
}

fn add_legend(ui: &mut Ui<Command>, line: Rect, entries: &[(Badge, &'static str)]) {
    let (font, count) = (ui.style.font(Type::Body), entries.len());
    let widest = entries.iter().map(|&(_, name)| font.width(&ui.say(name))).max().unwrap_or(0);
    let line = line.centered_within(count as i32 * (BADGE + widest + 10), line.h);
    for (number, &(badge, name)) in entries.iter().enumerate() {
        let mut place = line.column(number, count, 0);
        ui.decoration(("legend", number), place.cut_left(BADGE, 2), move |painter, square| {
            draw_badge(painter, square.center(), badge)
        });
        ui.label(place, Label::named(name, Type::Body, ui.theme.paper).outlined()).silent();
    }
}

fn draw_before(painter: &mut Painter, grid: &Grid, note: &Note) {
    let board = &note.before;
    let own = board.group(note.played);
    let better = note.mistake.as_ref().map(|mistake| board.group(mistake.better_line[0]));
    let best = better.as_ref().unwrap_or(&own);
    let highlights = Highlights { suggested: best, lit: &own, ..Highlights::default() };
    BoardView::default().draw(painter, grid, board, &highlights);
    if better.is_some() {
        draw_dashes(painter, grid, board, &own);
        pin_badge(painter, grid, &own, best, Badge::Cross);
    }
    pin_badge(painter, grid, best, &own, Badge::Check);
}

fn draw_after(painter: &mut Painter, grid: &Grid, note: &Note) {
    let evidence = note.mistake.as_ref().map_or(&[][..], |mistake| &mistake.evidence);
    let highlights = Highlights { marked: evidence, is_faded: !evidence.is_empty(), ..Highlights::default() };
    BoardView::default().draw(painter, grid, &note.after, &highlights);
    // A single tile is easy to miss.
    if let [tile] = evidence {
        painter.brackets(grid.tile(*tile));
    }
}

/// A broken line around `group`, where the better move has a solid one.
fn draw_dashes(painter: &mut Painter, grid: &Grid, board: &Board, group: &[Cell]) {
    let thickness = if grid.pitch.x >= 14 { 2 } else { 1 };
    for &cell in group {
        let tile = grid.tile(cell);
        let sides = [
            tile.part(tile.w - thickness, 0, thickness, tile.h),
            tile.part(0, 0, thickness, tile.h),
            tile.part(0, 0, tile.w, thickness),
            tile.part(0, tile.h - thickness, tile.w, thickness),
        ];
        let outer =
            sides.into_iter().zip(cell.neighbors()).filter(|&(_, next)| board.get(next) != board.get(cell));
        for point in outer.flat_map(|(side, _)| side.points()) {
            let is_dash = (point.x / 2 + point.y / 2) % 2 == 0;
            painter.canvas.put(point, if is_dash { Rgba::WHITE } else { painter.theme.ink });
        }
    }
}

/// Puts a badge on the corner of `group` that is farthest from `other`, so as to hide neither.
fn pin_badge(painter: &mut Painter, grid: &Grid, group: &[Cell], other: &[Cell], badge: Badge) {
    let (away_from, bounds) = (grid.tile(other[0]).center(), grid.window.inset(-FRAME));
    let corners = group.iter().flat_map(|&cell| {
        let tile = grid.tile(cell).inset(-2);
        [(0, 0), (tile.w, 0), (0, tile.h), (tile.w, tile.h)].map(|(x, y)| tile.corner().offset(x, y))
    });
    let places = corners.map(|corner| Rect::around(corner, BADGE, BADGE).kept_inside(bounds).center());
    if let Some(at) = places.max_by_key(|at| (at.x - away_from.x).abs() + (at.y - away_from.y).abs()) {
        draw_badge(painter, at, badge);
    }
}

/// The cross is light on dark and the check dark on light, which holds in every palette.
fn draw_badge(painter: &mut Painter, center: Point, badge: Badge) {
    let theme = painter.theme;
    let (symbol, rim, face, ink) = match badge {
        Badge::Cross => (Symbol::CLOSE, theme.bad, theme.ink, theme.paper),
        Badge::Check => (Symbol::CHECK, theme.ink, theme.good, theme.ink),
    };
    painter.disc(center, BADGE / 2, rim);
    painter.disc(center, BADGE / 2 - 1, face);
    painter.symbol(symbol, Rect::around(center, Symbol::SIDE, Symbol::SIDE), ink);
}
