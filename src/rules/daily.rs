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

const FIRST_DAY: Date = Date::constant(2000, 1, 1);

impl Daily {
    pub const fn size(self) -> Size {
        match self {
            Self::Board => Size::preset(12, 15, 5),
            Self::Mini => Size::preset(8, 8, 4),
        }
    }

    /// Tomorrow has them too, since it has already begun for a friend further east.
    pub fn has_boards(day: Date, today: Date) -> bool {
        (FIRST_DAY..=today.tomorrow().unwrap_or(today)).contains(&day) || day == today
    }

    /// The first day's boards are number 1.
    pub fn number(day: Date) -> i32 {
        day.duration_since(FIRST_DAY).as_hours() as i32 / 24 + 1
    }

    /// The date's digits, so that a board is the same for everyone without a network.
    pub fn seed(date: Date) -> u64 {
        (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())) as u64
    }
}
