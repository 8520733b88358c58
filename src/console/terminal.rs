//! What kind of output the console has, and the terminal's second screen.
//!
//! Unmatched cards are only ever shown on the second screen, which has no scrollback. Leaving it
//! wipes them for good.

use super::grid::GridStyle;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use terminal_size::{Height, Width, terminal_size};

/// Global, because the Ctrl-C handler has to know.
static IS_ON_SECOND_SCREEN: AtomicBool = AtomicBool::new(false);
/// The shell's convention for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

#[derive(Debug, Clone, Copy)]
pub struct Terminal {
    /// False when piped.
    pub is_interactive: bool,
}

impl Terminal {
    pub fn detect() -> Self {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
        if is_interactive {
            // If the host program has a handler of its own, that one stays.
            let _ = ctrlc::try_set_handler(|| {
                let _ = leave_second_screen(&mut io::stdout()).and_then(|()| writeln!(io::stdout()));
                std::process::exit(INTERRUPTED);
            });
        }
        Self { is_interactive }
    }

    /// Columns and lines. They are looked up each time, since the window can be resized.
    fn size(self) -> (usize, usize) {
        let size = terminal_size().filter(|_| self.is_interactive);
        size.map_or((80, 24), |(Width(width), Height(height))| (width.into(), height.into()))
    }

    pub fn height(self) -> usize {
        self.size().1
    }

    pub fn style(self) -> GridStyle {
        let color = self.is_interactive && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        GridStyle { color, width: self.size().0 }
    }
}

pub fn enter_second_screen(out: &mut impl Write) -> io::Result<()> {
    IS_ON_SECOND_SCREEN.store(true, Ordering::SeqCst);
    out.write_all(b"\x1b[?1049h\x1b[H")
}

pub fn leave_second_screen(out: &mut impl Write) -> io::Result<()> {
    if IS_ON_SECOND_SCREEN.swap(false, Ordering::SeqCst) {
        // Erased line by line first, for terminals that have no second screen to leave.
        let erase = "\x1b[2K\x1b[A".repeat(Terminal { is_interactive: true }.height());
        write!(out, "{erase}\r\x1b[?1049l")?;
    }
    out.flush()
}
