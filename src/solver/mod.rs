//! Finds high-scoring SameGame lines. Narrow beams, guided by a small neural network, found a population
//! of lines and then repair them piece by piece. A second network looks for an empty board.
//! `docs/solver.md` has the whole picture.

mod allowance;
mod beam;
mod column;
mod counts;
mod daring;
mod evaluator;
mod features;
mod forecast;
mod group;
mod guide;
mod hash;
mod hunt;
mod job;
mod limits;
mod line;
mod meter;
mod moves;
mod network;
mod plan;
mod playout;
mod pool;
mod population;
mod position;
mod quantized;
mod recent;
mod repair;
mod round;
mod search;
mod task;
#[cfg(test)]
mod tests;
mod thumb;
mod trail;
pub mod training;
mod vector;
mod weights;
mod workers;

use crate::rules::{Board, Cell, Dice, Game, Scoring};
use allowance::Shortage;
use column::{Column, Short, Tall};
use fearless_simd::Level;
use group::PackedCell;
use job::Problem;
use line::Line;
use position::Position;
use quantized::Quantized;
use search::Search;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use web_time::Instant;

/// Gets each better line. Were the search generic over this, it would be compiled in the calling
/// program, which may be unoptimized.
type Reporter<'a> = &'a mut (dyn FnMut(&Solution) + Send);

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
    /// The work that it took, in the units of [`Budget::Effort`].
    pub effort: u64,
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
    seed: u64,
    most_job_bytes: usize,
    cancel: Cancel,
    known: Vec<Cell>,
    level: Level,
    /// In place of the shipped one, while another is trained.
    network: Option<Arc<Quantized>>,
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
            seed: 0,
            most_job_bytes: usize::MAX,
            cancel: Cancel::default(),
            known: Vec::new(),
            level: Level::new(),
            network: None,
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

    /// Sets the search's luck. Searches with different seeds are independent. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Lets `cancel` stop the search.
    pub fn cancel_with(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Goes on improving a line that is already known, so that the answer is at least as good.
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the coach and the command need it"))]
    pub(crate) fn improving_on(self, known: Vec<Cell>) -> Self {
        Self { known, ..self }
    }

    /// Gives each job only the memory that it has in a browser. A search that runs short takes another
    /// path, and so it takes the same one everywhere.
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the medals need it"))]
    pub(crate) fn with_browser_memory(self) -> Self {
        Self { most_job_bytes: allowance::BROWSER_BYTES, ..self }
    }

    /// The best line found within the budget.
    pub fn solve(&self, board: &Board) -> Solution {
        self.search(board, Goal::Score, &mut |_| {})
    }

    /// Like [`Self::solve`], and calls `report` with the first line and each better one.
    pub fn solve_reporting(&self, board: &Board, mut report: impl FnMut(&Solution) + Send) -> Solution {
        self.search(board, Goal::Score, &mut report)
    }

    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the coach needs it"))]
    pub(crate) fn verdict(&self, board: &Board) -> Verdict {
        match self.search(board, Goal::Clear, &mut |_| {}) {
            Solution { cleared: true, moves, .. } => Verdict::Clearable(moves),
            Solution { proven: true, .. } => Verdict::Unclearable,
            _ => Verdict::Unknown,
        }
    }

    /// The better of a quick playout and the known line, played out in case it stops short.
    fn first_line<C: Column>(&self, board: &Board, root: &Position<C>, goal: Goal) -> Line {
        let finish = |position, line| playout::finish(position, line, self.scoring, &mut Dice::new(0));
        let quick = finish(root.clone(), Line::default());
        let Ok(game) = Game::replay(board.clone(), self.scoring, &self.known) else { return quick };
        let moves = self.known.iter().map(|&cell| PackedCell::from(cell));
        let opening = Line { moves: moves.collect(), score: game.group_points(), ..Line::default() };
        let known = finish(Position::new(game.board()), opening);
        if quick.beats(&known, goal) { quick } else { known }
    }

    /// Inlining would move the generic code below it into the calling program too.
    #[inline(never)]
    fn search(&self, board: &Board, goal: Goal, report: Reporter) -> Solution {
        if board.columns().iter().all(|column| column.len() <= Short::ROWS) {
            self.search_with::<Short>(board, goal, report)
        } else {
            self.search_with::<Tall>(board, goal, report)
        }
    }

    fn search_with<C: Column>(&self, board: &Board, goal: Goal, report: Reporter) -> Solution {
        let started = Instant::now();
        let deal = Position::<C>::new(board);
        let first = self.first_line(board, &deal, goal);
        report(&first.solution(false));
        if first.moves.is_empty() || (goal == Goal::Clear && first.cleared) {
            return first.solution(true);
        }
        let problem = Problem { deal, goal, level: self.level, scoring: self.scoring };
        Search::new(self, &problem, first, started).run(report)
    }
}
