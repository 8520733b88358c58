//! The ten rules of Classic, played through the app with fake time.

use crate::support::*;
use pairfall::engine::{Effect, Input, Key};
use pairfall::games::classic;
use pairfall::gfx::{Canvas, Point, Rect, Shape};
use pairfall::harness::Harness;
use pairfall::profile::{Change, Profile};
use pairfall::rules::Dice;
use pairfall::{Board, Cell};
use proptest::prelude::*;
use std::time::Duration;

/// Seven 1s for 36 points, two pairs, and a lone 4.
const BOARD: &str = "1112/1112/1334";
const BIG: Cell = Cell::new(0, 0);
const LONE: Cell = Cell::new(3, 0);

fn score(harness: &Harness) -> u32 {
    harness.classic().classic().score()
}

fn time_left(harness: &Harness) -> u128 {
    harness.classic().classic().time_left().as_millis()
}

fn board_of(harness: &Harness) -> Board {
    harness.classic().classic().board().clone()
}

fn crop(frame: &Canvas, rect: Rect) -> Canvas {
    Canvas::from_fn(rect.w, rect.h, |at| frame.get(at + rect.corner()))
}

/// The cells that are drawn differently because the pointer is where it is.
fn highlighted(harness: &mut Harness, pointer: Point) -> Vec<Cell> {
    let lit = harness.frame();
    harness.send(Input::Pointer(None));
    let plain = harness.frame();
    harness.point_at(pointer);
    let is_brighter = |cell: &Cell| {
        let rect = harness.grid().tile(*cell);
        rect.points().filter(|&at| lit.get(at).luma() > plain.get(at).luma()).count() * 2
            > (rect.w * rect.h) as usize
    };
    board_of(harness).tiles().map(|(cell, _)| cell).filter(is_brighter).collect()
}

#[test]
fn rule_1_colors_are_uniform_and_independent() {
    let board = Board::deal(size(50, 80, 4), 1);
    let mut pairs = [[0; 4]; 4];
    for (cell, color) in board.tiles() {
        if let Some(above) = board.get(Cell::new(cell.col, cell.row + 1)) {
            pairs[usize::from(color)][usize::from(above)] += 1;
        }
    }
    let chi_square: f64 =
        pairs.as_flattened().iter().map(|&seen| (f64::from(seen) - 245.0).powi(2) / 245.0).sum();
    assert!(chi_square < 40.0, "{pairs:?}");
}

#[test]
fn rule_2_keys_make_no_moves() {
    let mut harness = classic(BOARD);
    harness.point_at(harness.cell(BIG));
    for key in [Key::Up, Key::Enter, Key::SPACE, Key::Char('h'), Key::Enter] {
        harness.key(key);
    }
    assert_eq!(board_of(&harness), board(BOARD));
    harness.click_cell(BIG);
    harness.type_text("u");
    assert_eq!((score(&harness), board_of(&harness).tiles_left()), (36, 5));
}

#[test]
fn rule_3_the_highlight_follows_the_board_under_a_still_pointer() {
    let mut harness = classic("2233/1144");
    let pointer = harness.cell(BIG);
    harness.click(pointer);
    harness.wait(1000);
    assert_eq!(highlighted(&mut harness, pointer), [BIG, Cell::new(1, 0)]);
}

#[test]
fn rule_4_a_lone_tile_does_nothing() {
    let mut harness = classic(BOARD);
    harness.wait(2000);
    let pointer = harness.cell(LONE);
    harness.point_at(pointer);
    assert_eq!(highlighted(&mut harness, pointer), []);
    harness.click(pointer);
    assert_eq!((board_of(&harness), time_left(&harness)), (board(BOARD), 3000));
}

#[test]
fn rule_5_five_seconds_a_move() {
    let mut harness = classic(BOARD);
    harness.wait(4000);
    harness.click_cell(BIG);
    harness.wait(4999);
    assert_eq!((score(&harness), time_left(&harness)), (36, 1));
    harness.wait(1);
    assert_eq!((score(&harness), time_left(&harness)), (16, 5000));
    harness.wait(10_100);
    assert_eq!((score(&harness), time_left(&harness)), (0, 4900));
}

#[test]
fn rule_6_game_over_stops_everything() {
    let mut harness = classic("1112/1113");
    harness.click_cell(BIG);
    harness.wait(60_000);
    harness.click_cell(BIG);
    assert_eq!((score(&harness), time_left(&harness), harness.app.next_wake()), (25, 5000, None));
    harness.key(Key::Function(11));
    assert!(harness.app.profile().settings.fullscreen);
    harness.press("play-again");
    assert_eq!(board_of(&harness).tiles_left(), 8);

    let mut single = classic("1");
    single.wait(6000);
    assert!(single.classic().classic().is_over() && single.app.next_wake().is_none());
}

#[test]
fn only_a_finished_game_can_be_studied_and_it_is_still_there_afterwards() {
    let mut harness = classic("1112/1113");
    harness.type_text("v");
    assert!(harness.find("study-board").is_none() && harness.question.is_none());
    harness.click_cell(BIG);
    harness.wait(60_000);
    let (finished, tables) =
        (harness.classic().classic().clone(), harness.app.profile().records.tables.clone());
    press_all(&mut harness, "study-board full-analysis");
    harness.solve();
    assert_eq!(text(&harness, "remark").unwrap(), "Your moves earn 25. The best I found is 25.");
    harness.wait(60_000);
    press_all(&mut harness, "close close");
    assert_eq!((harness.classic().classic(), &harness.app.profile().records.tables), (&finished, &tables));
    assert_eq!(text(&harness, "final-score").unwrap(), "25");
}

#[test]
fn rule_7_r_deals_at_any_time() {
    let mut harness = Harness::new(classic::route(Board::deal(size(10, 15, 4), 1)));
    for key in [Key::Tab, Key::Char('p'), Key::Function(1)] {
        let old = board_of(&harness);
        harness.click_cell(old.groups()[0][0]);
        harness.wait(100);
        harness.key(key);
        harness.type_text("r");
        let new = board_of(&harness);
        assert!(new != old && new.size() == old.size() && new.tiles_left() == 150);
        assert_eq!((score(&harness), time_left(&harness), harness.classic().is_paused()), (0, 5000, false));
    }
}

#[test]
fn rule_8_nothing_covers_the_scores_and_the_time() {
    for shape in [Shape::DESKTOP, window(390, 844, 3.0), window(568, 320, 2.0)] {
        let mut harness = launch(classic::route(board(BOARD)), Profile::default(), shape, "en");
        harness.type_text("p");
        let figures = harness.node("figures").rect;
        assert!(
            ["score", "high-score", "time-left"]
                .iter()
                .all(|&name| figures.encloses(harness.node(name).rect))
        );
        let before = crop(&harness.frame(), figures);
        harness.key(Key::Function(1));
        harness.send(Input::Notice(pairfall::message!("number", value = "A long message. ".repeat(100))));
        assert!(crop(&harness.frame(), figures) == before);
    }
}

#[test]
fn rule_9_the_high_score_is_written_whenever_it_is_beaten() {
    let profile = Profile { high_score: Some(36), ..Profile::default() };
    let mut harness = Harness::on(classic::route(board("11123/11123/14456")), profile, Harness::TODAY);
    for cell in [BIG, BIG, BIG] {
        harness.click_cell(cell);
        harness.wait(600);
    }
    harness.wait(5000);
    let stored = |effect: &Effect| {
        if let Effect::Store(Change::HighScore(score)) = effect { Some(*score) } else { None }
    };
    assert_eq!(harness.effects.iter().filter_map(stored).collect::<Vec<_>>(), [37]);
    assert_eq!((score(&harness), harness.app.profile().high_score), (17, Some(37)));
}

#[test]
fn rule_10_pausing_stops_the_timer_and_hides_the_board() {
    for cause in [Input::Key(Key::Char('p')), Input::Focus(false), Input::Minimized] {
        let [mut harness, mut other] = [BOARD, "2111/2111/4331"].map(classic);
        for game in [&mut harness, &mut other] {
            game.wait(1000);
            game.send(cause.clone());
            game.wait(60_000);
            game.click_cell(BIG);
        }
        assert!(harness.frame() == other.frame());
        assert_eq!((time_left(&harness), score(&harness), harness.app.next_wake()), (4000, 0, None));
        harness.type_text("p");
        harness.wait(500);
        assert_eq!(time_left(&harness), 3500);
    }
}

#[test]
fn help_stops_the_clock_and_closing_it_goes_straight_back_to_the_game() {
    let mut harness = classic(BOARD);
    harness.wait(1000);
    harness.press("help");
    harness.wait(60_000);
    harness.press("close");
    harness.wait(500);
    assert_eq!((time_left(&harness), harness.find("resume").is_some()), (3500, false));

    for cause in [Input::Key(Key::Char('p')), Input::Focus(false)] {
        let mut harness = classic(BOARD);
        harness.press("help");
        harness.send(cause);
        harness.key(if harness.find("close").is_some() { Key::Escape } else { Key::Home });
        assert!(harness.classic().is_paused());
    }
}

#[test]
fn the_panel_explains_a_penalty_and_shows_the_best_at_this_size() {
    let mut harness = classic("1112/1113");
    harness.wait(5000);
    assert!(text(&harness, "remark").unwrap().contains("costs 20 points"));
    harness.click_cell(BIG);
    assert_eq!(harness.node(("high-score", 1)).text, "HIGH SCORE", "there was no record to beat");
    assert_eq!(text(&harness, "remark").unwrap(), "Your best at this size: 25");
}

#[test]
fn the_tag_gives_size_and_points_and_hides_no_tile() {
    let mut harness = Harness::new(classic::route(Board::deal(size(10, 15, 4), 1)));
    while let Some(group) = board_of(&harness).groups().pop() {
        harness.wait(900);
        harness.point_at(harness.cell(group[0]));
        let (tag, grid) = (harness.node("tag"), harness.grid());
        assert_eq!(tag.text, format!("{} tiles +{}", group.len(), (group.len() - 1).pow(2)));
        assert!(board_of(&harness).tiles().all(|(cell, _)| !grid.tile(cell).overlaps(tag.rect)));
        harness.click_cell(group[0]);
    }
}

#[test]
fn a_click_on_a_falling_tile_acts_on_the_tile_that_is_seen() {
    let mut harness = classic("2/2/3/1/1/4/4");
    harness.click_cell(Cell::new(0, 2));
    harness.wait(20);
    // The 2s are still seen at the top, where the rules have nothing any more.
    harness.click_cell(Cell::new(0, 6));
    assert_eq!(board_of(&harness).color_counts(), [0, 0, 1, 2]);
}

#[test]
fn clicks_with_no_time_between_them_all_count() {
    let mut harness = classic("1122334455");
    for col in [0, 2, 4, 6, 8] {
        harness.click_cell(Cell::new(col, 0));
    }
    assert_eq!((score(&harness), board_of(&harness).tiles_left()), (5, 0));
}

#[test]
fn one_long_step_draws_what_many_short_ones_do() {
    for total in [200, 500, 5200] {
        let [mut long, mut short] = [BOARD; 2].map(classic);
        long.click_cell(BIG);
        short.click_cell(BIG);
        long.wait(total);
        (0..total / 10).for_each(|_| short.wait(10));
        assert!(long.frame() == short.frame(), "after {total} ms");
    }
}

#[test]
fn the_countdown_alone_wakes_ten_times_a_second() {
    let mut harness = classic(BOARD);
    harness.wait(1030);
    assert_eq!(harness.app.next_wake(), Some(Duration::from_millis(1100)));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_highlight_is_what_a_click_removes(rows in 1..=6usize, cols in 1..=9usize, colors in 1..=5usize, seed: u64) {
        let before = Board::deal(size(rows, cols, colors), seed);
        let (mut harness, mut dice) = (Harness::new(classic::route(before.clone())), Dice::new(seed));
        prop_assume!(!before.is_over());
        harness.wait(400);
        let cell = Cell::new(dice.below(cols), dice.below(rows));
        let pointer = harness.cell(cell);
        harness.point_at(pointer);
        let lit = highlighted(&mut harness, pointer);
        harness.click(pointer);
        let mut expected = before.clone();
        let mut removed = expected.play(cell).map(|outcome| outcome.removed).unwrap_or_default();
        removed.sort();
        prop_assert_eq!((lit, board_of(&harness)), (removed, expected));
    }
}
