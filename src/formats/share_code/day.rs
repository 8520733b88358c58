//! The date of a daily board. The formats are also built without a calendar library.

use super::FormatError;
use super::bits::{Reader, Writer};
use crate::formats::text::quoted;
use crate::message;
use crate::rules::Daily;
use std::str::FromStr;

/// A day that exists, in the years 0 to 9999.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Day {
    year: i16,
    month: i8,
    day: i8,
}

impl Day {
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        let is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = match month {
            2 => 28 + i8::from(is_leap_year),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        ((0..=9999).contains(&year) && (1..=days).contains(&day)).then_some(Self { year, month, day })
    }

    pub fn parts(self) -> (i16, i8, i8) {
        (self.year, self.month, self.day)
    }

    pub(super) fn seed(self) -> u64 {
        Daily::seed(self.year, self.month, self.day)
    }

    pub(super) fn write(self, bits: &mut Writer) {
        bits.put(self.year as u64, 14);
        bits.put(self.month as u64, 4);
        bits.put(self.day as u64, 5);
    }

    pub(super) fn read(bits: &mut Reader) -> Result<Self, FormatError> {
        Self::new(bits.take(14)? as i16, bits.take(4)? as i8, bits.take(5)? as i8)
            .ok_or_else(|| FormatError::new("code-bad-date"))
    }
}

impl FromStr for Day {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let day = || {
            let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        day().ok_or_else(|| FormatError::new(message!("bad-link-date", date = quoted(text))))
    }
}
