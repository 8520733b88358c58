//! A folder on disk, written so that no crash, power cut or other copy of the game can tear a file.

use super::medium::{Cause, Lock, Medium};
use crate::message;
use crate::message::Message;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Today's files are small, but a version 1 `records.json` could grow to just past 64 MiB.
const MAX_BYTES: u64 = 80 << 20;
/// Another copy holds the lock for milliseconds, unless it has been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
/// More links in a row than this are a loop.
const MAX_LINKS: usize = 16;

pub struct Folder(pub PathBuf);

impl Medium for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        let read = fs::metadata(&path).and_then(|about| {
            if about.is_file() && about.len() <= MAX_BYTES {
                fs::read(&path)
            } else {
                Err(io::Error::new(ErrorKind::InvalidData, Cause("file-is-not-plain".into())))
            }
        });
        match read {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            read => read.map(Some),
        }
    }

    /// The draft has a fixed name, which the lock makes safe, so a crash leaves at most one behind.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        create_folder(parent(&path))?;
        let path = follow_links(path);
        let mut draft = path.clone().into_os_string();
        draft.push(".new");
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(bytes)?;
            file.sync_all()
        });
        if let Err(error) = written.and_then(|()| fs::rename(&draft, &path)) {
            let _ = fs::remove_file(&draft);
            return Err(error);
        }
        sync_folder(parent(&path));
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.0.join(name), self.0.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    fn exists(&self, name: &str) -> bool {
        fs::symlink_metadata(self.0.join(name)).is_ok()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten();
        entries.map(|entry| format!("{folder}/{}", entry.file_name().display())).collect()
    }

    fn lock(&self) -> io::Result<Lock> {
        create_folder(&self.0)?;
        let file = File::options().create(true).append(true).read(true).open(self.0.join(".lock"))?;
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_millis(1))
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::other(Cause("folder-is-held".into())));
                }
                // A file system without locks is no reason not to save.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
    }

    fn place(&self, name: &str) -> Message {
        Message::verbatim(if name.is_empty() { self.0.clone() } else { self.0.join(name) }.display())
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Like `create_dir_all`, but says what is in the way.
fn create_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    if let Err(error) = fs::create_dir_all(path) {
        let nearest = path.ancestors().find(|ancestor| fs::symlink_metadata(ancestor).is_ok());
        let Some(obstacle) = nearest.filter(|nearest| !nearest.is_dir()) else { return Err(error) };
        let id = if obstacle.exists() { "folder-is-a-file" } else { "folder-is-a-dead-link" };
        let name = obstacle.file_name().unwrap_or_default().display().to_string();
        return Err(io::Error::other(Cause(message!(id, name = name))));
    }
    sync_folder(parent(path));
    Ok(())
}

/// Renaming onto a link would replace the link, and people link their files into synced folders.
fn follow_links(mut path: PathBuf) -> PathBuf {
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = parent(&path).join(target);
    }
    path
}

/// A new name survives a power cut only once its folder is on the disk too. Windows cannot open
/// a folder like this, and journals the name by itself.
fn sync_folder(path: &Path) {
    if let Ok(folder) = File::open(path) {
        let _ = folder.sync_all();
    }
}
