//! What the files of a `--moves-dir` are called. No name depends on the order of the arguments.

use crate::cli::line_file::position;
use crate::cli::sources;
use crate::rules::Game;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const ENDING: &str = "-moves.txt";

pub fn is_line_name(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(ENDING.as_bytes())
}

fn stem(source: &Path) -> String {
    source.file_stem().filter(|_| source.is_file()).map_or("board".into(), |stem| stem.display().to_string())
}

fn full_path(source: &Path) -> PathBuf {
    source.canonicalize().unwrap_or_else(|_| source.into())
}

/// For each stem among the sources of a run, the first in the alphabet of those that have it.
pub struct Names(HashMap<String, PathBuf>);

impl Names {
    pub fn new(sources: &[PathBuf]) -> Self {
        let files = sources.iter().flat_map(|source| sources::files_of(source));
        let mut stems: Vec<_> = files.map(|file| (stem(&file), full_path(&file))).collect();
        // Of equal keys, a map keeps the last.
        stems.sort_by(|one, other| other.cmp(one));
        Self(stems.into_iter().collect())
    }

    /// For the board with that number in `source`, from 1.
    pub fn of(&self, source: &Path, number: usize) -> Name {
        let stem = stem(source);
        let is_first = self.0.get(&stem).is_none_or(|first| *first == full_path(source));
        if number == 1 {
            return Name { stem, may_take_plain: is_first };
        }
        let stem = format!("{stem}-{number}");
        Name { may_take_plain: is_first && !self.0.contains_key(&stem), stem }
    }
}

/// The file names that the line of one board can have.
pub struct Name {
    stem: String,
    /// No other board of this run has a better claim to [`Self::plain`].
    pub may_take_plain: bool,
}

impl Name {
    pub fn plain(&self) -> String {
        format!("{}{ENDING}", self.stem)
    }

    /// Names that tell the scoring and the board, for when the plain one is taken. There is always one more.
    pub fn spares(&self, game: &Game) -> impl Iterator<Item = String> {
        let checksum = crc32fast::hash(position(game).as_bytes());
        let stem = format!("{}-{}-{checksum:08x}", self.stem, game.scoring());
        [format!("{stem}{ENDING}")].into_iter().chain(numbered(stem))
    }

    /// Folders from earlier releases have these for boards of one name, so `--from` looks there too.
    pub fn numbered(&self) -> impl Iterator<Item = String> {
        numbered(self.stem.clone())
    }
}

fn numbered(stem: String) -> impl Iterator<Item = String> {
    (2..).map(move |number| format!("{stem}-{number}{ENDING}"))
}
