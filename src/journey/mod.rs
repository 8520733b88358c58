//! The levels of the Journey. `docs/journey.md` tells how they are found.

mod data;
mod search;

use crate::rules::{Board, Cell, Goal, Scoring};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

pub const SCORING: Scoring = Scoring::Plain;
pub const LEVELS_A_CHAPTER: usize = 10;
pub const LEVELS: usize = Chapter::ALL.len() * LEVELS_A_CHAPTER;
/// Up to this level, every game can be tried.
pub const SMALL_LEVELS: usize = 60;

/// Each is about one idea. Those of the last four are habits for large boards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chapter {
    Pop,
    Fall,
    Close,
    NeverOne,
    SaveOne,
    SaveTwo,
    Choose,
    Rescue,
    LookAhead,
    PlanEnding,
}

impl Chapter {
    pub const ALL: [Self; 10] = {
        use Chapter::*;
        [Pop, Fall, Close, NeverOne, SaveOne, SaveTwo, Choose, Rescue, LookAhead, PlanEnding]
    };

    /// Levels count from 1.
    pub fn of_level(number: usize) -> Self {
        Self::ALL[(number.clamp(1, LEVELS) - 1) / LEVELS_A_CHAPTER]
    }

    pub fn levels(self) -> std::ops::RangeInclusive<usize> {
        let before = Self::ALL.iter().take_while(|&&other| other != self).count() * LEVELS_A_CHAPTER;
        before + 1..=before + LEVELS_A_CHAPTER
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    pub number: usize,
    pub board: Board,
    /// One for each star.
    pub goals: [Goal; 3],
    /// For a large level: a game that earns all three.
    pub known_line: Vec<Cell>,
    /// For a master game, whose opening the solver has played: the moves that it then took to a huge group.
    pub master_moves: Option<usize>,
}

impl Level {
    /// Levels count from 1.
    pub fn get(number: usize) -> Option<&'static Self> {
        static ALL: LazyLock<Vec<Level>> = LazyLock::new(data::levels);
        ALL.get(number.checked_sub(1)?)
    }

    pub fn is_small(&self) -> bool {
        self.number <= SMALL_LEVELS
    }

    /// A way on from `board`, to the end of the game, that earns as many stars as any other does.
    /// The search is exhaustive, so `board` should be a position of this level, and that a small one.
    pub fn best_line(&self, board: &Board) -> Vec<Cell> {
        search::best_line(board, self.goals[0])
    }
}
