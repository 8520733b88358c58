//! Chooses between Wayland and X11.
//!
//! winit goes by the environment alone, and has only one try. So each server is asked first.

mod disconnect;
mod libraries;
mod window_manager;

pub use disconnect::is_disconnected;
pub use window_manager::ManagedWindow;

use super::Message;
use crate::Error;
use std::ffi::OsString;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use winit::event_loop::{EventLoop, EventLoopBuilder};
use winit::platform::wayland::EventLoopBuilderExtWayland;
use winit::platform::x11::EventLoopBuilderExtX11;

pub fn choose_backend(builder: &mut EventLoopBuilder<Message>) -> Result<(), Error> {
    // This holds for both backends.
    EventLoopBuilderExtX11::with_any_thread(builder, true);
    if wayland_answers() {
        libraries::load(libraries::WAYLAND)?;
        builder.with_wayland();
        Ok(())
    } else if variable("DISPLAY").is_some() {
        libraries::load(libraries::X11)?;
        builder.with_x11();
        window_manager::connect().then_some(()).ok_or(Error::NoDisplay)
    } else {
        Err(Error::NoDisplay)
    }
}

/// Under Wayland, winit does this by itself.
pub fn stop_when_disconnected(event_loop: &EventLoop<Message>) {
    let proxy = event_loop.create_proxy();
    disconnect::watch(event_loop, move || {
        // An event loop that has ended needs no stopping.
        let _ = proxy.send_event(Message::Stop);
    });
}

fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

fn wayland_answers() -> bool {
    // This names a connection that is already open.
    if variable("WAYLAND_SOCKET").is_some() {
        return true;
    }
    let folder = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
    // Joining leaves an absolute name as it is.
    variable("WAYLAND_DISPLAY").is_some_and(|name| UnixStream::connect(folder.join(name)).is_ok())
}
