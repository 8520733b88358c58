//! A player's text in the characters that the fonts have.

use crate::unicode;

/// The font lacks the Greek capitals with an accent, which stands to their left anyway.
const GREEK_CAPITALS: [(char, char); 7] =
    [('Ά', 'Α'), ('Έ', 'Ε'), ('Ή', 'Η'), ('Ί', 'Ι'), ('Ό', 'Ο'), ('Ύ', 'Υ'), ('Ώ', 'Ω')];

/// Joins accents to their letters, straightens quotes and dashes, and leaves one space between words.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for c in unicode::composed(text).chars() {
        let last = tidy.chars().next_back();
        match c {
            '‘' | '’' | '‚' | 'ʼ' | '′' => tidy.push('\''),
            '“' | '”' | '„' | '″' => tidy.push('"'),
            '\u{2010}'..='\u{2015}' | '−' => tidy.push('-'),
            '〜' => tidy.push('~'),
            // Soft hyphens, joiners and marks of direction cannot be seen.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            _ if c.is_whitespace() => tidy.extend(last.filter(|&last| last != ' ').map(|_| ' ')),
            _ => match GREEK_CAPITALS.iter().find(|(accented, _)| *accented == c) {
                Some(&(_, plain)) => tidy.extend(['´', plain]),
                None => tidy.push(c),
            },
        }
    }
    tidy.trim_end().into()
}

/// At most `most` characters, of which the last may be an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => {
            text.chars().take(most - 1).collect::<String>().trim_end_matches([' ', ',']).to_owned() + "…"
        }
        None => text.into(),
    }
}
