//! A new game of Memory, and what it is played with.

use super::deck::Deck;
use super::pack;
use super::saved::{MODE, Options, SavedMemory};
use super::vocabulary::{Practice, Vocabulary};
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
    /// The table that was asked for, if another may be taken to suit the words.
    #[serde(default)]
    pub wanted: Option<TableSize>,
    /// Words that were missed come first. Then the deal depends on more than its seed.
    #[serde(default)]
    pub repeats_missed: bool,
    pub has_preview: bool,
    pub rung: Option<usize>,
}

impl From<Memory> for MemoryDeal {
    fn from(memory: Memory) -> Self {
        Self {
            memory,
            deck: None,
            selection: 0,
            wanted: None,
            repeats_missed: false,
            has_preview: false,
            rung: None,
        }
    }
}

impl MemoryDeal {
    /// On a smaller table than was chosen, if the deck cannot fill that.
    pub fn chosen(size: TableSize, seed: u64, profile: &Profile) -> Self {
        let Options { players, deck, preview, .. } = profile.settings.choices.of(MODE);
        let plain = Self::from(Memory::deal(size.cut_to(pack::capacity(deck, profile)), players, seed));
        let wanted = Some(size);
        Self {
            deck: Some(deck),
            selection: seed,
            wanted,
            repeats_missed: true,
            has_preview: preview,
            ..plain
        }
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
            wanted: last.wanted,
            repeats_missed: true,
            has_preview: last.has_preview,
            rung: last.rung,
            ..plain
        }
    }

    pub(super) fn begin(self, context: &mut Context) -> SavedMemory {
        let Self { memory, deck, selection, wanted, repeats_missed, has_preview, rung } = self;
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
        let missed = if repeats_missed { Practice::missed(deck, context.choices()) } else { Vec::new() };
        let pick = |vocabulary: Vocabulary| vocabulary.pick(selection, &missed, memory.size().pairs());
        let picks = Vocabulary::of(&deck, context.profile()).map(pick).unwrap_or_default();
        let (id, wanted) = (context.new_id(), wanted.filter(|_| !picks.is_empty()));
        SavedMemory { id, memory, deck, selection, picks, wanted, has_preview, rung, time: Duration::ZERO }
    }
}
