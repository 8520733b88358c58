//! A puzzle as it is stored.

use crate::journey::Level;
use crate::medals::Marks;
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Field, GameId, GameState, Mode, Slot};
use crate::rules::{Cell, Daily, Game, Goal, PositionKey, Scoring, Size};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::time::Duration;

pub const MODE: Mode = Mode::preset("puzzle");

pub fn category(size: Size, scoring: Scoring) -> Category {
    Category { mode: MODE, field: Field::ScoredBoard(size, scoring) }
}

/// Where a puzzle's board came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Clearable {
        seed: u64,
    },
    Random {
        seed: u64,
    },
    /// `on_time` if it was dealt or played on its own day, which is what a streak takes.
    Daily {
        date: Date,
        on_time: bool,
        #[serde(default)]
        kind: Daily,
    },
    Imported,
    /// Of the Journey.
    Level {
        number: usize,
    },
    /// The position before a mistake that a review found.
    Retry {
        goal: Goal,
    },
}

impl Origin {
    /// A game ends with its last move, or as soon as its last star is certain.
    pub fn ends_at(self, game: &Game) -> bool {
        game.board().is_over()
            || match self {
                Self::Level { number } => {
                    Level::get(number).is_some_and(|level| Goal::stars(&level.goals, game) == 3)
                }
                Self::Retry { goal } => goal.is_met(game),
                _ => false,
            }
    }
}

/// The score of whoever sent the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub score: i32,
    pub was_helped: bool,
}

/// The best score that the solver found for a deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub score: i32,
    pub proven: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedPuzzle {
    pub id: GameId,
    pub origin: Origin,
    /// The moves made, followed by those that can be redone.
    pub line: Game,
    pub moves_made: usize,
    pub target: Option<Target>,
    #[serde(default)]
    pub marks: Option<Marks>,
    #[serde(default)]
    pub rival: Option<Rival>,
    /// For a retry: the line that reaches its goal.
    #[serde(default)]
    pub better_line: Vec<Cell>,
    /// The whole games whose scores hints have promised.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub promises: Vec<Vec<Cell>>,
    /// The positions that the moves of hints lead to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advised: Vec<PositionKey>,
    #[serde(default)]
    pub time: Duration,
    pub used_hints: bool,
    pub used_undo: bool,
}

impl GameState for SavedPuzzle {
    fn id(&self) -> GameId {
        self.id
    }

    fn category(&self) -> Category {
        category(self.line.start().size(), self.line.scoring())
    }

    fn line(&self) -> Cow<'_, [Cell]> {
        self.line.moves().into()
    }

    fn progress(&self) -> Message {
        message!("progress-in-moves", moves = self.moves_made)
    }

    fn is_over(&self) -> bool {
        self.moves_made == self.line.moves().len() && self.origin.ends_at(&self.line)
    }

    fn is_dealt_by(&self, size: Size, seed: u64) -> bool {
        self.origin == Origin::Clearable { seed } && self.category() == category(size, Scoring::Standard)
    }

    fn is_sound(&self) -> bool {
        let is_legal =
            |line: &Vec<Cell>| Game::replay(self.line.start().clone(), self.line.scoring(), line).is_ok();
        self.line.rules().are_usual()
            && self.moves_made <= self.line.moves().len()
            && self.promises.iter().chain([&self.better_line]).all(is_legal)
    }

    fn slot(&self) -> Slot {
        match self.origin {
            Origin::Daily { date, kind, .. } => Slot::Daily(date, kind),
            Origin::Level { number } => Slot::Level(number),
            Origin::Retry { .. } => Slot::Aside,
            Origin::Clearable { .. } | Origin::Random { .. } | Origin::Imported => Slot::Free,
        }
    }

    fn name(&self) -> Option<Message> {
        match self.slot() {
            Slot::Daily(day, Daily::Board) => Some(message!("daily-of", date = day.to_string())),
            Slot::Daily(day, Daily::Mini) => Some(message!("mini-of", date = day.to_string())),
            Slot::Level(number) => Some(message!("level-number", number = number)),
            Slot::Aside => Some("retry-name".into()),
            Slot::Free => None,
        }
    }

    /// Hints and a friend's challenge count too. A finished game that was wound back has its record.
    fn has_begun(&self) -> bool {
        let is_wound_back = self.moves_made == 0 && self.origin.ends_at(&self.line);
        !is_wound_back && (self.rival.is_some() || !self.promises.is_empty() || !self.line.moves().is_empty())
    }

    /// A game that was started over is not.
    fn is_under_way(&self) -> bool {
        self.has_begun() && (self.moves_made > 0 || self.line.moves().is_empty())
    }
}
