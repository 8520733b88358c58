//! What a screen reader says of a node, where that is not simply its text.

use super::{Node, Ui};
use crate::message::Message;
use std::ops::Range;

/// Of a larger board, only this many columns and rows around the cursor are named.
const MOST_CELLS_A_SIDE: usize = 26;

#[derive(Debug, Clone, Default)]
pub enum Voice {
    #[default]
    Own,
    Silent,
    Instead(String),
    Cells(SpokenCells),
}

/// Rows count from the top.
#[derive(Debug, Clone)]
pub struct SpokenCells {
    pub cursor: Option<(usize, usize)>,
    pub cols: Range<usize>,
    pub rows: Range<usize>,
    /// Row by row.
    pub names: Vec<String>,
}

fn around(middle: usize, count: usize) -> Range<usize> {
    let end = (middle + MOST_CELLS_A_SIDE / 2).max(MOST_CELLS_A_SIDE).min(count);
    end.saturating_sub(MOST_CELLS_A_SIDE)..end
}

/// Each of these is about the node that was added last, and costs nothing in a layout for the eye.
impl<C: 'static> Ui<'_, C> {
    fn give_voice(&mut self, voice: impl FnOnce(&Self) -> Voice) {
        if self.layout.is_spoken {
            let voice = voice(self);
            self.layout.nodes.last_mut().expect("a node comes before its voice").voice = voice;
        }
    }

    pub fn spoken_as(&mut self, words: impl FnOnce() -> Message) {
        self.give_voice(|ui| Voice::Instead(ui.say(words())));
    }

    /// For what another node says already.
    pub fn unspoken(&mut self) {
        self.give_voice(|_| Voice::Silent);
    }

    /// `namer` makes the function that names a cell of the board by its column and row.
    pub fn spoken_cells<F: Fn(usize, usize) -> Message>(
        &mut self,
        cursor: Option<(usize, usize)>,
        namer: impl FnOnce() -> F,
    ) {
        self.give_voice(|ui| {
            let grid = ui.layout.nodes.last().and_then(Node::grid).filter(|_| ui.context.is_heard());
            let Some(grid) = grid else { return Voice::Own };
            let ((col, row), name) = (cursor.unwrap_or((0, grid.cells.rows)), namer());
            let (cols, rows) = (around(col, grid.cells.cols), around(row, grid.cells.rows));
            let places = rows.clone().flat_map(|row| cols.clone().map(move |col| (col, row)));
            let names = places.map(|(col, row)| ui.say(name(col, row))).collect();
            Voice::Cells(SpokenCells { cursor, cols, rows, names })
        });
    }
}
