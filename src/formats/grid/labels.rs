//! Numbers and letters that count the rows or the columns of a board.

use super::lines::TextLine;
use crate::formats::Remark;
use crate::formats::text::is_separator;

/// What a label says: `C` is 3, and `col7` is 7 behind a prefix.
#[derive(Clone, Copy, PartialEq)]
pub struct Label<'a> {
    pub prefix: &'a str,
    pub value: u64,
    pub is_letter: bool,
}

impl<'a> Label<'a> {
    pub fn of(word: &'a str) -> Option<Self> {
        if let Ok(letter @ ('a'..='z' | 'A'..='Z')) = word.parse::<char>() {
            return Some(Self { prefix: "", value: u64::from(letter.to_digit(36)? - 9), is_letter: true });
        }
        let prefix = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_name = prefix.is_empty() || prefix.starts_with(char::is_alphabetic);
        Some(Self { prefix, value: word[prefix.len()..].parse().ok().filter(|_| is_name)?, is_letter: false })
    }

    fn is_next_to(self, other: Self) -> bool {
        (self.prefix, self.is_letter) == (other.prefix, other.is_letter)
            && self.value.abs_diff(other.value) == 1
    }
}

/// Whether there are several, and they count up from 0, 1 or A, or down to that.
fn counts(labels: &[Label]) -> bool {
    let [first, .., last] = labels else { return false };
    labels.windows(2).all(|pair| pair[0].is_next_to(pair[1]))
        && first.value.abs_diff(last.value) == labels.len() as u64 - 1
        && first.value.min(last.value) <= 1
}

/// The first of `words`, if they all count.
pub fn counting<'a>(words: impl Iterator<Item = &'a str>) -> Option<Label<'a>> {
    let labels: Vec<Label> = words.map(Label::of).collect::<Option<_>>()?;
    counts(&labels).then(|| labels[0])
}

/// A label that cannot be a cell, and the rest of its line: `3: …`, `3) …`, `3 | …`, `row 3 …` or `3 1223`.
fn marked(text: &str) -> Option<(Label<'_>, &str)> {
    let text = text.trim();
    // R prints a matrix so.
    if let Some((head, rest)) = text.strip_prefix('[').and_then(|text| text.split_once(",]")) {
        return Some((Label::of(head)?, rest));
    }
    let named = ["row", "Row", "line", "TextLine"].into_iter().find_map(|name| text.strip_prefix(name));
    let text = named.unwrap_or(text).trim_start();
    let (head, after) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let (label, spaced) = (Label::of(head)?, after.trim_start());
    let rest = after.strip_prefix(". ").filter(|rest| !rest.contains(". "));
    let rest = rest.or(spaced.strip_prefix([':', ')'])).or_else(|| {
        spaced.strip_prefix(['|', '│']).filter(|rest| !rest.trim_end_matches(['|', '│']).contains(['|', '│']))
    });
    let cells = after.strip_prefix(is_separator).map(|rest| rest.trim_start_matches(is_separator));
    // The label may stand on both sides.
    let cells = cells
        .map(|cells| cells.strip_suffix(head).filter(|row| row.ends_with(' ')).map_or(cells, str::trim_end));
    let is_packed = |row: &&str| {
        row.chars().count() > 2
            && !row.contains(is_separator)
            && row.parse::<f64>().ok().is_none_or(|_| !row.contains(['-', '+']) && !row.ends_with(".0"))
    };
    Some((label, rest.or(cells.filter(|cells| named.is_some() || is_packed(cells)))?))
}

/// Takes off the labels that cannot be cells, wherever a run of lines counts with them.
pub fn strip_marked(lines: &mut [TextLine], has_decimal_commas: bool, remarks: &mut Vec<Remark>) {
    let follows = |above: &TextLine, below: &TextLine| {
        marked(above.text).zip(marked(below.text)).is_some_and(|(above, below)| above.0.is_next_to(below.0))
    };
    let mut first = None;
    for run in lines.chunk_by_mut(follows) {
        let (labels, rests): (Vec<Label>, Vec<&str>) =
            run.iter().filter_map(|line| marked(line.text)).unzip();
        if counts(&labels) {
            first = first.or(Some(run[0].number));
            for (line, rest) in run.iter_mut().zip(rests) {
                *line = TextLine {
                    had_label: true,
                    gap: line.gap,
                    ..TextLine::new(line.number, rest, has_decimal_commas)
                };
            }
        }
    }
    remarks.extend(first.map(|line| Remark::at(line, "grid-labels-skipped")));
}

/// Takes off the marks of a quotation, and those of a list. A dash before separate cells is an empty cell.
pub fn strip_bullets(lines: &mut [TextLine], has_decimal_commas: bool, remarks: &mut Vec<Remark>) {
    fn item(text: &str) -> Option<&str> {
        let listed = ["- ", "* ", "• "].into_iter().find_map(|bullet| text.trim().strip_prefix(bullet));
        text.trim().strip_prefix('>').or(listed.filter(|row| row.len() > 2 && !row.contains(is_separator)))
    }
    if lines.last().is_none_or(|bottom| item(bottom.text).is_none()) {
        return;
    }
    remarks.push(Remark::new("grid-marks-skipped"));
    for line in lines {
        if let Some(row) = item(line.text) {
            *line = TextLine { gap: line.gap, ..TextLine::new(line.number, row, has_decimal_commas) };
        }
    }
}
