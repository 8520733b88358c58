//! Puzzle mode's flows, with a fixed solver effort.

use crate::support::*;
use pairfall::engine::{Effect, Input, Key};
use pairfall::formats::{Import, write_exact_id};
use pairfall::games::puzzle;
use pairfall::games::puzzle::{Deal, PuzzleRoute};
use pairfall::harness::Harness;
use pairfall::medals::Medal;
use pairfall::profile::Profile;
use pairfall::{Board, Cancel, Cell, Game, Scoring};

/// Taking the 2s first joins the 1s and clears it. Taking the left 1s first strands the last one.
const TRAP: &str = "11221";

fn dealt() -> Harness {
    let mut harness = Harness::new(Deal::clearable(size(10, 15, 4), 5));
    harness.settle();
    harness
}

fn game(harness: &Harness) -> Game {
    harness.puzzle().history.present().clone()
}

#[test]
fn undo_redo_and_retry_are_unlimited() {
    let mut harness = Harness::new(Deal::random(size(20, 30, 4), 1));
    let mut games = vec![game(&harness)];
    for _ in 0..70 {
        play_first_group(&mut harness);
        games.push(game(&harness));
    }
    for earlier in games.iter().rev().skip(1) {
        harness.press("undo");
        assert_eq!(&game(&harness), earlier);
    }
    harness.type_text(&"y".repeat(80));
    assert_eq!(game(&harness), games[70]);
    harness.press("more-actions");
    harness.press("start-over");
    harness.click_cell(games[0].board().groups()[1][0]);
    harness.type_text("y");
    assert_eq!(game(&harness).moves().len(), 1, "a new move replaces the old line");
}

#[test]
fn the_cursor_highlights_and_plays_like_the_mouse() {
    let [mut keyboard, mut mouse] = [TRAP; 2].map(puzzle);
    [Key::Right, Key::Right, Key::Right].into_iter().for_each(|key| keyboard.key(key));
    mouse.point_at(mouse.cell(Cell::new(2, 0)));
    let neighbor = mouse.cell(Cell::new(3, 0)).offset(0, 18);
    assert_eq!(keyboard.frame().get(neighbor), mouse.frame().get(neighbor));
    assert_ne!(keyboard.frame().get(neighbor), puzzle(TRAP).frame().get(neighbor));
    keyboard.key(Key::SPACE);
    assert_eq!(game(&keyboard).board().to_string(), "111..\n");
}

#[test]
fn hints_play_one_strong_game_and_the_marks_stay_put() {
    let mut harness = dealt();
    let target = harness.puzzle().target().unwrap();
    finish_by_hints(&mut harness);
    assert!(game(&harness).board().is_cleared() && game(&harness).score() >= target.score && !target.proven);
    assert_eq!((harness.puzzle().target(), harness.puzzle().medal()), (Some(target), Some(Medal::Gold)));
    assert!(harness.question.is_none() && harness.app.next_wake().is_none(), "a settled screen rests");
    let record = harness
        .app
        .profile()
        .records
        .table(puzzle::category(size(10, 15, 4), Scoring::Standard))
        .first()
        .unwrap();
    assert!(record.used_hints && !record.used_undo);
}

#[test]
fn a_hint_outlines_its_group_and_no_other_tile() {
    let mut harness = puzzle("2134/1113/2143");
    harness.type_text("hh");
    harness.solve();
    harness.send(Input::Pointer(Some(Default::default())));
    let (group, frame, grid) =
        (game(&harness).board().group(harness.puzzle().hint().unwrap()), harness.frame(), harness.grid());
    let plain = puzzle("2134/1113/2143").frame();
    for (cell, _) in game(&harness).board().tiles() {
        let middle = grid.tile(cell).top_center(10);
        assert_eq!(
            frame.get(middle) == plain.get(middle),
            group.contains(&cell) || harness.puzzle().planned_tiles().contains(&cell),
            "{cell:?}"
        );
    }
}

#[test]
fn a_weak_target_can_be_beaten() {
    let mut strong = dealt();
    finish_by_hints(&mut strong);
    let mut harness = Harness::new(Deal::clearable(size(10, 15, 4), 5));
    harness.effort = 1;
    harness.settle();
    for &cell in game(&strong).moves() {
        harness.wait(600);
        harness.click_cell(cell);
    }
    assert!(harness.puzzle().beats_solver() && !strong.puzzle().beats_solver());
}

#[test]
fn a_stale_answer_is_never_shown() {
    let mut harness = dealt();
    play_first_group(&mut harness);
    play_first_group(&mut harness);
    harness.type_text("hh");
    let late = harness.question.clone().unwrap().answer(1, Cancel::default(), Some(500));
    play_first_group(&mut harness);
    assert!(harness.question.is_none(), "the search is called off");
    harness.type_text("hh");
    harness.send(Input::Answer(late));
    assert_eq!(harness.puzzle().hint(), None);
    harness.solve();
    assert!(game(&harness).board().group(harness.puzzle().hint().unwrap()).len() > 1);
}

#[test]
fn daily_boards_build_a_streak() {
    let mut profile = Profile::default();
    let mut starts: Vec<Board> = Vec::new();
    let day = |offset| (0..offset).fold(Harness::TODAY, |day, _| day.tomorrow().unwrap());
    // The board of day 2 is played a day late.
    for (board_day, today, streak) in [(0, 0, 1), (1, 1, 2), (2, 3, 0), (3, 3, 1)] {
        let mut harness = Harness::on(
            PuzzleRoute::Daily(day(board_day), pairfall::rules::Daily::Board, None),
            profile,
            day(today),
        );
        assert!(!starts.contains(game(&harness).start()));
        starts.push(game(&harness).start().clone());
        while !game(&harness).board().is_over() {
            play_first_group(&mut harness);
        }
        profile = harness.app.profile().clone();
        assert_eq!(profile.records.progress.streak(day(today)), streak);
    }
    assert_eq!([4, 5].map(|offset| profile.records.progress.streak(day(offset))), [1, 0]);
}

#[test]
fn a_daily_that_was_opened_early_counts_when_it_is_played_on_its_day() {
    let tomorrow = Harness::TODAY.tomorrow().unwrap();
    let mut early = Harness::new(PuzzleRoute::Daily(tomorrow, pairfall::rules::Daily::Board, None));
    play_first_group(&mut early);
    let mut harness = Harness::on(
        PuzzleRoute::Daily(tomorrow, pairfall::rules::Daily::Board, None),
        early.app.profile().clone(),
        tomorrow,
    );
    while !game(&harness).board().is_over() {
        play_first_group(&mut harness);
    }
    assert_eq!(harness.app.profile().records.progress.streak(tomorrow), 1);
}

#[test]
fn a_board_without_a_move_earns_no_medal() {
    assert_eq!(puzzle("12/21").puzzle().medal(), None);
}

#[test]
fn pasted_words_are_no_board() {
    for words in ["hello", "2026", "hello\nworld", "  cab  \n"] {
        assert!(Import::pasted(words).unwrap_err().to_string().contains("neither a game ID"), "{words}");
    }
    for board in ["112\n122", "RRG\r\nRGG\r\n", "4x1:1,1,2,2"] {
        assert!(Import::pasted(board).is_ok(), "{board}");
    }
}

#[test]
fn copying_and_pasting_gives_the_same_puzzle() {
    let mut harness = dealt();
    let (before, target) = (game(&harness), harness.puzzle().target());
    harness.key(Key::Ctrl('c'));
    let Some(Effect::Copy(id)) = harness.effects.pop() else { panic!("nothing was copied") };
    harness.send(Input::Import(Ok(Import::parse(&id).unwrap())));
    harness.settle();
    assert_eq!((game(&harness), harness.puzzle().target()), (before, target));

    for scoring in Scoring::ALL {
        for (rows, cols, colors) in [(1, 1, 1), (1, 2, 2), (3, 3, 5), (4, 4, 1), (9, 9, 12)] {
            let board = Board::deal(size(rows, cols, colors), 1);
            let pasted = Import::pasted(&write_exact_id(&board, scoring)).unwrap();
            assert_eq!((pasted.board, pasted.scoring), (board, Some(scoring)));
        }
    }
    assert!(Import::parse("2x1-fancy:1,1").unwrap_err().to_string().contains("fancy"));
}

#[test]
fn what_is_shared_reads_back() {
    let mut harness = dealt();
    (0..5).for_each(|_| play_first_group(&mut harness));
    harness.type_text("m");
    harness.effects.clear();
    harness.key(Key::Ctrl('c'));
    harness.press("more-actions");
    harness.press("files");
    harness.press("export-game");
    let [Effect::Copy(id), Effect::Export(exported)] = &harness.effects[..] else {
        panic!("{:?}", harness.effects)
    };
    let pasted = Import::pasted(id).unwrap();
    assert_eq!((&pasted.board, pasted.scoring), (game(&harness).start(), Some(Scoring::Standard)));
    let mut friend = Harness::new(pairfall::engine::Route::Home);
    friend.send(pairfall::app::open_file("game.json", pairfall::formats::write_game(exported).as_bytes()));
    assert_eq!((game(&friend), text(&friend, "notice")), (game(&harness), None));
    let illegal = Import::parse(r#"{"board": ["112"], "played": [[2, 0]]}"#).unwrap_err().to_string();
    assert!(illegal.contains("played") && illegal.contains("no neighbor"), "{illegal}");
}

#[test]
fn a_save_keeps_its_moves_and_a_bad_file_changes_nothing() {
    let mut harness = dealt();
    let before = game(&harness);
    harness.send(Input::Import(Err(pairfall::message!("number", value = "x.txt: line 2: ragged"))));
    assert_eq!((game(&harness), text(&harness, "notice").unwrap()), (before, "x.txt: line 2: ragged".into()));
    harness.send(Input::Import(Ok(Import::parse(include_str!("../fixtures/game.sav")).unwrap())));
    assert_eq!((game(&harness).scoring(), game(&harness).score()), (Scoring::Classic, 4));
    harness.press("undo");
    assert_eq!(game(&harness).board().tiles_left(), 8);
}
