//! The glyphs of one font at one size, from the bitmaps that `src/build/faces.rs` makes with fontdue.
//!
//! The first byte is the height of a capital. Then come the glyphs by rising code: two bytes of
//! code, a signed byte each for advance, x, y, width and height, and a bit for each pixel.

use super::{Point, Rect};
use std::sync::OnceLock;

pub struct Glyph {
    /// From the pen's position at the height of a capital's top.
    area: Rect,
    bits: &'static [u8],
    /// The side of the square that one bit stands for.
    zoom: i32,
    /// These two are found when they are first needed.
    ink: OnceLock<Vec<Point>>,
    outline: OnceLock<Vec<Point>>,
    pub advance: i32,
}

impl Glyph {
    /// Holds the ink and the outline.
    pub fn bounds(&self) -> Rect {
        self.area.inset(-2)
    }

    pub fn ink(&self) -> &[Point] {
        self.ink.get_or_init(|| {
            let Self { area, bits, zoom, .. } = *self;
            let is_inked = |at: &Point| {
                let index = ((at.y - area.y) / zoom * (area.w / zoom) + (at.x - area.x) / zoom) as usize;
                bits[index / 8] >> (index % 8) & 1 == 1
            };
            area.points().filter(is_inked).collect()
        })
    }

    /// One pixel on every side, and two below.
    pub fn outline(&self) -> &[Point] {
        self.outline.get_or_init(|| {
            let ink = self.ink();
            let is_near_ink =
                |at: &Point| ink.iter().any(|ink| Rect::new(ink.x - 1, ink.y - 1, 3, 4).contains(*at));
            self.bounds().points().filter(|at| is_near_ink(at) && !ink.contains(at)).collect()
        })
    }
}

pub struct Face {
    codes: Vec<u32>,
    glyphs: Vec<Glyph>,
    pub height: i32,
}

impl Face {
    /// `None` if `bitmaps` is cut short.
    pub fn new(bitmaps: &'static [u8], zoom: i32) -> Option<Self> {
        let (&height, mut rest) = bitmaps.split_first()?;
        let mut face = Self { codes: Vec::new(), glyphs: Vec::new(), height: zoom * i32::from(height) };
        while let Some((&[low, high, lengths @ ..], after)) = rest.split_first_chunk::<7>() {
            let [advance, x, y, w, h] = lengths.map(|byte| zoom * i32::from(byte as i8));
            let bits;
            (bits, rest) = after.split_at_checked(((w / zoom * h / zoom) as usize).div_ceil(8))?;
            let (ink, outline) = Default::default();
            face.codes.push(u16::from_le_bytes([low, high]).into());
            face.glyphs.push(Glyph { area: Rect::new(x, y, w, h), bits, zoom, ink, outline, advance });
        }
        Some(face)
    }

    #[inline]
    pub fn find(&self, c: char) -> Option<&Glyph> {
        // ASCII comes first and has no gaps, so most text needs no search.
        let guess = (c as usize).wrapping_sub(' ' as usize);
        let is_right = self.codes.get(guess) == Some(&c.into());
        Some(&self.glyphs[if is_right { guess } else { self.codes.binary_search(&c.into()).ok()? }])
    }
}
