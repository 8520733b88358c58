//! The test language, which shows where a translation would not fit.

use std::borrow::Cow;

/// The usual tag for English that is accented and stretched.
pub const STRETCHED: &str = "en-XA";

/// Accents every vowel, and repeats letters until the text is 40% longer.
pub fn stretch(text: &str) -> Cow<'_, str> {
    let accented = |letter| "aeiouyAEIOUY".find(letter).and_then(|at| "áéíöüýÁÉÍÖÜÝ".chars().nth(at));
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let (mut stretched, mut seen) = (String::new(), 0);
    for c in text.chars() {
        let mut copies = 1;
        if c.is_alphabetic() {
            copies += (seen + 1) * extra / letters - seen * extra / letters;
            seen += 1;
        }
        stretched.extend(std::iter::repeat_n(accented(c).unwrap_or(c), copies));
    }
    stretched.into()
}
