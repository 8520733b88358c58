//! What a reader has to say about a text.

use crate::message;
use crate::message::Message;
use crate::rules::{IllegalMove, NotClearable, ReplayError, SizeError};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Why a text is not a board, a list of moves or a saved game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FormatError(pub(crate) Remark);

impl FormatError {
    pub(crate) fn new(cause: impl Into<Message>) -> Self {
        Self(Remark::new(cause))
    }

    pub(crate) fn at(line: usize, cause: impl Into<Message>) -> Self {
        Self(Remark::at(line, cause))
    }

    /// In words that no catalog has: the system's, or the command line's.
    pub(crate) fn verbatim(cause: impl fmt::Display) -> Self {
        Self::new(Message::verbatim(cause))
    }

    /// As a part of what `frame` says.
    pub(crate) fn within(self, frame: impl FnOnce(Message) -> Message) -> Self {
        let otherwise = self.0.otherwise.clone();
        Self(Remark { otherwise, ..Remark::new(frame(self.into())) })
    }
}

/// Something that was skipped or assumed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    text: Message,
    /// How the command line gets the other reading.
    otherwise: Option<String>,
}

impl Remark {
    pub(crate) fn new(text: impl Into<Message>) -> Self {
        Self { text: text.into(), otherwise: None }
    }

    pub(crate) fn at(line: usize, text: impl Into<Message>) -> Self {
        Self::new(message!("at-line", line = line, cause = text.into()))
    }

    pub(crate) fn otherwise(self, option: impl fmt::Display) -> Self {
        Self { otherwise: Some(option.to_string()), ..self }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)?;
        self.otherwise.iter().try_for_each(|option| write!(f, " ({option})"))
    }
}

/// For a screen, which has no command line.
impl From<Remark> for Message {
    fn from(remark: Remark) -> Self {
        remark.text
    }
}

impl From<FormatError> for Message {
    fn from(error: FormatError) -> Self {
        error.0.text
    }
}

impl From<SizeError> for Message {
    fn from(error: SizeError) -> Self {
        let id = match error.name {
            "rows" => "too-many-rows",
            "columns" => "too-many-columns",
            "colors" => "too-many-colors",
            _ => return Self::verbatim(error),
        };
        message!(id, most = error.max, count = error.value.to_string())
    }
}

impl From<NotClearable> for Message {
    fn from(_: NotClearable) -> Self {
        "not-clearable".into()
    }
}

impl From<ReplayError> for Message {
    fn from(ReplayError { number, cause }: ReplayError) -> Self {
        let (id, cell) = match cause {
            IllegalMove::OffBoard(cell) => ("move-off-board", cell),
            IllegalMove::Empty(cell) => ("move-on-nothing", cell),
            IllegalMove::LoneTile(cell) => ("move-on-lone-tile", cell),
        };
        message!(id, number = number, column = cell.col.to_string(), row = cell.row.to_string())
    }
}
