//! Takes off what surrounds the rows of one board: titles, its size, labels and padding.

use super::excess::too_tall;
use super::field::{Field, Symbol};
use super::labels::counting;
use super::lines::{Cell, TextLine};
use super::prose::{Usual, numbers};
use crate::formats::text::quoted;
use crate::formats::{FormatError, Hints, Remark};
use crate::message;
use crate::rules::Size;

/// A line or a column that counts this far, with symbols that no other has, is no accident.
const LONG_COUNT: usize = 5;
/// Far more than any heading needs, and it bounds the work below.
pub const MOST_LINES: usize = 2 * Size::MAX_ROWS;

pub fn rows<'a>(
    block: &[TextLine<'a>],
    usual: &Usual,
    hints: &Hints,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<TextLine<'a>>, FormatError> {
    if block.len() > MOST_LINES {
        return Err(too_tall(block[Size::MAX_ROWS].number));
    }
    let (mut lines, mut footers, mut has_labels) = (block.to_vec(), Vec::new(), false);
    while let [rows @ .., last] = &lines[..]
        && !rows.is_empty()
    {
        let is_corner = hints.labels != Some(false) && has_corner(last, rows);
        if !is_corner && !usual.is_prose(last) {
            break;
        }
        has_labels |= is_corner;
        footers.insert(0, last.remark("line-is-no-row"));
        lines.pop();
    }
    drop_padding(&mut lines);

    let mut has_header = false;
    while let [first, rest @ ..] = &lines[..]
        && let Some(bottom) = rest.last()
    {
        let could_be_row = first.width() == bottom.width();
        let remark = if hints.labels != Some(false) && has_corner(first, rest) {
            has_labels = true;
            first.remark("line-labels-columns")
        } else if could_be_row && hints.header == Some(false) {
            break;
        } else if is_size(first, rest, hints)? {
            first.remark("line-is-size")
        } else if could_be_row && (usual.is_prose(first) || labels_columns(first, rest)) {
            first.remark("line-is-heading").otherwise("--header no reads it as a row")
        } else if usual.is_prose(first) {
            first.remark("line-is-no-row")
        } else if hints.header == Some(true) && !has_header {
            first.remark("line-skipped")
        } else {
            break;
        };
        has_header |= could_be_row || has_labels || !usual.is_prose(first);
        remarks.push(remark);
        lines.remove(0);
    }
    let top = &lines[0];
    let least = if top.is_split { 3 } else { LONG_COUNT };
    let counts_up = counting(top.cells.iter().map(|cell| cell.word)).is_some_and(|first| first.value <= 1);
    // Letters past C, since those up to it are our own symbols.
    let letters = top.cells.iter().filter(|cell| matches!(cell.field, Field::Tile(Symbol::Number(13..36))));
    let is_strange = || {
        2 * strangers(letters.take(Size::MAX_COLS), lines[1..].iter().flat_map(|row| &row.cells))
            >= top.width()
    };
    if hints.header.is_none()
        && lines.len() > 1
        && top.width() > 2
        && ((counts_up && !has_header && top.width() >= least) || is_strange())
    {
        remarks.push(top.remark("line-may-be-heading").otherwise("--header yes skips it"));
    }
    drop_labels(&mut lines, hints.labels.or(has_labels.then_some(true)), remarks);
    remarks.append(&mut footers);
    Ok(lines)
}

/// Removes the blank fields that indenting and trailing separators leave. The bottom row shows
/// where the board is, because it has a tile in every column.
fn drop_padding(lines: &mut [TextLine]) {
    let is_blank = |cell: &&Cell| cell.field == Field::Blank;
    let Some(bottom) = lines.last() else { return };
    let indent = bottom.cells.iter().take_while(is_blank).count();
    let width =
        (bottom.width() - indent).saturating_sub(bottom.cells.iter().rev().take_while(is_blank).count());
    for line in lines {
        let own_indent = line.cells.iter().take_while(is_blank).count();
        let spare = line.width().saturating_sub(width);
        line.cells.drain(..own_indent.min(indent).min(spare));
        while line.width() > width && line.cells.last().is_some_and(|cell| cell.field == Field::Blank) {
            line.cells.pop();
        }
    }
}

/// Whether `line` counts the columns of `rows` but the first, which counts the rows.
fn has_corner(line: &TextLine, rows: &[TextLine]) -> bool {
    let Some(width) = rows.iter().map(TextLine::width).rfind(|&width| width >= line.width()) else {
        return false;
    };
    let cells = match &line.cells[..] {
        [corner, rest @ ..] if line.width() == width => match corner.field {
            Field::Tile(Symbol::Number(..13)) | Field::Empty => return false,
            _ => rest,
        },
        cells => cells,
    };
    let firsts = rows.iter().filter(|row| row.width() == width && row.is_split).map(|row| row.cells[0].word);
    cells.len() + 1 == width
        && counting(cells.iter().map(|cell| cell.word)).is_some()
        && counting(firsts).is_some()
}

/// How many of `cells` are symbols that none of `others` is.
fn strangers<'a>(
    cells: impl Iterator<Item = &'a Cell<'a>>,
    others: impl Iterator<Item = &'a Cell<'a>> + Clone,
) -> usize {
    cells.filter(|cell| others.clone().all(|other| other.field != cell.field)).count()
}

/// Whether `line`, which is as wide as a row, is sure to count the columns.
fn labels_columns(line: &TextLine, rows: &[TextLine]) -> bool {
    let Some(first) = counting(line.cells.iter().map(|cell| cell.word)) else { return false };
    let is_long = line.is_split && (LONG_COUNT..=Size::MAX_COLS).contains(&line.width()) && rows.len() > 2;
    let is_set_apart = line.is_underlined && !rows[0].is_underlined;
    !first.prefix.is_empty()
        || (is_set_apart
            && strangers(line.cells.iter().take(Size::MAX_COLS), rows.iter().flat_map(|row| &row.cells)) > 0)
        || (rows[0].had_label && !line.had_label)
        || (is_long && strangers(line.cells.iter(), rows.iter().flat_map(|row| &row.cells)) > 1)
}

fn drop_labels(rows: &mut [TextLine], said: Option<bool>, remarks: &mut Vec<Remark>) {
    if said == Some(false) || rows.iter().any(|row| row.had_label || row.width() < 2) {
        return;
    }
    let (line, firsts) = (rows[0].number, rows.iter().map(|row| &row.cells[0]));
    if said.is_none() {
        let label =
            counting(firsts.clone().map(|cell| cell.word)).filter(|_| rows.iter().all(|row| row.is_split));
        let Some(label) = label.filter(|label| rows.len() > 2 || !label.prefix.is_empty()) else { return };
        let is_long = rows.len() >= LONG_COUNT && rows[0].width() > 2;
        let is_sure = is_long && strangers(firsts, rows.iter().flat_map(|row| &row.cells[1..])) > 1;
        if label.prefix.is_empty() && !is_sure {
            let doubt = Remark::at(line, "column-may-be-labels");
            return remarks.push(doubt.otherwise("--labels yes skips it"));
        }
    }
    remarks.push(Remark::at(line, "column-is-labels").otherwise("--labels no reads it as tiles"));
    for row in rows {
        row.cells.remove(0);
    }
}

/// A size line holds the two sides in either order, and maybe the number of colors.
fn is_size(line: &TextLine, below: &[TextLine], hints: &Hints) -> Result<bool, FormatError> {
    let (Some(numbers), Some(bottom)) = (numbers(line), below.last()) else { return Ok(false) };
    let rows = below.iter().skip_while(|line| line.width() != bottom.width()).count() as u64;
    let cols = bottom.width() as u64;
    let could_be_row = line.has_shape_of(bottom)
        && line.symbols().all(|symbol| matches!(symbol, Symbol::Number(..=12)))
        && bottom.symbols().any(|symbol| matches!(symbol, Symbol::Number(..10)));
    let fits = match numbers[..] {
        [side] => return Ok(line.width() != bottom.width() && [side, side] == [rows, cols]),
        [a, b] | [a, b, _] => [a, b] == [rows, cols] || [b, a] == [rows, cols],
        _ => return Ok(false),
    };
    let allows_colors = || {
        let mut symbols: Vec<&Symbol> = below.iter().flat_map(TextLine::symbols).collect();
        symbols.sort_unstable();
        symbols.dedup();
        numbers.get(2).is_none_or(|&stated| stated >= symbols.len() as u64)
    };
    match (fits, could_be_row) {
        (true, false) => Ok(true),
        (true, true) if hints.header.is_none() && allows_colors() => {
            Err(FormatError(line.remark("line-may-be-size").otherwise("--header yes or --header no chooses")))
        }
        (false, false)
            if line.is_split != bottom.is_split
                && line.width() != bottom.width()
                && hints.header.is_none() =>
        {
            let cause = message!("grid-other-size", text = quoted(line.text), rows = rows, columns = cols);
            Err(FormatError::at(line.number, cause))
        }
        _ => Ok(false),
    }
}
