//! Medals on their ribbons.

use super::{Emblem, Painter, Ramp};
use crate::gfx::{Point, Rect};
use crate::medals::Medal;

pub struct Metal;

impl Metal {
    pub const BRONZE: Ramp = Ramp::new(0x7c4024, 0xc87c48, 0xf0b888);
    pub const SILVER: Ramp = Ramp::new(0x747c9c, 0xc4cce0, 0xffffff);
    pub const GOLD: Ramp = Ramp::new(0xc0802a, 0xffd24a, 0xfff3a8);

    pub fn of(medal: Medal) -> Ramp {
        match medal {
            Medal::Bronze => Self::BRONZE,
            Medal::Silver => Self::SILVER,
            Medal::Gold => Self::GOLD,
        }
    }
}

impl Painter<'_> {
    /// The sparkle of a board that was cleared. The small ones have no plate.
    pub fn clear_badge(&mut self, center: Point, radius: i32) {
        let (theme, ramp) = (self.theme, self.theme.tiles[10]);
        let has_plate = radius > 5;
        if has_plate {
            for (radius, color) in [(radius, theme.ink), (radius - 1, ramp.light), (radius - 2, ramp.shadow)]
            {
                self.disc(center, radius, color);
            }
        }
        let reach = if has_plate { radius - 2 } else { radius };
        for (rim, color) in [(i32::from(!has_plate), theme.ink), (0, theme.paper)] {
            for down in -reach..=reach {
                let across = (reach - down.abs()).pow(2) / reach;
                self.canvas.fill(Rect::around(center.offset(0, down), 2 * across + 1, 1).inset(-rim), color);
            }
        }
    }

    /// A medal of `radius`, or without a metal the empty place for one. Its ribbon reaches up to
    /// one and a half times the radius.
    pub fn medal(&mut self, center: Point, radius: i32, metal: Option<Ramp>) {
        let theme = self.theme;
        if metal.is_some() {
            for (side, ribbon) in [(1, theme.tiles[1]), (-1, theme.tiles[0])] {
                for up in 0..radius * 3 / 4 {
                    let middle = center.offset(side * (radius / 8 + up / 2), -radius * 3 / 4 - up);
                    let strip = Rect::around(middle, radius / 2, 1);
                    self.canvas.fill(strip, ribbon.shadow);
                    self.canvas.fill(strip.padded(radius / 12, 0), ribbon.base);
                }
            }
        }
        let ramp = metal.unwrap_or(Ramp { shadow: theme.panel, base: theme.well, light: theme.edge });
        let inner = radius * 3 / 4 - 1;
        for (down, radius, color) in [
            (1, radius, theme.ink),
            (2, radius - 2, ramp.shadow),
            (0, radius - 2, ramp.light),
            (1, radius - 3, ramp.base),
            (0, inner, ramp.shadow),
            (1, inner - 1, ramp.base),
        ] {
            self.disc(center.offset(0, down), radius, color);
        }
        for (down, color) in [(1, ramp.shadow), (-1, ramp.light)] {
            for point in Emblem::fitting(Emblem::STAR, radius + 2).pixels(center.offset(0, down)) {
                self.canvas.put(point, color);
            }
        }
    }
}
