//! Whether a table begins with a heading or a title. No guess knows them all, so the player can say.

use super::markup;
use super::table::{Row, is_rule};
use crate::formats::text::whole_number;

/// Two of these side by side name the columns.
const HEADINGS: &str = "word words term terms phrase front back question answer translation definition meaning \
    source target left right first second foreign native vocabulary side column card language \
    wort begriff übersetzung bedeutung mot traduction palabra traducción parola traduzione слово перевод \
    english german french spanish italian portuguese dutch polish czech turkish swedish russian ukrainian greek latin \
    englisch deutsch französisch spanisch latein anglais français allemand inglés español italiano português \
    nederlands polski русский английский ελληνικά en de fr es it pt nl pl ru el \
    japanese korean chinese vietnamese kanji kana hanzi pinyin reading expression";
/// With a number, one of these names the list.
const TITLES: &str = "week unit lesson chapter list page test vocab vocabulary words woche lektion kapitel vokabeln \
    semaine leçon unité chapitre semana lección unidad lição unidade урок неделя";

/// "Word 1", "Side A", "English word"
fn starts_with_one_of(words: &str, cell: &str) -> bool {
    let cell = markup::plain(cell, None).to_lowercase();
    let first = cell.split(|c: char| !c.is_alphabetic()).next();
    words.split(' ').any(|word| Some(word) == first)
}

/// `rows` begin with the one in question.
pub fn is_first_of(rows: &[Row], columns: [usize; 2]) -> bool {
    let (first, body) = (&rows[0], &rows[1..]);
    let body = || body.iter().filter(|row| row.has_columns());
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_set_off =
        |row: &Row| row.next_line.as_deref().is_some_and(|line| line.is_empty() || is_rule(line));
    let stands_apart = is_set_off(first) && body().rev().skip(1).all(|row| !is_set_off(row));

    let names_columns = columns.iter().all(|&column| starts_with_one_of(HEADINGS, first.cell(column)));
    let names_list =
        first.filled().any(|cell| starts_with_one_of(TITLES, cell) && (has_digit(cell) || stands_apart));
    let heads_numbers = |column: usize| {
        let is_number = |row: &Row| whole_number(row.cell(column).trim_end_matches('.')).is_some();
        !columns.contains(&column) && !is_number(first) && body().count() > 1 && body().all(is_number)
    };
    names_columns
        || (names_list && !body().any(|row| starts_with_one_of(TITLES, &row.text) && has_digit(&row.text)))
        || (stands_apart && first.next_line.as_deref().is_some_and(is_rule))
        || (stands_apart && has_digit(&first.text) && !body().any(|row| has_digit(&row.text)))
        || (0..first.cells.len()).any(heads_numbers)
}
