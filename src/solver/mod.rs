//! Finds high-scoring SameGame lines: a beam search, guided by a small neural network that was
//! trained on random boards.

mod allowance;
mod beam;
mod column;
mod evaluator;
mod features;
mod fixed_point;
mod forecast;
mod hash;
mod meter;
mod moves;
mod network;
mod playout;
mod pool;
mod position;
mod quantized;
mod recent;
#[cfg(test)]
mod tests;
mod trail;
pub mod training;
mod vector;
mod worker;

use crate::rules::{Board, Cell, Dice, Game, Scoring};
use allowance::{Allowance, Shortage};
use fearless_simd::Level;
use meter::Meter;
use moves::PackedCell;
use position::Position;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;
use web_time::Instant;
use worker::{Job, Worker};

const WORKER_TABLE_BYTES: usize = 2 << 20;
/// An effort is split among this many workers whatever the number of threads, or the answer
/// would depend on the machine.
const EFFORT_WORKERS: usize = 2;

/// How much the solver may search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// Wall-clock time.
    Time(Duration),
    /// A number of positions. Within one release, the answer is the same on every run and machine
    /// that does not limit the search's memory.
    Effort(u64),
}

/// Stops a search from another thread. Clones control the same search.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes the search return its best line within a few milliseconds.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A line of play to the end of the game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, each on the board as it then stands.
    pub moves: Vec<Cell>,
    /// Their score, with the ending.
    pub score: i32,
    /// Whether they remove every tile.
    pub cleared: bool,
    /// Whether the search ruled out every better line.
    pub proven: bool,
    pub(crate) shortage: Option<Shortage>,
}

/// Whether a board can be cleared.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the coach needs it"))]
pub(crate) enum Verdict {
    /// These moves clear it.
    Clearable(Vec<Cell>),
    /// Every line was ruled out.
    Unclearable,
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Goal {
    Score,
    Clear,
}

#[derive(Debug, Clone, Default)]
struct Line {
    moves: Vec<PackedCell>,
    score: i32,
    cleared: bool,
}

impl Line {
    fn solution(&self, proven: bool) -> Solution {
        let moves = self.moves.iter().map(|&cell| cell.into()).collect();
        Solution { moves, score: self.score, cleared: self.cleared, proven, shortage: None }
    }

    fn beats(&self, other: &Self, goal: Goal) -> bool {
        let merit = |line: &Self| (goal == Goal::Clear && line.cleared, line.score);
        merit(self) > merit(other)
    }
}

/// The settings of a search.
///
/// ```
/// use pairfall::{Board, Budget, Game, Scoring, Size, Solver};
///
/// let board = Board::deal(Size::new(8, 8, 3)?, 7);
/// let solution = Solver::new().budget(Budget::Effort(20_000)).solve(&board);
/// let game = Game::replay(board, Scoring::Standard, &solution.moves)?;
/// assert_eq!(game.score(), solution.score);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Solver {
    scoring: Scoring,
    budget: Budget,
    threads: usize,
    cancel: Cancel,
    known: Vec<Cell>,
    level: Level,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// Standard scoring, one second, every core.
    pub fn new() -> Self {
        Self {
            scoring: Scoring::Standard,
            budget: Budget::Time(Duration::from_secs(1)),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            cancel: Cancel::default(),
            known: Vec::new(),
            level: Level::new(),
        }
    }

    /// Sets the scoring to maximize.
    pub fn scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// Sets how much to search. A search that proves its answer stops early.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Sets the number of threads. At least 1 and at most 32 are used, and fewer if the system
    /// refuses some.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Lets `cancel` stop the search.
    pub fn cancel_with(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Starts from a line that is already known, so that the answer is at least as good.
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the coach needs it"))]
    pub(crate) fn improving_on(self, known: Vec<Cell>) -> Self {
        Self { known, ..self }
    }

    /// The best line found within the budget.
    pub fn solve(&self, board: &Board) -> Solution {
        self.solve_reporting(board, |_| {})
    }

    /// Like [`Self::solve`], and calls `report` with the first line and each better one.
    pub fn solve_reporting(&self, board: &Board, report: impl FnMut(&Solution) + Send) -> Solution {
        self.search(board, Goal::Score, report)
    }

    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the coach needs it"))]
    pub(crate) fn verdict(&self, board: &Board) -> Verdict {
        match self.search(board, Goal::Clear, |_| {}) {
            Solution { cleared: true, moves, .. } => Verdict::Clearable(moves),
            Solution { proven: true, .. } => Verdict::Unclearable,
            _ => Verdict::Unknown,
        }
    }

    /// The better of a quick playout and the known line, played out in case it stops short.
    fn first_line(&self, board: &Board, root: &Position, goal: Goal) -> Line {
        let finish = |position, line| playout::finish(position, line, self.scoring, &mut Dice::new(0));
        let quick = finish(root.clone(), Line::default());
        let Ok(game) = Game::replay(board.clone(), self.scoring, &self.known) else { return quick };
        let moves = self.known.iter().map(|cell| PackedCell::new(cell.col, cell.row as u32));
        let opening = Line { moves: moves.collect(), score: game.group_points(), cleared: false };
        let known = finish(Position::new(game.board()), opening);
        if quick.beats(&known, goal) { quick } else { known }
    }

    fn search(&self, board: &Board, goal: Goal, mut report: impl FnMut(&Solution) + Send) -> Solution {
        let started = Instant::now();
        let root = Position::new(board);
        let first = self.first_line(board, &root, goal);
        report(&first.solution(false));
        if first.moves.is_empty() || (goal == Goal::Clear && first.cleared) {
            return first.solution(true);
        }

        let Allowance { threads, memory_bytes, shortage } = Allowance::for_threads(self.threads);
        let (workers, budget) = match self.budget {
            Budget::Time(_) => (threads, self.budget),
            Budget::Effort(all) => (EFFORT_WORKERS, Budget::Effort(all / EFFORT_WORKERS as u64)),
        };
        // A browser has no threads, so there the workers take turns with all of the memory.
        let at_once = if cfg!(target_family = "wasm") { 1 } else { workers };
        let Some(memory_bytes) = (memory_bytes / at_once).checked_sub(WORKER_TABLE_BYTES) else {
            return Solution { shortage, ..first.solution(false) };
        };
        // Workers that hear of each other's finds are stronger, but their answer depends on timing.
        let cooperate = matches!(budget, Budget::Time(_));
        let leader = Mutex::new((first.clone(), report));
        let share = |line: &Line| {
            let (best, report) = &mut *leader.lock().unwrap_or_else(PoisonError::into_inner);
            if line.beats(best, goal) {
                *best = line.clone();
                report(&best.solution(false));
            }
            if cooperate { best.clone() } else { line.clone() }
        };
        let (scoring, level) = (self.scoring, self.level);
        let job = Job { root, scoring, goal, level, memory_bytes, share: &share };
        let settled = Cancel::default();
        let work = |index: usize| {
            let meter = Meter::new(budget, [self.cancel.clone(), settled.clone()], started);
            let (line, is_settled) = Worker::new(&job, index, meter, first.clone()).run();
            if is_settled && cooperate {
                settled.cancel();
            }
            (line, is_settled)
        };
        let (results, refusal) = run_workers(workers, threads, work);
        let lines = results.iter().map(|(line, _)| line);
        let best = lines.fold(&first, |best, line| if line.beats(best, goal) { line } else { best });
        let proven = results.iter().any(|&(_, settled)| settled);
        Solution { shortage: shortage.or(refusal), ..best.solution(proven) }
    }
}

/// The result of each worker, in order. Those that get no thread take turns on the caller's.
fn run_workers<T: Send>(
    workers: usize,
    threads: usize,
    work: impl Fn(usize) -> T + Sync,
) -> (Vec<T>, Option<Shortage>) {
    let (work, wanted) = (&work, 1..workers.min(threads));
    thread::scope(|scope| {
        let spawn = |index| thread::Builder::new().spawn_scoped(scope, move || work(index)).ok();
        let others: Vec<_> = wanted.clone().map_while(spawn).collect();
        let started = others.len();
        let mut results = vec![work(0)];
        results.extend(others.into_iter().map(|thread| thread.join().expect("a worker panicked")));
        results.extend((1 + started..workers).map(work));
        (results, (started < wanted.len()).then_some(Shortage::Threads))
    })
}
