//! How hard the Journey's chapters are, and what their habits are worth: `cargo bench --bench journey`.

#[path = "../tests/suite/habits.rs"]
mod habits;
#[path = "../tests/suite/yardstick.rs"]
mod yardstick;

use pairfall::Board;
use pairfall::journey::{Chapter, LEVELS_A_CHAPTER, Level, SCORING};
use pairfall::rules::{Daily, Dice, Game, Goal};
use yardstick::Player;

const GAMES: usize = 100;
const DAILY_BOARDS: u64 = 300;

/// The percentage of games that earn a star.
fn chance(chapter: Chapter, mut play: impl FnMut(&Board) -> Game) -> usize {
    let games = chapter.levels().filter_map(Level::get).flat_map(|level| [level; GAMES]);
    let won = games.filter(|level| Goal::stars(&level.goals, &play(&level.board)) > 0).count();
    100 * won / (GAMES * LEVELS_A_CHAPTER)
}

/// With its standard error.
fn mean(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (mean, values.iter().map(|value| (value - mean).powi(2)).sum::<f64>().sqrt() / count)
}

fn main() {
    let dice = &mut Dice::new(1);
    println!("Percent of games that earn a star: hasty, saver, planner");
    for chapter in Chapter::ALL {
        let chances = Player::ALL.map(|player| chance(chapter, |board| player.play(board, SCORING, dice)));
        println!("  {:?} {chapter:?}: {chances:?}", chapter.levels());
    }

    println!(
        "Each habit: that percentage without it and with it, and its points on a board of the daily's size"
    );
    let deals = Vec::from_iter((0..DAILY_BOARDS).map(|seed| Board::deal(Daily::Board.size(), seed)));
    for pair in Chapter::ALL[Chapter::SaveTwo as usize..].windows(2) {
        let chances =
            [pair[0], pair[1]].map(|learned| chance(pair[1], |board| habits::play(learned, board, dice)));
        let gain = |deal| {
            f64::from(habits::play(pair[1], deal, dice).score() - habits::play(pair[0], deal, dice).score())
        };
        let (gain, error) = mean(&Vec::from_iter(deals.iter().map(gain)));
        println!("  {:?}: {chances:?}, {gain:+.0} ± {error:.0}", pair[1]);
    }
}
