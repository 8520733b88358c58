//! `sameGameHighScore.txt`: one whole number and a newline.

use super::FormatError;
use super::text::{content_lines, is_quote, is_separator, quoted, whole_number};
use crate::message;

pub fn read(text: &str) -> Result<Option<u32>, FormatError> {
    let mut lines = content_lines(text);
    let Some((number, line)) = lines.next() else { return Ok(None) };
    if let Some((number, _)) = lines.next() {
        return Err(FormatError::at(number, "high-score-many-lines"));
    }
    let word = line.trim_matches(|c| is_separator(c) || is_quote(c));
    if word.eq_ignore_ascii_case("none") {
        return Ok(None);
    }
    let score = whole_number(&without_grouping(word)).and_then(|score| score.try_into().ok());
    score.map(Some).ok_or_else(|| FormatError::at(number, message!("not-a-score", text = quoted(word))))
}

pub fn write(score: u32) -> String {
    format!("{score}\n")
}

/// A score is whole, so a mark before exactly three digits groups thousands (`1,200`, `1.200`),
/// and any other is a decimal point (`120,0`).
fn without_grouping(word: &str) -> String {
    let mut parts = word.split(|c: char| c.is_whitespace() || matches!(c, ',' | '.' | '\''));
    let mut number = parts.next().unwrap_or_default().to_owned();
    let can_group = number.len() <= 3 && number != "0";
    for part in parts {
        // `120.000` is likelier to be a program's three decimals than 120 thousand.
        let is_decimal = part.len() != 3 || !can_group || (word.ends_with(".000") && word.len() <= 7);
        number += if is_decimal { "." } else { "" };
        number += part;
    }
    number
}
