//! The brushes that sceneries are painted with. Colors are given as `0xrrggbb`.

use super::sprites::Sprite;
use crate::gfx::{Canvas, Point, Rect, Rgba};
use crate::rules::Dice;

const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const BANDS: i32 = 6;
const STRIP: i32 = 32;
/// A picture lower than this is a postcard, which has more sky and fewer figures.
const POSTCARD: i32 = 160;

/// Where the ground begins in a picture of this size.
pub fn horizon(size: Rect) -> i32 {
    size.h
        * if size.h < POSTCARD {
            58
        } else if size.h > size.w {
            34
        } else {
            44
        }
        / 100
}

pub struct Scene {
    pub canvas: Canvas,
    pub w: i32,
    pub h: i32,
    pub horizon: i32,
    dice: Dice,
}

impl Scene {
    pub fn new(size: Rect) -> Self {
        let (w, h) = (size.w.max(1), size.h.max(1));
        Self { canvas: Canvas::new(w, h), w, h, horizon: horizon(size), dice: Dice::new(7) }
    }

    /// From `low` to `high`, both included.
    pub fn roll(&mut self, low: i32, high: i32) -> i32 {
        low + self.dice.below((high - low).max(0) as usize + 1) as i32
    }

    pub fn pick(&mut self, colors: &[u32]) -> u32 {
        self.dice.pick(colors).unwrap_or(0)
    }

    /// A length that is `pixels` on the desktop, and grows and shrinks with the sky, up to half as much again.
    pub fn scaled(&self, pixels: i32) -> i32 {
        (pixels * self.horizon.min(self.w * 3 / 5).min(240) / 158).max(1)
    }

    /// `across` is in hundredths of the width. `down` is -100 at the top, 0 at the horizon and 100 at the foot.
    pub fn at(&self, across: i32, down: i32) -> Point {
        let reach = if down < 0 { self.horizon } else { self.h - self.horizon };
        Point::new(self.w * across / 100, self.horizon + reach * down / 100)
    }

    pub fn fill(&mut self, rect: Rect, color: u32) {
        self.canvas.fill(rect, Rgba::hex(color));
    }

    /// Dithered bands from the row `top` to the row `bottom`.
    pub fn fade(&mut self, top: i32, bottom: i32, [from, to]: [u32; 2]) {
        let height = (bottom - top).max(1);
        let strip = Canvas::from_fn(STRIP, height, |Point { x, y }| {
            let sixteenths = y * BANDS * 16 / height;
            let into_next = (sixteenths % 16 - 8) * 2 > BAYER[y as usize % 4][x as usize % 4];
            let band = sixteenths / 16 + i32::from(into_next);
            Rgba::hex(from).mix(Rgba::hex(to), (band * 256 / BANDS) as u32)
        });
        for x in (0..self.w).step_by(STRIP as usize) {
            self.canvas.blit(&strip, Point::new(x, top));
        }
    }

    pub fn sky_and_ground(&mut self, sky: [u32; 2], ground: [u32; 2]) {
        self.fade(0, self.horizon, sky);
        self.fade(self.horizon, self.h, ground);
    }

    fn over_oval(&mut self, center: Point, [wide, high]: [i32; 2], paint: &dyn Fn(&mut Canvas, Rect)) {
        for down in -high..=high {
            let reach = ((high * high + high - down * down) * 256).isqrt() * wide / (16 * high).max(1);
            paint(&mut self.canvas, Rect::around(center.offset(0, down), 2 * reach + 1, 1));
        }
    }

    pub fn oval(&mut self, center: Point, radii: [i32; 2], color: u32) {
        self.over_oval(center, radii, &|canvas, row| canvas.fill(row, Rgba::hex(color)));
    }

    /// Three rings of light, the widest of `radius`.
    pub fn glow(&mut self, center: Point, radius: i32, color: u32) {
        for ring in 3..6 {
            let tint = |under: Rgba| under.mix(Rgba::hex(color), 22);
            self.over_oval(center, [radius * ring / 5; 2], &|canvas, row| canvas.map(row, tint));
        }
    }

    /// A sun or a moon.
    pub fn orb(&mut self, center: Point, radius: i32, [rim, face]: [u32; 2]) {
        self.glow(center, radius * 9 / 4, face);
        self.oval(center, [radius; 2], rim);
        self.oval(center.offset(-1, -1), [radius - 2; 2], face);
    }

    /// Hills on the horizon, up to `height` tall and about `span` apart, with a lit rim.
    pub fn hills(&mut self, height: i32, span: i32, [body, rim]: [u32; 2]) {
        let (height, span) = (self.scaled(height), self.scaled(span).max(8));
        let (mut from, mut to) = (0, self.roll(height / 2, height));
        for x in 0..self.w {
            if x % span == 0 {
                let low = if x / span % 2 == 0 { height / 6 } else { height * 2 / 3 };
                (from, to) = (to, self.roll(low, low + height / 3));
            }
            let along = x % span * 256 / span;
            let rise = from + (to - from) * (along * along * (768 - 2 * along) / 65536) / 256;
            self.fill(Rect::new(x, self.horizon - rise, 1, rise), body);
            self.fill(Rect::new(x, self.horizon - rise, 1, 2 + (x + rise) % 2), rim);
        }
    }

    /// A triangle with a lit left side. It hangs from `foot` if `height` is negative.
    pub fn spike(&mut self, foot: Point, reach: i32, height: i32, [light, shadow]: [u32; 2]) {
        for step in 0..height.abs() {
            let (half, y) = (reach - reach * step / height.abs(), foot.y - step * height.signum());
            self.fill(Rect::new(foot.x - half, y, 2 * half, 1), shadow);
            let jag = (step % 14 - 7).abs() * half.min(14) / 16;
            self.fill(Rect::new(foot.x - half, y, half + jag, 1), light);
        }
    }

    /// A heap of balls, as a cloud or the crown of a tree is.
    pub fn puff(&mut self, center: Point, [wide, high]: [i32; 2], [shadow, body, light]: [u32; 3]) {
        for (color, shrink, lift) in [(shadow, 0, 0), (body, 1, 1), (light, high / 3 + 1, high / 3 + 1)] {
            for (x, y) in [(-2, 1), (2, 1), (0, 1), (0, -1)] {
                let ball = center.offset(x * wide / 3 - lift / 2, y * high / 2 - lift);
                self.oval(ball, [wide * 2 / 3 - shrink, high * 3 / 4 - shrink], color);
            }
        }
    }

    pub fn tree(&mut self, foot: Point, radius: i32, leaves: [u32; 3]) {
        self.shadow(foot, radius);
        self.fill(Rect::new(foot.x - radius / 6, foot.y - radius, radius / 3 + 1, radius), 0x603820);
        self.puff(foot.offset(0, -radius * 7 / 4), [radius * 5 / 6, radius], leaves);
    }

    pub fn shadow(&mut self, foot: Point, reach: i32) {
        let darken = |under: Rgba| under.mix(Rgba::hex(0x202050), 50);
        self.over_oval(foot, [reach, reach / 5 + 1], &|canvas, row| canvas.map(row, darken));
    }

    pub fn put(&mut self, picture: &Canvas, foot: Point) {
        let size = picture.bounds();
        self.canvas.stamp(picture, size.offset(foot.x - size.w / 2, foot.y - size.h));
    }

    /// A figure that stands on the ground.
    pub fn stand(&mut self, sprite: Sprite, foot: Point, tint: u32) {
        let picture = sprite.outlined(Rgba::hex(tint));
        self.shadow(foot.offset(0, -1), picture.bounds().w / 2);
        self.put(&picture, foot);
    }

    /// Calls `paint` at random places between two heights of [`Self::at`], from the back to the
    /// front, about once for each square of side `spacing`.
    pub fn scatter(&mut self, spacing: i32, [from, to]: [i32; 2], paint: &dyn Fn(&mut Self, Point)) {
        let (top, bottom) = (self.at(0, from).y, self.at(0, to).y);
        let count = (self.w * (bottom - top) / (spacing * spacing)).max(1);
        // What is rare is large, and would be cut by the edge.
        let (margin, mut x) = (spacing / 7, self.roll(0, self.w));
        for index in 0..count {
            // Steps of the golden ratio keep neighbors apart.
            x = (x + self.w * 618 / 1000 + self.roll(-spacing / 2, spacing / 2)).rem_euclid(self.w);
            let x = margin + x * (self.w - 2 * margin) / self.w;
            paint(self, Point::new(x, top + (bottom - top) * (2 * index + 1) / (2 * count)));
        }
    }

    /// Calls `paint` along the horizon, about `spacing` apart on the desktop.
    pub fn line_up(&mut self, spacing: i32, paint: &dyn Fn(&mut Self, Point)) {
        let spacing = self.scaled(spacing).max(4);
        for x in (0..self.w + spacing).step_by(spacing as usize) {
            let x = x + self.roll(-spacing / 3, spacing / 3);
            paint(self, Point::new(x, self.horizon));
        }
    }

    /// Short level strokes: ripples, drifts or stars.
    pub fn flecks(&mut self, spacing: i32, heights: [i32; 2], longest: i32, color: u32) {
        self.scatter(spacing, heights, &|scene, at| {
            let (length, shift) = (scene.roll(longest / 3 + 1, longest), scene.roll(-spacing, spacing));
            scene.fill(Rect::around(at.offset(shift, 0), length, 1), color);
        });
    }

    pub fn is_postcard(&self) -> bool {
        self.h < POSTCARD
    }
}
