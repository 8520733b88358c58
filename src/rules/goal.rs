//! Things to achieve in a game of SameGame.

use super::Game;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Clear,
    /// In at most this many moves.
    ClearIn(usize),
    /// Pop at least this many tiles at once.
    Group(usize),
    Score(i32),
}

impl Goal {
    /// Whether it is achieved for good, whatever moves follow.
    pub fn is_met(self, game: &Game) -> bool {
        match self {
            Self::Clear => game.board().is_cleared(),
            Self::ClearIn(moves) => game.board().is_cleared() && game.moves().len() <= moves,
            Self::Group(tiles) => game.biggest_group() >= tiles,
            Self::Score(points) => {
                let can_still_fall = game.scoring().leftover_penalty(3) > 0 && !game.board().is_over();
                game.score() >= points && !can_still_fall
            }
        }
    }

    /// One star for each of `goals` that is met, as long as those before it are too.
    pub fn stars(goals: &[Self], game: &Game) -> u8 {
        goals.iter().take_while(|goal| goal.is_met(game)).count() as u8
    }
}
