//! The window's size from one launch to the next.
//!
//! Sizes are asked for and stored in logical pixels. A new Wayland window does not know its scale
//! yet, so it would take a physical size for a logical one.

use super::viewport::opening_size;
use crate::profile::Settings;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;

pub const SMALLEST: LogicalSize<u32> = LogicalSize::new(160, 90);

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
