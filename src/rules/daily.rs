//! The two boards of each day.

use super::Size;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Daily {
    #[default]
    Board,
    /// For two minutes.
    Mini,
}

impl Daily {
    pub const fn size(self) -> Size {
        match self {
            Self::Board => Size::preset(12, 15, 5),
            Self::Mini => Size::preset(8, 8, 4),
        }
    }

    /// The date's digits, so that a board is the same for everyone without a network.
    pub fn seed(year: i16, month: i8, day: i8) -> u64 {
        (i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day)) as u64
    }
}
