//! Splits the lines of a file into cells, by whichever separator suits the most of them.

use crate::formats::text::whole_number;

/// Of two that do equally well the earlier wins, because words are less likely to contain it.
const SEPARATORS: [&str; 14] =
    ["\t", ";", "|", "=>", "->", "→", "=", " - ", " – ", " — ", ",", ":", "  ", " "];

pub struct Row {
    /// From 1.
    pub line: usize,
    /// Without the empty ones, which a spreadsheet pads with.
    pub cells: Vec<String>,
    pub is_comment: bool,
}

impl Row {
    fn is_pair(&self) -> bool {
        self.cells.len() == 2 && !self.is_comment
    }
}

/// The quoted cell at the start of `text`, and what follows its separator. It may span lines.
/// `None` if the quote is only part of a cell, as in `"hi" there`.
fn quoted_cell<'a>(text: &'a str, separator: &str) -> Option<(String, &'a str)> {
    /// A quote that is not closed this soon is a stray one.
    const LONGEST_BYTES: usize = 400;
    let (mut cell, mut rest) = (String::new(), text.trim_start_matches(' ').strip_prefix('"')?);
    loop {
        let end = rest.bytes().take(LONGEST_BYTES).position(|byte| byte == b'"')?;
        cell += &rest[..end];
        rest = &rest[end + 1..];
        let Some(after) = rest.strip_prefix('"') else { break };
        cell.push('"');
        rest = after;
    }
    let next = rest.trim_start_matches(' ');
    let ends = next.is_empty() || next.starts_with('\n') || next.starts_with(separator);
    (ends || rest.starts_with(separator)).then_some((cell, rest))
}

/// Takes one row off the front of `text`.
fn take_cells(text: &mut &str, separator: &str) -> Vec<String> {
    let mut cells = Vec::new();
    loop {
        let (mut cell, rest) = quoted_cell(text, separator).unwrap_or((String::new(), text));
        let is_end = |&at: &usize| {
            rest.as_bytes()[at] == b'\n' || rest.as_bytes()[at..].starts_with(separator.as_bytes())
        };
        let end = (0..rest.len()).find(is_end).unwrap_or(rest.len());
        cell += &rest[..end];
        if !cell.trim().is_empty() {
            cells.push(cell.trim().into());
        }
        let Some(next) = rest[end..].strip_prefix(separator) else {
            *text = rest.get(end + 1..).unwrap_or_default();
            return cells;
        };
        *text = next.trim_start_matches(' ');
    }
}

/// Rules, fences and Excel's note of the separator belong to the table's frame.
fn is_frame(line: &str) -> bool {
    let is_rule = line.len() >= 3 && line.chars().all(|c| "-=_|: ".contains(c));
    is_rule || line.starts_with("```") || line.starts_with("sep=")
}

fn split(mut text: &str, separator: &str) -> Vec<Row> {
    let (mut rows, mut line) = (Vec::new(), 1);
    while !text.is_empty() {
        let (before, start) = (text, text.lines().next().unwrap_or_default().trim());
        let bullet =
            ["- ", "* ", "• "].iter().find_map(|bullet| text.trim_start_matches(' ').strip_prefix(bullet));
        text = bullet.unwrap_or(text);
        let cells = take_cells(&mut text, separator);
        if !cells.is_empty() && !is_frame(start) {
            rows.push(Row { line, cells, is_comment: start.starts_with('#') || start.starts_with("//") });
        }
        line += before[..before.len() - text.len()].bytes().filter(|&byte| byte == b'\n').count();
    }
    rows
}

pub struct Table {
    pub rows: Vec<Row>,
    separator: &'static str,
}

impl Table {
    /// In a file that `is_csv`, commas are likelier than dashes and equals signs.
    pub fn new(text: &str, is_csv: bool) -> Self {
        let likely = if is_csv { &["\t", ";", ","][..] } else { &[] };
        let mut best = (0, Self { rows: split(text, "\t"), separator: "\t" });
        for &separator in likely.iter().chain(&SEPARATORS) {
            let rows = split(text, separator);
            // A row of three columns counts too, so that it is reported and not cut somewhere else.
            let worth = |row: &Row| match row.cells.len() {
                _ if row.is_comment => 0,
                2 if separator == " " => 1,
                2.. if separator != " " => 2,
                _ => 0,
            };
            let worth: usize = rows.iter().map(worth).sum();
            // A single column has a space here and there too.
            if worth > best.0 && (separator != " " || 3 * worth > 2 * rows.len()) {
                best = (worth, Self { rows, separator });
            }
        }
        best.1
    }

    /// It may then be one column of words with their articles.
    pub fn is_split_at_spaces(&self) -> bool {
        self.separator == " "
    }

    /// Whether a file that came with no hint is meant as words. The cells of a board are numbers
    /// or single letters.
    pub fn is_of_words(&self) -> bool {
        let is_word = |cell: &String| {
            cell.chars().count() > 1 && whole_number(cell.trim_start_matches(['-', '−'])).is_none()
        };
        let rows = self.rows.iter().filter(|row| !row.is_comment);
        let has_columns = |row: &Row| row.is_pair() || (row.cells.len() > 2 && !self.is_split_at_spaces());
        let worded = rows.clone().filter(|row| has_columns(row) && row.cells.iter().any(is_word)).count();
        2 * worded > rows.count()
    }
}
