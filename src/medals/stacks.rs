//! A fast board for the games that set the marks. The solver has one too, but that one is free to
//! change between releases, and the marks are not.

use crate::rules::{Board, Cell, Size};

/// A column as four bit planes, with a bit for each row. They spell a tile's color plus one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Column([u64; 4]);

impl Column {
    fn color(self, row: usize) -> usize {
        self.0.iter().rev().fold(0, |code, plane| code << 1 | (plane >> row & 1) as usize) - 1
    }

    fn filled(self) -> u64 {
        self.0.iter().fold(0, |rows, plane| rows | plane)
    }

    /// The rows in which both columns have a tile of the same color.
    fn matches(self, other: Self) -> u64 {
        self.0.iter().zip(other.0).fold(self.filled(), |rows, (own, other)| rows & !(own ^ other))
    }

    fn rows_of(self, color: usize) -> u64 {
        self.matches(Self([0, 1, 2, 3].map(|bit| ((color as u64 + 1) >> bit & 1).wrapping_neg())))
    }

    fn remove(&mut self, mut rows: u64) {
        while rows != 0 {
            let top = 1 << rows.ilog2();
            self.0 = self.0.map(|plane| plane & (top - 1) | plane >> 1 & !(top - 1));
            rows ^= top;
        }
    }
}

/// A group that can be removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Group {
    /// Its lowest tile in its leftmost column.
    pub cell: Cell,
    pub color: usize,
    pub tiles: usize,
}

/// A position. Colors are numbered as they first appear, so that their names make no difference.
#[derive(Debug, Clone)]
pub struct Stacks {
    columns: Vec<Column>,
    counts: [usize; Size::MAX_COLORS],
}

impl Stacks {
    pub fn new(board: &Board) -> Self {
        let mut columns = vec![Column::default(); board.columns().len()];
        let (mut counts, mut names) = ([0; Size::MAX_COLORS], Vec::new());
        for (cell, name) in board.tiles() {
            let color = names.iter().position(|&known| known == name).unwrap_or_else(|| {
                names.push(name);
                names.len() - 1
            });
            counts[color] += 1;
            for (bit, plane) in columns[cell.col].0.iter_mut().enumerate() {
                *plane |= ((color as u64 + 1) >> bit & 1) << cell.row;
            }
        }
        Self { columns, counts }
    }

    /// The number of tiles of each color.
    pub fn counts(&self) -> &[usize] {
        &self.counts
    }

    pub fn tiles(&self) -> usize {
        self.counts.iter().sum()
    }

    /// The sizes of a color's islands: the parts of it that are a whole column or more apart.
    pub fn islands(&self, color: usize) -> impl Iterator<Item = usize> {
        let tiles = self.columns.iter().map(move |column| column.rows_of(color).count_ones() as usize);
        let mut run = 0;
        tiles.chain([0]).filter_map(move |tiles| {
            run += tiles;
            (tiles == 0 && run > 0).then(|| std::mem::take(&mut run))
        })
    }

    /// Replaces `groups` with every group, in the order of [`Board::groups`].
    pub fn find_groups(&self, groups: &mut Vec<Group>) {
        groups.clear();
        let mut flood = Flood::on(&self.columns);
        for (col, column) in self.columns.iter().enumerate() {
            // A group's first tile is joined to the one above it or the one on its right.
            let starts = flood.up[col] | flood.right[col];
            while starts & !flood.reached[col] != 0 {
                let row = (starts & !flood.reached[col]).trailing_zeros() as usize;
                let tiles = flood.spread(col, 1 << row);
                groups.push(Group { cell: Cell::new(col, row), color: column.color(row), tiles });
            }
        }
    }

    /// Removes a group that [`Self::find_groups`] has found in this position.
    pub fn remove(&mut self, group: Group) {
        let Cell { col, row } = group.cell;
        let end = self.columns.len().min(col + group.tiles);
        let span = &mut self.columns[col..end];
        let mut flood = Flood::on(span);
        flood.spread(0, 1 << row);
        for (column, &rows) in span.iter_mut().zip(&flood.reached) {
            column.remove(rows);
        }
        if span.contains(&Column::default()) {
            self.columns.retain(|column| column.filled() != 0);
        }
        self.counts[group.color] -= group.tiles;
    }

    /// Becomes `parent` without `group`, and keeps its own memory.
    pub fn set_child(&mut self, parent: &Self, group: Group) {
        self.columns.clone_from(&parent.columns);
        self.counts = parent.counts;
        self.remove(group);
    }
}

/// Finds connected tiles. Each array has a set of rows for each column.
struct Flood {
    /// The tiles that have their color above them.
    up: [u64; Size::MAX_COLS],
    /// The tiles that have their color on their right.
    right: [u64; Size::MAX_COLS],
    reached: [u64; Size::MAX_COLS],
}

impl Flood {
    fn on(columns: &[Column]) -> Self {
        let none = [0; Size::MAX_COLS];
        let mut flood = Self { up: none, right: none, reached: none };
        for (col, &column) in columns.iter().enumerate() {
            flood.up[col] = column.matches(Column(column.0.map(|plane| plane >> 1)));
            flood.right[col] = columns.get(col + 1).map_or(0, |&next| column.matches(next));
        }
        flood
    }

    /// Reaches `rows` of a column and all that is joined to them, and counts the new tiles.
    fn spread(&mut self, col: usize, mut rows: u64) -> usize {
        let up = self.up[col];
        loop {
            let grown = rows | (rows & up) << 1 | rows >> 1 & up;
            if grown == rows {
                break;
            }
            rows = grown;
        }
        self.reached[col] |= rows;
        let mut tiles = rows.count_ones() as usize;
        if rows & self.right[col] != 0 {
            tiles += self.cross(col + 1, rows & self.right[col]);
        }
        if col > 0 {
            tiles += self.cross(col - 1, rows & self.right[col - 1]);
        }
        tiles
    }

    fn cross(&mut self, col: usize, rows: u64) -> usize {
        let new = rows & !self.reached[col];
        if new == 0 { 0 } else { self.spread(col, new) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Dice;

    #[test]
    fn it_plays_by_the_plain_rules() {
        let mut dice = Dice::new(1);
        let random = |_| [dice.between(1, 14), dice.between(1, 16), dice.between(1, 6)];
        let sizes: Vec<_> =
            (0..150).map(random).chain([[50, 6, 2], [4, 80, 3], [50, 80, 1], [20, 20, 12]]).collect();
        for size in sizes {
            let mut board = Board::deal(size.try_into().unwrap(), dice.bits());
            let (mut stacks, mut groups) = (Stacks::new(&board), Vec::new());
            loop {
                stacks.find_groups(&mut groups);
                let found = groups.iter().map(|group| (group.cell, group.tiles, stacks.counts[group.color]));
                let (plain, counts) = (board.groups(), board.color_counts());
                let of_color = |cell| counts[usize::from(board.get(cell).unwrap())];
                assert!(
                    found.eq(plain.iter().map(|group| (group[0], group.len(), of_color(group[0])))),
                    "{board}"
                );
                assert_eq!(stacks.tiles(), board.tiles_left());
                let Some(group) = dice.pick(&groups) else { break };
                stacks.remove(group);
                board.play(group.cell).unwrap();
            }
        }
    }
}
