//! The database's files in memory, as a [`Medium`]. The store reads and writes at once, which
//! IndexedDB cannot do, so `web/page/saver.js` carries the files to and fro.

use pairfall::message::Message;
use pairfall::storage::{Lock, Medium};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use wasm_bindgen::prelude::*;

/// A name without bytes is a file that has been removed.
type Layer = BTreeMap<String, Option<Vec<u8>>>;

/// Each layer hides those before it.
#[derive(Default)]
struct Layers {
    committed: Layer,
    /// On their way to the database.
    sent: Layer,
    unsent: Layer,
    /// How many bytes `unsent` may hold, once the database has proved to be full.
    room: Option<usize>,
    is_denied: bool,
}

impl Layers {
    fn get(&self, name: &str) -> Option<&Vec<u8>> {
        [&self.unsent, &self.sent, &self.committed].into_iter().find_map(|layer| layer.get(name))?.as_ref()
    }

    fn unsaved(&self) -> impl Iterator<Item = &String> {
        self.sent.keys().filter(|&name| !self.unsent.contains_key(name)).chain(self.unsent.keys())
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        let is_new = |name: &&String| !self.committed.contains_key(*name);
        self.committed.keys().chain(self.unsaved().filter(is_new)).filter(|name| self.get(name).is_some())
    }
}

fn size(layer: &Layer) -> usize {
    layer.values().flatten().map(Vec::len).sum()
}

/// Clones share their files.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct WorkingCopy(Arc<Mutex<Layers>>);

#[wasm_bindgen]
impl WorkingCopy {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a file as the database has it.
    pub fn take(&self, name: String, bytes: Option<Vec<u8>>) {
        self.layers().committed.insert(name, bytes);
    }

    /// Forgets all that it has taken.
    pub fn clear(&self) {
        self.layers().committed.clear();
    }

    /// The files that have been written or removed, and are not known to be committed.
    #[wasm_bindgen(js_name = unsavedNames)]
    pub fn unsaved_names(&self) -> Vec<String> {
        self.layers().unsaved().cloned().collect()
    }

    #[wasm_bindgen(js_name = bytesOf)]
    pub fn bytes_of(&self, name: &str) -> Option<Vec<u8>> {
        self.layers().get(name).cloned()
    }

    #[wasm_bindgen(getter, js_name = sentBytes)]
    pub fn sent_bytes(&self) -> usize {
        size(&self.layers().sent)
    }

    /// How many bytes the next transaction may carry. Writes beyond that fail as on a full disk.
    #[wasm_bindgen(getter)]
    pub fn room(&self) -> f64 {
        self.layers().room.map_or(f64::INFINITY, |room| room as f64)
    }

    #[wasm_bindgen(setter)]
    pub fn set_room(&self, bytes: f64) {
        self.layers().room = bytes.is_finite().then_some(bytes as usize);
    }

    #[wasm_bindgen(setter, js_name = isDenied)]
    pub fn set_denied(&self, is_denied: bool) {
        self.layers().is_denied = is_denied;
    }
}

impl WorkingCopy {
    fn layers(&self) -> MutexGuard<'_, Layers> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn mark_sent(&self) {
        let Layers { sent, unsent, .. } = &mut *self.layers();
        sent.extend(std::mem::take(unsent));
    }

    pub fn mark_committed(&self) {
        let Layers { committed, sent, .. } = &mut *self.layers();
        committed.extend(std::mem::take(sent));
    }

    pub fn roll_back(&self) {
        let mut layers = self.layers();
        layers.sent.clear();
        layers.unsent.clear();
    }
}

impl Medium for WorkingCopy {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.bytes_of(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut layers = self.layers();
        let replaced = layers.unsent.get(name).and_then(Option::as_ref).map_or(0, Vec::len);
        if layers.room.is_some_and(|room| size(&layers.unsent) - replaced + bytes.len() > room) {
            return Err(ErrorKind::StorageFull.into());
        }
        layers.unsent.insert(name.into(), Some(bytes.into()));
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &self.bytes_of(name).ok_or(ErrorKind::NotFound)?)?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if self.exists(name) {
            self.layers().unsent.insert(name.into(), None);
        }
        Ok(())
    }

    fn exists(&self, name: &str) -> bool {
        self.layers().get(name).is_some()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let is_inside = |name: &&String| name.split_once('/').is_some_and(|(own, _)| own == folder);
        self.layers().names().filter(is_inside).cloned().collect()
    }

    /// The transaction is the lock: it sends nothing that was written without sight of another tab's save.
    fn lock(&self) -> io::Result<Lock> {
        if self.layers().is_denied { Err(ErrorKind::PermissionDenied.into()) } else { Ok(Box::new(())) }
    }

    fn place(&self, _name: &str) -> Message {
        "this-browser".into()
    }
}
