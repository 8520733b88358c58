//! A line of play, as the search keeps it.

use super::column::Column;
use super::counts::NO_COLOR;
use super::group::{Group, PackedCell};
use super::plan::{Plan, Saved};
use super::position::Position;
use super::{Goal, Solution};

#[derive(Debug, Clone, Default)]
pub struct Line {
    pub moves: Vec<PackedCell>,
    pub score: i32,
    pub cleared: bool,
}

/// The two colors that had the largest groups in a line, the main one first.
#[derive(Debug, Clone, Copy)]
pub struct BigMoves {
    pub colors: Saved,
    pub tiles: [u16; 2],
}

impl BigMoves {
    pub fn plan(self) -> Plan {
        Plan::Save(self.colors)
    }
}

impl Line {
    pub fn solution(&self, proven: bool) -> Solution {
        let moves = self.moves.iter().map(|&cell| cell.into()).collect();
        Solution { moves, score: self.score, cleared: self.cleared, proven, effort: 0, shortage: None }
    }

    pub fn beats(&self, other: &Self, goal: Goal) -> bool {
        let merit = |line: &Self| (goal == Goal::Clear && line.cleared, line.score);
        merit(self) > merit(other)
    }

    /// Shows `visit` each move's group, and the position after it.
    pub fn replay<C: Column>(&self, root: &Position<C>, mut visit: impl FnMut(&Group, &Position<C>)) {
        let (mut position, mut group) = (root.clone(), Group::default());
        for &cell in &self.moves {
            position.play(cell, &mut group);
            visit(&group, &position);
        }
    }

    pub fn big_moves<C: Column>(&self, root: &Position<C>) -> BigMoves {
        let mut largest: [_; NO_COLOR + 1] = std::array::from_fn(|color| (0, color));
        self.replay(root, |group, _| largest[group.color].0 = group.tiles.max(largest[group.color].0));
        largest.sort_unstable();
        let [.., second, main] = largest;
        BigMoves { colors: [main.1, second.1], tiles: [main.0, second.0] }
    }

    /// The moves that leave at least `tiles`.
    pub fn opening<C: Column>(&self, root: &Position<C>, tiles: usize) -> Vec<PackedCell> {
        let mut length = 0;
        self.replay(root, |_, position| length += usize::from(position.tiles() >= tiles));
        self.moves[..length].to_vec()
    }
}
