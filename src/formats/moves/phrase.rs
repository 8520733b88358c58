//! The grammar of a line of moves.
//!
//! ```text
//! line   = phrase { ";" phrase }
//! phrase = { word } [ label ] pair { pair } { word }
//! pair   = [ axis ] number [ axis ] number
//! ```

use crate::formats::text::{is_quote, is_separator, whole_number};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Column,
    Row,
}

impl Axis {
    pub fn named(word: &str) -> Option<Self> {
        let word = word.to_ascii_lowercase();
        match word
            .split_once(['_', ' '])
            .filter(|(_, end)| ["idx", "index", "number"].contains(end))
            .map_or(&*word, |parts| parts.0)
        {
            "x" | "c" | "col" | "cols" | "column" | "columns" => Some(Self::Column),
            "y" | "r" | "row" | "rows" | "line" => Some(Self::Row),
            _ => None,
        }
    }
}

fn is_gap(c: char) -> bool {
    is_separator(c) || is_quote(c) || "()[]{}|=:→".contains(c)
}

/// The words of `text`, each with where it starts.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split_inclusive(is_gap).scan(0, |end, piece| {
        *end += piece.len();
        Some((*end - piece.len(), piece.trim_end_matches(is_gap)))
    });
    pieces.filter(|&(_, word)| !word.is_empty() && word != "->")
}

/// The fields of a line of a table. Blank ones count where a delimiter makes them.
pub fn fields(line: &str) -> Vec<&str> {
    let inner = line.trim().trim_matches('|');
    let delimited: Vec<&str> =
        inner.split([',', ';', '\t', '|']).map(|field| field.trim_matches(is_gap)).collect();
    if delimited.iter().filter(|field| !field.is_empty()).count() > 2 || delimited[0].is_empty() {
        delimited
    } else {
        words(line).map(|(_, word)| word).collect()
    }
}

/// A mistyped first move, such as `3 x`, `l 4` or `NaN,2`, must not pass for a title.
pub fn is_title(line: &str) -> bool {
    let fields: Vec<&str> = line.trim_end_matches(is_separator).split([',', ';', '\t']).collect();
    if fields.len() == 2 && fields.iter().any(|field| whole_number(field.trim()).is_some()) {
        return false;
    }
    words(line).any(|(_, word)| word.chars().filter(|c| c.is_alphabetic()).count() >= 3)
        || !line.contains(|c: char| c.is_ascii_digit())
}

/// A run of numbers, and the words around it.
#[derive(Default)]
pub struct Phrase<'a> {
    pub lead: &'a str,
    pub numbers: Vec<usize>,
    axes: Vec<Option<Axis>>,
    /// What stands before each number. For the first, that is all of the line up to it.
    gaps: Vec<&'a str>,
    pub rest: &'a str,
}

impl<'a> Phrase<'a> {
    /// None for a line of brackets.
    pub fn all_in(line: &'a str) -> Vec<Self> {
        let parts = line.split(';').filter(|part| words(part).next().is_some()).map(Self::new);
        let moves: Option<Vec<Self>> = parts.map(|part| (part.numbers.len() > 1).then_some(part)).collect();
        let mut parts = moves.unwrap_or_else(|| vec![Self::new(line)]);
        // `solution: 3 0; 0 1`
        if let [first, _, ..] = &mut parts[..] {
            first.lead = "";
        }
        parts.into_iter().flat_map(Self::one_for_each_label).collect()
    }

    /// `1. 3 0 2. 0 1` is two phrases.
    fn one_for_each_label(self) -> Vec<Self> {
        let counts = self.numbers.iter().step_by(3).zip(1..).all(|(&label, count)| label == count);
        if !(self.has_label() && self.numbers.len() > 3 && self.numbers.len().is_multiple_of(3) && counts) {
            return vec![self];
        }
        let part = |at: usize| {
            let (numbers, axes) = (self.numbers[at..at + 3].into(), self.axes[at..at + 3].into());
            Self { numbers, axes, gaps: self.gaps[..3].into(), ..self }
        };
        (0..self.numbers.len()).step_by(3).map(part).collect()
    }

    fn new(text: &'a str) -> Self {
        let (mut phrase, mut end, mut axis) = (Self::default(), 0, None);
        let mut words = words(text).peekable();
        while let Some((start, word)) = words.next() {
            let number = |word| usize::try_from(whole_number(word)?).ok();
            let names_next = words.peek().and_then(|&(_, next)| number(next)).and(Axis::named(word));
            // After a whole pair without names, `x` begins a message.
            let takes_names = phrase.numbers.len() < 2 || phrase.axes[..2].iter().any(Option::is_some);
            if let Some(number) = number(word) {
                phrase.numbers.push(number);
                phrase.axes.push(axis.take());
                phrase.gaps.push(&text[end..start]);
                // The dot of `3.` belongs to what follows.
                end = start + word.trim_end_matches('.').len();
            } else if names_next.is_some() && takes_names {
                axis = names_next;
            } else if phrase.numbers.is_empty() {
                phrase.lead = text[..start + word.len()].trim_start_matches(is_gap);
            } else {
                phrase.rest = &text[start..];
                break;
            }
        }
        phrase
    }

    pub fn is_one_number(&self) -> bool {
        self.numbers.len() == 1 && self.lead.is_empty() && self.rest.is_empty()
    }

    /// Whether what stands before the numbers says that they are moves.
    pub fn is_introduced(&self) -> bool {
        let is_verb =
            ["move", "moves", "click", "play"].iter().any(|verb| verb.eq_ignore_ascii_case(self.lead));
        self.lead.is_empty() || is_verb || self.gaps[0].trim_end().ends_with(['[', '(', '{'])
    }

    /// As in `3. 4 0`, `3) 4 0` and `Move 3: 4 0`.
    pub fn has_label(&self) -> bool {
        let is_marked = || {
            let is_float = self.gaps[2].starts_with('.') || self.gaps[0].contains('(');
            self.gaps[1].starts_with(':') || (self.gaps[1].starts_with(['.', ')']) && !is_float)
        };
        self.numbers.len() > 2 && is_marked()
    }

    /// Whether the numbers from `first` on are several pairs: something else parts them than parts a pair.
    pub fn is_list(&self, first: usize) -> bool {
        let gaps = &self.gaps[first..];
        let parts_pairs = |(index, gap): (usize, &&str)| {
            index == 0 || (index % 2 == 0) != (gap.trim_start_matches('.') == gaps[1].trim_start_matches('.'))
        };
        gaps.len() > 2 && gaps.len().is_multiple_of(2) && gaps.iter().enumerate().all(parts_pairs)
    }

    /// If the pair at `first` has names.
    pub fn is_row_first(&self, first: usize) -> Option<bool> {
        let (one, other) = self.axes[first].zip(self.axes[first + 1])?;
        (one != other).then_some(one == Axis::Row)
    }
}
