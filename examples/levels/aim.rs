//! The four kinds of level. Each gives a finished game one value, and more is better.

use pairfall::journey::SCORING;
use pairfall::rules::Goal;

/// The value of a game that had to clear the board and did not.
pub const FAILED: i32 = i32::MIN;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Aim {
    /// The points of a game that clears the board.
    Clear,
    /// The moves of a game that clears the board, negated.
    Moves,
    Group,
    Score,
}

impl Aim {
    pub fn must_clear(self) -> bool {
        matches!(self, Self::Clear | Self::Moves)
    }

    pub fn at_end(self, tiles_left: usize) -> i32 {
        if self.must_clear() && tiles_left > 0 { FAILED } else { 0 }
    }

    /// The value of popping `tiles` and then playing a game that is worth `rest`.
    pub fn with_move(self, tiles: usize, rest: i32) -> i32 {
        match self {
            _ if rest == FAILED => FAILED,
            Self::Clear | Self::Score => rest + SCORING.group_points(tiles),
            Self::Moves => rest - 1,
            Self::Group => rest.max(tiles as i32),
        }
    }

    /// The goals that ask for at least these values.
    pub fn goals(self, values: [i32; 3]) -> [Goal; 3] {
        match self {
            Self::Clear => [Goal::Clear, Goal::Score(values[1]), Goal::Score(values[2])],
            Self::Moves => values.map(|value| Goal::ClearIn(-value as usize)),
            Self::Group => values.map(|value| Goal::Group(value as usize)),
            Self::Score => values.map(Goal::Score),
        }
    }
}
