//! One file that carries a whole profile to another machine. It holds the data folder's files by
//! their names, so it is read and migrated just as they are.

use super::file::File;
use super::{InMemory, Medium, Store, upgrade};
use crate::app::Input;
use crate::decks;
use crate::formats::{Brought, text};
use crate::message;
use crate::message::Message;
use crate::profile::Profile;
use encoding_rs::UTF_8;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::Read;

const KIND: &str = "pairfall-backup";
const VERSION: u64 = 1;
const MAX_BYTES: u64 = 80 << 20;
/// The kind stands within this many bytes of the start, however the file was formatted since.
const HEAD_BYTES: u64 = 512;
/// With the head, it is enough to show that a board or a list of words is over its limit.
const TEXT_BYTES: u64 = 1 << 20;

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
        let files = medium.into_files().filter(|(name, _)| File::named(name).is_some());
        let files = files.map(|(name, bytes)| (name, UTF_8.decode(&bytes).0.into_owned())).collect();
        serde_json::to_string(&Backup { kind: KIND.into(), version: VERSION, files }).expect("it is all text")
            + "\n"
    }
}

fn read_backup(name: &str, bytes: &[u8]) -> Result<Profile, Message> {
    let damaged = |cause: String| message!("backup-is-damaged", name = name, cause = cause);
    let (text, _, false) = UTF_8.decode(bytes) else {
        return Err(message!("backup-is-damaged", name = name, cause = message!("file-is-not-unicode")));
    };
    if serde_json::from_str::<Version>(&text).is_ok_and(|file| file.version > VERSION) {
        return Err(message!("backup-is-newer", name = name));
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
        Some(trouble) if trouble.id == "file-is-newer" => Err(message!("backup-is-newer", name = name)),
        Some(trouble) => {
            Err(message!("backup-is-damaged", name = name, cause = trouble.arguments[0].1.clone()))
        }
    }
}

/// What a file that the player has chosen or dropped means to the app: a board, moves, words or a backup.
pub fn open_file(name: &str, file: impl Read) -> Input {
    open_file_with(name, file, Brought::file)
}

/// The same, with another way to read boards and moves.
pub fn open_file_with(name: &str, mut file: impl Read, read: impl FnOnce(&[u8]) -> Brought) -> Input {
    let refusal = |cause: Message| message!("cannot-open", name = name, cause = cause);
    let cannot_open = |error: std::io::Error| Input::Import(Err(refusal(Message::verbatim(error))));
    let mut bytes = Vec::new();
    if let Err(error) = file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes) {
        return cannot_open(error);
    }
    if !text::decode(&bytes, None).contains(&format!("\"{KIND}\"")) {
        if let Err(error) = file.take(TEXT_BYTES).read_to_end(&mut bytes) {
            return cannot_open(error);
        }
        let brought = read(&bytes);
        // A list of words has two columns, and states no scoring.
        let is_no_list = brought
            .board
            .as_ref()
            .is_ok_and(|import| import.scoring.is_some() || import.board.size().cols() > 2);
        if is_no_list || brought.moves.is_some() || !decks::looks_like_words(name, &bytes) {
            return Input::brought(brought, refusal);
        }
        return decks::read_words(name, &bytes[..], None).into();
    }
    match file.take(MAX_BYTES).read_to_end(&mut bytes) {
        Err(error) => cannot_open(error),
        Ok(_) if bytes.len() as u64 > MAX_BYTES => {
            Input::Import(Err(message!("file-too-large", name = name)))
        }
        Ok(_) => read_backup(name, &bytes)
            .map_or_else(|cause| Input::Import(Err(cause)), |profile| Input::Backup(profile.into())),
    }
}
