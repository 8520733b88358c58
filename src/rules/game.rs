//! A game of SameGame: a deal, the moves made, and their score.

use super::{Board, Cell, Charm, Color, IllegalMove, Outcome, Pop, Rules, Scoring};
use serde::{Deserialize, Serialize};

/// An illegal move in a list of moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
#[non_exhaustive]
pub struct ReplayError {
    /// The move's place in the list, from 1.
    pub number: usize,
    /// What is wrong with it.
    pub cause: IllegalMove,
}

/// A game from its deal to the present position.
///
/// ```
/// use pairfall::{Cell, Game, Scoring};
///
/// let moves = [Cell::new(0, 0), Cell::new(0, 0)];
/// let game = Game::replay("122\n112".parse()?, Scoring::Standard, &moves)?;
/// assert_eq!(game.score(), 1 + 1 + 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct Game {
    start: Board,
    rules: Rules,
    moves: Vec<Cell>,
    columns_arrived: usize,
    group_sizes: Vec<usize>,
    last_color: Option<Color>,
    board: Board,
    group_points: i32,
}

impl Game {
    /// A game with no move made yet.
    pub fn new(start: Board, scoring: Scoring) -> Self {
        Self::with_rules(start, scoring.into())
    }

    /// Not API.
    #[doc(hidden)]
    pub fn with_rules(start: Board, rules: Rules) -> Self {
        let (moves, columns_arrived, group_sizes, last_color, group_points) = Default::default();
        Self {
            board: start.clone(),
            start,
            rules,
            moves,
            columns_arrived,
            group_sizes,
            last_color,
            group_points,
        }
    }

    /// Plays `moves` from `start`, checking each.
    pub fn replay(start: Board, scoring: Scoring, moves: &[Cell]) -> Result<Self, ReplayError> {
        Self::new(start, scoring).followed_by(moves)
    }

    fn followed_by(mut self, moves: &[Cell]) -> Result<Self, ReplayError> {
        for (index, &cell) in moves.iter().enumerate() {
            self.play(cell).map_err(|cause| ReplayError { number: index + 1, cause })?;
        }
        Ok(self)
    }

    /// Removes the group at `cell` and scores it.
    pub fn play(&mut self, cell: Cell) -> Result<Outcome, IllegalMove> {
        let (width, color) = (self.board.columns().len(), self.board.get(cell));
        let charmed = (!self.rules.charms.is_empty()).then(|| self.worth(&self.board.group(cell)));
        let mut outcome = self.board.play(cell)?;
        if let Some(refill) = self.rules.refill {
            outcome.arrived = self.board.columns().len()..width;
            for _ in outcome.arrived.clone() {
                self.board.push_column(refill.column(self.columns_arrived, self.start.size()));
                self.columns_arrived += 1;
            }
        }
        self.moves.push(cell);
        self.group_sizes.push(outcome.removed.len());
        self.last_color = color;
        let points = charmed.unwrap_or_else(|| self.rules.group_points(outcome.removed.len()));
        self.group_points = self.group_points.saturating_add(points);
        Ok(outcome)
    }

    /// What a charm would see in the removal of `group`. Not API.
    #[doc(hidden)]
    pub fn pop_of(&self, group: &[Cell]) -> Option<Pop> {
        let [cols, rows] =
            [|cell: &Cell| cell.col, |cell: &Cell| cell.row].map(|along| group.iter().map(along));
        let (cols, rows) = (cols.clone().min()?..cols.max()? + 1, rows.clone().min()?..rows.max()? + 1);
        let is_emptied = |&col: &usize| {
            group.iter().filter(|cell| cell.col == col).count() == self.board.columns()[col].len()
        };
        Some(Pop {
            tiles: group.len(),
            color: self.board.get(group[0])?,
            width: cols.len(),
            height: rows.len(),
            is_on_floor: rows.start == 0,
            columns_emptied: cols.filter(is_emptied).count(),
            moves_before: self.moves.len(),
            tiles_before: self.board.tiles_left(),
            biggest_before: self.biggest_group(),
            last: self.last_color.zip(self.group_sizes.last().copied()),
        })
    }

    /// What each charm would add to the points of `group`.
    pub(crate) fn parts(&self, group: &[Cell]) -> impl Iterator<Item = (Charm, i32)> {
        let (charms, points) = (self.rules.charms, self.rules.group_points(group.len()));
        let pop = (!charms.is_empty()).then(|| self.pop_of(group)).flatten();
        pop.into_iter().flat_map(move |pop| charms.parts(pop, points))
    }

    /// All that `group` would earn now.
    pub(crate) fn worth(&self, group: &[Cell]) -> i32 {
        self.parts(group)
            .fold(self.rules.group_points(group.len()), |sum, (_, part)| sum.saturating_add(part))
    }

    /// The column that the next emptied one would bring, from the bottom up. Not API.
    #[doc(hidden)]
    pub fn next_column(&self) -> Option<Vec<Color>> {
        self.rules.refill.map(|refill| refill.column(self.columns_arrived, self.start.size()))
    }

    /// This game as it stood after its first `count` moves.
    pub(crate) fn after(&self, count: usize) -> Self {
        let moves = &self.moves[..count.min(self.moves.len())];
        Self::with_rules(self.start.clone(), self.rules)
            .followed_by(moves)
            .expect("these moves were legal before")
    }

    /// The board at the deal.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The scoring in use.
    pub fn scoring(&self) -> Scoring {
        self.rules.scoring
    }

    /// Not API.
    #[doc(hidden)]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// How many tiles each move removed. Not API.
    #[doc(hidden)]
    pub fn group_sizes(&self) -> &[usize] {
        &self.group_sizes
    }

    /// Not API.
    #[doc(hidden)]
    pub fn biggest_group(&self) -> usize {
        self.group_sizes.iter().copied().max().unwrap_or(0)
    }

    /// The points for the groups removed so far, without the ending.
    pub(crate) fn group_points(&self) -> i32 {
        self.group_points
    }

    /// The score so far. It includes the ending once no move is left.
    pub fn score(&self) -> i32 {
        let ending = || {
            self.scoring().ending_points(&self.board.color_counts())
                + self.rules.charms.ending(self.board.tiles_left())
        };
        self.group_points.saturating_add(if self.board.is_over() { ending() } else { 0 })
    }
}

/// Only the deal and the moves are stored. Loading replays them, so a loaded game is a legal one.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    start: Board,
    #[serde(flatten)]
    rules: Rules,
    moves: Vec<Cell>,
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        Self { start: game.start, rules: game.rules, moves: game.moves }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = ReplayError;

    fn try_from(stored: StoredGame) -> Result<Self, ReplayError> {
        Self::with_rules(stored.start, stored.rules).followed_by(&stored.moves)
    }
}
