//! Digits as the characters of a code, and back out of whatever a chat has made of them.
//! All of this stays the same in every version, so that a newer code is told from a mistyped one.

use super::bits::DIGIT_BITS;

/// Crockford's base 32.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const PREFIX: &str = "PF";
const GROUP: usize = 5;
const CHECK_DIGITS: usize = 4;
/// The largest board takes about 3,300.
const MAX_DIGITS: usize = 4000;
/// Only this many words that start like a code are tried.
const MAX_CANDIDATES: usize = 16;

/// A CRC of 20 bits, which no change within four neighboring digits leaves the same.
#[derive(Clone, Copy)]
struct Checksum(u32);

impl Checksum {
    const BITS: usize = CHECK_DIGITS * DIGIT_BITS;
    const START: Self = Self((1 << Self::BITS) - 1);
    const POLYNOMIAL: u32 = 0x1c_1acf;

    fn with(self, digit: &u8) -> Self {
        let shift = |sum: u32, _| sum << 1 ^ if sum >> (Self::BITS - 1) == 1 { Self::POLYNOMIAL } else { 0 };
        Self((0..DIGIT_BITS).fold(self.0 ^ u32::from(*digit) << (Self::BITS - DIGIT_BITS), shift))
    }

    fn digits(self) -> [u8; CHECK_DIGITS] {
        std::array::from_fn(|place| (self.0 >> (Self::BITS - DIGIT_BITS * (place + 1))) as u8 % 32)
    }
}

/// `digits` padded to whole groups, with their checksum.
pub fn spell(mut digits: Vec<u8>) -> String {
    digits.resize((digits.len() + CHECK_DIGITS).next_multiple_of(GROUP) - CHECK_DIGITS, 0);
    digits.extend(digits.iter().fold(Checksum::START, Checksum::with).digits());
    let mut code = String::from(PREFIX);
    for group in digits.chunks(GROUP) {
        code.push('-');
        code.extend(group.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])));
    }
    code
}

fn digit(character: char) -> Option<u8> {
    let character = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&known| char::from(known) == character).map(|place| place as u8)
}

/// Spaces, all kinds of dashes, and the invisible marks at which a long word may break.
fn is_filler(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '-' | '‐'..='―' | '−' | '﹣' | '－' | '\u{ad}' | '\u{200b}' | '\u{2060}')
}

/// What follows a word that starts with the prefix.
pub struct Spelling {
    /// The words after a code look like more digits, so these may go on past its end.
    digits: Vec<u8>,
    /// Whether it has the look of a code. Otherwise it may as well be a row of tiles.
    pub is_meant: bool,
}

impl Spelling {
    fn new(text: &str) -> Self {
        let first_group = text.split(is_filler).find(|word| !word.is_empty()).unwrap_or_default();
        let is_meant =
            text.starts_with(|c| is_filler(c) && c != '\n') && first_group.chars().count() >= GROUP;
        let digits = text.chars().filter(|&c| !is_filler(c)).map_while(digit).take(MAX_DIGITS).collect();
        Self { digits, is_meant }
    }

    /// Each run of whole groups that ends in its own checksum, without that.
    pub fn payloads(&self) -> impl Iterator<Item = &[u8]> {
        let mut sum = Checksum::START;
        self.digits.chunks_exact(GROUP).enumerate().filter_map(move |(index, group)| {
            // A CRC that has taken in its own value is zero.
            sum = group.iter().fold(sum, Checksum::with);
            (sum.0 == 0).then(|| &self.digits[..(index + 1) * GROUP - CHECK_DIGITS])
        })
    }
}

/// A board file's comments are left out, because they may mention a code.
pub fn candidates(text: &str) -> impl Iterator<Item = Spelling> {
    let (mut previous, mut is_comment) = ('\n', false);
    let starts = text.char_indices().filter_map(move |(at, character)| {
        let before = std::mem::replace(&mut previous, character);
        if before == '\n' {
            is_comment = text[at..].starts_with("# ");
        }
        let (head, rest) = text[at..].split_at_checked(PREFIX.len())?;
        (head.eq_ignore_ascii_case(PREFIX) && !before.is_ascii_alphanumeric() && !is_comment).then_some(rest)
    });
    starts.take(MAX_CANDIDATES).map(Spelling::new)
}
