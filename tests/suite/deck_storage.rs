//! Own decks are stored with their cards, for as long as anything refers to them.

use crate::deck_photos::fill_with_photos;
use crate::support::{memory, text};
use pairfall::app::{Input, Start};
use pairfall::decks::{Cards, Loaded, OwnDeck, load, read_words};
use pairfall::gfx::{Point, Rgba};
use pairfall::harness::Harness;
use pairfall::profile::{Change, Deck, DeckId, Kept, Mode, SavedGame};
use pairfall::rules::memory::Players;
use pairfall::storage::{InMemory, Medium, Store, open_file};
use serde_json::json;
use std::path::Path;
use std::time::Duration;

fn words(first: &str) -> Loaded {
    read_words("words.txt", format!("{first},x\ncat,Katze").as_bytes()).unwrap()
}

fn run(medium: &InMemory) -> Harness {
    Harness::with_store(Start::Title, Store::on(medium.clone()), Harness::TODAY)
}

fn adopt(harness: &mut Harness, loaded: Loaded) -> DeckId {
    let id = loaded.deck.id;
    harness.send(Input::Deck(Ok(loaded)));
    harness.flush();
    id
}

/// Saves a game that is under way, with `id` as its stamp too.
fn keep_game(store: &mut Store, id: DeckId) {
    let mut memory = memory(2, 2, Players::SOLO);
    let place = memory.size().places().next().unwrap();
    memory.flip(place).unwrap();
    let saved = json!({ "id": id, "memory": memory, "deck": Deck::Own(id), "time": Duration::ZERO });
    let game = SavedGame::Memory(serde_json::from_value(saved).unwrap());
    store.queue(Change::Keep { kept: Kept { stamp: id, game }, replaces: None });
    store.flush();
}

fn file(id: DeckId) -> String {
    format!("decks/{id}.json")
}

#[test]
fn a_deck_starts_a_game_and_outlives_its_files() {
    let (medium, folder) = (InMemory::default(), tempfile::tempdir().unwrap());
    fill_with_photos(folder.path(), 1..=6);
    let loaded = load(folder.path()).unwrap();
    let mut harness = run(&medium);
    let id = adopt(&mut harness, loaded.clone());
    assert_eq!(harness.app.profile().settings.choices.mode, Mode::Memory);
    // The folder's name is random, and so is where the line breaks.
    let notice = text(&harness, "notice").unwrap().replace('\n', " ");
    assert!(notice.ends_with(": 6 pairs."), "{notice}");
    drop(folder);

    let profile = Store::on(medium).load();
    let choices = profile.settings.choices;
    assert_eq!((choices.deck, choices.own_deck), (Deck::Own(id), Some(id)));
    assert_eq!(**profile.deck(id).unwrap(), loaded.deck);
}

#[test]
fn the_first_reasons_are_shown_and_the_rest_are_counted() {
    let mut harness = run(&InMemory::default());
    harness.send(open_file("a.txt", &b"dog,Hund\ndog,1\ndog,2\ndog,3\ndog,4\ndog,5\ncat,Katze"[..]));
    let mut seen = String::new();
    while let Some(notice) = text(&harness, "notice") {
        seen += &notice.replace('\n', " ");
        harness.wait(250);
    }
    assert!(
        seen.contains("Line 4 repeats")
            && !seen.contains("Line 5")
            && seen.ends_with("2 more were left out.")
    );
}

#[test]
fn a_deck_goes_once_neither_the_settings_nor_a_game_need_it() {
    let medium = InMemory::default();
    let mut harness = run(&medium);
    let played = adopt(&mut harness, words("a"));
    keep_game(&mut harness.store, played);
    let [unplayed, last] = ["b", "c"].map(|first| adopt(&mut harness, words(first)));
    let stored = || [played, unplayed, last].map(|id| medium.exists(&file(id)));
    assert_eq!(stored(), [true, false, true]);
    assert!(run(&medium).app.profile().deck(played).is_some());

    harness.store.queue(Change::Drop(Mode::Memory, played));
    harness.flush();
    assert_eq!(stored(), [false, false, true]);
}

#[test]
fn a_deck_that_another_copy_has_deleted_comes_back_with_a_game() {
    let medium = InMemory::default();
    let id = adopt(&mut run(&medium), words("a"));
    let mut first = run(&medium);
    let other = adopt(&mut run(&medium), words("b"));
    assert!(!medium.exists(&file(id)));
    keep_game(&mut first.store, id);
    let profile = Store::on(medium).load();
    assert!(profile.deck(id).is_some() && profile.deck(other).is_some());
    assert_eq!(first.store.take_notices(), []);
}

#[test]
fn a_backup_carries_the_chosen_deck_and_those_of_saved_games() {
    let (mut from, medium) = (run(&InMemory::default()), InMemory::default());
    let played = adopt(&mut from, words("a"));
    keep_game(&mut from.store, played);
    let chosen = adopt(&mut from, words("b"));
    let mut to = run(&medium);
    to.send(open_file("backup.json", from.store.backup().as_bytes()));
    to.flush();
    for profile in [to.app.profile(), &Store::on(medium).load()] {
        assert!(profile.deck(played).is_some() && profile.deck(chosen).is_some());
    }
}

#[test]
fn a_damaged_deck_is_set_aside_and_a_newer_one_is_left_alone() {
    for (content, notice, stays) in [
        (r#"{"version":1,"name":"a","words":[["a","#, "was damaged", false),
        (r#"{"version":1,"name":"a","photos":["AA","BB"]}"#, "was damaged", false),
        (r#"{"version":2}"#, "from a newer Pairfall", true),
    ] {
        let medium = InMemory::default();
        let id = adopt(&mut run(&medium), words("a"));
        medium.write(&file(id), content.as_bytes()).unwrap();
        let mut store = Store::on(medium.clone());
        assert!(store.load().deck(id).is_none());
        assert!(store.take_notices()[0].to_string().contains(notice));
        keep_game(&mut store, id);
        let kept = if stays { file(id) } else { file(id) + ".damaged-1" };
        assert_eq!(medium.read(&kept).unwrap().unwrap(), content.as_bytes());
    }
}

#[test]
fn the_first_format_is_still_read() {
    let mut store =
        Store::read_only(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/decks/stored"));
    let profile = store.load();
    assert_eq!(store.take_notices(), []);
    let [photos, words] = &profile.decks[..] else { panic!("{:?}", profile.decks) };
    assert_eq!(
        words.cards,
        Cards::Words(vec![["dog".into(), "Hund".into()], ["cat".into(), "кошка".into()]])
    );
    let Cards::Photos(pictures) = &photos.cards else { panic!("they are words") };
    assert_eq!(pictures[0].picture(8).get(Point::new(6, 4)), Rgba::hex(0x000080));
    for deck in [photos, words] {
        assert_eq!(**deck, OwnDeck::new(&deck.name, deck.cards.clone()));
    }
}
