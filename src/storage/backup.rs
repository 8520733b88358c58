//! One file that carries a whole profile to another machine. It holds the data folder's files by
//! their names, so it is read and migrated just as they are.

use super::file::File;
use super::{InMemory, Medium, Store, upgrade};
use crate::message::Message;
use crate::profile::Profile;
use crate::{message, unicode};
use encoding_rs::UTF_8;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const KIND: &str = "pairfall-backup";
const VERSION: u64 = 1;
pub const MAX_BYTES: u64 = 80 << 20;
/// The kind stands within this many bytes of the start, however the file was formatted since.
pub const HEAD_BYTES: u64 = 512;

#[derive(Serialize, Deserialize)]
struct Backup {
    kind: String,
    version: u64,
    /// Each file's text.
    files: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

impl Store {
    /// All that is stored, and all that is waiting because it could not be.
    pub fn backup(&mut self) -> String {
        self.backup_without(|_, _| false)
    }

    pub(super) fn backup_without(&mut self, is_left_out: impl Fn(File, &[u8]) -> bool) -> String {
        self.flush();
        self.open_all();
        let medium = InMemory::default();
        // An old `records.json` that could not be rewritten still holds more than is known of it.
        let unmoved = self.files.medium.read(&File::Records.name()).ok().flatten();
        let unmoved = unmoved.filter(|bytes| matches!(upgrade::split_records(bytes), Ok(Some(_))));
        let known = self.files.known.iter().map(|(&file, bytes)| (file, &bytes[..]));
        for (file, bytes) in known.chain(unmoved.as_deref().map(|bytes| (File::Records, bytes))) {
            medium.write(&file.name(), bytes).expect("memory has room");
        }
        let mut copy = Self { pending: self.pending.clone(), ..Self::on(medium.clone()) };
        copy.flush();
        let files = medium
            .into_files()
            .filter(|(name, bytes)| File::named(name).is_some_and(|file| !is_left_out(file, bytes)));
        let files = files.map(|(name, bytes)| (name, unicode::decode(&bytes, UTF_8).into_owned())).collect();
        serde_json::to_string(&Backup { kind: KIND.into(), version: VERSION, files }).expect("it is all text")
            + "\n"
    }
}

pub fn read(name: Message, bytes: &[u8]) -> Result<Profile, Message> {
    let damaged = |cause: String| message!("backup-is-damaged", name = name.clone(), cause = cause);
    let Some(text) = unicode::decode_strictly(bytes, UTF_8) else {
        return Err(message!(
            "backup-is-damaged",
            name = name.clone(),
            cause = message!("file-is-not-unicode")
        ));
    };
    if serde_json::from_str::<Version>(&text).is_ok_and(|file| file.version > VERSION) {
        return Err(message!("backup-is-newer", name = name.clone()));
    }
    let backup: Backup = serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))?;
    let medium = InMemory::default();
    for (name, text) in &backup.files {
        medium.write(name, text.as_bytes()).map_err(|error| damaged(error.to_string()))?;
    }
    let mut store = Store::on(medium);
    let profile = store.load_all();
    match store.take_notices().first() {
        None => Ok(profile),
        Some(trouble) if trouble.id == "file-is-newer" => {
            Err(message!("backup-is-newer", name = name.clone()))
        }
        Some(trouble) => {
            Err(message!("backup-is-damaged", name = name.clone(), cause = trouble.arguments[0].1.clone()))
        }
    }
}

/// Tells by the first [`HEAD_BYTES`] of a file.
pub fn is_backup(head: &[u8]) -> bool {
    unicode::decode(head, UTF_8).contains(&format!("\"{KIND}\""))
}
