//! Resizing for photos, which unlike sprites need every pixel to count.

use super::{Canvas, Point, Rect, Rgba};

/// Calls `visit` with each of `from` pixels that lies under pixel `index` of `to`, and how much of
/// it does. The shares add up to `from`.
fn covered(index: i32, from: i32, to: i32, mut visit: impl FnMut(i32, u64)) {
    let (mut start, end) = (index * from, (index + 1) * from);
    let mut source = start / to;
    while start < end {
        let next = end.min((source + 1) * to);
        visit(source, (next - start) as u64);
        (start, source) = (next, source + 1);
    }
}

impl Canvas {
    /// The `area` of an image at a new size. Each pixel is the mean of all that it covers, and may
    /// have any alpha.
    pub fn resampled(area: Rect, width: i32, height: i32, source: &dyn Fn(Point) -> Rgba) -> Self {
        Self::from_fn(width, height, |at| {
            let (mut sums, mut opacity) = ([0; 3], 0);
            covered(at.y, area.h, height, |y, rows| {
                covered(at.x, area.w, width, |x, columns| {
                    let [red, green, blue, alpha] = source(Point::new(area.x + x, area.y + y)).bytes();
                    // The color of a transparent pixel means nothing.
                    let weight = rows * columns * u64::from(alpha);
                    sums[0] += weight * u64::from(red);
                    sums[1] += weight * u64::from(green);
                    sums[2] += weight * u64::from(blue);
                    opacity += weight;
                });
            });
            let [red, green, blue] = sums.map(|sum| ((sum + opacity / 2) / opacity.max(1)) as u8);
            let alpha = opacity / (area.w as u64 * area.h as u64).max(1);
            Rgba::from_bytes([red, green, blue, alpha as u8])
        })
    }

    /// An opaque picture with the edges that averaging has softened made a little crisper.
    pub fn sharpened(&self) -> Self {
        Self::from_fn(self.bounds().w, self.bounds().h, |at| {
            let mut pixel = self.get(at).bytes();
            let around = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| self.get(at.offset(x, y)));
            for (channel, value) in pixel[..3].iter_mut().enumerate() {
                let inside = around.iter().filter(|&&other| other != Rgba::CLEAR);
                let contrast: i32 =
                    inside.map(|other| i32::from(*value) - i32::from(other.bytes()[channel])).sum();
                *value = (i32::from(*value) + contrast / 8).clamp(0, 255) as u8;
            }
            Rgba::from_bytes(pixel)
        })
    }
}
