//! The solver's board.

use super::column::Column;
use super::hash::{PLACE_FACTORS, mix};
use super::moves::{Group, Moves, PackedCell};
use crate::rules::{Board, Scoring, Size};

/// A board without its history.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Position {
    /// The columns between two empty ones, so that every column has two neighbors.
    pub columns: Vec<Column>,
    counts: [u16; Size::MAX_COLORS],
    colors: usize,
    tiles: usize,
    /// The 16-bit words that a plane takes when packed.
    words: usize,
}

impl Position {
    /// Colors are renumbered as they first appear, so that the search cannot depend on their names.
    pub fn new(board: &Board) -> Self {
        let mut order = Vec::new();
        let mut counts = [0; Size::MAX_COLORS];
        let mut columns = vec![Column::default()];
        for stack in board.columns() {
            let mut planes = [0; 4];
            for (row, color) in stack.iter().enumerate() {
                if !order.contains(color) {
                    order.push(*color);
                }
                let number = order.iter().take_while(|&other| other != color).count();
                counts[number] += 1;
                for (p, plane) in planes.iter_mut().enumerate() {
                    *plane |= ((number as u64 + 1) >> p & 1) << row;
                }
            }
            columns.push(Column::new(planes));
        }
        columns.push(Column::default());
        let height = board.columns().iter().map(Vec::len).max().unwrap_or(1);
        let (colors, tiles) = (order.len(), board.tiles_left());
        Self { columns, counts, colors, tiles, words: height.div_ceil(16) }
    }

    #[inline(always)]
    pub fn tiles(&self) -> usize {
        self.tiles
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        self.columns.len() - 2
    }

    /// The tiles left of each color.
    #[inline(always)]
    pub fn counts(&self) -> &[u16] {
        &self.counts[..self.colors]
    }

    /// A color that is down to one tile can never be removed.
    #[inline(always)]
    pub fn may_clear(&self) -> bool {
        !self.counts.contains(&1)
    }

    /// No line from here wins more: every color in one group, and the board cleared.
    #[inline(always)]
    pub fn ceiling(&self, scoring: Scoring) -> i32 {
        let groups = self.counts().iter().map(|&count| scoring.group_points(count.into()));
        groups.sum::<i32>() + if self.may_clear() { scoring.clear_bonus() } else { 0 }
    }

    /// No more positions can arise from this one, since each keeps a different set of its tiles.
    pub fn most_descendants(&self) -> usize {
        2usize.saturating_pow(self.tiles as u32)
    }

    /// A hash of the color counts.
    #[inline(always)]
    pub fn family(&self) -> u16 {
        let terms = self.counts().iter().zip(&PLACE_FACTORS);
        terms.fold(0, |hash: u16, (&count, &factor)| hash.wrapping_add(count.wrapping_mul(factor as u16)))
    }

    /// Each column between its left and right neighbors.
    #[inline(always)]
    pub fn neighborhoods(&self) -> impl Iterator<Item = [&Column; 3]> {
        self.columns.windows(3).map(|three| [&three[0], &three[1], &three[2]])
    }

    /// The search takes two positions with the same 64-bit hash for the same position.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let terms = self.columns.iter().zip(&PLACE_FACTORS);
        terms.fold(0, |hash: u64, (column, &factor)| hash.wrapping_add(column.key.wrapping_mul(factor)))
    }

    /// What removing `group` adds to the hash, unless it empties a column and so moves others.
    #[inline(always)]
    pub fn hash_change(&self, moves: &Moves, group: &Group) -> Option<u64> {
        let mut change: u64 = 0;
        for (x, &rows) in (group.first_column..).zip(moves.rows(group)) {
            let (before, after) = (self.columns[x].key, self.columns[x].without(rows).key);
            if after == 0 {
                return None;
            }
            change = change.wrapping_add(after.wrapping_sub(before).wrapping_mul(PLACE_FACTORS[x]));
        }
        Some(change)
    }

    /// A hash of `group`, the main color and the columns in and beside the group, wherever they are.
    #[inline(always)]
    pub fn move_key(&self, group: &Group, main: usize) -> u64 {
        let seed = (main as u64) << 8 | u64::from(group.cell.row);
        let columns = &self.columns[group.first_column - 1..=group.first_column + group.width];
        mix(columns.iter().fold(seed, |hash, column| hash.rotate_left(13) ^ column.key))
    }

    /// Becomes `parent` after the removal of `group`, which `moves` found in it.
    #[inline(always)]
    pub fn set_child(&mut self, parent: &Self, moves: &Moves, group: &Group) {
        self.columns.clone_from(&parent.columns);
        (self.counts, self.tiles) = (parent.counts, parent.tiles);
        (self.colors, self.words) = (parent.colors, parent.words);
        self.remove(moves, group);
    }

    /// Removes the group at `cell` and returns its size. `moves` is only used as room to work in.
    #[inline(always)]
    pub fn play(&mut self, moves: &mut Moves, cell: PackedCell) -> usize {
        let group = moves.find_one(self, cell);
        self.remove(moves, &group);
        group.tiles
    }

    /// Removes `group`, which `moves` found here.
    #[inline(always)]
    pub fn remove(&mut self, moves: &Moves, group: &Group) {
        let mut emptied = false;
        for (column, &rows) in self.columns[group.first_column..].iter_mut().zip(moves.rows(group)) {
            *column = column.without(rows);
            emptied |= column.filled() == 0;
        }
        if emptied {
            self.columns.retain(|column| column.filled() != 0);
            self.columns.insert(0, Column::default());
            self.columns.push(Column::default());
        }
        self.counts[group.color] -= group.tiles as u16;
        self.tiles -= group.tiles;
    }

    /// The length of what [`Self::pack`] appends.
    pub fn packed_len(&self) -> usize {
        1 + self.colors + self.width() * 4 * self.words
    }

    /// Appends the position in a fifth of its working size.
    #[inline(always)]
    pub fn pack(&self, packed: &mut Vec<u16>) {
        packed.push(self.width() as u16);
        packed.extend_from_slice(self.counts());
        for column in &self.columns[1..=self.width()] {
            for word in 0..self.words {
                packed.extend(column.planes.map(|plane| (plane >> (16 * word)) as u16));
            }
        }
    }

    /// Becomes the position at the start of `packed`, which comes from the same game.
    #[inline(always)]
    pub fn unpack(&mut self, packed: &[u16]) {
        let (counts, columns) = packed[1..].split_at(self.colors);
        self.counts[..self.colors].copy_from_slice(counts);
        self.tiles = counts.iter().map(|&count| usize::from(count)).sum();
        self.columns.truncate(1);
        for column in columns.chunks_exact(4 * self.words).take(packed[0].into()) {
            let mut planes = [0; 4];
            for (word, parts) in column.chunks_exact(4).enumerate() {
                for (plane, &part) in planes.iter_mut().zip(parts) {
                    *plane |= u64::from(part) << (16 * word);
                }
            }
            self.columns.push(Column::new(planes));
        }
        self.columns.push(Column::default());
    }
}
