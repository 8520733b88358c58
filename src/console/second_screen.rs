//! The terminal's second screen.
//!
//! Unmatched cards are only ever shown there, because it has no scrollback. Leaving it wipes them
//! for good.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The screen's height while it is on, and else zero. Global, because signal handlers have to know.
static LINES_IN_USE: AtomicUsize = AtomicUsize::new(0);

pub fn enter(out: &mut impl Write, height: usize) -> io::Result<()> {
    LINES_IN_USE.store(height.max(1), Ordering::SeqCst);
    out.write_all(b"\x1b[?1049h\x1b[H")
}

/// Does nothing if the screen is off. It neither locks nor allocates, so a signal handler may call it.
pub fn leave(out: &mut impl Write) -> io::Result<()> {
    let lines = LINES_IN_USE.swap(0, Ordering::SeqCst);
    if lines > 0 {
        // Erased line by line first, for terminals that have no second screen to leave.
        for _ in 0..lines {
            out.write_all(b"\x1b[2K\x1b[A")?;
        }
        out.write_all(b"\r\x1b[?1049l")?;
    }
    out.flush()
}
