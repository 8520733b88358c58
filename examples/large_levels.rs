//! Finds the Journey's levels from 61 on: `cargo run --release --example large_levels [LEVEL]...`.
//!
//! It deals many boards for each level, and keeps the one whose first star is as hard as it should be
//! for the yardstick players, and depends most on the chapter's habit.

#[path = "../tests/suite/habits.rs"]
mod habits;
#[path = "../tests/suite/yardstick.rs"]
mod yardstick;

use pairfall::formats::{board_rows, short_moves};
use pairfall::journey::{Chapter, LEVELS, SCORING, SMALL_LEVELS};
use pairfall::rules::{Daily, Dice};
use pairfall::{Board, Budget, Game, Size, Solver};
use yardstick::Player;

const BOARDS: usize = 16;
const GAMES: usize = 30;
/// Rows, columns and colors, each for two levels in a row.
#[rustfmt::skip]
const SIZES: [[usize; 3]; 20] = [
    [5, 8, 4], [6, 8, 4], [6, 9, 4], [7, 8, 4], [7, 9, 4],
    [8, 8, 4], [8, 9, 4], [8, 10, 4], [9, 9, 4], [9, 10, 4],
    [9, 11, 4], [10, 10, 4], [10, 11, 5], [10, 12, 5], [11, 12, 5],
    [11, 13, 5], [12, 13, 5], [12, 14, 5], [12, 15, 5], [12, 15, 5],
];
/// Each with the moves from the hand-over to the huge group.
const MASTER_GAMES: [(usize, usize); 7] =
    [(65, 5), (69, 5), (75, 10), (79, 10), (85, 20), (89, 20), (95, 20)];
/// Model-labelled: once for each board of that level that proved dull in play.
const DULL: [usize; 8] = [64, 66, 74, 87, 88, 88, 88, 91];
const HUGE: usize = 30;
/// The saver's and the planner's chance of a star, at the first level and at the last.
const CHANCES: [[f64; 2]; 2] = [[0.62, 0.97], [0.05, 0.39]];

struct Found {
    /// It earns every star.
    best: Game,
    goals: [i32; 3],
    merit: f64,
}

fn solve(board: &Board) -> Game {
    let solution = Solver::new().scoring(SCORING).budget(Budget::Effort(100_000)).threads(1).solve(board);
    Game::replay(board.clone(), SCORING, &solution.moves).expect("the solver's moves are legal")
}

/// The rest of a game of the solver's, in which the last of so many `moves` pops a huge group.
fn master_game(moves: usize, dice: &mut Dice) -> Option<Game> {
    let whole = solve(&Board::deal(Daily::Board.size(), dice.bits()));
    let huge = whole.group_sizes().iter().position(|&tiles| tiles >= HUGE)?;
    let (opening, rest) = whole.moves().split_at((huge + 1).checked_sub(moves)?);
    let board = Game::replay(whole.start().clone(), SCORING, opening).ok()?.board().cropped();
    Game::replay(board, SCORING, rest).ok()
}

/// Lowest first.
fn scores(mut play: impl FnMut() -> Game) -> Vec<i32> {
    let mut scores: Vec<i32> = (0..GAMES).map(|_| play().score()).collect();
    scores.sort_unstable();
    scores
}

fn chance(scores: &[i32], goal: i32) -> f64 {
    scores.iter().filter(|&&score| score >= goal).count() as f64 / GAMES as f64
}

fn rounded(score: i32) -> i32 {
    score - score % if score < 200 { 5 } else { 10 }
}

fn judge(best: Game, number: usize, is_master_game: bool, dice: &mut Dice) -> Option<Found> {
    let (board, chapter) = (best.start(), Chapter::of_level(number));
    let [hasty, saver, planner] = Player::ALL.map(|player| scores(|| player.play(board, SCORING, dice)));
    let along = (number - SMALL_LEVELS - 1) as f64 / (LEVELS - SMALL_LEVELS - 1) as f64;
    let wanted = [0, 1].map(|player| CHANCES[0][player] + along * (CHANCES[1][player] - CHANCES[0][player]));
    let miss = |goal| (chance(&saver, goal) - wanted[0]).abs() + (chance(&planner, goal) - wanted[1]).abs();
    let goals =
        saver.iter().chain(&planner).chain(&hasty).flat_map(|&score| [rounded(score), rounded(score + 10)]);
    let first =
        goals.filter(|&goal| chance(&hasty, goal) <= 0.1).min_by(|&a, &b| miss(a).total_cmp(&miss(b)))?;

    let [without, with] = [Chapter::ALL[chapter as usize - 1], chapter]
        .map(|learned| scores(|| habits::play(learned, board, dice)));
    // The third star asks for the best that habits achieve, and not for a machine's search.
    let third = match is_master_game {
        true => rounded(SCORING.group_points(best.biggest_group())),
        false => rounded(with[GAMES - 1].max(planner[GAMES - 1]).max(first * 3 / 2)),
    };
    let merit = chance(&with, first) - chance(&without, first) - 4.0 * miss(first);
    let goals = [first, rounded((first + third) / 2), third];
    (goals.is_sorted_by(|a, b| a < b) && best.score() >= third).then_some(Found { best, goals, merit })
}

fn find_level(number: usize) -> String {
    let rejected = DULL.iter().filter(|&&level| level == number).count();
    let mut dice = Dice::new((number + 1000 * rejected) as u64);
    let master = MASTER_GAMES.iter().find(|&&(level, _)| level == number);
    let [rows, cols, colors] = SIZES[(number - SMALL_LEVELS - 1) / 2];
    let size = Size::new(rows, cols, colors).expect("the sizes are legal");
    let candidate = || {
        let best = match master {
            Some(&(_, moves)) => master_game(moves, &mut dice)?,
            None => solve(&Board::deal(size, dice.bits())),
        };
        judge(best, number, master.is_some(), &mut dice)
    };
    let found = std::iter::repeat_with(candidate).flatten().take(BOARDS);
    let Found { best, goals, .. } =
        found.max_by(|a, b| a.merit.total_cmp(&b.merit)).expect("there are boards");
    eprintln!("level {number}: {goals:?}");
    format!(
        "{number} {} {} {}{}",
        board_rows(best.start()).join("/"),
        goals.map(|points| format!("score={points}")).join(" "),
        short_moves::write(best.moves()).expect("no board is that large"),
        master.map(|(_, moves)| format!(" master={moves}")).unwrap_or_default()
    )
}

/// Without arguments, it finds all levels anew.
fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/journey-large.txt");
    let (old, wanted) = (std::fs::read_to_string(path)?, Vec::from_iter(std::env::args().skip(1)));
    let renewed = |line: &str| {
        let is_wanted = |number: &&str| wanted.is_empty() || wanted.iter().any(|other| other == number);
        let number = line.split(' ').next().filter(is_wanted).and_then(|number| number.parse().ok());
        number.map_or(line.into(), find_level) + "\n"
    };
    let new: String = std::thread::scope(|scope| {
        let searches = Vec::from_iter(old.lines().map(|line| scope.spawn(|| renewed(line))));
        searches.into_iter().map(|search| search.join().expect("no search fails")).collect()
    });
    std::fs::write(path, new)
}
