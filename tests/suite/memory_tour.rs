//! Memory's part of the tour.

use crate::support::*;
use crate::tour::Tour;
use pairfall::engine::Route;
use pairfall::games::memory::{Deck, MemoryDeal};
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::rules::memory::{Face, Memory, Players, Seat, Strength};

pub fn tour(tour: &mut Tour) {
    tables(tour);
    decks(tour);
    party(tour);
    ladder(tour);
}

/// A game with its first `found` pairs found, and a miss after every third.
fn under_way(tour: &Tour, (rows, cols): (usize, usize), players: Players, found: u16) -> Memory {
    let (rows, cols) = tour.turned(rows, cols);
    let mut game = memory(rows, cols, players);
    for number in 1..=found {
        let miss = [pair(&game, number)[0], pair(&game, number + 1)[0]];
        let misses = miss.into_iter().filter(|_| number % 3 == 0);
        for place in misses.chain(pair(&game, number)) {
            game.flip(place).unwrap();
        }
    }
    game
}

fn tables(tour: &mut Tour) {
    let tables = [
        ("memory-small", (4, 6), Players::SOLO, 4),
        ("memory-odd", (3, 5), Players::against(Strength::Normal), 2),
        ("memory-pictures", (8, 10), Players::TWO, 22),
        ("memory-colors", (12, 16), Players::SOLO, 60),
        ("memory-largest", (26, 26), Players::SOLO, 110),
    ];
    for (name, size, players, found) in tables {
        let mut game = under_way(tour, size, players, found);
        let blank = game.size().places().find(|&place| game.face(place) == Face::Blank);
        game.flip(pair(&game, found + 1)[0]).unwrap();
        let second = blank.unwrap_or(pair(&game, found + 2)[0]);
        let harness = &mut tour.open(Route::from(game), Profile::default());
        harness.click_card(second);
        harness.wait(300);
        if harness.grid().is_zoomed() {
            tour.see(
                &name.replace("largest", "zoomed").replace("pictures", "near").replace("colors", "close"),
                harness,
            );
            harness.press("zoom");
        }
        tour.see(name, harness);
        if name == "memory-small" {
            find_pairs(harness, found + 1..=12);
            harness.wait(1500);
            tour.see("memory-result", harness);
            harness.wait(2000);
            harness.press("details");
            tour.see("memory-details", harness);
            harness.press("watch");
            harness.wait(8700);
            tour.see("replay-memory", harness);
            harness.press("close");
            harness.press("help");
            tour.see("memory-help", harness);
        }
    }
}

fn decks(tour: &mut Tour) {
    for (name, deck, size) in [
        ("memory-letters", Deck::Letters, (6, 8)),
        ("memory-dots", Deck::Dots, (5, 8)),
        ("memory-sums", Deck::Sums, (4, 6)),
    ] {
        let game = under_way(tour, size, Players::SOLO, 0);
        let deal = MemoryDeal { deck: Some(deck), has_preview: true, ..game.into() };
        let harness = &mut tour.open(Route::from(deal), Profile::default());
        // The first look has passed while the screen settled.
        harness.press("new-game");
        tour.see(name, harness);
    }
}

fn party(tour: &mut Tour) {
    let harness = &mut tour.open(Route::Home, Profile::default());
    harness.press(("set-up", 3));
    harness.press(("player-count", 4));
    harness.press(("seat", 3));
    tour.see("setup-party", harness);
    harness.press("deck");
    tour.see("decks", harness);

    let mut profile = Profile::default();
    choose_for_memory(&mut profile, |options| options.pairs_leave = true);
    let players = Players::SOLO.resized(4).with(3, Seat::Computer(Strength::Gentle));
    let harness = &mut tour.open(Route::from(under_way(tour, (4, 6), players, 7)), profile);
    find_pairs(harness, [8]);
    harness.wait(740);
    tour.see("memory-party", harness);
    find_pairs(harness, 9..=12);
    harness.wait(4000);
    tour.see("memory-podium", harness);
    harness.press("details");
    tour.see("memory-party-details", harness);
    harness.press("watch");
    harness.wait(11_000);
    tour.see("replay-party", harness);
}

pub fn finish_rung(harness: &mut Harness) {
    find_pairs(harness, 1..=harness.memory().memory().size().pairs() as u16);
    harness.wait(4000);
}

fn ladder(tour: &mut Tour) {
    let harness = &mut tour.open(Route::Home, Profile::default());
    harness.press("ladder");
    tour.see("ladder-first", harness);
    finish_rung(harness);
    tour.see("ladder-won", harness);
    harness.press("details");
    tour.see("ladder-details", harness);
    harness.press("back");
    for _ in 0..4 {
        harness.press("next-rung");
        finish_rung(harness);
    }
    harness.press("ladder");
    tour.see("ladder", harness);
    tour.see_with_notice("ladder", harness);
}
