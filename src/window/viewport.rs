//! Where the picture lies in the window. Both presenters and the mouse use this one mapping.

use crate::gfx::{Point, Rect, SCREEN};
use winit::dpi::{PhysicalPosition, PhysicalSize};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    pub window: PhysicalSize<u32>,
    /// In the window's physical pixels.
    pub picture: Rect,
    pub scanlines: bool,
}

impl Viewport {
    /// `None` for a minimized window. A window too small for a whole multiple is filled instead.
    pub fn new(window: PhysicalSize<u32>, whole_scaling: bool, scanlines: bool) -> Option<Self> {
        let (w, h) = (window.width as i32, window.height as i32);
        let whole = (w / SCREEN.w).min(h / SCREEN.h);
        let (width, height) = if whole_scaling && whole > 0 {
            (whole * SCREEN.w, whole * SCREEN.h)
        } else {
            (w.min(h * SCREEN.w / SCREEN.h).max(1), h.min(w * SCREEN.h / SCREEN.w).max(1))
        };
        let picture = Rect::new((w - width) / 2, (h - height) / 2, width, height);
        // A scanline needs a row of its own.
        (w > 0 && h > 0).then_some(Self { window, picture, scanlines: scanlines && whole >= 2 })
    }

    /// The framebuffer pixel under the pointer.
    pub fn to_frame(self, position: PhysicalPosition<f64>) -> Option<Point> {
        let along = |at: f64, start: i32, length: i32, frame: i32| {
            ((at.floor() + 0.5 - f64::from(start)) * f64::from(frame) / f64::from(length)).floor() as i32
        };
        let Rect { x, y, w, h } = self.picture;
        Some(Point::new(along(position.x, x, w, SCREEN.w), along(position.y, y, h, SCREEN.h)))
            .filter(|&at| SCREEN.contains(at))
    }
}

/// The largest comfortable multiple of the framebuffer: a whole one, unless that would be just 1.
pub fn opening_size(monitor: PhysicalSize<u32>) -> PhysicalSize<u32> {
    let (w, h) = (SCREEN.w as u32, SCREEN.h as u32);
    let halves = (monitor.width * 9 / 5 / w).min(monitor.height * 9 / 5 / h).max(2);
    let halves = if halves > 3 { halves / 2 * 2 } else { halves };
    PhysicalSize::new(w * halves / 2, h * halves / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_open_at_a_good_size() {
        for (monitor, width) in [
            ((1366, 768), 960),
            ((1920, 1080), 1280),
            ((2560, 1440), 1920),
            ((3840, 2160), 3200),
            ((640, 480), 640),
        ] {
            assert_eq!(opening_size(monitor.into()).width, width);
        }
    }

    #[test]
    fn the_picture_keeps_its_shape_and_its_corners_map_to_the_corners() {
        for window in [(640, 360), (1281, 721), (1000, 333), (333, 1000), (1366, 768), (3840, 2160)] {
            let viewport = Viewport::new(window.into(), false, false).unwrap();
            let Rect { x, y, w, h } = viewport.picture;
            assert!((w * 9 - h * 16).abs() <= 16 && (w == window.0 || h == window.1));
            let at = |x: i32, y: i32| viewport.to_frame((x, y).into());
            let slack = i32::from(w < 640);
            assert!(at(x, y).is_some_and(|at| at.x <= slack && at.y <= slack));
            assert!(at(x + w - 1, y + h - 1).is_some_and(|at| at.x >= 639 - slack && at.y >= 359 - slack));
            assert_eq!([at(x - 1, y), at(x + w, y), at(x, y + h)], [None; 3]);
        }
        assert_eq!(Viewport::new((0, 0).into(), false, false), None);
    }

    #[test]
    fn whole_scaling_never_crops() {
        let picture = |window: (u32, u32)| Viewport::new(window.into(), true, false).unwrap().picture;
        assert_eq!(picture((1366, 768)), Rect::new(43, 24, 1280, 720));
        assert_eq!(picture((320, 180)), Rect::new(0, 0, 320, 180));
    }
}
