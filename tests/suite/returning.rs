//! A reload, or a link that is opened again, comes back to where the player was.

use crate::machine::*;
use crate::support::*;
use crate::tour::tour;
use pairfall::app::Start;
use pairfall::engine::{Input, Route};
use pairfall::games::puzzle;
use pairfall::games::puzzle::{PuzzleRoute, Rival};
use pairfall::gfx::Shape;
use pairfall::harness::Harness;
use pairfall::rules::Daily;
use std::collections::BTreeSet;

#[test]
fn every_screen_of_the_tour_comes_back_from_its_routes() {
    let mut seen = BTreeSet::new();
    tour(Shape::DESKTOP, false, "en", &mut |scene, harness| {
        let json = |harness: &Harness| serde_json::to_value(harness.app.routes()).unwrap();
        let start = Start { routes: serde_json::from_value(json(harness)).unwrap(), ..Start::default() };
        let again = Harness::on(start, harness.app.profile().clone(), Harness::TODAY);
        // Menus and questions are not opened again.
        if harness.app.routes().len() == harness.app.depth() {
            assert_eq!(again.app.screen_name(), harness.app.screen_name(), "{scene}");
        }
        assert_eq!(again.app.routes().len(), harness.app.routes().len(), "{scene}");
        assert_eq!(
            game_on(&again).map(|game| game.moves()),
            game_on(harness).map(|game| game.moves()),
            "{scene}"
        );
        seen.insert(again.app.screen_name());
    });
    assert!(seen.len() > 12, "{seen:?}");
}

#[test]
fn a_result_and_its_review_come_back_and_count_once() {
    let mut machine = Machine::new(1);
    let mut harness = machine.open_link("mini");
    play_to_the_end(&mut harness);
    let total = harness.node(("sum", 2)).text;
    harness.type_text("va");
    harness.solve();
    let mut harness = machine.reload(harness);
    harness.solve();
    assert!(harness.find("review-graph").is_some());
    (0..2).for_each(|_| harness.send(Input::Back));
    assert!(harness.node(("sum", 2)).text == total && harness.find("with-help").is_none());
    quit(harness);
    assert_eq!(
        (machine.stored().records.progress.totals(puzzle::MODE).played, machine.lengths(puzzle::MODE)),
        (1, vec![])
    );
}

#[test]
fn a_link_that_is_opened_again_goes_on_with_its_game() {
    for link in [
        "seed=11",
        "seed=11&game=random",
        "seed=11&game=classic",
        "seed=11&game=memory",
        "3x3c3s2:1,1,2,3,3,2,1,1,1",
    ] {
        let mut machine = Machine::new(1);
        let mut harness = machine.open_link(link);
        play(&mut harness, 2);
        quit(harness);
        assert_eq!(game_on(&machine.open_link(link)).unwrap().moves(), 2, "{link}");
    }
}

#[test]
fn a_friends_score_stays_with_the_board() {
    let rival = Rival { score: 340, was_helped: false };
    let mut harness = Machine::new(1).launch(PuzzleRoute::Daily(Harness::TODAY, Daily::Board, Some(rival)));
    press_all(&mut harness, "to-calendar daily-mini to-calendar daily-board");
    assert_eq!(harness.puzzle().for_medals().unwrap().rival, Some(rival));
}

#[test]
fn a_language_is_stored_once_it_has_come_and_a_restored_one_is_spoken() {
    let (mut german, mut english) = (Machine::new(1), Machine::new(2));
    let mut harness = german.launch(Route::Home);
    press_all(&mut harness, "settings language-name");
    let choose =
        |harness: &Harness, name| harness.app.nodes().into_iter().find(|node| node.text == name).unwrap();
    harness.press(choose(&harness, "Deutsch").id);
    harness.flush();

    // The harness is left out, so that the catalog never comes.
    harness.wait(1000);
    harness.app.input(Input::Click(choose(&harness, "Français").rect.center()));
    assert_eq!(harness.app.profile().settings.language.as_deref(), Some("de"));

    let mut harness = english.launch(Route::Home);
    harness.send(pairfall::app::open_file("backup.json", german.backup().as_bytes()));
    assert_eq!(harness.app.language().tag(), "de");
}
