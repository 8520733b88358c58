//! Splits a text into rows and cells with the csv crate, which takes a separator of one byte only.

use super::{markup, separator};
use csv::{ReaderBuilder, StringRecord};

/// Takes the place of the separator, however that is written.
const UNIT: &str = "\x1f";
/// Between two of any other separator there is no cell.
const OF_SPREADSHEETS: [&str; 4] = ["\t", ",", ";", "|"];
/// A quote that is not closed this soon is a stray one.
const MOST_LINES_IN_A_ROW: usize = 60;

pub struct Row {
    /// From 1.
    pub line: usize,
    /// Its first line.
    pub text: String,
    /// The line after it, unless it is the last.
    pub next_line: Option<String>,
    /// Empty ones keep their place.
    pub cells: Vec<String>,
    pub is_comment: bool,
    /// A separator in it may be the punctuation of a phrase, as in `big, large`.
    pub has_separator_in_prose: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn has_columns(&self) -> bool {
        !self.is_comment && self.filled().count() > 1
    }
}

pub fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.contains(['-', '=', '_']) && line.chars().all(|c| "-=_|:+ ".contains(c))
}

/// Whether several tabs in a row only line the second words up, as people type them. An export has
/// them for an empty cell.
fn has_padding_tabs(lines: &[&str]) -> bool {
    let rows: Vec<&str> = lines.iter().copied().filter(|line| line.contains('\t')).collect();
    let is_pair =
        |row: &&str| !row.ends_with('\t') && row.split('\t').filter(|cell| !cell.is_empty()).count() == 2;
    let second_starts = |row: &str, stop: usize| {
        (row.chars().take_while(|&c| c != '\t').count() / stop + row.matches('\t').count()) * stop
    };
    let are_lined_up = |stop| rows.iter().all(|row| second_starts(row, stop) == second_starts(rows[0], stop));
    let padded = rows.iter().filter(|row| row.contains("\t\t")).count();
    rows.iter().all(is_pair) && (3 * padded >= rows.len() || are_lined_up(4) || are_lined_up(8))
}

/// `line` as the csv crate can read it.
fn with_units(line: &str, separator: &str) -> String {
    let mut line = markup::without_bullet(line);
    if separator == "|" {
        line = line.trim_end().strip_prefix('|').and_then(|line| line.strip_suffix('|')).unwrap_or(line);
    }
    let spellings = separator::spellings(separator, line);
    let line = spellings.iter().fold(line.to_owned(), |line, spelling| line.replace(spelling, UNIT));
    // A quote opens a cell only if no space comes before it.
    let opened = |piece| match str::trim_start_matches(piece, ' ') {
        quoted if quoted.starts_with('"') && !quoted.starts_with("\"\"") => quoted,
        _ => piece,
    };
    line.split(UNIT).map(opened).collect::<Vec<_>>().join(UNIT)
}

/// The cells of the row that begins with the first of `lines`, and how many lines it has. `None` if a
/// quote is only part of a cell, as in `"hi" there`.
fn quoted_row(lines: &[&str], separator: &str) -> Option<(Vec<String>, usize)> {
    let mut text = String::new();
    let count = 1 + lines.iter().take(MOST_LINES_IN_A_ROW).position(|line| {
        text += &(with_units(line, separator) + "\n");
        text.matches('"').count().is_multiple_of(2)
    })?;
    let mut reader =
        ReaderBuilder::new().has_headers(false).delimiter(UNIT.as_bytes()[0]).from_reader(text.as_bytes());
    let [record]: [StringRecord; 1] = reader.records().flatten().collect::<Vec<_>>().try_into().ok()?;
    let is_whole = |cell: &str| {
        let is_quoted = |cell: &str| text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        is_quoted(cell)
            || is_quoted(cell.trim_end())
            || (text.contains(cell) && !cell.contains(['\n', '\x1f']))
    };
    let spelled = if separator == separator::DASH { " - " } else { separator };
    record
        .iter()
        .all(is_whole)
        .then(|| (record.iter().map(|cell| cell.replace(UNIT, spelled)).collect(), count))
}

/// Without empty rows, and without the rules and fences of a table's frame.
pub fn rows<'a>(text: &'a str, separator: &'a str) -> impl Iterator<Item = Row> {
    let lines: Vec<&str> = text.lines().collect();
    let keeps_empty_cells =
        OF_SPREADSHEETS.contains(&separator) && !(separator == "\t" && has_padding_tabs(&lines));
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let (first, start) = (next, lines.get(next)?.trim());
            // "#" may head a column of numbers.
            let is_comment = start.starts_with("//")
                || start
                    .strip_prefix('#')
                    .is_some_and(|rest| !keeps_empty_cells || !rest.starts_with(separator));
            let quoted = (start.contains('"') && !is_comment).then(|| quoted_row(&lines[first..], separator));
            let (cells, count) = quoted.flatten().unwrap_or_else(|| {
                (with_units(lines[first], separator).split(UNIT).map(String::from).collect(), 1)
            });
            next += count;
            let cells = cells.iter().map(|cell| cell.trim().to_owned());
            let row = Row {
                line: first + 1,
                text: start.into(),
                next_line: lines.get(next).map(|line| line.trim().into()),
                cells: cells.filter(|cell| keeps_empty_cells || !cell.is_empty()).collect(),
                is_comment,
                has_separator_in_prose: !keeps_empty_cells || (separator == "," && start.contains(", ")),
            };
            if row.filled().next().is_some() && !is_rule(start) && !start.starts_with("```") {
                return Some(row);
            }
        }
    })
}
