//! What kind of output the console has.

use super::grid::GridStyle;
#[cfg(unix)]
use super::unix::Hooks;
#[cfg(windows)]
use super::windows::Hooks;
use std::io::{self, IsTerminal};
use terminal_size::{Height, Width, terminal_size};

pub struct Terminal {
    /// `None` when piped, or where escape codes do not work.
    hooks: Option<Hooks>,
}

impl Terminal {
    pub fn detect() -> Self {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
        Self { hooks: if is_terminal { Hooks::install() } else { None } }
    }

    /// If not, the output is a plain transcript.
    pub fn is_interactive(&self) -> bool {
        self.hooks.is_some()
    }

    /// Whether the player has come back with `fg` since this was last asked.
    pub fn take_return(&self) -> bool {
        self.hooks.as_ref().is_some_and(Hooks::take_return)
    }

    /// Columns and lines. They are looked up each time, since the window can be resized.
    fn size(&self) -> (usize, usize) {
        let size = terminal_size().filter(|_| self.is_interactive());
        size.map_or((80, 24), |(Width(width), Height(height))| (width.into(), height.into()))
    }

    pub fn height(&self) -> usize {
        self.size().1
    }

    pub fn style(&self) -> GridStyle {
        let color =
            self.is_interactive() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        GridStyle { color, width: self.size().0 }
    }
}
