//! The name of a game, such as `classic`. All that is stored for a game is filed under it.

use serde::{Deserialize, Serialize};
use std::fmt;
use tinystr::TinyAsciiStr;

/// It may name a game that only a later release knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mode(TinyAsciiStr<16>);

impl Mode {
    /// For names written in the source. In a `const`, a bad one fails the build.
    pub const fn preset(name: &str) -> Self {
        Self::named(name).expect("a name is at most 16 small letters")
    }

    pub const fn named(name: &str) -> Option<Self> {
        match TinyAsciiStr::try_from_str(name) {
            Ok(name) if name.is_ascii_alphabetic_lowercase() => Some(Self(name)),
            _ => None,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
