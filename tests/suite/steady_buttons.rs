//! Buttons stay where the finger expects them. `double_taps.rs` checks that of the one that is pressed.

use crate::support::*;
use crate::tour::{tour, twin_of};
use pairfall::engine::ui::{Id, Role};
use pairfall::engine::{Input, Route};
use pairfall::games::classic;
use pairfall::gfx::{Rect, Shape};
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::rules::memory::{Place, Players};
use pairfall::{Board, message};

fn buttons(harness: &Harness) -> Vec<(Id, Rect)> {
    let buttons = harness.app.nodes().into_iter().filter(|node| node.role == Role::Button);
    buttons.map(|node| (node.id, node.rect)).collect()
}

#[test]
fn the_toolbar_stays_as_it_is_when_there_is_a_last_game() {
    for shape in [Shape::DESKTOP, window(390, 844, 3.0), window(844, 390, 3.0)] {
        let classic = classic::route(Board::deal(size(6, 6, 2), 1));
        let memory = Route::from(memory(3, 4, Players::SOLO));
        for (start, deal) in [(classic, "new-board"), (memory, "new-game")] {
            let mut harness = launch(start, Profile::default(), shape, "en");
            let before = buttons(&harness);
            match deal {
                "new-board" => harness.click_cell(harness.classic().classic().board().groups()[0][0]),
                _ => harness.click_card(Place::default()),
            }
            harness.press(deal);
            assert!(harness.node("last-game").is_live());
            assert_eq!(buttons(&harness), before);
        }
    }
}

#[test]
fn a_notice_neither_moves_a_button_nor_hides_one() {
    for (shape, is_touch) in
        [(Shape::DESKTOP, false), (window(360, 640, 2.0), true), (window(568, 320, 2.0), true)]
    {
        tour(shape, is_touch, "en", &mut |scene, harness| {
            let (mut twin, before) = (twin_of(harness), buttons(harness));
            twin.send(Input::Notice(message!("sound-is-off")));
            assert_eq!(buttons(&twin), before, "{scene}");
            let notice = twin.find("notice").unwrap_or_else(|| panic!("{scene} shows no notice")).rect;
            let hidden =
                twin.app.nodes().into_iter().find(|node| node.is_live() && node.rect.overlaps(notice));
            assert_eq!(hidden.map(|node| node.id), None, "{scene}");
        });
    }
}
