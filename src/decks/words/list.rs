//! The pairs of a deck, each checked for whether a card can show it.

use crate::decks::spelling::tidy;
use crate::decks::{Cards, Draft};
use crate::formats::text::quoted;
use crate::gfx::{Font, Script};
use crate::message;
use crate::message::Message;
use std::collections::{BTreeMap, BTreeSet};
use unicode_script::UnicodeScript;

pub const MAX_PAIRS: usize = 2000;
/// Four lines on a phone. An East Asian character counts twice.
const MAX_WORD_LENGTH: usize = 60;

#[derive(Default)]
pub struct WordList {
    pairs: Vec<[String; 2]>,
    /// Each pair in lower case and either order, with its line.
    seen: BTreeMap<[String; 2], usize>,
    left_out: Vec<Message>,
    first_unread_line: Option<usize>,
}

impl WordList {
    /// If not, the player is told where the reading has stopped.
    pub fn has_room(&mut self, line: usize) -> bool {
        if self.pairs.len().max(self.left_out.len()) >= MAX_PAIRS {
            self.stop_before(line);
        }
        self.first_unread_line.is_none()
    }

    pub fn stop_before(&mut self, line: usize) {
        self.first_unread_line.get_or_insert(line);
    }

    pub fn leave_out(&mut self, reason: Message) {
        self.left_out.push(reason);
    }

    pub fn add(&mut self, line: usize, words: [&str; 2]) {
        let pair = words.map(tidy);
        match self.check(&pair, line) {
            Ok(()) => self.pairs.push(pair),
            Err(reason) => self.leave_out(reason),
        }
    }

    fn check(&mut self, pair: &[String; 2], line: usize) -> Result<(), Message> {
        match pair.each_ref().map(String::as_str) {
            ["", ""] => return Err(message!("words-none", line = line)),
            [word, ""] | ["", word] => {
                return Err(message!("words-no-partner", line = line, word = quoted(word)));
            }
            words => words.into_iter().try_for_each(|word| check_word(word, line))?,
        }
        let mut key = pair.each_ref().map(|word| word.to_lowercase());
        key.sort();
        match *self.seen.entry(key).or_insert(line) {
            first if first != line => Err(message!("words-repeated", line = line, first = first)),
            _ => Ok(()),
        }
    }

    /// Without a `name`, its first words tell it from other decks.
    pub fn finish(self, name: &str) -> Draft {
        let fronts: Vec<&str> = self.pairs.iter().take(3).map(|[front, _]| front.as_str()).collect();
        let name = if name.is_empty() { fronts.join(", ") } else { name.into() };
        let notes = self.first_unread_line.map(|line| message!("words-cut", line = line, most = MAX_PAIRS));
        Draft { notes: Vec::from_iter(notes), ..Draft::new(&name, Cards::Words(self.pairs), self.left_out) }
    }
}

fn check_word(word: &str, line: usize) -> Result<(), Message> {
    use unicode_script::Script::{
        Common, Cyrillic, Greek, Han, Hangul, Hiragana, Inherited, Katakana, Latin, Unknown,
    };
    if let Some(c) = word.chars().find(|c| !Font::Body.has_glyphs(c.encode_utf8(&mut [0; 4]))) {
        return Err(match c.script() {
            Common | Inherited | Unknown | Latin | Greek | Cyrillic | Han | Hangul | Hiragana | Katakana => {
                let code = format!("U+{:04X}", u32::from(c));
                message!("words-no-glyph", line = line, code = code, character = c.to_string())
            }
            script => {
                message!("words-other-script", line = line, script = script.full_name().replace('_', " "))
            }
        });
    }
    if word.chars().map(|c| 1 + usize::from(Script::of(c).is_some())).sum::<usize>() > MAX_WORD_LENGTH {
        return Err(message!("words-too-long", line = line, word = quoted(word)));
    }
    Ok(())
}

/// The places in `order` whose pairs share no word with an earlier one, since a card has only one partner.
pub fn without_shared_words(pairs: &[[String; 2]], order: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut taken = BTreeSet::new();
    let is_free = |&index: &usize| {
        let words = pairs[index].each_ref().map(|word| word.to_lowercase());
        let is_free = !words.iter().any(|word| taken.contains(word));
        taken.extend(words.into_iter().filter(|_| is_free));
        is_free
    };
    order.filter(is_free).collect()
}
