//! Classic SameGame: five seconds a move, or lose points.

use super::{Board, Cell, Game, IllegalMove, Outcome, Scoring};
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const MOVE_TIME: Duration = Duration::from_secs(5);
pub const PENALTY: u32 = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classic {
    game: Game,
    /// The game's points less the penalties.
    score: u32,
    time_left: Duration,
}

impl Classic {
    pub fn new(board: Board) -> Self {
        Self { game: Game::new(board, Scoring::Classic), score: 0, time_left: MOVE_TIME }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn time_left(&self) -> Duration {
        self.time_left
    }

    pub fn is_over(&self) -> bool {
        self.board().is_over()
    }

    /// Whether play could have led here. A stored game may have been edited.
    pub fn is_sound(&self) -> bool {
        self.game.scoring() == Scoring::Classic
            && i64::from(self.score) <= i64::from(self.game.group_points())
            && self.time_left <= MOVE_TIME
            && !self.time_left.is_zero()
    }

    /// A legal move scores and restarts the timer. Any other changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<Outcome, IllegalMove> {
        let outcome = self.game.play(cell)?;
        self.score += Scoring::Classic.group_points(outcome.removed.len()).unsigned_abs();
        self.time_left = MOVE_TIME;
        Ok(outcome)
    }

    /// Runs the timer, and returns how many times it ran out.
    pub fn elapse(&mut self, time: Duration) -> u32 {
        if self.is_over() {
            return 0;
        }
        let used = (MOVE_TIME - self.time_left).saturating_add(time).as_nanos();
        let penalties = u32::try_from(used / MOVE_TIME.as_nanos()).unwrap_or(u32::MAX);
        self.time_left = MOVE_TIME - Duration::from_nanos((used % MOVE_TIME.as_nanos()) as u64);
        self.score = self.score.saturating_sub(penalties.saturating_mul(PENALTY));
        penalties
    }
}
