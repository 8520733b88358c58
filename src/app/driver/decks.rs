//! What happens when one of the player's own decks arrives, on whatever screen.

use super::{Context, Navigation};
use crate::app::setup;
use crate::decks::Loaded;
use crate::message;
use crate::profile::{Change, Deck, Mode};

/// More reasons than this would cover the game for minutes.
const MOST_REASONS: usize = 3;

/// Keeps the deck, chooses it, and deals a game with it.
pub fn adopt(Loaded { deck, skipped }: Loaded, context: &mut Context) {
    let (id, ready) = (deck.id, message!("own-deck-ready", name = deck.title(), pairs = deck.pairs()));
    context.store(Change::Deck(deck.into()));
    context.change_settings(|settings| settings.choices.deck = Deck::Own(id));
    context.notices.interrupt(context.say(ready), context.now);
    let untold = skipped.len().saturating_sub(MOST_REASONS);
    let more = (untold > 0).then(|| message!("own-deck-more-skipped", count = untold));
    for reason in skipped.into_iter().take(MOST_REASONS).chain(more) {
        context.notices.add_remark(context.say(reason), context.now);
    }
    let seed = context.new_seed();
    context.go(Navigation::Start(setup::new_game(Mode::Memory, seed, context)));
}
