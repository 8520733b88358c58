//! The streak, with a flame that is lit once today counts.

use crate::engine::look::Painter;
use crate::engine::ui::{Label, Type, Ui};
use crate::gfx::{Point, Rect};
use crate::message;

/// Rows of the flame, from its rim `1` to its core `3`.
const FLAME: [&str; 13] = [
    "....1......",
    "....11.....",
    "....111....",
    "...1111..1.",
    "..11211.11.",
    ".111221111.",
    ".1122221111",
    "11222222111",
    "11223322211",
    "11233332211",
    "11233333211",
    ".112333211.",
    "..1122211..",
];
const ZOOM: i32 = 2;
const LEAST_WIDTH_FOR_FLAME: i32 = 130;

pub fn lay_out(ui: &mut Ui<super::Command>, rect: Rect) {
    let (progress, today) = (&ui.context.profile().records.progress, ui.context.today());
    let (days, is_lit) = (progress.streak(today), progress.has_daily(today));
    ui.panel("streak-panel", rect);
    let mut inside = rect.padded(6, 3);
    if rect.w >= LEAST_WIDTH_FOR_FLAME {
        ui.decoration("flame", inside.cut_right(FLAME[0].len() as i32 * ZOOM, 2), move |painter, rect| {
            draw_flame(painter, rect.centered_within(rect.w, FLAME.len() as i32 * ZOOM), is_lit)
        });
    }
    ui.label(inside.row(0, 2, 0), Label::new("title", "calendar-title", Type::Strong, ui.theme.gold))
        .heading();
    let color = if days > 0 { ui.theme.paper } else { ui.theme.dim };
    ui.label(
        inside.row(1, 2, 0),
        Label::new("streak", message!("calendar-streak", days = days), Type::Body, color),
    );
}

fn draw_flame(painter: &mut Painter, rect: Rect, is_lit: bool) {
    let theme = painter.theme;
    let tones = if is_lit {
        [theme.tiles[0].base, theme.tiles[5].base, theme.gold]
    } else {
        [theme.edge, theme.well, theme.ink]
    };
    for Point { x, y } in Rect::new(0, 0, FLAME[0].len() as i32, FLAME.len() as i32).points() {
        if let tone @ b'1'..=b'3' = FLAME[y as usize].as_bytes()[x as usize] {
            painter.canvas.fill(rect.part(x * ZOOM, y * ZOOM, ZOOM, ZOOM), tones[usize::from(tone - b'1')]);
        }
    }
}
