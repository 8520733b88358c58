//! A deck from a table of words. Each line becomes a pair, or the player is told why not.

mod columns;
mod heading;
mod list;
mod markup;
mod preamble;
mod separator;
mod table;

pub(super) use list::WordList;
pub use list::without_shared_words;
pub use separator::SEPARATORS;

use super::{DeckError, Draft};
use crate::formats::{looks_like_id, text};
use crate::message;
use crate::message::Message;
use encoding_rs::Encoding;
use preamble::Preamble;
use serde::{Deserialize, Serialize};
use std::io::{self, Read};
use table::Row;

/// What follows is not read.
const MAX_BYTES: usize = 1 << 20;
const SAMPLE_BYTES: usize = 16 << 10;

/// What the player has said about a file. The rest is guessed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Corrections {
    /// Each a number from 1, a name in the heading, or a letter.
    pub columns: Option<[String; 2]>,
    pub separator: Option<String>,
    pub has_heading: Option<bool>,
    pub encoding: Option<&'static Encoding>,
}

/// How a file was read.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Format {
    /// From 0.
    pub columns: [usize; 2],
    /// The first cell of each column.
    pub column_names: Vec<String>,
    pub separator: String,
    pub has_heading: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordFile {
    /// Empty for what was pasted.
    name: String,
    /// Up to one more than is read.
    bytes: Vec<u8>,
}

/// A file as rows, before any column is chosen.
struct Table {
    preamble: Preamble,
    separator: String,
    rows: Vec<Row>,
}

impl Table {
    fn new(name: &str, text: &str, separator: Option<&str>) -> Self {
        let (preamble, mut text) = Preamble::take(text);
        let given = separator.map(separator::named).or(preamble.separator.clone());
        // Quizlet can put all cards on one line.
        if text.trim().lines().count() == 1 && given.as_deref() != Some(";") {
            text = text.replace(';', "\n");
        }
        let is_csv = name.to_lowercase().ends_with(".csv");
        let separator = given.unwrap_or_else(|| separator::guess(&text, is_csv).into());
        Self {
            rows: table::rows(&text, &separator).take(2 * list::MAX_PAIRS + 2).collect(),
            preamble,
            separator,
        }
    }
}

/// Whether a text that came with no hint is meant as words. The cells of a board are numbers or
/// single letters.
pub fn looks_like_words(name: &str, bytes: &[u8]) -> bool {
    let text = text::decode(&bytes[..bytes.len().min(SAMPLE_BYTES)], None);
    if text.contains('\0') || looks_like_id(&text) || preamble::other_format(&text).is_some() {
        return false;
    }
    let Table { rows, separator, .. } = Table::new(name, &text, None);
    let is_word = |cell: &str| match cell.chars().count() {
        1 => !cell.is_ascii() && cell.contains(char::is_alphabetic),
        _ => text::whole_number(cell.trim_start_matches(['-', '−'])).is_none(),
    };
    let has_columns = |row: &Row| row.filled().count() == 2 || (row.filled().count() > 2 && separator != " ");
    let rows = rows.iter().filter(|row| !row.is_comment);
    let worded = rows.clone().filter(|row| has_columns(row) && row.filled().any(is_word)).count();
    2 * worded > rows.count()
}

impl WordFile {
    pub fn new(name: &str, file: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Self { name: name.into(), bytes })
    }

    pub fn pasted(text: &str) -> Self {
        Self { name: String::new(), bytes: text.bytes().take(MAX_BYTES + 1).collect() }
    }

    /// The format is known as far as the reading has come, so that the player can correct it.
    pub fn read(&self, corrections: &Corrections) -> (Format, Result<Draft, DeckError>) {
        let mut format = Format { columns: [0, 1], separator: ",".into(), ..Format::default() };
        let draft = self.read_as(corrections, &mut format).map_err(DeckError);
        (format, draft)
    }

    fn title(&self) -> Message {
        if self.name.is_empty() { "own-deck-words".into() } else { Message::verbatim(&self.name) }
    }

    fn text(&self, encoding: Option<&'static Encoding>) -> Result<String, Message> {
        let mut text = text::decode(&self.bytes, encoding).replace('\u{a0}', " ");
        if text.contains('\0') {
            return Err(message!("words-not-text", name = self.title()));
        }
        if let Some(format) = preamble::other_format(&text) {
            return Err(message!("words-other-format", name = self.title(), format = format));
        }
        if self.bytes.len() > MAX_BYTES {
            let whole_lines = text.rfind('\n').ok_or(message!("words-one-long-line", name = self.title()))?;
            text.truncate(whole_lines);
        }
        Ok(text)
    }

    fn read_as(&self, corrections: &Corrections, format: &mut Format) -> Result<Draft, Message> {
        let text = self.text(corrections.encoding)?;
        let Table { preamble, separator, mut rows } =
            Table::new(&self.name, &text, corrections.separator.as_deref());
        let mut notes = Vec::new();
        if separator == " " && corrections.separator.is_none() {
            notes.push("words-split-at-spaces".into());
        }
        notes.extend(markup::drop_numbering(&mut rows));

        let top = rows.iter().position(Row::has_columns);
        let first_cells = top.map(|top| rows[top].cells.clone()).unwrap_or_default();
        let names = preamble.column_names(&separator).unwrap_or(first_cells);
        *format = Format { columns: [0, 1], column_names: names, separator, has_heading: false };
        let width = rows.iter().filter(|row| !row.is_comment).map(|row| row.cells.len()).max().unwrap_or(0);
        format.column_names.resize(width.max(2), String::new());
        format.columns = match &corrections.columns {
            Some(wanted) => columns::named(wanted, &format.column_names)?,
            None => columns::guess(&rows, &preamble.reserved_columns),
        };

        let is_named = |wanted: &String| columns::by_name(wanted, &format.column_names).is_some();
        let is_heading = |&top: &usize| {
            let is_likely = || {
                corrections.columns.iter().flatten().any(is_named)
                    || heading::is_first_of(&rows[top..], format.columns)
            };
            corrections.has_heading.unwrap_or_else(|| !preamble.is_from_anki && is_likely())
        };
        let heading = top.filter(is_heading).map(|top| rows.remove(top));
        format.has_heading = heading.is_some();
        notes.extend(heading.iter().map(|row| message!("words-heading", line = row.line)));

        let usual_width = columns::usual_width(&rows, heading.as_ref());
        let (mut list, mut has_more_columns) = (WordList::default(), false);
        for row in &rows {
            if !list.has_room(row.line) {
                break;
            }
            let is_too_wide = row.filled().count() > usual_width && row.has_separator_in_prose;
            if row.is_comment {
                // "#1, first" may have been meant as a pair.
                if row.filled().count() == 2 && !row.cells[0].contains(' ') {
                    list.leave_out(message!("words-comment", line = row.line));
                }
            } else if is_too_wide && corrections.columns.is_none() {
                let count = row.filled().count();
                list.leave_out(message!(
                    "words-many-columns",
                    line = row.line,
                    count = count,
                    usual = usual_width
                ));
            } else {
                let words = format.columns.map(|column| markup::plain(row.cell(column), preamble.is_html));
                if row.has_columns() && words.iter().any(|word| word.contains(text::UNDECODED)) {
                    return Err(message!("words-other-encoding", name = self.title()));
                }
                let is_passed_over = |column: usize| {
                    !format.columns.contains(&column) && !preamble.reserved_columns.contains(&column)
                };
                has_more_columns |=
                    (0..width).any(|column| is_passed_over(column) && !row.cell(column).is_empty());
                list.add(row.line, [&words[0], &words[1]]);
            }
        }
        if has_more_columns && corrections.columns.is_none() {
            let [first, second] = format.columns.map(|column| column + 1);
            notes.push(message!("words-columns-taken", first = first, second = second));
        }
        if let Some(last) = rows.last().filter(|_| self.bytes.len() > MAX_BYTES) {
            list.stop_before(last.line + 1);
        }
        let mut draft = list.finish(self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem));
        draft.notes.splice(..0, notes);
        Ok(draft)
    }
}
