//! Home, options, resuming, records and settings, by mouse, finger and keyboard.

use crate::support::*;
use crate::tour::tour;
use pairfall::engine::ui::{Id, Role};
use pairfall::engine::{Effect, Input, Key, Route};
use pairfall::games::puzzle::Deal;
use pairfall::games::{classic, puzzle};
use pairfall::gfx::Shape;
use pairfall::harness::Harness;
use pairfall::profile::{Palette, Profile, Record, Table};
use pairfall::rules::memory::{Players, Strength};
use pairfall::{Board, Cell, Scoring, message};
use std::collections::BTreeSet;

#[test]
fn one_press_plays_each_game_and_one_continues_the_last() {
    let mut harness = Harness::new(Route::Home);
    assert!(harness.find("continue").is_none());
    for (card, title) in [("classic", "CLASSIC"), ("puzzle", "PUZZLE"), ("memory", "MEMORY")] {
        harness.press(card);
        assert_eq!(text(&harness, "title").unwrap(), title);
        harness.press("home");
    }
    press_all(&mut harness, "daily daily-board");
    play_first_group(&mut harness);
    let mut harness = restarted(&harness);
    assert_eq!(text(&harness, "continue").unwrap(), "Continue Daily 2026-03-14: 1 move");
    harness.key(Key::Enter);
    assert_eq!(harness.puzzle().history.moves_made(), 1);
}

#[test]
fn choices_are_made_by_mouse_and_remembered() {
    let mut harness = Harness::new(Route::Home);
    harness.press(("set-up", 3));
    press_all(&mut harness, "size-small more");
    harness.press(("player-count", 2));
    (0..2).for_each(|_| harness.press(("seat", 1)));
    let mut harness = restarted(&harness);
    harness.press("memory");
    let game = harness.memory().memory();
    assert_eq!((game.size().to_string(), game.players()), ("4 × 4".into(), Players::against(Strength::Easy)));
}

#[test]
fn sizes_and_seeds_can_be_typed_and_letters_there_are_no_shortcuts() {
    let mut harness = Harness::new(Route::Home);
    harness.press(("set-up", 2));
    harness.press("seed");
    harness.type_text("4m2qn19");
    [Key::Backspace, Key::Enter].into_iter().for_each(|key| harness.key(key));
    press_all(&mut harness, "value");
    harness.type_text("139");
    harness.key(Key::Backspace);
    harness.type_text("2");
    harness.key(Key::Enter);
    let columns = harness.app.nodes().into_iter().filter(|node| node.role == Role::Stepper).nth(1).unwrap();
    harness.point_at(columns.rect.center());
    harness.send(Input::Wheel(-2));
    harness.type_text("n");
    assert_eq!(harness.puzzle().history.board(), Deal::clearable(size(12, 13, 4), 421).game.board());
    assert!(!harness.app.profile().settings.muted);
}

#[test]
fn a_board_can_be_pasted_or_opened_without_a_keyboard() {
    let mut harness = Harness::new(Route::Home);
    press_all(&mut harness, "more-actions paste-board more-actions open-file");
    harness
        .effects
        .retain(|effect| !matches!(effect, Effect::Play { .. } | Effect::Music(_) | Effect::Store(_)));
    assert!(matches!(harness.effects[..], [Effect::Paste, Effect::Open]));
}

#[test]
fn every_button_of_every_screen_can_be_reached_by_keyboard() {
    for shape in [Shape::DESKTOP, window(390, 844, 1.0)] {
        tour(shape, false, "en", &mut |scene, harness| {
            let mut reached = BTreeSet::new();
            while harness.app.focused().is_none_or(|node| reached.insert(node.id)) {
                harness.key(Key::Tab);
            }
            let is_button = |role| matches!(role, Role::Button | Role::Stepper);
            for node in harness.app.nodes().iter().filter(|node| node.is_live() && is_button(node.role)) {
                assert!(reached.contains(&node.id) || node.key.is_some(), "{scene}: {:?}", node.id);
            }
            // A click on nothing hides the focus again.
            harness.click(pairfall::gfx::Point::new(-1, -1));
        });
    }
}

#[test]
fn the_arrow_keys_reach_every_button_of_a_menu() {
    for way in [vec![], vec![Id::from("settings")], vec![("set-up", 2).into()], vec!["help".into()]] {
        let open = |path: &[Key]| {
            let mut harness = Harness::new(Route::Home);
            way.iter().for_each(|&id| harness.press(id));
            path.iter().for_each(|&key| harness.key(key));
            harness
        };
        let (mut reached, mut paths) = (BTreeSet::new(), vec![Vec::new()]);
        while let Some(path) = paths.pop() {
            let onward = [Key::Left, Key::Right, Key::Up, Key::Down].map(|key| [&path[..], &[key]].concat());
            paths.extend(
                onward.into_iter().filter(|path| reached.insert(open(path).app.focused().unwrap().id)),
            );
        }
        let buttons =
            open(&[]).app.nodes().into_iter().filter(|node| node.is_live() && node.role != Role::Shortcut);
        assert_eq!(reached, buttons.map(|node| node.id).collect(), "{way:?}");
    }
}

#[test]
fn a_slip_onto_escape_loses_nothing() {
    let mut harness = classic("1112/1112/1334");
    harness.click_cell(Cell::new(0, 0));
    harness.wait(1234);
    let before = harness.classic().classic().clone();
    [Key::Escape, Key::Escape].into_iter().for_each(|key| harness.key(key));
    press_all(&mut harness, "set-up play");
    harness.key(Key::Escape);
    harness.wait(60_000);
    harness.key(Key::Enter);
    assert!(*harness.classic().classic() == before && harness.classic().is_paused());
}

#[test]
fn puzzle_and_memory_resume_where_they_were() {
    let mut harness = puzzle("11223344");
    harness.click_cell(Cell::new(0, 0));
    harness.click_cell(Cell::new(2, 0));
    harness.type_text("u");
    let (present, target) = (harness.puzzle().history.present().clone(), harness.puzzle().target());
    press_all(&mut harness, "home memory");
    find_pairs(&mut harness, [1]);
    harness.click_card(pair(harness.memory().memory(), 2)[0]);
    let cards = harness.memory().memory().clone();

    let mut harness = restarted(&harness);
    harness.press("continue");
    assert_eq!(*harness.memory().memory(), cards);
    press_all(&mut harness, "home puzzle");
    assert_eq!((harness.puzzle().history.present(), harness.puzzle().target()), (&present, target));
    harness.press("redo");
}

#[test]
fn the_best_ten_are_kept_and_can_be_watched_scrubbed_and_reviewed() {
    let mut harness = Harness::new(classic::route(Board::deal(size(4, 5, 3), 1)));
    let mut scores = Vec::new();
    for _ in 0..14 {
        while let Some(group) = harness.classic().classic().board().groups().pop() {
            harness.wait(1000);
            harness.click_cell(group[0]);
        }
        scores.push(harness.classic().classic().score() as i32);
        assert_eq!(harness.app.profile().saved(classic::MODE), None);
        harness.type_text("r");
    }
    scores.sort_by_key(|score| -score);
    let records = &harness.app.profile().records;
    let table = records.table(records.categories(classic::MODE)[0]).to_vec();
    assert_eq!(table.iter().map(|record| record.score).collect::<Vec<_>>(), scores[..10]);
    assert_eq!(records.progress.totals(classic::MODE).played, 14);

    press_all(&mut harness, "home records");
    let moves = table[0].replay.as_ref().unwrap().moves().len();
    // The last game comes first if it has no rank.
    let first = usize::from(harness.find(("rank", 0)).is_none());
    assert!(harness.node(("record-details", first)).text.ends_with(&format!("0:{moves:02}")));
    assert!(!text(&harness, "totals").unwrap_or_default().contains("streak"));
    harness.press(("watch", first));
    press_all(&mut harness, "speed speed speed");
    harness.wait(750 + 94 * moves as u64);
    assert_eq!(text(&harness, "points").unwrap(), scores[0].to_string());
    let scrubber = harness.node("scrubber").rect;
    harness.send(Input::Click(scrubber.center()));
    harness.point_at(scrubber.corner());
    harness.send(Input::Release);
    assert_eq!(text(&harness, "move").unwrap(), format!("0/{moves}"));

    harness.press("study");
    assert_eq!(text(&harness, "own-score").unwrap(), scores[0].to_string());
    harness.press("close");
    assert_eq!(text(&harness, "title").unwrap(), "REPLAY");
    harness.press("close");
    harness.press(("study", first + 1));
    assert_eq!(text(&harness, "own-score").unwrap(), scores[1].to_string());
}

#[test]
fn puzzles_rank_by_their_share_of_the_target_and_leave_older_records_alone() {
    let category = puzzle::category(size(10, 15, 4), Scoring::Standard);
    let mut table = Table::default();
    let results =
        [(900, None), (2000, Some(4000)), (1500, Some(2000))].into_iter().chain([(100, Some(4000)); 12]);
    for (id, (score, target)) in (0..).zip(results) {
        table.add(&Record { target, ..Record::new(id, category, score, Harness::TODAY) });
    }
    let scores: Vec<i32> = table.records().iter().map(|record| record.score).collect();
    assert_eq!(scores, [&[1500, 2000][..], &[100; 8], &[900]].concat());
}

#[test]
fn f1_opens_help_everywhere() {
    tour(Shape::DESKTOP, false, "en", &mut |scene, harness| {
        // Help itself is what F1 closes, and a rush stays paused after it.
        if !scene.contains("help") && scene != "rush" {
            let ids = |harness: &Harness| harness.app.nodes().iter().map(|node| node.id).collect::<Vec<_>>();
            let before = ids(harness);
            harness.key(Key::Function(1));
            assert!(harness.node(("paragraph", 0)).text.len() > 20, "{scene}");
            harness.key(Key::Function(1));
            assert_eq!(ids(harness), before, "{scene}");
        }
    });
}

#[test]
fn every_notice_gets_its_turn_and_every_word_of_a_long_one() {
    let mut harness = launch(classic::route(board("12")), Profile::default(), window(320, 568, 2.0), "en");
    let words: Vec<String> = (0..47).map(|number| format!("w{number}x")).collect();
    for notice in words[..7].iter().cloned().chain([words[7..].join(" ")]) {
        harness.send(Input::Notice(message!("number", value = notice)));
    }
    let mut seen = BTreeSet::new();
    while let Some(wake) = harness.app.next_wake() {
        seen.extend(text(&harness, "notice").unwrap_or_default().split_whitespace().map(String::from));
        harness.wait((wake - harness.now).as_millis() as u64 + 1);
    }
    assert_eq!((seen, harness.find("notice").is_some()), (words.into_iter().collect(), false));
}

#[test]
fn settings_take_effect() {
    let mut harness = Harness::new(Route::Home);
    harness.press("settings");
    [("palette", 3), ("motion", 2), ("sound", 2)].into_iter().for_each(|id| harness.press(id));
    press_all(&mut harness, "back puzzle");
    harness.effects.clear();
    play_hint(&mut harness);
    harness.wait(700);
    assert_eq!(harness.app.profile().settings.palette, Palette::Handheld);
    assert_eq!(harness.frame().pixels().iter().collect::<BTreeSet<_>>().len(), 4);
    let screen_reader_active =
        |harness: &Harness| harness.effects.iter().any(|effect| matches!(effect, Effect::Play { .. }));
    assert!(!screen_reader_active(&harness));
    harness.type_text("m");
    play_hint(&mut harness);
    assert!(screen_reader_active(&harness));
}

#[test]
fn the_board_behind_the_logo_rests_without_focus() {
    let mut harness = launch(Route::Home, Profile::default(), Shape::DESKTOP, "en");
    harness.solve();
    let full = harness.frame();
    harness.wait(3500);
    let playing = harness.frame();
    harness.send(Input::Focus(false));
    harness.wait(60_000);
    assert!(playing != full && harness.frame() == playing && harness.app.next_wake().is_none());
}
