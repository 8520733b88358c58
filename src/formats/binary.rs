//! Files that are not text: sgbust's boards, and the names of those that people try by mistake.

use super::{FormatError, Import, Remark, board, text};
use crate::rules::{Cell, Size};

const SIGNATURES: [(&[u8], &str); 6] = [
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a workbook or a zip archive"),
    (b"\x93NUMPY", "a numpy array"),
];

/// The text of a file that is text.
pub fn as_text(bytes: &[u8]) -> Result<String, FormatError> {
    let text = text::decode(bytes);
    let named = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|&(_, name)| name);
    match named.or(text.contains(|c| c < '\u{8}').then_some("some other binary file")) {
        Some(name) => Err(FormatError::new(format!("this is not text, but {name}: save it as text or CSV"))),
        None => Ok(text),
    }
}

/// `BGF2`, the width, the height, the least group, and a byte a cell from the top left, 0 for empty.
pub fn read_bgf(bytes: &[u8]) -> Option<Result<Import, FormatError>> {
    // Its least group is a control character, which tells it from rows of letters.
    let &[cols, rows, least @ 0..=8, ref cells @ ..] = bytes.strip_prefix(b"BGF2")? else { return None };
    let (cols, rows) = (usize::from(cols), usize::from(rows));
    let broken = |cause: String| FormatError::new(format!("this binary board of sgbust {cause}"));
    let read = || {
        if cells.len() != rows * cols {
            return Err(broken(format!("needs {} cells, not {}", rows * cols, cells.len())));
        }
        let colors = cells.iter().copied().max().unwrap_or(0).max(1);
        let size =
            Size::new(rows, cols, colors.into()).map_err(|error| broken(format!("does not fit: {error}")))?;
        let tile = |cell: Cell| cells[(rows - 1 - cell.row) * cols + cell.col].checked_sub(1);
        let board = board::stack(size, tile).map_err(|_| broken("has a tile above an empty cell".into()))?;
        let remark =
            (least != 2).then(|| Remark::new(format!("its least group is {least}, but here it is 2")));
        Ok(Import { remarks: remark.into_iter().collect(), ..Import::new(board, None) })
    };
    Some(read())
}
