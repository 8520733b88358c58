//! Reading and replacing files so that no crash and no other copy of the game can tear them.

use crate::formats::text;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Far more than years of records take.
const MAX_BYTES: u64 = 64 << 20;
/// Another copy holds the lock for milliseconds, unless it has been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

pub enum Unreadable {
    Damaged(String),
    Newer,
    /// The system will not let it be read, though it may be fine.
    Locked(io::Error),
}

pub enum Content {
    Missing,
    Text(String),
    Unreadable(Unreadable),
}

pub fn read(path: &Path) -> Content {
    let mut bytes = Vec::new();
    let read = fs::metadata(path).and_then(|about| match about.is_file() && about.len() <= MAX_BYTES {
        true => File::open(path)?.read_to_end(&mut bytes).map(|_| true),
        false => Ok(false),
    });
    match read {
        Ok(true) => Content::Text(text::decode(&bytes)),
        Ok(false) => {
            Content::Unreadable(Unreadable::Damaged("it is not a plain file of at most 64 MiB".into()))
        }
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Content::Missing
        }
        Err(error) => Content::Unreadable(Unreadable::Locked(error)),
    }
}

/// Keeps other copies of the game out of `folder` until the result is dropped or the process dies.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_PATIENCE => {
                std::thread::sleep(Duration::from_millis(1))
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another copy of the game is holding it"));
            }
            // A file system without locks is no reason not to save.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Gives `path` its new content whole or not at all. The folder must be locked, which lets the
/// draft have a fixed name, so that a crash leaves at most one behind.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = with_suffix(path, ".new");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Renames `path` to a name that is not taken, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<String> {
    let mut names = (1..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let free = names.find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_default();
    fs::rename(path, &free)?;
    Ok(free.file_name().unwrap_or_default().to_string_lossy().into())
}
