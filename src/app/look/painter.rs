//! A canvas with what every drawing routine needs, and the widgets built from them.

use super::Theme;
use crate::app::button::{Button, Look};
use crate::app::context::Context;
use crate::gfx::{Canvas, Font, Point, Rect, Rgba};
use std::time::Duration;

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub context: &'a Context,
    pub theme: &'static Theme,
    pub now: Duration,
}

impl<'a> Painter<'a> {
    pub fn new(canvas: &'a mut Canvas, context: &'a Context) -> Self {
        Self { canvas, context, theme: Theme::of(context.settings().palette), now: context.now }
    }

    /// A raised plate with a dark outline.
    pub fn panel(&mut self, rect: Rect) {
        self.plate(rect, self.theme.panel, self.theme.edge);
    }

    pub fn plate(&mut self, rect: Rect, face: Rgba, rim: Rgba) {
        let inner = rect.inset(1);
        self.canvas.outline(rect, self.theme.ink);
        self.canvas.fill(inner, face);
        self.canvas.outline(inner, if self.theme.shades.is_some() { rim } else { rim.mix(face, 130) });
        self.canvas.fill(inner.part(1, 0, inner.w - 2, 1), rim);
        for (x, y) in [(0, 0), (inner.w - 1, 0), (0, inner.h - 1), (inner.w - 1, inner.h - 1)] {
            self.canvas.put(inner.corner().offset(x, y), self.theme.ink);
        }
    }

    /// A sunken area inside a panel.
    pub fn slot(&mut self, rect: Rect) {
        self.canvas.fill_rounded(rect, self.theme.ink);
        self.canvas.fill(rect.part(1, rect.h, rect.w - 2, 1), self.theme.edge);
    }

    /// The frame that a board lies in. It reaches five pixels beyond `inside`.
    pub fn frame(&mut self, inside: Rect, rim: Rgba) {
        let theme = self.theme;
        let outer = inside.inset(-5);
        let rings = [theme.ink, rim, rim.mix(theme.panel, 150), theme.panel, theme.ink];
        for (margin, color) in (0..).zip(rings) {
            let ring = outer.inset(margin);
            self.canvas.outline(ring, color);
            if margin > 0 {
                for (x, y) in [(0, 0), (ring.w - 1, 0), (0, ring.h - 1), (ring.w - 1, ring.h - 1)] {
                    self.canvas.put(ring.corner().offset(x, y), if margin == 1 { theme.ink } else { color });
                }
            }
        }
        self.canvas.fill(outer.part(2, 1, outer.w - 4, 1), rim.mix(theme.paper, 60));
        for (x, y) in [(2, 2), (outer.w - 4, 2), (2, outer.h - 4), (outer.w - 4, outer.h - 4)] {
            self.canvas.fill(outer.part(x, y, 2, 2), theme.dim);
        }
    }

    /// Darkens what is already drawn in `rect`.
    pub fn shade(&mut self, rect: Rect, amount: u32) {
        let ink = self.theme.ink;
        self.canvas.map(rect, |color| color.mix(ink, amount));
    }

    /// A panel with a drop shadow and a heading on a ribbon. The ribbon takes 26 pixels.
    pub fn dialog(&mut self, rect: Rect, heading: &str, color: Rgba) {
        let theme = self.theme;
        self.shade(rect.offset(3, 4), 150);
        self.plate(rect, theme.panel, theme.dim);
        let ribbon = rect.part(3, 3, rect.w - 6, 22);
        self.canvas.fill_rounded(ribbon, theme.well);
        self.canvas.fill(ribbon.part(0, ribbon.h, ribbon.w, 1), theme.edge);
        Font::Bold.pen(color).shadow(theme.ink).draw_in(self.canvas, ribbon, heading);
        let reach = Font::Bold.width(heading) / 2 + 12;
        for (step, side) in (0..3).flat_map(|step| [(step, -1), (step, 1)]) {
            let stud = Rect::around(ribbon.center().offset(side * (reach + step * 8), 0), 5 - step, 5 - step);
            self.canvas.fill(stud, color.mix(theme.well, 70 + 50 * step as u32));
        }
    }

    /// A line with a name on the left and a value on the right.
    pub fn entry(&mut self, line: Rect, name: &str, value: &str, color: Rgba) {
        Font::Body.pen(self.theme.dim).draw(self.canvas, line.corner(), name);
        Font::Body.pen(color).right().draw(self.canvas, line.top_right(0, 0), value);
    }

    /// A short text in a box, kept inside `bounds`.
    pub fn tag(&mut self, center: Point, bounds: Rect, text: &str, color: Rgba) {
        let rect = Rect::around(center, Font::Bold.width(text) + 10, 19).kept_inside(bounds);
        self.canvas.fill_rounded(rect, self.theme.ink);
        self.canvas.outline(rect.inset(1), color);
        Font::Bold.pen(color).draw_in(self.canvas, rect, text);
    }

    /// Four corner brackets just outside `rect`: the keyboard's cursor.
    pub fn brackets(&mut self, rect: Rect) {
        let arm = (rect.w.min(rect.h) / 3).clamp(3, 8);
        for (margin, color) in [(1, self.theme.ink), (0, self.theme.gold)] {
            let outer = rect.inset(-1);
            for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                for (w, h) in [(arm, 2), (2, arm)] {
                    let piece = outer.part(right * (outer.w - w), down * (outer.h - h), w, h);
                    self.canvas.fill(piece.inset(-margin), color);
                }
            }
        }
    }

    /// Draws a key's name on a key cap whose left middle is `at`, and returns the cap's width.
    pub fn key_cap(&mut self, at: Point, name: &str, color: Rgba) -> i32 {
        let cap = Rect::new(at.x, at.y - 5, (Font::Small.width(name) + 6).max(10), 11);
        self.canvas.fill_rounded(cap, self.theme.ink);
        Font::Small.pen(color).draw_in(self.canvas, cap, name);
        cap.w
    }

    pub fn button(&mut self, button: &Button) {
        let theme = self.theme;
        let is_hovered = button.enabled && self.context.pointer.is_some_and(|at| button.rect.contains(at));
        let (face, rim, text) = match button.look {
            Look::Hidden => return,
            _ if !button.enabled => (theme.well, theme.panel, theme.edge),
            Look::Primary => (theme.gold, theme.paper, theme.ink),
            Look::Chosen => (theme.paper, Rgba::WHITE, theme.ink),
            Look::Field => (theme.ink, theme.edge, theme.paper),
            Look::Plain => (theme.edge.mix(theme.panel, 90), theme.edge.mix(theme.dim, 90), theme.paper),
        };
        let (face, rim) = if is_hovered { (face.mix(theme.paper, 40), theme.paper) } else { (face, rim) };
        self.plate(button.rect, face, rim);
        if button.enabled && button.look != Look::Field {
            let lip = button.rect.part(2, button.rect.h - 2, button.rect.w - 4, 1);
            self.canvas.fill(lip, face.mix(theme.ink, 110));
        }
        let mut room = button.rect.inset(1);
        if let Some(key) = button.key {
            let color = if button.enabled { theme.gold } else { theme.edge };
            let margin = if room.h > 16 { 4 } else { 1 };
            let cap =
                self.key_cap(Point::new(room.x + margin, room.y + (room.h - 1) / 2), &key.name(), color);
            room = room.part(cap + margin, 0, room.w - cap - margin, room.h);
        }
        let fits = |font: &Font| font.width(&button.label) + 4 <= room.w && font.height() + 5 <= room.h;
        let fonts = [Font::Bold, Font::Body];
        let font = fonts[usize::from(button.rect.h < 24)..].iter().copied().find(fits).unwrap_or(Font::Small);
        font.pen(text).draw_in(self.canvas, room, &button.label);
    }
}
