//! The places of the Journey.

use super::Painter;
use crate::gfx::{Point, Rect};
use crate::journey::Chapter;

impl Painter<'_> {
    /// Fills `rect` with a picture of the place where `chapter` is played.
    pub fn scenery(&mut self, rect: Rect, _chapter: Chapter) {
        let picture = super::backdrop::backdrop(self.theme, rect);
        self.canvas.blit(&picture, Point::new(rect.x, rect.y));
    }
}
