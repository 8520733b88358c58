//! How the yardstick players fare against the marks: `cargo bench --bench medals`.

#[path = "../tests/suite/yardstick.rs"]
mod yardstick;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use pairfall::medals::{self, Marks, Medal};
use pairfall::rules::{Daily, Dice};
use pairfall::{Board, Scoring, Size, Solver};
use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};
use yardstick::Player;

/// The marks were calibrated on boards of 2024, so these are new to them.
const FIRST_DAY: Date = date(2027, 1, 1);
const DAYS: usize = 200;
const GAMES_A_DAY: usize = 10;
/// A target takes far longer than the rest, so only the first days get one.
const DAYS_WITH_TARGET: usize = 40;
const SCORING: Scoring = Scoring::Standard;

fn main() -> Result<(), Box<dyn Error>> {
    for daily in [Daily::Board, Daily::Mini] {
        let mut days = Vec::new();
        for day in FIRST_DAY.series(1.day()).take(DAYS) {
            let (board, _) = Board::deal_clearable(daily.size(), Daily::seed(day))?;
            days.push((Marks::with_line(&board, SCORING).0, board));
        }
        println!("{}: {DAYS} days from {FIRST_DAY}, {GAMES_A_DAY} games a player a day", daily.size());
        report_players(&days);
        report_marks(&days);
    }
    report_times()
}

fn report_players(days: &[(Marks, Board)]) {
    println!("  player   median  bronze+  silver+    gold  limits");
    for player in Player::ALL {
        let (mut dice, mut scores, mut won) = (Dice::new(1), Vec::new(), Vec::new());
        for (marks, board) in days {
            for _ in 0..GAMES_A_DAY {
                let score = player.play(board, SCORING, &mut dice).score();
                scores.push(score);
                won.push(marks.earned(score));
            }
        }
        let [bronze, silver, gold] =
            Medal::ALL.map(|medal| percent(won.iter().map(|&earned| earned >= Some(medal))));
        let (name, limits) = match player {
            Player::Hasty => ("hasty", "bronze+ at most 25%"),
            Player::Saver => ("saver", "bronze+ at least 50%"),
            Player::Planner => ("planner", "silver+ 20 to 60%, gold at most 5%"),
        };
        let [_, median, _] = quartiles(scores);
        println!("  {name:8} {median:6} {bronze:7.1}% {silver:7.1}% {gold:6.1}%  {limits}");
    }
}

fn report_marks(days: &[(Marks, Board)]) {
    for medal in Medal::ALL {
        let marks: Vec<_> = days.iter().filter_map(|(marks, _)| marks.get(medal)).collect();
        println!("  {medal:?} on {} days, quartiles {:?}", marks.len(), quartiles(marks));
    }
    let is_spaced =
        |marks: &Marks| marks.bronze.zip(marks.silver).is_some_and(|(low, high)| 2 * high >= 3 * low);
    let spaced = percent(days.iter().map(|(marks, _)| is_spaced(marks)));
    println!("  silver is at least 1.5 times bronze on {spaced:.1}% of days");
    let (targets, shares): (Vec<_>, Vec<_>) = days[..DAYS_WITH_TARGET]
        .iter()
        .map(|(marks, board)| (target(board), marks.gold.unwrap_or(0)))
        .map(|(target, gold)| (target, 100 * gold / target))
        .unzip();
    let typical = percent(shares.iter().map(|share| (45..=75).contains(share)));
    println!("  target on {DAYS_WITH_TARGET} days, quartiles {:?}", quartiles(targets));
    println!(
        "  gold in % of it, quartiles {:?}, from 45 to 75 on {typical:.0}% of days\n",
        quartiles(shares)
    );
}

fn report_times() -> Result<(), Box<dyn Error>> {
    println!(
        "One thread: the slowest marks of five boards (limit 300 ms at the usual sizes), and one target"
    );
    for [rows, cols, colors] in [[8, 8, 4], [10, 15, 4], [12, 15, 5], [15, 15, 5], [25, 40, 5], [50, 80, 12]]
    {
        let size = Size::new(rows, cols, colors)?;
        let boards: Vec<_> = (0..5).map(|seed| Board::deal(size, seed)).collect();
        let marks = boards.iter().map(|board| time(|| Marks::with_line(board, SCORING))).max();
        println!(
            "  {size}: marks {:.0?}, target {:.2?}",
            marks.unwrap_or_default(),
            time(|| target(&boards[0]))
        );
    }
    Ok(())
}

fn target(board: &Board) -> i32 {
    medals::target(board, SCORING, Solver::new().threads(1), medals::target_effort(board)).score
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn percent(outcomes: impl ExactSizeIterator<Item = bool>) -> f64 {
    let all = outcomes.len();
    100.0 * outcomes.filter(|&outcome| outcome).count() as f64 / all as f64
}

fn quartiles(mut values: Vec<i32>) -> [i32; 3] {
    values.sort_unstable();
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}
