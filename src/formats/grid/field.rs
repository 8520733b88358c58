//! What the text of one cell can mean.

use crate::formats::text::{UNDECODED, whole_number};
use crate::rules::{Color, Size};

/// Read as empty without a remark, since the manual names them.
pub const PLAIN_EMPTIES: [&str; 3] = ["", ".", "-1"];
const EMPTIES: &str = ". −1 - -- – — _ · ∙ ⋅ na n/a <na> nan none null nil empty";
/// Besides these, any character beyond ASCII can be a tile.
const SIGNS: &str = "#@*+$%&=~^!";
/// The words and emoji of each color, in the order of the game's own.
const COLORS: [&str; Size::MAX_COLORS] = [
    "red 🟥 🔴 ❤",
    "blue 🟦 🔵 💙",
    "yellow 🟨 🟡 💛",
    "green 🟩 🟢 💚",
    "purple lilac 🟪 🟣 💜",
    "orange 🟧 🟠 🧡",
    "cyan",
    "white ⬜ ⚪",
    "brown 🟫 🟤",
    "pink magenta",
    "teal gray grey",
    "violet black ⬛ ⚫",
];

/// A color as it is written.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Symbol {
    /// Digits are 0 to 9 and letters 10 to 35, so `A` and `10` agree.
    Number(u64),
    Sign(char),
    /// In lower case.
    Word(String),
}

impl Symbol {
    /// The game's color that it names.
    pub fn color(&self) -> Option<Color> {
        let name = match self {
            Self::Number(_) => return None,
            Self::Sign(sign) => sign.to_string(),
            Self::Word(word) => word.clone(),
        };
        (0..)
            .zip(COLORS)
            .find(|(_, names)| names.split(' ').any(|known| known == name))
            .map(|(color, _)| color)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Field {
    Tile(Symbol),
    Empty,
    /// Nothing between two separators: an empty cell, or a spreadsheet's padding.
    Blank,
    Unknown,
}

/// It only says how the character before it is drawn.
pub fn is_variation(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}')
}

impl Field {
    pub fn of(word: &str) -> Self {
        let word = word.trim_end_matches(is_variation);
        let only = word.parse::<char>().ok();
        let is_sign = |&c: &char| SIGNS.contains(c) || !(c.is_ascii() || c.is_control() || c == UNDECODED);
        if word.is_empty() {
            Self::Blank
        } else if let Some(digit) = only.and_then(|c| c.to_digit(36)) {
            Self::Tile(Symbol::Number(digit.into()))
        } else if EMPTIES.split(' ').any(|empty| empty.eq_ignore_ascii_case(word))
            || word.replacen(',', ".", 1).parse() == Ok(-1.0)
        {
            Self::Empty
        } else if let Some(number) = whole_number(&word.replacen(',', ".", 1)) {
            Self::Tile(Symbol::Number(number))
        } else if let Some(sign) = only.filter(is_sign) {
            Self::Tile(Symbol::Sign(sign))
        } else if word.chars().all(char::is_alphabetic) {
            Self::Tile(Symbol::Word(word.to_lowercase()))
        } else {
            Self::Unknown
        }
    }

    pub fn symbol(&self) -> Option<&Symbol> {
        if let Self::Tile(symbol) = self { Some(symbol) } else { None }
    }
}
