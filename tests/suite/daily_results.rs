//! The first finish of a daily, the tries after it, a friend's result, and the statistics.

use crate::daily::{add_result, march};
use crate::support::*;
use crate::tour::Tour;
use pairfall::engine::{Effect, Input, Route};
use pairfall::games::puzzle::{Deal, PuzzleRoute, Rival};
use pairfall::harness::Harness;
use pairfall::medals::{Marks, Medal};
use pairfall::profile::Profile;
use pairfall::rules::Daily;
use pairfall::{Cell, Scoring};
use std::time::Duration;

const TODAY: jiff::civil::Date = Harness::TODAY;

fn mini(rival: Option<i32>) -> PuzzleRoute {
    PuzzleRoute::Daily(TODAY, Daily::Mini, rival.map(|score| Rival { score, was_helped: false }))
}

fn golden_line() -> Vec<Cell> {
    Marks::with_line(Deal::daily(TODAY, Daily::Mini, TODAY).game.start(), Scoring::Standard).1
}

fn play(harness: &mut Harness, line: &[Cell]) -> i32 {
    for &cell in line {
        harness.wait(1100);
        harness.click_cell(cell);
    }
    while !harness.puzzle().is_over() {
        play_first_group(harness);
    }
    harness.wait(6000);
    harness.puzzle().history.present().score()
}

/// A poor first finish with its score, and then gold.
fn played_twice() -> (Harness, i32) {
    let mut harness = Harness::new(mini(None));
    let first = play(&mut harness, &[]);
    assert!(harness.find("later-try").is_none());
    harness.type_text("t");
    assert!(text(&harness, "remark").unwrap().starts_with("A later try"));
    play(&mut harness, &golden_line());
    (harness, first)
}

fn shared(harness: &mut Harness) -> String {
    press_all(harness, "share-result send");
    let Some(Effect::Share(sent)) = harness.effects.iter().rfind(|effect| effect.leads_out_of_the_app())
    else {
        panic!()
    };
    sent.clone()
}

pub fn tour(tour: &mut Tour) {
    let harness = &mut tour.open(mini(None), Profile::default());
    play(harness, &golden_line());
    harness.type_text("t");
    tour.see("mini-later-try", harness);
    play(harness, &[]);
    tour.see("mini-later-result", harness);
    tour.see("day-result", &mut tour.open(mini(Some(412)), harness.app.profile().clone()));
}

#[test]
fn the_first_finish_is_the_result_and_what_is_shared_and_a_later_one_is_kept_beside_it() {
    let (mut harness, first) = played_twice();
    let later = harness.puzzle().history.present().score();
    assert_eq!(text(&harness, "later-try").unwrap(), format!("A later try (the day's result is {first})"));
    let sent = shared(&mut harness);
    assert!(
        sent.starts_with("Pairfall Mini #9570, 2026-03-14\n") && sent.contains(&format!("{first} points\n")),
        "{sent}"
    );
    assert!(sent.contains("⬜⬜⬜🥇") && later > first);

    harness.flush();
    let mut again = Harness::with_store(mini(None), harness.store, TODAY);
    assert_eq!(text(&again, "final-score").unwrap(), first.to_string());
    assert_eq!(text(&again, "later-try").unwrap(), format!("Best later try: Gold, {later} points"));
    assert_eq!(shared(&mut again), sent);
}

#[test]
fn a_finished_daily_opens_on_its_result_and_leads_to_its_review_its_replay_and_another_try() {
    let (harness, first) = played_twice();
    let mut again = Harness::on(PuzzleRoute::Calendar(None), harness.app.profile().clone(), TODAY);
    press_all(&mut again, "daily-mini review");
    assert_eq!(text(&again, "own-score").unwrap(), first.to_string());
    press_all(&mut again, "close watch-game");
    again.wait(60_000);
    assert_eq!(text(&again, "points").unwrap(), first.to_string());
    press_all(&mut again, "close play-again");
    assert_eq!(again.puzzle().history.moves_made(), 0);
}

#[test]
fn a_result_of_the_last_release_stays_whatever_is_played_later() {
    let mut profile = Profile::default();
    add_result(&mut profile, TODAY, Daily::Mini, 96, Some(Medal::Bronze), false);
    let mut harness = Harness::on(mini(None), profile, TODAY);
    assert!(!harness.node("review").is_live());
    harness.press("play-again");
    play(&mut harness, &golden_line());
    let progress = &harness.app.profile().records.progress;
    assert_eq!(progress.day(TODAY, Daily::Mini).unaided.unwrap().score, 96);
    assert_eq!(progress.later_tries(TODAY, Daily::Mini).unaided.unwrap().medal, Some(Medal::Gold));
}

#[test]
fn a_friends_message_compares_the_two_results_and_a_clear_has_its_badge() {
    let mut friend = Harness::new(mini(None));
    let theirs = play(&mut friend, &Deal::daily(TODAY, Daily::Mini, TODAY).known_line);
    let sent = shared(&mut friend);
    assert!(sent.contains("cleared ✨"), "{sent}");
    let (harness, first) = played_twice();
    let mut own = Harness::on(Route::Home, harness.app.profile().clone(), TODAY);
    own.send(Input::pasted(&sent));
    assert_eq!(text(&own, "verdict").unwrap(), format!("Your friend is {} ahead.", theirs - first));
}

#[test]
fn statistics_count_unaided_results_and_show_the_trend_and_the_time_to_the_next_board() {
    let mut profile = Profile::default();
    for (day, score) in [(1, 100), (2, 300), (3, 200), (4, 500), (12, 1400), (13, 600)] {
        let medal = [(1000, Medal::Gold), (480, Medal::Silver), (195, Medal::Bronze)]
            .into_iter()
            .find(|&(mark, _)| score >= mark);
        add_result(&mut profile, march(day), Daily::Board, score, medal.map(|(_, medal)| medal), false);
    }
    add_result(&mut profile, march(14), Daily::Board, 2500, Some(Medal::Gold), true);
    let mut harness = Harness::on(PuzzleRoute::Calendar(None), profile, TODAY);
    harness.app.set_time_to_midnight(Duration::from_secs(5 * 3600 + 11 * 60 + 30));
    harness.press("statistics");
    assert_eq!([0, 1, 2, 3].map(|place| harness.node(("won", place)).text), ["1", "2", "2", "1"]);
    assert_eq!(
        ["daily-streak", "best-streak", "next-boards-in"].map(|name| harness.node((name, 1)).text),
        ["3", "4", "5 h 12 min"]
    );
    assert_eq!(
        text(&harness, "trend").unwrap(),
        "Going up! A typical score of your last 3 is 600, and was 200 before."
    );
    assert_eq!(harness.app.next_wake(), Some(harness.now + Duration::from_secs(31)));
}
