//! Playing with a deck of words.

use crate::support::*;
use pairfall::engine::Route;
use pairfall::games::memory::Motif;
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use std::collections::BTreeSet;

pub const THIRTY: &str = "oak,die Eiche\nrain,der Regen\nkey,der Schlüssel\nkitchen,die Küche\nto forget,vergessen\n\
    window,das Fenster\nsquirrel,das Eichhörnchen\nspeed,die Geschwindigkeit\nbread,das Brot\nto swim,schwimmen\n\
    library,die Bibliothek\nyellow,gelb\nmountain,der Berg\nhomework,die Hausaufgaben\nalways,immer\n\
    neighbour,der Nachbar\nto laugh,lachen\nstation,der Bahnhof\ncheap,billig\nbreakfast,das Frühstück\n\
    island,die Insel\nto borrow,ausleihen\nshirt,das Hemd\ndangerous,gefährlich\nriver,der Fluss\n\
    birthday,der Geburtstag\nto wait,warten\nfridge,der Kühlschrank\ntired,müde\nforest,der Wald";

fn on_a_small_phone(words: &str) -> Harness {
    let mut harness = launch(Route::Home, Profile::default(), window(360, 640, 2.0), "en");
    harness.uses_finger = true;
    open_words(&mut harness, "list.csv", words);
    keep_deck(&mut harness);
    harness
}

fn dealt(harness: &Harness) -> BTreeSet<String> {
    harness.memory().pack().motifs().iter().filter_map(Motif::text).map(String::from).collect()
}

/// Sees one card of the pair, and then does not take it for the other.
pub fn miss_pair(harness: &mut Harness, number: u16) {
    let memory = harness.memory().memory();
    let ([one, other], wrong) = (pair(memory, number), pair(memory, 1));
    for place in [wrong[0], one, other, wrong[0]] {
        harness.wait(400);
        harness.click_card(place);
    }
}

#[test]
fn on_a_small_phone_the_table_suits_the_words() {
    let mut harness = on_a_small_phone(THIRTY);
    for _ in 0..20 {
        let (grid, pack) = (harness.grid(), harness.memory().pack());
        let card = grid.card(pair(harness.memory().memory(), 1)[0]);
        let lettering = pack.lettering(card).expect("every word fits");
        assert!(dealt(&harness).iter().all(|text| lettering.broken_words(text, card) == 0));
        assert!(dealt(&harness).len() >= 12 && !grid.is_too_fine(true) && harness.find("zoom").is_none());
        harness.press("new-game");
    }
}

#[test]
fn a_word_that_must_break_does_so_with_a_hyphen() {
    let (font, word) = (pairfall::gfx::Font::Body, "Donaudampfschifffahrt");
    let lines = font.hyphenate(word, 70);
    assert!(lines.len() > 1 && lines.iter().all(|line| font.width(line) <= 70));
    assert_eq!(lines.join("\n").replace("-\n", ""), word);
}

#[test]
fn pairs_that_share_a_word_are_both_dealt_but_never_together() {
    let mut harness = on_a_small_phone("castle,Schloss\nlock,schloss\noak,Eiche\nrain,Regen");
    let mut seen = BTreeSet::new();
    for _ in 0..20 {
        let words = dealt(&harness);
        assert!(words.len() == 6 && words.contains("castle") != words.contains("lock"), "{words:?}");
        seen.extend(words);
        harness.press("new-game");
    }
    assert_eq!(seen.len(), 8);
}

#[test]
fn a_missed_word_is_listed_and_comes_back_until_it_is_known() {
    let mut harness = on_a_small_phone(THIRTY);
    let finish = |harness: &mut Harness| {
        let pairs = harness.memory().memory().size().pairs();
        find_pairs(harness, 1..=pairs as u16);
        harness.wait(5000);
    };
    let card = pair(harness.memory().memory(), 2)[0];
    let word = harness.memory().pack().motif(card).text().unwrap().to_owned();
    miss_pair(&mut harness, 2);
    finish(&mut harness);
    assert!(harness.node("missed-pair").text.replace('\n', " ").contains(&word));
    assert!(harness.find(("missed-pair", 1)).is_none());

    let comes_back = |harness: &mut Harness| {
        harness.type_text("r");
        dealt(harness).contains(&word)
    };
    assert!((0..10).all(|_| comes_back(&mut harness)));
    finish(&mut harness);
    assert!(harness.find("missed-pair").is_none());
    assert!(!(0..10).all(|_| comes_back(&mut harness)));
}
