//! Tells skill from luck by comparing a game with a perfect memory.

use super::{Face, Memory, Shown, TableSize, Turn};

impl Memory {
    /// The misses that cards shown earlier gave away: the first card's twin had been seen, or a card was
    /// turned that was known not to match.
    pub fn slips(&self) -> impl Iterator<Item = &Turn> {
        let mut seen: Vec<Shown> = Vec::new();
        self.turns().iter().filter(move |turn| {
            let [first, second] = turn.cards;
            let twin_seen = seen.iter().any(|card| card.1 == first.1 && card.0 != first.0);
            let hopeless = seen.contains(&second) || (first.1 == Face::Blank && seen.contains(&first));
            for card in turn.cards {
                if !seen.contains(&card) {
                    seen.push(card);
                }
            }
            !turn.is_match() && (twin_seen || hopeless)
        })
    }

    /// How many of the slips are those of `player`.
    pub fn avoidable_misses(&self, player: usize) -> usize {
        self.slips().filter(|turn| turn.player == player).count()
    }
}

/// The turns that a lone player who forgets nothing takes on average. It tends to 1.61 a pair.
pub fn perfect_memory_turns(size: TableSize) -> f64 {
    let pairs = size.pairs();
    // turns[blank][unseen][single]: the turns still to go with the blank card not yet seen,
    // `unseen` pairs of which no card has been seen, and `single` pairs of which one has.
    let mut turns = vec![vec![vec![0.0; pairs + 3]; pairs + 1]; 2];
    for blank in 0..2 {
        for unseen in 0..=pairs {
            for single in usize::from(unseen == 0)..=pairs - unseen {
                let then = |blank: usize, fewer: usize, single: usize| {
                    unseen.checked_sub(fewer).map_or(0.0, |unseen| turns[blank][unseen][single])
                };
                let (blanks, fresh, singles) = (blank as f64, 2.0 * unseen as f64, single as f64);
                let unknown = blanks + fresh + singles;
                let single_done = |blank| then(blank, 0, single.saturating_sub(1));
                // A second card that completes a known pair costs one more turn to collect.
                let after_blank = singles * (1.0 + single_done(0)) + fresh * then(0, 1, single + 1);
                let after_fresh = then(blank, 1, single)
                    + singles * (1.0 + then(blank, 1, single))
                    + blanks * then(0, 1, single + 1)
                    + (fresh - 2.0) * then(blank, 2, single + 2);
                let two_cards = (blanks * after_blank + fresh * after_fresh) / (unknown - 1.0).max(1.0);
                turns[blank][unseen][single] = 1.0 + (singles * single_done(blank) + two_cards) / unknown;
            }
        }
    }
    turns[size.cards() % 2][pairs][0]
}
