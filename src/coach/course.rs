//! Lines of play told by the tiles that they pop, so that two lines can be compared although
//! their tiles fall differently.

use crate::rules::{Board, Cell, Color, Game, Scoring};

/// A tile, named by the cell that it had at the start of a line.
pub type Tile = Cell;

#[derive(Debug, Clone)]
pub struct Pop {
    pub color: Color,
    pub tiles: Vec<Tile>,
}

/// A game that remembers which tile is which.
pub struct Course {
    pub game: Game,
    pub pops: Vec<Pop>,
    /// By the index of a cell, the tile that is there now.
    tiles: Vec<Tile>,
    /// By the index of a tile, where it is now.
    places: Vec<Option<Cell>>,
}

impl Course {
    /// `moves` must be legal on `board`.
    pub fn new(board: &Board, scoring: Scoring, moves: &[Cell]) -> Self {
        let size = board.size();
        let tiles: Vec<Tile> =
            (0..size.cells()).map(|index| Cell::new(index / size.rows(), index % size.rows())).collect();
        let places = tiles.iter().map(|&tile| board.get(tile).map(|_| tile)).collect();
        let mut course = Self { game: Game::new(board.clone(), scoring), pops: Vec::new(), tiles, places };
        for &cell in moves {
            course.play(cell);
        }
        course
    }

    fn play(&mut self, cell: Cell) {
        let color = self.game.board().get(cell).unwrap_or_default();
        let outcome = self.game.play(cell).expect("the coach's lines are legal");
        let board = self.game.board();
        let tiles: Vec<Tile> = outcome.removed.iter().map(|&cell| self.tiles[board.index(cell)]).collect();
        for &tile in &tiles {
            self.places[board.index(tile)] = None;
        }
        // Tiles move down and left, and are listed from the bottom left, so none is overwritten.
        for (from, to) in outcome.moved {
            let tile = self.tiles[board.index(from)];
            self.tiles[board.index(to)] = tile;
            self.places[board.index(tile)] = Some(to);
        }
        self.pops.push(Pop { color, tiles });
    }

    /// Where those of `tiles` that are left now lie.
    pub fn places_of<'a>(&'a self, tiles: &'a [Tile]) -> impl Iterator<Item = Cell> + 'a {
        tiles.iter().filter_map(|&tile| self.places[self.game.board().index(tile)])
    }

    pub fn leftovers(&self) -> Vec<Tile> {
        let board = self.game.board();
        board.tiles().map(|(cell, _)| self.tiles[board.index(cell)]).collect()
    }

    /// Pops the tiles that `model` pops, in its order and as far as they still form groups, and
    /// then whatever else there is.
    pub fn imitate(&mut self, model: &[Pop]) {
        for pop in model {
            let cell = self.places_of(&pop.tiles).find(|&cell| self.can_pop(cell));
            if let Some(cell) = cell {
                self.play(cell);
            }
        }
        while let Some(cell) = self.any_move() {
            self.play(cell);
        }
    }

    fn any_move(&self) -> Option<Cell> {
        self.game.board().tiles().map(|(cell, _)| cell).find(|&cell| self.can_pop(cell))
    }

    fn can_pop(&self, cell: Cell) -> bool {
        let board = self.game.board();
        cell.neighbors().into_iter().any(|next| board.get(next) == board.get(cell))
    }

    /// The biggest group popped, of `color` if one is given.
    pub fn biggest(&self, color: Option<Color>) -> Option<&Pop> {
        let pops = self.pops.iter().filter(|pop| color.is_none_or(|color| pop.color == color));
        pops.max_by_key(|pop| pop.tiles.len())
    }

    /// What the groups of `color` earned.
    pub fn points(&self, color: Color) -> i32 {
        let pops = self.pops.iter().filter(|pop| pop.color == color);
        pops.map(|pop| self.game.scoring().group_points(pop.tiles.len())).sum()
    }

    /// The bonus for clearing, or the penalty for leftovers.
    pub fn ending(&self) -> i32 {
        self.game.score() - self.game.group_points()
    }
}
