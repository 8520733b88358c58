//! The two boards of each day.

use super::Size;
use jiff::civil::Date;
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

    /// Tomorrow has them too, since it has already begun for a friend further east.
    pub fn has_boards(day: Date, today: Date) -> bool {
        (Date::constant(2000, 1, 1)..=today.tomorrow().unwrap_or(today)).contains(&day) || day == today
    }

    /// The date's digits, so that a board is the same for everyone without a network.
    pub fn seed(date: Date) -> u64 {
        (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())) as u64
    }
}
