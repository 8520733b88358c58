//! Notices when another running copy has stored something. It sleeps until the system says so.

use crate::storage::Refresher;
use notify::event::{EventKind, ModifyKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::PathBuf;

pub struct FolderWatcher {
    folder: PathBuf,
    refresher: Refresher,
    /// `None` if the system has no more to give.
    watcher: Option<RecommendedWatcher>,
}

impl FolderWatcher {
    pub fn new(folder: PathBuf, refresher: Refresher) -> Self {
        let notified = refresher.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Every save ends in a rename. Reading, which a refresh does, is an event too.
            if let Ok(EventKind::Modify(ModifyKind::Name(_)) | EventKind::Remove(_)) = event.map(|it| it.kind)
            {
                notified.refresh();
            }
        });
        // A folder that cannot be made is told of at the first save.
        let _ = std::fs::create_dir_all(&folder);
        let mut watcher = Self { folder, refresher, watcher: watcher.ok() };
        watcher.renew();
        watcher
    }

    /// Catches up with what a watch can miss: a folder that was replaced, or one on a network.
    pub fn renew(&mut self) {
        if let Some(watcher) = &mut self.watcher {
            let _ = watcher.watch(&self.folder, RecursiveMode::Recursive);
        }
        self.refresher.refresh();
    }
}
