//! A canvas with what every drawing routine needs, and the plates and frames built from them.

use super::{Art, Theme, TileSet};
use crate::engine::Context;
use crate::engine::grid::Grid;
use crate::gfx::{Canvas, Font, Point, Rect, Rgba};
use crate::journey::Chapter;
use std::rc::Rc;
use std::time::Duration;

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub context: &'a Context,
    pub art: &'a Art,
    pub theme: &'static Theme,
    pub now: Duration,
    /// The player's, but for samples.
    pub tile_look: Option<Chapter>,
}

impl<'a> Painter<'a> {
    /// The height of a dialog's heading, with its margins.
    pub const RIBBON: i32 = 26;

    pub fn new(canvas: &'a mut Canvas, context: &'a Context, art: &'a Art) -> Self {
        Self {
            canvas,
            context,
            art,
            theme: context.theme(),
            now: context.now(),
            tile_look: context.settings().tile_look,
        }
    }

    pub fn tiles(&self, pitch: i32) -> Rc<TileSet> {
        self.art.tiles(self.context.settings().palette, self.tile_look, pitch)
    }

    /// Runs `draw` with nothing outside `rect` in its reach.
    pub fn within(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let clip = self.canvas.set_clip(rect.intersect(self.canvas.clip()));
        draw(self);
        self.canvas.set_clip(clip);
    }

    /// A raised plate with a dark outline.
    pub fn panel(&mut self, rect: Rect) {
        self.plate(rect, self.theme.panel, self.theme.edge);
    }

    pub fn plate(&mut self, rect: Rect, face: Rgba, rim: Rgba) {
        let inner = rect.inset(1);
        self.canvas.outline(rect, self.theme.ink);
        self.canvas.fill(inner, face);
        self.canvas.outline(
            inner,
            if self.theme.shades.is_some() || self.theme.is_stark { rim } else { rim.mix(face, 130) },
        );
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
    fn frame(&mut self, inside: Rect, rim: Rgba) {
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

    /// The frame around the part of a board that is in view, with bars that show which part that is.
    pub fn board_frame(&mut self, grid: &Grid, rim: Rgba) {
        let Grid { area, window, .. } = *grid;
        self.frame(window, rim);
        let thumb = |start: i32, seen: i32, whole: i32| (start * seen / whole, seen * seen / whole);
        if area.w > window.w {
            let (x, w) = thumb(window.x - area.x, window.w, area.w);
            self.canvas.fill_rounded(window.part(x, window.h + 1, w, 3), self.theme.gold);
        }
        if area.h > window.h {
            let (y, h) = thumb(window.y - area.y, window.h, area.h);
            self.canvas.fill_rounded(window.part(window.w + 1, y, 3, h), self.theme.gold);
        }
    }

    /// Darkens what is already drawn in `rect`.
    pub fn shade(&mut self, rect: Rect, amount: u32) {
        let ink = self.theme.ink;
        self.canvas.map(rect, |color| color.mix(ink, amount));
    }

    /// A panel with a drop shadow, and a ribbon for a heading that is `width` wide.
    pub fn dialog(&mut self, rect: Rect, width: i32, color: Rgba) {
        let theme = self.theme;
        for shadow in rect.offset(3, 4).without(rect) {
            self.shade(shadow, 150);
        }
        self.plate(rect, theme.panel, theme.dim);
        let ribbon = rect.part(3, 3, rect.w - 6, Self::RIBBON - 4);
        self.canvas.fill_rounded(ribbon, theme.well);
        self.canvas.fill(ribbon.part(0, ribbon.h, ribbon.w, 1), theme.edge);
        for (step, side) in (0..3).flat_map(|step| [(step, -1), (step, 1)]) {
            let stud = Rect::around(
                ribbon.center().offset(side * (width / 2 + 12 + step * 8), 0),
                5 - step,
                5 - step,
            );
            if ribbon.inset(2).encloses(stud) {
                self.canvas.fill(stud, color.mix(theme.well, 70 + 50 * step as u32));
            }
        }
    }

    pub fn disc(&mut self, center: Point, radius: i32, color: Rgba) {
        for down in -radius..=radius {
            let reach = (radius * radius + radius - down * down).isqrt();
            self.canvas.fill(Rect::around(center.offset(0, down), 2 * reach + 1, 1), color);
        }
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

    pub fn key_cap(&mut self, cap: Rect, name: &str, color: Rgba) {
        self.canvas.fill_rounded(cap, self.theme.ink);
        Font::Small.pen(color).draw_in(self.canvas, cap, name);
    }
}
