//! Which two columns hold the pair.

use super::table::Row;
use crate::formats::text::{quoted, whole_number};
use crate::message;
use crate::message::Message;
use std::collections::BTreeSet;

/// From the likeliest to hold a side of a card.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    Words,
    Numbers,
    /// The numbers of the rows.
    Counter,
    /// A few that repeat, such as the lesson or the part of speech.
    Labels,
    Little,
    Nothing,
    Reserved,
}

fn content(cells: &[&str], rows: usize) -> Content {
    let is_varied = |key: fn(&str) -> String| {
        2 * cells.iter().map(|cell| key(cell)).collect::<BTreeSet<_>>().len() > cells.len()
    };
    let number = |cell: &str| whole_number(cell.trim_end_matches(['.', ')']));
    let counts_up = |two: &[&str]| number(two[0]).is_some_and(|first| number(two[1]) == first.checked_add(1));
    match () {
        _ if cells.is_empty() => Content::Nothing,
        _ if 3 * cells.len() < rows => Content::Little,
        _ if !is_varied(str::to_owned) => Content::Labels,
        _ if cells.len() > 1 && cells.windows(2).all(counts_up) => Content::Counter,
        _ if is_varied(|cell| cell.replace(|c: char| !c.is_alphabetic(), "")) => Content::Words,
        _ => Content::Numbers,
    }
}

/// The first two columns of words, or else of what comes nearest.
pub fn guess(rows: &[Row], reserved: &[usize]) -> [usize; 2] {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.has_columns()).collect();
    // The first may be a heading.
    let body = &rows[usize::from(rows.len() > 2)..];
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut columns: Vec<usize> = (0..width.clamp(2, 100)).collect();
    columns.sort_by_cached_key(|&column| {
        let cells: Vec<&str> =
            body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        if reserved.contains(&column) { Content::Reserved } else { content(&cells, body.len()) }
    });
    [columns[0].min(columns[1]), columns[0].max(columns[1])]
}

/// How many cells a row may fill: as many as the heading, or else as a third of the rows.
pub fn usual_width(rows: &[Row], heading: Option<&Row>) -> usize {
    let mut widths: Vec<usize> =
        rows.iter().filter(|row| row.has_columns()).map(|row| row.filled().count()).collect();
    widths.sort_unstable();
    let of_heading = heading.map_or(2, |row| row.filled().count());
    widths.get(widths.len().saturating_sub(1) * 2 / 3).map_or(of_heading, |&width| width.max(of_heading))
}

pub fn by_name(wanted: &str, names: &[String]) -> Option<usize> {
    let wanted = wanted.trim().to_lowercase();
    names.iter().position(|name| name.to_lowercase() == wanted).filter(|_| whole_number(&wanted).is_none())
}

/// The columns that the player has named, of those with these `names`.
pub fn named(wanted: &[String; 2], names: &[String]) -> Result<[usize; 2], Message> {
    let find = |wanted: &str| {
        let by_letter =
            || ('a'..='z').position(|letter| wanted.trim().eq_ignore_ascii_case(&letter.to_string()));
        let by_number = || wanted.trim().parse::<usize>().ok()?.checked_sub(1);
        let column = by_name(wanted, names).or_else(by_number).or_else(by_letter);
        let missing = || message!("words-no-column", column = quoted(wanted), count = names.len());
        column.filter(|&column| column < names.len()).ok_or_else(missing)
    };
    match [find(&wanted[0])?, find(&wanted[1])?] {
        [first, second] if first == second => Err("words-same-column".into()),
        columns => Ok(columns),
    }
}
