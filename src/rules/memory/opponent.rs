//! The computer's play.

use super::{Memory, Place, Shown};
use crate::rules::Dice;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// Adapts to the people at the table.
    Gentle,
    Easy,
    Normal,
    Perfect,
}

impl Memory {
    /// How many of the most recently shown cards the computer remembers.
    fn capacity(&self, strength: Strength) -> usize {
        match strength {
            Strength::Gentle => self.gentle_capacity(),
            Strength::Easy => 2 + self.size.cards() / 16,
            Strength::Normal => 3 + self.size.cards() / 6,
            Strength::Perfect => self.size.cards(),
        }
    }

    /// The card that the computer would turn over next.
    pub fn computer_choice(&self, strength: Strength, dice: &mut Dice) -> Option<Place> {
        let face_down: Vec<Place> = self.size.places().filter(|&p| self.check(p).is_ok()).collect();
        let mut remembered: Vec<Shown> = Vec::new();
        for shown in self.shown().rev().filter(|&(place, _)| self.check(place).is_ok()) {
            if !remembered.contains(&shown) {
                remembered.push(shown);
            }
        }
        remembered.truncate(self.capacity(strength));
        let open = self.open.map(|place| (place, self.face(place)));
        choose(&face_down, &remembered, open, dice)
    }
}

/// The decision is made here, where the game and its hidden faces are out of reach.
fn choose(face_down: &[Place], remembered: &[Shown], open: Option<Shown>, dice: &mut Dice) -> Option<Place> {
    let twin_of = |&(place, face): &Shown| {
        remembered.iter().find(|other| other.1 == face && other.0 != place).map(|other| other.0)
    };
    let sure = match open {
        Some(open) => twin_of(&open),
        None => remembered.iter().find_map(twin_of),
    };
    let is_unknown = |place: &Place| remembered.iter().all(|(known, _)| known != place);
    let unknown: Vec<Place> = face_down.iter().copied().filter(is_unknown).collect();
    sure.or_else(|| dice.pick(&unknown)).or_else(|| dice.pick(face_down))
}
