//! The move files that `solve` writes, and whose line such a file holds.

use crate::formats::{self, Convention, Moves};
use crate::rules::{Cell, Game, Scoring};
use crate::solver::Solution;
use std::fs::File;
use std::path::Path;

const SCORE_MARK: &str = "# score ";
const BOARD_MARK: &str = "# board ";

/// A whole game, from the position that was solved.
pub struct SolvedGame {
    /// With the moves that a save has already made.
    pub start: Game,
    pub end: Game,
    pub proven: bool,
}

impl SolvedGame {
    pub fn new(start: &Game, solution: &Solution) -> Self {
        let moves = [start.moves(), &solution.moves].concat();
        let end = Game::replay(start.start().clone(), start.scoring(), &moves)
            .expect("the solver's moves are legal");
        Self { start: start.clone(), end, proven: solution.proven }
    }

    fn heading(&self) -> String {
        let cleared = if self.end.board().is_cleared() { "cleared" } else { "not cleared" };
        let proven = if self.proven { "proven optimal" } else { "the best found" };
        format!("{SCORE_MARK}{} ({}), {cleared}, {proven}\n", self.end.score(), self.end.scoring())
    }

    pub fn moves(&self) -> &[Cell] {
        &self.end.moves()[self.start.moves().len()..]
    }

    pub fn printed(&self) -> String {
        self.heading() + &formats::write_moves(self.moves())
    }

    /// With its board, because a line can be legal, and even score the same, on another one.
    pub fn stored(&self) -> String {
        format!(
            "{}{BOARD_MARK}{}\n{}",
            self.heading(),
            position(&self.start),
            formats::write_moves(self.moves())
        )
    }
}

/// The board on which the next move of `game` is made, on one line.
pub fn position(game: &Game) -> String {
    formats::board_rows(game.board()).join("/")
}

/// A file that starts as those of `solve` do.
pub struct LineFile {
    text: String,
    score: i32,
    scoring: Scoring,
}

impl LineFile {
    pub fn read(path: &Path) -> Option<Self> {
        // Opening a named pipe would wait for its other end.
        let file = path.is_file().then(|| File::open(path).ok())??;
        let text = formats::text::read(file).ok()?;
        let (score, rest) = text.strip_prefix(SCORE_MARK)?.split_once(" (")?;
        let (score, scoring) = (score.parse().ok()?, Scoring::named(rest.split_once(')')?.0)?);
        Some(Self { text, score, scoring })
    }

    fn board(&self) -> Option<&str> {
        self.text.lines().find_map(|line| line.strip_prefix(BOARD_MARK))
    }

    /// `start` after these moves, if they are legal and not marked as another board's.
    pub fn played_on(&self, start: &Game) -> Option<Game> {
        if self.board().is_some_and(|board| board != position(start)) {
            return None;
        }
        Moves::parse(&self.text).ok()?.play_on(start, Convention::default()).ok()
    }

    /// The same, if it is a whole game for this board and scoring. A file that names no board has to
    /// show that by scoring what it says.
    pub fn game_from(&self, start: &Game) -> Option<Game> {
        let end = self.played_on(start).filter(|end| end.board().is_over())?;
        let is_for_board = self.board().is_some() || self.score == end.score();
        (is_for_board && self.scoring == start.scoring()).then_some(end)
    }

    /// Whether it is just what [`SolvedGame::stored`] gives, so that it holds nothing but that line.
    pub fn is_untouched(&self, start: &Game, end: &Game) -> bool {
        let line = |proven| SolvedGame { start: start.clone(), end: end.clone(), proven };
        [false, true].into_iter().any(|proven| line(proven).stored() == self.text)
    }
}
