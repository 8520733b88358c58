//! Board dimensions that are known to be inside the limits.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A dimension outside its limits.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{name} must be from 1 to {max}, not {value}")]
pub struct SizeError {
    pub(crate) name: &'static str,
    pub(crate) value: usize,
    pub(crate) max: usize,
}

pub(crate) fn check(name: &'static str, value: usize, max: usize) -> Result<usize, SizeError> {
    if (1..=max).contains(&value) { Ok(value) } else { Err(SizeError { name, value, max }) }
}

/// The rows, columns and colors of a SameGame board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[usize; 3]", into = "[usize; 3]")]
pub struct Size {
    rows: usize,
    cols: usize,
    colors: usize,
}

impl Size {
    /// The most rows a board can have.
    pub const MAX_ROWS: usize = 50;
    /// The most columns a board can have.
    pub const MAX_COLS: usize = 80;
    /// The most colors a board can have.
    pub const MAX_COLORS: usize = 12;

    /// Checks the three dimensions against their limits.
    pub fn new(rows: usize, cols: usize, colors: usize) -> Result<Self, SizeError> {
        Ok(Self {
            rows: check("rows", rows, Self::MAX_ROWS)?,
            cols: check("columns", cols, Self::MAX_COLS)?,
            colors: check("colors", colors, Self::MAX_COLORS)?,
        })
    }

    /// For sizes written in the source. In a `const`, a bad one fails the build.
    pub(crate) const fn preset(rows: usize, cols: usize, colors: usize) -> Self {
        assert!(rows - 1 < Self::MAX_ROWS && cols - 1 < Self::MAX_COLS);
        assert!(colors - 1 < Self::MAX_COLORS);
        Self { rows, cols, colors }
    }

    /// The height in tiles.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The width in tiles.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The number of colors.
    pub fn colors(self) -> usize {
        self.colors
    }

    pub(crate) fn cells(self) -> usize {
        self.rows * self.cols
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::preset(10, 15, 4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.colors == 1 { "" } else { "s" };
        write!(f, "{} × {}, {} color{plural}", self.rows, self.cols, self.colors)
    }
}

impl TryFrom<[usize; 3]> for Size {
    type Error = SizeError;

    fn try_from([rows, cols, colors]: [usize; 3]) -> Result<Self, SizeError> {
        Self::new(rows, cols, colors)
    }
}

impl From<Size> for [usize; 3] {
    fn from(size: Size) -> Self {
        [size.rows, size.cols, size.colors]
    }
}
