//! An open window, with what draws in it.

use super::fullscreen::{self, FullscreenState};
use super::presenter::{Presenter, PresenterChoice};
use super::screen_reader::ScreenReader;
use super::size::{self, GivenSize, Monitor};
use super::{Message, icon};
use crate::Error;
use crate::gfx::{Scaling, Viewport};
use crate::profile::Settings;
use std::sync::Arc;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

pub struct Display {
    /// These two come first, because they must be dropped before their window.
    pub presenter: Presenter,
    pub screen_reader: ScreenReader,
    pub window: Arc<Window>,
    pub size: PhysicalSize<u32>,
    pub scale_factor: f64,
    pub fullscreen: FullscreenState,
}

impl Display {
    pub fn open(
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<Message>,
        settings: &Settings,
        given_size: Option<GivenSize>,
        choice: PresenterChoice,
    ) -> Result<Self, Error> {
        let opening_size = match given_size {
            Some(given) => LogicalSize::from(given.asked),
            None => Monitor::primary(event_loop).size_to_open(settings),
        };
        let attributes = Window::default_attributes()
            .with_title("Pairfall")
            .with_visible(false)
            .with_window_icon(icon::icon())
            .with_inner_size(opening_size)
            .with_min_inner_size(size::SMALLEST)
            .with_fullscreen(fullscreen::mode(settings.fullscreen));
        // The name ties the window to its .desktop file, on Wayland too.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "pairfall", "pairfall");
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| Error::Window(format!("cannot open a window: {error}")))?;
        let screen_reader = ScreenReader::new(event_loop, &window, proxy);
        window.set_visible(true);
        let window = Arc::new(window);
        Ok(Self {
            presenter: Presenter::new(&window, choice)?,
            screen_reader,
            size: window.inner_size(),
            scale_factor: window.scale_factor(),
            fullscreen: FullscreenState::new(settings.fullscreen),
            window,
        })
    }

    /// `None` while the window is minimized.
    pub fn viewport(&self, settings: &Settings) -> Option<Viewport> {
        Viewport::new(self.size.into(), self.scale_factor, scaling(settings))
    }

    /// `None` while the size is not one that the player chose.
    pub fn size_to_store(&self) -> Option<[u32; 2]> {
        let is_minimized = self.size.width == 0 || self.size.height == 0;
        let is_free = !is_minimized && self.fullscreen.is_windowed() && !self.window.is_maximized();
        is_free.then(|| size::to_store(self.size, self.scale_factor))
    }
}

pub fn scaling(settings: &Settings) -> Scaling {
    Scaling { is_whole: settings.whole_scaling, scanlines: settings.scanlines }
}
