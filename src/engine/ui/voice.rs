//! What a screen reader says of a node, where that is not simply its text.

use super::Node;
use crate::engine::Context;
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

/// A node that has just been added, to say how a screen reader treats it.
pub struct Added<'n> {
    pub(super) node: &'n mut Node,
    /// `None` in a layout for the eye, where words would be a waste.
    pub(super) context: Option<&'n Context>,
}

impl Added<'_> {
    pub fn heading(self) -> Self {
        self.node.is_heading = true;
        self
    }

    /// It is announced whenever it changes.
    pub fn live(self) -> Self {
        self.node.announces_changes = true;
        self
    }

    pub fn spoken(self, words: impl FnOnce() -> Message) -> Self {
        if let Some(context) = self.context {
            self.node.voice = Voice::Instead(context.say(words()));
        }
        self
    }

    /// For what another node says already.
    pub fn silent(self) {
        self.node.voice = Voice::Silent;
    }

    /// For a board. `namer` makes the function that names a cell by its column and row.
    pub fn cells<F: Fn(usize, usize) -> Message>(
        self,
        cursor: Option<(usize, usize)>,
        namer: impl FnOnce() -> F,
    ) {
        let listening = self.context.filter(|context| context.screen_reader_active());
        let Some((context, grid)) = listening.zip(self.node.grid()) else { return };
        let ((col, row), name) = (cursor.unwrap_or((0, grid.cells.rows)), namer());
        let (cols, rows) = (around(col, grid.cells.cols), around(row, grid.cells.rows));
        let places = rows.clone().flat_map(|row| cols.clone().map(move |col| (col, row)));
        let names = places.map(|(col, row)| context.say(name(col, row))).collect();
        self.node.voice = Voice::Cells(SpokenCells { cursor, cols, rows, names });
    }
}
