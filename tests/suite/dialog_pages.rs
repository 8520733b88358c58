//! Dialogs on screens that are short of room.

use crate::support::*;
use pairfall::engine::{Input, Route};
use pairfall::games::puzzle::{PuzzleRoute, Rival};
use pairfall::harness::Harness;
use pairfall::language::{Catalog, LANGUAGES};
use pairfall::profile::Profile;
use pairfall::rules::Daily;

#[test]
fn options_come_back_on_the_page_where_a_number_was_entered() {
    let mut harness = launch(Route::Home, Profile::default(), window(568, 320, 2.0), "en");
    harness.press(("set-up", 2));
    assert!(harness.find("seed").is_none(), "it is on a later page");
    harness.press("seed");
    harness.press(("digit", 4));
    harness.press("done");
    assert_eq!(text(&harness, "seed").unwrap(), "No. 4");
}

#[test]
fn results_fit_one_page_of_a_small_phone_in_every_language() {
    let mini =
        |score| PuzzleRoute::Daily(Harness::TODAY, Daily::Mini, Some(Rival { score, was_helped: false }));
    for start in [mini(1), mini(9999), PuzzleRoute::Level(3), PuzzleRoute::Level(60)] {
        let mut harness = launch(start.clone(), Profile::default(), window(360, 640, 2.0), "en");
        harness.solve();
        finish_by_hints(&mut harness);
        assert!(harness.find(("dialog", 1)).is_some());
        for ratio in [1.0, 1.5, 2.0, 3.0, 4.0] {
            harness.send(Input::Resize(window(360, 640, ratio)));
            for &(tag, _) in LANGUAGES {
                harness.send(Input::Language(Catalog::built_in(tag)));
                assert!(harness.find("next-page").is_none(), "{start:?} in {tag} at {ratio}");
            }
        }
    }
}
