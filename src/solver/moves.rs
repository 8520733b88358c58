//! Lists the moves of a position. Most are its parent's, so only those near the last move are looked for.

use super::column::Column;
use super::group::{Group, PackedCell};
use super::hash::mix;
use super::position::Position;
use super::thumb::FEW_COLORS;
use crate::rules::Size;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Move {
    /// A hash of the cell and of the columns in and beside the group. Other columns can do as they like.
    pub key: u64,
    pub tiles: u16,
    pub cell: PackedCell,
    pub color: u8,
    last_column: u8,
}

impl Move {
    #[inline(always)]
    pub fn salted(self, salt: u64) -> Self {
        Self { key: self.key ^ salt, ..self }
    }

    #[inline(always)]
    pub fn new<C: Column>(position: &Position<C>, group: &Group) -> Self {
        let (cell, columns) = (group.cell(), position.hash_of(group.first - 1, group.last + 1));
        let key = mix(columns ^ (u64::from(cell.col) << 8 | u64::from(cell.row)));
        Self { key, tiles: group.tiles, cell, color: group.color as u8, last_column: group.last as u8 }
    }
}

pub struct Moves {
    pub list: Vec<Move>,
    /// The list has the inherited moves first.
    inherited: usize,
    /// The tiles of the groups found so far.
    taken: [u64; Size::MAX_COLS + 2],
    group: Group,
}

impl Default for Moves {
    fn default() -> Self {
        Self { list: Vec::new(), inherited: 0, taken: [0; Size::MAX_COLS + 2], group: Group::default() }
    }
}

impl Moves {
    #[inline(always)]
    pub fn find_all<C: Column>(&mut self, position: &Position<C>) {
        self.list.clear();
        self.renew(position, 1, position.width());
    }

    /// Turns the parent's moves into those of `position`, which came from removing `group`.
    #[inline(always)]
    pub fn follow<C: Column>(&mut self, position: &Position<C>, group: &Group, has_narrowed: bool) {
        let last = if has_narrowed { Size::MAX_COLS } else { group.last + 1 };
        self.renew(position, (group.first - 1).max(1), last);
    }

    /// The moves that the parent did not have, or not with the same key.
    #[inline(always)]
    pub fn fresh(&self) -> &[Move] {
        &self.list[self.inherited..]
    }

    /// Drops all but `most` moves. Those high up disturb the fewest others, so a huge board is best
    /// played from the top down. With few `colors`, it is the small groups that disturb the least.
    /// Of the `saved` color only the largest group counts.
    pub fn keep_gentlest(&mut self, most: usize, saved: usize, colors: usize) {
        if self.list.len() > most {
            let salt = self.list.iter().fold(0, |sum, choice| sum ^ choice.key);
            let is_saved = |choice: &Move| usize::from(choice.color) == saved;
            let big_move = self
                .list
                .iter()
                .filter(|choice| is_saved(choice))
                .map(|choice| (choice.tiles, choice.key))
                .max();
            let is_wanted = |choice: &Move| !is_saved(choice) || Some((choice.tiles, choice.key)) == big_move;
            let rank = |choice: &Move| match is_saved(choice) {
                true => 0,
                false if colors <= FEW_COLORS => choice.tiles,
                false => Size::MAX_ROWS as u16 - u16::from(choice.cell.row),
            };
            let order = |choice: &Move| (!is_wanted(choice), rank(choice), mix(choice.key ^ salt));
            self.list.select_nth_unstable_by_key(most, order);
            self.list.truncate(most);
            self.list.sort_unstable_by_key(order);
        }
    }

    /// Replaces the moves that have a tile in the columns from `first` to `last`.
    #[inline(always)]
    fn renew<C: Column>(&mut self, position: &Position<C>, first: usize, last: usize) {
        // Unlike `retain`, this has no branch to mispredict.
        let mut kept = 0;
        for index in 0..self.list.len() {
            let old = self.list[index];
            self.list[kept] = old;
            kept += usize::from((usize::from(old.last_column) < first) | (usize::from(old.cell.col) >= last));
        }
        self.list.truncate(kept);
        self.inherited = kept;

        let columns = &position.columns;
        let range = first..last.min(position.width()) + 1;
        for x in range.clone() {
            self.taken[x] = !columns[x].paired(&columns[x - 1], &columns[x + 1]);
        }
        for x in range {
            while self.taken[x] != u64::MAX {
                self.group.find(position, PackedCell::new(x - 1, self.taken[x].trailing_ones()));
                for (x, rows) in self.group.rows() {
                    self.taken[x] |= rows;
                }
                self.list.push(Move::new(position, &self.group));
            }
        }
    }
}
