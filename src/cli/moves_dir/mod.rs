//! The folder of `solve --moves-dir`, which holds the best line yet for each board and scoring.
//!
//! A file there may be the only copy of a long hunt, or not ours at all. So it is replaced only by a
//! better line for the same board and scoring, and it is judged by replaying it.

mod names;

pub use names::{Name, Names, is_line_name};

use super::args::ConventionArgs;
use super::line_file::{LineFile, SolvedGame};
use super::sources;
use crate::Error;
use crate::launch::{output, tell};
use crate::rules::Game;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// A link that leads nowhere takes up its name too.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Where the line of a board lies, and what had lain there.
pub struct Kept {
    path: PathBuf,
    plain: PathBuf,
    earlier_score: Option<i32>,
}

impl Kept {
    /// Says what has come of a search that ended on `score`, and whose `first` save may have been an earlier one.
    pub fn tell(&self, first: &Self, score: i32) {
        let (shown, plain) = (sources::name(&self.path), sources::name(&self.plain));
        match (first.earlier_score, self.earlier_score) {
            (_, Some(other)) if other > score => {
                tell(format_args!("note: kept {shown}, which scores {other}. This run found {score}"));
            }
            (Some(earlier), _) if earlier < score => {
                tell(format_args!("note: {shown} now scores {score}, up from {earlier}"));
            }
            (None, _) if self.path != self.plain => {
                tell(format_args!("note: {plain} is kept for something else, so this line is in {shown}"));
            }
            _ => {}
        }
    }
}

/// Stores `line` unless the folder has one as good.
pub fn keep(folder: &Path, name: &Name, line: &SolvedGame) -> Result<Kept, Error> {
    let _lock = lock(folder);
    let plain = folder.join(name.plain());
    let mut paths = [plain.clone()].into_iter().chain(within(folder, name.spares(&line.start)));
    let (path, stored) = paths
        .find_map(|path| {
            let stored = LineFile::read(&path).and_then(|file| Some((file.game_from(&line.start)?, file)));
            let is_free = !is_taken(&path) && (name.may_take_plain || path != plain);
            (stored.is_some() || is_free).then_some((path, stored))
        })
        .expect("the names never end");
    let failed = |error| Error::file(sources::name(&path), error);
    let (earlier_score, score) = (stored.as_ref().map(|(game, _)| game.score()), line.end.score());
    let is_edited = stored.is_some_and(|(game, file)| !file.is_untouched(&line.start, &game));
    // The proof of a line may come long after the line was saved.
    if earlier_score < Some(score) || (earlier_score == Some(score) && line.proven && !is_edited) {
        if is_edited {
            let copy = set_copy_aside(&path).map_err(failed)?;
            tell(format_args!(
                "note: the earlier {} is kept as {}",
                sources::name(&path),
                sources::name(&copy)
            ));
        }
        output::replace(&path, line.stored().as_bytes()).map_err(failed)?;
    }
    Ok(Kept { path, plain, earlier_score })
}

/// `start` after the best of its lines in `folder`. One that was found for another scoring counts too.
pub fn best_line(
    folder: &Path,
    name: &Name,
    start: &Game,
    convention: &ConventionArgs,
) -> Result<Option<Game>, Error> {
    let plain = folder.join(name.plain());
    let spares = within(folder, name.spares(start)).take_while(|path| is_taken(path));
    let numbered = within(folder, name.numbered()).take_while(|path| is_taken(path));
    let ours = [plain.clone()].into_iter().chain(spares).chain(numbered);
    let mut lines: Vec<Game> = ours.filter_map(|path| LineFile::read(&path)?.played_on(start)).collect();
    // Another solver's file has the plain name, and is read as the options say.
    if plain.is_file() && LineFile::read(&plain).is_none() {
        match sources::earlier_line(start, &plain, convention) {
            Ok(line) => lines.push(line),
            Err(error) if lines.is_empty() => return Err(error),
            Err(error) => tell(format_args!("note: skipped {error}")),
        }
    }
    if lines.is_empty() {
        let plain = sources::name(&plain);
        tell(format_args!("note: there is no {plain} for this board, so it starts afresh"));
    }
    Ok(lines.into_iter().max_by_key(Game::score))
}

fn within(folder: &Path, names: impl Iterator<Item = String>) -> impl Iterator<Item = PathBuf> {
    names.map(|name| folder.join(name))
}

/// Keeps other runs out until it is dropped. A file system without locks is no reason to lose a line.
fn lock(folder: &Path) -> Option<File> {
    let locked = |file: io::Result<File>| file.ok().filter(|file| file.lock().is_ok());
    // Windows and NFS cannot lock the folder itself.
    locked(File::open(folder))
        .or_else(|| locked(File::options().create(true).append(true).read(true).open(folder.join(".lock"))))
}

fn set_copy_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("txt.old-{number}")));
    let copy = names.find(|name| !is_taken(name)).expect("the names never end");
    output::replace(&copy, &fs::read(path)?)?;
    Ok(copy)
}
