//! The stars that levels earn.

use super::{Metal, Painter, Ramp};
use crate::gfx::{Canvas, Point, Rect, Rgba};

/// The stars that are too small to be worked out, 5, 7, 9 and 11 pixels wide. Each has its left
/// half and its middle column, with a space between rows.
const SMALL: [&str; 4] = [
    "..# ### .## .## .#.",
    "...# ..## #### .### ..## .### .#..",
    "....# ...## ...## ##### .#### ..### ..### .###. .##..",
    ".....# ....## ....## ...### ###### .##### ..#### ..#### .##### .###.. .##...",
];
/// The directions of the five points, in 64ths.
const POINTS: [(i32, i32); 5] = [(0, -64), (61, -20), (38, 52), (-38, 52), (-61, -20)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Star {
    Missing,
    /// Earned, but only with a hint or a review. It is hollow.
    Helped,
    Earned,
}

/// Where `at` lies in a star that is `side` wide: along the nearest point, and across it.
fn on_point(at: Point, side: i32) -> (i32, i32) {
    let (x, y) = (at.x - side / 2, at.y - side * 11 / 20);
    POINTS.map(|(dx, dy)| (x * dx + y * dy, x * dy - y * dx)).into_iter().max().unwrap_or_default()
}

fn covers(at: Point, side: i32) -> bool {
    if !Rect::new(0, 0, side, side).contains(at) {
        return false;
    }
    if let Some(half) = SMALL.get((side as usize - 5) / 2) {
        return half.as_bytes()[(at.y * (side / 2 + 2) + at.x.min(side - 1 - at.x)) as usize] == b'#';
    }
    let (along, across) = on_point(at, side);
    4 * along + 7 * across.abs() <= side * 150
}

impl Painter<'_> {
    /// The largest star that is at most `room` pixels wide, with its outline. None is narrower than 7.
    pub fn star(&mut self, center: Point, room: i32, star: Star) {
        let (theme, side) = (self.theme, (room.max(7) - 3) | 1);
        let flat = |color| Ramp { shadow: color, base: color, light: color };
        let gold = if theme.is_stark { flat(theme.gold) } else { Metal::GOLD };
        let empty = if theme.is_stark { theme.edge.mix(theme.ink, 130) } else { theme.edge };
        let rim = 1 + side / 14;
        let color = |at: Point| {
            let is_in = |x, y| covers(at.offset(x, y), side);
            let is_core = || is_in(-rim, 0) && is_in(rim, 0) && is_in(0, -rim) && is_in(0, rim);
            match star {
                _ if !is_in(0, 0) => Rgba::CLEAR,
                Star::Missing if side > 11 && is_core() && !theme.is_stark => theme.panel,
                Star::Missing => empty,
                Star::Helped if is_core() => theme.ink,
                _ if side > 5 && !is_in(0, rim) && at.y > side / 2 => gold.shadow,
                _ if !is_in(0, -1) && at.x <= side / 2 => gold.light,
                Star::Earned if side > 11 && on_point(at, side).1 > 0 => gold.base.mix(gold.shadow, 80),
                _ => gold.base,
            }
        };
        let picture = Canvas::from_fn(side, side, color).outlined(theme.ink);
        self.canvas.stamp(&picture, Rect::around(center, side + 2, side + 2));
    }
}
