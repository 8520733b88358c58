//! The cards as text.

use crate::rules::memory::{Face, Memory, Place, column_letter};
use std::fmt::Write;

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

/// The rows that `shows_row` picks, with `open` cards face up and in brackets. A table too wide for
/// the terminal comes in parts, one under the other.
pub fn grid(game: &Memory, open: &[Place], style: GridStyle, shows_row: impl Fn(usize) -> bool) -> String {
    let size = game.size();
    let digits = size.pairs().to_string().len().max(2);
    let per_part = (style.width.saturating_sub(ROW_LABEL + 1) / (digits + 2)).max(1);
    let per_part = size.cols().div_ceil(size.cols().div_ceil(per_part));
    let mut text = String::new();
    for first in (0..size.cols()).step_by(per_part) {
        let cols = first..(first + per_part).min(size.cols());
        let letters: String = cols.clone().map(|col| format!(" {:>digits$} ", column_letter(col))).collect();
        let _ = writeln!(text, "\n{:ROW_LABEL$}{}", "", style.paint("36", letters.trim_end()));
        for row in (0..size.rows()).filter(|&row| shows_row(row)) {
            let cell = |col| {
                let place = Place { row, col };
                let face = match game.face(place) {
                    Face::Number(number) => number.to_string(),
                    Face::Blank => "--".into(),
                };
                match (open.contains(&place), game.is_matched(place)) {
                    (true, _) => style.paint("1;33", &format!("[{face:>digits$}]")),
                    (_, true) => style.paint("32", &format!(" {face:>digits$} ")),
                    _ => format!(" {:>digits$} ", "."),
                }
            };
            let cells: String = cols.clone().map(cell).collect();
            let _ = writeln!(
                text,
                "{}{}",
                style.paint("36", &format!("{:>ROW_LABEL$}", row + 1)),
                cells.trim_end()
            );
        }
    }
    text
}
