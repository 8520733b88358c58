//! Decks from folders and files on the desktop.

use super::album::{Album, Fault};
use super::{DeckError, Source, WordFile, decode};
use crate::message;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{io, thread};

/// A large PNG takes 280 MB while it is decoded.
const MOST_AT_ONCE: usize = 4;
/// Those that cannot be read are here too, so that they get the message that says so.
const PICTURE_ENDINGS: [&str; 12] =
    ["png", "jpg", "jpeg", "jpe", "jfif", "heic", "heif", "avif", "webp", "gif", "bmp", "tiff"];

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

fn cannot_open(path: &Path, error: &io::Error) -> DeckError {
    DeckError(message!("cannot-open", name = path.display().to_string(), cause = error.to_string()))
}

/// Whether `path` is a folder, or is named as a picture.
pub fn suggests_photos(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    path.is_dir() || PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// Reads a folder of photos, or a file of words.
pub fn load(path: &Path) -> Result<Source, DeckError> {
    fs::metadata(path).map_err(|error| cannot_open(path, &error))?;
    if suggests_photos(path) {
        return load_photos(&[path.into()]);
    }
    let read = File::open(path).and_then(|file| WordFile::new(&name_of(path), file));
    read.map(Source::File).map_err(|error| cannot_open(path, &error))
}

/// One deck of these files, and of the files in these folders.
pub fn load_photos(paths: &[PathBuf]) -> Result<Source, DeckError> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            files.extend(visible_files(path).map_err(|error| cannot_open(path, &error))?);
        } else {
            files.push(path.clone());
        }
    }
    // The shorter stem first, so that "cat (copy).jpg" is the one that repeats.
    files.sort_by_cached_key(|path| (path.with_extension(""), path.clone()));

    let at_once = thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE);
    let (mut album, mut unread) = (Album::default(), &files[..]);
    while album.room() > 0 && !unread.is_empty() {
        let batch;
        (batch, unread) = unread.split_at(at_once.min(album.room()).min(unread.len()));
        thread::scope(|scope| {
            let readers: Vec<_> = batch.iter().map(|path| scope.spawn(|| decode::read(path))).collect();
            for (path, reader) in batch.iter().zip(readers) {
                album.add(&name_of(path), reader.join().unwrap_or(Err(Fault::Broken)));
            }
        });
    }
    let folder = match paths {
        // The name of "." is that of where it leads.
        [path] if path.is_dir() => name_of(&path.canonicalize().unwrap_or_else(|_| path.clone())),
        _ => String::new(),
    };
    album.finish(&folder, unread.len())
}

/// Leaves out what the system keeps in a folder and does not show.
fn visible_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_hidden = |name: String| name.starts_with('.') || ["thumbs.db", "desktop.ini"].contains(&&*name);
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|path| !is_hidden(name_of(path).to_lowercase()));
    Ok(files)
}
