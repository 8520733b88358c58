//! `pairfall memory`.

use super::args::MemoryArgs;
use super::play::resumed;
use crate::Error;
use crate::app::Start;
use crate::decks::OwnDeck;
use crate::games::memory::{Deck, MODE, MemoryDeal, Options, capacity};
use crate::launch::{Launch, fresh_seed};
use crate::profile::Change;
use crate::rules::memory::{Memory, Players, Seat, Strength, TableSize};
use std::path::Path;
use std::sync::Arc;

const NAMED: [(&str, Deck); 9] = [
    ("pictures", Deck::Pictures),
    ("animals", Deck::Animals),
    ("food", Deck::Food),
    ("things", Deck::Things),
    ("numbers", Deck::Numbers),
    ("letters", Deck::Letters),
    ("dots", Deck::Dots),
    ("sums", Deck::Sums),
    ("arithmetic", Deck::Arithmetic),
];

fn players(arguments: &MemoryArgs) -> Players {
    let computers = arguments.computers.unwrap_or(0);
    let people = Players::SOLO.resized(arguments.players.unwrap_or(computers + 1));
    let last = (0..people.count()).rev().take(computers);
    last.fold(people, |players, place| players.with(place, Seat::Computer(Strength::Gentle)))
}

/// A name comes before a file of that name, which `./` reaches.
fn deck(
    source: &Path,
    arguments: &MemoryArgs,
    launch: &Launch,
) -> Result<(Deck, Option<Arc<OwnDeck>>), Error> {
    if let Some(&(_, deck)) = NAMED.iter().find(|(name, _)| source.as_os_str().eq_ignore_ascii_case(name)) {
        return Ok((deck, None));
    }
    if let Some(deck) = source.to_str().and_then(|name| Deck::names_in(name.strip_prefix("names-")?)) {
        return Ok((deck, None));
    }
    if !source.exists() && super::deck::linked(source).is_none() {
        let names = NAMED.map(|(name, _)| name).join(", ");
        let cause =
            format!("no such file or folder, and none of the decks {names}, or names-en and the like");
        return Err(Error::file(source.display(), cause));
    }
    let draft = super::deck::read(source, &arguments.reading)?;
    let own = draft.keep(|_| true)?;
    launch.notify(draft.remarks());
    Ok((Deck::Own(own.id), Some(Arc::new(own))))
}

pub fn play(arguments: &MemoryArgs, launch: &Launch) -> Result<(), Error> {
    let given =
        arguments.rows.zip(arguments.cols).map(|(rows, cols)| TableSize::new(rows, cols)).transpose()?;
    let (size, seed) = (given.unwrap_or_default(), arguments.seed.unwrap_or_else(fresh_seed));
    let deal_on = |size| Memory::deal(size, players(arguments), seed);
    if arguments.console && launch.screenshot.is_none() {
        return launch.console(deal_on(size));
    }
    let chosen = arguments.deck.as_deref().map(|source| deck(source, arguments, launch)).transpose()?;
    let profile = launch.peek();
    let pairs = match &chosen {
        Some((_, Some(own))) => own.cards.capacity(),
        Some((deck, None)) => capacity(*deck, &profile),
        None => capacity(profile.settings.choices.of::<Options>(MODE).deck, &profile),
    };
    if let Some(source) = arguments.deck.as_deref().filter(|_| given.is_some() && pairs < size.pairs()) {
        let cause = format!("a {size} table needs {} pairs, and this deck has {pairs}", size.pairs());
        return Err(Error::file(source.display(), cause));
    }
    let is_particular = given.is_some()
        || arguments.seed.is_some()
        || arguments.players.or(arguments.computers).is_some()
        || chosen.is_some();
    let (deck, own) = chosen.unzip();
    let table = given.unwrap_or(size.cut_to(pairs));
    let (wanted, repeats_missed) = (given.is_none().then_some(size), arguments.seed.is_none());
    let deal = MemoryDeal { deck, selection: seed, wanted, repeats_missed, ..deal_on(table).into() };
    let routes = vec![resumed(MODE, is_particular, launch).unwrap_or(deal.into())];
    let changes = Vec::from_iter(own.flatten().map(Change::Deck));
    launch.window_or_console(Start { changes, routes }, deal_on(size))
}
