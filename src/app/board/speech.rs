//! A SameGame board in words, for a screen reader.

use crate::app::ui::Ui;
use crate::app::words;
use crate::message;
use crate::message::Message;
use crate::rules::{Board, Cell, Scoring};

/// The cell in a row that is counted from the top, as a screen reader counts, or the other way round.
pub fn upside_down(board: &Board, col: usize, row: usize) -> Cell {
    Cell::new(col, board.size().rows() - 1 - row)
}

fn points(scoring: Scoring, tiles: usize) -> Message {
    message!("progress-in-points", points = scoring.group_points(tiles))
}

fn in_words(
    board: &Board,
    scoring: Scoring,
    cell: Cell,
    tiles: usize,
    note: Option<&'static str>,
) -> Message {
    let content = match board.get(cell).map(words::color) {
        None => "spoken-empty".into(),
        Some(color) if tiles < 2 => message!("spoken-lone-tile", color = color),
        Some(color) => {
            message!("spoken-group", color = color, tiles = tiles, points = points(scoring, tiles))
        }
    };
    let place = message!("spoken-place", column = cell.col + 1, row = board.size().rows() - cell.row);
    words::list([Some(content), note.map(Message::from), Some(place)].into_iter().flatten())
}

/// The color at `cell`, the size and worth of its group, and its place.
pub fn describe(board: &Board, scoring: Scoring, cell: Cell) -> Message {
    in_words(board, scoring, cell, board.group(cell).len(), None)
}

/// For the move that has taken `tiles` tiles from `before`, one of them at `cell`.
pub fn popped(before: &Board, scoring: Scoring, cell: Cell, tiles: usize) -> Message {
    let color = words::color(before.get(cell).unwrap_or(0));
    let left = message!("tiles-remaining", tiles = before.tiles_left() - tiles);
    message!("spoken-popped", tiles = tiles, color = color, points = points(scoring, tiles), left = left)
}

/// Names the cells of the board that was added last. `note` says how a cell is highlighted.
pub fn name_cells<C: 'static>(
    ui: &mut Ui<C>,
    board: &Board,
    scoring: Scoring,
    cursor: Option<Cell>,
    note: impl Fn(Cell) -> Option<&'static str>,
) {
    let cursor = cursor.map(|cell| (cell.col, upside_down(board, cell.col, cell.row).row));
    ui.spoken_cells(cursor, || {
        let mut sizes = vec![0; board.size().cells()];
        for group in board.groups() {
            group.iter().for_each(|&cell| sizes[board.index(cell)] = group.len());
        }
        move |col, row| {
            let cell = upside_down(board, col, row);
            in_words(board, scoring, cell, sizes[board.index(cell)], note(cell))
        }
    });
}
