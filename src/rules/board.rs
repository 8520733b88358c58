//! The SameGame board in its plainest form. The solver's packed board is tested against it.

use super::{Dice, Size, SizeError};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

/// Stands for a position while the program runs.
pub type PositionKey = u64;

/// A tile's color, from 0.
pub type Color = u8;

/// A place on the board, counted from 0 at the bottom left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct Cell {
    /// The column, from the left.
    pub col: usize,
    /// The row, from the bottom.
    pub row: usize,
}

impl Cell {
    /// The cell in column `col` and row `row`.
    pub const fn new(col: usize, row: usize) -> Self {
        Self { col, row }
    }

    /// The cell `right` columns and `up` rows away. It may lie off the board.
    pub(crate) fn step(self, right: isize, up: isize) -> Self {
        Self::new(self.col.wrapping_add_signed(right), self.row.wrapping_add_signed(up))
    }

    pub(crate) fn neighbors(self) -> [Self; 4] {
        [self.step(1, 0), self.step(-1, 0), self.step(0, 1), self.step(0, -1)]
    }
}

impl From<[usize; 2]> for Cell {
    fn from([col, row]: [usize; 2]) -> Self {
        Self { col, row }
    }
}

impl From<Cell> for [usize; 2] {
    fn from(cell: Cell) -> Self {
        [cell.col, cell.row]
    }
}

/// Why a move cannot be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The cell lies outside the board.
    #[error("column {}, row {} is off the board", .0.col, .0.row)]
    OffBoard(Cell),
    /// The cell is empty.
    #[error("there is no tile at column {}, row {}", .0.col, .0.row)]
    Empty(Cell),
    /// The tile has no neighbor of its color.
    #[error("the tile at column {}, row {} has no neighbor of its color", .0.col, .0.row)]
    LoneTile(Cell),
}

/// What a move did, in enough detail to animate it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The cells of the removed group, nearest to the chosen cell first.
    pub removed: Vec<Cell>,
    /// Where each tile that moved came from and went to.
    pub moved: Vec<(Cell, Cell)>,
    /// The columns that came in from the right. Not API.
    #[doc(hidden)]
    pub arrived: Range<usize>,
}

/// A SameGame position.
///
/// ```
/// use pairfall::{Board, Cell};
///
/// let mut board: Board = "122\n112".parse()?;
/// assert_eq!(board.play(Cell::new(0, 0))?.removed.len(), 3);
/// assert_eq!(board.to_string(), ".2.\n22.\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredBoard", into = "StoredBoard")]
pub struct Board {
    size: Size,
    /// Each column from the bottom up. Stacks cannot float, and none is empty.
    columns: Vec<Vec<Color>>,
}

impl Board {
    /// Deals a full board: each cell gets an independent, uniformly random color.
    /// A seed deals the same board on every platform and in every release.
    pub fn deal(size: Size, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut column = || (0..size.rows()).map(|_| dice.below(size.colors()) as Color).collect();
        Self { size, columns: (0..size.cols()).map(|_| column()).collect() }
    }

    /// The caller has checked that the stacks fit `size`.
    pub(crate) fn from_columns(size: Size, mut columns: Vec<Vec<Color>>) -> Self {
        columns.retain(|column| !column.is_empty());
        Self { size, columns }
    }

    /// The size at the deal. It does not shrink as tiles go.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The same tiles on a board that is no larger than they need. Not API.
    #[doc(hidden)]
    pub fn cropped(&self) -> Self {
        let rows = self.columns().iter().map(Vec::len).max().unwrap_or(0);
        let size = Size::new(rows, self.columns().len(), self.size().colors());
        size.map_or_else(|_| self.clone(), |size| Self::from_columns(size, self.columns().to_vec()))
    }

    pub(crate) fn columns(&self) -> &[Vec<Color>] {
        &self.columns
    }

    /// The caller has checked that there is room for it.
    pub(super) fn push_column(&mut self, column: Vec<Color>) {
        self.columns.push(column);
    }

    /// Not API.
    #[doc(hidden)]
    pub fn key(&self) -> PositionKey {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }

    /// The color at `cell`, or `None` where there is no tile.
    pub fn get(&self, cell: Cell) -> Option<Color> {
        self.columns.get(cell.col)?.get(cell.row).copied()
    }

    /// Every tile, column by column from the bottom left.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Color)> + '_ {
        self.columns.iter().enumerate().flat_map(|(col, column)| {
            column.iter().enumerate().map(move |(row, &color)| (Cell::new(col, row), color))
        })
    }

    /// The number of tiles on the board.
    pub fn tiles_left(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    /// The number of tiles of each color.
    pub fn color_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.size.colors()];
        for &color in self.columns.iter().flatten() {
            counts[usize::from(color)] += 1;
        }
        counts
    }

    /// The tile at `cell` and all of its color connected to it, nearest first.
    pub fn group(&self, cell: Cell) -> Vec<Cell> {
        self.flood(cell, &mut vec![false; self.size.cells()])
    }

    /// Every group that can be removed.
    pub fn groups(&self) -> Vec<Vec<Cell>> {
        let mut seen = vec![false; self.size.cells()];
        let groups = self.tiles().map(|(cell, _)| self.flood(cell, &mut seen));
        groups.filter(|group| group.len() > 1).collect()
    }

    fn flood(&self, start: Cell, seen: &mut [bool]) -> Vec<Cell> {
        let Some(color) = self.get(start) else { return Vec::new() };
        let mut joins = |cell: &Cell| {
            self.get(*cell) == Some(color) && !std::mem::replace(&mut seen[self.index(*cell)], true)
        };
        let mut group: Vec<Cell> = Some(start).filter(&mut joins).into_iter().collect();
        let mut visited = 0;
        while let Some(cell) = group.get(visited) {
            group.extend(cell.neighbors().into_iter().filter(&mut joins));
            visited += 1;
        }
        group
    }

    /// A number below rows × columns for each cell on the board.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.col * self.size.rows() + cell.row
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        !self.tiles().any(|(cell, color)| {
            [cell.step(1, 0), cell.step(0, 1)].iter().any(|&next| self.get(next) == Some(color))
        })
    }

    /// Whether no tile is left.
    pub fn is_cleared(&self) -> bool {
        self.columns.is_empty()
    }

    /// Removes the group at `cell`. Tiles fall, and emptied columns close to the left.
    pub fn play(&mut self, cell: Cell) -> Result<Outcome, IllegalMove> {
        if cell.col >= self.size.cols() || cell.row >= self.size.rows() {
            return Err(IllegalMove::OffBoard(cell));
        }
        let mut gone = vec![false; self.size.cells()];
        let removed = self.flood(cell, &mut gone);
        match removed.len() {
            0 => return Err(IllegalMove::Empty(cell)),
            1 => return Err(IllegalMove::LoneTile(cell)),
            _ => {}
        }
        let first = removed.iter().map(|cell| cell.col).min().unwrap_or(0);
        let last = removed.iter().map(|cell| cell.col).max().unwrap_or(0);
        let (mut moved, mut closed) = (Vec::new(), 0);
        for (col, column) in self.columns.iter_mut().enumerate().skip(first) {
            if col > last && closed == 0 {
                break;
            }
            let mut kept = 0;
            for row in (0..column.len()).filter(|row| !gone[col * self.size.rows() + row]) {
                let (from, to) = (Cell::new(col, row), Cell::new(col - closed, kept));
                moved.extend((from != to).then_some((from, to)));
                column[kept] = column[row];
                kept += 1;
            }
            column.truncate(kept);
            closed += usize::from(kept == 0);
        }
        self.columns.retain(|column| !column.is_empty());
        Ok(Outcome { removed, moved, arrived: 0..0 })
    }
}

/// A board as JSON: a string of hex digits for each column, from the bottom up.
#[derive(Serialize, Deserialize)]
struct StoredBoard {
    size: [usize; 3],
    columns: Vec<String>,
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        let digit = |&color: &Color| char::from_digit(color.into(), 16).unwrap_or('?');
        let columns = board.columns.iter().map(|column| column.iter().map(digit).collect());
        Self { size: board.size.into(), columns: columns.collect() }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = String;

    fn try_from(stored: StoredBoard) -> Result<Self, String> {
        let size = Size::try_from(stored.size).map_err(|error: SizeError| error.to_string())?;
        let color = |digit: char| digit.to_digit(16).filter(|&c| (c as usize) < size.colors());
        let column = |text: &String| {
            let tiles = text.chars().map(|digit| color(digit).map(|color| color as Color));
            tiles.collect::<Option<Vec<_>>>().filter(|tiles| tiles.len() <= size.rows())
        };
        match stored.columns.iter().map(column).collect::<Option<Vec<_>>>() {
            Some(columns) if columns.len() <= size.cols() => Ok(Self::from_columns(size, columns)),
            _ => Err("the tiles do not fit the board's size".into()),
        }
    }
}
