//! An unfinished game of each kind, as it is stored.

use super::{Category, Deck, GameId, Mode};
use crate::medals::Marks;
use crate::rules::classic::Classic;
use crate::rules::memory::{Memory, RUNGS};
use crate::rules::{Cell, Daily, Game, Goal};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::time::Duration;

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
    #[serde(default)]
    pub time: Duration,
    pub used_hints: bool,
    pub used_undo: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedMemory {
    pub id: GameId,
    pub memory: Memory,
    #[serde(default)]
    pub deck: Deck,
    /// Decides which of the deck's cards are in play.
    #[serde(default)]
    pub selection: u64,
    /// All cards were shown before the first turn.
    #[serde(default)]
    pub has_preview: bool,
    /// Of the ladder, from 0.
    #[serde(default)]
    pub rung: Option<usize>,
    pub time: Duration,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedGame {
    Classic(SavedClassic),
    Puzzle(SavedPuzzle),
    Memory(SavedMemory),
}

impl SavedGame {
    pub fn mode(&self) -> Mode {
        self.category().mode()
    }

    pub fn category(&self) -> Category {
        match self {
            Self::Classic(saved) => Category::Classic(saved.classic.board().size()),
            Self::Puzzle(saved) => Category::Puzzle(saved.line.start().size(), saved.line.scoring()),
            Self::Memory(saved) => Category::Memory(saved.memory.size()),
        }
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Classic(saved) => saved.id,
            Self::Puzzle(saved) => saved.id,
            Self::Memory(saved) => saved.id,
        }
    }

    /// How many groups or cards the player has chosen.
    pub fn moves(&self) -> usize {
        match self {
            Self::Classic(saved) => saved.classic.game().moves().len(),
            Self::Puzzle(saved) => saved.line.moves().len(),
            Self::Memory(saved) => saved.memory.shown().count(),
        }
    }

    /// Whether it holds anything of the player's, who alone may then delete it: moves, hints that were
    /// given, or a friend's challenge. A finished puzzle that was wound back to its deal has its record.
    pub fn has_begun(&self) -> bool {
        match self {
            Self::Puzzle(saved) if saved.moves_made == 0 && saved.line.board().is_over() => false,
            Self::Puzzle(saved) if saved.rival.is_some() || !saved.promises.is_empty() => true,
            _ => self.moves() > 0,
        }
    }

    /// Whether it is worth offering unasked, which a game that was started over is not.
    pub fn is_under_way(&self) -> bool {
        let is_started_over =
            matches!(self, Self::Puzzle(saved) if saved.moves_made == 0 && self.moves() > 0);
        self.has_begun() && !is_started_over
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Classic(saved) => saved.classic.is_over(),
            Self::Puzzle(saved) => saved.moves_made == self.moves() && saved.line.board().is_over(),
            Self::Memory(saved) => saved.memory.is_over(),
        }
    }

    /// Whether it goes on by itself as soon as it is open.
    pub fn is_robots_turn(&self) -> bool {
        matches!(self, Self::Memory(saved) if saved.memory.computer_to_move().is_some())
    }

    /// Whether it is the same game as `earlier`, with all of its moves and perhaps more.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.id() == earlier.id()
            && match (self, earlier) {
                (Self::Classic(new), Self::Classic(old)) => {
                    new.classic.game().moves().starts_with(old.classic.game().moves())
                }
                (Self::Puzzle(new), Self::Puzzle(old)) => new.line.moves().starts_with(old.line.moves()),
                (Self::Memory(new), Self::Memory(old)) => {
                    new.memory.shown().take(earlier.moves()).eq(old.memory.shown())
                }
                _ => false,
            }
    }

    /// The day whose daily board this is.
    pub fn daily(&self) -> Option<(Date, Daily)> {
        match self {
            Self::Puzzle(SavedPuzzle { origin: Origin::Daily { date, kind, .. }, .. }) => {
                Some((*date, *kind))
            }
            _ => None,
        }
    }

    /// The level of the Journey that this is.
    pub fn level(&self) -> Option<usize> {
        match self {
            Self::Puzzle(SavedPuzzle { origin: Origin::Level { number }, .. }) => Some(*number),
            _ => None,
        }
    }

    /// The rung of Memory's ladder that this is.
    pub fn rung(&self) -> Option<usize> {
        match self {
            Self::Memory(saved) => saved.rung,
            _ => None,
        }
    }

    pub fn is_retry(&self) -> bool {
        matches!(self, Self::Puzzle(SavedPuzzle { origin: Origin::Retry { .. }, .. }))
    }

    /// Levels, rungs and a review's retries stand apart from the games that the player has set up.
    pub fn is_set_task(&self) -> bool {
        self.level().or(self.rung()).is_some() || self.is_retry()
    }

    /// Whether play could have led here. The moves are already checked by loading them.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Classic(saved) => saved.classic.is_sound(),
            Self::Puzzle(saved) => {
                let is_legal = |line: &Vec<Cell>| {
                    Game::replay(saved.line.start().clone(), saved.line.scoring(), line).is_ok()
                };
                saved.moves_made <= self.moves()
                    && saved.promises.iter().chain([&saved.better_line]).all(is_legal)
            }
            Self::Memory(saved) => saved.rung.is_none_or(|rung| rung < RUNGS.len()),
        }
    }
}
