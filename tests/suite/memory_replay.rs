//! Watching a finished game of Memory.

use crate::support::{find_pairs, memory, pair, restarted};
use pairfall::engine::{Key, Route};
use pairfall::games::memory::{MODE, ReplayScreen};
use pairfall::harness::Harness;
use pairfall::profile::{Change, Profile};
use pairfall::rules::memory::{Memory, Players};

fn shown(harness: &Harness) -> &Memory {
    harness.app.screen::<ReplayScreen>().unwrap().shown()
}

/// With one miss.
fn finished() -> Harness {
    let game = memory(2, 3, Players::SOLO);
    let mut harness = Harness::new(game.clone());
    for number in [1, 2] {
        harness.wait(400);
        harness.click_card(pair(&game, number)[0]);
    }
    find_pairs(&mut harness, 1..=3);
    harness.wait(5000);
    harness
}

#[test]
fn a_record_is_replayed_card_by_card_and_changes_nothing() {
    let mut harness = finished();
    let game = harness.memory().memory().clone();
    harness.flush();
    let mut harness = Harness::on(Route::Records(MODE, None), harness.store.load_all(), Harness::TODAY);
    let before = harness.app.profile().clone();
    harness.press(("watch", 0));
    for flips in 0..8 {
        assert!(shown(&harness).shown().eq(game.shown().take(flips)));
        harness.wait(750);
    }
    assert_eq!(*shown(&harness), game);
    harness.key(Key::Home);
    [Key::Right, Key::Right, Key::Right, Key::Left].into_iter().for_each(|key| harness.key(key));
    assert_eq!(harness.node("subtitle").text, "Turn 1/4");
    assert!(harness.node("remark").text.starts_with("Not a pair"));
    harness.press("close");
    assert_eq!(*harness.app.profile(), before);
}

#[test]
fn a_record_whose_moves_are_damaged_says_so() {
    let harness = restarted(&finished());
    let category = harness.app.profile().records.categories(MODE)[0];
    let mut record = harness.app.profile().records.table(category)[0].clone();
    record.ending.as_mut().unwrap()["memory"]["flips"][0][0] = 9.into();
    let mut profile = Profile::default();
    profile.apply(&Change::Table(category, [record].iter().collect()));
    let mut harness = Harness::on(Route::Records(MODE, None), profile, Harness::TODAY);
    harness.press(("watch", 0));
    assert_eq!(harness.node("notice").text, "The moves of that game are damaged.");
}
