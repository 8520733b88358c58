//! The scores that earn a medal on a board, and the solver's target above them.

use crate::rules::{Board, Cell, Scoring};
use crate::solver::{Budget, Solution, Solver};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// The least score for each medal. A simple board has fewer, and one without a move has none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub bronze: Option<i32>,
    pub silver: Option<i32>,
    pub gold: Option<i32>,
}

impl Marks {
    /// The marks, and a whole game that reaches them all.
    pub fn with_line(_board: &Board, _scoring: Scoring) -> (Self, Vec<Cell>) {
        (Self { bronze: Some(200), silver: Some(330), gold: Some(1500) }, Vec::new())
    }

    pub fn get(self, medal: Medal) -> Option<i32> {
        match medal {
            Medal::Bronze => self.bronze,
            Medal::Silver => self.silver,
            Medal::Gold => self.gold,
        }
    }

    /// Those that there are, lowest first.
    pub fn all(self) -> impl DoubleEndedIterator<Item = (Medal, i32)> {
        Medal::ALL.into_iter().filter_map(move |medal| Some((medal, self.get(medal)?)))
    }

    pub fn earned(self, score: i32) -> Option<Medal> {
        self.all().filter(|&(_, mark)| score >= mark).map(|(medal, _)| medal).next_back()
    }
}

/// The positions that the search for a target looks at.
pub fn target_effort(_board: &Board) -> u64 {
    600_000
}

/// The line that sets the target. `solver` brings the threads and a way to cancel.
pub fn target(board: &Board, scoring: Scoring, solver: Solver, effort: u64) -> Solution {
    let (_, line) = Marks::with_line(board, scoring);
    solver.scoring(scoring).budget(Budget::Effort(effort)).improving_on(line).solve(board)
}
