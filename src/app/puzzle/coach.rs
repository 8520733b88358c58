//! What is known about the positions of one deal.
//!
//! Every line that turns up is noted move by move. Following the notes from any position gives
//! one coherent game that wins at least what was noted, so hints never contradict each other.

use super::question::{Answer, PositionKey, Purpose, Trace, key_of};
use crate::rules::{Board, Cell};
use std::collections::{HashMap, HashSet};

#[derive(Debug, Clone, Copy)]
pub struct Advice {
    pub cell: Cell,
    pub to_come: i32,
    /// The solver has chosen this move, rather than the player or the dealer.
    pub is_vetted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clearability {
    Yes,
    No,
    /// The search ended without an answer.
    Unknown,
}

#[derive(Default)]
pub struct Coach {
    advice: HashMap<PositionKey, Advice>,
    clearability: HashMap<PositionKey, Clearability>,
    /// The positions that a review has searched, and those that it has searched again.
    reviewed: HashSet<PositionKey>,
    rechecked: HashSet<PositionKey>,
}

impl Coach {
    pub fn note(&mut self, line: &Trace, is_vetted: bool) {
        for step in &line.steps {
            let new = Advice { cell: step.cell, to_come: step.to_come, is_vetted };
            let known = self.advice.entry(step.position).or_insert(new);
            let is_vetted = is_vetted || known.is_vetted;
            *known = Advice { is_vetted, ..if new.to_come > known.to_come { new } else { *known } };
            if line.clears {
                self.clearability.insert(step.position, Clearability::Yes);
            }
        }
    }

    pub fn learn(&mut self, answer: &Answer) {
        let position = answer.topic.position;
        self.note(&answer.line, answer.topic.purpose != Purpose::Verdict);
        match answer.topic.purpose {
            Purpose::Verdict if !answer.line.clears => {
                let verdict = if answer.proven { Clearability::No } else { Clearability::Unknown };
                self.clearability.entry(position).or_insert(verdict);
            }
            Purpose::Review => drop(self.reviewed.insert(position)),
            Purpose::Recheck => drop(self.rechecked.insert(position)),
            _ => {}
        }
    }

    pub fn advice(&self, position: PositionKey) -> Option<Advice> {
        self.advice.get(&position).copied()
    }

    pub fn clearability(&self, position: PositionKey) -> Option<Clearability> {
        self.clearability.get(&position).copied()
    }

    pub fn is_reviewed(&self, position: PositionKey) -> bool {
        self.reviewed.contains(&position)
    }

    pub fn is_rechecked(&self, position: PositionKey) -> bool {
        self.rechecked.contains(&position)
    }

    /// The best known line from `board`.
    pub fn line(&self, board: &Board) -> Vec<Cell> {
        let mut board = board.clone();
        std::iter::from_fn(|| {
            let cell = self.advice(key_of(&board))?.cell;
            board.play(cell).ok().map(|_| cell)
        })
        .collect()
    }
}
