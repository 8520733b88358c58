//! The solver's scores: `cargo bench --bench strength -- [FOLDER] --time 0.1 --time 1`.

use clap::Parser;
use pairfall::formats::Import;
use pairfall::{Board, Budget, Game, Scoring, Size, Solver};
use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(Parser)]
struct Arguments {
    /// A folder of board files [default: seeded random boards]
    folder: Option<PathBuf>,
    /// Seconds a board; may be repeated
    #[arg(long, default_values_t = [0.1, 1.0])]
    time: Vec<f64>,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    /// The rows, columns and colors of the random boards
    #[arg(long, num_args = 3, default_values_t = [15, 15, 5])]
    size: Vec<usize>,
    /// How many random boards
    #[arg(long, default_value_t = 20)]
    boards: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn boards(arguments: &Arguments) -> Result<Vec<Board>, Box<dyn Error>> {
    let Some(folder) = &arguments.folder else {
        let size = Size::new(arguments.size[0], arguments.size[1], arguments.size[2])?;
        return Ok((0..arguments.boards).map(|seed| Board::deal(size, seed)).collect());
    };
    let mut paths =
        fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path())).collect::<Result<Vec<_>, _>>()?;
    paths.sort();
    paths.iter().map(|path| Ok(Import::read(File::open(path)?)?.board)).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let boards = boards(&arguments)?;
    for &seconds in &arguments.time {
        let solver = Solver::new()
            .threads(arguments.threads)
            .budget(Budget::Time(Duration::try_from_secs_f64(seconds)?));
        let (mut total, mut cleared, mut slowest) = (0, 0, Duration::ZERO);
        for board in &boards {
            let started = Instant::now();
            let solution = solver.solve(board);
            slowest = slowest.max(started.elapsed());
            // What counts is the plain rules' score, not the solver's own.
            let game = Game::replay(board.clone(), Scoring::Standard, &solution.moves)?;
            assert!(game.board().is_over() && game.score() == solution.score);
            total += i64::from(game.score());
            cleared += usize::from(game.board().is_cleared());
            eprint!("{} ", game.score());
        }
        eprintln!();
        println!(
            "{seconds} s a board: total {total}, {cleared} of {} cleared, slowest {slowest:.3?}",
            boards.len()
        );
    }
    Ok(())
}
