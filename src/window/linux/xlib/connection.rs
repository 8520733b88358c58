//! Asks whether an X server is there, and outlives it.

use super::bindings::{Display, ErrorHandler, XLIB, Xlib};
use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// A connection that only shows that the server accepts one.
pub struct Probe {
    xlib: &'static Xlib,
    display: Display,
}

impl Probe {
    pub fn connect() -> Option<Self> {
        let xlib = XLIB.as_ref()?;
        // SAFETY: Xlib is made safe for threads before its first use, and null means $DISPLAY.
        let display = unsafe {
            (xlib.init_threads)();
            (xlib.open_display)(ptr::null())
        };
        (!display.is_null()).then(|| Self { xlib, display })
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.close_display)(self.display) };
    }
}

/// Xlib's handler is one for the whole process, and takes no data.
struct Watch {
    display: AtomicPtr<c_void>,
    is_disconnected: AtomicBool,
    on_disconnect: Box<dyn Fn() + Send + Sync>,
    /// For the other connections of a program that uses this library.
    earlier_handler: Option<ErrorHandler>,
}

static WATCH: OnceLock<Watch> = OnceLock::new();

/// Has `on_disconnect` called when the server goes, where Xlib would end the process at once.
pub fn watch<T>(event_loop: &EventLoop<T>, on_disconnect: impl Fn() + Send + Sync + 'static) {
    let Ok(RawDisplayHandle::Xlib(handle)) = event_loop.display_handle().map(|handle| handle.as_raw()) else {
        return;
    };
    let (Some(xlib), Some(display)) = (XLIB.as_ref(), handle.display) else { return };
    let Some(set_exit_handler) = xlib.set_exit_handler else { return };
    WATCH.get_or_init(|| {
        // SAFETY: the display is open, and both handlers are allowed to return.
        let earlier_handler = unsafe {
            set_exit_handler(display.as_ptr(), stay_alive, ptr::null_mut());
            (xlib.set_error_handler)(note_error)
        };
        Watch {
            display: AtomicPtr::new(display.as_ptr()),
            is_disconnected: AtomicBool::new(false),
            on_disconnect: Box::new(on_disconnect),
            earlier_handler,
        }
    });
}

/// Whether the server that is being watched has gone.
pub fn is_disconnected() -> bool {
    let Some(watch) = WATCH.get() else { return false };
    if let Some(xlib) = XLIB.as_ref()
        && !watch.is_disconnected.load(Ordering::Relaxed)
    {
        // Most of winit's requests go around Xlib, which therefore may not have noticed yet.
        // SAFETY: winit keeps its display open for as long as the process lives.
        unsafe { (xlib.sync)(watch.display.load(Ordering::Relaxed), 0) };
    }
    watch.is_disconnected.load(Ordering::Relaxed)
}

extern "C" fn note_error(display: Display) -> c_int {
    let Some(watch) = WATCH.get() else { return 0 };
    if display != watch.display.load(Ordering::Relaxed) {
        // SAFETY: this is the call that Xlib would have made.
        return watch.earlier_handler.map_or(0, |handler| unsafe { handler(display) });
    }
    if !watch.is_disconnected.swap(true, Ordering::Relaxed) {
        (watch.on_disconnect)();
    }
    0
}

extern "C" fn stay_alive(_: Display, _: *mut c_void) {}
