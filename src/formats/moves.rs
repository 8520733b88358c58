//! Move files: one `column row` a line, from 0, with row 0 at the bottom.

use super::FormatError;
use super::text::{content_lines, is_quote, is_separator, quoted, whole_number};
use crate::rules::Cell;

pub fn write_moves(moves: &[Cell]) -> String {
    moves.iter().map(|cell| format!("{} {}\n", cell.col, cell.row)).collect()
}

pub fn read_moves(text: &str) -> Result<Vec<Cell>, FormatError> {
    let mut moves = Vec::new();
    let mut count_line = None;
    let mut row_first = false;
    let mut title = None;
    for (number, line) in content_lines(text) {
        let splits = |c: char| is_separator(c) || is_quote(c) || "()[]|".contains(c);
        let words: Vec<&str> = line.split(splits).filter(|word| !word.is_empty()).collect();
        let numbers: Option<Vec<usize>> =
            words.iter().map(|word| whole_number(word)?.try_into().ok()).collect();
        match numbers.as_deref() {
            Some(&[row, col]) if row_first => moves.push(Cell::new(col, row)),
            Some(&[col, row]) => moves.push(Cell::new(col, row)),
            Some(&[count]) if moves.is_empty() && count_line.is_none() => count_line = Some((number, count)),
            _ if moves.is_empty() && is_title(line, &words) => {
                row_first =
                    matches!(line.to_lowercase().split(splits).find(|w| !w.is_empty()), Some("row" | "y"))
                        && words.len() == 2;
                title = title.or(Some((number, line)));
            }
            _ => return Err(not_a_move(number, line)),
        }
    }
    match (count_line, title) {
        (Some((number, count)), _) if count != moves.len() => Err(FormatError::at(
            number,
            format!("{count} is neither a move nor the number of moves below it"),
        )),
        // Words with no move under them are some other kind of file.
        (None, Some((number, line))) if moves.is_empty() => Err(not_a_move(number, line)),
        _ => Ok(moves),
    }
}

/// A mistyped first move, such as `3 x`, `l 4` or `NaN,2`, must not pass for a title.
fn is_title(line: &str, words: &[&str]) -> bool {
    let fields: Vec<&str> = line.trim_end_matches(is_separator).split([',', ';', '\t']).collect();
    if fields.len() == 2 && fields.iter().any(|field| whole_number(field.trim()).is_some()) {
        return false;
    }
    let letters = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count();
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    words.iter().any(|word| letters(word) >= 3) || !words.iter().any(has_digit)
}

fn not_a_move(number: usize, line: &str) -> FormatError {
    let cause = format!("{} is not a move: write a column and a row, both from 0", quoted(line));
    FormatError::at(number, cause)
}
