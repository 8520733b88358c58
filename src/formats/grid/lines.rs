//! Cuts a text into lines of cells. What a comma, a space and `#` mean is settled for the whole file.

use super::field::{Field, Symbol, is_variation};
use super::{labels, prose};
use crate::formats::text::{has_decimal_commas, is_quote, is_separator, is_table_rule, quoted, uncommented};
use crate::formats::{Hints, Remark};
use crate::message;
use crate::rules::Size;

const BARS: [char; 4] = ['|', '│', '║', '┃'];
/// No row has more cells, even with labels, and with decimal commas taken for separators.
pub const WIDEST: usize = 2 * Size::MAX_COLS + 20;

#[derive(Debug, Clone, PartialEq)]
pub struct Cell<'a> {
    pub word: &'a str,
    pub field: Field,
}

impl<'a> Cell<'a> {
    pub fn new(word: &'a str) -> Self {
        Self { word, field: Field::of(word) }
    }
}

/// What lies between a line and the one before.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Comment,
    Blank,
}

#[derive(Debug, Clone, Default)]
pub struct TextLine<'a> {
    pub number: usize,
    pub text: &'a str,
    pub cells: Vec<Cell<'a>>,
    /// Whether separators divide the cells, rather than each character being one.
    pub is_split: bool,
    /// A label has been taken off its front.
    pub had_label: bool,
    /// The rule of a table follows it.
    pub is_underlined: bool,
    pub gap: Gap,
}

/// A cell for each character.
pub fn packed(word: &str) -> Vec<Cell<'_>> {
    word.split_inclusive(|_| true).filter(|c| !c.starts_with(is_variation)).map(Cell::new).collect()
}

/// How many cells [`TextLine::new`] could make of `text`, found without making them.
pub fn cells_at_most(text: &str) -> usize {
    let is_delimiter = |c: char| matches!(c, ',' | ';' | '\t') || BARS.contains(&c);
    let words =
        text.split(|c| is_separator(c) || BARS.contains(&c)).map(bare).filter(|word| !word.is_empty());
    // Once its label is off, any word may turn out to be a packed row.
    let longest = words.clone().map(|word| word.chars().filter(|&c| !is_variation(c)).count()).max();
    words.count().max(longest.unwrap_or(0)).max(text.matches(is_delimiter).count())
}

fn bare(word: &str) -> &str {
    word.trim_matches(|c: char| c.is_whitespace() || is_quote(c) || c == '`')
}

impl<'a> TextLine<'a> {
    pub fn new(number: usize, text: &'a str, has_decimal_commas: bool) -> Self {
        let framed = text.trim().strip_prefix(BARS).map(|rest| rest.strip_suffix(BARS).unwrap_or(rest));
        let inner = framed.unwrap_or(text);
        let is_delimiter =
            |c: char| matches!(c, ';' | '\t') || BARS.contains(&c) || (c == ',' && !has_decimal_commas);
        let delimited: Vec<&str> =
            inner.split("\",\"").flat_map(|part| part.split(is_delimiter)).map(bare).collect();
        let words: Vec<&str> = delimited.iter().flat_map(|part| part.split_whitespace()).map(bare).collect();
        let is_one_cell =
            |word: &&str| !matches!(Field::of(word), Field::Unknown | Field::Tile(Symbol::Word(_)));
        let (mut cells, is_split): (Vec<Cell>, _) = match words[..] {
            [word] if word != "-1" && (word.chars().count() > 1 || delimited.len() == 1) => {
                // Among blank fields, a color's name is the only tile of its row.
                let is_name =
                    delimited.len() > 1 && Field::of(word).symbol().and_then(Symbol::color).is_some();
                if is_name {
                    (delimited.into_iter().map(Cell::new).collect(), true)
                } else {
                    (packed(word), false)
                }
            }
            // Spaces split cells too, unless that would tear apart a field of a table.
            _ if delimited.len() == 1
                || (delimited.iter().any(|part| part.contains(char::is_whitespace))
                    && words.iter().all(is_one_cell)) =>
            {
                (words.iter().copied().map(Cell::new).collect(), words.len() > 1)
            }
            _ => (delimited.into_iter().map(Cell::new).collect(), true),
        };
        cells.shrink_to_fit();
        Self { number, text, cells, is_split, ..Self::default() }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn symbols(&self) -> impl Iterator<Item = &Symbol> {
        self.cells.iter().filter_map(|cell| cell.field.symbol())
    }

    pub fn has_shape_of(&self, other: &Self) -> bool {
        (self.width(), self.is_split) == (other.width(), other.is_split)
    }

    /// The message `id`, about this line.
    pub fn remark(&self, id: &'static str) -> Remark {
        Remark::at(self.number, message!(id, text = quoted(self.text)))
    }
}

/// The lines that say something.
pub fn cut<'a>(text: &'a str, hints: &Hints, remarks: &mut Vec<Remark>) -> Vec<TextLine<'a>> {
    let (decimal, hashes) = (has_decimal_commas(text), rows_with_hashes(text, remarks));
    if decimal {
        remarks.push(Remark::new("decimal-commas"));
    }
    let (mut lines, mut gap) = (Vec::<TextLine>::new(), Gap::None);
    for (number, raw) in (1..).zip(text.lines()) {
        let content = if hashes.binary_search(&number).is_ok() { raw } else { uncommented(raw) };
        let is_syntax = content.trim_start().starts_with("```") || content.starts_with("sep=");
        if is_table_rule(content) {
            if let Some(above) = lines.last_mut() {
                above.is_underlined = true;
            }
        } else if is_syntax || content.chars().all(|c| is_separator(c) || is_quote(c) || BARS.contains(&c)) {
            gap = gap.max(if content.len() < raw.len() { Gap::Comment } else { Gap::Blank });
        } else {
            lines.push(TextLine { gap: std::mem::take(&mut gap), ..TextLine::new(number, content, decimal) });
        }
    }
    if let [only] = &lines[..]
        && let Some(rows) = rows_within(only)
    {
        remarks.push(Remark::at(
            only.number,
            message!("line-holds-rows", text = quoted(only.text), count = rows.len()),
        ));
        return rows;
    }
    if hints.labels != Some(false) {
        labels::strip_marked(&mut lines, decimal, remarks);
    }
    labels::strip_bullets(&mut lines, decimal, remarks);
    spaces_as_cells(&mut lines, remarks);
    lines
}

/// The numbers of the lines in which `#` is a cell: those that it makes just as wide as the last row.
fn rows_with_hashes(text: &str, remarks: &mut Vec<Remark>) -> Vec<usize> {
    if !text.contains('#') {
        return Vec::new();
    }
    // The lines are cut anew at each look, since a file may be nothing but comments.
    let plain = |raw| {
        let line = (cells_at_most(raw) <= WIDEST).then(|| TextLine::new(0, raw, false))?;
        line.cells.iter().all(|cell| cell.word.chars().count() == 1).then_some(line)
    };
    let said = || text.lines().filter(|raw| !raw.trim().is_empty());
    let Some(last) = said().rev().find_map(plain) else { return Vec::new() };
    let as_row = |raw| plain(raw).filter(|line| line.has_shape_of(&last));
    let rows: Vec<&str> = said().filter(|raw| as_row(raw).is_some()).collect();
    // A row has colors that other rows have too, which a short comment has not.
    let is_shared =
        |cell: &Cell| cell.word != "#" && rows.iter().filter(|row| row.contains(cell.word)).nth(1).is_some();
    let hashed = || (1..).zip(text.lines()).filter(|(_, raw)| raw.contains('#')).take(1000);
    let hashed_rows: Vec<TextLine> =
        hashed().filter_map(|(number, raw)| Some(TextLine { number, ..as_row(raw)? })).collect();
    let fitting: Vec<&TextLine> =
        hashed_rows.iter().filter(|line| line.cells.iter().any(is_shared)).collect();
    let is_inner = |raw: &str| !raw.trim_start().starts_with('#');
    let all_fit = hashed().all(|(_, raw)| !is_inner(raw) || as_row(raw).is_some());
    match fitting[..] {
        [] => Vec::new(),
        [only] if !is_inner(only.text) && only.text.matches('#').count() == 1 => {
            remarks.push(only.remark("line-is-comment"));
            Vec::new()
        }
        _ if all_fit => hashed_rows.iter().map(|line| line.number).collect(),
        _ => Vec::new(),
    }
}

/// The rows of a board that is written on one line, such as `123/321` or `"123", "321"`.
fn rows_within<'a>(line: &TextLine<'a>) -> Option<Vec<TextLine<'a>>> {
    let is_one_tile = |part: &str| match Field::of(part) {
        Field::Tile(Symbol::Number(_)) => part.len() < 3 || part.contains(['.', 'e', 'E']),
        Field::Tile(symbol) => symbol.color().is_some(),
        field => field != Field::Unknown,
    };
    ['/', '|', ';', ',', ' '].into_iter().find_map(|between| {
        let parts = line.text.split(between).map(bare).filter(|part| !part.is_empty());
        let rows: Vec<TextLine> = parts.map(|part| TextLine::new(line.number, part, false)).collect();
        let is_row = |row: &TextLine| {
            row.width() > 1 && row.has_shape_of(&rows[0]) && (between == '/' || !is_one_tile(row.text))
        };
        (rows.len() > 1 && rows.iter().all(is_row)).then_some(rows)
    })
}

/// Tatham's program copies a board with a space for each empty cell.
fn spaces_as_cells(lines: &mut [TextLine], remarks: &mut Vec<Remark>) {
    let Some(bottom) = lines.last().filter(|bottom| !bottom.is_split && bottom.text.is_ascii()) else {
        return;
    };
    let (indent, width) = (bottom.text.len() - bottom.text.trim_start().len(), bottom.width());
    let full: String = lines
        .iter()
        .filter(|line| line.width() == width)
        .take(Size::MAX_ROWS)
        .map(|line| line.text)
        .collect();
    let (mut first, count) = (None, lines.len());
    for (index, line) in lines.iter_mut().enumerate().filter(|(_, line)| line.width() != width) {
        let Some(row) = line.text.get(indent..indent + width) else { continue };
        let is_row = row
            .chars()
            .all(|c| c == ' ' || c.is_ascii_digit() || (c.is_ascii_alphabetic() && full.contains(c)))
            && line.text.trim().len() == row.trim().len()
            && line.gap == Gap::None;
        let sides = [(count - index - 1) as u64, width as u64];
        let is_size = prose::numbers(line)
            .is_some_and(|said| said.len() < 4 && sides.iter().all(|side| said.contains(side)));
        if is_row && !is_size {
            line.cells =
                row.split_inclusive(|_| true).map(|c| Cell::new(if c == " " { "." } else { c })).collect();
            line.is_split = false;
            first = first.or(Some(line.number));
        }
    }
    remarks.extend(first.map(|line| Remark::at(line, "grid-spaces-empty")));
}
