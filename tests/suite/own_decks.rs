//! The player's own decks on the table.

use crate::support::*;
use crate::tour::Tour;
use pairfall::decks::read_words;
use pairfall::engine::{Input, Route};
use pairfall::profile::Profile;

/// The test language's check takes any plain vowel for a text that is missing from the catalog.
const WORDS: &str = "ёж\tτύχη\nдом\tσπίτι\nдостопримечательность\tαξιοθέατο\nкот\tγάτα\n\
    добрый вечер\tκαλησπέρα\nвода\tνερό\n";

/// The scenes of this area, for the layout test and the golden images.
pub fn tour(tour: &mut Tour) {
    let mut profile = Profile::default();
    choose_for_memory(&mut profile, |options| options.preview = true);
    let harness = &mut tour.open(Route::Home, profile);
    harness.send(Input::Deck(Ok(read_words("урок.csv", WORDS.as_bytes(), None).unwrap())));
    harness.wait(20_000);
    harness.press("new-game");
    tour.see("memory-words", harness);
    harness.wait(20_000);
    find_pairs(harness, [1]);
    harness.press("home");
    harness.press(("set-up", 3));
    tour.see("setup-own-deck", harness);
    harness.press("deck");
    tour.see("decks-own", harness);
    harness.press("delete");
    tour.see("delete-deck", harness);
}
