//! What a puzzle is played for: medals or stars.

use super::saved::{Origin, Rival, SavedPuzzle, Target};
use crate::journey::Level;
use crate::medals::Marks;
use crate::rules::{Cell, Game, Goal};

pub enum Objective {
    Medals(Medals),
    Stars(Stars),
}

pub struct Medals {
    /// These two are `None` until they have been searched for.
    pub marks: Option<Marks>,
    pub target: Option<Target>,
    pub rival: Option<Rival>,
    /// The score of the best line that the dealer or the solver has shown.
    best_known: Option<i32>,
}

pub struct Stars {
    /// One for each star.
    pub goals: Vec<Goal>,
    /// `None` for a review's retry.
    pub level: Option<&'static Level>,
    /// For a retry: the line that reaches its goal.
    pub better_line: Vec<Cell>,
}

impl Objective {
    pub fn of(saved: &SavedPuzzle) -> Self {
        let stars = |goals: &[Goal], level| {
            Self::Stars(Stars { goals: goals.into(), level, better_line: saved.better_line.clone() })
        };
        match saved.origin {
            Origin::Retry { goal } => return stars(&[goal], None),
            Origin::Level { number } => {
                if let Some(level) = Level::get(number) {
                    return stars(&level.goals, Some(level));
                }
            }
            _ => {}
        }
        // A target from before there were marks depended on the machine, and may lie below gold.
        let target = saved.marks.and(saved.target);
        Self::Medals(Medals { marks: saved.marks, target, rival: saved.rival, best_known: None })
    }
}

impl Medals {
    /// The target is never below a line that is known.
    pub fn raise_target(&mut self, known: Option<i32>) {
        self.best_known = self.best_known.max(known);
        if let Some((target, score)) = self.target.as_mut().zip(self.best_known)
            && score > target.score
        {
            *target = Target { score, proven: false };
        }
    }

    /// The medal is due at the end of `game`, even if the solver is slow or cannot be loaded.
    pub fn set_marks(&mut self, game: &Game) {
        self.marks.get_or_insert_with(|| Marks::with_line(game.start(), game.scoring()).0);
    }
}
