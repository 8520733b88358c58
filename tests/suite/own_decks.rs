//! The player's own decks on the table.

use crate::support::*;
use crate::tour::Tour;
use pairfall::engine::{Input, Key, Route};
use pairfall::profile::Profile;

/// The test language's check takes any plain vowel for a text that is missing from the catalog.
const WORDS: &str = "ёж\tτύχη\nдом\tσπίτι\nдостопримечательность\tαξιοθέατο\nкот\tγάτα\n\
    добрый вечер\tκαλησπέρα\nвода\tνερό\n";

/// The scenes of this area, for the layout test and the golden images.
pub fn tour(tour: &mut Tour) {
    let mut profile = Profile::default();
    choose_for_memory(&mut profile, |options| options.preview = true);
    let harness = &mut tour.open(Route::Home, profile);
    harness.send(Input::Deck(Ok(crate::deck_photos::album_with_a_look_alike())));
    tour.see("preview-photos", harness);
    harness.press("back");
    open_words(harness, "урок.csv", format!("слово\tперевод\n{WORDS}один\t"));
    harness.press(("preview-pair", 1));
    tour.see("preview", harness);
    harness.press(("preview-pair", 1));
    for tab in ["preview-left-out", "preview-format"] {
        harness.press(tab);
        tour.see(tab, harness);
    }
    harness.press("play");
    harness.wait(20_000);
    harness.press("new-game");
    tour.see("memory-words", harness);
    harness.wait(20_000);
    crate::word_games::miss_pair(harness, 2);
    tour.see("memory-word-backs", harness);
    let pairs = harness.memory().memory().size().pairs();
    find_pairs(harness, 1..=pairs as u16);
    harness.wait(5000);
    tour.see("memory-words-missed", harness);
    harness.press("play-again");
    harness.wait(20_000);
    find_pairs(harness, [1]);
    harness.press("home");
    harness.press(("set-up", 3));
    tour.see("setup-own-deck", harness);
    harness.press("deck");
    tour.see("decks-own", harness);
    harness.press("delete");
    tour.see("delete-deck", harness);
    harness.key(Key::Escape);
    harness.press(("deck-offer", 9));
    tour.see("names", harness);
    harness.press(("language-choice", 6));
    press_all(harness, "play");
    tour.see("memory-names", harness);
}
