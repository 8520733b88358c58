//! A rush as a plain value: the boards that were tried, and the clock.

use super::endgame::{self, MOST_TILES, Search, TOP_LEVEL};
use crate::message;
use crate::message::Message;
use crate::profile::{Category, GameId, GameState, Mode};
use crate::rules::{Board, Cell, Dice, Game, IllegalMove, Outcome, Points, Rules, Scoring, Size};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::time::Duration;

pub const MODE: Mode = Mode::preset("rush");
/// Its records need one, and this is that of its largest boards.
pub const SIZE: Size = Size::preset(5, 5, 5);
pub const LENGTH: Duration = Duration::from_secs(180);
pub const PENALTY: Duration = Duration::from_secs(10);
/// So many boards in a row earn time, and every so many is one that comes back.
pub const STREAK: usize = 3;

/// Groups earn nothing here.
pub fn game_on(board: Board) -> Game {
    Game::with_rules(
        board,
        Rules { points: Some(Points { times: 0, less: [0, 0] }), ..Scoring::Plain.into() },
    )
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Level(u8),
    EarlierMiss,
    LostGame,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub origin: Origin,
    pub game: Game,
    /// Its last move has left no way to clear it.
    pub is_missed: bool,
}

impl Attempt {
    pub fn is_solved(&self) -> bool {
        self.game.board().is_cleared()
    }

    pub fn is_decided(&self) -> bool {
        self.is_missed || self.is_solved()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rush {
    pub id: GameId,
    pub seed: u64,
    first_level: u8,
    /// The boards that come back in this rush, and have not yet come.
    returning: Vec<(Origin, Board)>,
    pub attempts: Vec<Attempt>,
    pub time_left: Duration,
}

impl Rush {
    pub fn new(id: GameId, seed: u64, first_level: u8, returning: Vec<(Origin, Board)>) -> Self {
        let mut rush = Self { id, seed, first_level, returning, attempts: Vec::new(), time_left: LENGTH };
        rush.deal_next();
        rush
    }

    pub fn attempt(&self) -> &Attempt {
        self.attempts.last().expect("a rush has a board")
    }

    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.is_solved()).count()
    }

    pub fn misses(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| attempt.is_missed)
    }

    /// The boards solved since the last miss.
    pub fn streak(&self) -> usize {
        self.attempts
            .iter()
            .rev()
            .take_while(|attempt| !attempt.is_missed)
            .filter(|attempt| attempt.is_solved())
            .count()
    }

    /// The time that the board just solved has earned.
    pub fn bonus(&self) -> Duration {
        let is_due = self.attempt().is_solved() && self.streak().is_multiple_of(STREAK);
        Duration::from_secs(if is_due { [5, 7, 10][(self.streak() / STREAK).min(3) - 1] } else { 0 })
    }

    /// Every second board that is solved raises the level.
    pub fn deal_next(&mut self) {
        let level = (usize::from(self.first_level) + self.solved() / 2).min(TOP_LEVEL.into()) as u8;
        let mut dice = Dice::new(Dice::new(self.seed).bits() ^ self.attempts.len() as u64);
        let returning = (self.attempts.len() % STREAK == STREAK - 1).then(|| self.returning.pop()).flatten();
        let (origin, board) =
            returning.unwrap_or_else(|| (Origin::Level(level), endgame::deal(level, &mut dice)));
        self.attempts.push(Attempt { origin, game: game_on(board), is_missed: false });
    }

    /// The board must not be decided yet.
    pub fn play(&mut self, cell: Cell) -> Result<Outcome, IllegalMove> {
        let attempt = self.attempts.last_mut().expect("a rush has a board");
        let outcome = attempt.game.play(cell)?;
        attempt.is_missed = !Search::default().can_clear(attempt.game.board());
        let penalty = if attempt.is_missed { PENALTY } else { Duration::ZERO };
        self.time_left = self.time_left.saturating_add(self.bonus()).saturating_sub(penalty);
        Ok(outcome)
    }
}

impl GameState for Rush {
    fn id(&self) -> GameId {
        self.id
    }

    fn category(&self) -> Category {
        Category::board(MODE, SIZE)
    }

    fn line(&self) -> Cow<'_, [Cell]> {
        self.attempts.iter().flat_map(|attempt| attempt.game.moves()).copied().collect()
    }

    fn progress(&self) -> Message {
        message!("rush-boards", boards = self.solved())
    }

    fn is_over(&self) -> bool {
        self.time_left.is_zero()
    }

    fn is_dealt_by(&self, _: Size, seed: u64) -> bool {
        self.seed == seed
    }

    fn is_sound(&self) -> bool {
        let mut boards = self
            .attempts
            .iter()
            .map(|attempt| attempt.game.start())
            .chain(self.returning.iter().map(|(_, board)| board));
        !self.attempts.is_empty()
            && boards.all(|board| (2..=MOST_TILES).contains(&board.tiles_left()))
            && self.attempts.iter().all(|attempt| attempt.game.rules().refill.is_none())
            && self.misses().all(|attempt| !attempt.game.moves().is_empty())
    }
}
