//! The Arcade's menu, Endless, and a walk through all three games.

use crate::support::*;
use crate::tour::Tour;
use crate::{run, rush};
use pairfall::engine::{Input, Key, Route};
use pairfall::games::endless::{self, EndlessScreen};
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::{Cell, Game};

fn game(harness: &Harness) -> &Game {
    harness.app.screen::<EndlessScreen>().unwrap().game()
}

/// Takes the group that reaches furthest right, which soon empties a column.
fn play_rightmost(harness: &mut Harness) {
    let cell = game(harness).board().groups().concat().into_iter().max().unwrap();
    harness.wait(1100);
    harness.click_cell(cell);
}

fn finish_endless(harness: &mut Harness) {
    while !game(harness).board().is_over() {
        play_rightmost(harness);
    }
    harness.wait(3000);
}

pub fn tour(tour: &mut Tour) {
    let harness = &mut tour.open(Route::Arcade, Profile::default());
    tour.see("arcade", harness);
    for (number, scene) in [(1, "setup-run"), (3, "setup-rush"), (4, "setup-endless")] {
        harness.press(("set-up", number));
        tour.see(scene, harness);
        harness.press("back");
    }
    harness.send(Input::Link("game=endless&seed=1".into()));
    (0..12).for_each(|_| play_rightmost(harness));
    harness.wait(2000);
    harness.send(Input::Pointer(None));
    tour.see("endless", harness);
    finish_endless(harness);
    tour.see("endless-result", harness);
    run::tour(tour);
    rush::tour(tour);
}

#[test]
fn an_emptied_column_brings_the_one_that_was_shown_and_a_group_earns_n_times_one_less() {
    let mut harness = Harness::new(Route::Home);
    press_all(&mut harness, "arcade endless");
    let mut arrivals = 0;
    while !game(&harness).board().is_over() {
        let before = game(&harness).clone();
        play_rightmost(&mut harness);
        let (after, tiles) = (game(&harness), *game(&harness).group_sizes().last().unwrap());
        assert_eq!(after.score() - before.score(), (tiles * (tiles - 1)) as i32);
        let columns = (after.board().tiles_left() + tiles - before.board().tiles_left()) / 10;
        if columns > 0 {
            let first = (0..10).map(|row| after.board().get(Cell::new(10 - columns, row)).unwrap());
            assert!(first.eq(before.next_column().unwrap()));
            arrivals += columns;
        }
    }
    harness.wait(3000);
    assert!(arrivals > 0 && harness.node(("columns-earned", 1)).text == arrivals.to_string());
    go_home(&mut harness);
    harness.press("records");
    assert!(harness.node(("record-details", 0)).text.contains(&format!("Columns: {arrivals}")));
    harness.press(("watch", 0));
    assert!(harness.app.screen_name().ends_with("ReplayScreen"));
}

#[test]
fn endless_is_played_by_keys_and_goes_on_after_a_restart() {
    let mut harness = Harness::new(Route::Home);
    harness.type_text("a4");
    harness.key(Key::Enter);
    while game(&harness).moves().is_empty() {
        [Key::Enter, Key::Right].into_iter().for_each(|key| harness.key(key));
    }
    harness.flush();
    let mut again = Harness::on(Route::Home, harness.store.load(), Harness::TODAY);
    again.press("continue");
    assert_eq!(game(&again), game(&harness));
    assert_eq!(again.app.profile().saved(endless::MODE).unwrap().moves(), 1);
}

#[test]
fn each_game_has_a_subcommand_that_takes_only_a_seed() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["run", "rush", "endless"] {
        let picture = |seed: &str| {
            let path = folder.path().join("picture.png");
            assert_eq!(
                crate::support::run(&[name, "--seed", seed, "--screenshot", path.to_str().unwrap()], "")
                    .status,
                0
            );
            std::fs::read(path).unwrap()
        };
        assert!(picture("1") == picture("1") && picture("1") != picture("2"), "{name}");
        assert_eq!(crate::support::run(&[name, "5", "5", "3"], "").status, 2);
    }
}
