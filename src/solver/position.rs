//! The solver's board.

use super::column::Column;
use super::counts::Counts;
use super::group::{Group, PackedCell};
use super::hash::PLACE_FACTORS;
use crate::rules::Board;

/// A board without its history.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Position<C> {
    /// The columns between two empty ones, so that every column has two neighbors.
    pub columns: Vec<C>,
    pub counts: Counts,
    /// The search takes two positions with the same 64-bit hash for the same position.
    pub hash: u64,
}

impl<C: Column> Position<C> {
    /// Colors are renumbered as they first appear, so that the search cannot depend on their names.
    pub fn new(board: &Board) -> Self {
        let mut order = Vec::new();
        let mut position = Self { columns: vec![C::default()], ..Self::default() };
        for stack in board.columns() {
            let mut planes = [0; 4];
            for (row, color) in stack.iter().enumerate() {
                if !order.contains(color) {
                    order.push(*color);
                }
                let number = order.iter().take_while(|&other| other != color).count();
                position.counts.add(number);
                for (p, plane) in planes.iter_mut().enumerate() {
                    *plane |= ((number as u64 + 1) >> p & 1) << row;
                }
            }
            position.columns.push(C::new(planes));
        }
        position.columns.push(C::default());
        position.hash = position.hash_of(0, position.width());
        position
    }

    #[inline(always)]
    pub fn tiles(&self) -> usize {
        self.counts.tiles()
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        self.columns.len() - 2
    }

    /// Each column between its left and right neighbors.
    #[inline(always)]
    pub fn neighborhoods(&self) -> impl Iterator<Item = &[C; 3]> {
        self.columns.windows(3).filter_map(<[C]>::first_chunk)
    }

    /// What the columns from `first` to `last` add to the hash.
    #[inline(always)]
    pub fn hash_of(&self, first: usize, last: usize) -> u64 {
        let terms = self.columns[first..=last].iter().zip(&PLACE_FACTORS[first..]);
        terms.fold(0, |hash: u64, (column, &factor)| hash.wrapping_add(column.key().wrapping_mul(factor)))
    }

    /// Like `clone_from`, but it keeps its own buffer.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        self.columns.clone_from(&other.columns);
        (self.counts, self.hash) = (other.counts, other.hash);
    }

    /// Removes the group at `cell`, and leaves it in `group`.
    #[inline(always)]
    pub fn play(&mut self, cell: PackedCell, group: &mut Group) {
        group.find(self, cell);
        let mut emptied = false;
        for (x, rows) in group.rows() {
            let (before, after) = (self.columns[x], self.columns[x].without(rows));
            let change = after.key().wrapping_sub(before.key()).wrapping_mul(PLACE_FACTORS[x]);
            self.hash = self.hash.wrapping_add(change);
            self.columns[x] = after;
            emptied |= after.filled() == 0;
        }
        if emptied {
            self.columns.retain(|column| column.filled() != 0);
            self.columns.insert(0, C::default());
            self.columns.push(C::default());
            self.hash = self.hash_of(0, self.width());
        }
        self.counts.remove(group.color, group.tiles);
    }
}
