//! Finds Tatham IDs, share codes and links, alone or within other text.

use super::text::{is_quote, quoted};
use super::{Boards, FormatError, Import, Link, Remark, ShareCode, exact_id, fragment_of, tatham};
use crate::message;

/// Whether `text` is meant as an ID, a share code or a link, even one that will turn out to be wrong.
pub fn looks_like_id(text: &str) -> bool {
    exact_id::looks_like_id(text) || fragment_of(text).is_some() || ShareCode::find(text).is_some()
}

/// Reads a text that is one ID, code or link.
pub fn read_whole(text: &str) -> Result<Import, FormatError> {
    if let Some(fragment) = fragment_of(text) {
        Link::read(fragment)?.into_import()
    } else if let Some(code) = ShareCode::find(text) {
        code?.into_import()
    } else {
        exact_id::read(text).unwrap_or_else(|| tatham::read_id(&tatham::find_id(text).unwrap_or_default()))
    }
}

/// The words of `line` that are an ID or a link to one. Among other words, an ID must name both its sides.
fn ids_within(line: &str) -> impl Iterator<Item = &str> {
    let is_around = |c: char| c.is_whitespace() || is_quote(c) || "`<>()[]".contains(c);
    let words = line.split(is_around).map(|word| word.trim_end_matches(['.', '!', '?']));
    // A link may have lost its start.
    let words = words
        .map(|word| if fragment_of(word).is_some() { word } else { word.rsplit('#').next().unwrap_or(word) });
    words.filter(|word| match fragment_of(word) {
        Some(fragment) => Link::read(fragment).is_ok(),
        None => exact_id::looks_like_id(word) && word.contains(['x', 'X']) && word.contains(','),
    })
}

/// `None` if `text` holds none.
pub fn read(text: &str) -> Option<Boards> {
    if fragment_of(text).is_some() && text.split_whitespace().count() == 1 {
        return Some(read_whole(text).into());
    }
    let lines: Vec<&str> = text.lines().collect();
    // A single code may be wrapped, or stand anywhere in a message.
    let is_code = |line: &&&str| ShareCode::find(line).is_some_and(|code| code.is_ok());
    let has_code = ShareCode::find(text).is_some();
    if has_code && lines.iter().filter(is_code).nth(1).is_none() {
        return Some(read_whole(text).into());
    }
    // `2:1,2,3,4` is an ID, but a number and a colon on several lines label rows.
    let is_bare =
        |line: &str| line.split_once(':').is_some_and(|(start, _)| !start.contains(char::is_alphabetic));
    let are_labels = lines.iter().filter(|line| is_bare(line) && exact_id::looks_like_id(line)).count() > 1;
    let starts_with_id = |line: &str| exact_id::looks_like_id(line) && !(is_bare(line) && are_labels);
    let holds_one = |line: &str| {
        let is_comment = line.trim_start().starts_with('#') && lines.len() > 1;
        ShareCode::find(line).is_some()
            || (!is_comment && (starts_with_id(line) || ids_within(line).next().is_some()))
    };
    let starts: Vec<usize> = (0..lines.len()).filter(|&index| holds_one(lines[index])).collect();
    if starts.is_empty() {
        return None;
    }
    let mut boards = Boards { each: Vec::new(), remarks: Vec::new() };
    let is_said = |line: &&str| !(line.trim().is_empty() || line.trim_start().starts_with(['#', '`']));
    let mut skip = |index: usize| {
        let remark = message!("id-text-skipped", text = quoted(lines[index]));
        boards.remarks.push(Remark::at(index + 1, remark));
    };
    if !has_code && let Some(index) = lines[..starts[0]].iter().position(is_said) {
        skip(index);
    }
    for (&start, &end) in starts.iter().zip(starts[1..].iter().chain([&lines.len()])) {
        // An ID goes on in the lines below it, if an editor or an e-mail has wrapped it.
        let is_whole = starts_with_id(lines[start]) || ShareCode::find(lines[start]).is_some();
        let whole = is_whole.then(|| read_whole(&lines[start..end].join("\n")));
        let within: Vec<_> = ids_within(lines[start]).map(read_whole).collect();
        match whole {
            Some(whole) if whole.is_ok() || !within.iter().any(Result::is_ok) => boards.each.push(whole),
            _ => {
                if lines[start..end]
                    .iter()
                    .filter(|line| is_said(line))
                    .flat_map(|line| line.split_whitespace())
                    .count()
                    > within.len()
                {
                    skip(start);
                }
                boards.each.extend(within);
            }
        }
    }
    Some(boards)
}
