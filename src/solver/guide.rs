//! Holds a beam to known lines in some columns, and leaves it free in the others.
//!
//! A move changes only its own columns, so most of a good line still works when one part of the board is
//! played anew. The guide does not care in which order independent moves are made.

use super::column::Column;
use super::group::Group;
use super::hash::Slots;
use super::line::Line;
use super::moves::Move;
use super::position::Position;
use std::sync::Arc;

/// The beam is on its own for the last so many tiles in a hundred, where the order of moves matters too much.
const FREE_ENDING: usize = 27;
/// Over as many before that, the pull fades out and no move is forced.
const FADING: usize = 15;

/// A line to follow.
#[derive(Debug, Clone)]
pub struct Model {
    pub line: Arc<Line>,
    /// A bit for each column of the deal in which to follow it.
    pub columns: u128,
    /// The points that a column is worth while it looks as it once did in the line.
    pub pull: i8,
    /// Whether its moves are made without thinking, where their surroundings are as in the line.
    pub forces: bool,
}

#[derive(Default)]
pub struct Guide {
    is_active: bool,
    /// With fewer tiles the beam is on its own.
    until: usize,
    fading_tiles: usize,
    /// By the key of a column, or of two neighbors. A rare stranger in the same slot only adds a little noise.
    pulls: Slots<i8>,
    /// The keys of the moves to make without thinking.
    forced: Slots<u64>,
}

#[inline(always)]
fn pair_key<C: Column>(left: &C, right: &C) -> u64 {
    left.key().rotate_left(21) ^ right.key()
}

impl Guide {
    pub fn follow<C: Column>(&mut self, root: &Position<C>, models: &[Model]) {
        self.is_active = !models.is_empty();
        if !self.is_active {
            return;
        }
        self.until = root.tiles() * FREE_ENDING / 100;
        self.fading_tiles = root.tiles() * FADING / 100 + 1;
        self.pulls.reset(128 * root.tiles());
        self.forced.reset(8 * root.tiles());
        for model in models {
            self.add(root, model);
        }
    }

    fn add<C: Column>(&mut self, root: &Position<C>, model: &Model) {
        let (mut position, mut group) = (root.clone(), Group::default());
        // One for each of `position.columns`, with the empty ones at the edges.
        let mut is_held: Vec<bool> = (0..root.width()).map(|col| model.columns >> col & 1 == 1).collect();
        is_held.insert(0, true);
        is_held.push(true);
        for &cell in &model.line.moves {
            if position.tiles() < self.until {
                break;
            }
            // Only what the last move changed is new, but marking is cheap beside a search.
            for x in (1..=position.width()).filter(|&x| is_held[x]) {
                let (column, next) = (&position.columns[x], &position.columns[x + 1]);
                for key in
                    [Some(column.key()), is_held[x + 1].then(|| pair_key(column, next))].into_iter().flatten()
                {
                    let pull = self.pulls.at(key);
                    *pull = model.pull.max(*pull);
                }
            }
            group.find(&position, cell);
            let is_inside = is_held[group.first - 1..=group.last + 1].iter().all(|&held| held);
            if model.forces && is_inside && position.tiles() > self.until + self.fading_tiles {
                let key = Move::new(&position, &group).key;
                *self.forced.at(key) = key;
            }
            let emptied = group.rows().filter(|&(x, rows)| rows == position.columns[x].filled());
            for (gone, (x, _)) in emptied.enumerate() {
                is_held.remove(x - gone);
            }
            position.play(cell, &mut group);
        }
    }

    /// The points to add to the promise of `position`, while there is a model.
    #[inline(always)]
    pub fn pull<C: Column>(&mut self, position: &Position<C>) -> f32 {
        if position.tiles() < self.until {
            return 0.0;
        }
        let mut sum = 0;
        for [_, column, next] in position.neighborhoods() {
            sum +=
                i32::from(*self.pulls.at(column.key())) + i32::from(*self.pulls.at(pair_key(column, next)));
        }
        sum as f32 * ((position.tiles() - self.until) as f32 / self.fading_tiles as f32).min(1.0)
    }

    /// One of `moves` that a model made in just this neighborhood, all of which is held.
    #[inline(always)]
    pub fn forced(&mut self, moves: &[Move]) -> Option<Move> {
        if !self.is_active {
            return None;
        }
        moves.iter().find(|choice| *self.forced.at(choice.key) == choice.key).copied()
    }
}
