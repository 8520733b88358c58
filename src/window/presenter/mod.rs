//! Shows the framebuffer in the window, scaled by the GPU or by the processor.
//!
//! The shader scales as [`Scaler`](crate::gfx::Scaler) does, so both are exact at whole multiples.

mod gpu;
mod software;

use super::{event_loop, panics};
use crate::Error;
use crate::gfx::{Canvas, Viewport};
use gpu::Gpu;
use software::Software;
use std::sync::Arc;
use winit::window::Window;

type Failure = Box<dyn std::error::Error>;

/// After this many frames in a row have failed, a presenter is given up.
const MOST_FAILURES: u32 = 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command line chooses"))]
pub enum PresenterChoice {
    /// The GPU if there is a real one, else software
    #[default]
    Auto,
    /// The GPU, through pixels
    Pixels,
    /// The processor, through softbuffer
    Software,
}

/// Why a frame was not shown.
pub enum Trouble {
    /// The next may do better, once the window's size has been looked up again.
    Skipped,
    /// Only the software presenter can go on.
    GpuLost,
    Fatal(Error),
}

enum Backend {
    Gpu(Box<Gpu>),
    Software(Box<Software>),
    /// Where a GPU was.
    Lost,
}

pub struct Presenter {
    backend: Backend,
    /// Frames in a row that failed, with no resize to blame.
    failures: u32,
}

impl Presenter {
    pub fn new(window: &Arc<Window>, choice: PresenterChoice) -> Result<Self, Error> {
        let gpu = match choice {
            PresenterChoice::Auto if !may_have_gpu() => None,
            // An emulated GPU takes ten times as long for a frame as our own scaler.
            PresenterChoice::Auto => open_gpu(window).ok().filter(|gpu| !gpu.is_emulated()),
            PresenterChoice::Pixels => Some(open_gpu(window).map_err(|error| {
                Error::Window(format!("there is no usable GPU ({error}). Try --presenter software"))
            })?),
            PresenterChoice::Software => None,
        };
        let backend = match gpu {
            Some(gpu) => Backend::Gpu(gpu),
            None => Backend::Software(Box::new(Software::new(window).map_err(cannot_draw)?)),
        };
        Ok(Self { backend, failures: 0 })
    }

    pub fn present(&mut self, window: &Window, frame: &Canvas, viewport: Viewport) -> Result<(), Trouble> {
        let presented = match &mut self.backend {
            // wgpu panics if the device is lost in the middle of a frame.
            Backend::Gpu(gpu) => match panics::catch(|| gpu.present(window, frame, viewport)) {
                Ok(presented) if !gpu.is_lost() => presented,
                _ => return Err(self.give_up_gpu()),
            },
            Backend::Software(software) => software.present(window, frame, viewport),
            Backend::Lost => return Err(Trouble::GpuLost),
        };
        let Err(failure) = presented else {
            self.failures = 0;
            return Ok(());
        };
        self.failures += u32::from(window.inner_size() == viewport.window_size().into());
        Err(match self.backend {
            _ if self.failures < MOST_FAILURES => Trouble::Skipped,
            Backend::Software(_) => Trouble::Fatal(cannot_draw(failure)),
            _ => self.give_up_gpu(),
        })
    }

    fn give_up_gpu(&mut self) -> Trouble {
        self.release();
        Trouble::GpuLost
    }

    fn release(&mut self) {
        let backend = std::mem::replace(&mut self.backend, Backend::Lost);
        if event_loop::is_disconnected() {
            // wgpu has a connection of its own, and Xlib ends the process when it finds that dead.
            std::mem::forget(backend);
        } else {
            // Even letting go of a lost device may panic, and there is nothing more to do about it.
            let _ = panics::catch(|| drop(backend));
        }
    }
}

impl Drop for Presenter {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.release();
        }
    }
}

/// Linux shows a GPU as a device file. Without one, asking wgpu only loads the emulators, which
/// take 50 MB and never give them back. Whoever names a driver gets it tried all the same.
fn may_have_gpu() -> bool {
    const DEVICES: [&str; 6] = ["renderD", "nvidia", "dxg", "mali", "kgsl", "galcore"];
    const VARIABLES: [&str; 3] = ["WGPU_BACKEND", "VK_DRIVER_FILES", "VK_ICD_FILENAMES"];
    let mut files = ["/dev/dri", "/dev"].into_iter().flat_map(std::fs::read_dir).flatten().flatten();
    !cfg!(target_os = "linux")
        || VARIABLES.iter().any(|name| std::env::var_os(name).is_some())
        || files.any(|file| DEVICES.iter().any(|start| file.file_name().to_string_lossy().starts_with(start)))
}

/// pixels panics at a surface that it cannot set up, such as one with no sRGB format.
fn open_gpu(window: &Arc<Window>) -> Result<Box<Gpu>, Failure> {
    panics::catch(|| Gpu::new(window))?.map(Box::new)
}

fn cannot_draw(failure: Failure) -> Error {
    Error::Window(format!("cannot draw in the window: {failure}"))
}
