//! Pictures that are slow to draw, kept for as long as the palette and the shape stay the same.

use super::backdrop::backdrop;
use super::logo::{self, logo};
use super::scenery::scenery;
use super::{Theme, TileSet};
use crate::gfx::{Canvas, Rect};
use crate::journey::Chapter;
use crate::profile::Palette;
use std::cell::RefCell;
use std::rc::Rc;

/// The `LIMIT` values that were last asked for.
struct Recent<K, V, const LIMIT: usize>(RefCell<Vec<(K, Rc<V>)>>);

impl<K, V, const LIMIT: usize> Default for Recent<K, V, LIMIT> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: PartialEq, V, const LIMIT: usize> Recent<K, V, LIMIT> {
    fn get(&self, key: K, make: impl FnOnce() -> V) -> Rc<V> {
        let mut kept = self.0.borrow_mut();
        let place = kept.iter().position(|(other, _)| *other == key);
        let value = place.map_or_else(|| Rc::new(make()), |place| kept.remove(place).1);
        kept.insert(0, (key, value.clone()));
        kept.truncate(LIMIT);
        value
    }
}

#[derive(Default)]
pub struct Art {
    /// No screen shows more kinds of tiles than this at once.
    tiles: Recent<(Palette, Option<Chapter>, i32), TileSet, 12>,
    backdrop: Recent<(Palette, Rect), Canvas, 1>,
    /// The map, a level and the card on the home screen.
    scenery: Recent<(Chapter, Rect, u32), Canvas, 3>,
    logo: Recent<(Palette, i32), Canvas, 1>,
}

impl Art {
    pub fn tiles(&self, palette: Palette, look: Option<Chapter>, pitch: i32) -> Rc<TileSet> {
        self.tiles.get((palette, look, pitch), || TileSet::new(palette, pitch).with_look(look))
    }

    pub fn backdrop(&self, palette: Palette, screen: Rect) -> Rc<Canvas> {
        self.backdrop.get((palette, screen), || backdrop(Theme::of(palette), screen))
    }

    /// A picture of the size of `rect`, darkened by `shade` 256ths.
    pub fn scenery(&self, chapter: Chapter, rect: Rect, shade: u32) -> Rc<Canvas> {
        let size = Rect::new(0, 0, rect.w, rect.h);
        self.scenery.get((chapter, size, shade), || {
            let (mut picture, night) = (scenery(chapter, size), Theme::of(Palette::Default).ink);
            if shade > 0 {
                picture.map(size, |color| color.mix(night, shade));
            }
            picture
        })
    }

    /// The largest logo that fits `room`.
    pub fn logo(&self, palette: Palette, room: Rect) -> Rc<Canvas> {
        let pitch = logo::pitch_for(room);
        self.logo.get((palette, pitch), || logo(palette, pitch))
    }
}
