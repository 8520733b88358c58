//! Wraps a text whose words may be wider than a line. Their language is unknown, so syllables are guessed.

use super::breaks::breaks;
use super::{Font, Script};
use crate::unicode;

/// Neither part of a broken word is shorter, if there is a choice.
const SHORTEST_PART: usize = 3;

fn is_vowel(c: char) -> bool {
    unicode::decomposed(&c.to_lowercase().to_string())
        .starts_with(|base| "aeiouyæøœıаеиоуыэюяієαεηιουω".contains(base))
}

/// Whether a consonant and a vowel begin at `at`. Consonants that are written with an h count as one.
fn starts_syllable(letters: &[char], at: usize) -> bool {
    let splits_a_sound =
        matches!(letters[at - 1..=at], ['c' | 'p' | 's' | 't', 'h'] | ['s', 'c'] | ['c', 'k']);
    !splits_a_sound
        && match letters[at..] {
            ['s', 'c', 'h', ..] => true,
            ['c' | 'p' | 's' | 't', 'h', next, ..] | ['c', 'k', next, ..] => is_vowel(next),
            [first, next, ..] => !is_vowel(first) && is_vowel(next),
            _ => false,
        }
}

impl Font {
    /// Like [`wrap`](Self::wrap), but a word that has to be broken gets a hyphen.
    pub fn hyphenate(self, mut text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        while self.width(text) > width && text.chars().nth(1).is_some() {
            let after_hyphens = text.match_indices(['-', '/']).map(|(at, _)| at + 1).filter(|&at| at > 1);
            let ends = breaks(text).chain(after_hyphens).filter(|&at| self.width(&text[..at]) <= width);
            let (end, hyphen) = ends.max().map_or_else(|| self.break_word(text, width), |end| (end, ""));
            lines.push(format!("{}{hyphen}", &text[..end]));
            text = text[end..].trim_start();
        }
        lines.push(text.into());
        lines
    }

    /// Where to break the first word of `text`, and the mark for that. East Asian scripts have none.
    fn break_word(self, text: &str, width: i32) -> (usize, &'static str) {
        let letters: Vec<char> = text.chars().take_while(|&c| c != ' ').collect();
        let cut = |count: usize| {
            let end = letters[..count].iter().map(|c| c.len_utf8()).sum();
            (end, if Script::of(letters[count - 1]).is_some() { "" } else { "-" })
        };
        let fits = |&count: &usize| {
            let (end, hyphen) = cut(count);
            self.width(&format!("{}{hyphen}", &text[..end])) <= width
        };
        let most = (1..letters.len()).take_while(fits).last().unwrap_or(1);
        let most = most.min(letters.len().saturating_sub(SHORTEST_PART)).max(1);
        let near = SHORTEST_PART.max(most.saturating_sub(4))..=most;
        cut(near.rev().find(|&count| starts_syllable(&letters, count)).unwrap_or(most))
    }
}

#[cfg(test)]
mod tests {
    use super::Font;

    fn broken(text: &str, fitting: &str) -> String {
        Font::Body.hyphenate(text, Font::Body.width(fitting)).join("|")
    }

    #[test]
    fn a_word_breaks_only_when_it_must_and_then_with_a_hyphen() {
        assert_eq!(broken("Entschuldigung", "Entschuldigu"), "Entschuldi-|gung");
        assert_eq!(broken("die Waschmaschine", "Waschmasch-"), "die|Waschma-|schine");
        assert_eq!(broken("mother-in-law", "mother-in-l"), "mother-in-|law");
        assert_eq!(broken("안녕하세요", "안녕하"), "안녕|하세요");
        assert_eq!(Font::Body.hyphenate("abc", 0), ["a-", "b-", "c"]);
    }
}
