//! The title screen, resuming, records and settings.

use crate::support::*;
use pairfall::app::{AnyScreen, Deal, Effect, Input, Key, Start};
use pairfall::harness::Harness;
use pairfall::profile::{Mode, Palette};
use pairfall::rules::memory::{Players, Strength};
use pairfall::{Board, Cell};
use std::collections::BTreeSet;

fn restarted(harness: &Harness) -> Harness {
    Harness::on(Start::Title, harness.app.profile().clone(), Harness::TODAY)
}

#[test]
fn choices_are_made_by_mouse_and_remembered() {
    let mut harness = Harness::new(Start::Title);
    ["Memory", "Small", "+", "CPU easy"].into_iter().for_each(|label| harness.press(label));
    let mut harness = restarted(&harness);
    harness.key(Key::Enter);
    let game = &harness.memory().memory;
    assert_eq!(
        (game.size().to_string(), game.players()),
        ("4 × 4".into(), Players::Computer(Strength::Easy))
    );
}

#[test]
fn sizes_and_seeds_can_be_typed() {
    let mut harness = Harness::new(Start::Title);
    harness.key(Key::Tab);
    harness.type_text("4219");
    harness.key(Key::Backspace);
    harness.press("Rows 10");
    harness.type_text("12");
    harness.type_text("n");
    assert_eq!(harness.puzzle().history.board(), Deal::clearable(size(12, 15, 4), 421).game.board());
}

#[test]
fn the_arrow_keys_reach_every_button() {
    for keys in ["", "\t", "\t\t", "s"] {
        let open = |path: &[Key]| {
            let mut harness = Harness::new(Start::Title);
            keys.chars().for_each(|c| harness.key(if c == '\t' { Key::Tab } else { Key::Char(c) }));
            path.iter().for_each(|&key| harness.key(key));
            harness
        };
        let focus = |path: &[Key]| open(path).app.focused().map(|button| (button.rect.x, button.rect.y));
        let (mut reached, mut paths) = (BTreeSet::from([focus(&[])]), vec![Vec::new()]);
        while let Some(path) = paths.pop() {
            let onward = [Key::Left, Key::Right, Key::Up, Key::Down].map(|key| [&path[..], &[key]].concat());
            paths.extend(onward.into_iter().filter(|path| reached.insert(focus(path))));
        }
        assert_eq!(
            reached.len(),
            open(&[]).app.buttons().iter().filter(|button| !button.rect.is_empty()).count(),
            "{keys:?}"
        );
    }
}

#[test]
fn a_slip_onto_escape_loses_nothing() {
    let mut harness = classic("1112/1112/1334");
    harness.click_cell(Cell::new(0, 0));
    harness.wait(1234);
    let before = harness.classic().classic.clone();
    [Key::Escape, Key::Escape].into_iter().for_each(|key| harness.key(key));
    // Not even a new deal, until a move is made on it.
    harness.press("New game");
    harness.key(Key::Escape);
    harness.wait(60_000);
    harness.key(Key::Enter);
    assert!(harness.classic().classic == before && harness.classic().is_paused);
}

#[test]
fn puzzle_and_memory_resume_where_they_were() {
    let mut harness = puzzle("11223344");
    harness.click_cell(Cell::new(0, 0));
    harness.click_cell(Cell::new(2, 0));
    harness.type_text("u");
    let (present, target) = (harness.puzzle().history.present().clone(), harness.puzzle().target);
    harness.key(Key::Escape);
    ["Memory", "New game"].into_iter().for_each(|label| harness.press(label));
    find_pairs(&mut harness, [1]);
    harness.click_card(pair(&harness.memory().memory, 2)[0]);
    let cards = harness.memory().memory.clone();

    let mut harness = restarted(&harness);
    harness.press("Continue");
    assert_eq!(harness.memory().memory, cards);
    harness.key(Key::Escape);
    ["Puzzle", "Continue"].into_iter().for_each(|label| harness.press(label));
    assert_eq!((harness.puzzle().history.present(), harness.puzzle().target), (&present, target));
    harness.press("Redo");
}

#[test]
fn the_best_ten_are_kept_and_can_be_watched() {
    let mut harness = Harness::new(Start::Classic(Board::deal(size(4, 5, 3), 1)));
    let mut scores = Vec::new();
    for _ in 0..14 {
        while let Some(group) = harness.classic().classic.board().groups().pop() {
            harness.click_cell(group[0]);
            harness.wait(600);
        }
        scores.push(harness.classic().classic.score() as i32);
        assert_eq!(harness.app.profile().saved(Mode::Classic), None);
        harness.type_text("r");
    }
    scores.sort_by_key(|score| -score);
    let records = &harness.app.profile().records;
    let table: Vec<i32> =
        records.table(records.categories(Mode::Classic)[0]).iter().map(|record| record.score).collect();
    assert_eq!((&table[..], records.progress.totals(Mode::Classic).played), (&scores[..10], 14));
    ["Menu", "Records", "Watch"].into_iter().for_each(|label| harness.press(label));
    harness.wait(60_000);
    assert!(matches!(harness.app.screen(), AnyScreen::Replay(replay) if replay.shown.score() == scores[0]));
}

#[test]
fn f1_opens_help_everywhere() {
    let mut harness = classic("11");
    harness.click_cell(Cell::new(0, 0));
    for label in ["Menu", "Settings", "Back", "Records", "Watch"] {
        harness.press(label);
        let before = std::mem::discriminant(harness.app.screen());
        harness.key(Key::Function(1));
        assert!(matches!(harness.app.screen(), AnyScreen::Help(_)), "after {label}");
        harness.key(Key::Function(1));
        assert_eq!(std::mem::discriminant(harness.app.screen()), before);
    }
}

#[test]
fn every_notice_gets_its_turn() {
    let mut harness = Harness::new(Start::Title);
    (0..7).for_each(|number| {
        harness.send(Input::Notice(pairfall::message!("raw", text = format!("Notice {number}"))))
    });
    let mut seen = BTreeSet::new();
    for _ in 0..30 {
        seen.extend(harness.app.notices().into_iter().map(String::from));
        harness.wait(1000);
    }
    assert_eq!((seen.len(), harness.app.notices().len()), (7, 0));
}

#[test]
fn settings_take_effect() {
    let mut harness = Harness::new(Start::Title);
    ["Settings", "Handheld", "Reduced", "Muted", "Back", "Puzzle", "New game"]
        .into_iter()
        .for_each(|label| harness.press(label));
    harness.effects.clear();
    play_hint(&mut harness);
    harness.wait(700);
    assert_eq!(harness.app.profile().settings.palette, Palette::Handheld);
    assert_eq!(harness.frame().pixels().iter().collect::<BTreeSet<_>>().len(), 4);
    let is_heard =
        |harness: &Harness| harness.effects.iter().any(|effect| matches!(effect, Effect::Play { .. }));
    assert!(!is_heard(&harness));
    harness.type_text("m");
    play_hint(&mut harness);
    assert!(is_heard(&harness));
}

#[test]
fn the_board_behind_the_logo_rests_without_focus() {
    let tiles = |harness: &Harness| match harness.app.screen() {
        AnyScreen::Title(title) => title.show.board.tiles_left(),
        _ => unreachable!(),
    };
    let mut harness = Harness::new(Start::Title);
    harness.effort = 2000;
    let full = tiles(&harness);
    harness.solve();
    harness.wait(3500);
    let playing = tiles(&harness);
    harness.send(Input::Focus(false));
    harness.wait(60_000);
    assert!(playing < full && tiles(&harness) == playing && harness.app.next_wake().is_none());
}
