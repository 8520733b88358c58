//! What the table shows beyond the rules: cards that turn, linger and fly.

use crate::engine::Context;
use crate::engine::motion::{Moment, earliest, ms};
use crate::rules::memory::{Memory, Place, TableSize, Turn};
use std::time::Duration;

pub const FLIP: Duration = ms(140);
/// A pair lies there for this long before it flies to its pile.
const ADMIRATION: Duration = ms(420);
const FLIGHT: Duration = ms(380);
/// From the second card of a pair to its landing.
pub const COLLECTION: Duration = FLIP.saturating_add(ADMIRATION).saturating_add(FLIGHT);

/// Two cards that did not match. The rules have covered them already; the screen has not.
#[derive(Clone, Copy)]
pub struct Miss {
    pub turn: Turn,
    pub until: Duration,
}

#[derive(Clone, Copy)]
pub struct Flight {
    pub turn: Turn,
    pub takes_off: Duration,
    pub moment: Moment,
}

pub struct Show {
    size: TableSize,
    /// For each card, its last turning.
    turnings: Vec<Moment>,
    pub miss: Option<Miss>,
    /// While all cards are up before the first turn.
    pub preview_until: Option<Duration>,
    pub flights: Vec<Flight>,
}

impl Show {
    pub fn new(size: TableSize) -> Self {
        let turnings = vec![Moment::default(); size.cards()];
        Self { size, turnings, miss: None, preview_until: None, flights: Vec::new() }
    }

    pub fn turning(&self, place: Place) -> Moment {
        self.turnings[self.size.index(place)]
    }

    /// With nothing moving. If the last turn of `memory` was a miss, that is still up.
    pub fn at_rest(memory: &Memory, context: &Context) -> Self {
        let miss = memory.turns().last().filter(|turn| !turn.is_match() && memory.open_card().is_none());
        Self { miss: miss.map(|&turn| Miss { turn, until: context.now() }), ..Self::new(memory.size()) }
    }

    /// Starts a card turning, `head_start` into its animation.
    fn turn(&mut self, place: Place, head_start: Duration, context: &Context) {
        let length = if context.animates() { FLIP } else { Duration::ZERO };
        self.turnings[self.size.index(place)] = Moment::new(context.now().saturating_sub(head_start), length);
    }

    pub fn begin_preview(&mut self, context: &Context) {
        let length = ms(1500 + 150 * self.size.cards() as u64).min(ms(12_000));
        self.preview_until = Some(context.now() + length);
    }

    /// Covers the cards of the preview or of a miss.
    pub fn cover(&mut self, context: &Context) {
        if self.preview_until.take().is_some() {
            self.size.places().for_each(|place| self.turn(place, Duration::ZERO, context));
        }
        for place in self.miss.take().into_iter().flat_map(|miss| miss.turn.places()) {
            self.turn(place, Duration::ZERO, context);
        }
    }

    /// `place` has just been turned over in `memory`.
    pub fn flip(&mut self, place: Place, memory: &Memory, context: &Context) {
        if memory.open_card().is_some() {
            // Faces from the last turn vanish at once, so that three are never seen together.
            self.cover(context);
            for earlier in memory.turns().last().into_iter().flat_map(Turn::places) {
                if !memory.is_matched(earlier) && self.turning(earlier).end() > context.now() {
                    self.turn(earlier, FLIP / 2, context);
                }
            }
        }
        self.turn(place, Duration::ZERO, context);
    }

    pub fn collect(&mut self, turn: Turn, context: &Context) {
        self.flights.retain(|flight| flight.moment.end() > context.now());
        let takes_off = context.now() + FLIP + ADMIRATION;
        let moment = Moment::new(takes_off, if context.animates() { FLIGHT } else { Duration::ZERO });
        self.flights.push(Flight { turn, takes_off, moment });
    }

    /// Whether the pair at `place` is found, and has not yet left for its pile.
    pub fn lingers(&self, place: Place, now: Duration) -> bool {
        self.flights.iter().any(|flight| now < flight.takes_off && flight.turn.places().contains(&place))
    }

    /// The pairs of `player` that have not yet landed.
    pub fn under_way(&self, player: usize, now: Duration) -> usize {
        self.flights.iter().filter(|flight| flight.turn.player == player && now < flight.moment.end()).count()
    }

    pub fn next_event(&self) -> Option<Duration> {
        self.preview_until.or(self.miss.map(|miss| miss.until))
    }

    pub fn next_frame(&self, context: &Context) -> Option<Duration> {
        earliest([
            self.turnings.iter().map(|turning| turning.end()).max().and_then(|end| context.frame_until(end)),
            self.flights.iter().filter_map(|flight| flight.moment.next_frame(context)).min(),
        ])
    }
}
