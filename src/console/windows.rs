//! Turns on the console's escape codes, and leaves the second screen before Ctrl-C takes effect.
//!
//! The process may be a host program's, so both are undone after the game.
#![allow(unsafe_code, reason = "the console is set up through the Windows API")]

use super::second_screen;
use std::io;
use std::os::windows::io::AsRawHandle;
use windows_sys::Win32::Foundation::{FALSE, TRUE};
use windows_sys::Win32::System::Console::{
    CONSOLE_MODE, ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING, GetConsoleMode,
    SetConsoleCtrlHandler, SetConsoleMode,
};
use windows_sys::core::BOOL;

/// Keeps the console set up until it is dropped.
pub struct Hooks {
    /// `None` on a terminal that is no console, such as mintty, where escape codes are always on.
    former_mode: Option<CONSOLE_MODE>,
}

impl Hooks {
    /// `None` if the console cannot show escape codes.
    pub fn install() -> Option<Self> {
        let former_mode = mode();
        if let Some(mode) = former_mode
            && !set_mode(mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        {
            return None;
        }
        set_handler(TRUE);
        Some(Self { former_mode })
    }

    /// Whether the game has come back from a stop, which Windows does not have.
    pub fn take_return(&self) -> bool {
        false
    }
}

impl Drop for Hooks {
    fn drop(&mut self) {
        set_handler(FALSE);
        if let Some(mode) = self.former_mode {
            set_mode(mode);
        }
    }
}

/// Runs on a thread of its own, and passes the event on to the host's handler or the default one.
extern "system" fn on_control_event(_event: u32) -> BOOL {
    let _ = second_screen::leave(&mut io::stdout());
    FALSE
}

fn set_handler(is_on: BOOL) {
    // SAFETY: The handler is a function, so it stays valid, and any thread may call it.
    unsafe { SetConsoleCtrlHandler(Some(on_control_event), is_on) };
}

fn mode() -> Option<CONSOLE_MODE> {
    let mut mode = 0;
    // SAFETY: The call writes only to `mode`, and fails for a handle that is not a console's.
    (unsafe { GetConsoleMode(io::stdout().as_raw_handle(), &mut mode) } != FALSE).then_some(mode)
}

fn set_mode(mode: CONSOLE_MODE) -> bool {
    // SAFETY: The call takes plain values, and fails for a handle that is not a console's.
    unsafe { SetConsoleMode(io::stdout().as_raw_handle(), mode) != FALSE }
}
