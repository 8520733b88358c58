//! Moves in two characters each, for the many games that are built in or kept for years.

use crate::rules::Cell;

const BASE: u32 = 36;

/// The column and then the row, each as one digit. `None` if a move lies too far out for that.
pub fn write(moves: &[Cell]) -> Option<String> {
    let digit = |number: usize| char::from_digit(number.try_into().ok()?, BASE);
    moves.iter().flat_map(|cell| [cell.col, cell.row]).map(digit).collect()
}

pub fn read(text: &str) -> Option<Vec<Cell>> {
    let digits: Vec<usize> =
        text.chars().map(|digit| Some(digit.to_digit(BASE)? as usize)).collect::<Option<_>>()?;
    let (pairs, rest) = digits.as_chunks();
    rest.is_empty().then(|| pairs.iter().map(|&[col, row]| Cell::new(col, row)).collect())
}
