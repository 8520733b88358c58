//! The scripts whose thousands of glyphs are loaded only when a text needs them. `examples/glyphs.rs`
//! makes their files.

use std::sync::atomic::{AtomicBool, Ordering};

/// A bit for each character that the files have.
static COVERAGE: &[u8] = include_bytes!("../../fonts/scripts.coverage");
static IS_WANTED: [AtomicBool; 2] = [const { AtomicBool::new(false) }; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Hangul,
    /// Chinese characters, kana and their punctuation.
    Han,
}

impl Script {
    /// The one that has a glyph for `c`.
    pub fn of(c: char) -> Option<Self> {
        let is_hangul = matches!(c, '\u{3130}'..='\u{318f}' | '\u{ac00}'..='\u{d7a3}');
        let is_covered = COVERAGE.get(c as usize / 8)? >> (c as usize % 8) & 1 == 1;
        is_covered.then_some(if is_hangul { Self::Hangul } else { Self::Han })
    }

    pub fn file_name(self) -> &'static str {
        ["hangul.glyphs", "han.glyphs"][self as usize]
    }

    /// `None` in a browser, which fetches what is [wanted](Self::take_wanted).
    pub(super) fn request(self) -> Option<&'static [u8]> {
        if cfg!(target_family = "wasm") {
            IS_WANTED[self as usize].store(true, Ordering::Relaxed);
            return None;
        }
        Some(match self {
            Self::Hangul => include_bytes!("../../fonts/hangul.glyphs"),
            Self::Han => include_bytes!("../../fonts/han.glyphs"),
        })
    }

    /// Those of which a glyph was missed since the last call.
    pub fn take_wanted() -> impl Iterator<Item = Self> {
        let is_wanted = |&script: &Self| IS_WANTED[script as usize].swap(false, Ordering::Relaxed);
        [Self::Hangul, Self::Han].into_iter().filter(is_wanted)
    }
}
