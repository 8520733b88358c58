//! Where puzzles come from.

use super::saved::{Origin, Rival};
use crate::formats::Import;
use crate::journey::{self, Level};
use crate::rules::{Board, Cell, Daily, Game, Goal, Scoring, Size};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// A board to play, with the moves that came with it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Deal {
    pub game: Game,
    pub origin: Origin,
    /// The dealer's proof that the board can be cleared, or the line that reaches the goals.
    pub known_line: Vec<Cell>,
    pub rival: Option<Rival>,
    /// Its moves are not the player's own, or the player has seen how it goes on.
    pub is_helped: bool,
}

impl Deal {
    fn new(board: Board, scoring: Scoring, origin: Origin) -> Self {
        Self {
            game: Game::new(board, scoring),
            origin,
            known_line: Vec::new(),
            rival: None,
            is_helped: false,
        }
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

    /// For a day that has no daily boards, it is the ordinary puzzle with that day's number.
    pub fn daily(date: Date, kind: Daily, today: Date) -> Self {
        let deal = Self::clearable(kind.size(), Daily::seed(date));
        let origin = Origin::Daily { date, on_time: date >= today, kind };
        if Daily::has_boards(date, today) { Self { origin, ..deal } } else { deal }
    }

    pub fn level(number: usize) -> Option<Self> {
        let Level { board, known_line, .. } = Level::get(number)?.clone();
        Some(Self { known_line, ..Self::new(board, journey::SCORING, Origin::Level { number }) })
    }

    /// A position from a review as a puzzle of its own, in which `better_line` reaches `goal`.
    pub fn retry(board: Board, scoring: Scoring, goal: Goal, better_line: Vec<Cell>) -> Self {
        Self { known_line: better_line, ..Self::new(board, scoring, Origin::Retry { goal }) }
    }

    pub fn imported(import: Import) -> Self {
        let (scoring, moves) = (import.scoring.unwrap_or_default(), import.moves.unwrap_or_default());
        let game = Game::replay(import.board, scoring, &moves).expect("an import's moves are checked");
        Self { game, origin: Origin::Imported, known_line: Vec::new(), rival: None, is_helped: false }
    }

    /// A game that was watched, to be played on.
    pub fn watched(game: Game) -> Self {
        Self { game, origin: Origin::Imported, known_line: Vec::new(), rival: None, is_helped: true }
    }

    /// The same board and moves under another scoring.
    pub fn scored(self, scoring: Scoring) -> Self {
        let game = Game::replay(self.game.start().clone(), scoring, self.game.moves());
        Self { game: game.expect("the scoring does not decide what is legal"), ..self }
    }

    /// The deal that `origin` describes, if the dealer can make it again.
    pub fn again(origin: Origin, size: Size) -> Option<Self> {
        match origin {
            Origin::Clearable { seed } => Some(Self::clearable(size, seed)),
            Origin::Daily { date, kind, .. } => Some(Self::daily(date, kind, date)),
            Origin::Level { number } => Self::level(number),
            Origin::Random { .. } | Origin::Imported | Origin::Retry { .. } => None,
        }
    }
}
