//! Help explains the rules that are in force.

use crate::support::*;
use pairfall::engine::ui::Node;
use pairfall::engine::{Key, Recording, Route};
use pairfall::games::memory::MemoryRoute;
use pairfall::games::puzzle::{Deal, PuzzleRoute};
use pairfall::harness::Harness;
use pairfall::rules::Goal;
use pairfall::rules::memory::Players;
use pairfall::{Cell, Scoring};

/// Every page of it. Help is closed again.
fn read_help(harness: &mut Harness) -> String {
    harness.key(Key::Function(1));
    let mut words = String::new();
    loop {
        let rows = harness
            .app
            .nodes()
            .into_iter()
            .filter(|node| ["paragraph", "sample-worth"].contains(&node.id.name));
        words.extend(rows.map(|node| node.text + "\n"));
        if !harness.find("next-page").as_ref().is_some_and(Node::is_live) {
            harness.key(Key::Function(1));
            return words;
        }
        harness.press("next-page");
    }
}

#[track_caller]
fn assert_help(harness: &mut Harness, says: &[&str], omits: &[&str]) {
    let help = read_help(harness);
    assert!(says.iter().all(|words| help.contains(words)), "{says:?} in {help}");
    assert!(!omits.iter().any(|words| help.contains(words)), "{omits:?} in {help}");
}

#[test]
fn levels_and_the_map_explain_stars_and_what_a_hint_costs() {
    for start in [PuzzleRoute::Level(12), PuzzleRoute::Map(None)] {
        let says = ["3 tiles +1", "three goals", "later tries", "still open levels", "levels 1 to 3"];
        assert_help(&mut Harness::new(start), &says, &["1000", "medals", "ten cost"]);
    }
    let mut harness = Harness::new(PuzzleRoute::Level(12));
    press_all(&mut harness, "more-actions help");
    assert!(harness.app.nodes().iter().any(|node| node.text.contains("three goals")));
}

#[test]
fn puzzles_retries_and_replays_explain_their_own_scoring() {
    for (scoring, says, omits) in [
        (Scoring::Standard, ["3 tiles +1", "ten cost 64"], "Only groups"),
        (Scoring::Bonus, ["3 tiles +1", "adds 1000"], "ten cost"),
        (Scoring::Plain, ["3 tiles +1", "Only groups"], "1000"),
        (Scoring::Classic, ["3 tiles +4", "Only groups"], "1000"),
    ] {
        let deal = Deal::clearable(size(4, 4, 2), 1).scored(scoring);
        let retry = Deal::retry(deal.game.start().clone(), scoring, Goal::Clear, deal.known_line.clone());
        let replay = Recording::from(deal.game.clone()).replay();
        assert_help(&mut Harness::new(deal), &[says[0], says[1], "medals", "later tries"], &[omits]);
        for start in [Route::from(retry), replay] {
            assert_help(&mut Harness::new(start), &says, &[omits, "medals", "seconds"]);
        }
    }
}

#[test]
fn the_replay_and_the_review_of_classic_explain_classic() {
    let mut harness = classic("1112/1113");
    harness.click_cell(Cell::new(0, 0));
    harness.wait(2000);
    for presses in ["study-board", "close home records watch"] {
        press_all(&mut harness, presses);
        harness.solve();
        assert_help(&mut harness, &["3 tiles +4", "5 seconds"], &["1000", "medals", "Enter pops"]);
    }
}

#[test]
fn memory_explains_points_stars_or_the_contest() {
    let table = |players| Route::from(memory(2, 2, players));
    let all = ["+5", "most pairs wins", "earns a star"];
    for (start, rule) in [
        (table(Players::SOLO), 0),
        (table(Players::TWO), 1),
        (MemoryRoute::Rung(0).into(), 2),
        (MemoryRoute::Ladder.into(), 2),
    ] {
        assert_help(&mut Harness::new(start), &[all[rule]], &[all[(rule + 1) % 3], all[(rule + 2) % 3]]);
    }
}
