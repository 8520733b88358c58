//! What the app asks the solver, and what comes back. Answering is slow, so the window does it on
//! another thread, and the browser in a worker.

use super::lesson::{self, Lesson};
use crate::formats::write_moves;
use crate::journey::Level;
use crate::medals::{self, Marks};
use crate::rules::{Board, Cell, Game, PositionKey, Scoring};
use crate::solver::{Budget, Cancel, Solver, Verdict};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Purpose {
    Marks,
    Target,
    Hint,
    /// The way to the most stars on this level of the Journey.
    Level(usize),
    /// "Can this be cleared?", after this many searches that gave no answer.
    Verdict(u32),
    /// The same question, as one of several.
    Rewind,
    /// Those of the game whose moves are `known`, and have this hash. The marks come with them.
    Lessons(u64),
    Review,
    /// A second, longer look at a position that follows a suspect move.
    Recheck,
    /// Whether a mistake has made clearing impossible.
    Proof,
    /// The game behind the title.
    Show,
}

impl Purpose {
    pub fn is_about_clearing(self) -> bool {
        matches!(self, Self::Verdict(_) | Self::Rewind | Self::Proof)
    }
}

/// How much to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Limit {
    /// For what the player waits for.
    Time(Duration),
    /// For what must be the same on every machine.
    Effort(u64),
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
    pub limit: Limit,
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
            steps.push(Step { position: game.board().key(), cell, to_come: -game.group_points() });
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
    /// Only for [`Purpose::Marks`] and [`Purpose::Lessons`].
    pub marks: Option<Marks>,
    pub lessons: Vec<Lesson>,
}

impl Question {
    /// `effort` takes the place of the limit, for tests that have to be quick and repeatable.
    pub fn answer(&self, threads: usize, cancel: Cancel, effort: Option<u64>) -> Answer {
        let Topic { purpose, scoring, .. } = self.topic;
        let limit = effort.map_or(self.limit, Limit::Effort);
        let budget = match limit {
            Limit::Time(time) => Budget::Time(time),
            Limit::Effort(effort) => Budget::Effort(effort),
        };
        let solver = Solver::new().scoring(scoring).budget(budget).threads(threads).cancel_with(cancel);
        let answer = |moves: &[Cell], proven| Answer {
            topic: self.topic,
            line: Trace::new(&self.board, scoring, moves),
            proven,
            marks: None,
            lessons: Vec::new(),
        };
        let solution = match (purpose, limit) {
            (Purpose::Marks, _) => {
                let (marks, line) = Marks::with_line(&self.board, scoring);
                return Answer { marks: Some(marks), ..answer(&line, false) };
            }
            (Purpose::Lessons(_), _) => {
                let game = Game::replay(self.board.clone(), scoring, &self.known).expect("it was played");
                let (marks, _) = Marks::with_line(&self.board, scoring);
                return Answer { marks: Some(marks), lessons: lesson::find(&game), ..answer(&[], false) };
            }
            (Purpose::Level(number), _) => {
                return answer(
                    &Level::get(number).map_or(Vec::new(), |level| level.best_line(&self.board)),
                    true,
                );
            }
            (Purpose::Target, Limit::Effort(effort)) => medals::target(&self.board, scoring, solver, effort),
            _ if purpose.is_about_clearing() => {
                return match solver.improving_on(self.known.clone()).verdict(&self.board) {
                    Verdict::Clearable(moves) => answer(&moves, false),
                    verdict => answer(&[], verdict == Verdict::Unclearable),
                };
            }
            _ => solver.improving_on(self.known.clone()).solve(&self.board),
        };
        answer(&solution.moves, solution.proven)
    }

    pub fn for_marks(board: &Board, scoring: Scoring) -> Self {
        let for_target = Self::for_target(board, scoring);
        Self { topic: Topic { purpose: Purpose::Marks, ..for_target.topic }, ..for_target }
    }

    pub fn for_lessons(game: &Game) -> Self {
        let hash = crate::fnv::hash([write_moves(game.moves())]);
        let for_target = Self::for_target(game.start(), game.scoring());
        let topic = Topic { purpose: Purpose::Lessons(hash), ..for_target.topic };
        Self { topic, known: game.moves().into(), ..for_target }
    }

    /// The search that sets the target of a deal.
    pub fn for_target(board: &Board, scoring: Scoring) -> Self {
        let topic = Topic { purpose: Purpose::Target, position: board.key(), scoring };
        Self {
            topic,
            board: board.clone(),
            limit: Limit::Effort(medals::target_effort(board)),
            known: Vec::new(),
        }
    }
}
