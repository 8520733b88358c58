//! A SameGame board in words, for a screen reader.

use crate::engine::ui::Added;
use crate::engine::words;
use crate::message;
use crate::message::Message;
use crate::rules::{Board, Cell, Game, Outcome};

/// The cell in a row that is counted from the top, as a screen reader counts, or the other way round.
pub fn upside_down(board: &Board, col: usize, row: usize) -> Cell {
    Cell::new(col, board.size().rows() - 1 - row)
}

fn points(points: i32) -> Message {
    message!("progress-in-points", points = points)
}

/// The group at `cell` has `tiles`, and is `worth` so much.
fn in_words(board: &Board, cell: Cell, (tiles, worth): (usize, i32), note: Option<&'static str>) -> Message {
    let content = match board.get(cell).map(words::color) {
        None => "spoken-empty".into(),
        Some(color) if tiles < 2 => message!("spoken-lone-tile", color = color),
        Some(color) => {
            message!("spoken-group", color = color, tiles = tiles, points = points(worth))
        }
    };
    let place = message!("spoken-place", column = cell.col + 1, row = board.size().rows() - cell.row);
    words::list([Some(content), note.map(Message::from), Some(place)].into_iter().flatten())
}

/// The color at `cell`, the size and worth of its group, and its place.
pub fn describe(game: &Game, cell: Cell) -> Message {
    let group = game.board().group(cell);
    in_words(game.board(), cell, (group.len(), game.worth(&group)), None)
}

pub fn popped(before: &Game, outcome: &Outcome) -> Message {
    let (board, tiles) = (before.board(), outcome.removed.len());
    let color = words::color(board.get(outcome.removed[0]).unwrap_or(0));
    let left = board.tiles_left() - tiles + outcome.arrived.len() * board.size().rows();
    let (points, left) = (points(before.worth(&outcome.removed)), message!("tiles-remaining", tiles = left));
    message!("spoken-popped", tiles = tiles, color = color, points = points, left = left)
}

/// `note` says how a cell is highlighted.
pub fn name_cells(
    added: Added,
    game: &Game,
    cursor: Option<Cell>,
    note: impl Fn(Cell) -> Option<&'static str>,
) {
    let board = game.board();
    let cursor = cursor.map(|cell| (cell.col, upside_down(board, cell.col, cell.row).row));
    added.cells(cursor, || {
        let mut sizes = vec![(0, 0); board.size().cells()];
        for group in board.groups() {
            let size = (group.len(), game.worth(&group));
            group.iter().for_each(|&cell| sizes[board.index(cell)] = size);
        }
        move |col, row| {
            let cell = upside_down(board, col, row);
            in_words(board, cell, sizes[board.index(cell)], note(cell))
        }
    });
}
