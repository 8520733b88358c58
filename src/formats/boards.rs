//! Recognizes the form of a file, and reads the boards in it.

use super::{FormatError, Moves, Remark, ShareCode, binary, grid, ids, json, tatham, text};
use crate::message;
use crate::message::Message;
use crate::rules::{Board, Cell, Scoring};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use std::io::Read;

/// What the user has said about a file. `None` leaves it to the reader.
#[derive(Debug, Clone, Default)]
pub struct Hints {
    /// Stands for an empty cell, besides the usual symbols.
    pub empty: Option<String>,
    /// Whether a top line that looks like a row is a heading.
    pub header: Option<bool>,
    /// Whether the first column numbers the rows.
    pub labels: Option<bool>,
    pub encoding: Option<&'static Encoding>,
}

/// A board from outside, with whatever else its format says.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub board: Board,
    pub scoring: Option<Scoring>,
    /// The moves in effect in a saved game. They are known to be legal.
    pub moves: Option<Vec<Cell>>,
    /// The share code that it came from, which knows its day or seed and the sender's score.
    pub code: Option<ShareCode>,
    pub remarks: Vec<Remark>,
}

impl Import {
    pub(super) fn new(board: Board, scoring: Option<Scoring>) -> Self {
        Self { board, scoring, moves: None, code: None, remarks: Vec::new() }
    }

    /// Reads a file that holds one board.
    pub fn read(source: impl Read) -> Result<Self, FormatError> {
        Boards::read(source, &Hints::default())?.pick(None)
    }

    /// Reads a text that holds one board.
    pub fn parse(text: &str) -> Result<Self, FormatError> {
        Boards::parse(text, &Hints::default())?.pick(None)
    }
}

/// The boards of one file: at least one. A bad board does not spoil the others.
#[derive(Debug, Clone)]
pub struct Boards {
    pub each: Vec<Result<Import, FormatError>>,
    /// On the file as a whole.
    pub remarks: Vec<Remark>,
}

impl From<Result<Import, FormatError>> for Boards {
    fn from(only: Result<Import, FormatError>) -> Self {
        Self { each: vec![only], remarks: Vec::new() }
    }
}

impl Boards {
    pub fn read(source: impl Read, hints: &Hints) -> Result<Self, FormatError> {
        let bytes = text::read_bytes(source)?;
        match binary::read_bgf(&bytes) {
            Some(import) => Ok(import.into()),
            None => Self::parse(&binary::as_text(&bytes, hints.encoding)?, hints),
        }
    }

    pub fn parse(text: &str, hints: &Hints) -> Result<Self, FormatError> {
        text::check_length(text.len())?;
        let boards = if let Some(save) = tatham::find_save(text) {
            Ok(tatham::read_save(save).into())
        } else if json::is_json(text) {
            json::boards(text, hints)
        } else if let Some(boards) = ids::read(text) {
            Ok(boards)
        } else {
            grid::read(text, hints)
        };
        let is_read =
            |boards: &Self| boards.each.iter().flatten().any(|import| import.board.size().cols() != 2);
        if boards.as_ref().is_ok_and(is_read) { boards } else { Self::unless_moves(boards, text) }
    }

    /// A list of moves is also a grid of two columns, and sometimes a legal board.
    fn unless_moves(boards: Result<Self, FormatError>, text: &str) -> Result<Self, FormatError> {
        let Some(moves) = Moves::parse(text).ok().filter(Moves::is_plainly_moves) else { return boards };
        match boards {
            Ok(mut boards) if boards.each.iter().all(Result::is_ok) && !moves.says_so() => {
                let doubt = "moves-read-as-board";
                boards.remarks.push(Remark::new(doubt));
                Ok(boards)
            }
            Ok(Self { each, .. }) if each.len() == 1 && !moves.says_so() => {
                let with_cause = |cause: Message| message!("moves-not-board-because", cause = cause);
                Err(match each.into_iter().find_map(Result::err) {
                    Some(error) => error.within(with_cause),
                    None => FormatError::new("moves-not-board"),
                })
            }
            _ => Err(FormatError::new("moves-not-board")),
        }
    }

    /// The board of that number, from 1. With none given, there must be only one.
    pub fn pick(mut self, number: Option<usize>) -> Result<Import, FormatError> {
        let count = self.each.len();
        let index = match number {
            None if count > 1 => {
                let several = Remark::new(message!("several-boards", count = count));
                return Err(FormatError(
                    several.otherwise("--pick N takes one of them, and solve takes all"),
                ));
            }
            Some(number) if !(1..=count).contains(&number) => {
                return Err(FormatError::new(message!("no-such-board", number = number, count = count)));
            }
            _ => number.unwrap_or(1) - 1,
        };
        let mut import = self.each.swap_remove(index)?;
        import.remarks.splice(..0, self.remarks);
        Ok(import)
    }

    /// For a screen, which has no way to choose.
    pub fn first(mut self) -> Result<Import, FormatError> {
        if self.each.len() > 1 {
            self.remarks.insert(0, Remark::new(message!("first-of-several", count = self.each.len())));
        }
        self.pick(Some(1))
    }
}
