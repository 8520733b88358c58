//! The stars that levels earn.

use super::{Emblem, Painter};
use crate::gfx::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Star {
    Missing,
    /// Earned, but only with a hint or a review.
    Helped,
    Earned,
}

impl Painter<'_> {
    /// The largest star that is at most `room` pixels wide, with its outline.
    pub fn star(&mut self, center: Point, room: i32, star: Star) {
        let color = if star == Star::Missing { self.theme.edge } else { self.theme.gold };
        Emblem::fitting(Emblem::STAR, room).pixels(center).for_each(|point| self.canvas.put(point, color));
    }
}
