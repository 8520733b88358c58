//! Presents through softbuffer, scaling only the rows that have changed.

use super::Failure;
use crate::gfx::{Canvas, Point, Rgba, SCREEN};
use crate::window::viewport::Viewport;
use std::sync::Arc;
use winit::window::Window;

const BLACK: Rgba = Rgba::hex(0);
/// A scanline takes this much of a framebuffer row, and darkens it this much. So does `scale.wgsl`.
const SCANLINE_HEIGHT: f32 = 0.4;
const SCANLINE_DARKNESS: f32 = 0.35;

/// Where a row or column of the window gets its color.
#[derive(Clone, Copy)]
struct Source {
    first: usize,
    /// How much of it lies in the next framebuffer pixel, in 256ths.
    blend: u32,
    /// How much a scanline darkens it, in 256ths.
    dark: u32,
}

fn sources(frame: i32, window: i32, scanlines: bool) -> Vec<Source> {
    let source = |index: i32| {
        let (low, high) = (index * frame, (index + 1) * frame);
        let first = low / window;
        let above = |y: i32| {
            (y / window) as f32 * SCANLINE_HEIGHT
                + ((y % window) as f32 / window as f32 + SCANLINE_HEIGHT - 1.0).max(0.0)
        };
        let covered = if scanlines { (above(high) - above(low)) * window as f32 / frame as f32 } else { 0.0 };
        let blend = ((high - (first + 1) * window).max(0) * 256 / frame) as u32;
        Source { first: first as usize, blend, dark: (covered * SCANLINE_DARKNESS * 256.0) as u32 }
    };
    (0..window).map(source).collect()
}

/// softbuffer's pixel. Some Wayland compositors read the top byte as alpha.
fn pack(color: Rgba) -> u32 {
    let [red, green, blue, _] = color.bytes();
    u32::from_be_bytes([0xff, red, green, blue])
}

struct Scaler {
    viewport: Viewport,
    columns: Vec<Source>,
    rows: Vec<Source>,
    shown: Canvas,
    /// For each framebuffer row, and for the border, the frames since it last changed.
    row_ages: Vec<u8>,
    border_age: u8,
}

impl Scaler {
    fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            columns: sources(SCREEN.w, viewport.picture.w, false),
            rows: sources(SCREEN.h, viewport.picture.h, viewport.scanlines),
            shown: Canvas::new(SCREEN.w, SCREEN.h),
            row_ages: vec![0; SCREEN.h as usize],
            border_age: 0,
        }
    }

    /// Brings `buffer` up to date. It holds the frame of `age` frames ago, or at age 0 nothing.
    fn scale(&mut self, frame: &Canvas, buffer: &mut [u32], age: u8) {
        for (y, row_age) in (0..).zip(&mut self.row_ages) {
            *row_age = if frame.row(y) == self.shown.row(y) { row_age.saturating_add(1) } else { 0 };
        }
        self.shown.blit(frame, Point::default());
        let is_blank = age == 0 || self.border_age < age;
        self.border_age = self.border_age.saturating_add(1);
        if is_blank {
            buffer.fill(pack(BLACK));
        }

        let (picture, stride) = (self.viewport.picture, self.viewport.window.width as usize);
        let mut line = [BLACK; SCREEN.w as usize + 1];
        let mut previous = None;
        for (y, row) in (picture.y as usize..).zip(&self.rows) {
            let next = row.first + usize::from(row.blend > 0);
            if !is_blank && self.row_ages[row.first].min(self.row_ages[next]) >= age {
                continue;
            }
            let start = y * stride + picture.x as usize;
            if previous.replace((row.first, row.blend, row.dark)) == Some((row.first, row.blend, row.dark)) {
                buffer.copy_within(start - stride..start - stride + self.columns.len(), start);
                continue;
            }
            for ((mixed, upper), lower) in
                line.iter_mut().zip(frame.row(row.first as i32)).zip(frame.row(next as i32))
            {
                *mixed = upper.mix(*lower, row.blend).mix(BLACK, row.dark);
            }
            for (pixel, column) in buffer[start..].iter_mut().zip(&self.columns) {
                let color = line[column.first];
                *pixel = pack(if column.blend == 0 {
                    color
                } else {
                    color.mix(line[column.first + 1], column.blend)
                });
            }
        }
    }
}

pub struct Software {
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
    /// `None` when the surface must be set up again.
    scaler: Option<Scaler>,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Result<Self, Failure> {
        let context = softbuffer::Context::new(Arc::clone(window))?;
        Ok(Self { surface: softbuffer::Surface::new(&context, Arc::clone(window))?, scaler: None })
    }

    pub fn present(&mut self, window: &Window, frame: &Canvas, viewport: Viewport) -> Result<(), Failure> {
        let mut scaler = match self.scaler.take().filter(|scaler| scaler.viewport == viewport) {
            Some(scaler) => scaler,
            None => {
                self.surface.resize(viewport.window.width.try_into()?, viewport.window.height.try_into()?)?;
                Scaler::new(viewport)
            }
        };
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age();
        scaler.scale(frame, &mut buffer, age);
        window.pre_present_notify();
        buffer.present()?;
        self.scaler = Some(scaler);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn test_card(step: i32) -> Canvas {
        let color = |at: Point| {
            Rgba::hex((at.x * 7919 + at.y * 104_729 + i32::from(at.y / 40 == step) * 99) as u32 & 0xff_ffff)
        };
        Canvas::from_fn(SCREEN.w, SCREEN.h, color)
    }

    fn scaled(frame: &Canvas, viewport: Viewport) -> Vec<u32> {
        let mut buffer = vec![0; (viewport.window.width * viewport.window.height) as usize];
        Scaler::new(viewport).scale(frame, &mut buffer, 0);
        buffer
    }

    #[test]
    fn whole_multiples_are_exact() {
        let frame = test_card(0);
        let buffer = scaled(&frame, Viewport::new((1920, 1080).into(), false, false).unwrap());
        assert!(
            (0..)
                .zip(buffer)
                .all(|(i, pixel)| pixel == pack(frame.get(Point::new(i % 1920 / 3, i / 1920 / 3))))
        );
    }

    #[test]
    fn updating_two_alternating_buffers_equals_scaling_afresh() {
        for window in [(1366, 777), (301, 200)] {
            let viewport = Viewport::new(window.into(), false, true).unwrap();
            let mut scaler = Scaler::new(viewport);
            let mut buffers = vec![vec![1; (window.0 * window.1) as usize]; 2];
            for step in 0..5 {
                let (frame, buffer) = (test_card(step), &mut buffers[step as usize % 2]);
                scaler.scale(&frame, buffer, 2);
                assert!(*buffer == scaled(&frame, viewport), "frame {step} at {window:?}");
            }
        }
    }
}
