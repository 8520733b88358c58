//! Why a game or a command could not run.

use crate::formats::FormatError;
use crate::rules::{NotClearable, ReplayError, SizeError};
use std::io;

/// A failure, with a message that says what to do about it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A dimension is outside its limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// No board of that size can be cleared.
    #[error(transparent)]
    NotClearable(#[from] NotClearable),
    /// A list of moves holds an illegal one.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// A text is not a board, a list of moves or a saved game.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// A file could not be read, understood or written.
    #[error("{name}: {cause}")]
    #[non_exhaustive]
    File {
        /// The file's name.
        name: String,
        /// What is wrong with it.
        cause: FormatError,
    },
    /// A folder of photos or a file of words makes no deck.
    #[error("{0}")]
    Deck(String),
    /// There is no screen to open a window on.
    #[error(
        "there is no display to open a window on. Run this in a desktop session, \
         or try `pairfall memory --console` or `--screenshot FILE.png`"
    )]
    NoDisplay,
    /// A system library that windows need is not installed.
    #[error(
        "the system library {library} is missing. Install it (on Debian and Ubuntu: apt install {package})"
    )]
    #[non_exhaustive]
    MissingLibrary {
        /// The library's file name.
        library: &'static str,
        /// The Debian package that has it.
        package: &'static str,
    },
    /// The window system refused something.
    #[error("{0}")]
    Window(String),
    /// The console or a pipe failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[cfg(feature = "app")]
impl From<crate::decks::DeckError> for Error {
    fn from(error: crate::decks::DeckError) -> Self {
        match error.message().id {
            "words-other-encoding" | "words-not-text" => {
                Self::Deck(format!("{error} ({})", crate::formats::text::ENCODING_ADVICE))
            }
            _ => Self::Deck(error.to_string()),
        }
    }
}

#[cfg(feature = "window")]
impl Error {
    pub(crate) fn file(name: impl std::fmt::Display, cause: impl std::fmt::Display) -> Self {
        Self::File { name: name.to_string(), cause: FormatError::verbatim(cause) }
    }
}
