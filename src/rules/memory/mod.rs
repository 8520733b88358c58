//! The Memory card game, for the window and the console alike.

mod gentle;
mod ladder;
mod opponent;
mod players;
mod skill;
mod table;

pub use ladder::RUNGS;
pub use opponent::Strength;
pub use players::{Players, Seat};
pub use skill::perfect_memory_turns;
pub use table::{Place, TableSize, column_letter};

use super::Dice;
use serde::{Deserialize, Serialize};
use std::fmt;

pub const MATCH_POINTS: i32 = 5;
pub const MISS_POINTS: i32 = -1;

/// What is on a card: a number from 1, or nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Face {
    Number(u16),
    Blank,
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Blank => f.pad("blank"),
        }
    }
}

/// A card that has been turned over.
pub type Shown = (Place, Face);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FlipError {
    #[error("that card is off the board, which runs from A1 to {0}")]
    OffBoard(Place),
    #[error("{0} is already face up")]
    FaceUp(Place),
    #[error("{0} is the same card twice")]
    SameCard(Place),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub cards: [Shown; 2],
    pub player: usize,
}

impl Turn {
    pub fn places(&self) -> [Place; 2] {
        self.cards.map(|(place, _)| place)
    }

    pub fn is_match(&self) -> bool {
        self.cards[0].1 == self.cards[1].1
    }

    pub fn points(&self) -> i32 {
        if self.is_match() { MATCH_POINTS } else { MISS_POINTS }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredMemory", into = "StoredMemory")]
pub struct Memory {
    size: TableSize,
    players: Players,
    faces: Vec<Face>,
    matched: Vec<bool>,
    turns: Vec<Turn>,
    /// The first card of a turn that is under way.
    open: Option<Place>,
}

/// Each number twice, then the blank card of an odd table.
fn sorted_deck(size: TableSize) -> Vec<Face> {
    let numbers = (1..=size.pairs() as u16).flat_map(|number| [Face::Number(number); 2]);
    numbers.chain([Face::Blank]).take(size.cards()).collect()
}

impl Memory {
    pub fn deal(size: TableSize, players: Players, seed: u64) -> Self {
        let mut faces = sorted_deck(size);
        Dice::new(seed).shuffle(&mut faces);
        Self::with_faces(size, players, faces)
    }

    fn with_faces(size: TableSize, players: Players, faces: Vec<Face>) -> Self {
        let matched = vec![false; size.cards()];
        Self { size, players, faces, matched, turns: Vec::new(), open: None }
    }

    pub fn size(&self) -> TableSize {
        self.size
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn face(&self, place: Place) -> Face {
        self.faces[self.size.index(place)]
    }

    pub fn is_matched(&self, place: Place) -> bool {
        self.matched[self.size.index(place)]
    }

    pub fn open_card(&self) -> Option<Place> {
        self.open
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn has_begun(&self) -> bool {
        self.open.is_some() || !self.turns.is_empty()
    }

    pub fn pairs_left(&self) -> usize {
        self.matched.iter().filter(|&&matched| !matched).count() / 2
    }

    pub fn is_over(&self) -> bool {
        self.pairs_left() == 0
    }

    pub fn score(&self, player: usize) -> i32 {
        self.turns.iter().filter(|turn| turn.player == player).map(Turn::points).sum()
    }

    /// Whose turn it is, from 0. A match earns another turn.
    pub fn player_to_move(&self) -> usize {
        match self.turns.last() {
            Some(turn) => (turn.player + usize::from(!turn.is_match())) % self.players.count(),
            None => 0,
        }
    }

    /// The strength of the computer, while it is its turn.
    pub fn computer_to_move(&self) -> Option<Strength> {
        match self.players.seats()[self.player_to_move()] {
            Seat::Computer(strength) if !self.is_over() => Some(strength),
            _ => None,
        }
    }

    /// How many `player` has won.
    pub fn pairs(&self, player: usize) -> usize {
        self.turns.iter().filter(|turn| turn.player == player && turn.is_match()).count()
    }

    /// Those with the most pairs. If there are several, it is a draw.
    pub fn leaders(&self) -> Vec<usize> {
        let everyone = 0..self.players.count();
        let most = everyone.clone().map(|player| self.pairs(player)).max();
        everyone.filter(|&player| Some(self.pairs(player)) == most).collect()
    }

    /// The only leader, if there is one.
    pub fn winner(&self) -> Option<usize> {
        match self.leaders()[..] {
            [leader] => Some(leader),
            _ => None,
        }
    }

    /// Every card that has been turned over, oldest first.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = Shown> + '_ {
        let open = self.open.map(|place| (place, self.face(place)));
        self.turns.iter().flat_map(|turn| turn.cards).chain(open)
    }

    /// The game as it was when so many cards had been turned over.
    pub fn after(&self, flips: usize) -> Self {
        let mut game = Self::with_faces(self.size, self.players, self.faces.clone());
        for (place, _) in self.shown().take(flips) {
            game.flip(place).expect("it was played");
        }
        game
    }

    /// Whether `place` may be turned over now.
    pub fn check(&self, place: Place) -> Result<(), FlipError> {
        if place.row >= self.size.rows() || place.col >= self.size.cols() {
            Err(FlipError::OffBoard(Place { row: self.size.rows() - 1, col: self.size.cols() - 1 }))
        } else if self.is_matched(place) || self.is_over() {
            Err(FlipError::FaceUp(place))
        } else if self.open == Some(place) {
            Err(FlipError::SameCard(place))
        } else {
            Ok(())
        }
    }

    /// Turns a card over. The second card of a turn ends it.
    pub fn flip(&mut self, place: Place) -> Result<Option<Turn>, FlipError> {
        self.check(place)?;
        let Some(first) = self.open.take() else {
            self.open = Some(place);
            return Ok(None);
        };
        let cards = [first, place].map(|place| (place, self.face(place)));
        let turn = Turn { cards, player: self.player_to_move() };
        for (place, _) in cards {
            self.matched[self.size.index(place)] = turn.is_match();
        }
        self.turns.push(turn);
        Ok(Some(turn))
    }
}

/// Only the deal and the flips are stored. Loading replays them, so a loaded game is a legal one.
#[derive(Serialize, Deserialize)]
struct StoredMemory {
    size: TableSize,
    players: Players,
    faces: Vec<Face>,
    /// Each as row and column.
    flips: Vec<[usize; 2]>,
}

impl From<Memory> for StoredMemory {
    fn from(game: Memory) -> Self {
        let flips = game.shown().map(|(place, _)| [place.row, place.col]).collect();
        Self { size: game.size, players: game.players, faces: game.faces, flips }
    }
}

impl TryFrom<StoredMemory> for Memory {
    type Error = String;

    fn try_from(stored: StoredMemory) -> Result<Self, String> {
        let mut sorted = stored.faces.clone();
        sorted.sort();
        if sorted != sorted_deck(stored.size) {
            return Err("the cards are not a full deck".into());
        }
        let mut game = Self::with_faces(stored.size, stored.players, stored.faces);
        for [row, col] in stored.flips {
            game.flip(Place { row, col }).map_err(|error| error.to_string())?;
        }
        Ok(game)
    }
}
