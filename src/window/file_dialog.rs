//! The system's dialog for choosing a file.

use std::path::PathBuf;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};
use winit::window::Window;

/// rfd answers alike when the player cancels and when it finds neither a portal nor zenity.
/// But nobody sees a dialog and cancels it this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub enum Choice {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

pub struct FileDialog {
    title: String,
    /// Alive for as long as a dialog is waited for.
    showing: Weak<()>,
}

impl FileDialog {
    pub fn new(title: String) -> Self {
        Self { title, showing: Weak::new() }
    }

    /// Shows the dialog, unless it is showing already. macOS needs this done on the event loop.
    /// What is returned waits for the player, so call that on another thread.
    pub fn show(&mut self, parent: &Window) -> Option<impl FnOnce() -> Choice + Send + use<>> {
        if self.showing.strong_count() > 0 {
            return None;
        }
        let showing = Arc::new(());
        self.showing = Arc::downgrade(&showing);
        let shown_at = Instant::now();
        let answer = rfd::AsyncFileDialog::new().set_title(&self.title).set_parent(parent).pick_file();
        Some(move || {
            let file = pollster::block_on(answer);
            drop(showing);
            match file {
                Some(file) => Choice::File(file.into()),
                None if shown_at.elapsed() < QUICKEST_CANCEL => Choice::NoDialog,
                None => Choice::Cancelled,
            }
        })
    }
}
