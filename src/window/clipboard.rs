//! The system clipboard. Its owner may be slow to answer, so use it off the event loop.

use std::sync::{Arc, Mutex, PoisonError};

/// Opened on first use, and then kept: on Linux a copied text lasts only as long as its owner.
#[derive(Clone, Default)]
pub struct Clipboard(Arc<Mutex<Option<arboard::Clipboard>>>);

impl Clipboard {
    pub fn copy(&self, text: String) -> Result<(), arboard::Error> {
        self.with(|clipboard| clipboard.set_text(text))
    }

    pub fn paste(&self) -> Result<String, arboard::Error> {
        self.with(arboard::Clipboard::get_text)
    }

    fn with<T>(
        &self,
        act: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, arboard::Error> {
        let mut slot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let clipboard = slot.take().map_or_else(arboard::Clipboard::new, Ok)?;
        act(slot.insert(clipboard))
    }
}
