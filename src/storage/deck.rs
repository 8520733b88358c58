//! The file of one of the player's own decks.

use super::file::Unreadable;
use crate::decks::{Cards, DeckId, MIN_PAIRS, OwnDeck, Photo};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Stored {
    name: String,
    photos: Option<Vec<String>>,
    words: Option<Vec<[String; 2]>>,
}

pub fn to_json(deck: &OwnDeck) -> Value {
    match &deck.cards {
        Cards::Photos(photos) => {
            json!({ "name": deck.name, "photos": photos.iter().map(Photo::as_text).collect::<Value>() })
        }
        Cards::Words(pairs) => json!({ "name": deck.name, "words": pairs }),
    }
}

pub fn read(id: DeckId, json: &[u8]) -> Result<OwnDeck, Unreadable> {
    let Stored { name, photos, words } = serde_json::from_slice(json)?;
    let cards = match photos {
        Some(photos) => photos.into_iter().map(Photo::from_text).collect::<Option<_>>().map(Cards::Photos),
        None => words.map(Cards::Words),
    };
    // Decks without a name of their own were once stored with an English one.
    let name = if matches!(&*name, "Your photos" | "Your words") { String::new() } else { name };
    let deck = cards.map(|cards| OwnDeck { id, name, cards }).filter(|deck| deck.pairs() >= MIN_PAIRS);
    deck.ok_or(Unreadable::Damaged("file-has-no-deck".into()))
}
