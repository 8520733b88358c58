//! The system's dialog for choosing a file or a folder.

use crate::language::Language;
use std::path::PathBuf;
use std::pin::Pin;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};
use winit::window::Window;

/// rfd answers alike when the player cancels and when it finds neither a portal nor zenity.
/// But nobody sees a dialog and cancels it this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// What the player is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    AnyFile,
    Photos,
    Words,
}

pub enum Choice {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Default)]
pub struct FileDialog {
    /// Alive for as long as a dialog is waited for.
    showing: Weak<()>,
}

impl FileDialog {
    /// Shows the dialog, unless it is showing already. macOS needs this done on the event loop.
    /// What is returned waits for the player, so call that on another thread.
    pub fn show(
        &mut self,
        wanted: Wanted,
        parent: &Window,
        language: &Language,
    ) -> Option<impl FnOnce() -> Choice + Send + use<>> {
        if self.showing.strong_count() > 0 {
            return None;
        }
        let showing = Arc::new(());
        self.showing = Arc::downgrade(&showing);
        let shown_at = Instant::now();
        let title = match wanted {
            Wanted::AnyFile => "window-open-title",
            Wanted::Photos => "window-photos-title",
            Wanted::Words => "window-words-title",
        };
        let dialog = rfd::AsyncFileDialog::new().set_title(language.say(&title.into())).set_parent(parent);
        let answer: Pin<Box<dyn Future<Output = _> + Send>> = match wanted {
            Wanted::Photos => Box::pin(dialog.pick_folder()),
            Wanted::AnyFile | Wanted::Words => Box::pin(dialog.pick_file()),
        };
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
