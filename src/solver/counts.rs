//! What follows from the number of tiles of each color, wherever they lie.

use super::hash::PLACE_FACTORS;
use crate::rules::{Scoring, Size};

/// Stands in for a saved color on a board that has too few.
pub const NO_COLOR: usize = Size::MAX_COLORS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counts {
    by_color: [u16; NO_COLOR + 1],
    colors: u16,
    tiles: u16,
    family: u16,
}

impl Counts {
    pub fn add(&mut self, color: usize) {
        self.colors = self.colors.max(color as u16 + 1);
        self.by_color[color] += 1;
        self.tiles += 1;
        self.family = self.family.wrapping_add(PLACE_FACTORS[color] as u16);
    }

    #[inline(always)]
    pub fn remove(&mut self, color: usize, tiles: u16) {
        self.family = self.family_without(color, tiles);
        self.by_color[color] -= tiles;
        self.tiles -= tiles;
    }

    #[inline(always)]
    pub fn of(&self, color: usize) -> u16 {
        self.by_color[color]
    }

    /// For each color of the deal.
    #[inline(always)]
    pub fn each(&self) -> &[u16] {
        &self.by_color[..self.colors.into()]
    }

    #[inline(always)]
    pub fn tiles(&self) -> usize {
        self.tiles.into()
    }

    /// A hash of the counts after a move. Positions of one family tend to share their fate.
    #[inline(always)]
    pub fn family_without(&self, color: usize, tiles: u16) -> u16 {
        self.family.wrapping_sub(tiles.wrapping_mul(PLACE_FACTORS[color] as u16))
    }

    /// A color that is down to one tile can never be removed.
    #[inline(always)]
    pub fn may_clear(&self) -> bool {
        !self.by_color.contains(&1)
    }

    /// The points for taking each color in one move.
    #[inline(always)]
    pub fn group_points(&self, scoring: Scoring) -> i32 {
        self.each().iter().map(|&count| scoring.group_points(count.into())).sum()
    }

    /// No line from here wins more.
    #[inline(always)]
    pub fn ceiling(&self, scoring: Scoring) -> i32 {
        self.group_points(scoring) + if self.may_clear() { scoring.clear_bonus() } else { 0 }
    }

    pub fn ending_points(&self, scoring: Scoring) -> i32 {
        scoring.ending_points(&self.by_color.map(usize::from))
    }

    /// No more positions can arise from here, since each keeps a different set of the tiles.
    pub fn most_descendants(&self) -> usize {
        2usize.saturating_pow(self.tiles.into())
    }
}
