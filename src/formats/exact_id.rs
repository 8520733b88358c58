//! A Tatham ID that says all about a puzzle. His parameters cannot name `standard` scoring or
//! every number of colors, but his program skips whatever follows them: `15x10c4s2r-standard:…`.

use super::{FormatError, Import, tatham};
use crate::message;
use crate::rules::{Board, Cell, Scoring, Size};

/// An ID that reads back as this very board and scoring.
pub fn write_exact_id(board: &Board, scoring: Scoring) -> String {
    let id = tatham::write_id(board, scoring).unwrap_or_else(|_| beyond_his_limits(board));
    let read_back = tatham::read_id(&id).expect("an ID that was just written");
    let mut notes = String::new();
    if read_back.scoring != Some(scoring) {
        notes += &format!("-{scoring}");
    }
    if read_back.board.size() != board.size() {
        notes += &format!("-colors{}", board.size().colors());
    }
    id.replacen(':', &format!("{notes}:"), 1)
}

fn beyond_his_limits(board: &Board) -> String {
    let size = board.size();
    let cells = (0..size.rows()).rev().flat_map(|row| (0..size.cols()).map(move |col| Cell::new(col, row)));
    let values: Vec<String> =
        cells.map(|cell| board.get(cell).map_or(0, |color| color + 1).to_string()).collect();
    format!("{}x{}c{}:{}", size.cols(), size.rows(), size.colors(), values.join(","))
}

/// `text` as a plain ID, and the notes that were in it.
fn split_notes(text: &str) -> Option<(String, &str)> {
    text.lines().find_map(|line| {
        let (head, _) = line.split_once(':')?;
        let (parameters, notes) = head.split_once('-')?;
        let is_id =
            notes.starts_with(char::is_alphabetic) && tatham::looks_like_id(&format!("{parameters}:"));
        is_id.then(|| (text.replacen(head, parameters, 1), notes))
    })
}

/// Whether `text` starts like an ID, with notes or without.
pub fn looks_like_id(text: &str) -> bool {
    tatham::looks_like_id(text) || split_notes(text).is_some()
}

/// `None` if `text` holds no ID with notes.
pub fn read(text: &str) -> Option<Result<Import, FormatError>> {
    let (plain, notes) = split_notes(text)?;
    let import = tatham::read_id(&tatham::find_id(&plain)?);
    Some(import.and_then(|import| notes.split('-').try_fold(import, apply_note)))
}

fn apply_note(import: Import, note: &str) -> Result<Import, FormatError> {
    let note = note.trim().to_ascii_lowercase();
    if let Some(scoring) = Scoring::named(&note) {
        return Ok(Import { scoring: Some(scoring), ..import });
    }
    let (board, size) = (&import.board, import.board.size());
    let colors = note.strip_prefix("colors").and_then(|number| number.parse::<usize>().ok());
    let colors = colors.filter(|&colors| board.tiles().all(|(_, color)| usize::from(color) < colors));
    let unknown = || FormatError::new(message!("id-unknown-note", text = super::text::quoted(&note)));
    let size = Size::new(size.rows(), size.cols(), colors.ok_or_else(unknown)?).map_err(FormatError::new)?;
    Ok(Import { board: Board::from_columns(size, board.columns().to_vec()), ..import })
}
