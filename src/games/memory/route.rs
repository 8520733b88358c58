//! The screens of Memory, as routes.

use super::deal::MemoryDeal;
use super::preview::Preview;
use super::saved::{MODE, SavedMemory};
use crate::engine::Route;
use crate::rules::memory::Memory;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum MemoryRoute {
    Deal(MemoryDeal),
    /// Where it was left, if it is in progress.
    Rung(usize),
    Ladder,
    Decks,
    /// The languages in which a deck can name the pictures.
    Names,
    Preview(Preview),
    /// The analysis of a finished game.
    Details(SavedMemory),
    /// Paused after that many cards, or else playing.
    Replay(SavedMemory, Option<usize>),
}

impl From<MemoryRoute> for Route {
    fn from(route: MemoryRoute) -> Self {
        Self::own(MODE, &route)
    }
}

impl From<MemoryDeal> for Route {
    fn from(deal: MemoryDeal) -> Self {
        MemoryRoute::Deal(deal).into()
    }
}

impl From<Memory> for Route {
    fn from(memory: Memory) -> Self {
        MemoryDeal::from(memory).into()
    }
}
