//! Sums for the cards, each with its answer. No two on a table have the same answer.

use super::pack::shuffled;
use crate::rules::Dice;

/// Of a factor, a divisor and a quotient: the times tables.
const TABLES: usize = 10;

/// Up to 18, both terms have one digit.
fn addition(answer: usize, dice: &mut Dice) -> String {
    let most = if answer <= 18 { 9.min(answer - 1) } else { answer - 1 };
    let term = dice.between(answer - most, most);
    format!("{term}+{}", answer - term)
}

pub fn additions(pairs: usize, dice: &mut Dice) -> Vec<(String, usize)> {
    let answers = shuffled(2..=(pairs + 1).max(10), dice);
    answers.into_iter().map(|answer| (addition(answer, dice), answer)).collect()
}

/// The operations take turns, until the times tables have no answer left.
pub fn all_operations(pairs: usize, dice: &mut Dice) -> Vec<(String, usize)> {
    let mut answers = shuffled(2..=(pairs + 1).max(50), dice);
    let factor_of = |answer: usize| {
        (2..=TABLES)
            .find(|&factor| answer.is_multiple_of(factor) && (2..=TABLES).contains(&(answer / factor)))
    };
    let sum = |turn: usize| {
        let suits = |&answer: &usize| match turn % 4 {
            0 => answer <= TABLES,
            1 => factor_of(answer).is_some(),
            _ => answer > TABLES,
        };
        let answer = answers.remove(answers.iter().position(suits).unwrap_or(0));
        let other = dice.between(2, TABLES - 1);
        let text = match (turn % 4, factor_of(answer)) {
            (0, _) if answer <= TABLES => format!("{}÷{other}", answer * other),
            (1, Some(factor)) => format!("{factor}×{}", answer / factor),
            (0 | 2, _) => format!("{}−{other}", answer + other),
            _ => addition(answer, dice),
        };
        (text, answer)
    };
    (0..pairs).map(sum).collect()
}
