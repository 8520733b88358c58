//! Files that are not text: sgbust's boards, and the names of those that people try by mistake.

use super::{FormatError, Import, Remark, board, text};
use crate::message;
use crate::message::Message;
use crate::rules::{Cell, Size};
use encoding_rs::Encoding;

const SIGNATURES: [(&[u8], &str); 6] = [
    (b"\x89PNG", "file-kind-png"),
    (b"\xff\xd8\xff", "file-kind-jpeg"),
    (b"GIF8", "file-kind-gif"),
    (b"%PDF", "file-kind-pdf"),
    (b"PK\x03\x04", "file-kind-zip"),
    (b"\x93NUMPY", "file-kind-numpy"),
];

/// The text of a file that is text.
pub fn as_text(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, FormatError> {
    let text = text::decode(bytes, encoding);
    let named = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|&(_, name)| name);
    let not_text = |name| Remark::new(message!("not-text", kind = message!(name)));
    match named {
        Some(name) => Err(FormatError(not_text(name))),
        // UTF-16 without its mark looks like this too.
        None if text.contains(|c| c < '\u{8}') => {
            Err(FormatError(not_text("file-kind-binary").otherwise(text::ENCODING_ADVICE)))
        }
        None => Ok(text),
    }
}

/// `BGF2`, the width, the height, the least group, and a byte a cell from the top left, 0 for empty.
pub fn read_bgf(bytes: &[u8]) -> Option<Result<Import, FormatError>> {
    // Its least group is a control character, which tells it from rows of letters.
    let &[cols, rows, least @ 0..=8, ref cells @ ..] = bytes.strip_prefix(b"BGF2")? else { return None };
    let (cols, rows) = (usize::from(cols), usize::from(rows));

    let read = || {
        if cells.len() != rows * cols {
            return Err(FormatError::new(message!(
                "sgbust-cell-count",
                needed = rows * cols,
                found = cells.len()
            )));
        }
        let colors = cells.iter().copied().max().unwrap_or(0).max(1);
        let size = Size::new(rows, cols, colors.into())
            .map_err(|error| FormatError::new(message!("sgbust-size", cause = Message::from(error))))?;
        let tile = |cell: Cell| cells[(rows - 1 - cell.row) * cols + cell.col].checked_sub(1);
        let board = board::stack(size, tile).map_err(|_| FormatError::new("sgbust-floating"))?;
        let remark =
            (least != 2).then(|| Remark::new(message!("sgbust-least-group", least = u32::from(least))));
        Ok(Import { remarks: remark.into_iter().collect(), ..Import::new(board, None) })
    };
    Some(read())
}
