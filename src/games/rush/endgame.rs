//! Small boards to clear, and the exhaustive search that proves which moves keep that possible.

use crate::profile::LostGames;
use crate::rules::{Board, Cell, Dice, Game, Size};
use rustc_hash::FxHashMap;

/// Rows, columns and colors. None has more than [`MOST_TILES`].
const LEVELS: [[usize; 3]; 10] = [
    [3, 3, 3],
    [3, 4, 3],
    [3, 5, 3],
    [4, 4, 3],
    [4, 4, 4],
    [4, 5, 3],
    [4, 5, 4],
    [4, 6, 4],
    [5, 5, 4],
    [5, 5, 5],
];
pub const TOP_LEVEL: u8 = LEVELS.len() as u8 - 1;
pub const MOST_TILES: usize = LostGames::MOST_TILES;
/// Less is no exercise.
const LEAST_TILES: usize = 6;

/// It remembers each position that it has settled.
#[derive(Default)]
pub struct Search(FxHashMap<Board, bool>);

fn after(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.play(cell).expect("the cell is in a group");
    board
}

impl Search {
    pub fn can_clear(&mut self, board: &Board) -> bool {
        if board.is_cleared() || board.color_counts().contains(&1) {
            return board.is_cleared();
        }
        if let Some(&known) = self.0.get(board) {
            return known;
        }
        let can = board.groups().iter().any(|group| self.can_clear(&after(board, group[0])));
        self.0.insert(board.clone(), can);
        can
    }

    /// A cell of each group after which the board can still be cleared.
    pub fn working_moves<'a>(&'a mut self, board: &'a Board) -> impl Iterator<Item = Cell> + 'a {
        board.groups().into_iter().map(|group| group[0]).filter(|&cell| self.can_clear(&after(board, cell)))
    }
}

/// At least one and at most a third of its first moves work, and from the third level on the biggest group is not among them.
pub fn deal(level: u8, dice: &mut Dice) -> Board {
    let [rows, cols, colors] = LEVELS[usize::from(level.min(TOP_LEVEL))];
    loop {
        let board = Board::deal(Size::preset(rows, cols, colors), dice.bits());
        let groups = board.groups();
        let allowed = groups.len() / 3;
        let working: Vec<Cell> = Search::default().working_moves(&board).take(allowed + 1).collect();
        let biggest = groups.iter().map(Vec::len).max();
        let is_obvious = working.iter().any(|&cell| Some(board.group(cell).len()) == biggest);
        if (1..=allowed).contains(&working.len()) && !(is_obvious && level >= 2) {
            return board;
        }
    }
}

/// The last position of `game` that could still be cleared, so the one in which it went wrong.
pub fn turning_point(game: &Game) -> Option<Board> {
    let mut search = Search::default();
    let positions = (0..game.moves().len()).rev().map(|moves| game.after(moves).board().clone());
    let found =
        positions.take_while(|board| board.tiles_left() <= MOST_TILES).find(|board| search.can_clear(board));
    found.filter(|board| board.tiles_left() >= LEAST_TILES)
}
