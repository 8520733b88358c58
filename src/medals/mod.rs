//! The scores that earn a medal on a board, and the solver's target above them.
//!
//! Share codes promise the same marks in every later release, so nothing that sets them may change
//! its results. `tests/fixtures/marks.txt` pins them.

mod search;
mod stacks;
mod survey;
mod target;
mod trials;

use crate::rules::{Board, Cell, Scoring};
use serde::{Deserialize, Serialize};
use survey::Survey;

pub use target::{target, target_effort};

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
    /// The marks, and a whole game that reaches them all. They depend on the tiles and the scoring alone.
    pub fn with_line(board: &Board, scoring: Scoring) -> (Self, Vec<Cell>) {
        if board.is_over() {
            return (Self::default(), Vec::new());
        }
        let survey = Survey::of(board, scoring);
        (survey.marks(), survey.best.moves)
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
