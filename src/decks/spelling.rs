//! A player's text in the characters that the fonts have.

/// Each accented letter of the fonts, after the letter and the combining mark that make it up.
const COMPOSITIONS: &str = include_str!(concat!(env!("OUT_DIR"), "/compositions.txt"));
/// What Windows-1252 has where Latin-1 has control codes.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
/// The font lacks the Greek capitals with an accent, which stands to their left anyway.
const GREEK_CAPITALS: [(char, char); 7] =
    [('Ά', 'Α'), ('Έ', 'Ε'), ('Ή', 'Η'), ('Ί', 'Ι'), ('Ό', 'Ο'), ('Ύ', 'Υ'), ('Ώ', 'Ω')];

/// Corrects text that was decoded as Latin-1.
pub fn from_windows(text: &str) -> String {
    let corrected = |c: char| WINDOWS.chars().nth((c as usize).checked_sub(0x80).filter(|&at| at < 32)?);
    text.chars().map(|c| corrected(c).unwrap_or(c)).collect()
}

fn composed(letter: char, mark: char) -> Option<char> {
    let mut table = COMPOSITIONS.chars();
    loop {
        let entry = [table.next()?, table.next()?, table.next()?];
        if entry[..2] == [letter, mark] {
            return Some(entry[2]);
        }
    }
}

/// Joins accents to their letters, straightens quotes and dashes, and leaves one space between words.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for mut c in text.chars() {
        let last = tidy.chars().next_back();
        if matches!(c, '\u{300}'..='\u{36f}')
            && let Some(accented) = last.and_then(|letter| composed(letter, c))
        {
            tidy.pop();
            c = accented;
        }
        match c {
            '‘' | '’' | '‚' | 'ʼ' | '′' => tidy.push('\''),
            '“' | '”' | '„' | '″' => tidy.push('"'),
            '\u{2010}'..='\u{2015}' | '−' => tidy.push('-'),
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
