//! The two sides of a card, at any size.

use super::pictures;
use crate::app::look::{Emblem, Ramp, Theme};
use crate::gfx::{Canvas, Font, Point, Rect, Rgba};
use crate::rules::memory::Face;

/// Cards at least this tall have an outline and a border.
const ORNATE: i32 = 24;

fn blank_card(canvas: &mut Canvas, rect: Rect, theme: &Theme, face: Rgba, underside: Rgba) -> Rect {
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

pub fn draw_back(canvas: &mut Canvas, rect: Rect, theme: &Theme, ramp: Ramp) {
    if rect.h < ORNATE || rect.w < ORNATE {
        let top = blank_card(canvas, rect, theme, ramp.base, ramp.shadow);
        let dot = Emblem::fitting(2, if top.h.min(top.w) >= 15 { 5 } else { 3 });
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
    Emblem::fitting(Emblem::STAR, radius - 1).pixels(center).for_each(|point| canvas.put(point, theme.paper));
}

/// `tint` is the card's color, which tells an open card from a matched one.
pub fn draw_face(canvas: &mut Canvas, rect: Rect, theme: &Theme, face: Face, tint: Rgba, with_picture: bool) {
    let top = blank_card(canvas, rect, theme, tint, tint.mix(theme.ink, 100));
    let Face::Number(number) = face else {
        return canvas.outline(top.inset(top.h.min(top.w) / 4), tint.mix(theme.ink, 70));
    };
    let text = number.to_string();
    let pen = |font: Font| font.pen(theme.ink);
    if !with_picture {
        // One font for all the cards of a table, so it must fit three digits.
        let fits = |font: &Font| font.width("888") + 4 <= top.w && font.height() + 4 <= top.h;
        let font = [Font::Big, Font::Bold, Font::Body].into_iter().find(fits).unwrap_or(Font::Small);
        // A card too small for its number shows none. The table zooms in before one is turned.
        if font.width(&text) < top.w && font.height() < top.h {
            pen(font).draw_in(canvas, top, &text);
        }
        return;
    }
    let font = if top.h >= 68 { Font::Bold } else { Font::Small };
    let strip = font.height() + if top.h >= 68 { 7 } else { 4 };
    let window = top.part(0, 0, top.w, top.h - strip);
    let side = pictures::SIDE * ((window.w - 4).min(window.h - 2) / pictures::SIDE).max(1);
    if top.h >= 68 {
        canvas.fill_rounded(window.part(3, 3, window.w - 6, window.h - 3), tint.mix(Rgba::WHITE, 130));
    }
    canvas.stamp(&pictures::picture(number), Rect::around(window.center().offset(0, 1), side, side));
    pen(font).draw_in(canvas, top.part(0, window.h, top.w, strip), &text);
}
