//! Outlives the X server. Xlib would end the process at once, even that of a program that only uses this library.
#![allow(unsafe_code)]

use libloading::Library;
use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

type Display = *mut c_void;
type ErrorHandler = unsafe extern "C" fn(Display) -> c_int;
type ExitHandler = extern "C" fn(Display, *mut c_void);

/// No crate binds the exit handler, which came with libX11 1.7.
struct Xlib {
    sync: unsafe extern "C" fn(Display, c_int) -> c_int,
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> Option<ErrorHandler>,
    set_exit_handler: unsafe extern "C" fn(Display, ExitHandler, *mut c_void),
    /// Keeps the functions above loaded.
    _library: Library,
}

impl Xlib {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: winit has loaded the library already, and each type is the one in <X11/Xlib.h>.
        unsafe {
            let library = Library::new("libX11.so.6")?;
            Ok(Self {
                sync: *library.get(b"XSync")?,
                set_error_handler: *library.get(b"XSetIOErrorHandler")?,
                set_exit_handler: *library.get(b"XSetIOErrorExitHandler")?,
                _library: library,
            })
        }
    }
}

/// Xlib's handler is one for the whole process, and takes no data.
struct Watch {
    xlib: Xlib,
    display: AtomicPtr<c_void>,
    is_disconnected: AtomicBool,
    on_disconnect: Box<dyn Fn() + Send + Sync>,
    /// For the other connections of a program that uses this library.
    earlier_handler: Option<ErrorHandler>,
}

static WATCH: OnceLock<Watch> = OnceLock::new();

/// Has `on_disconnect` called when the server goes.
pub fn watch<T>(event_loop: &EventLoop<T>, on_disconnect: impl Fn() + Send + Sync + 'static) {
    let Ok(RawDisplayHandle::Xlib(handle)) = event_loop.display_handle().map(|handle| handle.as_raw()) else {
        return;
    };
    let (Ok(xlib), Some(display)) = (Xlib::load(), handle.display) else { return };
    WATCH.get_or_init(|| {
        // SAFETY: the display is open, and both handlers are allowed to return.
        let earlier_handler = unsafe {
            (xlib.set_exit_handler)(display.as_ptr(), stay_alive, ptr::null_mut());
            (xlib.set_error_handler)(note_error)
        };
        Watch {
            xlib,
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
    if !watch.is_disconnected.load(Ordering::Relaxed) {
        // Most of winit's requests go around Xlib, which therefore may not have noticed yet.
        // SAFETY: winit keeps its display open for as long as the process lives.
        unsafe { (watch.xlib.sync)(watch.display.load(Ordering::Relaxed), 0) };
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
