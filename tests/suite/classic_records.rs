//! What Classic says of its high score and its penalties.

use crate::support::*;
use pairfall::Cell;
use pairfall::engine::{Effect, Key};
use pairfall::games::classic;
use pairfall::harness::Harness;
use pairfall::profile::{Change, Profile, Save, SavedGame};
use pairfall::sound::Sound;

/// Playing the corner earns 81, 9, 25 and 1. The shorter board lacks the 25.
const LONG: &str = "11111223334/11111223334";
const SHORT: &str = "11111224/11111224";

fn deal(rows: &str, high_score: Option<u32>) -> Harness {
    Harness::on(classic::route(board(rows)), Profile { high_score, ..Profile::default() }, Harness::TODAY)
}

fn pop(harness: &mut Harness, moves: usize) {
    for _ in 0..moves {
        harness.click_cell(Cell::new(0, 0));
        harness.wait(if harness.classic().classic().is_over() { 3000 } else { 1000 });
    }
}

fn reloaded(harness: &Harness) -> Harness {
    let stored = serde_json::to_value(harness.app.profile().saved(classic::MODE)).unwrap();
    resumed(harness, stored)
}

fn resumed(harness: &Harness, stored: serde_json::Value) -> Harness {
    let saved =
        SavedGame::new(serde_json::from_value::<classic::SavedClassic>(stored["classic"].clone()).unwrap());
    let mut profile = harness.app.profile().clone();
    let save = profile.shelf(classic::MODE).saves()[0].clone();
    profile.apply(&Change::Keep(Save { game: saved.clone(), ..save }));
    let mut harness = Harness::on(&saved, profile, Harness::TODAY);
    harness.type_text("p");
    harness
}

fn fanfares(harness: &Harness) -> usize {
    harness
        .effects
        .iter()
        .filter(|effect| matches!(effect, Effect::Play { sound: Sound::Record, .. }))
        .count()
}

fn ending(harness: &Harness) -> [String; 2] {
    ["final-score", "verdict"].map(|id| text(harness, id).unwrap())
}

#[test]
fn a_record_that_a_penalty_followed_is_named_by_its_peak_also_after_a_reload() {
    let mut harness = deal(SHORT, Some(80));
    pop(&mut harness, 2);
    harness.wait(5000);
    let mut again = reloaded(&harness);
    for game in [&mut harness, &mut again] {
        pop(game, 1);
        assert_eq!(ending(game), ["71", "★ New high score: 90 ★"]);
    }
    assert_eq!([&harness, &again].map(fanfares), [1, 0]);
}

#[test]
fn a_game_does_not_beat_itself_after_a_reload() {
    for (high_score, is_old_save, verdict) in [
        (None, false, "Every tile is gone."),
        (None, true, "Every tile is gone."),
        (Some(80), false, "★ New high score ★"),
    ] {
        let mut harness = deal(LONG, high_score);
        pop(&mut harness, 2);
        harness.wait(5000);
        let mut stored = serde_json::to_value(harness.app.profile().saved(classic::MODE)).unwrap();
        if is_old_save {
            stored["classic"].as_object_mut().unwrap().remove("claim").unwrap();
        }
        let mut again = resumed(&harness, stored);
        pop(&mut again, 2);
        assert_eq!((ending(&again), fanfares(&again)), (["96", verdict].map(String::from), 0));
    }
}

#[test]
fn a_high_score_that_was_equalled_before_a_reload_can_be_beaten_after_it() {
    let mut harness = deal(SHORT, Some(81));
    pop(&mut harness, 1);
    let mut again = reloaded(&harness);
    pop(&mut again, 2);
    assert_eq!((ending(&again), fanfares(&again)), (["91", "★ New high score ★"].map(String::from), 1));
}

#[test]
fn the_replay_and_the_review_of_a_record_show_its_penalty() {
    let mut harness = deal(SHORT, None);
    pop(&mut harness, 2);
    harness.wait(5000);
    pop(&mut harness, 1);
    let review_tells = |harness: &mut Harness, button| {
        harness.press(button);
        harness.solve();
        assert!(text(harness, "remark").unwrap().ends_with("The clock cost 20."));
        harness.press("close");
    };
    review_tells(&mut harness, "study-board");
    press_all(&mut harness, "home records");
    review_tells(&mut harness, "study");
    harness.press("watch");
    harness.key(Key::End);
    assert_eq!(text(&harness, "points").unwrap(), "71");
    assert_eq!(text(&harness, "remark").unwrap(), "The moves earn 91 points in all. The clock cost 20.");
    review_tells(&mut harness, "study");
}
