//! Move files: one `column row` a line, from 0, with row 0 at the bottom, and how others write them.

mod convention;
mod phrase;

pub use convention::Convention;

use super::text::{self, content_lines, has_decimal_commas, is_table_rule, quoted};
use super::{FormatError, Remark, binary, json};
use crate::message;
use crate::message::Message;
use crate::rules::{Cell, Size};
use encoding_rs::Encoding;
use phrase::{Axis, Phrase};
use serde::{Deserialize, Serialize};
use std::io::Read;

/// Every move takes two tiles or more.
const MOST_MOVES: usize = Size::MAX_ROWS * Size::MAX_COLS / 2;
/// These leave room for a table or a log around the longest game, and bound the memory that reading takes.
const MOST_LINES: usize = 4 * MOST_MOVES;
const MOST_NUMBERS_AND_LISTS: usize = 24 * MOST_MOVES;

pub fn write_moves(moves: &[Cell]) -> String {
    moves.iter().map(|cell| format!("{} {}\n", cell.col, cell.row)).collect()
}

/// Two numbers, in the order in which they were written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Pair {
    line: usize,
    numbers: [usize; 2],
    /// If the file says which is which.
    is_row_first: Option<bool>,
}

/// The moves of a file. What they mean takes a board and a [`Convention`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    pairs: Vec<Pair>,
    /// The file calls them moves, names their columns and rows, or has words after them.
    says_so: bool,
    /// Some lines had more than two numbers, as the rows of a board have.
    has_spare_numbers: bool,
    pub remarks: Vec<Remark>,
}

/// Where a heading has put the column and the row, among `width` fields.
#[derive(Clone, Copy)]
struct Heading {
    col: usize,
    row: usize,
    width: usize,
}

impl Heading {
    fn of(line: &str) -> Option<Self> {
        let names = phrase::fields(line);
        let place = |axis| names.iter().position(|name| Axis::named(name) == Some(axis));
        let has_numbers = names.iter().any(|name| text::whole_number(name).is_some());
        Some(Self { col: place(Axis::Column)?, row: place(Axis::Row)?, width: names.len() })
            .filter(|_| !has_numbers)
    }

    /// The column and the row in a line of a table that has more fields than those.
    fn pick(self, line: &str) -> Option<[usize; 2]> {
        let fields = phrase::fields(line);
        let skip = fields.len().checked_sub(self.width).filter(|&spare| spare < 2 && self.width > 2)?;
        let number = |place: usize| text::whole_number(fields[skip + place])?.try_into().ok();
        Some([number(self.col)?, number(self.row)?])
    }
}

impl Moves {
    pub fn read(source: impl Read, encoding: Option<&'static Encoding>) -> Result<Self, FormatError> {
        Self::parse(&binary::as_text(&text::read_bytes(source)?, encoding)?)
    }

    pub fn parse(text: &str) -> Result<Self, FormatError> {
        check_numbers(text)?;
        let says_so =
            text.starts_with("# score") || text.contains("moves") || text.contains("points with --scoring");
        let mut moves = Self { says_so, ..Self::default() };
        let mut text = if json::is_json(text) { json::moves(text, &mut moves.remarks)? } else { text.into() };
        if has_decimal_commas(&text) && content_lines(&text).count() > 1 {
            moves.remarks.push(Remark::new("decimal-commas"));
            text = text.replace(',', ".");
        }
        let lines: Vec<(usize, &str)> =
            content_lines(&text).filter(|(_, line)| !is_table_rule(line)).take(MOST_LINES + 1).collect();
        if let Some(&(line, _)) = lines.get(MOST_LINES) {
            return Err(too_long(line));
        }
        // A heading may be written as a comment, as numpy does.
        let comments = text.lines().map_while(|line| line.strip_prefix('#'));
        let heading = comments.filter_map(Heading::of).find(|heading| heading.width == 2);
        moves.take_lines(&lines, heading)?;
        moves.remarks.extend(moves.pairs.is_empty().then(|| Remark::new("no-moves")));
        Ok(moves)
    }

    pub(super) fn says_so(&self) -> bool {
        self.says_so
    }

    /// Whether it is more likely a list of moves than anything else that could be read as one.
    pub fn is_plainly_moves(&self) -> bool {
        !self.pairs.is_empty() && !self.has_spare_numbers && (self.says_so || self.pairs.len() > 1)
    }

    /// Only the first of a kind is remarked on, or a message on every move would bury all else.
    fn remark_once(&mut self, told: &mut bool, remark: impl FnOnce() -> Remark) {
        if !std::mem::replace(told, true) {
            self.remarks.push(remark());
        }
    }

    fn take_lines(
        &mut self,
        lines: &[(usize, &str)],
        mut heading: Option<Heading>,
    ) -> Result<(), FormatError> {
        let phrases: Vec<(usize, &str, Vec<Phrase>)> =
            lines.iter().map(|&(number, line)| (number, line, Phrase::all_in(line))).collect();
        let all =
            || phrases.iter().flat_map(|(.., phrases)| phrases).filter(|phrase| phrase.numbers.len() > 1);
        // Three numbers a line are a count and a move, or a move and a remark. The whole file decides.
        let are_triples = all().all(|phrase| phrase.numbers.len() == 3);
        let counts_from = |from| all().zip(from..).all(|(phrase, count)| phrase.numbers[0] == count);
        let are_numbered = are_triples && all().count() > 1 && (counts_from(0) || counts_from(1));
        let common_lead = all().nth(1).map(|phrase| phrase.lead);
        let is_alone = all().count() == 1;

        let (mut count, mut title) = (None, None);
        let (mut told_of_rest, mut told_of_labels) = (false, false);
        for (index, &(line, text, ref phrases)) in phrases.iter().enumerate() {
            if let Some(numbers) = heading.and_then(|heading| heading.pick(text)) {
                self.pairs.push(Pair { line, numbers, is_row_first: Some(false) });
                continue;
            }
            let is_move = |phrase: &Phrase| {
                phrase.numbers.len() > 1 && (phrase.is_introduced() || Some(phrase.lead) == common_lead)
            };
            if !phrases.iter().all(is_move) {
                let is_footer = index + 3 > lines.len()
                    && (text.contains([':', '=']) || text.to_lowercase().contains("score"));
                match (Heading::of(text), &phrases[0]) {
                    (Some(named), _) if self.pairs.is_empty() => {
                        (heading, self.says_so) = (Some(named), true);
                        let others = Remark::at(line, "moves-table-columns");
                        self.remarks.extend((named.width > 2).then_some(others));
                    }
                    (_, only) if only.is_one_number() && self.pairs.is_empty() && count.is_none() => {
                        count = Some((line, only.numbers[0]));
                    }
                    _ if (self.pairs.is_empty() || is_footer) && phrase::is_title(text) => {
                        self.remarks
                            .push(Remark::at(line, message!("moves-line-skipped", text = quoted(text))));
                        title = title.or(Some((line, text)));
                    }
                    _ => return Err(not_a_move(line, text)),
                }
                continue;
            }
            for phrase in phrases {
                let skip = usize::from(are_numbered || phrase.has_label());
                let is_list = phrase.is_list(skip)
                    || (is_alone && (phrase.numbers.len() - skip) % 2 == 0 && phrase.rest.is_empty());
                let end = if is_list { phrase.numbers.len() } else { skip + 2 };
                if end < phrase.numbers.len() && phrase.rest.is_empty() && !are_triples {
                    return Err(not_a_move(line, text));
                }
                let is_bare = !phrase.has_label() && !phrase.is_list(skip) && phrase.rest.is_empty();
                self.has_spare_numbers |= is_bare && phrase.numbers.len() > 2 && heading.is_none();
                self.says_so |= phrase.is_row_first(skip).is_some()
                    || (phrase.numbers.len() == 2 && phrase.rest.len() > 3);
                if skip > 0 {
                    self.remark_once(&mut told_of_labels, || Remark::at(line, "moves-numbers-skipped"));
                }
                if end < phrase.numbers.len() || !phrase.rest.is_empty() {
                    let skipped = message!("moves-rest-skipped", text = quoted(text));
                    self.remark_once(&mut told_of_rest, || Remark::at(line, skipped));
                }
                for at in (skip..end).step_by(2) {
                    let is_row_first =
                        phrase.is_row_first(at).or(heading.map(|heading| heading.row < heading.col));
                    self.pairs.push(Pair {
                        line,
                        numbers: [phrase.numbers[at], phrase.numbers[at + 1]],
                        is_row_first,
                    });
                }
            }
        }
        match (count, title) {
            (Some((line, count)), _) if count != self.pairs.len() => {
                Err(FormatError::at(line, message!("moves-stray-number", number = count.to_string())))
            }
            // Words with no move under them are some other kind of file.
            (None, Some((line, text))) if self.pairs.is_empty() => Err(not_a_move(line, text)),
            _ => {
                self.remarks.extend(
                    count.map(|(line, count)| Remark::at(line, message!("moves-count", number = count))),
                );
                Ok(())
            }
        }
    }
}

fn check_numbers(text: &str) -> Result<(), FormatError> {
    let mut count = 0;
    for (number, line) in content_lines(text) {
        count += line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
        count += line.matches(['[', '{']).count();
        if count > MOST_NUMBERS_AND_LISTS {
            return Err(too_long(number));
        }
    }
    Ok(())
}

/// Only the command line shows it. A screen takes such a text for a bad board.
fn too_long(line: usize) -> FormatError {
    let cause = format!("this is too long for a move file: a game has at most {MOST_MOVES} moves");
    FormatError::at(line, Message::verbatim(cause))
}

fn not_a_move(number: usize, line: &str) -> FormatError {
    let cause = message!("not-a-move", text = quoted(line));
    FormatError::at(number, cause)
}
