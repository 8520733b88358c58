//! The decks that come with the game.

use crate::support::*;
use pairfall::engine::Route;
use pairfall::games::memory::{Deck, Motif, Pack, capacity};
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::rules::memory::{Memory, Players, TableSize};
use std::collections::BTreeSet;

/// What a card stands for, worked out from what it shows alone.
fn meaning(motif: &Motif) -> String {
    match motif {
        Motif::Picture { index, ground, .. } => format!("{index} on {ground:?}"),
        Motif::Text { text, .. } => {
            let Some((a, b)) = text.split_once(['+', '−', '×', '÷']) else { return text.to_lowercase() };
            let [a, b] = [a, b].map(|term| term.parse::<f64>().unwrap());
            let results = [('+', a + b), ('−', a - b), ('×', a * b), ('÷', a / b)];
            results.into_iter().find(|&(sign, _)| text.contains(sign)).unwrap().1.to_string()
        }
        Motif::Dots(count) => count.to_string(),
        Motif::Blank | Motif::Photo(_) => format!("{motif:?}"),
    }
}

#[test]
fn every_card_has_exactly_one_right_partner_and_it_is_the_one_that_the_rules_accept() {
    use Deck::{Animals, Arithmetic, Dots, Food, Letters, Numbers, Pictures, Sums, Things};
    let profile = Profile::default();
    for deck in [Pictures, Animals, Food, Things, Numbers, Letters, Dots, Sums, Arithmetic] {
        for (seed, (rows, cols)) in (0..).zip([(1, 2), (3, 3), (4, 6), (6, 8), (12, 12), (12, 13), (26, 26)])
        {
            let size = TableSize::preset(rows, cols).cut_to(capacity(deck, &profile));
            let game = Memory::deal(size, Players::SOLO, seed);
            let pack = Pack::new(&game, deck, seed, &[], &profile);
            let cards: BTreeSet<_> =
                size.places().map(|place| (game.face(place), meaning(pack.motif(place)))).collect();
            let meanings: BTreeSet<_> = cards.iter().map(|card| &card.1).collect();
            assert_eq!([cards.len(), meanings.len()], [size.cards().div_ceil(2); 2], "{deck:?} on {size}");
            let [one, other] = pair(&game, 1).map(|place| pack.motif(place));
            assert_eq!(one != other, matches!(deck, Letters | Dots | Sums | Arithmetic), "{deck:?}");
        }
    }
}

#[test]
fn a_small_table_of_sums_has_all_four_operations() {
    let game = Memory::deal(TableSize::preset(2, 4), Players::SOLO, 1);
    let pack = Pack::new(&game, Deck::Arithmetic, 1, &[], &Profile::default());
    let texts: String = pack.motifs().iter().filter_map(Motif::text).collect();
    assert!("+−×÷".chars().all(|sign| texts.contains(sign)), "{texts}");
}

#[test]
fn the_pictures_have_distinct_names_that_can_be_drawn_in_every_language() {
    let game = Memory::deal(TableSize::preset(12, 12), Players::SOLO, 1);
    let mut languages = BTreeSet::new();
    for (tag, _) in pairfall::language::LANGUAGES {
        let pack = Pack::new(&game, Deck::names_in(tag).unwrap(), 1, &[], &Profile::default());
        let names: BTreeSet<String> =
            pack.motifs().iter().filter_map(Motif::text).map(String::from).collect();
        assert_eq!(names.len(), 72, "{tag}");
        assert!(names.iter().all(|name| pairfall::gfx::Font::Body.can_draw(name)), "{tag}");
        assert!(languages.insert(names), "{tag}");
    }
}

fn pictures(harness: &Harness) -> BTreeSet<usize> {
    let index = |motif: &Motif| if let Motif::Picture { index, .. } = motif { Some(*index) } else { None };
    harness.memory().pack().motifs().iter().filter_map(index).collect()
}

#[test]
fn each_deal_has_other_pictures_and_a_saved_game_keeps_its_own() {
    let mut harness = Harness::new(Route::Home);
    harness.press("memory");
    let mut deals = BTreeSet::new();
    for _ in 0..40 {
        harness.press("new-game");
        deals.insert(pictures(&harness));
    }
    assert_eq!((deals.len(), deals.iter().flatten().collect::<BTreeSet<_>>().len()), (40, 72));
    find_pairs(&mut harness, [1]);
    let mut later = restarted(&harness);
    later.press("continue");
    assert_eq!(later.memory().pack().motifs(), harness.memory().pack().motifs());
}

#[test]
fn a_deck_is_remembered_and_a_table_that_it_cannot_fill_is_cut_with_a_word() {
    let mut harness = Harness::new(Route::Home);
    harness.press(("set-up", 3));
    press_all(&mut harness, "size-huge deck");
    harness.press(("deck-offer", 6));
    assert_eq!(harness.node("deck-fills").text, "This deck has 20 pairs, so the table is 5 × 8, 20 pairs.");
    let mut harness = restarted(&harness);
    harness.press("memory");
    assert_eq!(harness.memory().memory().size(), TableSize::preset(5, 8));
    assert!(harness.memory().pack().motifs().contains(&Motif::Dots(20)));
}

#[test]
fn the_command_line_names_a_deck_that_is_unknown_or_too_small() {
    for (arguments, cause) in [
        (
            &["memory", "--deck", "leters"][..],
            "leters: no such file or folder, and none of the decks pictures,",
        ),
        (&["memory", "6", "10", "--deck", "Letters"], "a 6 × 10 table needs 30 pairs, and this deck has 26"),
    ] {
        let refused = run(arguments, "");
        assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
    }
}
