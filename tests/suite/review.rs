//! The review, on the screen and on the command line.

use crate::reasons::{check_note, random_game};
use crate::support::*;
use crate::tour::Tour;
use pairfall::engine::{Input, Key, Route};
use pairfall::formats::{Import, write_moves};
use pairfall::games::classic;
use pairfall::games::puzzle::{Deal, Origin};
use pairfall::harness::Harness;
use pairfall::profile::{Palette, Profile};
use pairfall::rules::{Dice, Goal};
use pairfall::screens::ReviewScreen;
use pairfall::{Board, Cancel, Game, Scoring};
use serde_json::json;

/// The scenes of this area, for the layout test and the golden images.
pub fn tour(tour: &mut Tour) {
    let usual = tour.usual_size();
    for (scene, palette, deal) in [
        ("puzzle-review", Palette::default(), Board::deal(usual, 5)),
        ("review-handheld", Palette::Handheld, Board::deal(usual, 6)),
        ("review-high-contrast", Palette::HighContrast, Board::deal(usual, 7)),
    ] {
        let mut profile = Profile::default();
        profile.settings.palette = palette;
        let harness = &mut tour.open(classic::route(deal), profile);
        while let Some(group) = harness.classic().classic().board().groups().first() {
            harness.click_cell(group[0]);
            harness.wait(1000);
        }
        harness.wait(3000);
        harness.type_text("va");
        if scene == "puzzle-review" {
            tour.see("review-waiting", harness);
        }
        harness.solve();
        harness.send(Input::Pointer(None));
        tour.see(scene, harness);
        if scene == "puzzle-review" {
            tour.see_with_notice("review", harness);
            harness.key(Key::End);
            tour.see("review-good-move", harness);
        }
    }

    let import =
        Import { board: board("3322./11221"), scoring: None, moves: None, code: None, remarks: Vec::new() };
    let harness = &mut tour.open(Route::from(Deal::imported(import)), Profile::default());
    play_first_group(harness);
    harness.type_text("uh");
    harness.solve();
    finish_hastily(harness);
    harness.press("home");
    harness.press("records");
    tour.see("records-helped", harness);
    press_all(harness, "study full-analysis");
    harness.solve();
    tour.see("review-stranded", harness);
    crate::lessons::tour(tour);
}

/// Called by the monkey at every step: what the review shows must replay by the plain rules.
pub fn check_promises(screen: &ReviewScreen) {
    let (analysis, Some(note)) = (screen.analysis(), screen.note()) else { return };
    let is_shown = |&index: &usize| {
        let popped: usize = analysis.game().group_sizes()[..index].iter().sum();
        popped + note.before.tiles_left() == analysis.game().start().tiles_left()
    };
    check_note(analysis, analysis.judged().find(is_shown).unwrap(), note);
}

fn screen(harness: &Harness) -> &ReviewScreen {
    harness.app.screen().unwrap()
}

fn finish_hastily(harness: &mut Harness) {
    while !harness.puzzle().is_over() {
        play_first_group(harness);
    }
    harness.wait(3000);
}

#[test]
fn the_review_gives_no_verdict_until_it_is_settled() {
    let mut harness = Harness::new(Deal::clearable(size(6, 9, 3), 5));
    harness.settle();
    finish_hastily(&mut harness);
    harness.type_text("va");
    let mut searches = 0;
    while harness.question.is_some() {
        assert!(harness.app.nodes().iter().all(|node| !node.text.contains(|c: char| c.is_ascii_digit())));
        harness.solve_once();
        searches += 1;
    }
    assert!(searches > 5 && text(&harness, "move-cost").unwrap().starts_with('-'));

    let marked = screen(&harness).analysis().marked();
    let moves = screen(&harness).analysis().judged().end;
    harness.key(Key::End);
    assert!(marked.len() > 1 && !harness.node("step-on").is_live());
    for index in marked {
        harness.press("next-mistake");
        assert_eq!(text(&harness, "move").unwrap(), format!("{}/{moves}", index + 1));
        check_promises(screen(&harness));
    }
    harness.click(harness.node("review-graph").rect.corner().offset(2, 2));
    assert_eq!(text(&harness, "move").unwrap(), format!("1/{moves}"));
}

#[test]
fn the_review_blames_the_real_mistake_and_turns_it_into_a_puzzle() {
    let mut harness = puzzle("4411221");
    finish_hastily(&mut harness);
    harness.type_text("va");
    harness.solve();
    let analysis = screen(&harness).analysis();
    assert_eq!(
        ([0, 1, 2, 3].map(|moves| analysis.reach(moves)), analysis.marked()),
        ([1001, 1001, 0, 0], vec![1])
    );
    assert_eq!(
        ["move", "move-cost", "reason"].map(|id| text(&harness, id).unwrap()),
        ["2/3", "-1001", "This leaves one red, so the board cannot be cleared."]
    );
    harness.press("step-back");
    assert!(harness.find("try-again-here").is_none());
    harness.press("step-on");
    harness.press("watch-solver");
    harness.wait(10_000);
    assert_eq!(text(&harness, "points").unwrap(), "1001");
    harness.key(Key::Escape);

    let before = screen(&harness).note().unwrap().before.clone();
    harness.key(Key::Enter);
    assert_eq!(
        (harness.puzzle().origin, harness.puzzle().history.board()),
        (Origin::Retry { goal: Goal::Clear }, &before)
    );
    for col in [2, 0] {
        harness.wait(600);
        harness.click_cell(pairfall::Cell::new(col, 0));
    }
    assert!(Goal::Clear.is_met(harness.puzzle().history.present()));
}

#[test]
fn search_noise_blames_no_move_of_a_strong_game_and_its_record_stays_labelled() {
    let mut harness = Harness::new(Deal::clearable(size(10, 15, 4), 5));
    harness.settle();
    finish_by_hints(&mut harness);
    let score = harness.puzzle().history.present().score();
    harness.effort = 30;
    harness.type_text("va");
    harness.solve();
    let analysis = screen(&harness).analysis();
    assert!(analysis.marked().is_empty() && analysis.judged().all(|moves| analysis.reach(moves) == score));

    for button in ["close", "close", "home", "records", "study"] {
        harness.press(button);
    }
    harness.solve();
    let is_labelled = |harness: &Harness| text(harness, "remark").unwrap().ends_with("Hints were used.");
    assert!(is_labelled(&harness));
    for button in ["close", "watch"] {
        harness.press(button);
    }
    assert!(is_labelled(&harness));
    harness.press("study");
    harness.solve();
    assert!(is_labelled(&harness));
}

fn review(game: &Game, options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    std::fs::write(&file, game.start().to_string()).unwrap();
    run(&[&["review", file.to_str().unwrap(), "-"], options].concat(), write_moves(game.moves()))
}

#[test]
fn the_command_prints_the_notes_that_the_screen_shows() {
    let game = random_game(Board::deal(size(6, 8, 3), 4), Scoring::Standard, usize::MAX, &mut Dice::new(4));
    let (printed, plain) = (review(&game, &["--json"]), review(&game, &[]));
    assert_eq!((printed.status, &*printed.err), (0, ""));
    let (report, last) = (printed.json(), game.moves().len() - 1);

    let import = Import {
        board: game.start().clone(),
        scoring: None,
        moves: Some(game.moves()[..last].to_vec()),
        code: None,
        remarks: Vec::new(),
    };
    let mut harness = Harness::new(Deal::imported(import));
    harness.settle();
    harness.click_cell(game.moves()[last]);
    harness.wait(3000);
    harness.stand_in = Some(|question| question.answer(1, Cancel::default(), None));
    harness.type_text("va");
    harness.solve();
    let totals = format!("Your moves earn {}. The best I found is {}.", report["score"], report["best"]);
    assert!(text(&harness, "remark").unwrap() == totals && report["best"] != report["score"]);

    harness.key(Key::Home);
    let lines: Vec<&str> = plain.out.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!([lines.len(), report["moves"].as_array().unwrap().len()], [last + 1; 2]);
    for (index, (&cell, &tiles)) in game.moves().iter().zip(game.group_sizes()).enumerate() {
        let cost = -text(&harness, "move-cost").unwrap().parse::<i32>().unwrap();
        let reason = text(&harness, "reason").filter(|_| cost > 0);
        let better = screen(&harness).note().unwrap().mistake.as_ref().map(|mistake| mistake.better_line[0]);
        let shown = json!({
            "number": index + 1, "move": cell, "tiles": tiles, "points": (tiles - 2).pow(2),
            "cost": cost, "reason": reason, "better": better,
        });
        assert_eq!(report["moves"][index], shown);
        assert!(lines[index].contains(&reason.map_or(" 0".into(), |reason| format!(" {cost}  {reason}"))));
        harness.key(Key::Right);
    }
}

#[test]
fn the_command_takes_saves_scorings_and_no_moves_and_reports_an_illegal_one() {
    let save = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/game.sav");
    let (notes, score) =
        (run(&["review", save, "--json"], "").json(), run(&["score", save, "--json"], "").json());
    assert!(notes["score"] == score["score"] && !notes["moves"].as_array().unwrap().is_empty());

    let unplayed = run(&["review", "-", "--scoring", "classic", "--json"], "11221\n").json();
    assert_eq!((&unplayed["best"], &unplayed["moves"]), (&json!(5), &json!([])));

    let illegal = run(&["review", "5x1c3s2:1,1,2,2,1", "-"], "0 0\n2 0\n");
    assert!(illegal.status == 1 && illegal.out.is_empty(), "{}", illegal.out);
    assert!(illegal.err.contains("move 2") && illegal.err.contains("no neighbor"), "{}", illegal.err);
}
