//! The marks, the target and `pairfall rate`.

use crate::support::*;
use crate::yardstick::Player;
use pairfall::medals::{self, Marks, Medal};
use pairfall::rules::{Daily, Dice};
use pairfall::{Board, Game, Scoring, Solver};
use proptest::prelude::*;
use serde_json::json;

const SCORINGS: [Scoring; 4] = Scoring::ALL;

fn marks_of(board: &Board, scoring: Scoring) -> Marks {
    Marks::with_line(board, scoring).0
}

fn scores(marks: Marks) -> Vec<i32> {
    marks.all().map(|(_, mark)| mark).collect()
}

/// Share codes promise these. Lines may be added, but none may ever change.
#[test]
fn marks_are_the_same_in_every_release() {
    let mut text = String::new();
    let sizes =
        [[3, 3, 2], [5, 5, 3], [8, 8, 4], [10, 15, 4], [12, 15, 5], [15, 15, 5], [10, 10, 12], [40, 25, 3]];
    for [rows, cols, colors] in sizes {
        for (seed, scoring) in (1..).zip(SCORINGS) {
            let marks = marks_of(&Board::deal(size(rows, cols, colors), seed), scoring);
            text += &format!("{rows} {cols} {colors}, seed {seed}, {scoring}: {}\n", json!(marks));
        }
    }
    assert_eq!(text, include_str!("../fixtures/marks.txt").replace('\r', ""), "\n{text}");
}

#[test]
fn the_yardstick_players_win_their_shares_of_daily_boards() {
    let (mut dice, mut won) = (Dice::new(1), Vec::new());
    for day in 1..=30 {
        let (board, _) =
            Board::deal_clearable(Daily::Board.size(), Daily::seed(jiff::civil::date(2026, 6, day))).unwrap();
        let marks = marks_of(&board, Scoring::Standard);
        assert!(2 * marks.silver.unwrap() >= 3 * marks.bronze.unwrap(), "{marks:?}");
        for player in Player::ALL.repeat(4) {
            won.push((player, marks.earned(player.play(&board, Scoring::Standard, &mut dice).score())));
        }
    }
    let percent = |player, medal| {
        let wins = won.iter().filter(|&&(who, earned)| who == player && earned >= Some(medal)).count();
        100 * wins * Player::ALL.len() / won.len()
    };
    assert!(percent(Player::Hasty, Medal::Bronze) <= 25);
    assert!(percent(Player::Saver, Medal::Bronze) >= 50);
    assert!((20..=60).contains(&percent(Player::Planner, Medal::Silver)));
    assert!(percent(Player::Planner, Medal::Gold) <= 5);
}

#[test]
fn each_yardstick_player_opens_as_described() {
    // The ones are the main color. Taking the twos joins them, and the threes gain nothing.
    let deal = board("111122113334");
    let openings = |player: Player| {
        let first = |seed| player.play(&deal, Scoring::Standard, &mut Dice::new(seed)).moves()[0].col;
        (0..20).map(first).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(Player::ALL.map(openings), [[0].into(), [4, 8].into(), [4].into()]);
}

#[test]
fn a_simple_board_has_fewer_marks() {
    let marks = |rows| marks_of(&board(rows), Scoring::Standard);
    assert_eq!(Marks::with_line(&board("12/21"), Scoring::Standard), (Marks::default(), Vec::new()));
    assert_eq!(marks("1122"), Marks { bronze: None, silver: None, gold: Some(1000) });
    // This one is either cleared or not.
    assert!(matches!(marks("11221"), Marks { bronze: Some(0), silver: None, gold: Some(2..) }));
}

#[test]
fn marks_ignore_the_names_of_colors_and_empty_space() {
    let deal = Board::deal(size(7, 8, 4), 3);
    let renamed = deal.to_string().replace('1', "9").replace('\n', ".\n");
    let padded = format!(".........\n{renamed}").parse().unwrap();
    assert_eq!(Marks::with_line(&padded, Scoring::Standard), Marks::with_line(&deal, Scoring::Standard));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn marks_rise_and_a_line_reaches_them_all(
        (rows, cols, colors) in (1..=8_usize, 1..=8_usize, 1..=8_usize),
        seed: u64,
        scoring in prop::sample::select(&SCORINGS[..]),
    ) {
        let deal = Board::deal(size(rows, cols, colors), seed);
        let (marks, line) = Marks::with_line(&deal, scoring);
        prop_assert!(scores(marks).is_sorted_by(|low, high| low < high), "{marks:?}");
        let game = Game::replay(deal.clone(), scoring, &line).unwrap();
        prop_assert!(game.board().is_over());
        prop_assert_eq!(marks.earned(game.score()), (!deal.is_over()).then_some(Medal::Gold));
        let target = medals::target(&deal, scoring, Solver::new().threads(1), 1);
        prop_assert!(target.score >= game.score());
    }

    #[test]
    fn a_tiny_board_has_no_more_marks_than_final_scores(
        (rows, cols, colors) in (1..=3_usize, 1..=4_usize, 1..=3_usize),
        seed: u64,
        scoring in prop::sample::select(&SCORINGS[..]),
    ) {
        let deal = Board::deal(size(rows, cols, colors), seed);
        let (marks, mut different) = (marks_of(&deal, scoring), final_scores(&Game::new(deal, scoring)));
        different.sort_unstable();
        different.dedup();
        prop_assert!(marks.all().count() <= different.len(), "{marks:?} for {different:?}");
    }
}

fn final_scores(game: &Game) -> Vec<i32> {
    if game.board().is_over() {
        return vec![game.score()];
    }
    let after = |group: &Vec<_>| {
        let mut game = game.clone();
        game.play(group[0]).unwrap();
        final_scores(&game)
    };
    game.board().groups().iter().flat_map(after).collect()
}

#[test]
fn the_target_is_the_same_with_any_number_of_threads() {
    let deal = Board::deal(Daily::Mini.size(), 1);
    let target = |threads| medals::target(&deal, Scoring::Standard, Solver::new().threads(threads), 10_000);
    assert_eq!(target(1), target(3));
}

#[test]
fn rate_prints_the_marks_and_the_target() {
    let deal = Board::deal(size(5, 5, 3), 1);
    let Marks { bronze, silver, gold } = marks_of(&deal, Scoring::Classic);
    let best = Solver::new().scoring(Scoring::Classic).budget(pairfall::Budget::Effort(500_000)).solve(&deal);
    assert_eq!(
        run(&["rate", "-", "--scoring", "classic", "--json"], deal.to_string()).json(),
        json!({ "bronze": bronze, "silver": silver, "gold": gold, "target": best.score, "proven": true, "scoring": "classic" })
    );
    assert_eq!(
        run(&["rate", "4x1s1:1,1,1,1"], "").out,
        "Bronze: none\nSilver: none\nGold: 9\nTarget: 9 (proven optimal)\nScoring: classic\n"
    );
    let stuck = run(&["rate", "-", "--json"], "12\n21\n").json();
    assert_eq!((&stuck["gold"], &stuck["target"]), (&json!(null), &json!(0)));
}

#[test]
fn rate_takes_a_save_at_its_deal() {
    let save = include_str!("../fixtures/game.sav");
    let import = pairfall::formats::Import::parse(save).unwrap();
    assert!(!import.moves.unwrap().is_empty());
    let rate = |input: &str| run(&["rate", "-", "--scoring", "plain", "--json"], input).json();
    assert_eq!(rate(save), rate(&import.board.to_string()));
}

#[test]
fn the_solver_reaches_gold_by_itself_with_the_fewest_colors_and_the_most() {
    for size in [size(50, 80, 2), size(30, 40, 3), size(12, 15, 5), size(30, 40, 12)] {
        let board = Board::deal(size, 1);
        let gold = Marks::with_line(&board, Scoring::Standard).0.gold.unwrap();
        let score = Solver::new().budget(pairfall::Budget::Effort(300_000)).solve(&board).score;
        assert!(score >= gold, "{size:?}: {score} of {gold}");
    }
}
