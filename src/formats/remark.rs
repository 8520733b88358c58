//! What a reader has to say about a text.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Why a text is not a board, a list of moves or a saved game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FormatError(pub(crate) Remark);

impl FormatError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self(Remark::new(cause))
    }

    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self(Remark::at(line, cause))
    }

    #[cfg(feature = "app")]
    pub(crate) fn without_option(&self) -> String {
        self.0.without_option()
    }
}

/// Something that was skipped or assumed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    line: Option<usize>,
    text: String,
    /// How the command line gets the other reading.
    otherwise: Option<String>,
}

impl Remark {
    pub(crate) fn new(text: impl fmt::Display) -> Self {
        Self { line: None, text: text.to_string(), otherwise: None }
    }

    pub(crate) fn at(line: usize, text: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(text) }
    }

    pub(crate) fn otherwise(self, option: impl fmt::Display) -> Self {
        Self { otherwise: Some(option.to_string()), ..self }
    }

    /// For a screen, which has no command line.
    pub fn without_option(&self) -> String {
        Self { otherwise: None, ..self.clone() }.to_string()
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.text)?;
        self.otherwise.iter().try_for_each(|option| write!(f, " ({option})"))
    }
}
