//! What the player has done on each level and each daily board.

use crate::formats::short_moves;
use crate::medals::Medal;
use crate::rules::memory::Players;
use crate::rules::{Daily, Game};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// A result that had help is kept beside an unaided one, and never in its place.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests<T> {
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    pub unaided: Option<T>,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    pub helped: Option<T>,
}

impl<T> Default for Bests<T> {
    fn default() -> Self {
        Self { unaided: None, helped: None }
    }
}

impl<T: Ord + Clone> Bests<T> {
    pub fn add(&mut self, result: T, was_helped: bool) {
        let best = if was_helped { &mut self.helped } else { &mut self.unaided };
        *best = best.take().max(Some(result));
    }

    pub fn absorb(&mut self, other: &Self) {
        self.unaided = self.unaided.take().max(other.unaided.clone());
        self.helped = self.helped.take().max(other.helped.clone());
    }

    /// The unaided result, and then the helped one if that is better, each with whether it had help.
    pub fn worth_showing(&self) -> impl Iterator<Item = (&T, bool)> {
        let helped = self.helped.iter().filter(|&helped| Some(helped) > self.unaided.as_ref());
        self.unaided.iter().map(|result| (result, false)).chain(helped.map(|result| (result, true)))
    }

    /// With help or without.
    pub fn highest(&self) -> Option<&T> {
        self.unaided.as_ref().max(self.helped.as_ref())
    }
}

/// A finished puzzle in brief: enough to show it on a calendar, and to share it. The higher score is the greater.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Summary {
    pub score: i32,
    pub medal: Option<Medal>,
    pub cleared: bool,
    /// Sizes of groups that were popped, with the biggest among them.
    pub groups: Vec<usize>,
    /// The marks were known. If not, a medal may still be due.
    #[serde(default)]
    pub is_rated: bool,
    /// As `short_moves` writes them. Results from before they were kept have none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub moves: String,
    /// The numbers, from 0, of the moves that hints advised.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advised: Vec<usize>,
}

impl Summary {
    pub fn of(game: &Game, medal: Option<Medal>, advised: Vec<usize>) -> Self {
        Self {
            score: game.score(),
            medal,
            cleared: game.board().is_cleared(),
            groups: vec![game.biggest_group()],
            is_rated: true,
            moves: short_moves::write(game.moves()).unwrap_or_default(),
            advised,
        }
    }

    /// The game that it sums up, which began as `deal`.
    pub fn replay(&self, deal: &Game) -> Option<Game> {
        let game =
            Game::replay(deal.start().clone(), deal.scoring(), &short_moves::read(&self.moves)?).ok()?;
        (game.board().is_over() && game.score() == self.score).then_some(game)
    }

    pub fn biggest_group(&self) -> usize {
        self.groups.iter().copied().max().unwrap_or(0)
    }
}

/// What a finished game counts for besides its table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Feat {
    Level {
        number: usize,
        stars: u8,
    },
    Daily {
        date: Date,
        kind: Daily,
        summary: Summary,
    },
    /// On a daily board that has its result.
    LaterTry {
        date: Date,
        kind: Daily,
        summary: Summary,
    },
    Rung {
        rung: usize,
        stars: u8,
    },
    /// Under each of these names the highest number is kept.
    Bests(Vec<(String, i32)>),
    /// A second go at part of a game, which is no game of its own.
    Retry,
    /// A game of Memory among several. A draw has no winner.
    Contest {
        players: Players,
        winner: Option<usize>,
    },
}
