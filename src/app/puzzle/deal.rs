//! Where puzzles come from, and what their scores earn.

use crate::formats::Import;
use crate::profile::{Origin, Target};
use crate::rules::{Board, Cell, Game, Scoring, Size};
use jiff::civil::Date;

const DAILY_SIZE: Size = Size::preset(12, 15, 5);

/// A board to play, with the moves that came with it.
#[derive(Debug, Clone)]
pub struct Deal {
    pub game: Game,
    pub origin: Origin,
    /// The dealer's proof that the board can be cleared.
    pub clearing_line: Vec<Cell>,
}

impl Deal {
    pub fn random(size: Size, seed: u64) -> Self {
        let game = Game::new(Board::deal(size, seed), Scoring::Standard);
        Self { game, origin: Origin::Random { seed }, clearing_line: Vec::new() }
    }

    /// A random board where none of `size` can be cleared.
    pub fn clearable(size: Size, seed: u64) -> Self {
        match Board::deal_clearable(size, seed) {
            Ok((board, clearing_line)) => Self {
                game: Game::new(board, Scoring::Standard),
                origin: Origin::Clearable { seed },
                clearing_line,
            },
            Err(_) => Self::random(size, seed),
        }
    }

    /// The seed is the date's digits, so the board is the same for everyone without a network.
    pub fn daily(date: Date, today: Date) -> Self {
        let seed = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        Self {
            origin: Origin::Daily { date, on_time: date == today },
            ..Self::clearable(DAILY_SIZE, seed as u64)
        }
    }

    pub fn imported(import: Import) -> Self {
        let (scoring, moves) = (import.scoring.unwrap_or_default(), import.moves.unwrap_or_default());
        let game = Game::replay(import.board, scoring, &moves).expect("an import's moves are checked");
        Self { game, origin: Origin::Imported, clearing_line: Vec::new() }
    }

    /// The deal that `origin` describes, if it can be made again.
    pub fn again(origin: Origin, size: Size) -> Option<Self> {
        match origin {
            Origin::Clearable { seed } => Some(Self::clearable(size, seed)),
            Origin::Daily { date, .. } => Some(Self::daily(date, date)),
            Origin::Random { .. } | Origin::Imported => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Award {
    Bronze,
    Silver,
    Gold,
    BeatTheSolver,
}

impl Award {
    pub const MEDALS: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The least score that earns it. Medals lie below the target even when that is negative.
    pub fn mark(self, target: Target) -> i32 {
        let percent_below = match self {
            Self::Bronze => 70,
            Self::Silver => 45,
            Self::Gold => 15,
            Self::BeatTheSolver => return target.score.saturating_add(1),
        };
        let below = i64::from(target.score).abs() * percent_below / 100;
        target.score.saturating_sub(below as i32)
    }

    /// The solver cannot be beaten with its own help.
    pub fn earned(score: i32, target: Target, used_hints: bool) -> Option<Self> {
        let awards = Self::MEDALS.into_iter().chain((!used_hints).then_some(Self::BeatTheSolver));
        awards.filter(|award| score >= award.mark(target)).max()
    }
}
