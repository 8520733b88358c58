//! Boards as the lists of a program: JSON, Python, numpy, C, Java, Rust, Lisp, R or MATLAB.
//!
//! ```text
//! list = [ "'" ] ( "[" | "{" | "(" ) { list | word | string | "," | ";" } ( "]" | "}" | ")" )
//! ```

use super::excess::Tally;
use super::field::{Field, Symbol};
use super::lines::{Cell, TextLine, cells_at_most};
use crate::formats::text::{is_quote, quoted, uncommented};
use crate::formats::{FormatError, Remark};
use crate::message;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const DEEPEST: usize = 8;

enum Item<'a> {
    Word {
        text: &'a str,
        line: usize,
        is_quoted: bool,
    },
    List(Vec<Item<'a>>, usize),
    /// A semicolon or the end of a line, which in a flat list ends a row.
    Break,
}

impl Item<'_> {
    /// Whether it holds cells, and is not itself one.
    fn is_row(&self) -> bool {
        match self {
            Self::Word { text, is_quoted, .. } => {
                *is_quoted && cells_at_most(text) > 1 && !is_color_name(text)
            }
            Self::List(items, _) => !items.is_empty(),
            Self::Break => false,
        }
    }
}

fn is_color_name(text: &str) -> bool {
    Field::of(text).symbol().and_then(Symbol::color).is_some()
}

/// Whether `text` starts with the quote of `'((1 2) (2 1))`, which no other quote closes.
fn starts_with_lisp_quote(text: &str) -> bool {
    const QUOTES: [char; 3] = ['\'', '‘', '’'];
    let opens_list = |after: &str| after.trim_start().starts_with(OPENERS);
    text.strip_prefix(QUOTES).is_some_and(|list| {
        opens_list(list) && list.split_once(QUOTES).is_none_or(|(_, after)| opens_list(after))
    })
}

/// A line without its comment and its declaration, as in `int board[3][4] = …`, and that declaration.
fn code(line: &str) -> (&str, &str) {
    let line = uncommented(line);
    let declared = line.split_once('=').or(line.split_once("<-"));
    let is_closed = |start: &str| start.matches(OPENERS).count() == start.matches(CLOSERS).count();
    match declared
        .filter(|(start, _)| is_closed(start) && start.contains(char::is_alphabetic) && !start.contains(','))
    {
        Some((declaration, value)) => (value, declaration),
        None => (line, ""),
    }
}

/// Whether the cells lie within brackets, which those of a title or a footer do not.
pub fn is_list(text: &str) -> bool {
    let lines = text
        .lines()
        .map(|line| code(line).0)
        .filter(|line| !line.trim().is_empty() && !line.starts_with("```"));
    let (mut depth, mut within, mut without, mut ends_within) = (0, 0, 0, false);
    for line in lines {
        // A list has more than one item, and `[Level 1]` is none.
        let inside = if depth > 0 { line } else { line.split_once(OPENERS).map_or("", |(_, inside)| inside) };
        let is_wordy =
            inside.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1) && !inside.contains(',');
        depth = (depth + line.matches(OPENERS).count()).saturating_sub(line.matches(CLOSERS).count());
        ends_within = depth > 0 || !(inside.is_empty() || (is_wordy && !inside.contains(is_quote)));
        // R's `[1,] 1 2 2` has its cells outside.
        ends_within &= depth > 0
            || !line.rsplit(CLOSERS).next().is_some_and(|after| after.contains(|c: char| c.is_ascii_digit()));
        *if ends_within { &mut within } else { &mut without } += 1;
    }
    within >= without.max(1) || ends_within
}

struct Parser<'a> {
    /// The lists that are open, each with its line. The first is the file.
    open: Vec<(Vec<Item<'a>>, usize)>,
    skipped: Option<Remark>,
    /// The last word was a key, as in `{seed: 1}`.
    follows_key: bool,
    tally: Tally,
}

impl<'a> Parser<'a> {
    fn skip(&mut self, line: usize, text: &str) {
        let remark = || Remark::at(line, message!("lists-code-skipped", text = quoted(text)));
        self.skipped.get_or_insert_with(remark);
    }

    fn push(&mut self, item: Item<'a>) {
        let items = &mut self.open.last_mut().expect("the file stays open").0;
        match &item {
            Item::Word { text, .. } if item.is_row() => {
                self.tally.add_cells(cells_at_most(text));
                self.tally.end_row();
            }
            Item::Word { .. } => self.tally.add_cells(1),
            Item::List(inner, _) if inner.iter().filter(|item| item.is_row()).count() > 1 => {
                self.tally.end_board();
            }
            Item::List(..) => self.tally.end_row(),
            Item::Break if matches!(items.last(), Some(Item::Word { .. })) => self.tally.end_row(),
            // Only between words does it mean anything.
            Item::Break => return,
        }
        items.push(item);
    }

    /// Of a key and its value, only a list counts. `after` is the rest of the line.
    fn word(&mut self, text: &'a str, line: usize, is_quoted: bool, after: &str) {
        let is_key = after.starts_with(':');
        if std::mem::replace(&mut self.follows_key, is_key) || is_key {
            self.skip(line, text);
        } else {
            self.push(Item::Word { text, line, is_quoted });
        }
    }

    fn line(&mut self, line: usize, text: &'a str) -> Result<(), FormatError> {
        let (mut rest, declaration) = code(text);
        if !declaration.is_empty() {
            self.skip(line, declaration);
        }
        if text.trim().is_empty() {
            self.tally.blank_line();
        }
        while let Some(c) = rest.chars().next() {
            let mut length = c.len_utf8();
            if OPENERS.contains(&c) {
                if self.open.len() > DEEPEST {
                    return Err(FormatError::at(line, "lists-too-deep"));
                }
                self.open.push((Vec::new(), line));
                self.follows_key = false;
            } else if CLOSERS.contains(&c) {
                let closed = self.open.pop().filter(|_| !self.open.is_empty());
                let (mut items, start) = closed.ok_or_else(|| {
                    FormatError::at(line, message!("lists-stray-bracket", bracket = c.to_string()))
                })?;
                // The argument of `print(board)` is no row.
                let is_name = matches!(items[..], [Item::Word { text, is_quoted: false, .. }] if matches!(Field::of(text), Field::Tile(Symbol::Word(_))));
                if !(is_name && c == ')' && self.open.len() == 1) {
                    items.shrink_to_fit();
                    self.push(Item::List(items, start));
                }
            } else if starts_with_lisp_quote(rest) {
                // It only says that the list is data.
            } else if is_quote(c) {
                let inside = rest[length..].split(is_quote).next().unwrap_or_default();
                length +=
                    inside.len() + rest[length + inside.len()..].chars().next().map_or(0, char::len_utf8);
                self.word(inside, line, true, &rest[length..]);
            } else if c == ';' {
                self.push(Item::Break);
            } else if !c.is_whitespace() && c != ',' && c != ':' {
                let ends = |c: char| c.is_whitespace() || ",;:[]{}()".contains(c);
                length = rest.find(ends).unwrap_or(rest.len());
                let text = &rest[..length];
                if self.open.len() == 1 || text.contains('=') || rest[length..].starts_with(OPENERS) {
                    if !text.starts_with("```") {
                        self.skip(line, text);
                    }
                } else {
                    self.word(text, line, false, &rest[length..]);
                }
            }
            self.tally.check(line)?;
            rest = &rest[length..];
        }
        self.push(Item::Break);
        Ok(())
    }
}

/// A row, or the rows of a board, or boards.
enum Shape<'a> {
    Row(TextLine<'a>),
    Boards(Vec<Vec<TextLine<'a>>>),
}

fn row<'a>(items: &[Item<'a>]) -> Option<TextLine<'a>> {
    let mut words = items.iter().filter_map(|item| match *item {
        Item::Word { text, line, .. } => Some((text, line)),
        _ => None,
    });
    let (text, number) = words.clone().next()?;
    let cells = words.by_ref().map(|(text, _)| Cell::new(text)).collect();
    Some(TextLine { number, text, cells, is_split: true, ..TextLine::default() })
}

/// A string of several cells, such as `"1223"`.
fn string_row<'a>(item: &Item<'a>) -> Option<TextLine<'a>> {
    let Item::Word { text, line, is_quoted: true } = *item else { return None };
    (!is_color_name(text)).then(|| TextLine::new(line, text, false))
}

/// `is_outermost` if no list of lists holds it, so that its breaks and strings are rows.
fn shape<'a>(items: &[Item<'a>], is_outermost: bool) -> Result<Option<Shape<'a>>, FormatError> {
    let lists: Vec<_> = items
        .iter()
        .filter_map(|item| if let Item::List(items, line) = item { Some((items, *line)) } else { None })
        .collect();
    if lists.is_empty() {
        let words = items.iter().filter(|item| !matches!(item, Item::Break));
        let strings: Option<Vec<TextLine>> = words.map(string_row).collect();
        let is_board = |rows: &Vec<TextLine>| {
            rows.iter().any(|row| row.width() > 1) || (is_outermost && !rows.is_empty())
        };
        if let Some(rows) = strings.filter(is_board) {
            return Ok(Some(Shape::Boards(vec![rows])));
        }
        let rows: Vec<TextLine> = items.split(|item| matches!(item, Item::Break)).filter_map(row).collect();
        return Ok(if is_outermost && rows.len() > 1 {
            Some(Shape::Boards(vec![rows]))
        } else {
            row(items).map(Shape::Row)
        });
    }
    if let Some(stray) = row(items) {
        return Err(FormatError::at(stray.number, message!("lists-stray-text", text = quoted(stray.text))));
    }
    let (mut rows, mut boards) = (Vec::new(), Vec::new());
    for &(items, line) in &lists {
        match shape(items, is_outermost && lists.len() == 1)? {
            Some(Shape::Row(row)) => rows.push(row),
            Some(Shape::Boards(more)) => boards.extend(more),
            None => {}
        }
        if !rows.is_empty() && !boards.is_empty() {
            return Err(FormatError::at(line, "lists-uneven"));
        }
    }
    // `[["123"], ["321"]]` is one board.
    if boards.iter().all(|board| board.len() == 1) {
        rows.extend(boards.drain(..).flatten());
    }
    boards.extend((!rows.is_empty()).then_some(rows));
    Ok((!boards.is_empty()).then_some(Shape::Boards(boards)))
}

/// The rows of each board.
pub fn boards<'a>(text: &'a str, remarks: &mut Vec<Remark>) -> Result<Vec<Vec<TextLine<'a>>>, FormatError> {
    let mut parser =
        Parser { open: vec![(Vec::new(), 1)], skipped: None, follows_key: false, tally: Tally::default() };
    (1..).zip(text.lines()).try_for_each(|(number, line)| parser.line(number, line))?;
    if let Some((_, line)) = parser.open.get(1) {
        return Err(FormatError::at(*line, "lists-unclosed"));
    }
    remarks.extend(parser.skipped);
    let Some(Shape::Boards(mut boards)) = shape(&parser.open[0].0, true)? else {
        return Err(FormatError::new("no-board"));
    };
    // Rows with no list around them are parted as lines of text are.
    if let [rows] = &boards[..] {
        let lines: Vec<&str> = text.lines().collect();
        let is_parted = |above: &TextLine, below: &TextLine| {
            lines
                .get(above.number..below.number - 1)
                .is_some_and(|gap| gap.iter().any(|line| line.trim().is_empty()))
        };
        let blocks: Vec<&[TextLine]> = rows.chunk_by(|above, below| !is_parted(above, below)).collect();
        if blocks.iter().all(|block| block.len() > 1 && block.len() == blocks[0].len()) {
            boards = blocks.into_iter().map(<[TextLine]>::to_vec).collect();
        }
    }
    Ok(boards)
}
