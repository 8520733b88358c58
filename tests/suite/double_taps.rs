//! The tap that changes the screen or the turn, doubled, does nothing more. A tap that is meant never waits.

use crate::support::*;
use crate::tour::{tour, twin_of};
use pairfall::engine::ui::{Node, Role};
use pairfall::engine::{Effect, Input, Key, Route};
use pairfall::games::classic;
use pairfall::games::puzzle::{Deal, PuzzleRoute};
use pairfall::gfx::Shape;
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::rules::memory::{Place, Players};
use pairfall::{Board, Cell};

/// The buttons that stay where they are, and are meant to be pressed again and again.
const REPEATED: &str = "undo redo hint verdict rewind less more digit erase previous-page next-page smaller larger \
    earlier-month later-month step-back step-on next-mistake next-lesson watch-again review-yours review-better speed zoom seat mute fullscreen quit \
    preview-pair preview-front preview-back preview-separator preview-first-line preview-encoding";

fn buttons(harness: &Harness) -> Vec<Node> {
    let is_button = |node: &Node| node.is_live() && matches!(node.role, Role::Button | Role::Stepper);
    harness.app.nodes().into_iter().filter(is_button).collect()
}

/// What is on the screen, but for the tag that follows the pointer, and how much has been done.
fn state(harness: &Harness) -> impl PartialEq + use<> {
    let nodes = harness.app.nodes().into_iter().filter(|node| node.id.name != "tag");
    let deeds =
        harness.effects.iter().filter(|effect| !matches!(effect, Effect::Play { .. } | Effect::Music(_)));
    (nodes.map(|node| (node.id, node.rect, node.text)).collect::<Vec<_>>(), deeds.count())
}

fn double_every_button(shape: Shape, is_touch: bool) {
    let (mut faults, mut doubled) = (Vec::new(), 0);
    tour(shape, is_touch, "en", &mut |scene, harness| {
        for button in buttons(harness) {
            let (mut twin, at, name) = (twin_of(harness), button.rect.center(), button.id.name);
            twin.click_deliberately(at);
            twin.wait(120);
            let is_same_screen = twin.app.depth() == harness.app.depth();
            let same = twin.find(button.id).filter(|same| is_same_screen && same.layer == button.layer);
            if same.as_ref().is_some_and(|same| same.rect != button.rect) {
                faults.push(format!("{scene}: {name} moves when it is pressed"));
            }
            let is_repeated = REPEATED.split_whitespace().any(|it| it == name)
                || (name == "play" && scene.starts_with("replay"));
            let once = state(&twin);
            twin.click(at.offset(1, 1));
            if state(&twin) != once && !(is_repeated && same.is_some()) {
                faults.push(format!("{scene}: {name} acts twice"));
            }
            doubled += 1;
        }
    });
    assert!(faults.is_empty() && doubled > 500, "of {doubled}:\n{}", faults.join("\n"));
}

#[test]
fn no_button_on_a_phone_acts_twice_or_moves_under_the_finger() {
    double_every_button(window(390, 844, 3.0), true);
}

#[test]
fn no_button_on_a_desktop_acts_twice_or_moves_under_the_mouse() {
    double_every_button(Shape::DESKTOP, false);
}

fn tap_card(harness: &mut Harness, place: Place, after: u64) {
    harness.wait(after);
    harness.click(harness.grid().card(place).center());
}

#[test]
fn the_card_that_passed_the_turn_is_not_the_next_players_first_but_its_neighbor_can_be() {
    let game = memory(4, 6, Players::TWO);
    let (first, second) = (pair(&game, 1)[0], pair(&game, 2)[0]);
    let neighbor = Place { col: if second.col == 0 { 1 } else { second.col - 1 }, ..second };
    for (next, after, is_heeded) in
        [(second, 500, false), (second, 950, false), (second, 1100, true), (neighbor, 0, true)]
    {
        let mut harness = Harness::new(game.clone());
        harness.uses_finger = true;
        for (place, after) in [(first, 0), (second, 300), (next, after)] {
            tap_card(&mut harness, place, after);
        }
        assert_eq!(harness.memory().memory().open_card(), is_heeded.then_some(next), "after {after} ms");
    }
}

#[test]
fn a_tap_that_zooms_in_plays_nothing_when_doubled() {
    let start = Route::from(memory(26, 26, Players::SOLO));
    let mut harness = launch(start, Profile::default(), window(390, 844, 3.0), "en");
    harness.uses_finger = true;
    let at = harness.grid().window.center();
    for _ in 0..2 {
        harness.click(at);
        harness.wait(120);
    }
    assert!(harness.grid().is_zoomed() && !harness.memory().memory().has_begun());
}

#[test]
fn opening_the_coach_with_a_double_tap_asks_it_nothing() {
    for mut harness in [puzzle("11223344"), Harness::new(PuzzleRoute::Level(5))] {
        let at = harness.node("coach").rect.center();
        for _ in 0..2 {
            harness.click(at);
            harness.wait(300);
        }
        assert!(harness.find("hint").is_some() && harness.puzzle().request.is_none());
    }
}

#[test]
fn taps_that_are_meant_never_wait() {
    let mut harness = classic("1122334455");
    let tiles = |harness: &Harness| harness.classic().classic().board().tiles_left();
    harness.type_text("p");
    harness.press("resume");
    // Far from Resume, and then twice more on that cell.
    let corner = harness.cell(Cell::new(0, 0));
    for left in [8, 6, 4] {
        harness.click(corner);
        assert_eq!(tiles(&harness), left);
        harness.wait(350);
    }

    let mut harness = Harness::new(Deal::random(size(10, 15, 4), 1));
    (0..3).for_each(|_| play_first_group(&mut harness));
    let undo = harness.node("undo").rect.center();
    (0..3).for_each(|_| harness.click(undo));
    assert_eq!(harness.puzzle().history.moves_made(), 0);
}

#[test]
fn a_press_that_comes_with_a_new_day_does_not_act_on_a_calendar_that_nobody_has_seen() {
    let tomorrow = Harness::TODAY.tomorrow().unwrap();
    let play = Harness::new(PuzzleRoute::Calendar(None)).node("daily-board").rect.center();
    for press in [Input::Click(play), Input::Key(Key::Enter)] {
        let mut harness = Harness::new(PuzzleRoute::Calendar(None));
        harness.send(Input::Today(tomorrow));
        harness.send(press.clone());
        assert_eq!(text(&harness, "calendar-date").unwrap(), "Today, March 15");
        harness.wait(400);
        harness.send(Input::Today(tomorrow));
        harness.send(press);
        assert!(harness.app.screen::<pairfall::games::puzzle::PuzzleScreen>().is_some());
    }

    let mut harness = Harness::new(classic::route(Board::deal(size(2, 2, 1), 1)));
    let tile = harness.cell(Cell::new(0, 0));
    harness.send(Input::Today(tomorrow));
    harness.click(tile);
    assert_eq!(harness.classic().classic().score(), 9, "midnight changes nothing in a game");
}
