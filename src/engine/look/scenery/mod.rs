//! The places of the Journey, one for each chapter, painted to fit a picture of any size.

mod day;
mod highlands;
mod night;
mod scene;
mod sprites;

pub use scene::horizon;

use super::Painter;
use crate::gfx::{Canvas, Point, Rect};
use crate::journey::Chapter;
use scene::Scene;
use sprites::Sprite;

pub fn scenery(chapter: Chapter, size: Rect) -> Canvas {
    let mut scene = Scene::new(size);
    match chapter {
        Chapter::Pop => day::meadow(&mut scene),
        Chapter::Fall => day::falls(&mut scene),
        Chapter::Close => day::canyon(&mut scene),
        Chapter::NeverOne => night::snowfield(&mut scene),
        Chapter::SaveOne => night::cave(&mut scene),
        Chapter::SaveTwo => night::sea(&mut scene),
        Chapter::Choose => highlands::orchard(&mut scene),
        Chapter::Rescue => highlands::downs(&mut scene),
        Chapter::LookAhead => highlands::town(&mut scene),
        Chapter::PlanEnding => highlands::summit(&mut scene),
    }
    scene.canvas
}

impl Painter<'_> {
    /// Fills `rect` with a picture of the place where `chapter` is played.
    pub fn scenery(&mut self, rect: Rect, chapter: Chapter) {
        self.canvas.blit(&self.art.scenery(chapter, rect, 0), rect.corner());
    }

    /// The tile in a hat that walks the Journey.
    pub fn traveller(&mut self, foot: Point) {
        let picture = Sprite::TRAVELLER.picture(self.theme.bad).outlined(self.theme.ink);
        let size = picture.bounds();
        self.canvas.stamp(&picture, size.offset(foot.x - size.w / 2, foot.y - size.h));
    }
}
