//! Memory among several: the gentle computer, the winner, the piles and the tally.

use crate::support::*;
use pairfall::games::memory;
use pairfall::games::memory::MemoryDeal;
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::rules::Dice;
use pairfall::rules::memory::{Memory, Place, Players, Seat, Shown, Strength, TableSize};

/// The choice of someone who keeps in mind the last `span` cards that anybody has turned.
pub fn choice_of_child(game: &Memory, span: usize, dice: &mut Dice) -> Place {
    let mut known: Vec<Shown> = Vec::new();
    for card in game.shown().rev().filter(|card| game.check(card.0).is_ok()) {
        if known.len() < span && !known.contains(&card) {
            known.push(card);
        }
    }
    let partner = |card: Shown| known.iter().find(|other| other.1 == card.1 && other.0 != card.0);
    let sure = match game.open_card() {
        Some(open) => partner((open, game.face(open))),
        None => known.iter().find_map(|&card| partner(card)),
    };
    let covered: Vec<Place> = game.size().places().filter(|&place| game.check(place).is_ok()).collect();
    let unknown: Vec<Place> =
        covered.iter().copied().filter(|&place| known.iter().all(|card| card.0 != place)).collect();
    sure.map(|card| card.0).or_else(|| dice.pick(&unknown)).or_else(|| dice.pick(&covered)).unwrap()
}

/// The child's wins and losses in 1,000 games on the usual table.
fn record_against(strength: Strength, span: usize) -> [usize; 2] {
    let winner = |seed: u64| {
        let (mut game, mut dice) =
            (Memory::deal(TableSize::default(), Players::against(strength), seed), Dice::new(!seed));
        while !game.is_over() {
            let computer =
                game.computer_to_move().and_then(|strength| game.computer_choice(strength, &mut dice));
            game.flip(computer.unwrap_or_else(|| choice_of_child(&game, span, &mut dice))).unwrap();
        }
        game.winner()
    };
    let winners: Vec<_> = (0..1000).map(winner).collect();
    [0, 1].map(|player| winners.iter().filter(|&&winner| winner == Some(player)).count())
}

#[test]
fn a_short_memory_and_a_long_one_each_win_about_half_against_the_gentle_computer() {
    for span in [4, 7, 10] {
        let [wins, losses] = record_against(Strength::Gentle, span);
        println!("remembering {span}: {wins} won, {losses} lost");
        assert!((420..=580).contains(&wins), "remembering {span}: {wins} won, {losses} lost");
    }
    let [[short, _], [long, _]] = [4, 10].map(|span| record_against(Strength::Normal, span));
    assert!(long > 2 * short, "a fixed strength cannot suit both: {short} and {long}");
}

/// Plays turns: a number finds that pair, and 0 misses with the last two pairs.
fn play(harness: &mut Harness, turns: &[u16]) {
    let last = harness.memory().memory().size().pairs() as u16;
    for &number in turns {
        let game = harness.memory().memory();
        let miss = [pair(game, last)[0], pair(game, last - 1)[0]];
        for place in if number == 0 { miss } else { pair(game, number) } {
            harness.wait(400);
            harness.click_card(place);
        }
    }
    harness.wait(4000);
}

#[test]
fn equal_pairs_are_a_draw_whatever_the_points() {
    let mut harness = Harness::new(memory(3, 4, Players::TWO));
    play(&mut harness, &[1, 2, 3, 0, 4, 5, 6]);
    let game = harness.memory().memory();
    assert_eq!((game.score(0), game.score(1), game.winner()), (14, 15, None));
    assert_eq!(harness.node(("dialog-heading", 1)).text, "A DRAW!");
    assert!(harness.find("high-score").is_none() && harness.find("turns-taken").is_none());
    harness.press("details");
    assert_eq!(harness.node(("turns-taken", 1)).text, "7");
}

#[test]
fn the_turn_goes_round_four_seats_and_wins_are_tallied() {
    let four = Players::SOLO.resized(4);
    let mut harness = Harness::new(memory(2, 4, four));
    for turns in [&[0, 0, 1, 2, 0, 0, 0, 0, 3, 4][..], &[0, 0, 1, 2, 3, 4], &[1, 2, 0, 3, 4]] {
        play(&mut harness, turns);
        harness.press("play-again");
    }
    play(&mut harness, &[1, 2, 3, 4]);
    assert_eq!(harness.node(("dialog-heading", 1)).text, "Fox wins!");
    assert_eq!([0, 1, 2, 3].map(|player| harness.node(("wins", player)).text), ["1", "0", "2", "0"]);
    let profile = restarted(&harness).app.profile().clone();
    assert_eq!([four, Players::TWO].map(|players| profile.records.progress.wins(players, 2)), [2, 0]);
    assert_eq!(profile.records.table(memory::category(TableSize::preset(2, 4))), []);
}

#[test]
fn a_pair_joins_its_pile_when_it_lands() {
    let mut harness = Harness::new(memory(2, 3, Players::TWO));
    find_pairs(&mut harness, [1]);
    assert_eq!(harness.node(("pairs-won", 0)).text, "0");
    harness.wait(1000);
    assert_eq!((harness.node(("pairs-won", 0)).text, harness.app.next_wake()), ("1".into(), None));
}

#[test]
fn computers_alone_play_to_the_end_and_set_no_record() {
    for count in [1, 3] {
        let players = Players::new(&vec![Seat::Computer(Strength::Gentle); count]).unwrap();
        let mut harness = Harness::new(memory(3, 3, players));
        harness.wait(600_000);
        assert!(harness.memory().memory().is_over() && harness.find("play-again").is_some());
        assert_eq!(harness.app.profile().records.best(memory::category(TableSize::preset(3, 3))), None);
    }
}

#[test]
fn a_preview_shows_all_cards_for_a_while_and_is_not_ranked() {
    let deal = MemoryDeal { has_preview: true, ..memory(2, 3, Players::SOLO).into() };
    let mut harness = Harness::new(deal);
    assert_eq!(harness.memory().open_cards().len(), 6);
    harness.wait(3000);
    assert_eq!(harness.memory().open_cards(), []);
    play(&mut harness, &[1, 2, 3]);
    assert_eq!(harness.app.profile().records.best(memory::category(TableSize::preset(2, 3))), None);

    harness.press("play-again");
    assert_eq!(harness.memory().open_cards().len(), 6);
    harness.click_card(Place::default());
    assert!(harness.memory().open_cards().is_empty() && !harness.memory().memory().has_begun());
}

#[test]
fn found_pairs_leave_the_table_if_that_is_chosen() {
    let colors_on_found_card = |pairs_leave| {
        let mut profile = Profile::default();
        choose_for_memory(&mut profile, |options| options.pairs_leave = pairs_leave);
        let mut harness = Harness::on(memory(2, 3, Players::SOLO), profile, Harness::TODAY);
        play(&mut harness, &[1]);
        let (card, frame) = (harness.grid().card(pair(harness.memory().memory(), 1)[0]), harness.frame());
        card.points().map(|at| frame.get(at).bytes()).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert!(colors_on_found_card(true) <= 2 && colors_on_found_card(false) > 4);
}

#[test]
fn the_console_seats_several_and_names_the_winner() {
    let game = memory(2, 3, Players::SOLO);
    let [[a, b], [c, d], [e, f]] = [1, 2, 3].map(|number| pair(&game, number));
    let input = format!("{a} {b}\n{c} {e}\n{c} {d}\n{e} {f}\n");
    let played = run(&["memory", "2", "3", "--console", "--seed", "1", "--players", "3"], input);
    let expected = format!(
        "{c} = 2, {e} = 3: no match\nScore: 4\nPairs: 1 : 0 : 0\nTurn: Player 2\n\
         {c} = 2, {d} = 2: match\nScore: 5\nPairs: 1 : 1 : 0\nTurn: Player 2\n\
         {e} = 3, {f} = 3: match\nScore: 10\nPairs: 1 : 2 : 0\n\nPlayer 2 wins.\nFinal score: 1 : 2 : 0 (pairs)\n"
    );
    assert!(played.out.ends_with(&expected), "{}", played.out);

    let robots = run(&["memory", "--console", "--players", "2", "--computers", "2"], "");
    assert_eq!(robots.out.matches(": match").count(), 12);
    for wrong in [["--players", "5"], ["--computers", "3"]] {
        assert_eq!(run(&[&["memory", "--console", "--players", "2"][..], &wrong].concat(), "").status, 2);
    }
}
