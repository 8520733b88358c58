//! The window's size from one launch to the next.
//!
//! Sizes are asked for and stored in logical pixels. A new Wayland window does not know its scale
//! yet, so it would take a physical size for a logical one.

use crate::gfx::Shape;
use crate::profile::Settings;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;

pub const SMALLEST: LogicalSize<u32> = LogicalSize::new(160, 90);
/// The most that can be asked for: an 8K monitor, either way up.
pub const LARGEST: LogicalSize<u32> = LogicalSize::new(7680, 7680);

/// A size that was asked for at launch. It lasts for one run, so it must not be stored.
#[derive(Debug, Clone, Copy)]
pub struct GivenSize {
    pub asked: [u32; 2],
    /// What the window manager made of it, which is less on a small screen.
    pub granted: [u32; 2],
}

impl GivenSize {
    pub fn new(asked: [u32; 2]) -> Self {
        Self { asked, granted: asked }
    }

    pub fn explains(self, size: [u32; 2]) -> bool {
        size == self.asked || size == self.granted
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Monitor {
    size: PhysicalSize<u32>,
    scale: f64,
    /// Wayland reports a monitor's scale of 1.25 as 2.
    is_scale_rounded_up: bool,
}

impl Monitor {
    const USUAL: Self = Self { size: PhysicalSize::new(1920, 1080), scale: 1.0, is_scale_rounded_up: false };

    pub fn primary(event_loop: &ActiveEventLoop) -> Self {
        #[cfg(target_os = "linux")]
        let is_scale_rounded_up = winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(event_loop);
        #[cfg(not(target_os = "linux"))]
        let is_scale_rounded_up = false;

        match event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next()) {
            Some(monitor) if monitor.size().width >= SMALLEST.width => {
                Self { size: monitor.size(), scale: monitor.scale_factor(), is_scale_rounded_up }
            }
            _ => Self::USUAL,
        }
    }

    /// The stored size, if there is one that fits.
    pub fn size_to_open(self, settings: &Settings) -> LogicalSize<f64> {
        let from_physical = || Some(to_store(settings.window_size?.into(), self.scale));
        match settings.logical_window_size.or_else(from_physical) {
            Some(stored) if self.may_fit(stored) => stored.into(),
            _ => opening_size(self.size).to_logical(self.scale),
        }
    }

    fn may_fit(self, [width, height]: [u32; 2]) -> bool {
        let least_scale = if self.is_scale_rounded_up { (self.scale - 1.0).max(1.0) } else { self.scale };
        let room: LogicalSize<u32> = self.size.to_logical(least_scale);
        (SMALLEST.width..=room.width).contains(&width) && (SMALLEST.height..=room.height).contains(&height)
    }
}

/// The largest comfortable multiple of the framebuffer: a whole one, unless that would be just 1.
fn opening_size(monitor: PhysicalSize<u32>) -> PhysicalSize<u32> {
    let (w, h) = (Shape::DESKTOP.width as u32, Shape::DESKTOP.height as u32);
    let halves = (monitor.width * 9 / 5 / w).min(monitor.height * 9 / 5 / h).max(2);
    let halves = if halves > 3 { halves / 2 * 2 } else { halves };
    PhysicalSize::new(w * halves / 2, h * halves / 2)
}

/// The shape of a window of that size, before its scale factor is known. A stored size may be any number.
pub fn likely_shape([width, height]: [u32; 2]) -> Shape {
    Shape::of_window(
        width.clamp(SMALLEST.width, LARGEST.width),
        height.clamp(SMALLEST.height, LARGEST.height),
        1.0,
    )
}

/// The least logical size that does not come back smaller. One pixel less could cost a whole multiple.
pub fn to_store(size: PhysicalSize<u32>, scale: f64) -> [u32; 2] {
    [size.width, size.height].map(|length| ((f64::from(length) - 0.5) / scale).ceil() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opens(
        scale: f64,
        is_wayland: bool,
        logical: Option<[u32; 2]>,
        physical: Option<[u32; 2]>,
    ) -> [u32; 2] {
        let settings =
            Settings { logical_window_size: logical, window_size: physical, ..Settings::default() };
        Monitor { scale, is_scale_rounded_up: is_wayland, ..Monitor::USUAL }.size_to_open(&settings).into()
    }

    #[test]
    fn windows_open_at_a_good_size() {
        for (monitor, width) in [
            ((1366, 768), 960),
            ((1920, 1080), 1280),
            ((2560, 1440), 1920),
            ((3840, 2160), 3200),
            ((640, 480), 640),
        ] {
            assert_eq!(opening_size(monitor.into()), PhysicalSize::new(width, width * 9 / 16));
        }
    }

    #[test]
    fn a_size_neither_shrinks_nor_creeps_from_launch_to_launch() {
        for scale in [1.0, 1.25, 1.5, 1.75, 2.0, 2.25] {
            for length in 600..2000 {
                let stored = to_store(PhysicalSize::new(length, length), scale);
                let reopened = LogicalSize::<u32>::from(stored).to_physical::<u32>(scale);
                assert!((length..length + 3).contains(&reopened.width), "{length} at {scale}");
                assert_eq!(to_store(reopened, scale), stored);
            }
        }
    }

    #[test]
    fn a_physical_size_serves_until_there_is_a_logical_one() {
        assert_eq!(opens(2.0, false, None, Some([1000, 600])), [500, 300]);
        assert_eq!(opens(2.0, false, Some([700, 400]), Some([1000, 600])), [700, 400]);
    }

    #[test]
    fn a_size_that_cannot_fit_gives_way_to_the_usual_one() {
        assert_eq!(opens(2.0, false, Some([1200, 700]), None), [640, 360]);
        assert_eq!(opens(2.0, true, Some([1200, 700]), None), [1200, 700], "the scale may be 1.25");
        assert_eq!(opens(1.0, false, Some([0, 0]), None), [1280, 720]);
    }
}
