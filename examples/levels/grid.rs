//! A small board as bit sets. It is quick, and it can be played under rules that lack something.

use pairfall::{Board, Cell};

pub const COLORS: usize = 7;
const COLUMN: u64 = 0xff;

#[derive(Clone, Copy, PartialEq)]
pub enum Physics {
    Real,
    NoFalling,
    NoClosing,
}

#[derive(Clone, Copy)]
pub struct Group {
    pub color: usize,
    tiles: u64,
}

impl Group {
    pub fn size(self) -> usize {
        self.tiles.count_ones() as usize
    }

    pub fn cell(self) -> Cell {
        let bit = self.tiles.trailing_zeros() as usize;
        Cell::new(bit / 8, bit % 8)
    }
}

/// The tiles of each color, a byte for each column. The eighth row stays empty, so that no group
/// runs from the top of one column to the foot of the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Grid([u64; COLORS]);

impl Grid {
    pub fn of(board: &Board) -> Self {
        let mut grid = Self::default();
        board.tiles().for_each(|(cell, color)| grid.0[usize::from(color)] |= 1 << (cell.col * 8 + cell.row));
        grid
    }

    pub fn counts(self) -> [usize; COLORS] {
        self.0.map(|tiles| tiles.count_ones() as usize)
    }

    pub fn tiles_left(self) -> usize {
        self.occupied().count_ones() as usize
    }

    fn occupied(self) -> u64 {
        self.0.iter().fold(0, |all, tiles| all | tiles)
    }

    pub fn groups(self) -> Vec<Group> {
        let around = |tiles: u64| tiles << 1 | tiles >> 1 | tiles << 8 | tiles >> 8;
        let mut groups = Vec::new();
        for (color, all) in self.0.into_iter().enumerate() {
            let mut unseen = all & around(all);
            while unseen != 0 {
                let mut tiles = 1 << unseen.trailing_zeros();
                while around(tiles) & unseen & !tiles != 0 {
                    tiles |= around(tiles) & unseen;
                }
                unseen &= !tiles;
                groups.push(Group { color, tiles });
            }
        }
        groups
    }

    pub fn without(mut self, group: Group, physics: Physics) -> Self {
        self.0[group.color] &= !group.tiles;
        let mut holes = if physics == Physics::NoFalling { 0 } else { group.tiles };
        while let Some(top) = holes.checked_ilog2() {
            self.shift(COLUMN << (top / 8 * 8) & u64::MAX << top, 1);
            holes ^= 1 << top;
        }
        if physics != Physics::NoClosing {
            let occupied = self.occupied();
            for foot in (0..occupied.checked_ilog2().unwrap_or(0) / 8).rev().map(|col| col * 8) {
                if occupied & COLUMN << foot == 0 {
                    self.shift(u64::MAX << foot, 8);
                }
            }
        }
        self
    }

    fn shift(&mut self, region: u64, bits: u32) {
        self.0 = self.0.map(|tiles| tiles & !region | (tiles & region) >> bits);
    }

    /// The share of neighboring pairs that match, or fail to, on both boards alike.
    pub fn likeness(self, other: Self) -> f64 {
        let matches = |grid: Self, step: u32| grid.0.iter().fold(0, |all, tiles| all | tiles & tiles >> step);
        let pairs = |grid: Self, step: u32| grid.occupied() & grid.occupied() >> step;
        let (mut alike, mut all) = (0, 0);
        for step in [1, 8] {
            let same = !(matches(self, step) ^ matches(other, step));
            alike += (pairs(self, step) & pairs(other, step) & same).count_ones();
            all += (pairs(self, step) | pairs(other, step)).count_ones();
        }
        f64::from(alike) / f64::from(all)
    }
}
