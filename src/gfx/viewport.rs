//! How the framebuffer lies over the window. Every scaler, the mouse and fingers use this one mapping.

use super::shape::Fit;
use super::{Point, Rect, Shape};

/// The player's settings for scaling.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scaling {
    pub is_whole: bool,
    pub scanlines: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// In physical pixels.
    pub window: Rect,
    /// The framebuffer as scaled. It covers the window, and what overhangs on the right and below is
    /// less than one of its pixels.
    pub picture: Rect,
    pub shape: Shape,
    pub scanlines: bool,
}

impl Viewport {
    /// `None` for a minimized window, which has no pixels.
    pub fn new(size: [u32; 2], scale_factor: f64, scaling: Scaling) -> Option<Self> {
        let window = Rect::new(0, 0, size[0] as i32, size[1] as i32);
        let Fit { shape, picture } = Fit::new(size, scale_factor, scaling.is_whole);
        // A scanline needs a row of its own.
        let scanlines = scaling.scanlines && picture.h >= 2 * shape.height;
        (!window.is_empty()).then_some(Self { window, picture, shape, scanlines })
    }

    pub fn window_size(self) -> [u32; 2] {
        [self.window.w as u32, self.window.h as u32]
    }

    pub fn is_in_window(self, [x, y]: [f64; 2]) -> bool {
        self.window.contains(Point::new(x.floor() as i32, y.floor() as i32))
    }

    /// The framebuffer pixel at a physical position. Beyond the window, it is beyond the framebuffer.
    pub fn to_frame(self, [x, y]: [f64; 2]) -> Point {
        let along = |at: f64, picture: i32, frame: i32| {
            ((at.floor() + 0.5) * f64::from(frame) / f64::from(picture)).floor() as i32
        };
        Point::new(along(x, self.picture.w, self.shape.width), along(y, self.picture.h, self.shape.height))
    }

    /// Where a part of the framebuffer is shown, in physical pixels.
    pub fn to_window(self, Rect { x, y, w, h }: Rect) -> Rect {
        let scale = f64::from(self.picture.w) / f64::from(self.shape.width);
        let [x, y, w, h] = [x, y, w, h].map(|length| (f64::from(length) * scale).round() as i32);
        Rect::new(x, y, w, h)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    /// Any window, with many that are small and many that are nearly 16:9.
    fn viewports() -> impl Strategy<Value = Viewport> {
        let nearly_wide = (300..4000u32, 0..9u32).prop_map(|(width, off)| [width, width * 9 / 16 + off - 4]);
        let sizes = prop_oneof![[1..8000u32, 1..8000u32], [1..700u32, 1..700u32], nearly_wide];
        (sizes, select(&[1.0, 1.25, 1.5, 2.0, 2.625, 3.0, 4.0]), any::<bool>()).prop_map(
            |(size, scale_factor, is_whole)| {
                Viewport::new(size, scale_factor, Scaling { is_whole, scanlines: false }).unwrap()
            },
        )
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn there_are_no_bars_and_no_pixel_is_cropped_away(viewport in viewports()) {
            let Viewport { window, picture, shape, .. } = viewport;
            prop_assert_eq!(picture.intersect(window), window);
            prop_assert!((picture.w - window.w) * shape.width < picture.w);
            prop_assert!((picture.h - window.h) * shape.height < picture.h);
        }

        #[test]
        fn every_screen_has_room(Viewport { shape, .. } in viewports()) {
            prop_assert!(shape.width.min(shape.height) >= 240 && shape.width.max(shape.height) >= 400);
        }

        #[test]
        fn only_the_desktop_picture_grows_by_a_fraction(Viewport { picture, shape, .. } in viewports()) {
            let scale = picture.w / shape.width;
            let is_whole = [picture.w, picture.h] == [scale * shape.width, scale * shape.height];
            let is_shrunk = picture.w < shape.width || picture.h < shape.height;
            prop_assert!(is_whole || is_shrunk || shape.bounds() == Shape::DESKTOP.bounds());
        }

        #[test]
        fn corners_map_to_corners(viewport in viewports()) {
            let Viewport { window, picture, shape, .. } = viewport;
            let last = [f64::from(window.w) - 0.5, f64::from(window.h) - 0.5];
            // In a shrunk picture, a window pixel stands for the middle one of several.
            let slack = Point::new(shape.width / picture.w / 2, shape.height / picture.h / 2);
            prop_assert_eq!(viewport.to_frame([0.0, 0.0]), slack);
            let end = viewport.to_frame(last);
            prop_assert!(shape.bounds().contains(end));
            prop_assert!(end.x + slack.x >= shape.width - 1 && end.y + slack.y >= shape.height - 1);
            prop_assert!(viewport.is_in_window(last) && !viewport.is_in_window([last[0] + 1.0, 0.0]));
            prop_assert!(viewport.to_frame([-0.5, 0.0]).x < 0 && !viewport.is_in_window([-0.5, 0.0]));
        }
    }

    #[test]
    fn a_minimized_window_has_no_viewport() {
        assert_eq!(Viewport::new([0, 0], 1.0, Scaling::default()), None);
    }
}
