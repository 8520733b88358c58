//! From rows of cells to a board.

use super::field::{Field, PLAIN_EMPTIES, Symbol};
use super::lines::{self, TextLine};
use crate::formats::board::stack;
use crate::formats::text::{ENCODING_ADVICE, UNDECODED, quoted};
use crate::formats::{FormatError, Hints, Remark};
use crate::message;
use crate::rules::{Board, Cell, Color, Size};
use std::collections::HashMap;

/// The colors in the order of their symbols, each as it was first written, with its line.
type Legend<'a> = Vec<(&'a Symbol, &'a str, usize)>;

struct Sheet<'a> {
    rows: &'a [TextLine<'a>],
    /// What the user has said is empty.
    empty: Option<Field>,
}

impl<'a> Sheet<'a> {
    fn symbol(&self, cell: &'a lines::Cell) -> Option<&'a Symbol> {
        cell.field.symbol().filter(|_| self.empty.as_ref() != Some(&cell.field))
    }

    fn at(&self, cell: Cell) -> Option<&'a Symbol> {
        self.symbol(&self.rows[self.rows.len() - 1 - cell.row].cells[cell.col])
    }

    fn symbols(&self) -> impl Iterator<Item = &'a Symbol> {
        self.rows.iter().flat_map(|row| &row.cells).filter_map(|cell| self.symbol(cell))
    }

    /// Checks the rows from the top, so that an error names the first bad place.
    fn legend(&self, width: usize, hints: &Hints) -> Result<Legend<'a>, FormatError> {
        let mut counts = HashMap::<&Symbol, usize>::new();
        self.symbols().for_each(|symbol| *counts.entry(symbol).or_default() += 1);
        let has_numbers = counts.keys().any(|symbol| matches!(symbol, Symbol::Number(_)));
        let has_repeats = counts.values().any(|&count| count > 1);
        // A stray sign or word is a slip of the pen, and no color.
        let is_tile = |symbol: &Symbol| match symbol {
            Symbol::Number(_) => true,
            Symbol::Sign(_) => {
                counts[symbol] > 1 || (!has_numbers && (has_repeats || symbol.color().is_some()))
            }
            Symbol::Word(_) => !has_numbers && (counts[symbol] > 1 || symbol.color().is_some()),
        };
        let mut legend = Legend::new();
        for row in self.rows {
            let fail = |cause| Err(FormatError::at(row.number, cause));
            for cell in row.cells.iter().filter(|cell| hints.empty.as_deref() != Some(cell.word)) {
                let symbol = self.symbol(cell);
                if cell.word.contains(UNDECODED) {
                    return Err(FormatError(
                        Remark::at(row.number, "tile-is-undecoded").otherwise(ENCODING_ADVICE),
                    ));
                }
                if cell.field == Field::Unknown || symbol.is_some_and(|symbol| !is_tile(symbol)) {
                    return fail(message!("not-a-tile", text = quoted(cell.word)));
                }
                if let Some(symbol) = symbol
                    && let Err(place) = legend.binary_search_by_key(&symbol, |entry| entry.0)
                    && legend.len() <= Size::MAX_COLORS
                {
                    legend.insert(place, (symbol, cell.word, row.number));
                }
            }
            if row.width() != width {
                return fail(message!("grid-odd-row", width = row.width(), usual = width));
            }
            if legend.len() > Size::MAX_COLORS {
                return fail(message!("grid-many-colors", most = Size::MAX_COLORS));
            }
        }
        Ok(legend)
    }

    /// Whether the other tiles would stand, with no gap between columns, if `symbol` were no tile.
    fn could_be_empty(&self, symbol: &Symbol, size: Size) -> bool {
        let is_other = |cell| self.at(cell).is_some_and(|other| other != symbol);
        let bottom: Vec<bool> = (0..size.cols()).map(|col| !is_other(Cell::new(col, 0))).collect();
        self.symbols().filter(|&other| other == symbol).count() > 1
            && !bottom[0]
            && bottom.is_sorted()
            && stack(size, |cell| is_other(cell).then_some(0)).is_ok()
    }

    fn remark_on(&self, legend: &Legend, size: Size, remarks: &mut Vec<Remark>) {
        let cells = || self.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.number, cell)));
        let is_unusual =
            |cell: &lines::Cell| cell.field == Field::Empty && !PLAIN_EMPTIES.contains(&cell.word);
        if let Some((line, cell)) = cells().find(|(_, cell)| is_unusual(cell)) {
            remarks.push(Remark::at(line, message!("symbol-is-empty", text = quoted(cell.word))));
        }
        let is_full = self.empty.is_none() && self.symbols().count() == size.cells();
        let has_numbers = matches!(legend.first(), Some((Symbol::Number(_), ..)));
        for &(symbol, word, line) in legend {
            // 0, O and X, and whatever is no plain color.
            let is_used_for_nothing = match symbol {
                Symbol::Number(number) => matches!(number, 0 | 24 | 33),
                _ => symbol.color().is_none_or(|color| matches!(color, 7 | 11)),
            };
            let remark = |id| Remark::at(line, message!(id, text = quoted(word)));
            if is_full && is_used_for_nothing && self.could_be_empty(symbol, size) {
                let doubt = remark("symbol-may-be-empty");
                remarks.push(
                    doubt.otherwise(format!("--empty '{word}' reads it as empty, and --empty . as a color")),
                );
            } else if has_numbers && matches!(symbol, Symbol::Sign(_)) {
                remarks.push(remark("symbol-is-color"));
            } else if matches!(symbol, Symbol::Number(100..)) {
                remarks.push(remark("symbol-is-one-tile"));
            }
        }
        let has_tile = |col| self.at(Cell::new(col, 0)).is_some();
        if let Some(col) = (1..size.cols()).find(|&col| !has_tile(col - 1) && has_tile(col)) {
            remarks.push(Remark::new(message!("grid-column-closed", column = col)));
        }
    }
}

/// Our own symbols, digits from 0 and the names of colors keep their places. Others go in order.
fn colors(legend: &Legend) -> Vec<Color> {
    let first = if let Some((Symbol::Number(0), ..)) = legend.first() { 0 } else { 1 };
    let own = |&(symbol, ..): &(&Symbol, &str, usize)| match *symbol {
        Symbol::Number(number) => {
            Color::try_from(number - first).ok().filter(|&color| usize::from(color) < Size::MAX_COLORS)
        }
        _ => symbol.color(),
    };
    let are_letters = matches!(legend.first(), Some((Symbol::Number(10..), ..)));
    let differ =
        |colors: &Vec<Color>| (1..colors.len()).all(|index| !colors[..index].contains(&colors[index]));
    let kept: Option<Vec<Color>> = legend.iter().map(own).collect();
    kept.filter(|colors| !are_letters && differ(colors)).unwrap_or_else(|| (0..).take(legend.len()).collect())
}

pub fn board(rows: &[TextLine], hints: &Hints, remarks: &mut Vec<Remark>) -> Result<Board, FormatError> {
    let too_many = rows.get(Size::MAX_ROWS).map(|row| row.number);
    Size::new(rows.len(), 1, 1).map_err(|error| FormatError::at(too_many.unwrap_or(1), error))?;
    // Blame the odd row out, wherever it is.
    let rows_of_width = |line: &&TextLine| rows.iter().filter(|row| row.width() == line.width()).count();
    let width = rows.iter().max_by_key(|line| (rows_of_width(line), line.width())).map_or(0, TextLine::width);
    let sheet = Sheet { rows, empty: hints.empty.as_deref().map(Field::of) };
    let legend = sheet.legend(width, hints)?;
    let colors = colors(&legend);
    let count = colors.iter().max().map_or(1, |&color| usize::from(color) + 1);
    let size = Size::new(rows.len(), width, count).map_err(|error| FormatError::at(rows[0].number, error))?;
    let color = |symbol| legend.iter().position(|entry| entry.0 == symbol).map(|place| colors[place]);
    let board = stack(size, |cell| sheet.at(cell).and_then(color)).map_err(|cell| {
        let cause = message!("grid-floating", column = cell.col + 1);
        FormatError::at(rows[rows.len() - 1 - cell.row].number, cause)
    })?;
    sheet.remark_on(&legend, size, remarks);
    Ok(board)
}
