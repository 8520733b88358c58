//! The solver's scores: `cargo bench --bench strength -- [FOLDER] --time 0.1 --time 1`.
//!
//! Boards differ far more than solvers do, so every comparison is made board by board, and comes with the
//! standard error of the differences.

use clap::Parser;
use pairfall::formats::Import;
use pairfall::medals::Marks;
use pairfall::{Board, Budget, Game, Scoring, Size, Solver};
use std::collections::BTreeMap;
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Rows and columns, from the smallest board worth a search to the limit.
const EVERY_SIZE: [[usize; 2]; 5] = [[8, 8], [15, 15], [20, 30], [30, 40], [50, 80]];
const EVERY_COLORS: [usize; 7] = [2, 3, 4, 6, 8, 10, 12];

type Outcome<T> = Result<T, Box<dyn Error>>;
/// The score on each board, by the name of the trial.
type Scores = BTreeMap<String, Vec<i32>>;

#[derive(Parser)]
struct Arguments {
    /// A folder of board files [default: seeded random boards]
    folder: Option<PathBuf>,
    /// Positions a board; may be repeated
    #[arg(long)]
    effort: Vec<u64>,
    /// Seconds a board; may be repeated [default: 0.1 and 1]
    #[arg(long)]
    time: Vec<f64>,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    /// The rows, columns and colors of the random boards; may be repeated
    #[arg(long, num_args = 3, default_values_t = [15, 15, 5])]
    size: Vec<usize>,
    /// From 8 × 8 to 50 × 80, with 2 to 12 colors
    #[arg(long, conflicts_with_all = ["size", "folder"])]
    every_size: bool,
    /// Deal boards that can be cleared
    #[arg(long, conflicts_with = "folder")]
    clearable: bool,
    /// How many random boards of each size
    #[arg(long, default_value_t = 20)]
    boards: u64,
    /// Keep the scores in this file, for `--against`
    #[arg(long)]
    save: Option<PathBuf>,
    /// Compare with the scores that `--save` kept before a change
    #[arg(long)]
    against: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

impl Arguments {
    /// Each with its name.
    fn sets_of_boards(&self) -> Outcome<Vec<(String, Vec<Board>)>> {
        if let Some(folder) = &self.folder {
            return Ok(vec![(folder.display().to_string(), boards_in(folder)?)]);
        }
        let every = EVERY_SIZE.map(|[rows, cols]| EVERY_COLORS.map(|colors| [rows, cols, colors]));
        let sizes = if self.every_size { every.as_flattened() } else { self.size.as_chunks().0 };
        let set = |&[rows, cols, colors]: &[usize; 3]| {
            let size = Size::new(rows, cols, colors)?;
            let boards = (0..self.boards).map(|seed| self.deal(size, seed)).collect::<Outcome<_>>()?;
            Ok((format!("{rows} × {cols} with {colors} colors"), boards))
        };
        sizes.iter().map(set).collect()
    }

    fn deal(&self, size: Size, seed: u64) -> Outcome<Board> {
        Ok(if self.clearable { Board::deal_clearable(size, seed)?.0 } else { Board::deal(size, seed) })
    }

    /// Each with its name, the efforts first.
    fn budgets(&self) -> Outcome<Vec<(String, Budget)>> {
        let times = if self.time.is_empty() && self.effort.is_empty() { &[0.1, 1.0] } else { &self.time[..] };
        let efforts =
            self.effort.iter().map(|&effort| Ok((format!("effort {effort}"), Budget::Effort(effort))));
        let time =
            |&seconds| Ok((format!("{seconds} s"), Budget::Time(Duration::try_from_secs_f64(seconds)?)));
        efforts.chain(times.iter().map(time)).collect()
    }
}

fn boards_in(folder: &Path) -> Outcome<Vec<Board>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path())).collect::<Result<Vec<_>, _>>()?;
    paths.sort();
    paths.iter().map(|path| Ok(Import::read(File::open(path)?)?.board)).collect()
}

/// Returns the scores, and prints their summary.
fn play(solver: &Solver, boards: &[Board], budget_name: &str) -> Outcome<Vec<i32>> {
    let (mut scores, mut cleared, mut below_gold, mut slowest) = (Vec::new(), 0, 0, Duration::ZERO);
    for board in boards {
        let started = Instant::now();
        let solution = solver.solve(board);
        slowest = slowest.max(started.elapsed());
        // What counts is the plain rules' score, not the solver's own.
        let game = Game::replay(board.clone(), Scoring::Standard, &solution.moves)?;
        assert!(game.board().is_over() && game.score() == solution.score);
        scores.push(game.score());
        cleared += usize::from(game.board().is_cleared());
        below_gold += usize::from(Some(game.score()) < Marks::with_line(board, Scoring::Standard).0.gold);
    }
    let total: i64 = scores.iter().copied().map(i64::from).sum();
    println!(
        "  {budget_name}: total {total}, {cleared} of {} cleared, {below_gold} below gold, slowest {slowest:.3?}",
        boards.len()
    );
    Ok(scores)
}

/// The mean gain a board, and its standard error.
fn paired_gain(before: &[i32], after: &[i32]) -> String {
    let gains: Vec<f64> = before.iter().zip(after).map(|(before, after)| f64::from(after - before)).collect();
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let losses = gains.iter().filter(|&&gain| gain < 0.0).count();
    let slumps =
        before.iter().zip(after).filter(|&(before, after)| before - after > before.abs() / 10).count();
    let error = (variance / count).sqrt();
    format!("{mean:+.0} ± {error:.0} a board, worse on {losses} of {count}, by a tenth on {slumps}")
}

fn main() -> Outcome<()> {
    let arguments = Arguments::parse();
    let baseline: Scores = match &arguments.against {
        Some(path) => serde_json::from_slice(&fs::read(path)?)?,
        None => Scores::new(),
    };
    let mut trials = Scores::new();
    for (set_name, boards) in arguments.sets_of_boards()? {
        println!("{set_name}");
        let mut previous: Option<(String, Vec<i32>)> = None;
        for (budget_name, budget) in arguments.budgets()? {
            let scores =
                play(&Solver::new().threads(arguments.threads).budget(budget), &boards, &budget_name)?;
            if let Some((name, before)) = &previous {
                println!("    over {name}: {}", paired_gain(before, &scores));
            }
            let trial = format!("{set_name}, {budget_name}");
            if let Some(before) = baseline.get(&trial) {
                println!("    over the saved run: {}", paired_gain(before, &scores));
            }
            trials.insert(trial, scores.clone());
            previous = Some((budget_name, scores));
        }
    }
    if let Some(path) = &arguments.save {
        fs::write(path, serde_json::to_vec(&trials)?)?;
    }
    Ok(())
}
