//! Writes the files that a user asks for by name.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Writes `path` whole or not at all, so that a full disk or a crash leaves what was there.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, permissions) = match fs::metadata(path) {
        Ok(about) if about.is_file() && !is_stdout(path) => {
            // A rename would take no notice that the file is read-only, and would replace a link to it.
            File::options().append(true).open(path)?;
            (fs::canonicalize(path)?, Some(about.permissions()))
        }
        Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => (path.into(), None),
        // A pipe, a device or a link that leads nowhere has no content to lose.
        _ => return fs::write(path, bytes),
    };
    let folder = path.parent().unwrap_or(Path::new("."));
    // Created as any other file is, since tempfile's own are private to their owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        // Not every file system has them.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Whoever holds standard output open would not see a new file under its name.
fn is_stdout(path: &Path) -> bool {
    same_file::Handle::stdout().is_ok_and(|stdout| same_file::Handle::from_path(path).ok() == Some(stdout))
}
