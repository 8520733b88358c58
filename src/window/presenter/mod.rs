//! Shows the framebuffer in the window, scaled by the GPU or by the processor.
//!
//! Both scale alike: a window pixel takes the framebuffer pixel that it lies in, and only one that
//! lies across a seam is a blend. Whole multiples have no such pixel, so they are exact.

mod gpu;
mod software;

use super::viewport::Viewport;
use crate::Error;
use crate::gfx::Canvas;
use gpu::Gpu;
use software::Software;
use std::sync::Arc;
use winit::window::Window;

type Failure = Box<dyn std::error::Error>;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PresenterChoice {
    /// The GPU if there is a real one, else software
    #[default]
    Auto,
    /// The GPU, through pixels
    Pixels,
    /// The processor, through softbuffer
    Software,
}

pub enum Presenter {
    Gpu(Box<Gpu>),
    Software(Box<Software>),
}

impl Presenter {
    pub fn new(window: &Arc<Window>, choice: PresenterChoice) -> Result<Self, Error> {
        match (choice != PresenterChoice::Software).then(|| Gpu::new(window)) {
            // An emulated GPU takes ten times as long for a frame as our own scaler.
            Some(Ok(gpu)) if choice == PresenterChoice::Pixels || !gpu.is_emulated() => {
                return Ok(Self::Gpu(Box::new(gpu)));
            }
            Some(Err(error)) if choice == PresenterChoice::Pixels => {
                return Err(Error::Window(format!(
                    "there is no usable GPU ({error}). Try --presenter software"
                )));
            }
            _ => {}
        }
        let software = Software::new(window)
            .map_err(|error| Error::Window(format!("cannot draw in the window: {error}")))?;
        Ok(Self::Software(Box::new(software)))
    }

    pub fn present(&mut self, frame: &Canvas, viewport: Viewport) -> Result<(), Failure> {
        match self {
            Self::Gpu(gpu) => gpu.present(frame, viewport),
            Self::Software(software) => software.present(frame, viewport),
        }
    }
}
