//! What the player types.

use crate::formats::text::quoted;
use crate::message;
use crate::message::Message;
use crate::rules::memory::Place;
use std::io::{self, BufRead, Read};

/// No turn is this long, so no more of a line is kept.
const LONGEST_LINE: usize = 200;

#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    Nothing,
    Help,
    Board,
    Quit,
    /// One or two.
    Cards(Vec<Place>),
    /// With what is wrong.
    Mistake(Message),
}

pub struct Entries<R> {
    input: R,
    /// The rest of an overlong line is still to be skipped. It may never end, so the error comes first.
    is_mid_line: bool,
}

impl<R: BufRead> Entries<R> {
    pub fn new(input: R) -> Self {
        Self { input, is_mid_line: false }
    }

    /// The end of input reads as `quit`. A signal ends the wait with [`io::ErrorKind::Interrupted`].
    pub fn next(&mut self) -> io::Result<Entry> {
        if std::mem::take(&mut self.is_mid_line) {
            self.input.skip_until(b'\n')?;
        }
        // Unlike `read_until`, this does not wait on after a signal.
        if self.input.fill_buf()?.is_empty() {
            return Ok(Entry::Quit);
        }
        let mut line = Vec::new();
        match self.input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? {
            LONGEST_LINE if !line.ends_with(b"\n") => {
                self.is_mid_line = true;
                Ok(Entry::Mistake(message!("console-line-too-long")))
            }
            _ => Ok(parse(&String::from_utf8_lossy(&line))),
        }
    }
}

enum Token {
    Column(usize),
    Number(usize),
}

fn parse(line: &str) -> Entry {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let card = |pair: &[Token]| match *pair {
        [Token::Column(col), Token::Number(row)] | [Token::Number(row), Token::Column(col)] => {
            Some(Place { row, col })
        }
        [Token::Number(row), Token::Number(col)] => Some(Place { row, col }),
        _ => None,
    };
    match line.to_lowercase().as_str() {
        "" => Entry::Nothing,
        "help" | "?" => Entry::Help,
        "board" => Entry::Board,
        "quit" | "exit" | "q" => Entry::Quit,
        lower => {
            match tokens(lower).and_then(|tokens| tokens.chunks(2).map(card).collect::<Option<Vec<_>>>()) {
                Some(cards) if cards.len() > 2 => Entry::Mistake(message!("console-too-many-cards")),
                Some(cards) if !cards.is_empty() => Entry::Cards(cards),
                _ => Entry::Mistake(message!("console-not-a-card", entry = quoted(line))),
            }
        }
    }
}

/// Single letters and numbers, both counted from 0. Zero and huge numbers end up off any board.
fn tokens(mut rest: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;()/&".contains(c));
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let letters = rest.bytes().take_while(u8::is_ascii_lowercase).count();
        tokens.push(match (digits, letters) {
            _ if rest.is_empty() => return Some(tokens),
            (0, 1) => Token::Column(usize::from(rest.as_bytes()[0] - b'a')),
            (0, _) => return None,
            _ => Token::Number(rest[..digits].parse().unwrap_or(0usize).wrapping_sub(1)),
        });
        rest = &rest[digits + letters..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_turn_names_the_same_cards() {
        let cards = Entry::Cards(vec![Place { row: 2, col: 1 }, Place { row: 3, col: 2 }]);
        for line in
            ["B3 C4", "b3,c4", "3B; 4C", "B 3, C 4", "3 2, 4 3", "b3c4", "(3,2) (4,3)", "\u{feff}B03\tC4\r\n"]
        {
            assert_eq!(parse(line), cards, "{line:?}");
        }
    }

    #[test]
    fn nonsense_is_named_without_passing_on_its_escape_codes() {
        for line in ["B", "BB3", "B3 C", "-1 2", "B3 C4 D5", ",", "\x1b[2J"] {
            assert!(
                matches!(parse(line), Entry::Mistake(cause) if !cause.to_string().contains('\x1b')),
                "{line:?}"
            );
        }
    }
}
