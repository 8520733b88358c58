//! The size of a table, and the places on it.

use crate::rules::{SizeError, size};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The rows and columns of cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "[usize; 2]", into = "[usize; 2]")]
pub struct TableSize {
    rows: usize,
    cols: usize,
}

impl TableSize {
    /// Columns are named by letters.
    pub const MAX: usize = 26;

    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        let rows = size::check("rows", rows, Self::MAX)?;
        Ok(Self { rows, cols: size::check("columns", cols, Self::MAX)? })
    }

    /// For sizes written in the source. In a `const`, a bad one fails the build.
    pub const fn preset(rows: usize, cols: usize) -> Self {
        assert!(rows - 1 < Self::MAX && cols - 1 < Self::MAX);
        Self { rows, cols }
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn cols(self) -> usize {
        self.cols
    }

    pub fn cards(self) -> usize {
        self.rows * self.cols
    }

    pub fn pairs(self) -> usize {
        self.cards() / 2
    }

    /// Rows for columns.
    pub fn turned(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The largest table within this one that has at most `pairs`, and if possible a similar shape.
    pub fn cut_to(self, pairs: usize) -> Self {
        let is_similar = |other: Self| {
            let (ours, theirs) = (self.rows * other.cols, self.cols * other.rows);
            ours.max(theirs) * 10 <= ours.min(theirs) * 17
        };
        let within = self.places().map(|Place { row, col }| Self { rows: row + 1, cols: col + 1 });
        let best = within.filter(|size| size.pairs() <= pairs).max_by_key(|&size| {
            (is_similar(size) && size.pairs() > 1, size.pairs(), size == self, size.cards() % 2 == 0)
        });
        best.unwrap_or(self)
    }

    /// Every place, row by row from the top left.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Place { row, col }))
    }

    pub fn index(self, place: Place) -> usize {
        place.row * self.cols + place.col
    }
}

impl Default for TableSize {
    fn default() -> Self {
        Self::preset(4, 6)
    }
}

impl fmt::Display for TableSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}

impl TryFrom<[usize; 2]> for TableSize {
    type Error = SizeError;

    fn try_from([rows, cols]: [usize; 2]) -> Result<Self, SizeError> {
        Self::new(rows, cols)
    }
}

impl From<TableSize> for [usize; 2] {
    fn from(size: TableSize) -> Self {
        [size.rows, size.cols]
    }
}

/// Where a card lies, counted from 0 at the top left. It prints as `B3`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub row: usize,
    pub col: usize,
}

pub fn column_letter(col: usize) -> char {
    ('A'..='Z').nth(col).unwrap_or('?')
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.col), self.row.saturating_add(1))
    }
}
