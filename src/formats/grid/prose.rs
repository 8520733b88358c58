//! Tells the rows of a file from its other lines. A mistyped row must not pass for a title.

use super::field::{Field, Symbol};
use super::lines::{Cell, TextLine};
use crate::formats::Hints;
use crate::formats::text::{UNDECODED, is_quote, is_separator, whole_number};
use std::collections::HashMap;

/// What the rows of a file look like.
pub struct Usual<'a> {
    /// The lowest of them.
    pub row: &'a TextLine<'a>,
    /// In how many lines of its width each cell occurs, in lower case.
    cells: HashMap<String, usize>,
    takes_any_row: bool,
}

fn is_rule(line: &TextLine) -> bool {
    let mut drawn = line.text.chars().filter(|&c| !is_separator(c));
    line.width() > 2 && drawn.all(|c| "-=_*~+—─━═".contains(c))
}

/// The numbers of a line that has nothing else, such as `15x15`.
pub fn numbers(line: &TextLine) -> Option<Vec<u64>> {
    let splits = |c: char| is_separator(c) || is_quote(c) || matches!(c, 'x' | 'X' | '×' | '*' | UNDECODED);
    line.text.split(splits).filter(|word| !word.is_empty()).map(whole_number).collect()
}

impl<'a> Usual<'a> {
    pub fn of(lines: &'a [TextLine<'a>], hints: &Hints) -> Option<Self> {
        let is_tidy = |line: &&TextLine| {
            let has = |kind: fn(&Symbol) -> bool| line.symbols().any(kind);
            let is_mixed = has(|symbol| matches!(symbol, Symbol::Word(_)))
                && has(|symbol| matches!(symbol, Symbol::Number(_)));
            !is_rule(line) && !is_mixed && line.cells.iter().all(|cell| cell.field != Field::Unknown)
        };
        let mut widths = HashMap::<usize, usize>::new();
        lines.iter().filter(is_tidy).for_each(|line| *widths.entry(line.width()).or_default() += 1);
        let repeated = lines.iter().filter(is_tidy).rfind(|line| widths[&line.width()] > 1);
        let row = lines.iter().rfind(|line| line.had_label).or(repeated).or(lines.last())?;
        let mut cells = HashMap::<String, usize>::new();
        for line in lines.iter().filter(|line| line.width() == row.width() && !is_rule(line)) {
            let mut words: Vec<String> = line.cells.iter().map(|cell| cell.word.to_lowercase()).collect();
            words.sort_unstable();
            words.dedup();
            words.into_iter().for_each(|word| *cells.entry(word).or_default() += 1);
        }
        Some(Self { row, cells, takes_any_row: hints.header == Some(false) })
    }

    /// Whether a row other than `line` has this cell.
    fn has(&self, word: &str, line: &TextLine) -> bool {
        let own = usize::from(line.width() == self.row.width() && !is_rule(line));
        self.cells.get(&word.to_lowercase()).is_some_and(|&lines| lines > own)
    }

    fn is_of_digits(&self) -> bool {
        self.row.symbols().all(|symbol| matches!(symbol, Symbol::Number(..10)))
    }

    /// How many different letters of `line` are no tiles of this file.
    fn foreign_letters(&self, line: &TextLine) -> usize {
        let mut letters: Vec<char> = line.text.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
        letters.sort_unstable();
        letters.dedup();
        let is_of_digits = self.is_of_digits();
        // Within a word, what could not be decoded is a letter too.
        let words = line.text.split(|c: char| !c.is_alphabetic() && c != UNDECODED);
        let undecoded =
            words.filter(|word| word.chars().count() > 1).flat_map(|word| word.matches(UNDECODED));
        let is_foreign = |&c: &char| (is_of_digits && c > 'c') || !self.has(&c.to_string(), line);
        letters.into_iter().filter(is_foreign).count() + undecoded.count()
    }

    /// Whether `line` is a title, a footer or a rule.
    pub fn is_prose(&self, line: &TextLine) -> bool {
        let is_as_wide = line.width() == self.row.width();
        if line.number == self.row.number || (is_as_wide && self.takes_any_row) {
            return false;
        }
        if self.row.had_label {
            return !line.had_label
                && (!is_as_wide || line.text.trim() != line.text || self.foreign_letters(line) > 1);
        }
        if is_rule(line) {
            return !(is_as_wide && self.has(line.cells[0].word, line));
        }
        let is_sound = |word: &str, field: &Field| match field {
            Field::Tile(symbol @ (Symbol::Word(_) | Symbol::Sign(_))) => {
                symbol.color().is_some() || self.has(word, line)
            }
            // A spreadsheet's error value is a bad cell of a row.
            Field::Unknown => word.starts_with('#') && line.is_split && is_as_wide,
            _ => word != "-" || is_as_wide || self.has(word, line),
        };
        let sound = line.cells.iter().filter(|cell| is_sound(cell.word, &cell.field)).count();
        let foreign = || self.foreign_letters(line);
        let is_mixed = |text: &str| text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
        let is_name = |cell: &Cell| match &cell.field {
            Field::Tile(symbol) => symbol.color().is_some(),
            Field::Empty | Field::Unknown => cell.word.contains(char::is_alphabetic),
            Field::Blank => false,
        };
        let has_names = line.cells.iter().any(is_name);
        match (is_as_wide, sound == line.width()) {
            (_, true) if has_names => false,
            // It could be a row, unless it is a word above digits or a capitalized word above capitals.
            (true, true) => {
                let goes_past_c = line.text.contains(|c: char| c.to_digit(36) > Some(12));
                foreign() >= 3
                    && goes_past_c
                    && (self.is_of_digits() || (is_mixed(line.text) && !is_mixed(self.row.text)))
            }
            (true, false) if line.is_split => {
                let blank = line.cells.iter().filter(|cell| cell.field == Field::Blank).count();
                (sound - blank) * 2 < line.width() - blank && foreign() >= 2
            }
            (true, false) => foreign() >= 3,
            (false, is_sound) => {
                foreign() >= 2 || (!is_sound && line.text.matches(['-', '/', ':']).count() >= 2)
            }
        }
    }

    /// Whether `line` is no row, and might give the size of the rows below it.
    pub fn could_be_size(&self, line: &TextLine) -> bool {
        let names_width =
            |sides: Vec<u64>| matches!(sides.len(), 2 | 3) && sides.contains(&(self.row.width() as u64));
        !line.has_shape_of(self.row) && numbers(line).is_some_and(names_width)
    }
}
