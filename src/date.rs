//! A day of the calendar. It wraps jiff's, whose parser and error texts would add a tenth to what a
//! browser has to load before the game starts.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// It reads and prints as `2026-03-14`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(jiff::civil::Date);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("that is not a date such as 2026-03-14")]
pub struct NotADate;

impl Date {
    pub fn new(year: i16, month: i8, day: i8) -> Result<Self, NotADate> {
        jiff::civil::Date::new(year, month, day).map(Self).map_err(|_| NotADate)
    }

    /// For dates written in the source. In a `const`, a bad one fails the build.
    pub const fn preset(year: i16, month: i8, day: i8) -> Self {
        Self(jiff::civil::date(year, month, day))
    }

    pub fn year(self) -> i16 {
        self.0.year()
    }

    pub fn month(self) -> i8 {
        self.0.month()
    }

    pub fn day(self) -> i8 {
        self.0.day()
    }

    pub fn days_in_month(self) -> i8 {
        self.0.days_in_month()
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0.first_of_month())
    }

    pub fn last_of_month(self) -> Self {
        Self(self.0.last_of_month())
    }

    /// `None` at the end of the year 9999.
    pub fn tomorrow(self) -> Option<Self> {
        self.0.tomorrow().ok().map(Self)
    }

    pub fn yesterday(self) -> Option<Self> {
        self.0.yesterday().ok().map(Self)
    }
}

impl From<jiff::civil::Date> for Date {
    fn from(date: jiff::civil::Date) -> Self {
        Self(date)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // ISO 8601 gives a year with a sign six digits.
        let width = if self.year() < 0 { 7 } else { 4 };
        write!(f, "{:0width$}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Date {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        let read = || {
            let (rest, day) = text.rsplit_once('-')?;
            let (year, month) = rest.rsplit_once('-').filter(|(year, _)| year.len() >= 4)?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        };
        read().ok_or(NotADate)
    }
}

impl TryFrom<String> for Date {
    type Error = NotADate;

    fn try_from(text: String) -> Result<Self, NotADate> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_print_and_read_as_jiff_has_stored_them() {
        for date in [Date::preset(2024, 2, 29), Date::preset(7, 1, 1), Date::preset(-44, 3, 15)] {
            assert_eq!((date.to_string(), date.0.to_string().parse()), (date.0.to_string(), Ok(date)));
        }
        for text in ["2025-02-29", "14-03-26", "2026-03", "", "2026-03-14x"] {
            assert_eq!(text.parse::<Date>(), Err(NotADate), "{text}");
        }
    }
}
