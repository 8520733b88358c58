//! What a text that is dropped, opened or pasted holds. There are no options to say it.

use super::{Boards, FormatError, Hints, Import, Moves, Remark, text};
use crate::message;
use serde::{Deserialize, Serialize};

/// Words use most of their letters once or twice. A board repeats its colors far more.
const LEAST_TILES_PER_LETTER: usize = 3;

/// In a browser it comes as JSON from a module that is loaded later, which keeps the grammars out
/// of the first download.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ParsedInput {
    pub board: Result<Import, Remark>,
    /// A short list of moves may just as well be a board two columns wide, and is then both.
    pub moves: Option<Moves>,
}

impl ParsedInput {
    fn new(bytes: &[u8], board: Result<Import, FormatError>) -> Self {
        let is_a_board =
            board.as_ref().is_ok_and(|import| import.board.size().cols() != 2 || import.scoring.is_some());
        let moves =
            if is_a_board { None } else { Moves::read(bytes, None).ok().filter(Moves::is_plainly_moves) };
        Self { board: board.map_err(|error| error.0), moves }
    }

    pub fn file(bytes: &[u8]) -> Self {
        Self::new(bytes, Boards::read(bytes, &Hints::default()).and_then(Boards::first))
    }

    pub fn pasted(text: &str) -> Self {
        Self::new(text.as_bytes(), Import::pasted(text))
    }

    pub fn unread() -> Self {
        Self { board: Err(Remark::new("no-file-reader")), moves: None }
    }
}

impl Import {
    /// Any word is a board of one row, but on a clipboard it is hardly ever meant as one.
    pub fn pasted(text: &str) -> Result<Self, FormatError> {
        let text = text::read(text.as_bytes())?;
        let import = Boards::parse(&text, &Hints::default())?.first()?;
        // Only an ID, a code or a save states its scoring, and those are no accident.
        if import.scoring.is_some() {
            return Ok(import);
        }
        let is_list = text.contains(['[', '{']);
        let colors = import.board.color_counts().iter().filter(|&&tiles| tiles > 0).count();
        let ends_in_letters =
            text::content_lines(&text).last().is_some_and(|(_, line)| line.contains(char::is_alphabetic));
        let is_words =
            ends_in_letters && !is_list && import.board.tiles_left() < LEAST_TILES_PER_LETTER * colors;
        if import.board.size().rows() == 1 || is_words {
            let start = text::quoted(text.trim().lines().next().unwrap_or_default());
            return Err(FormatError::new(message!("neither-id-nor-rows", text = start)));
        }
        Ok(import)
    }
}
