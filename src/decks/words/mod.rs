//! A deck from a file of two columns. Each line becomes a pair, or the player is told why not.

mod columns;

use super::spelling::tidy;
use super::{Cards, DeckError, Loaded};
use crate::formats::looks_like_id;
use crate::formats::text::{self, quoted};
use crate::gfx::Font;
use crate::message;
use crate::message::Message;
use columns::{Row, Table};
use encoding_rs::Encoding;
use std::io::Read;

/// In characters. More cannot be read on a card.
const MAX_WORD_LENGTH: usize = 24;
const MAX_LINES: usize = 2000;
const MAX_KIBIBYTES: usize = 256;
const SAMPLE_BYTES: usize = 16 << 10;
/// A first line whose two cells are both among these names the columns.
const HEADINGS: &str = "word words term terms phrase front back question answer translation definition meaning \
    source target left right first second foreign native vocabulary side column card language \
    wort begriff übersetzung bedeutung mot traduction palabra traducción parola traduzione слово перевод \
    english german french spanish italian portuguese dutch polish czech turkish swedish russian ukrainian greek latin \
    englisch deutsch französisch spanisch latein anglais français allemand inglés español italiano português \
    nederlands polski русский английский ελληνικά en de fr es it pt nl pl ru el";

fn table(name: &str, text: &str) -> Table {
    Table::new(text, name.to_lowercase().ends_with(".csv"))
}

/// Whether a file that was dropped or opened is a list of words.
pub fn looks_like_words(name: &str, bytes: &[u8]) -> bool {
    let text = text::decode(&bytes[..bytes.len().min(SAMPLE_BYTES)], None);
    !text.contains('\0') && !looks_like_id(&text) && table(name, &text).is_of_words()
}

pub fn read_words(
    name: &str,
    file: impl Read,
    encoding: Option<&'static Encoding>,
) -> Result<Loaded, DeckError> {
    let mut bytes = Vec::new();
    let read = file.take((MAX_KIBIBYTES << 10) as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| DeckError(message!("cannot-open", name = name, cause = error.to_string())))?;
    let text = text::decode(&bytes, encoding);
    if text.contains('\0') {
        return Err(DeckError(message!("words-not-text", name = name)));
    }
    if bytes.len() > MAX_KIBIBYTES << 10 || text.trim_end().lines().count() > MAX_LINES {
        return Err(DeckError(message!(
            "words-too-many",
            name = name,
            lines = MAX_LINES,
            size = MAX_KIBIBYTES
        )));
    }

    let (mut list, mut notes) = (List::default(), Vec::new());
    let (table, mut heading) = (table(name, &text), None);
    notes.extend(table.is_split_at_spaces().then(|| message!("words-split-at-spaces")));
    for row in table.rows {
        if row.is_comment {
            // "#1, first" may have been meant as a pair.
            let is_doubtful = row.cells.len() == 2 && !row.cells[0].contains(' ');
            list.skipped.extend(is_doubtful.then(|| message!("words-comment", line = row.line)));
        } else if list.pairs.is_empty() && heading.is_none() && is_heading(&row) {
            heading = Some(message!("words-heading", line = row.line));
        } else if row.cells.len() == 2 && row.cells.iter().any(|cell| cell.contains(text::UNDECODED)) {
            return Err(DeckError(message!("words-other-encoding", name = name)));
        } else if let Err(reason) = list.add(&row) {
            list.skipped.push(reason);
        }
    }
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let mut loaded = Loaded::new(stem, Cards::Words(list.pairs), list.skipped)?;
    notes.extend(heading);
    notes.append(&mut loaded.skipped);
    Ok(Loaded { skipped: notes, ..loaded })
}

fn is_heading(row: &Row) -> bool {
    let is_known = |cell: &String| {
        let cell = cell.to_lowercase();
        // "Word 1", "Side A", "English word"
        let first = cell.split(|c: char| !c.is_alphabetic()).next();
        HEADINGS.split(' ').any(|heading| Some(heading) == first)
    };
    row.cells.len() == 2 && row.cells.iter().all(is_known)
}

#[derive(Default)]
struct List {
    pairs: Vec<[String; 2]>,
    /// Each word in lower case, with its line.
    seen: Vec<(String, usize)>,
    skipped: Vec<Message>,
}

impl List {
    fn add(&mut self, &Row { line, ref cells, .. }: &Row) -> Result<(), Message> {
        let pair = match &cells[..] {
            [front, back] => [tidy(front), tidy(back)],
            [alone] => return Err(message!("words-no-partner", line = line, word = quoted(alone))),
            _ => return Err(message!("words-many-columns", line = line, count = cells.len())),
        };
        for (word, other) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
            if word.is_empty() {
                return Err(message!("words-no-partner", line = line, word = quoted(other)));
            }
            self.check(word, line)?;
        }
        self.seen.extend(pair.iter().map(|word| (word.to_lowercase(), line)));
        self.pairs.push(pair);
        Ok(())
    }

    fn check(&self, word: &str, line: usize) -> Result<(), Message> {
        if let Some(c) = word.chars().find(|c| !Font::Body.has_glyphs(c.encode_utf8(&mut [0; 4]))) {
            let code = format!("U+{:04X}", u32::from(c));
            return Err(message!("words-no-glyph", line = line, code = code, character = c.to_string()));
        }
        if word.chars().count() > MAX_WORD_LENGTH {
            return Err(message!("words-too-long", line = line, word = quoted(word), most = MAX_WORD_LENGTH));
        }
        // In either column, since a card does not show which one it is from.
        let lower = word.to_lowercase();
        match self.seen.iter().find(|(seen, _)| *seen == lower) {
            Some(&(_, first)) => {
                Err(message!("words-repeated", line = line, word = quoted(word), first = first))
            }
            None => Ok(()),
        }
    }
}
