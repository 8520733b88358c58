//! Boards, moves, share codes and Simon Tatham's formats, to and from text.

mod board;
mod exact_id;
pub mod high_score;
mod link;
mod moves;
mod pasted;
mod share_code;
mod tatham;
pub mod text;

pub use board::board_rows;
pub use exact_id::write_exact_id;
pub use link::{Link, fragment_of};
pub use moves::{read_moves, write_moves};
pub use share_code::{Day, SentScore, ShareCode, Source};
pub use tatham::write_id;

use crate::rules::{Board, Cell, Scoring};
use std::fmt;
use std::io::Read;

/// Why a text is not a board, a list of moves or a saved game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct FormatError {
    line: Option<usize>,
    cause: String,
}

impl FormatError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), cause: cause.to_string() }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// Whether `text` is meant as an ID, a share code or a link, even one that will turn out to be wrong.
pub fn looks_like_id(text: &str) -> bool {
    exact_id::looks_like_id(text) || fragment_of(text).is_some() || ShareCode::find(text).is_some()
}

/// A board from outside, with whatever else its format says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Import {
    pub board: Board,
    pub scoring: Option<Scoring>,
    /// The moves in effect in a saved game. They are known to be legal.
    pub moves: Option<Vec<Cell>>,
    /// The share code that it came from, which knows its day or seed and the sender's score.
    pub code: Option<ShareCode>,
}

impl Import {
    /// Reads a board file, a share code, a Tatham game ID or a Tatham save.
    pub fn read(source: impl Read) -> Result<Self, FormatError> {
        Self::parse(&text::read(source)?)
    }

    pub fn parse(text: &str) -> Result<Self, FormatError> {
        text::check_length(text.len())?;
        if let Some(fragment) = fragment_of(text) {
            Link::read(fragment)?.into_import()
        } else if let Some(save) = tatham::find_save(text) {
            tatham::read_save(save)
        } else if let Some(code) = ShareCode::find(text) {
            code?.into_import()
        } else if let Some(import) = exact_id::read(text) {
            import
        } else if let Some(id) = tatham::find_id(text) {
            tatham::read_id(&id)
        } else {
            Ok(Self { board: text.parse()?, scoring: None, moves: None, code: None })
        }
    }
}
