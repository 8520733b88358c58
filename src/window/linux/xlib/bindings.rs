//! The few functions of libX11 that are needed, loaded at run time as winit loads its own.

use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_ulong, c_void};
use std::sync::LazyLock;

pub type Display = *mut c_void;
/// A window or an atom.
pub type Id = c_ulong;
pub type ErrorHandler = unsafe extern "C" fn(Display) -> c_int;
pub type ExitHandler = extern "C" fn(Display, *mut c_void);
type GetProperty = unsafe extern "C" fn(
    display: Display,
    window: Id,
    property: Id,
    offset: c_long,
    length: c_long,
    delete: c_int,
    wanted_type: Id,
    found_type: *mut Id,
    format: *mut c_int,
    count: *mut c_ulong,
    bytes_left: *mut c_ulong,
    items: *mut *mut Id,
) -> c_int;

/// `XClientMessageEvent`, padded to at least the size of `XEvent`.
#[repr(C)]
#[derive(Default)]
pub struct ClientMessage {
    pub kind: c_int,
    pub serial: c_ulong,
    pub send_event: c_int,
    pub display: usize,
    pub window: Id,
    pub message_type: Id,
    pub format: c_int,
    pub data: [c_ulong; 24],
}

pub struct Xlib {
    pub init_threads: unsafe extern "C" fn() -> c_int,
    pub open_display: unsafe extern "C" fn(*const c_char) -> Display,
    pub close_display: unsafe extern "C" fn(Display) -> c_int,
    pub sync: unsafe extern "C" fn(Display, c_int) -> c_int,
    pub root_window: unsafe extern "C" fn(Display) -> Id,
    pub intern_atom: unsafe extern "C" fn(Display, *const c_char, c_int) -> Id,
    pub send_event: unsafe extern "C" fn(Display, Id, c_int, c_long, *mut ClientMessage) -> c_int,
    pub get_property: GetProperty,
    pub free: unsafe extern "C" fn(*mut c_void) -> c_int,
    pub set_error_handler: unsafe extern "C" fn(ErrorHandler) -> Option<ErrorHandler>,
    /// Since libX11 1.7.
    pub set_exit_handler: Option<unsafe extern "C" fn(Display, ExitHandler, *mut c_void)>,
    /// Keeps the functions above loaded.
    _library: Library,
}

pub static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(|| {
    // SAFETY: each type has the layout of the one that <X11/Xlib.h> declares for that name, and the
    // library, which is safe to load, lives as long as the pointers.
    unsafe {
        let library = Library::new("libX11.so.6").ok()?;
        Some(Xlib {
            init_threads: *library.get(b"XInitThreads").ok()?,
            open_display: *library.get(b"XOpenDisplay").ok()?,
            close_display: *library.get(b"XCloseDisplay").ok()?,
            sync: *library.get(b"XSync").ok()?,
            root_window: *library.get(b"XDefaultRootWindow").ok()?,
            intern_atom: *library.get(b"XInternAtom").ok()?,
            send_event: *library.get(b"XSendEvent").ok()?,
            get_property: *library.get(b"XGetWindowProperty").ok()?,
            free: *library.get(b"XFree").ok()?,
            set_error_handler: *library.get(b"XSetIOErrorHandler").ok()?,
            set_exit_handler: library.get(b"XSetIOErrorExitHandler").ok().map(|symbol| *symbol),
            _library: library,
        })
    }
});
