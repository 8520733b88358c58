//! No key, click, paste or second copy destroys a game or a result.

use crate::machine::*;
use crate::support::*;
use pairfall::Board;
use pairfall::engine::{Input, Key, Route};
use pairfall::formats::Import;
use pairfall::games::classic::ClassicScreen;
use pairfall::games::memory::MemoryScreen;
use pairfall::games::puzzle::{Deal, PuzzleRoute};
use pairfall::games::{classic, puzzle};
use pairfall::harness::Harness;
use pairfall::profile::Mode;
use pairfall::rules::memory::Players;

fn deal(mode: Mode) -> Route {
    match mode {
        classic::MODE => classic::route(Board::deal(size(10, 15, 4), 1)),
        puzzle::MODE => Route::from(Deal::random(size(10, 15, 4), 1)),
        _ => Route::from(memory(6, 8, Players::SOLO)),
    }
}

/// The deal and the moves of the game that is showing.
fn showing(harness: &Harness) -> String {
    match (harness.app.screen::<ClassicScreen>(), harness.app.screen::<MemoryScreen>()) {
        (Some(screen), _) => format!("{:?}", screen.classic().game()),
        (_, Some(screen)) => format!("{:?}", screen.memory()),
        _ => format!("{:?}", harness.puzzle().history.present()),
    }
}

#[test]
fn the_game_that_r_displaced_comes_back_with_one_key_also_after_a_restart() {
    for mode in MODES {
        let mut machine = Machine::new(1);
        let mut harness = machine.launch(deal(mode));
        play(&mut harness, 5);
        let first = showing(&harness);
        harness.type_text(&"r".repeat(40));
        assert_ne!(showing(&harness), first);
        harness.type_text("l");
        assert_eq!(showing(&harness), first);

        harness.type_text("r");
        play(&mut harness, 2);
        let second = showing(&harness);
        quit(harness);
        let mut harness = machine.launch(Route::Resume(mode));
        assert_eq!(showing(&harness), second);
        harness.type_text("l");
        assert_eq!(showing(&harness), first);
        harness.type_text("l");
        assert_eq!(showing(&harness), second);
    }
}

#[test]
fn a_save_with_moves_displaces_a_puzzle_but_does_not_destroy_it() {
    let mut harness = Machine::new(1).launch(deal(puzzle::MODE));
    play(&mut harness, 3);
    let own = showing(&harness);
    harness.send(Input::Import(Ok(Import::parse(include_str!("../fixtures/game.sav")).unwrap())));
    assert_ne!(showing(&harness), own);
    harness.type_text("l");
    assert_eq!(showing(&harness), own);
}

#[test]
fn the_daily_and_ordinary_puzzles_never_displace_each_other() {
    let mut machine = Machine::new(1);
    let mut harness = machine.launch(PuzzleRoute::Daily(Harness::TODAY, pairfall::rules::Daily::Board, None));
    play(&mut harness, 1);
    let daily = showing(&harness);
    for _ in 0..30 {
        harness.type_text("r");
        play(&mut harness, 2);
    }
    let ordinary = showing(&harness);
    quit(harness);
    let harness = machine.launch(PuzzleRoute::Daily(Harness::TODAY, pairfall::rules::Daily::Board, None));
    assert_eq!(showing(&harness), daily);
    quit(harness);
    assert_eq!(showing(&machine.launch(Route::Resume(puzzle::MODE))), ordinary);
}

#[test]
fn a_game_goes_only_when_the_player_deletes_it_and_then_stays_gone() {
    let mut machine = Machine::new(1);
    let mut harness = machine.launch(deal(classic::MODE));
    play(&mut harness, 9);
    for _ in 0..30 {
        harness.type_text("r");
        play(&mut harness, 1);
    }
    quit(harness);
    assert_eq!(machine.lengths(classic::MODE), [vec![1; 30], vec![9]].concat());

    let (backup, mut harness) = (machine.backup(), machine.launch(Route::Home));
    harness.press(("set-up", 1));
    for answer in ["keep", "delete"] {
        harness.press(("delete", 3));
        harness.press(answer);
    }
    harness.press(("resume", 29));
    assert_eq!(harness.classic().classic().game().moves().len(), 9);
    quit(harness);
    machine.restore(&backup);
    assert_eq!(machine.lengths(classic::MODE), [vec![1; 29], vec![9]].concat());
}

#[test]
fn an_unfinished_game_of_memory_names_its_deck_and_players() {
    let mut harness = Machine::new(1).launch(memory(4, 6, Players::TWO));
    play(&mut harness, 1);
    go_home(&mut harness);
    harness.press(("set-up", 3));
    while harness.find(("resume", 0)).is_none() {
        harness.press("next-page");
    }
    assert_eq!(harness.node(("resume", 0)).text, "All pictures, 4 × 6, 2 players, 12 pairs left");
}

#[test]
fn each_copy_sees_what_the_other_has_stored() {
    let mut machine = Machine::new(1);
    let (mut at_home, mut in_the_game) = (machine.launch(Route::Home), machine.open_link("daily"));
    in_the_game.flush();
    let mut playing = machine.open_link("daily");
    play(&mut playing, 15);
    for copy in [&mut playing, &mut at_home, &mut in_the_game] {
        copy.flush();
    }
    assert!(at_home.node("continue").text.ends_with("15 moves"));
    press_all(&mut at_home, "daily daily-board");
    assert!(showing(&at_home) == showing(&playing) && showing(&in_the_game) == showing(&playing));

    play_to_the_end(&mut in_the_game);
    quit(in_the_game);
    at_home.send(Input::Back);
    at_home.flush();
    assert!(at_home.find("share-board").is_some() && machine.lengths(puzzle::MODE).is_empty());
}

#[test]
fn a_game_that_was_finished_after_a_backup_stays_finished() {
    for mode in MODES {
        let mut machine = Machine::new(1);
        let mut harness = machine.launch(deal(mode));
        play(&mut harness, 3);
        quit(harness);
        let (backup, mut elsewhere, mut gone_on) = (machine.backup(), machine.copy(2), machine.copy(3));
        let mut harness = machine.launch(Route::Resume(mode));
        play_to_the_end(&mut harness);
        quit(harness);
        machine.restore(&backup);
        elsewhere.restore(&machine.backup());
        assert!(machine.lengths(mode).is_empty() && elsewhere.lengths(mode).is_empty());

        // Moves that the finished game never saw are another matter.
        let mut harness = gone_on.launch(Route::Resume(mode));
        play(&mut harness, 1);
        quit(harness);
        gone_on.restore(&machine.backup());
        assert_eq!(gone_on.lengths(mode), [4]);
    }
}

#[test]
fn the_games_of_a_copied_folder_all_count() {
    let finish = |machine: &mut Machine, games| {
        for _ in 0..games {
            let mut harness = machine.launch(classic::route(board("11/22")));
            play_to_the_end(&mut harness);
            quit(harness);
        }
    };
    let mut original = Machine::new(1);
    finish(&mut original, 2);
    let mut copy = original.copy(2);
    finish(&mut original, 5);
    finish(&mut copy, 3);
    for _ in 0..2 {
        original.restore(&copy.backup());
        assert_eq!(original.stored().records.progress.totals(classic::MODE).played, 10);
    }
}

#[test]
fn a_copy_that_waited_on_the_title_does_not_replace_anothers_game() {
    let mut machine = Machine::new(1);
    let mut waiting = machine.launch(Route::Home);
    let mut playing = machine.launch(deal(classic::MODE));
    play(&mut playing, 4);
    let game = showing(&playing);
    quit(playing);
    waiting.press("classic");
    quit(waiting);
    assert_eq!(showing(&machine.launch(Route::Resume(classic::MODE))), game);
}

#[test]
fn two_copies_that_go_on_from_one_save_keep_both_lines() {
    let mut machine = Machine::new(1);
    let mut first = machine.launch(deal(puzzle::MODE));
    play(&mut first, 2);
    quit(first);
    let copies = [(); 2].map(|()| machine.launch(Route::Resume(puzzle::MODE)));
    for (mut copy, moves) in copies.into_iter().zip([6, 1]) {
        play(&mut copy, moves);
        quit(copy);
    }
    assert_eq!(machine.lengths(puzzle::MODE), [3, 8]);
    let mut harness = machine.launch(Route::Resume(puzzle::MODE));
    harness.type_text("l");
    assert_eq!(harness.puzzle().history.moves_made(), 8);
}

#[test]
fn each_copy_stores_only_the_settings_that_it_changed() {
    let mut machine = Machine::new(1);
    let [mut muting, mut resizing] = [(); 2].map(|()| machine.launch(Route::Home));
    muting.key(Key::Char('m'));
    muting.flush();
    resizing.send(Input::WindowSize([900, 500]));
    resizing.flush();
    let settings = machine.stored().settings;
    assert_eq!((settings.muted, settings.logical_window_size), (true, Some([900, 500])));
}

#[test]
fn hinted_results_never_replace_an_unaided_one() {
    let mut machine = Machine::new(1);
    let mut harness = machine.launch(Deal::clearable(size(5, 6, 3), 3));
    harness.effort = 2000;
    harness.settle();
    while !harness.puzzle().is_over() {
        play(&mut harness, 1);
    }
    let (category, unaided) = (
        pairfall::profile::SavedGame::new(harness.puzzle().to_saved()).category(),
        harness.puzzle().history.present().score(),
    );
    harness.type_text("t");
    for _ in 0..12 {
        finish_by_hints(&mut harness);
        harness.type_text("r");
    }
    quit(harness);
    let records = machine.stored().records;
    let (hinted, own): (Vec<_>, Vec<_>) =
        records.table(category).iter().partition(|record| record.used_hints);
    assert!(matches!(own[..], [record] if record.score == unaided));
    assert!(hinted.len() == 10 && hinted.iter().all(|record| record.score > unaided));
}
