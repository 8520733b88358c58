//! How much the gentle computer remembers. It goes only by what everyone at the table has seen.

use super::{Memory, Seat, Shown};

/// The cards that people are taken to remember before they have shown anything.
const USUAL_SPAN: usize = 8;

impl Memory {
    /// About as many cards as the people have shown that they keep in mind: more while it is
    /// behind them, and fewer while it is ahead.
    pub(super) fn gentle_capacity(&self) -> usize {
        let own_pairs = self.pairs(self.player_to_move());
        let their_pairs = self.players.people().map(|place| self.pairs(place)).max().unwrap_or(own_pairs);
        let lag = their_pairs as isize - own_pairs as isize;
        // A little less than theirs makes up for the draws, so that people win half of all games.
        (self.span_of_people() * 7 / 8).saturating_add_signed((lag - 1) / 2)
    }

    /// Nobody's memory reaches back to a card whose twin they turned and then missed. Until that has
    /// happened, it is taken to reach a little beyond the oldest card that they did find again.
    fn span_of_people(&self) -> usize {
        // Latest first.
        let mut seen: Vec<Shown> = Vec::new();
        let (mut oldest_found, mut latest_forgotten) = (0, None::<usize>);
        for turn in &self.turns {
            let [first, _] = turn.cards;
            let age = seen.iter().position(|card| card.1 == first.1 && card.0 != first.0);
            match age.filter(|_| self.players.seats()[turn.player] == Seat::Person) {
                Some(age) if turn.is_match() => oldest_found = oldest_found.max(age + 1),
                Some(age) => latest_forgotten = Some(latest_forgotten.map_or(age, |other| other.min(age))),
                None => {}
            }
            seen.retain(|card| !turn.cards.contains(card));
            if !turn.is_match() {
                seen.splice(..0, turn.cards.into_iter().rev());
            }
        }
        latest_forgotten.map_or((oldest_found + 2).max(USUAL_SPAN), |age| (age + oldest_found.min(age)) / 2)
    }
}
