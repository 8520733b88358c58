//! Boards that are written out cell by cell, as lines of text or as the lists of a program.
//!
//! ```text
//!     file   = { board }
//!     board  = { title | size | column labels } row { row } { column labels | footer }
//!     row    = [ label ] cell { cell }
//! ```
//!
//! `lines` cuts the text into cells, `blocks` finds where each board begins, `margins` takes off
//! what surrounds its rows, and `tiles` gives the cells their colors. `brackets` stands in for the
//! first three where the text is a nested list. `excess` goes first, and keeps out what is far too large.

mod blocks;
mod brackets;
mod excess;
mod field;
mod labels;
mod lines;
mod margins;
mod prose;
mod tiles;

pub use excess::{MOST_CELLS, too_tall};

use super::{Boards, FormatError, Hints, Import, Remark};
use lines::TextLine;
use prose::Usual;

pub fn read(text: &str, hints: &Hints) -> Result<Boards, FormatError> {
    let mut remarks = Vec::new();
    let import = |rows: &[TextLine], mut remarks: Vec<Remark>| {
        let board = tiles::board(rows, hints, &mut remarks)?;
        Ok(Import { remarks, ..Import::new(board, None) })
    };
    if brackets::is_list(text) {
        let each =
            brackets::boards(text, &mut remarks)?.iter().map(|rows| import(rows, Vec::new())).collect();
        return Ok(Boards { each, remarks });
    }
    excess::check_width(text)?;
    excess::check_height(text, hints)?;
    let lines = lines::cut(text, hints, &mut remarks);
    let usual = Usual::of(&lines, hints).ok_or_else(|| FormatError::new("no-board"))?;
    let board = |block| {
        let mut remarks = Vec::new();
        import(&margins::rows(block, &usual, hints, &mut remarks)?, remarks)
    };
    let each = blocks::split(&lines, &usual, &mut remarks).into_iter().map(board).collect();
    Ok(Boards { each, remarks })
}
