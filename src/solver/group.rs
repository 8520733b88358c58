//! Finds the tiles that one move removes.

use super::column::Column;
use super::position::Position;
use crate::rules::{Cell, Size};

/// A [`Cell`] in two bytes, since the search keeps millions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackedCell {
    pub col: u8,
    pub row: u8,
}

impl PackedCell {
    pub fn new(col: usize, row: u32) -> Self {
        Self { col: col as u8, row: row as u8 }
    }
}

impl From<Cell> for PackedCell {
    fn from(cell: Cell) -> Self {
        Self::new(cell.col, cell.row as u32)
    }
}

impl From<PackedCell> for Cell {
    fn from(cell: PackedCell) -> Self {
        Cell::new(cell.col.into(), cell.row.into())
    }
}

/// One group, in a buffer that is reused for the next. Columns count as in [`Position::columns`].
#[derive(Debug)]
pub struct Group {
    pub color: usize,
    pub tiles: u16,
    pub first: usize,
    pub last: usize,
    /// Only those from `first` to `last` are its own.
    rows: [u64; Size::MAX_COLS + 2],
}

impl Default for Group {
    fn default() -> Self {
        Self { color: 0, tiles: 0, first: 0, last: 0, rows: [0; Size::MAX_COLS + 2] }
    }
}

/// The runs of `own` that hold a seed. A loop would be shorter, but the processor could not predict it.
#[inline(always)]
fn runs_with<C: Column>(seeds: u64, own: u64) -> u64 {
    // The carry of a sum runs up, and doubling steps run down.
    let mut rows = seeds | ((own + seeds) ^ own) & own;
    let mut open = own;
    for step in 0..C::ROWS.next_power_of_two().ilog2() {
        rows |= rows >> (1 << step) & open;
        open &= open >> (1 << step);
    }
    rows
}

impl Group {
    /// Walks right while the group grows, and steps back whenever it also grew to the left.
    #[inline(always)]
    pub fn find<C: Column>(&mut self, position: &Position<C>, cell: PackedCell) {
        let mut x = usize::from(cell.col) + 1;
        let color = position.columns[x].color_at(cell.row.into());
        let rows_of = |x: usize| position.columns[x].rows_of(color);
        let (mut first, mut last, mut tiles) = (x, x, 0);
        let mut seeds = 1 << cell.row;
        self.rows[x - 1..=x + 1].fill(0);
        loop {
            let added = runs_with::<C>(seeds, rows_of(x));
            self.rows[x] |= added;
            tiles += added.count_ones();
            seeds = self.rows[x] & rows_of(x - 1) & !self.rows[x - 1];
            if seeds != 0 {
                x -= 1;
                if x < first {
                    first = x;
                    self.rows[x - 1] = 0;
                }
                continue;
            }
            seeds = self.rows[x] & rows_of(x + 1) & !self.rows[x + 1];
            if x == last {
                if seeds == 0 {
                    break;
                }
                last += 1;
                self.rows[last + 1] = 0;
            }
            x += 1;
        }
        (self.color, self.tiles, self.first, self.last) = (color, tiles as u16, first, last);
    }

    /// Each column that it spans, with its rows there.
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = (usize, u64)> {
        (self.first..).zip(self.rows[self.first..self.last + 1].iter().copied())
    }

    /// The lowest tile of its first column.
    #[inline(always)]
    pub fn cell(&self) -> PackedCell {
        PackedCell::new(self.first - 1, self.rows[self.first].trailing_zeros())
    }
}
