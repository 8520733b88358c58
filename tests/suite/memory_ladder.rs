//! Memory's ladder.

use crate::memory_party::choice_of_child;
use crate::memory_tour::finish_rung;
use crate::support::*;
use pairfall::engine::{Key, Route};
use pairfall::games::memory::MemoryRoute;
use pairfall::harness::Harness;
use pairfall::rules::Dice;
use pairfall::rules::memory::{Memory, Players, RUNGS, TableSize};

fn stars_of_child(size: TableSize, span: usize, seed: u64) -> u8 {
    let (mut game, mut dice) = (Memory::deal(size, Players::SOLO, seed), Dice::new(!seed));
    while !game.is_over() {
        game.flip(choice_of_child(&game, span, &mut dice)).unwrap();
    }
    game.stars()
}

#[test]
fn a_perfect_memory_has_three_stars_however_unlucky_and_guessing_hardly_ever() {
    assert!(RUNGS.is_sorted_by(|lower, higher| lower.cards() < higher.cards()));
    for size in RUNGS {
        assert!((0..100).all(|seed| stars_of_child(size, size.cards(), seed) == 3), "{size}");
        let lucky = (0..100).filter(|&seed| stars_of_child(size, 0, seed) == 3).count();
        assert!(size.pairs() < 6 || lucky <= 2, "{size}: {lucky}");
    }
}

#[test]
fn one_press_starts_it_and_one_button_leads_to_the_top() {
    let mut harness = Harness::new(Route::Home);
    harness.press("ladder");
    for size in RUNGS {
        assert_eq!(harness.memory().memory().size(), size);
        finish_rung(&mut harness);
        let onward = harness.node("next-rung");
        assert!(onward.is_default && onward.lettering.is_none());
        harness.press("next-rung");
    }
    let profile = restarted(&harness).app.profile().clone();
    assert!((0..RUNGS.len()).all(|rung| profile.records.progress.rung(rung) == 3));
    assert!(harness.find(("rung", 11)).is_some() && profile.records.tables.is_empty());
}

#[test]
fn a_rung_is_kept_apart_from_other_games_and_opens_only_the_next() {
    let mut harness = Harness::new(MemoryRoute::Rung(0));
    finish_rung(&mut harness);
    harness.press("next-rung");
    find_pairs(&mut harness, [1]);
    let begun = harness.memory().memory().clone();
    harness.key(Key::Escape);
    assert_eq!([0, 1, 2].map(|rung| harness.node(("rung", rung)).is_live()), [true, true, false]);

    let mut harness = restarted(&harness);
    harness.press("memory");
    assert_eq!(harness.memory().memory().size(), TableSize::default());
    press_all(&mut harness, "home ladder next-rung");
    assert_eq!(harness.memory().memory(), &begun);
}
