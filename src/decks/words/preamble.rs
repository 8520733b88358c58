//! What a file says about itself before its words: Anki's header, Excel's separator, Markdown's front matter.

use super::separator;
use regex_lite::Regex;
use std::sync::LazyLock;

const ANKI_KEYS: [&str; 6] = ["separator", "html", "columns", "tags", "deck", "notetype"];

#[derive(Default)]
pub struct Preamble {
    pub separator: Option<String>,
    pub is_from_anki: bool,
    /// `None` if it does not say.
    pub is_html: Option<bool>,
    /// Those that hold no side of a card, from 0.
    pub reserved_columns: Vec<usize>,
    columns: Option<String>,
}

impl Preamble {
    /// Also returns `text` with those lines empty, so that the others keep their numbers.
    pub fn take(text: &str) -> (Self, String) {
        static FRONT_MATTER: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"^\s*(?:---|\+\+\+) *\n[\w -]+[:=].*\n(?:.*\n){0,40}?(?:---|\+\+\+|\.\.\.) *\n")
                .expect("it is valid")
        });
        let start = text.trim_start();
        let found = (start.starts_with(['-', '+'])).then(|| FRONT_MATTER.find(text)).flatten();
        // A list may just as well stand between two rules.
        let end = found.map(|found| found.end()).filter(|&end| !text[end..].trim().is_empty());
        let (front_matter, mut rest) = text.split_at(end.unwrap_or(0));
        let (mut preamble, mut blanks) = (Self::default(), "\n".repeat(front_matter.lines().count()));
        while let Some((line, after)) = rest.split_once('\n')
            && (line.trim().is_empty() || preamble.obey(line).is_some() || line.starts_with("# "))
        {
            blanks.push('\n');
            rest = after;
        }
        (preamble, blanks + rest)
    }

    /// `None` if `line` is no instruction.
    fn obey(&mut self, line: &str) -> Option<()> {
        if let Some(separator) = line.trim_matches('"').strip_prefix("sep=") {
            self.separator = Some(separator.chars().next()?.into());
            return Some(());
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        // A spreadsheet pads every line to the width of the table.
        let word = value.trim_matches([' ', '\t', ',', ';']);
        match key.trim().to_lowercase().as_str() {
            "separator" if word.is_empty() => self.separator = Some(value.chars().next()?.into()),
            "separator" => self.separator = Some(separator::named(word)),
            "html" => self.is_html = Some(word.eq_ignore_ascii_case("true")),
            "columns" => self.columns = Some(value.into()),
            key if key.ends_with(" column") => {
                self.reserved_columns.push(word.parse::<usize>().ok()?.checked_sub(1)?)
            }
            key if ANKI_KEYS.contains(&key) => {}
            _ => return None,
        }
        self.is_from_anki = true;
        Some(())
    }

    pub fn column_names(&self, separator: &str) -> Option<Vec<String>> {
        Some(self.columns.as_ref()?.split(separator).map(|name| name.trim().into()).collect())
    }
}

/// The name of a format whose lines are syntax and not pairs.
pub fn other_format(text: &str) -> Option<&'static str> {
    let start: String =
        text.chars().filter(|c| !c.is_whitespace()).take(16).collect::<String>().to_lowercase();
    let starts = |openings: &[&str]| openings.iter().any(|opening| start.starts_with(opening));
    let root = text.trim_start().strip_prefix('<').and_then(|tag| tag.split(['>', ' ', '\n']).next());
    // The first and the last card of a list may have the same markup.
    let is_enclosed = root.is_some_and(|root| {
        let closing = format!("</{root}>");
        text.trim_end().ends_with(&closing) && text.matches(&closing).count() == 1
    });
    match () {
        _ if starts(&["<!doctypehtml", "<html", "<table"]) => Some("HTML"),
        _ if starts(&["<?xml", "<!doctype"]) || is_enclosed => Some("XML"),
        _ if starts(&["{\"", "[{", "[\"", "[[\""]) => Some("JSON"),
        _ if starts(&["{\\rtf"]) => Some("RTF"),
        _ if starts(&["%pdf"]) => Some("PDF"),
        _ => None,
    }
}
