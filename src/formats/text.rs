//! Text as people really save it, and text that is safe to print.

use super::FormatError;
use crate::message::printable;
use crate::unicode;
use encoding_rs::{Encoding, UTF_8};
use std::io::Read;

const MAX_BYTES: usize = 1 << 20;
/// What [`decode`] makes of bytes that the encoding does not have.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;
/// What the command line says after an error about those.
pub const ENCODING_ADVICE: &str =
    "--encoding NAME reads another, such as windows-1252, shift_jis or utf-16le";

pub fn check_length(bytes: usize) -> Result<(), FormatError> {
    if bytes > MAX_BYTES { Err(FormatError::new("input-too-large")) } else { Ok(()) }
}

/// Reads and decodes `source`.
pub fn read(source: impl Read) -> Result<String, FormatError> {
    read_bytes(source).map(|bytes| decode(&bytes, None))
}

/// It never reads more than one byte past the limit.
pub fn read_bytes(source: impl Read) -> Result<Vec<u8>, FormatError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(FormatError::verbatim)?;
    check_length(bytes.len())?;
    Ok(bytes)
}

/// A byte-order mark decides, or else `encoding`, or else it is UTF-8. Every line ending becomes `\n`.
pub fn decode(bytes: &[u8], encoding: Option<&'static Encoding>) -> String {
    let text = unicode::decode(bytes, encoding.unwrap_or(UTF_8));
    // Byte-order marks, zero-width spaces and DOS's end-of-file mark are invisible in an editor.
    let visible = text.chars().filter(|c| !['\u{feff}', '\u{200b}', '\u{1a}'].contains(c));
    // East Asian keyboards type a wide twin of each ASCII character.
    let narrow = |c| if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xfee0) as u8) } else { c };
    visible.map(narrow).collect::<String>().replace("\r\n", "\n").replace('\r', "\n")
}

/// The lines that say something, each with its number from 1 and without its comment.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().map(uncommented).map(|line| if line.starts_with("```") { "" } else { line });
    (1..).zip(lines).filter(|(_, line)| !line.chars().all(|c| is_separator(c) || is_quote(c)))
}

/// A spreadsheet's error value is a bad cell to report, not a comment to skip.
pub fn uncommented(line: &str) -> &str {
    const CELL_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];
    let mut marks = line.match_indices('#').map(|(start, _)| start);
    let comment = marks.find(|&start| !CELL_ERRORS.iter().any(|error| line[start..].starts_with(error)));
    let line = &line[..comment.unwrap_or(line.len())];
    // The slashes of a link have no space before them.
    let mut slashes = line.match_indices("//").map(|(start, _)| start);
    &line[..slashes
        .find(|&start| start == 0 || line[..start].ends_with([' ', '\t', ',', ';']))
        .unwrap_or(line.len())]
}

/// Whether it is one of the lines that Markdown and ASCII tables are drawn with.
pub fn is_table_rule(line: &str) -> bool {
    let has_joints = line.contains(|c| "|+┼┬┴├┌└╔╚".contains(c));
    let is_drawn = |c: char| "-=:|+ ".contains(c) || ('─'..='╿').contains(&c);
    has_joints
        && (line.contains("--") || line.contains("|-|") || line.contains(['─', '═', ':', '=']))
        && line.trim().chars().all(is_drawn)
}

/// Whether every comma within a field is that of a number such as `2,0`, and something else parts the fields.
pub fn has_decimal_commas(text: &str) -> bool {
    let is_decimal = |field: &str| {
        whole_number(&field.trim_start_matches('-').replacen(',', ".", 1)).is_some() && !field.ends_with(',')
    };
    let is_of_decimals = |line: &str| {
        let line = line.replace("\",\"", ";");
        let is_delimited = line.trim().contains([';', '\t']);
        let fields: Vec<&str> = line
            .split([';', '\t', ' '])
            .map(|field| field.trim_matches(is_quote))
            .filter(|field| !field.is_empty())
            .collect();
        (is_delimited || (fields.len() > 1 && fields.iter().all(|field| field.contains(','))))
            && fields.iter().all(|field| is_decimal(field))
    };
    let lines = content_lines(text).map(|(_, line)| line).filter(|line| !line.contains(char::is_alphabetic));
    let mut with_commas = lines.filter(|line| line.replace("\",\"", "").contains(',')).peekable();
    with_commas.peek().is_some() && with_commas.all(is_of_decimals)
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// A whole number, also as a spreadsheet writes it: `007`, `+7`, `7.0`, `7.0E+00`.
pub fn whole_number(word: &str) -> Option<u64> {
    if word.contains("e+") || word.contains("E+") {
        let value =
            word.parse::<f64>().ok().filter(|value| value.fract() == 0.0 && (0.0..1e15).contains(value));
        return value.map(|value| value as u64);
    }
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

/// The start of a user's text, in quotes, for an error message.
pub fn quoted(text: &str) -> String {
    let start: String = text.trim().chars().take(20).collect();
    let cut = if start.len() < text.trim().len() { "..." } else { "" };
    format!("\"{}{cut}\"", printable(&start))
}
