//! Reads the levels that are built into the game.

use super::Level;
use crate::formats::{board_of_rows, short_moves};
use crate::rules::Goal;

const LEVELS: &str =
    concat!(include_str!("../../assets/journey.txt"), include_str!("../../assets/journey-large.txt"));

pub(super) fn levels() -> Vec<Level> {
    let lines = LEVELS.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| level(line).expect("the tests read every level")).collect()
}

/// Reads a line such as `7 .12/112 clear score=5 score=9`. A large level's goes on with its known line.
fn level(line: &str) -> Option<Level> {
    let mut words = line.split_ascii_whitespace();
    let number = words.next()?.parse().ok()?;
    let board = board_of_rows(words.next()?)?;
    let mut next_goal = || goal(words.next()?);
    let goals = [next_goal()?, next_goal()?, next_goal()?];
    let known_line = short_moves::read(words.next().unwrap_or_default())?;
    let master_moves = words.next().and_then(|word| word.strip_prefix("master=")?.parse().ok());
    Some(Level { number, board, goals, known_line, master_moves })
}

fn goal(word: &str) -> Option<Goal> {
    match word.split_once('=') {
        None if word == "clear" => Some(Goal::Clear),
        Some(("moves", moves)) => moves.parse().ok().map(Goal::ClearIn),
        Some(("group", tiles)) => tiles.parse().ok().map(Goal::Group),
        Some(("score", points)) => points.parse().ok().map(Goal::Score),
        _ => None,
    }
}
