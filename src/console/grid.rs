//! The cards as text.

use crate::language::Language;
use crate::message;
use crate::rules::memory::{Face, Memory, Place, column_letter};
use std::ops::Range;

const ROW_LABEL: usize = 2;

#[derive(Debug, Clone, Copy)]
pub struct GridStyle {
    pub color: bool,
    pub width: usize,
}

impl GridStyle {
    /// `code` is an ANSI graphic rendition.
    pub fn paint(self, code: &str, text: &str) -> String {
        if self.color { format!("\x1b[{code}m{text}\x1b[0m") } else { text.into() }
    }
}

/// The table, with `open` cards face up and in brackets.
pub struct Grid<'a> {
    pub game: &'a Memory,
    pub open: &'a [Place],
    pub style: GridStyle,
    pub language: &'a Language,
}

impl Grid<'_> {
    pub fn whole(&self) -> String {
        self.parts().map(|cols| self.part(cols, |_| true)).collect()
    }

    /// As much around the open cards as fits in `lines`.
    pub fn within(&self, lines: usize) -> String {
        let near = |reach: usize, cols| {
            self.part(cols, |row| self.open.iter().any(|card| card.row.abs_diff(row) <= reach))
        };
        let has_open_card = |cols: &Range<usize>| self.open.iter().any(|card| cols.contains(&card.col));
        (0..self.game.size().rows())
            .rev()
            .map(|reach| self.parts().map(|cols| near(reach, cols)).collect::<String>())
            .find(|text| text.lines().count() <= lines)
            .unwrap_or_else(|| self.parts().filter(has_open_card).map(|cols| near(0, cols)).collect())
    }

    fn digits(&self) -> usize {
        self.game.size().pairs().to_string().len().max(2)
    }

    /// The columns of each part. A table too wide for the terminal comes in several, one under the other.
    fn parts(&self) -> impl Iterator<Item = Range<usize>> {
        let cols = self.game.size().cols();
        let most = (self.style.width.saturating_sub(ROW_LABEL + 1) / (self.digits() + 2)).max(1);
        let per_part = cols.div_ceil(cols.div_ceil(most));
        (0..cols).step_by(per_part).map(move |first| first..(first + per_part).min(cols))
    }

    /// The rows that `shows_row` picks, and a mark for each run of the others.
    fn part(&self, cols: Range<usize>, shows_row: impl Fn(usize) -> bool) -> String {
        let digits = self.digits();
        let letters: String = cols.clone().map(|col| format!(" {:>digits$} ", column_letter(col))).collect();
        let mut text = format!("\n{:ROW_LABEL$}{}\n", "", self.style.paint("36", letters.trim_end()));
        let rows: Vec<usize> = (0..self.game.size().rows()).collect();
        for run in rows.chunk_by(|&above, &below| !shows_row(above) && !shows_row(below)) {
            // A single row takes no more room than its mark would.
            text += &match *run {
                [first, .., last] => self.gap(first, last),
                _ => self.row(run[0], cols.clone()),
            };
            text.push('\n');
        }
        text
    }

    fn gap(&self, first: usize, last: usize) -> String {
        let rows = message!("console-rows-hidden", first = first + 1, last = last + 1);
        self.style.paint("2", &format!("{:>ROW_LABEL$}  {}", ":", self.language.say(&rows)))
    }

    fn row(&self, row: usize, cols: Range<usize>) -> String {
        let cards: String = cols.map(|col| self.card(Place { row, col })).collect();
        self.style.paint("36", &format!("{:>ROW_LABEL$}", row + 1)) + cards.trim_end()
    }

    fn card(&self, place: Place) -> String {
        let digits = self.digits();
        let face = match self.game.face(place) {
            Face::Number(number) => number.to_string(),
            Face::Blank => "--".into(),
        };
        match (self.open.contains(&place), self.game.is_matched(place)) {
            (true, _) => self.style.paint("1;33", &format!("[{face:>digits$}]")),
            (_, true) => self.style.paint("32", &format!(" {face:>digits$} ")),
            _ => format!(" {:>digits$} ", "."),
        }
    }
}
