//! Board files: one row a line, top first.

use super::{FormatError, Import};
use crate::rules::{Board, Cell, Color, Size};
use std::fmt;
use std::str::FromStr;

const SYMBOLS: &[u8; Size::MAX_COLORS] = b"123456789ABC";

/// The rows of `board` as they stand in a file, top first.
pub fn board_rows(board: &Board) -> Vec<String> {
    let symbol = |cell| board.get(cell).map_or('.', |color| SYMBOLS[usize::from(color)].into());
    let line = |row| (0..board.size().cols()).map(|col| symbol(Cell::new(col, row))).collect();
    (0..board.size().rows()).rev().map(line).collect()
}

/// Reads rows in our own symbols and nothing else, parted by `/`, for the boards within the program.
pub fn board_of_rows(rows: &str) -> Option<Board> {
    let rows: Vec<&[u8]> = rows.rsplit('/').map(str::as_bytes).collect();
    let color = |symbol: &u8| SYMBOLS.iter().position(|known| known == symbol);
    let colors = rows.iter().copied().flatten().filter_map(color).max()? + 1;
    let size = Size::new(rows.len(), rows[0].len(), colors).ok()?;
    stack(size, |cell| Some(color(rows[cell.row].get(cell.col)?)? as Color)).ok()
}

/// Writes a board file.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        board_rows(self).iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// Reads a board file as people and other programs write it. Titles, sizes and labels around the
/// rows are skipped, and a text with several boards is refused.
impl FromStr for Board {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        Import::parse(text).map(|import| import.board)
    }
}

/// Builds a board from a grid of tiles, or returns the first tile, in reading order, that floats.
pub(super) fn stack(size: Size, tile: impl Fn(Cell) -> Option<Color>) -> Result<Board, Cell> {
    let column = |col| (0..size.rows()).map_while(|row| tile(Cell::new(col, row))).collect();
    let columns: Vec<Vec<Color>> = (0..size.cols()).map(column).collect();
    let mut cells =
        (0..size.rows()).rev().flat_map(|row| (0..size.cols()).map(move |col| Cell::new(col, row)));
    match cells.find(|&cell| cell.row > columns[cell.col].len() && tile(cell).is_some()) {
        Some(floating) => Err(floating),
        None => Ok(Board::from_columns(size, columns)),
    }
}
