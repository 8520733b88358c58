//! The little that storage needs from a platform, and a medium that lasts only for a run.

use crate::message::Message;
use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Keeps other copies of the game out until it is dropped.
pub type Lock = Box<dyn Send>;

/// Named pieces of bytes. A name may have one folder before it: `records/memory-4x6.json`.
pub trait Medium: Send {
    /// `None` if there is no such file. `InvalidData` if the name holds what can never be read.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Gives `name` its new content whole or not at all. `StorageFull` if there is no room.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    fn exists(&self, name: &str) -> bool;

    /// The names in `folder`, each with the folder before it.
    fn list(&self, folder: &str) -> Vec<String>;

    fn lock(&self) -> io::Result<Lock>;

    /// Where the player would find `name`; with `""`, the medium itself.
    fn place(&self, name: &str) -> Message;
}

/// A cause that is worded by the game, to be carried in an [`io::Error`].
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Cause(pub Message);

/// Why a medium failed, in the player's language unless the words are the system's.
pub fn cause_of(error: &io::Error) -> Message {
    match (error.get_ref().and_then(|inner| inner.downcast_ref()), error.kind()) {
        (Some(Cause(cause)), _) => cause.clone(),
        (None, io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) => "storage-is-full".into(),
        (None, io::ErrorKind::PermissionDenied) => "storage-is-denied".into(),
        (None, _) => Message::verbatim(error),
    }
}

/// Files in memory. Clones share them, as two running copies share a folder.
#[derive(Debug, Clone, Default)]
pub struct InMemory(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl InMemory {
    pub fn into_files(self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.files().clone().into_iter()
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Medium for InMemory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.into(), bytes.into());
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let bytes = self.files().remove(name).ok_or(io::ErrorKind::NotFound)?;
        self.write(new_name, &bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn exists(&self, name: &str) -> bool {
        self.files().contains_key(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let is_inside = |name: &&String| name.split_once('/').is_some_and(|(own, _)| own == folder);
        self.files().keys().filter(is_inside).cloned().collect()
    }

    fn lock(&self) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn place(&self, name: &str) -> Message {
        Message::verbatim(format_args!("memory:{name}"))
    }
}
