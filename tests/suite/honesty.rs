//! What the game says about help, promises, targets and counts is true, also after a restart.

use crate::machine::*;
use crate::support::*;
use pairfall::engine::{Input, Key, Route};
use pairfall::games::puzzle;
use pairfall::games::puzzle::{Deal, Origin, PuzzleRoute};
use pairfall::harness::Harness;
use pairfall::medals::Medal;
use pairfall::profile::{Bests, Summary};
use pairfall::rules::Daily;
use pairfall::storage::Medium;
use serde_json::json;

fn mini(machine: &Machine) -> Bests<Summary> {
    machine.stored().records.progress.day(Harness::TODAY, Daily::Mini)
}

fn says(harness: &Harness, words: &str) -> bool {
    harness.app.nodes().iter().any(|node| node.text.contains(words))
}

#[test]
fn moves_learnt_from_hints_or_a_review_are_never_called_unaided() {
    for is_by_review in [false, true] {
        let mut machine = Machine::new(1);
        let mut harness = machine.open_link("mini");
        if is_by_review {
            play_to_the_end(&mut harness);
            harness.type_text("va");
            harness.solve();
        } else {
            finish_by_hints(&mut harness);
        }
        quit(harness);
        let unaided = mini(&machine).unaided;
        assert_eq!(unaided.is_some(), is_by_review);

        let mut harness = machine.launch(PuzzleRoute::Calendar(None));
        press_all(&mut harness, "daily-mini play-again");
        assert!(says(&harness, "counts as helped"));
        for cell in Deal::daily(Harness::TODAY, Daily::Mini, Harness::TODAY).known_line {
            harness.wait(600);
            harness.click_cell(cell);
        }
        harness.wait(3000);
        assert!(harness.find("with-help").is_some());
        quit(harness);
        assert_eq!(mini(&machine).unaided, unaided);
        assert_eq!(machine.stored().records.progress.later_tries(Harness::TODAY, Daily::Mini).unaided, None);
    }
}

#[test]
fn a_level_that_had_a_hint_is_helped_however_it_is_opened_again() {
    let mut machine = Machine::new(1);
    let mut harness = machine.launch(PuzzleRoute::Level(7));
    finish_by_hints(&mut harness);
    harness.press("try-again");
    assert!(harness.puzzle().used_hints && says(&harness, "every try counts as helped"));
    quit(harness);
    let mut harness = machine.launch(PuzzleRoute::Level(8));
    assert!(!harness.puzzle().used_hints);
    harness.flush();
    let harness = machine.launch(PuzzleRoute::Level(7));
    assert!(harness.puzzle().used_hints && says(&harness, "every try counts as helped"));
}

#[test]
fn only_help_that_was_given_counts() {
    let mut harness = Machine::new(1).open_link("seed=1&size=6x9x3");
    let first = Deal::clearable(size(6, 9, 3), 1).known_line[0];
    harness.click_cell(first);
    harness.type_text("b");
    harness.solve();
    assert!(says(&harness, "you stay here") && !harness.puzzle().used_hints);
    harness.type_text("h");
    assert!(says(&harness, "Thinking") && !harness.puzzle().used_hints);
    harness.solve();
    assert!(harness.puzzle().used_hints);

    let mut level = Harness::new(PuzzleRoute::Level(4));
    let biggest = level.puzzle().history.board().groups().into_iter().max_by_key(Vec::len).unwrap();
    level.click_cell(biggest[0]);
    level.type_text("h");
    level.solve();
    assert!(says(&level, "No star can be earned") && !level.puzzle().used_hints);
}

#[test]
fn hints_reach_the_promised_score_after_a_restart() {
    let mut machine = Machine::new(1);
    let mut harness = machine.open_link("seed=11");
    harness.effort = 60_000;
    play_first_group(&mut harness);
    play_hint(&mut harness);
    harness.type_text("hh");
    let promised = harness.puzzle().shown_hint().unwrap().0.final_score;
    quit(harness);
    let mut harness = machine.launch(Route::Resume(puzzle::MODE));
    harness.effort = 1;
    finish_by_hints(&mut harness);
    assert!(harness.puzzle().history.present().score() >= promised);
}

#[test]
fn the_target_is_never_below_a_known_line_and_the_bar_starts_empty() {
    let deal = Deal::clearable(size(20, 30, 12), 1);
    let dealers =
        pairfall::Game::replay(deal.game.start().clone(), deal.game.scoring(), &deal.known_line).unwrap();
    let mut harness = Machine::new(1).launch(deal);
    harness.settle();
    assert!(harness.puzzle().for_medals().unwrap().marks.unwrap().gold < Some(0));
    assert!(harness.puzzle().target().unwrap().score >= dealers.score());
    // A little way into the bar, where nothing is banked, it is as dark as at its far end.
    let (bar, frame) = (harness.node("medal-bar").rect, harness.frame());
    let brightness =
        |x| frame.get(bar.corner().offset(x, 7)).bytes()[..3].iter().map(|&it| u32::from(it)).sum::<u32>();
    assert!(brightness(bar.w * 5 / 8) < 150 && brightness(bar.w * 3 / 8) < 150);

    let mut harness = Machine::new(1).open_link("seed=11");
    harness.effort = 60_000;
    play_first_group(&mut harness);
    harness.type_text("hh");
    harness.solve();
    assert!(harness.puzzle().target().unwrap().score >= harness.puzzle().shown_hint().unwrap().0.final_score);
}

#[test]
fn a_helped_gold_is_seen_beside_a_poor_first_result_which_is_the_one_sent() {
    let mut machine = Machine::new(1);
    let mut harness = machine.open_link("mini");
    play_to_the_end(&mut harness);
    let own = harness.puzzle().history.present().score();
    harness.type_text("t");
    finish_by_hints(&mut harness);
    harness.key(Key::Escape);
    assert!(harness.node(("calendar-mini", 1)).text.ends_with(&format!("{own} points")));
    harness.press("daily-mini");
    let later = text(&harness, "later-try").unwrap();
    assert!(later.contains("Gold") && later.ends_with("with help"), "{later}");
    harness.press("share-result");
    assert!(says(&harness, "no help") && says(&harness, &format!("{own} points")));
}

#[test]
fn a_medal_needs_no_solver_and_a_late_target_completes_the_record() {
    let mut machine = Machine::new(1);
    let mut harness = machine.launch(PuzzleRoute::Daily(Harness::TODAY, Daily::Mini, None));
    for cell in Deal::daily(Harness::TODAY, Daily::Mini, Harness::TODAY).known_line {
        harness.wait(600);
        harness.click_cell(cell);
    }
    harness.flush();
    assert_eq!(mini(&machine).unaided.unwrap().medal, Some(Medal::Gold));
    harness.solve();
    let category = game_on(&harness).unwrap().category();
    quit(harness);
    assert!(matches!(machine.stored().records.table(category), [record] if record.target.is_some()));
}

#[test]
fn a_stored_result_gets_the_medal_that_it_was_due() {
    let mut machine = Machine::new(1);
    let result = json!({ "score": 1400, "medal": null, "cleared": true, "groups": [9] });
    let records = json!({ "version": 2, "days": { "2026-03-14": { "mini": { "unaided": result } } } });
    machine.folder.write("records.json", records.to_string().as_bytes()).unwrap();
    let mut harness = machine.launch(PuzzleRoute::Calendar(None));
    harness.solve();
    quit(harness);
    assert_eq!(mini(&machine).unaided.unwrap().medal, Some(Medal::Gold));
}

#[test]
fn a_friends_daily_from_tomorrow_shows_and_counts_for_its_day() {
    let mut machine = Machine::new(1);
    let mut harness = machine.open_link("mini=2026-03-15");
    play_to_the_end(&mut harness);
    quit(harness);
    let mut harness = machine.launch(PuzzleRoute::Calendar(None));
    harness.press(("day", 15));
    assert!(harness.find("share-mini").is_some() && harness.find(("day", 16)).is_none());
    assert_eq!(machine.stored().records.progress.streak(Harness::TODAY.tomorrow().unwrap()), 1);
}

#[test]
fn a_day_without_a_daily_gives_an_ordinary_puzzle() {
    for link in ["mini=2026-03-16", "daily=2099-01-01", "daily=-0044-03-15"] {
        let harness = Machine::new(1).open_link(link);
        assert!(
            matches!(harness.puzzle().origin, Origin::Clearable { .. }) && harness.app.depth() == 1,
            "{link}"
        );
    }
}

#[test]
fn home_and_records_count_what_was_played() {
    let mut machine = Machine::new(1);
    let mut harness = machine.launch(PuzzleRoute::Level(1));
    play_to_the_end(&mut harness);
    go_home(&mut harness);
    harness.press("records");
    assert!(says(&harness, "Finish a game") && says(&harness, "0 played"));

    harness.send(Input::Link("mini".into()));
    play_to_the_end(&mut harness);
    harness.type_text("va");
    harness.solve();
    harness.press("try-again-here");
    play_to_the_end(&mut harness);
    assert_eq!(harness.app.profile().records.progress.totals(puzzle::MODE).played, 1);
    go_home(&mut harness);
    assert_eq!(harness.node(("card-status", 5)).text, "Mini done. Now the big board!");
}

#[test]
fn a_game_that_was_started_over_or_a_retry_holds_no_place() {
    let mut machine = Machine::new(1);
    let mut harness = machine.launch(PuzzleRoute::Level(12));
    finish_by_hints(&mut harness);
    harness.press("try-again");
    go_home(&mut harness);
    assert!(harness.find("continue").is_none());
    harness.press("journey");
    assert!(!says(&harness, "Play level 12"));

    harness.send(Input::Link("seed=3".into()));
    play_to_the_end(&mut harness);
    harness.type_text("va");
    harness.solve();
    harness.press("try-again-here");
    play(&mut harness, 1);
    go_home(&mut harness);
    harness.press("puzzle");
    assert!(matches!(harness.puzzle().origin, Origin::Clearable { .. }));
}
