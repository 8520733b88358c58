//! Which cards Memory is played with.

use serde::{Deserialize, Serialize};

/// Names one of the player's own decks by its content.
pub type DeckId = u64;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deck {
    /// Of any theme.
    #[default]
    Pictures,
    Animals,
    Food,
    Things,
    Numbers,
    /// Capital and small.
    Letters,
    /// Dots and digits.
    Dots,
    /// Sums and answers.
    Sums,
    Own(DeckId),
}
