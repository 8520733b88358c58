//! Text from the clipboard. Any word is a board of one row, but it is hardly ever meant as one.

use super::{Boards, FormatError, Hints, Import, text};

/// Words use most of their letters once or twice. A board repeats its colors far more.
const LEAST_TILES_PER_LETTER: usize = 3;

impl Import {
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
            return Err(FormatError::new(format!("{start} is neither a game ID nor rows of tiles")));
        }
        Ok(import)
    }
}
