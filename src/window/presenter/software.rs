//! Presents through softbuffer.

use super::Failure;
use crate::gfx::{Canvas, Rgba, Scaler, Viewport};
use std::sync::Arc;
use winit::window::Window;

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
        let mut scaler = match self.scaler.take().filter(|scaler| scaler.viewport() == viewport) {
            Some(scaler) => scaler,
            None => {
                let [width, height] = viewport.window_size();
                self.surface.resize(width.try_into()?, height.try_into()?)?;
                Scaler::new(viewport)
            }
        };
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age();
        scaler.update(frame, &mut buffer, age, pack);
        window.pre_present_notify();
        buffer.present()?;
        self.scaler = Some(scaler);
        Ok(())
    }
}

/// softbuffer's pixel. Some Wayland compositors read the top byte as alpha.
fn pack(color: Rgba) -> u32 {
    let [red, green, blue, _] = color.bytes();
    u32::from_be_bytes([0xff, red, green, blue])
}
