//! The idea of a line: which of the tiles on the board it saves up for a big move.

use crate::rules::{Board, Cell, Color};

/// A smaller group is not worth saving for.
const LEAST_SAVED: usize = 4;
/// A second color is named if its group has this many tiles, and a third of the first one's.
const LEAST_SECOND: usize = 6;

/// Tiles that go in one move of a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gathering {
    pub color: Color,
    /// Where they are before the line starts.
    pub tiles: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Plan {
    /// They lie apart now, and come together later. Other tiles of the main color may go first.
    Save { main: Gathering, second: Option<Gathering> },
    /// The line's biggest group is ready, and is its first move.
    CashIn(Gathering),
    /// Nothing big is gathered. The first move is among these tiles, which are all of their color.
    StartWith(Gathering),
}

/// The group of each move, traced back to where its tiles are on `board`.
fn gatherings(board: &Board, line: &[Cell]) -> Vec<Gathering> {
    let homes =
        |(col, stack): (usize, &Vec<Color>)| (0..stack.len()).map(|row| Cell::new(col, row)).collect();
    let mut homes: Vec<Vec<Cell>> = board.columns().iter().enumerate().map(homes).collect();
    let mut present = board.clone();
    let gather = |&cell: &Cell| {
        let color = present.get(cell)?;
        let mut removed = present.play(cell).ok()?.removed;
        // From the top down, so that taking one out does not shift the next.
        removed.sort_unstable_by_key(|cell| std::cmp::Reverse(cell.row));
        let tiles = removed.iter().map(|cell| homes[cell.col].remove(cell.row)).collect();
        homes.retain(|stack| !stack.is_empty());
        Some(Gathering { color, tiles })
    };
    line.iter().map_while(gather).collect()
}

impl Plan {
    /// `None` for a line without a move.
    pub fn of(board: &Board, line: &[Cell]) -> Option<Self> {
        let mut groups = gatherings(board, line);
        let first = groups.first()?.clone();
        groups.sort_by_key(|group| std::cmp::Reverse(group.tiles.len()));
        if groups[0] == first && first.tiles.len() >= LEAST_SAVED {
            return Some(Self::CashIn(first));
        }
        let lies_apart = |group: &Gathering| {
            let joined = board.group(group.tiles[0]);
            group.tiles.iter().any(|tile| !joined.contains(tile))
        };
        let mut saved =
            groups.into_iter().filter(|group| group.tiles.len() >= LEAST_SAVED && lies_apart(group));
        let Some(main) = saved.next() else {
            let tiles = board.tiles().filter(|&(_, color)| color == first.color).map(|(cell, _)| cell);
            return Some(Self::StartWith(Gathering { tiles: tiles.collect(), ..first }));
        };
        let least = LEAST_SECOND.max(main.tiles.len() / 3);
        // Nobody is told to save the color that the first move pops, so two are named only if it is neither.
        let second = saved
            .find(|group| ![main.color, first.color].contains(&group.color) && group.tiles.len() >= least)
            .filter(|_| main.color != first.color);
        Some(Self::Save { main, second })
    }

    /// The tiles that it is about.
    pub fn tiles(&self) -> Vec<Cell> {
        match self {
            Self::Save { main, second } => {
                second.iter().chain([main]).flat_map(|group| group.tiles.clone()).collect()
            }
            Self::CashIn(group) | Self::StartWith(group) => group.tiles.clone(),
        }
    }
}
