//! Finds the last position of a game that can still be cleared.
//!
//! Along one game the answer changes at most once: whatever leads to a clearable position is
//! clearable, and whatever follows a lost one is lost. So a few searches settle all of them.

use crate::coach::{Coach, Purpose};
use crate::rules::History;

pub enum Rewind {
    /// The position after this many moves has to be searched first.
    Search(usize),
    Done(Rewound),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rewound {
    /// The present position can be cleared.
    NotNeeded,
    /// `is_proven` if the move that was made from there is proven to lose.
    Back { moves: usize, is_proven: bool },
    /// `is_proven` if not even the deal can be cleared.
    Nowhere { is_proven: bool },
}

/// What is known of the position after `moves` by itself.
fn known(history: &History, coach: &Coach, moves: usize) -> Option<bool> {
    let end = history.line().board();
    if moves == history.line().moves().len() && end.is_over() {
        return Some(end.is_cleared());
    }
    coach.is_clearable(history.stops()[moves].key)
}

fn last_clearable(history: &History, coach: &Coach) -> Option<usize> {
    (0..history.stops().len()).rfind(|&moves| known(history, coach, moves) == Some(true))
}

fn is_lost(history: &History, coach: &Coach, moves: usize) -> bool {
    (0..=moves).any(|moves| known(history, coach, moves) == Some(false))
}

/// What is known of the present position, from it or from the others of the game.
pub fn can_be_cleared(history: &History, coach: &Coach) -> Option<bool> {
    if last_clearable(history, coach) >= Some(history.moves_made()) {
        return Some(true);
    }
    is_lost(history, coach, history.moves_made()).then_some(false)
}

pub fn next_step(history: &History, coach: &Coach) -> Rewind {
    let (present, clearable) = (history.moves_made(), last_clearable(history, coach));
    if clearable >= Some(present) {
        return Rewind::Done(Rewound::NotNeeded);
    }
    let first_open = clearable.map_or(0, |moves| moves + 1);
    let is_given_up = |&moves: &usize| {
        known(history, coach, moves).is_some()
            || coach.has_searched(history.stops()[moves].key, Purpose::Rewind)
    };
    let Some(given_up) = (first_open..=present).find(is_given_up) else { return Rewind::Search(present) };
    if given_up > first_open {
        // Late positions are the quickest to decide, so the steps back start small and double.
        let stride = (present - given_up).max(1);
        return Rewind::Search(given_up.saturating_sub(stride).max((first_open + given_up) / 2));
    }
    let is_proven = is_lost(history, coach, given_up);
    Rewind::Done(match clearable {
        Some(moves) => Rewound::Back { moves: present - moves, is_proven },
        None => Rewound::Nowhere { is_proven },
    })
}
