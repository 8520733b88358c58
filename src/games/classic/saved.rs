//! A game of Classic as it is stored.

use crate::message;
use crate::message::Message;
use crate::profile::{Category, GameId, GameState, Mode};
use crate::rules::classic::Classic;
use crate::rules::{Board, Cell, Size};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::time::Duration;

pub const MODE: Mode = Mode::preset("classic");

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedClassic {
    pub id: GameId,
    pub classic: Classic,
    #[serde(default)]
    pub time: Duration,
    /// `None` in saves from before this was kept.
    #[serde(default)]
    pub claim: Option<HighScoreClaim>,
}

/// What a game of Classic has done to the high score. Penalties may have taken its score down since.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScoreClaim {
    /// The last high score that it set.
    pub peak: Option<u32>,
    /// It beat that of another game. Beating nothing, or itself, deserves no fanfare.
    pub beat_another: bool,
}

impl GameState for SavedClassic {
    fn id(&self) -> GameId {
        self.id
    }

    fn category(&self) -> Category {
        Category::board(MODE, self.classic.board().size())
    }

    fn line(&self) -> Cow<'_, [Cell]> {
        self.classic.game().moves().into()
    }

    fn progress(&self) -> Message {
        message!("progress-in-points", points = self.classic.score())
    }

    fn is_over(&self) -> bool {
        self.classic.is_over()
    }

    fn is_dealt_by(&self, size: Size, seed: u64) -> bool {
        *self.classic.game().start() == Board::deal(size, seed)
    }

    fn is_sound(&self) -> bool {
        self.classic.is_sound()
    }
}
