//! What is known about the positions of one deal.
//!
//! Every line that turns up is noted move by move. Following the notes from any position gives
//! one coherent game that wins at least what was noted, so hints never contradict each other.

use super::{Answer, Purpose, Topic, Trace};
use crate::rules::{Board, Cell, PositionKey};
use std::collections::{HashMap, HashSet};

#[derive(Debug, Clone, Copy)]
pub struct Advice {
    pub cell: Cell,
    pub to_come: i32,
    /// The solver has chosen this move, rather than the player or the dealer.
    pub is_vetted: bool,
}

#[derive(Default)]
pub struct Coach {
    advice: HashMap<PositionKey, Advice>,
    /// Only what has a line or a proof behind it.
    clearable: HashMap<PositionKey, bool>,
    searched: HashSet<(PositionKey, Purpose)>,
}

impl Coach {
    pub fn note(&mut self, line: &Trace, is_vetted: bool) {
        for step in &line.steps {
            let new = Advice { cell: step.cell, to_come: step.to_come, is_vetted };
            let known = self.advice.entry(step.position).or_insert(new);
            let is_vetted = is_vetted || known.is_vetted;
            *known = Advice { is_vetted, ..if new.to_come > known.to_come { new } else { *known } };
            if line.clears {
                self.clearable.insert(step.position, true);
            }
        }
    }

    pub fn learn(&mut self, answer: &Answer) {
        let Topic { position, purpose, .. } = answer.topic;
        // Only the solver's own lines for points are good enough to be hints.
        self.note(&answer.line, matches!(purpose, Purpose::Target | Purpose::Hint));
        self.searched.insert((position, purpose));
        if purpose.is_about_clearing() && answer.proven {
            self.clearable.insert(position, false);
        }
    }

    pub fn advice(&self, position: PositionKey) -> Option<Advice> {
        self.advice.get(&position).copied()
    }

    pub fn is_clearable(&self, position: PositionKey) -> Option<bool> {
        self.clearable.get(&position).copied()
    }

    pub fn has_searched(&self, position: PositionKey, purpose: Purpose) -> bool {
        self.searched.contains(&(position, purpose))
    }

    /// The best known line from `board`.
    pub fn line(&self, board: &Board) -> Vec<Cell> {
        let mut board = board.clone();
        std::iter::from_fn(|| {
            let cell = self.advice(board.key())?.cell;
            board.play(cell).ok().map(|_| cell)
        })
        .collect()
    }
}
