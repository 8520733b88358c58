//! Where puzzles come from, and what their scores earn.

use crate::formats::Import;
use crate::journey::{self, Level};
use crate::profile::{Origin, Rival};
use crate::rules::{Board, Cell, Daily, Game, Goal, Scoring, Size};
use jiff::civil::Date;

/// A board to play, with the moves that came with it.
#[derive(Debug, Clone)]
pub struct Deal {
    pub game: Game,
    pub origin: Origin,
    /// The dealer's proof that the board can be cleared, or the line that reaches a retry's goal.
    pub known_line: Vec<Cell>,
    pub rival: Option<Rival>,
}

impl Deal {
    fn new(board: Board, scoring: Scoring, origin: Origin) -> Self {
        Self { game: Game::new(board, scoring), origin, known_line: Vec::new(), rival: None }
    }

    pub fn random(size: Size, seed: u64) -> Self {
        Self::new(Board::deal(size, seed), Scoring::Standard, Origin::Random { seed })
    }

    /// A random board where none of `size` can be cleared.
    pub fn clearable(size: Size, seed: u64) -> Self {
        match Board::deal_clearable(size, seed) {
            Ok((board, known_line)) => {
                Self { known_line, ..Self::new(board, Scoring::Standard, Origin::Clearable { seed }) }
            }
            Err(_) => Self::random(size, seed),
        }
    }

    pub fn daily(date: Date, kind: Daily, today: Date) -> Self {
        let seed = Daily::seed(date.year(), date.month(), date.day());
        Self {
            origin: Origin::Daily { date, on_time: date == today, kind },
            ..Self::clearable(kind.size(), seed)
        }
    }

    pub fn level(number: usize) -> Option<Self> {
        Some(Self::new(Level::get(number)?.board.clone(), journey::SCORING, Origin::Level { number }))
    }

    /// A position from a review as a puzzle of its own, in which `better_line` reaches `goal`.
    pub fn retry(board: Board, scoring: Scoring, goal: Goal, better_line: Vec<Cell>) -> Self {
        Self { known_line: better_line, ..Self::new(board, scoring, Origin::Retry { goal }) }
    }

    pub fn imported(import: Import) -> Self {
        let (scoring, moves) = (import.scoring.unwrap_or_default(), import.moves.unwrap_or_default());
        let game = Game::replay(import.board, scoring, &moves).expect("an import's moves are checked");
        Self { game, origin: Origin::Imported, known_line: Vec::new(), rival: None }
    }

    /// The deal that `origin` describes, if the dealer can make it again.
    pub fn again(origin: Origin, size: Size) -> Option<Self> {
        match origin {
            Origin::Clearable { seed } => Some(Self::clearable(size, seed)),
            Origin::Daily { date, kind, .. } => Some(Self::daily(date, kind, date)),
            Origin::Random { .. } | Origin::Imported | Origin::Level { .. } | Origin::Retry { .. } => None,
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
    pub fn mark(self, target: crate::profile::Target) -> i32 {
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
    pub fn earned(score: i32, target: crate::profile::Target, used_hints: bool) -> Option<Self> {
        let awards = Self::MEDALS.into_iter().chain((!used_hints).then_some(Self::BeatTheSolver));
        awards.filter(|award| score >= award.mark(target)).max()
    }
}
