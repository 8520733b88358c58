//! Fingers, zooming, and screens that turn.

use crate::support::*;
use pairfall::app::Start;
use pairfall::engine::{Input, Key, Phase, Route};
use pairfall::games::classic;
use pairfall::games::puzzle::Deal;
use pairfall::gfx::{Point, Shape};
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::rules::memory::{Place, Players};
use pairfall::{Board, Cell};

fn phone() -> Shape {
    window(390, 844, 3.0)
}

fn on_phone(start: impl Into<Start>) -> Harness {
    let mut harness = launch(start, Profile::default(), phone(), "en");
    harness.uses_finger = true;
    harness
}

fn tiles(harness: &Harness) -> usize {
    harness.classic().classic().board().tiles_left()
}

fn drag(harness: &mut Harness, from: Point, to: Point) {
    harness.touch(0, Phase::Down, from);
    harness.touch(0, Phase::Move, to);
    harness.touch(0, Phase::Up, to);
}

#[test]
fn press_shows_sliding_changes_release_plays_and_sliding_off_cancels() {
    let mut harness = on_phone(classic::route(board("1112/1112/1334")));
    let [seven, two] = [Cell::new(0, 0), Cell::new(1, 0)].map(|cell| harness.cell(cell));
    harness.touch(0, Phase::Down, seven);
    assert_eq!((text(&harness, "tag").unwrap(), tiles(&harness)), ("7 tiles +36".into(), 12));
    harness.touch(0, Phase::Move, two);
    assert_eq!(text(&harness, "tag").unwrap(), "2 tiles +1");
    harness.touch(0, Phase::Up, two);
    assert_eq!((text(&harness, "tag"), tiles(&harness)), (None, 10));

    harness.wait(1000);
    let new_board = harness.node("new-board").rect.center();
    drag(&mut harness, seven, new_board);
    drag(&mut harness, new_board, seven);
    harness.touch(0, Phase::Down, seven);
    harness.touch(0, Phase::Cancel, seven);
    assert_eq!(tiles(&harness), 10);
}

#[test]
fn one_tap_too_many_does_not_dismiss_the_result() {
    let mut harness = on_phone(classic::route(board("11/11")));
    harness.click_cell(Cell::new(0, 0));
    harness.wait(600);
    harness.click_cell(Cell::new(0, 0));
    let again = harness.node("play-again");
    harness.wait(600);
    harness.click(again.rect.center());
    assert_eq!(tiles(&harness), 0);
    harness.wait(100);
    harness.click(again.rect.center());
    assert_eq!(tiles(&harness), 4);
}

#[test]
fn a_tablet_on_its_side_is_ready_for_fingers_before_the_first_touch() {
    let mut harness = launch(Route::Home, Profile::default(), window(1180, 820, 2.0), "en");
    assert!(!harness.app.style().is_touch);
    harness.send(Input::CoarsePointer);
    harness.send(Input::Resize(window(1180, 760, 2.0)));
    let (style, button) = (harness.app.style(), harness.node("settings").rect);
    assert!(style.is_touch && button.h as f32 * style.shape.zoom >= 44.0);
}

#[test]
fn the_tag_keeps_clear_of_the_finger_on_every_tile() {
    for shape in [phone(), window(568, 320, 2.0), window(320, 568, 2.0)] {
        let mut harness =
            launch(classic::route(Board::deal(size(10, 10, 1), 1)), Profile::default(), shape, "en");
        for (cell, _) in harness.classic().classic().board().clone().tiles() {
            let finger = harness.cell(cell);
            harness.touch(0, Phase::Down, finger);
            let (tag, reach) = (harness.node("tag").rect, (40.0 / shape.zoom) as i32);
            assert!(
                shape.bounds().encloses(tag) && !tag.inset(-reach).contains(finger) && tag.y < finger.y,
                "{cell:?}"
            );
            harness.touch(0, Phase::Cancel, finger);
        }
    }
}

#[test]
fn the_largest_table_is_played_to_its_end_by_taps_and_drags() {
    let game = memory(26, 26, Players::SOLO);
    let mut harness = on_phone(Route::from(game.clone()));
    harness.click_card(Place { row: 25, col: 25 });
    assert!(!harness.memory().memory().has_begun(), "the first tap only zooms");
    assert!(harness.grid().pitch.x as f32 * phone().zoom >= 39.0);
    for place in (1..=338).flat_map(|number| pair(&game, number)) {
        while let grid = harness.grid()
            && !grid.window.encloses(grid.card(place))
        {
            let (middle, card) = (grid.window.center(), grid.card(place).center());
            let pull = |from: i32, to: i32| (from - to).clamp(-90, 90);
            drag(&mut harness, middle, middle.offset(pull(middle.x, card.x), pull(middle.y, card.y)));
        }
        harness.wait(400);
        harness.click_card(place);
    }
    assert_eq!((harness.memory().memory().score(0), harness.memory().memory().is_over()), (1690, true));
}

#[test]
fn two_fingers_zoom_about_their_middle_and_play_nothing() {
    let mut harness = on_phone(classic::route(Board::deal(size(44, 30, 2), 1)));
    let middle = harness.cell(Cell::new(10, 20));
    let (before, under) = (harness.grid(), harness.grid().tile_at(middle));
    let fingers = |harness: &mut Harness, phase, spread: i32| {
        harness.touch(7, phase, middle.offset(-spread, 0));
        harness.touch(9, phase, middle.offset(spread, 0));
    };
    fingers(&mut harness, Phase::Down, 20);
    (21..=60).for_each(|spread| fingers(&mut harness, Phase::Move, spread));
    fingers(&mut harness, Phase::Up, 60);
    assert_eq!((harness.grid().pitch.x, tiles(&harness)), (3 * before.pitch.x, 1320));
    assert_eq!(harness.grid().tile_at(middle), under);

    // A quick drag pans. After a moment's hold, it chooses instead.
    let area = harness.grid().area;
    drag(&mut harness, middle, middle.offset(-40, 0));
    assert_eq!((harness.grid().area, tiles(&harness)), (area.offset(-40, 0), 1320));
    let board = harness.classic().classic().board().clone();
    let target = board
        .groups()
        .concat()
        .into_iter()
        .map(|cell| harness.cell(cell))
        .find(|&at| harness.grid().window.contains(at));
    harness.touch(0, Phase::Down, middle);
    harness.wait(400);
    harness.touch(0, Phase::Move, target.unwrap());
    harness.touch(0, Phase::Up, target.unwrap());
    assert!(harness.grid().area == area.offset(-40, 0) && tiles(&harness) < 1320);
    harness.press("zoom");
    assert_eq!(harness.grid(), before);
}

#[test]
fn the_mouse_and_the_keyboard_reach_all_of_a_zoomed_board() {
    let mut harness = launch(Route::from(memory(26, 26, Players::SOLO)), Profile::default(), phone(), "en");
    harness.type_text("z");
    let (middle, area) = (harness.grid().window.center(), harness.grid().area);
    harness.send(Input::Click(middle));
    harness.point_at(middle.offset(30, 50));
    harness.send(Input::Release);
    assert!(harness.grid().area == area.offset(30, 50) && !harness.memory().memory().has_begun());

    [Key::Up, Key::Up, Key::Left].into_iter().for_each(|key| harness.key(key));
    let corner = Place { row: 25, col: 25 };
    assert!(harness.grid().window.encloses(harness.grid().card(corner)));
    harness.click_card(corner);
    assert_eq!(harness.memory().open_cards(), [corner]);
}

#[test]
fn turning_the_screen_in_mid_fall_draws_what_a_turned_screen_would() {
    let (upright, sideways) = (phone(), window(844, 390, 3.0));
    let [mut turned, mut still] = [upright, sideways].map(|shape| {
        let mut harness =
            launch(Route::from(Deal::clearable(size(10, 10, 3), 5)), Profile::default(), shape, "en");
        harness.uses_finger = true;
        harness.settle();
        let largest = harness.puzzle().history.board().groups().into_iter().max_by_key(Vec::len).unwrap();
        harness.click_cell(largest[0]);
        harness.wait(130);
        harness
    });
    turned.send(Input::Resize(sideways));
    for _ in 0..6 {
        assert!(turned.frame() == still.frame());
        turned.wait(60);
        still.wait(60);
    }
}

#[test]
fn a_finger_that_is_down_while_the_screen_turns_plays_nothing() {
    let mut harness = on_phone(classic::route(Board::deal(size(10, 10, 1), 1)));
    let at = harness.cell(Cell::new(9, 9));
    harness.touch(0, Phase::Down, at);
    harness.send(Input::Resize(window(844, 390, 3.0)));
    assert!(harness.grid().window.contains(at));
    harness.touch(0, Phase::Up, at);
    assert_eq!(tiles(&harness), 100);
}

#[test]
fn presets_suit_the_screen_and_an_exact_size_stays() {
    let mut harness = on_phone(Route::Home);
    harness.press("classic");
    assert_eq!(harness.classic().classic().board().size(), size(15, 10, 4));
    harness.press("home");
    harness.press(("set-up", 1));
    for (field, digits) in [(1, [1, 0]), (2, [1, 5])] {
        let fields: Vec<_> = harness.app.nodes().into_iter().filter(|node| node.id.name == "value").collect();
        harness.press(fields[field - 1].id);
        digits.into_iter().for_each(|digit| harness.press(("digit", digit)));
        harness.press("done");
    }
    harness.press("play");
    assert_eq!(harness.classic().classic().board().size(), size(10, 15, 4));
}

#[test]
fn the_first_touch_on_a_desktop_lands_where_it_was_aimed_and_then_buttons_grow() {
    let mut harness = Harness::new(classic::route(board("1112/1112/1334")));
    let before = harness.node("pause").rect;
    harness.uses_finger = true;
    harness.press("pause");
    assert!(harness.classic().is_paused() && before.h < 22 && harness.node("pause").rect.h >= 22);
}
