//! The player's own decks, a file each. A deck is named by its content, so its file is never
//! merged: it is there while the settings or a saved game refer to it, and gone after that.

use super::document::Damage;
use super::files::{Failed, Files};
use super::{SETTINGS, shelf_name};
use crate::decks::{Cards, MIN_PAIRS, OwnDeck, Photo};
use crate::message;
use crate::message::Message;
use crate::profile::{Change, Deck, DeckId, Mode, Profile, SavedGame};
use serde_json::{Value, json};
use std::sync::Arc;

const FOLDER: &str = "decks";
const VERSION: u64 = 1;

fn file_name(id: DeckId) -> String {
    format!("{FOLDER}/{id}.json")
}

fn to_text(deck: &OwnDeck) -> String {
    let mut file = json!({ "version": VERSION, "name": deck.name });
    match &deck.cards {
        Cards::Photos(photos) => file["photos"] = photos.iter().map(Photo::as_text).collect(),
        Cards::Words(pairs) => file["words"] = pairs.iter().map(|pair| &pair[..]).collect(),
    }
    format!("{file}\n")
}

fn from_json(id: DeckId, file: &Value) -> Option<OwnDeck> {
    let text = |value: &Value| value.as_str().map(String::from);
    let cards = if let Some(photos) = file["photos"].as_array() {
        Cards::Photos(photos.iter().map(|photo| Photo::from_text(text(photo)?)).collect::<Option<_>>()?)
    } else {
        let pairs = file["words"].as_array()?.iter();
        Cards::Words(pairs.map(|pair| Some([text(&pair[0])?, text(&pair[1])?])).collect::<Option<_>>()?)
    };
    Some(OwnDeck { id, name: text(&file["name"])?, cards }).filter(|deck| deck.pairs() >= MIN_PAIRS)
}

/// Whether `change` can make a deck needed, or leave one unused.
pub fn are_touched_by(change: &Change) -> bool {
    match change {
        Change::Settings { before, after } => before.choices != after.choices,
        Change::Merge(_) => true,
        _ => change.shelf() == Some(Mode::Memory),
    }
}

/// Every deck of this run. Another running copy may delete one that this copy then saves a game with.
#[derive(Default)]
pub struct Decks(Vec<Arc<OwnDeck>>);

impl Decks {
    /// Those that `profile` refers to, as far as they can be had.
    pub fn load(&mut self, files: &mut Files, profile: &Profile) -> Vec<Arc<OwnDeck>> {
        let choices = profile.settings.choices;
        let played = profile.shelf(Mode::Memory).games().filter_map(|game| match game {
            SavedGame::Memory(saved) => Some(saved.deck),
            _ => None,
        });
        let mut decks: Vec<Arc<OwnDeck>> = Vec::new();
        for deck in played.chain([choices.deck, choices.own_deck.map_or(choices.deck, Deck::Own)]) {
            if let Deck::Own(id) = deck
                && decks.iter().all(|deck| deck.id != id)
            {
                decks.extend(
                    self.0.iter().find(|deck| deck.id == id).cloned().or_else(|| self.read(files, id)),
                );
            }
        }
        decks
    }

    fn read(&mut self, files: &mut Files, id: DeckId) -> Option<Arc<OwnDeck>> {
        let name = file_name(id);
        let file = serde_json::from_str::<Value>(&files.read(&name).ok()??);
        if file.as_ref().is_ok_and(|file| file["version"].as_u64() > Some(VERSION)) {
            files.tell(message!("file-is-newer", name = name));
            return None;
        }
        let Some(deck) = file.as_ref().ok().and_then(|file| from_json(id, file)) else {
            let cause = file.map_or_else(Message::verbatim, |_| "file-has-no-deck".into());
            let _ = files.move_aside(&name, Damage { cause, is_total: true });
            return None;
        };
        self.0.push(deck.into());
        self.0.last().cloned()
    }

    /// If it cannot be written now, [`Self::tidy`] tries again for as long as it is needed.
    pub fn add(&mut self, files: &mut Files, deck: &Arc<OwnDeck>) {
        self.0.retain(|other| other.id != deck.id);
        self.0.push(deck.clone());
        // The deck that this one replaces may still be taking up the room, so a failure is not told yet.
        let _ = files.medium.write(&file_name(deck.id), to_text(deck).as_bytes());
    }

    /// Deletes the decks that nothing refers to, and writes those that are missing. The medium must
    /// be locked.
    pub fn tidy(&self, files: &mut Files) -> Result<(), Failed> {
        let stored = files.medium.list(FOLDER);
        if stored.is_empty() && self.0.is_empty() {
            return Ok(());
        }
        // A search of the text also finds a deck in a file that is damaged, or from a later release.
        let mut users = files.read(SETTINGS)?.unwrap_or_default();
        users += &files.read(&shelf_name(Mode::Memory))?.unwrap_or_default();
        for name in &stored {
            let id = name[FOLDER.len() + 1..].strip_suffix(".json").filter(|id| id.parse::<DeckId>().is_ok());
            if id.is_some_and(|id| !users.contains(id)) {
                // It does no harm where it is, and the next save tries again.
                let _ = files.medium.remove(name);
            }
        }
        for deck in &self.0 {
            let name = file_name(deck.id);
            if users.contains(&deck.id.to_string()) && !stored.contains(&name) {
                let written = files.medium.write(&name, to_text(deck).as_bytes());
                if let Err(error) = written {
                    files.tell(message!("own-deck-not-saved", name = &deck.name, cause = error.to_string()));
                }
            }
        }
        Ok(())
    }
}
