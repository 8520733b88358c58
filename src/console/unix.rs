//! Leaves the second screen before a signal ends or stops the process.
//!
//! The process may be a host program's. So only signals with their default action are caught, each
//! still has that action, and all are given back after the game. signal-hook cannot give one back.
#![allow(unsafe_code, reason = "signal actions are set through libc")]

use super::second_screen;
use crate::signals::unix::action;
use libc::{SIG_DFL, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, c_int, sighandler_t};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

const SIGNALS: [c_int; 6] = [SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT];

static WAS_CONTINUED: AtomicBool = AtomicBool::new(false);

/// Catches the signals until it is dropped.
pub struct Hooks(());

impl Hooks {
    /// Never `None` here: a Unix terminal needs no setting up for escape codes.
    pub fn install() -> Option<Self> {
        replace_actions(SIG_DFL, handler());
        Some(Self(()))
    }

    /// Whether the game has come back from a stop, so that the shell has written over it.
    pub fn take_return(&self) -> bool {
        // SAFETY: Both calls take and return plain numbers.
        let is_in_foreground = unsafe { libc::tcgetpgrp(libc::STDOUT_FILENO) == libc::getpgrp() };
        WAS_CONTINUED.swap(false, Ordering::SeqCst) && is_in_foreground
    }
}

impl Drop for Hooks {
    fn drop(&mut self) {
        replace_actions(handler(), SIG_DFL);
    }
}

fn handler() -> sighandler_t {
    on_signal as extern "C" fn(c_int) as sighandler_t
}

extern "C" fn on_signal(signal: c_int) {
    if signal == SIGCONT {
        WAS_CONTINUED.store(true, Ordering::SeqCst);
        return;
    }
    let _ = second_screen::leave(&mut RawStdout);
    set_action(signal, SIG_DFL);
    // SAFETY: `raise` takes a plain number, and may be called in a signal handler.
    unsafe { libc::raise(signal) };
    // Only a stop gets here: when it is over, or at once if there is no shell to end it.
    set_action(signal, handler());
    WAS_CONTINUED.store(true, Ordering::SeqCst);
}

fn replace_actions(old: sighandler_t, new: sighandler_t) {
    for signal in SIGNALS {
        if action(signal) == Some(old) {
            set_action(signal, new);
        }
    }
}

/// `action` is `SIG_DFL` or [`handler`].
fn set_action(signal: c_int, action: sighandler_t) {
    // SAFETY: `sigaction` is plain data, for which all zeros is a value. `on_signal` uses only
    // atomics and calls that POSIX allows in a signal handler, as it allows these two.
    unsafe {
        let mut setting: libc::sigaction = std::mem::zeroed();
        libc::sigemptyset(&mut setting.sa_mask);
        setting.sa_sigaction = action;
        // The handler's `raise` has to act at once. With no `SA_RESTART`, the wait for input
        // ends too, so that the game can draw itself again.
        setting.sa_flags = libc::SA_NODEFER;
        libc::sigaction(signal, &setting, std::ptr::null_mut());
    }
}

/// Standard output without its lock and buffer, which the interrupted code may be using.
struct RawStdout;

impl Write for RawStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: The pointer and the length are those of one slice.
        let written = unsafe { libc::write(libc::STDOUT_FILENO, bytes.as_ptr().cast(), bytes.len()) };
        usize::try_from(written).map_err(|_| io::Error::last_os_error())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
