//! A game with unlimited undo and redo.

use super::{Board, Cell, Game, IllegalMove, Outcome, PositionKey};

/// Every this many moves the game is kept whole, so that undo on a huge board replays only a few.
const CHECKPOINT_EVERY: usize = 32;

/// What is kept of every position.
#[derive(Debug, Clone, Copy)]
pub struct Stop {
    pub key: PositionKey,
    /// The points for groups on the way here.
    pub points: i32,
}

pub struct History {
    /// The moves made, followed by those that can be redone.
    line: Game,
    present: Game,
    /// One for each position of `line`, from the deal to its end.
    stops: Vec<Stop>,
    checkpoints: Vec<Game>,
}

impl History {
    pub fn new(line: &Game, moves_made: usize) -> Self {
        let start = line.after(0);
        let stops = vec![Stop { key: start.board().key(), points: 0 }];
        let mut history =
            Self { line: start.clone(), present: start.clone(), stops, checkpoints: vec![start] };
        for &cell in line.moves() {
            history.extend(cell);
        }
        history.go_to(moves_made);
        history
    }

    /// Adds a legal move to the end of the line.
    fn extend(&mut self, cell: Cell) {
        self.line.play(cell).expect("the move was checked");
        self.stops.push(Stop { key: self.line.board().key(), points: self.line.group_points() });
        if self.line.moves().len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.line.clone());
        }
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    pub fn present(&self) -> &Game {
        &self.present
    }

    pub fn board(&self) -> &Board {
        self.present.board()
    }

    pub fn moves_made(&self) -> usize {
        self.present.moves().len()
    }

    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    pub fn key(&self) -> PositionKey {
        self.stops[self.moves_made()].key
    }

    pub fn redo_move(&self) -> Option<Cell> {
        self.line.moves().get(self.moves_made()).copied()
    }

    /// The game after `count` moves of the line.
    pub fn game_at(&self, count: usize) -> Game {
        let mut game = self.checkpoints[count / CHECKPOINT_EVERY].clone();
        for &cell in &self.line.moves()[game.moves().len()..count] {
            game.play(cell).expect("the move was checked");
        }
        game
    }

    pub fn go_to(&mut self, count: usize) {
        self.present = self.game_at(count.min(self.line.moves().len()));
    }

    /// Making the move that redo would make keeps the rest of the line. Any other replaces it.
    pub fn play(&mut self, cell: Cell) -> Result<Outcome, IllegalMove> {
        let (made, redo) = (self.moves_made(), self.redo_move());
        let before = self.present.clone();
        let outcome = self.present.play(cell)?;
        if !redo.is_some_and(|redo| outcome.removed.contains(&redo)) {
            self.line = before;
            self.stops.truncate(made + 1);
            self.checkpoints.truncate(made / CHECKPOINT_EVERY + 1);
            self.extend(cell);
        }
        Ok(outcome)
    }
}
