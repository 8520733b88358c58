//! What stands in a cell and is no part of the word: HTML, Anki's references, Markdown, bullets and numbering.

use super::table::Row;
use crate::message::Message;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// A longer cell fits no card, whatever it sheds.
const LONGEST_BYTES: usize = 8 << 10;

/// Patterns, each with what takes its place.
struct Rewrites(Vec<(Regex, &'static str)>);

impl Rewrites {
    fn new(rules: &[(&str, &'static str)]) -> Self {
        Self(rules.iter().map(|&(pattern, with)| (Regex::new(pattern).expect("it is valid"), with)).collect())
    }

    fn apply(&self, text: String) -> String {
        self.0.iter().fold(text, |text, (pattern, with)| pattern.replace_all(&text, *with).into())
    }
}

static HTML: LazyLock<Rewrites> = LazyLock::new(|| {
    Rewrites::new(&[
        // The back of an Anki card repeats the front.
        (r#"(?is)^.*<hr id=["']?answer["']?\s*/?>"#, ""),
        (r"(?is)<!--.*?-->|<(?:style|script|rt|rp)\b[^>]*>.*?</(?:style|script|rt|rp)>", ""),
        (r"(?i)</?(?:br|div|p|hr|li|ul|ol|t[rdh]|table|tbody|h\d|center)(?:\s[^<>]*)?/?>", " "),
        (r"(?i)</?(?:[abiu]|em|strong|span|font|img|su[bp]|small|big|code|mark|ruby|rb)(?:\s[^<>]*)?/?>", ""),
    ])
});
/// Unless a file says that it is HTML, `<n>` may be a note on a word.
static OTHER_TAGS: LazyLock<Rewrites> = LazyLock::new(|| Rewrites::new(&[(r"</?[a-zA-Z][^<>]*>", "")]));
static REFERENCES: LazyLock<Rewrites> = LazyLock::new(|| {
    Rewrites::new(&[
        (r"\[(?:sound|anki):[^\]]*\]|\[\[type:[^\]]*\]\]|!\[[^\]]*\]\([^)]*\)", ""),
        (r"\{\{c\d+::([^:}]*)(?:::[^}]*)?\}\}|\[([^\]]+)\]\([^) ]*[./#][^) ]*\)|\[\[([^\]]+)\]\]", "$1$2$3"),
    ])
});
static EMPHASIS: LazyLock<Rewrites> = LazyLock::new(|| {
    Rewrites::new(&[
        // The separator may have parted the two halves of a pair of marks.
        (r"(^|[\s(])(?:\*\*+|~~)|(?:\*\*+|~~)($|[\s).,:;!?])", "$1$2"),
        (
            r"`([^`]+)`|(^|[\s(])(?:\*([^\s*][^*]*)\*|__?([^\s_][^_]*)__?|==([^=]+)==)($|[\s).,:;!?])",
            "$1$2$3$4$5$6",
        ),
    ])
});

/// `is_html` is what the file says of itself.
pub fn plain(cell: &str, is_html: Option<bool>) -> String {
    let mut text = cell.to_owned();
    if cell.len() > LONGEST_BYTES {
        return text;
    }
    // A lone tag is the word itself, on a card about HTML.
    let is_lone_tag =
        is_html.is_none() && cell.rfind('<') == Some(0) && cell.ends_with('>') && !cell.contains(' ');
    let may_be_html = is_html != Some(false) && !is_lone_tag;
    for (rewrites, applies) in [
        (&HTML, may_be_html && cell.contains('<')),
        (&OTHER_TAGS, is_html == Some(true) && cell.contains('<')),
        (&REFERENCES, cell.contains(['[', '{'])),
        (&EMPHASIS, cell.contains(['*', '_', '`', '~', '='])),
    ] {
        if applies {
            text = rewrites.apply(text);
        }
    }
    if may_be_html { html_escape::decode_html_entities(&text).into() } else { text }
}

pub fn without_bullet(mut line: &str) -> &str {
    let bullets = ["> ", "- ", "* ", "+ ", "– ", "•", "◦", "·", "・", "[ ] ", "[x] ", "[X] ", "☐", "☑"];
    while let Some(rest) = bullets.iter().find_map(|bullet| line.trim_start_matches(' ').strip_prefix(bullet))
    {
        line = rest.trim_start();
    }
    line
}

/// The number that `text` begins with, whether it is written as that of a list, and the rest.
fn leading_number(text: &str) -> Option<(u64, bool, &str)> {
    let text = text.strip_prefix(['(', '[']).unwrap_or(text);
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let words = rest.trim_start_matches(['.', ')', ']', ':', '、']);
    let is_marked = words.len() < rest.len();
    let is_apart =
        words.starts_with(char::is_whitespace) || (is_marked && !words.starts_with(char::is_numeric));
    is_apart.then_some((digits.parse().ok()?, is_marked, words.trim_start()))
}

pub fn is_list_number(cell: &str) -> bool {
    matches!(leading_number(cell), Some((_, true, "")))
}

/// Takes the numbers of a numbered list off its first words. Returns a note if they may have been words.
pub fn drop_numbering(rows: &mut [Row]) -> Option<Message> {
    let pairs = || rows.iter().filter(|row| row.has_columns());
    let numbered: Vec<_> = pairs()
        .filter_map(|row| leading_number(&row.cells[0]))
        .filter(|(.., words)| !words.is_empty())
        .collect();
    let is_marked = numbered.iter().all(|&(_, is_marked, _)| is_marked);
    // Markdown lets every item be the first.
    let follows = |two: &&[(u64, bool, &str)]| {
        Some(two[1].0) == two[0].0.checked_add(1) || (is_marked && (two[1].0 > two[0].0 || two[1].0 == 1))
    };
    let (count, in_order) = (numbered.len(), numbered.windows(2).filter(follows).count() + 1);
    // "1 Uhr" and "2 Uhr" are told apart by their numbers.
    let different = numbered.iter().map(|(.., words)| words).collect::<BTreeSet<_>>().len();
    if count < 2 || 2 * count <= pairs().count() || 4 * in_order.min(different) <= 3 * count {
        return None;
    }
    for row in rows.iter_mut().filter(|row| !row.is_comment) {
        if let Some((.., words)) = leading_number(&row.cells[0]).filter(|(.., words)| !words.is_empty()) {
            row.cells[0] = without_bullet(words).into();
        }
    }
    (!is_marked).then(|| "words-numbering".into())
}
