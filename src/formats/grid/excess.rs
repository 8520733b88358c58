//! Refuses a text that is far past the size of a board before it is cut into cells, which take a hundred
//! times its memory. A file of many boards passes, and so does a near miss, which gets a closer diagnosis.

use super::blocks;
use super::lines::{self, WIDEST, cells_at_most};
use super::prose::Usual;
use crate::formats::text::{is_separator, uncommented};
use crate::formats::{FormatError, Hints};
use crate::message;
use crate::rules::Size;

/// Leaves room for the largest board on one line, with all its separators and brackets.
pub const MOST_CELLS: usize = 4 * Size::MAX_ROWS * Size::MAX_COLS;
/// A long text is tried out this many lines at a time.
const SAMPLE_LINES: usize = 1000;
const ENDING_LINES: usize = 50;
const ENDING_BYTES: usize = 8 << 10;
/// Far more than the two boards have that the ends of a sample cut through.
const MOST_STRAY_LINES: usize = SAMPLE_LINES / 3;

pub fn too_tall(line: usize) -> FormatError {
    FormatError::at(line, message!("grid-too-tall", most = Size::MAX_ROWS))
}

fn too_wide(line: usize, count: String) -> FormatError {
    FormatError::at(line, message!("too-many-columns", most = Size::MAX_COLS, count = count))
}

pub fn check_width(text: &str) -> Result<(), FormatError> {
    // A spreadsheet may pad its rows to any width.
    let rows = text.lines().map(|line| uncommented(line).trim_end_matches(is_separator));
    let widths = (1..).zip(rows.map(cells_at_most));
    let mut wide = widths.filter(|&(_, width)| width > WIDEST).peekable();
    let first = wide.peek().copied();
    match first.filter(|_| wide.map(|(_, width)| width - WIDEST).sum::<usize>() > MOST_CELLS) {
        Some((line, width)) => Err(too_wide(line, width.to_string())),
        None => Ok(()),
    }
}

pub fn check_height(text: &str, hints: &Hints) -> Result<(), FormatError> {
    // The end of a file tells what its rows look like, where a sample may end in a title.
    let ends =
        text.rmatch_indices('\n').take(ENDING_LINES).take_while(|&(at, _)| text.len() - at <= ENDING_BYTES);
    let ending = ends.last().map_or("", |(at, _)| &text[at..]);
    let (mut rest, mut lines_above) = (text, 0);
    while let Some((end, _)) = rest.match_indices('\n').nth(SAMPLE_LINES - 1) {
        let sample;
        (sample, rest) = rest.split_at(end + 1);
        let sample = [sample, ending].concat();
        let lines = lines::cut(&sample, hints, &mut Vec::new());
        let strays = Usual::of(&lines, hints).map(|usual| blocks::strays(&lines, &usual)).unwrap_or_default();
        if strays.len() > MOST_STRAY_LINES {
            return Err(too_tall(lines_above + strays[Size::MAX_ROWS]));
        }
        lines_above += SAMPLE_LINES;
    }
    Ok(())
}

/// Counts what a nested list has held since its last whole board.
#[derive(Default)]
pub struct Tally {
    first_line: Option<usize>,
    /// Rows count too, since they may be empty.
    cells: usize,
    rows: usize,
    width: usize,
    widest: usize,
}

impl Tally {
    pub fn add_cells(&mut self, count: usize) {
        self.cells += count;
        self.width += count;
        self.widest = self.widest.max(self.width);
    }

    pub fn end_row(&mut self) {
        self.cells += 1;
        self.rows += usize::from(std::mem::take(&mut self.width) > 0);
    }

    /// It parts boards of two rows or more.
    pub fn blank_line(&mut self) {
        if std::mem::take(&mut self.rows) > 1 {
            self.end_board();
        }
    }

    pub fn end_board(&mut self) {
        *self = Self::default();
    }

    pub fn check(&mut self, line: usize) -> Result<(), FormatError> {
        let first_line = *self.first_line.get_or_insert(line);
        match (self.cells > MOST_CELLS, self.widest > WIDEST) {
            (false, _) => Ok(()),
            (true, false) => Err(too_tall(first_line)),
            (true, true) => Err(too_wide(line, format!("{}+", self.widest))),
        }
    }
}
