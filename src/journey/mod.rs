//! The levels of the Journey. `docs/journey.md` tells how they are found.

mod data;
mod search;

use crate::rules::{Board, Cell, Goal, Scoring};
use std::sync::LazyLock;

pub const SCORING: Scoring = Scoring::Plain;
pub const LEVELS_A_CHAPTER: usize = 10;
pub const LEVELS: usize = Chapter::ALL.len() * LEVELS_A_CHAPTER;

/// Each is about one idea.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chapter {
    Pop,
    Fall,
    Close,
    NeverOne,
    SaveOne,
    SaveTwo,
}

impl Chapter {
    pub const ALL: [Self; 6] =
        [Self::Pop, Self::Fall, Self::Close, Self::NeverOne, Self::SaveOne, Self::SaveTwo];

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
}

impl Level {
    /// Levels count from 1.
    pub fn get(number: usize) -> Option<&'static Self> {
        static ALL: LazyLock<Vec<Level>> = LazyLock::new(data::levels);
        ALL.get(number.checked_sub(1)?)
    }

    /// A way on from `board`, to the end of the game, that earns as many stars as any other does.
    /// The search is exhaustive, so `board` should be a position of this level.
    pub fn best_line(&self, board: &Board) -> Vec<Cell> {
        search::best_line(board, self.goals[0])
    }
}
