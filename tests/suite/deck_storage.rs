//! Own decks are stored with their cards, until the player deletes them.

use crate::deck_photos::{fill_with_photos, load};
use crate::machine::{Machine, play_to_the_end, quit};
use crate::storage::{finished, save};
use crate::storage_trouble::Small;
use crate::support::{go_home, keep_deck, memory_options, open_words, press_all};
use pairfall::decks::{Cards, DeckId, OwnDeck, Source};
use pairfall::engine::{Input, Route};
use pairfall::games::memory;
use pairfall::games::memory::Deck;
use pairfall::gfx::{Point, Rgba};
use pairfall::harness::Harness;
use pairfall::profile::Change;
use pairfall::storage::{InMemory, Medium, Store};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;

fn run(medium: &InMemory) -> Harness {
    Harness::with_store(Route::Home, Store::on(medium.clone()), Harness::TODAY)
}

fn adopt(harness: &mut Harness, first_word: &str) -> DeckId {
    open_words(harness, "words.txt", format!("{first_word},x\ncat,Katze"));
    let id = keep_deck(harness);
    harness.flush();
    id
}

fn file(id: DeckId) -> String {
    format!("decks/{id}.json")
}

#[test]
fn a_deck_starts_a_game_and_outlives_its_files() {
    let (medium, folder) = (InMemory::default(), tempfile::tempdir().unwrap());
    fill_with_photos(folder.path(), 1..=6);
    let (draft, mut harness) = (load(folder.path()).unwrap(), run(&medium));
    harness.send(Input::Deck(Ok(Source::Cards(draft.clone()))));
    let id = keep_deck(&mut harness);
    harness.flush();
    assert_eq!(harness.memory().memory().size().pairs(), 6);
    drop(folder);

    let profile = Store::on(medium).load();
    assert_eq!(memory_options(&profile).deck, Deck::Own(id));
    assert_eq!(profile.deck(id).unwrap().cards, draft.cards);
}

#[test]
fn decks_stay_in_a_list_until_the_player_deletes_one() {
    let mut machine = Machine::new(1);
    let (mut harness, mut other_copy) = (machine.launch(Route::Home), machine.launch(Route::Home));
    let mut ids = ["a", "b", "c"].map(|first| {
        let id = adopt(&mut harness, first);
        play_to_the_end(&mut harness);
        id
    });
    ids.sort();
    other_copy.flush();
    assert_eq!(other_copy.app.profile().decks.len(), 3);

    go_home(&mut harness);
    harness.press(("set-up", 3));
    harness.press("deck");
    harness.press(("deck-offer", 11));
    assert_eq!(memory_options(harness.app.profile()).deck, Deck::Own(ids[1]));
    press_all(&mut harness, "deck");
    harness.press(("delete", 1));
    harness.press("delete");
    quit(harness);
    other_copy.type_text("m");
    other_copy.flush();
    for profile in [other_copy.app.profile(), &machine.stored()] {
        assert_eq!(profile.decks.iter().map(|deck| deck.id).collect::<Vec<_>>(), [ids[0], ids[2]]);
        assert_eq!(memory_options(profile).deck, Deck::Pictures);
    }
}

#[test]
fn a_restored_deck_joins_the_one_that_was_loaded_since() {
    let (mut before, mut since) = (Machine::new(1), Machine::new(2));
    let ids = [(&mut before, "a"), (&mut since, "b")]
        .map(|(machine, first)| adopt(&mut machine.launch(Route::Home), first));
    since.restore(&before.backup());
    assert!(ids.iter().all(|&id| since.stored().deck(id).is_some()));
}

#[test]
fn progress_comes_before_photos_and_the_game_names_what_did_not_fit() {
    let photos = |name, numbers| {
        let folder = tempfile::tempdir().unwrap();
        fill_with_photos(folder.path(), numbers);
        Change::Deck(OwnDeck::new(name, load(folder.path()).unwrap().cards).into())
    };
    let medium = Small(InMemory::default(), Arc::new(100_000.into()));
    let mut store = Store::on(medium.clone());
    save(&mut store, [photos("Zoo", 1..=3), photos("Sea", 4..=9)].into_iter().chain(finished(1)));
    let notices: Vec<String> = store.take_notices().iter().map(ToString::to_string).collect();
    assert!(
        matches!(&notices[..], [notice] if notice.contains("deck Sea: its storage is full")),
        "{notices:?}"
    );

    medium.1.store(medium.0.clone().into_files().map(|(_, bytes)| bytes.len()).sum(), Ordering::SeqCst);
    save(&mut store, finished(2));
    let stored = Store::on(medium).load();
    assert_eq!((stored.records.progress.totals(memory::MODE).played, &*stored.decks[0].name), (2, "Zoo"));
}

#[test]
fn a_deck_without_a_name_is_named_in_the_players_language() {
    let deck = OwnDeck::new("", Cards::Words(vec![["dog".into(), "Hund".into()]]));
    assert_eq!(pairfall::language::Language::named("de").unwrap().say(&deck.title()), "Deine Wörter");
}

#[test]
fn a_damaged_deck_is_set_aside_and_a_newer_one_is_left_alone() {
    for (content, notice, stays) in [
        (&br#"{"version":1,"name":"a","words":[["a","#[..], "was damaged", false),
        (br#"{"version":1,"name":"a","photos":["AA","BB"]}"#, "was damaged", false),
        (
            b"{\"version\":1,\"name\":\"a\",\"words\":[[\"\xff\xba\",\"b\"],[\"c\",\"d\"]]}",
            "was damaged",
            false,
        ),
        (br#"{"version":2}"#, "from a newer Pairfall", true),
    ] {
        let (medium, id) = (InMemory::default(), 7);
        medium.write(&file(id), content).unwrap();
        let mut store = Store::on(medium.clone());
        assert!(store.load().deck(id).is_none());
        assert!(store.take_notices()[0].to_string().contains(notice));
        let kept = if stays { file(id) } else { file(id) + ".damaged-1" };
        assert_eq!(medium.read(&kept).unwrap().unwrap(), content);
    }
}

#[test]
fn the_first_format_is_still_read() {
    let mut store =
        Store::read_only(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/decks/stored"));
    let profile = store.load();
    assert_eq!(store.take_notices(), []);
    let mut decks = profile.decks.clone();
    decks.sort_by_key(|deck| matches!(deck.cards, Cards::Words(_)));
    let [photos, words] = &decks[..] else { panic!("{:?}", profile.decks) };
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
