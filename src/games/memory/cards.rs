//! The shape and the back of a card, at any size.

use crate::engine::look::{Emblem, Ramp, Theme};
use crate::gfx::{Canvas, Point, Rect, Rgba};
use crate::rules::Color;

/// Cards at least this tall have an outline and a border.
const ORNATE: i32 = 24;

/// Returns the top of the card.
pub fn blank_card(canvas: &mut Canvas, rect: Rect, theme: &Theme, face: Rgba, underside: Rgba) -> Rect {
    if rect.h < ORNATE {
        canvas.fill_rounded(rect, underside);
        canvas.fill_rounded(rect.part(0, 0, rect.w, rect.h - 1), face);
        return rect.part(0, 0, rect.w, rect.h - 1);
    }
    canvas.fill_rounded(rect.part(1, 0, rect.w - 2, rect.h), theme.ink);
    canvas.fill_rounded(rect.part(0, 1, rect.w, rect.h - 2), theme.ink);
    canvas.fill_rounded(rect.inset(1), underside);
    let top = rect.part(1, 1, rect.w - 2, rect.h - 4);
    canvas.fill_rounded(top, face);
    top
}

/// `emblem` is that of a tile's color.
pub fn draw_back(canvas: &mut Canvas, rect: Rect, theme: &Theme, ramp: Ramp, emblem: Color) {
    if rect.h < ORNATE || rect.w < ORNATE {
        let top = blank_card(canvas, rect, theme, ramp.base, ramp.shadow);
        let dot = Emblem::fitting(emblem, if top.h.min(top.w) >= 15 { 5 } else { 3 });
        return dot.pixels(top.center()).for_each(|point| canvas.put(point, ramp.light));
    }
    let top = blank_card(canvas, rect, theme, theme.paper, theme.dim);
    let field = top.inset(if rect.h >= 44 { 3 } else { 1 });
    canvas.fill_rounded(field, ramp.base);
    let center = field.center();
    let lattice = field.inset(2);
    for y in lattice.y..lattice.bottom() {
        // Two families of diagonals, eight pixels apart, that cross at the center.
        for slope in [y - center.y, center.y - y] {
            let first = lattice.x + (center.x + slope - lattice.x).rem_euclid(8);
            (first..lattice.right()).step_by(8).for_each(|x| canvas.put(Point::new(x, y), ramp.shadow));
        }
    }
    canvas.outline(field.inset(1), ramp.light.mix(ramp.base, 110));
    let radius = (field.w.min(field.h) * 2 / 7 + 2).min(20);
    for (radius, color) in [(radius + 1, ramp.light), (radius, ramp.shadow)] {
        for dy in -radius..=radius {
            canvas.fill(Rect::around(center.offset(0, dy), 2 * (radius - dy.abs()) + 1, 1), color);
        }
    }
    Emblem::fitting(emblem, radius - 1).pixels(center).for_each(|point| canvas.put(point, theme.paper));
}
