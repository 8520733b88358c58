//! Where a line of text may end. Unicode's whole algorithm would cost the browser a table.

/// Japanese typesetting keeps these off the start of a line, and those off its end.
const NEVER_FIRST: &str = "、。，．・：；？！ー〜…」』）ぁぃぅぇぉっゃゅょァィゥェォッャュョ々,.:;?!)%";
const NEVER_LAST: &str = "「『（(";

/// Kana, kanji and their punctuation. Korean has spaces.
fn needs_no_spaces(c: char) -> bool {
    matches!(c, '\u{3000}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}' | '\u{ff00}'..='\u{ff60}')
}

/// A word in katakana is a word, and a number keeps its counter.
fn belong_together(before: char, after: char) -> bool {
    let is_katakana = |c| matches!(c, 'ァ'..='ヺ' | 'ー');
    (is_katakana(before) && is_katakana(after))
        || before.is_ascii_digit()
        || NEVER_FIRST.contains(after)
        || NEVER_LAST.contains(before)
}

/// The places in `line` before which it may be broken, in bytes.
pub fn breaks(line: &str) -> impl Iterator<Item = usize> {
    line.chars().zip(line.char_indices().skip(1)).filter_map(|(before, (at, after))| {
        let is_japanese = before != ' ' && (needs_no_spaces(before) || needs_no_spaces(after));
        (after == ' ' || (is_japanese && !belong_together(before, after))).then_some(at)
    })
}

#[cfg(test)]
mod tests {
    use super::breaks;

    fn marked(line: &str) -> String {
        let mut marked = line.to_owned();
        breaks(line).collect::<Vec<_>>().into_iter().rev().for_each(|at| marked.insert(at, '|'));
        marked
    }

    #[test]
    fn words_break_at_spaces_but_not_at_those_that_bind() {
        assert_eq!(marked("Bien joué\u{a0}! 좋은 수"), "Bien| joué\u{a0}!| 좋은| 수");
    }

    #[test]
    fn japanese_keeps_its_punctuation_loanwords_and_counters() {
        assert_eq!(marked("「ヒント」で12点。次"), "「ヒント」|で|12点。|次");
    }
}
