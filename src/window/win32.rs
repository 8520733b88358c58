//! The console of a game that plays in a window, on Windows.
//!
//! The program is a console one, because shells neither wait for any other kind nor leave it the
//! keyboard. So when it is started from Explorer, Windows makes it a console that nobody wants.
#![allow(unsafe_code)]

use crate::Error;
use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::{ptr, thread};
use windows_sys::Win32::Foundation::FALSE;
use windows_sys::Win32::System::Console::{
    CTRL_CLOSE_EVENT, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::core::{BOOL, w};

static STOP: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Calls `play` with a console of its own closed. Closing a shell's console calls `stop`.
///
/// Install other console handlers before this, since Windows asks the latest first.
pub fn apart_from_console(
    stop: impl Fn() + Send + Sync + 'static,
    play: impl FnOnce() -> Result<(), Error>,
) -> Result<(), Error> {
    if !is_alone_in_console() {
        STOP.get_or_init(|| Box::new(stop));
        // SAFETY: the handler is a function, so it outlives every call.
        unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) };
        return play();
    }
    let loses_messages = io::stderr().is_terminal();
    leave_console();
    let played = play();
    if loses_messages && let Err(error) = &played {
        show(error);
    }
    played
}

extern "system" fn on_console_event(event: u32) -> BOOL {
    match STOP.get() {
        Some(stop) if event == CTRL_CLOSE_EVENT => {
            stop();
            // Windows ends the process when this returns. The main thread ends it once all is saved.
            loop {
                thread::park();
            }
        }
        _ => FALSE,
    }
}

fn is_alone_in_console() -> bool {
    let mut process = 0;
    // SAFETY: there is room for one process. With more, the call only counts them.
    unsafe { GetConsoleProcessList(&mut process, 1) == 1 }
}

fn leave_console() {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    for (stream, is_console) in streams {
        if is_console {
            // The console's handles are about to close, and a saved game may get the same number.
            // SAFETY: null means no stream, which Rust treats as an empty one.
            unsafe { SetStdHandle(stream, ptr::null_mut()) };
        }
    }
    // SAFETY: no handle to the console is left in use.
    unsafe { FreeConsole() };
}

fn show(error: &Error) {
    let text: Vec<u16> = error.to_string().encode_utf16().chain([0]).collect();
    // SAFETY: both texts end in a zero, and the box needs no owner.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Pairfall"), MB_ICONERROR) };
}
