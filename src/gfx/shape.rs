//! The size of the framebuffer, which follows the window's shape.

use super::Rect;

/// Every screen can be laid out in a framebuffer with these sides, either way up.
const LEAST_SHORT_SIDE: u32 = 240;
const LEAST_LONG_SIDE: u32 = 400;
/// A sliver of a window would otherwise need more than a GPU's texture holds. It is squeezed instead.
const LONGEST_SHRUNK_SIDE: u32 = 8192;
/// How far from 16:9 a window may be and still be stretched over, as 1366×768 is.
const ASPECT_TOLERANCE: f64 = 0.005;
/// Above this scale factor a screen is probably in the hand, and text needs `LEAST_DENSE_ZOOM`.
const DENSE_SCALE_FACTOR: f64 = 1.4;
const LEAST_DENSE_ZOOM: f64 = 1.2;

/// A window that could show the desktop's picture at this scale shows pixels of at least double size.
const LEAST_DOUBLED: f64 = 1.25;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shape {
    pub width: i32,
    pub height: i32,
    /// Logical pixels for each pixel of the framebuffer.
    pub zoom: f32,
}

impl Shape {
    /// What a 16:9 desktop window shows. It scales by whole numbers to 720p, 1080p, 1440p and 4K.
    pub const DESKTOP: Self = Self { width: 640, height: 360, zoom: 2.0 };

    /// For a window of that many physical pixels, with the setting for whole scaling off.
    pub fn of_window(width: u32, height: u32, scale_factor: f64) -> Self {
        Fit::new([width, height], scale_factor, false).shape
    }

    pub const fn bounds(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

/// A framebuffer, and the physical pixels that it covers: the window, and perhaps a little more.
pub(super) struct Fit {
    pub shape: Shape,
    pub picture: Rect,
}

impl Fit {
    pub fn new(window: [u32; 2], scale_factor: f64, whole_scaling: bool) -> Self {
        let window @ [width, height] = window.map(|side| side.max(1));
        let (short, long) = (width.min(height), width.max(height));
        let desktop = [Shape::DESKTOP.width as u32, Shape::DESKTOP.height as u32];
        let (along, across) = (ratio(long, desktop[0]), ratio(short, desktop[1]));
        let exact_scale = along.min(across);

        let is_desktop = width > height
            && (along / across - 1.0).abs() <= ASPECT_TOLERANCE
            && ratio(width, desktop[0]) >= scale_factor;
        let is_whole = along == across && exact_scale.fract() == 0.0;

        let (frame, picture, scale) = if is_desktop && (is_whole || !whole_scaling) {
            (desktop, window, exact_scale)
        } else if short < LEAST_SHORT_SIDE || long < LEAST_LONG_SIDE {
            let (frame, scale) = shrunk(window, short, long);
            (frame, window, scale)
        } else {
            let wanted = if is_desktop { exact_scale.floor() } else { exact_scale.round() };
            let wanted = if exact_scale >= LEAST_DOUBLED { wanted.max(2.0) } else { wanted };
            let scale = whole_scale(wanted, scale_factor, short, long);
            let frame = window.map(|side| side.div_ceil(scale));
            (frame, frame.map(|side| side * scale), f64::from(scale))
        };
        let zoom = (scale / scale_factor) as f32;
        Self {
            shape: Shape { width: frame[0] as i32, height: frame[1] as i32, zoom },
            picture: Rect::new(0, 0, picture[0] as i32, picture[1] as i32),
        }
    }
}

/// `wanted`, raised until text can be read on a dense screen, and then lowered until the screens fit.
fn whole_scale(wanted: f64, scale_factor: f64, short: u32, long: u32) -> u32 {
    let legible =
        if scale_factor > DENSE_SCALE_FACTOR { (LEAST_DENSE_ZOOM * scale_factor).ceil() } else { 1.0 };
    let has_room =
        |&scale: &u32| short.div_ceil(scale) >= LEAST_SHORT_SIDE && long.div_ceil(scale) >= LEAST_LONG_SIDE;
    (1..=wanted.max(legible) as u32).rev().find(has_room).unwrap_or(1)
}

/// The smallest framebuffer of a tiny window's shape that the screens fit in, and its scale.
fn shrunk(window: [u32; 2], short: u32, long: u32) -> ([u32; 2], f64) {
    let is_narrow = ratio(short, LEAST_SHORT_SIDE) < ratio(long, LEAST_LONG_SIDE);
    let (has, needs) = if is_narrow { (short, LEAST_SHORT_SIDE) } else { (long, LEAST_LONG_SIDE) };
    (window.map(|side| (side * needs).div_ceil(has).min(LONGEST_SHRUNK_SIDE)), ratio(has, needs))
}

fn ratio(length: u32, unit: u32) -> f64 {
    f64::from(length) / f64::from(unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_screens_get_their_framebuffers() {
        for (window, scale_factor, frame, zoom) in [
            ([1280, 720], 1.0, [640, 360], 2.0),
            ([960, 540], 1.0, [640, 360], 1.5),
            ([1366, 768], 1.0, [640, 360], 768.0 / 360.0),
            ([1280, 720], 2.0, [640, 360], 1.0),
            ([1920, 1200], 1.0, [640, 400], 3.0),
            ([5120, 1440], 1.0, [1280, 360], 4.0),
            ([900, 700], 1.0, [450, 350], 2.0),
            ([720, 1280], 1.0, [360, 640], 2.0),
            ([390, 844], 1.0, [390, 844], 1.0),
            ([1170, 2532], 3.0, [293, 633], 4.0 / 3.0),
            ([640, 1136], 2.0, [320, 568], 1.0),
            ([1136, 640], 2.0, [568, 320], 1.0),
            ([1536, 2048], 2.0, [512, 683], 1.5),
            ([160, 90], 1.0, [427, 240], 0.375),
            ([300, 300], 1.0, [400, 400], 0.75),
            ([1, 5000], 1.0, [240, 8192], 1.0 / 240.0),
        ] {
            let shape = Shape::of_window(window[0], window[1], scale_factor);
            assert_eq!([shape.width, shape.height], frame, "{window:?} at {scale_factor}");
            assert!((shape.zoom - zoom).abs() < 1e-5, "{window:?} at {scale_factor}: {shape:?}");
        }
    }

    #[test]
    fn whole_scaling_grows_the_framebuffer_of_a_desktop_window() {
        let shape = |window, scale_factor| Fit::new(window, scale_factor, true).shape;
        assert_eq!(shape([1366, 768], 1.0), Shape { width: 683, height: 384, zoom: 2.0 });
        assert_eq!(shape([1216, 684], 1.0), Shape { width: 608, height: 342, zoom: 2.0 });
        assert_eq!(shape([1280, 720], 2.0), Shape { zoom: 1.0, ..Shape::DESKTOP });
    }
}
