//! A new game of Memory, and what it is played with.

use super::deck::Deck;
use super::pack;
use super::saved::{MODE, Options, SavedMemory};
use crate::engine::Context;
use crate::profile::Profile;
use crate::rules::memory::{Memory, Players, RUNGS, TableSize};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct MemoryDeal {
    pub memory: Memory,
    /// It is remembered for later games. `None` is the one that was remembered, if that fills the table.
    pub deck: Option<Deck>,
    /// Decides which of the deck's cards are in play.
    pub selection: u64,
    pub has_preview: bool,
    pub rung: Option<usize>,
}

impl From<Memory> for MemoryDeal {
    fn from(memory: Memory) -> Self {
        Self { memory, deck: None, selection: 0, has_preview: false, rung: None }
    }
}

impl MemoryDeal {
    /// On a smaller table than was chosen, if the deck cannot fill that.
    pub fn chosen(size: TableSize, seed: u64, profile: &Profile) -> Self {
        let Options { players, deck, preview, .. } = profile.settings.choices.of(MODE);
        let plain = Self::from(Memory::deal(size.cut_to(pack::capacity(deck, profile)), players, seed));
        Self { deck: Some(deck), selection: seed, has_preview: preview, ..plain }
    }

    /// `None` above the top.
    pub fn of_rung(rung: usize, context: &mut Context) -> Option<Self> {
        let (wide, seed) = (*RUNGS.get(rung)?, context.new_seed());
        let size = if context.style().is_portrait() { wide.turned() } else { wide };
        Some(Self { selection: seed, rung: Some(rung), ..Memory::deal(size, Players::SOLO, seed).into() })
    }

    /// The same kind of game as `last`, with other cards.
    pub fn after(last: &SavedMemory, seed: u64) -> Self {
        let plain = Self::from(Memory::deal(last.memory.size(), last.memory.players(), seed));
        Self {
            deck: Some(last.deck),
            selection: seed,
            has_preview: last.has_preview,
            rung: last.rung,
            ..plain
        }
    }

    pub(super) fn begin(self, context: &mut Context) -> SavedMemory {
        let Self { memory, deck, selection, has_preview, rung } = self;
        let remembered = context.choices().of::<Options>(MODE).deck;
        let deck = match (rung, deck) {
            (Some(rung), _) => [Deck::Animals, Deck::Food, Deck::Things][rung % 3],
            (None, Some(deck)) => {
                context.choose(context.choices().with(MODE, |options: &mut Options| options.deck = deck));
                deck
            }
            (None, None) if pack::capacity(remembered, context.profile()) >= memory.size().pairs() => {
                remembered
            }
            (None, None) => Deck::Pictures,
        };
        SavedMemory { id: context.new_id(), memory, deck, selection, has_preview, rung, time: Duration::ZERO }
    }
}
