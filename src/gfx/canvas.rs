//! A rectangle of pixels. Each operation clips once, so that its inner loop needs no checks.

use super::{Point, Rect, Rgba};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Canvas {
    bounds: Rect,
    clip: Rect,
    pixels: Vec<Rgba>,
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(width: i32, height: i32) -> Self {
        let bounds = Rect::new(0, 0, width, height);
        Self { bounds, clip: bounds, pixels: vec![Rgba::CLEAR; (width * height) as usize] }
    }

    pub fn from_fn(width: i32, height: i32, color: impl FnMut(Point) -> Rgba) -> Self {
        let bounds = Rect::new(0, 0, width, height);
        Self { bounds, clip: bounds, pixels: bounds.points().map(color).collect() }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn pixels(&self) -> &[Rgba] {
        &self.pixels
    }

    pub fn row(&self, y: i32) -> &[Rgba] {
        &self.pixels[(y * self.bounds.w) as usize..][..self.bounds.w as usize]
    }

    /// The color at `point`; transparent outside the canvas.
    pub fn get(&self, point: Point) -> Rgba {
        if self.bounds.contains(point) { self.row(point.y)[point.x as usize] } else { Rgba::CLEAR }
    }

    /// Limits drawing to `clip`, and returns the limit that was in force.
    pub fn set_clip(&mut self, clip: Rect) -> Rect {
        std::mem::replace(&mut self.clip, clip.intersect(self.bounds))
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Calls `paint` with the visible part of each row of `rect`, and the point where that starts.
    /// It is a plain loop, because a build for size does not see through a chain of iterators.
    #[inline(always)]
    fn for_rows(&mut self, rect: Rect, mut paint: impl FnMut(Point, &mut [Rgba])) {
        let visible = rect.intersect(self.clip);
        let mut at = visible.corner();
        while at.y < visible.bottom() && visible.w > 0 {
            let start = (at.y * self.bounds.w + at.x) as usize;
            paint(at, &mut self.pixels[start..start + visible.w as usize]);
            at.y += 1;
        }
    }

    #[inline]
    pub fn put(&mut self, point: Point, color: Rgba) {
        if self.clip.contains(point) {
            self.pixels[(point.y * self.bounds.w + point.x) as usize] = color;
        }
    }

    /// Puts each of `points`, moved by `at`. They must lie within `bounds`.
    pub fn plot(&mut self, points: &[Point], bounds: Rect, at: Point, color: Rgba) {
        if !self.clip.encloses(bounds.offset(at.x, at.y)) {
            return points.iter().for_each(|&point| self.put(at + point, color));
        }
        let (pixels, width) = (&mut self.pixels[..], self.bounds.w);
        let origin = at.y * width + at.x;
        for point in points {
            pixels[(origin + point.y * width + point.x) as usize] = color;
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Rgba) {
        self.for_rows(rect, |_, row| fill_row(row, color));
    }

    /// Fills `rect` but for its four corner pixels.
    pub fn fill_rounded(&mut self, rect: Rect, color: Rgba) {
        self.fill(rect.part(1, 0, rect.w - 2, 1), color);
        self.fill(rect.part(0, 1, rect.w, rect.h - 2), color);
        self.fill(rect.part(1, rect.h - 1, rect.w - 2, 1), color);
    }

    /// A one-pixel border just inside `rect`, without its corners.
    pub fn outline(&mut self, rect: Rect, color: Rgba) {
        self.fill(rect.part(1, 0, rect.w - 2, 1), color);
        self.fill(rect.part(1, rect.h - 1, rect.w - 2, 1), color);
        for x in [rect.x, rect.right() - 1] {
            let side = Rect::new(x, rect.y + 1, 1, rect.h - 2).intersect(self.clip);
            if !side.is_empty() {
                let below = &mut self.pixels[(side.y * self.bounds.w + x) as usize..];
                below
                    .iter_mut()
                    .step_by(self.bounds.w as usize)
                    .take(side.h as usize)
                    .for_each(|pixel| *pixel = color);
            }
        }
    }

    /// Recolors each pixel of `rect`.
    pub fn map(&mut self, rect: Rect, recolor: impl Fn(Rgba) -> Rgba) {
        self.for_rows(rect, |_, row| row.iter_mut().for_each(|pixel| *pixel = recolor(*pixel)));
    }

    /// Copies an opaque `image` with its corner at `at`.
    #[inline]
    pub fn blit(&mut self, image: &Self, at: Point) {
        let visible = image.bounds.offset(at.x, at.y).intersect(self.clip);
        // A tile's row is so short that a call to `memcpy` would take longer than the copy.
        match visible.w {
            // There each of the two steps would be a call.
            _ if cfg!(target_family = "wasm") => self.copy_rows(image, at, <[Rgba]>::copy_from_slice),
            8..=16 => self.copy_rows(image, at, copy_both_ends::<8>),
            17..=24 => self.copy_rows(image, at, copy_both_ends::<12>),
            25..=32 => self.copy_rows(image, at, copy_both_ends::<16>),
            _ => self.copy_rows(image, at, <[Rgba]>::copy_from_slice),
        }
    }

    #[inline(always)]
    fn copy_rows(&mut self, image: &Self, at: Point, copy: impl Fn(&mut [Rgba], &[Rgba])) {
        self.for_rows(image.bounds.offset(at.x, at.y), |start, row| {
            let from = ((start.y - at.y) * image.bounds.w + start.x - at.x) as usize;
            copy(row, &image.pixels[from..from + row.len()]);
        });
    }

    /// Copies all but `hole` from an `image` of the same size, whatever the clip.
    pub fn copy_around(&mut self, image: &Self, hole: Rect) {
        let hole = hole.intersect(self.bounds);
        // What lies right of the hole and what lies left of it in the next row are one run.
        let mut start = 0;
        for y in hole.y..hole.bottom() {
            let end = (y * self.bounds.w + hole.x.min(self.bounds.w)) as usize;
            self.pixels[start..end].copy_from_slice(&image.pixels[start..end]);
            start = end + hole.w as usize;
        }
        self.pixels[start..].copy_from_slice(&image.pixels[start..]);
    }

    /// Stretches `image` over `target`, leaving out its transparent pixels.
    pub fn stamp(&mut self, image: &Self, target: Rect) {
        let nearest = |offset: i32, from: i32, to: i32| (2 * offset + 1) * from / (2 * to);
        self.for_rows(target, |start, row| {
            let source = image.row(nearest(start.y - target.y, image.bounds.h, target.h));
            for (x, pixel) in (start.x - target.x..).zip(row) {
                let x = if image.bounds.w == target.w { x } else { nearest(x, image.bounds.w, target.w) };
                if source[x as usize] != Rgba::CLEAR {
                    *pixel = source[x as usize];
                }
            }
        });
    }

    /// A copy that is one pixel larger on every side, with a line of `color` around the shapes.
    pub fn outlined(&self, color: Rgba) -> Self {
        let mut larger = Self::new(self.bounds.w + 2, self.bounds.h + 2);
        let (from, to) = (self.bounds.w as usize, larger.bounds.w as usize);
        for (index, &pixel) in self.pixels.iter().enumerate().filter(|(_, pixel)| **pixel != Rgba::CLEAR) {
            let middle = (index / from + 1) * to + index % from + 1;
            larger.pixels[middle] = pixel;
            // The neighbors that come later get their own color in their turn.
            for neighbor in [middle - to, middle - 1, middle + 1, middle + to] {
                if larger.pixels[neighbor] == Rgba::CLEAR {
                    larger.pixels[neighbor] = color;
                }
            }
        }
        larger
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.bounds.w as u32, self.bounds.h as u32);
        encoder.set_color(png::ColorType::Rgba);
        let bytes: Vec<u8> = self.pixels.iter().flat_map(|pixel| pixel.bytes()).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        writer.finish()?;
        Ok(file)
    }
}

/// Four pixels a step, which a build for size would not do by itself.
#[inline(always)]
fn fill_row(row: &mut [Rgba], color: Rgba) {
    if !cfg!(target_family = "wasm") {
        return row.fill(color);
    }
    let (fours, rest) = row.as_chunks_mut();
    fours.fill([color; 4]);
    rest.fill(color);
}

/// Copies from `HALF` to twice as many pixels in two fixed steps, which may overlap.
#[inline(always)]
fn copy_both_ends<const HALF: usize>(to: &mut [Rgba], from: &[Rgba]) {
    let last = from.len() - HALF;
    to[..HALF].copy_from_slice(&from[..HALF]);
    to[last..last + HALF].copy_from_slice(&from[last..]);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered(width: i32, height: i32) -> Canvas {
        Canvas::from_fn(width, height, |at| Rgba::hex((at.y * width + at.x) as u32))
    }

    #[test]
    fn a_blit_of_any_width_copies_exactly_its_image() {
        for width in 1..=40 {
            let (image, mut canvas) = (numbered(width, 2), Canvas::new(44, 4));
            canvas.blit(&image, Point::new(2, 1));
            let expected = Canvas::from_fn(44, 4, |at| image.get(Point::new(at.x - 2, at.y - 1)));
            assert_eq!(canvas, expected, "{width} wide");
        }
    }

    #[test]
    fn copying_around_a_hole_leaves_only_the_hole() {
        let image = numbered(6, 5);
        for corner in Rect::new(-4, -4, 14, 13).points() {
            for hole in [(0, 0), (3, 2), (9, 9)].map(|(w, h)| Rect::new(corner.x, corner.y, w, h)) {
                let mut canvas = Canvas::new(6, 5);
                canvas.copy_around(&image, hole);
                let expected =
                    Canvas::from_fn(6, 5, |at| if hole.contains(at) { Rgba::CLEAR } else { image.get(at) });
                assert_eq!(canvas, expected, "around {hole:?}");
            }
        }
    }
}
