//! Scales the framebuffer to the window on the processor, and only the rows that have changed.
//!
//! A window pixel takes the framebuffer pixel that it lies in, and only one that lies across a seam
//! is a blend. Whole multiples have no such pixel, so they are exact.

use super::{Canvas, Point, Rgba, Viewport};

const BLACK: Rgba = Rgba::hex(0);
/// A scanline takes this much of a framebuffer row, and darkens it this much. So does `scale.wgsl`.
const SCANLINE_HEIGHT: f32 = 0.4;
const SCANLINE_DARKNESS: f32 = 0.35;

/// Where a row or column of the window gets its color.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    first: usize,
    /// How much of it lies in the next framebuffer pixel, in 256ths.
    blend: u32,
    /// How much a scanline darkens it, in 256ths.
    dark: u32,
}

/// For the first `visible` pixels of a `picture` that stretches `frame` pixels.
fn sources(frame: i32, picture: i32, visible: i32, scanlines: bool) -> Vec<Source> {
    let source = |index: i32| {
        let (low, high) = (index * frame, (index + 1) * frame);
        let first = low / picture;
        let above = |y: i32| {
            (y / picture) as f32 * SCANLINE_HEIGHT
                + ((y % picture) as f32 / picture as f32 + SCANLINE_HEIGHT - 1.0).max(0.0)
        };
        let covered =
            if scanlines { (above(high) - above(low)) * picture as f32 / frame as f32 } else { 0.0 };
        let blend = ((high - (first + 1) * picture).max(0) * 256 / frame) as u32;
        Source { first: first as usize, blend, dark: (covered * SCANLINE_DARKNESS * 256.0) as u32 }
    };
    (0..visible).map(source).collect()
}

pub struct Scaler {
    viewport: Viewport,
    columns: Vec<Source>,
    rows: Vec<Source>,
    shown: Canvas,
    /// For each framebuffer row, the frames since it last changed.
    row_ages: Vec<u8>,
    /// Two framebuffer rows, mixed for one of the window's.
    line: Vec<Rgba>,
}

impl Scaler {
    pub fn new(viewport: Viewport) -> Self {
        let Viewport { window, picture, shape, scanlines } = viewport;
        Self {
            viewport,
            columns: sources(shape.width, picture.w, window.w, false),
            rows: sources(shape.height, picture.h, window.h, scanlines),
            shown: Canvas::new(shape.width, shape.height),
            row_ages: vec![0; shape.height as usize],
            line: vec![BLACK; shape.width as usize],
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// What the window shows of `frame`.
    pub fn picture(mut self, frame: &Canvas) -> Canvas {
        let window = self.viewport.window;
        let mut pixels = vec![BLACK; (window.w * window.h) as usize];
        self.update(frame, &mut pixels, 0, |color| color);
        Canvas::from_fn(window.w, window.h, |at| pixels[(at.y * window.w + at.x) as usize])
    }

    /// Brings the window's `buffer` up to date. It holds the frame of `age` frames ago, or at age 0 nothing.
    pub fn update<P: Copy>(&mut self, frame: &Canvas, buffer: &mut [P], age: u8, pack: impl Fn(Rgba) -> P) {
        for (y, row_age) in (0..frame.bounds().h).zip(&mut self.row_ages) {
            *row_age = if frame.row(y) == self.shown.row(y) { row_age.saturating_add(1) } else { 0 };
        }
        self.shown.blit(frame, Point::default());

        let (stride, line) = (self.columns.len(), &mut self.line[..]);
        let mut previous = None;
        for (start, row) in (0..).step_by(stride).zip(&self.rows) {
            let next = row.first + usize::from(row.blend > 0);
            if age > 0 && self.row_ages[row.first].min(self.row_ages[next]) >= age {
                continue;
            }
            if previous.replace(row) == Some(row) {
                buffer.copy_within(start - stride..start, start);
                continue;
            }
            let (upper, lower) = (self.shown.row(row.first as i32), self.shown.row(next as i32));
            for ((mixed, upper), lower) in line.iter_mut().zip(upper).zip(lower) {
                *mixed = upper.mix(*lower, row.blend).mix(BLACK, row.dark);
            }
            for (pixel, column) in buffer[start..].iter_mut().zip(&self.columns) {
                let color = line[column.first];
                *pixel = pack(match column.blend {
                    0 => color,
                    blend => color.mix(line[column.first + 1], blend),
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Scaling, Shape};
    use crate::rules::Dice;

    fn test_card(shape: Shape, step: i32) -> Canvas {
        let color = |at: Point| {
            Rgba::hex((at.x * 7919 + at.y * 104_729 + i32::from(at.y / 40 == step) * 99) as u32 & 0xff_ffff)
        };
        Canvas::from_fn(shape.width, shape.height, color)
    }

    #[test]
    fn at_whole_scales_a_window_pixel_is_exactly_the_one_that_a_click_there_hits() {
        let mut dice = Dice::new(1);
        for _ in 0..20 {
            let size = [dice.between(400, 2000) as u32, dice.between(400, 2000) as u32];
            let scale_factor = dice.between(1, 3) as f64;
            let viewport =
                Viewport::new(size, scale_factor, Scaling { is_whole: true, scanlines: false }).unwrap();
            let frame = test_card(viewport.shape, 0);
            let picture = Scaler::new(viewport).picture(&frame);
            let hit = |at: Point| frame.get(viewport.to_frame([at.x, at.y].map(f64::from)));
            assert!(viewport.window.points().all(|at| picture.get(at) == hit(at)), "{viewport:?}");
        }
    }

    #[test]
    fn a_plain_frame_fills_any_window() {
        for size in [[1366, 768], [1283, 720], [391, 845], [160, 90], [239, 1000], [1, 1], [3, 2000]] {
            let viewport = Viewport::new(size, 1.0, Scaling::default()).unwrap();
            let frame = Canvas::from_fn(viewport.shape.width, viewport.shape.height, |_| Rgba::WHITE);
            let picture = Scaler::new(viewport).picture(&frame);
            assert!(picture.pixels().iter().all(|&color| color == Rgba::WHITE), "{size:?}");
        }
    }

    #[test]
    fn updating_two_alternating_buffers_equals_scaling_afresh() {
        for size in [[1366, 768], [1365, 777], [301, 200]] {
            let viewport = Viewport::new(size, 1.0, Scaling { is_whole: false, scanlines: true }).unwrap();
            let mut scaler = Scaler::new(viewport);
            let mut buffers = vec![vec![Rgba::CLEAR; (size[0] * size[1]) as usize]; 2];
            for step in 0..5 {
                let (frame, buffer) = (test_card(viewport.shape, step), &mut buffers[step as usize % 2]);
                scaler.update(&frame, buffer, 2, |color| color);
                assert!(buffer == Scaler::new(viewport).picture(&frame).pixels(), "frame {step} at {size:?}");
            }
        }
    }
}
