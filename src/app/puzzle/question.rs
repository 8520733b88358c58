//! What the app asks the solver, and what comes back. Answering is slow, so the window does it on
//! another thread, and the browser in a worker.

use crate::rules::{Board, Cell, Game, Scoring};
use crate::solver::{Budget, Cancel, Solver, Verdict};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

/// Stands for a position in the coach's notes.
pub type PositionKey = u64;

pub fn key_of(board: &Board) -> PositionKey {
    let mut hasher = DefaultHasher::new();
    board.hash(&mut hasher);
    hasher.finish()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Purpose {
    Target,
    Hint,
    /// "Can this be cleared?", after this many searches that gave no answer.
    Verdict(u32),
    /// The same question, as one of several.
    Rewind,
    Review,
    /// A second, longer look at a position that follows a suspect move.
    Recheck,
    /// The game behind the title.
    Show,
}

impl Purpose {
    pub fn is_about_clearing(self) -> bool {
        matches!(self, Self::Verdict(_) | Self::Rewind)
    }

    /// Each search for a verdict is three times as long as the one that failed before it.
    fn patience(self) -> u32 {
        if let Self::Verdict(round) = self { 3u32.pow(round.min(10)) } else { 1 }
    }

    /// How long to search, in a game of `moves` moves.
    pub fn time(self, moves: usize) -> Duration {
        let milliseconds = match self {
            Self::Target => 1000,
            // Leaves room in 200 ms for handing over and for a frame.
            Self::Hint => 120,
            Self::Verdict(_) => 2000,
            Self::Rewind | Self::Recheck => 600,
            // Four seconds for the whole game, unless that leaves too little for each position.
            Self::Review => (4000 / moves.max(1) as u64).clamp(15, 100),
            Self::Show => 300,
        };
        Duration::from_millis(milliseconds) * self.patience()
    }
}

/// Two questions with the same topic are the same question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Topic {
    pub purpose: Purpose,
    pub position: PositionKey,
    pub scoring: Scoring,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Question {
    pub topic: Topic,
    pub board: Board,
    pub time: Duration,
    /// The best line known so far, which the answer will not fall short of.
    pub known: Vec<Cell>,
}

/// One move of a line, with the position before it.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Step {
    pub position: PositionKey,
    pub cell: Cell,
    /// The points that the line wins from this position on.
    pub to_come: i32,
}

/// A line to the end of the game.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Trace {
    pub steps: Vec<Step>,
    pub score: i32,
    pub clears: bool,
}

impl Trace {
    /// `moves` must be legal on `board`.
    pub fn new(board: &Board, scoring: Scoring, moves: &[Cell]) -> Self {
        let mut game = Game::new(board.clone(), scoring);
        let mut steps = Vec::new();
        for &cell in moves {
            steps.push(Step { position: key_of(game.board()), cell, to_come: -game.group_points() });
            game.play(cell).expect("a traced line is legal");
        }
        let score = game.score();
        steps.iter_mut().for_each(|step| step.to_come += score);
        Self { steps, score, clears: game.board().is_cleared() }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Answer {
    pub topic: Topic,
    pub line: Trace,
    /// No line scores more or, for a verdict without a line, none clears the board.
    pub proven: bool,
}

impl Question {
    /// With an `effort`, the answer is the same on every run.
    pub fn answer(&self, threads: usize, cancel: Cancel, effort: Option<u64>) -> Answer {
        let effort = effort.map(|effort| effort * u64::from(self.topic.purpose.patience()));
        let solver = Solver::new()
            .scoring(self.topic.scoring)
            .budget(effort.map_or(Budget::Time(self.time), Budget::Effort))
            .threads(threads)
            .cancel_with(cancel)
            .improving_on(self.known.clone());
        let (moves, proven) = if self.topic.purpose.is_about_clearing() {
            match solver.verdict(&self.board) {
                Verdict::Clearable(moves) => (moves, false),
                verdict => (Vec::new(), verdict == Verdict::Unclearable),
            }
        } else {
            let solution = solver.solve(&self.board);
            (solution.moves, solution.proven)
        };
        Answer { topic: self.topic, line: Trace::new(&self.board, self.topic.scoring, &moves), proven }
    }
}
