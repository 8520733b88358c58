//! What parts the cells of a line, and the guess of it.

use super::markup::is_list_number;
use super::table::{self, Row};

/// Stands for a dash of any length, with or without spaces.
pub const DASH: &str = "-";
/// Those that the preview offers, each with the word for it on the command line.
pub const SEPARATORS: [(&str, &str); 8] = [
    ("\t", "tab"),
    (",", "comma"),
    (";", "semicolon"),
    (DASH, "dash"),
    ("=", "equals"),
    (":", "colon"),
    ("|", "pipe"),
    (" ", "space"),
];
/// Of two that do equally well the earlier wins, because words are less likely to contain it.
const LIKELY: [&str; 18] = [
    "\t", ";", "|", "<=>", "<->", "==>", "-->", "=>", "->", "→", "↔", "::", "=", DASH, ",", ":", "  ",
    "\u{3000}",
];
/// A single column has these here and there too, so they count only if most lines have them.
const UNLIKELY: [&str; 10] = ["/", "~", ">", "、", "#", "@", "_", "*", "...", " "];
const SAMPLE_LINES: usize = 200;
const SPACED_DASHES: [&str; 5] = [" - ", " – ", " — ", " -- ", " − "];

/// The separator that `name` stands for, which may be itself.
pub fn named(name: &str) -> String {
    let known = SEPARATORS.iter().find(|(_, word)| word.eq_ignore_ascii_case(name));
    known.map_or(if name == "\\t" { "\t" } else { name }, |(separator, _)| separator).into()
}

/// How `separator` is written in `line`. A dash with spaces comes before one that may be part of a word.
pub fn spellings<'a>(separator: &'a str, line: &str) -> Vec<&'a str> {
    if separator != DASH {
        return vec![separator];
    }
    let only_hyphen = if line.matches('-').count() == 1 { &["-"][..] } else { &[] };
    let kinds = [&SPACED_DASHES[..], &["–", "—"], &[" -", "- "], only_hyphen];
    kinds.into_iter().find(|kind| kind.iter().any(|dash| line.contains(dash))).unwrap_or_default().into()
}

const SURE: usize = 4;

/// How much `row` speaks for `separator`.
fn worth(row: &Row, separator: &str) -> usize {
    let is_cut_in_quotes =
        row.text.contains(['"']) && row.filled().any(|cell| cell.matches('"').count() % 2 == 1);
    match row.filled().count() {
        0 | 1 => 0,
        count if separator == " " => 2 * usize::from(count == 2),
        2 if is_list_number(&row.cells[0]) => 3,
        _ if separator == DASH && !SPACED_DASHES.iter().any(|dash| row.text.contains(dash)) => 3,
        _ if is_cut_in_quotes || UNLIKELY.contains(&separator) => 3,
        _ => SURE,
    }
}

/// In a file that `is_csv`, commas are likelier than dashes and equals signs.
pub fn guess(text: &str, is_csv: bool) -> &'static str {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES);
    let sample = lines.collect::<Vec<_>>().join("\n");
    let first = if is_csv { &["\t", ";", ","][..] } else { &[] };
    let mut best = (0, "\t");
    for &separator in first.iter().chain(&LIKELY).chain(&UNLIKELY) {
        if separator != DASH && !sample.contains(separator) {
            continue;
        }
        let rows = table::rows(&sample, separator).filter(|row| !row.is_comment);
        let worths: Vec<usize> = rows.map(|row| worth(&row, separator)).collect();
        let splits_most = 3 * worths.iter().filter(|&&worth| worth > 0).count() > 2 * worths.len();
        let total = worths.iter().sum();
        if total > best.0 && (splits_most || worths.contains(&SURE)) {
            best = (total, separator);
        }
    }
    best.1
}
