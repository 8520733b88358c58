//! Memory's rules, its computer player, and its screen.

use crate::support::*;
use pairfall::engine::Key;
use pairfall::games::memory;
use pairfall::harness::Harness;
use pairfall::rules::Dice;
use pairfall::rules::memory::{
    Face, FlipError, Memory, Place, Players, Strength, TableSize, perfect_memory_turns,
};
use proptest::prelude::*;

const FIXED: [Strength; 3] = [Strength::Easy, Strength::Normal, Strength::Perfect];

fn flip_all(game: &mut Memory, places: impl IntoIterator<Item = Place>) {
    for place in places {
        game.flip(place).unwrap();
    }
}

fn self_played(size: TableSize, strength: Strength, seed: u64) -> Memory {
    let (mut game, mut dice) = (Memory::deal(size, Players::SOLO, seed), Dice::new(!seed));
    while let Some(place) = game.computer_choice(strength, &mut dice) {
        game.flip(place).unwrap();
    }
    game
}

#[test]
fn each_number_lies_twice_and_an_odd_table_has_one_blank() {
    for (rows, cols) in (1..=26).flat_map(|rows| (1..=26).map(move |cols| (rows, cols))) {
        let game = memory(rows, cols, Players::SOLO);
        let mut counts = vec![0; rows * cols / 2 + 1];
        for place in game.size().places() {
            counts[if let Face::Number(number) = game.face(place) { usize::from(number) } else { 0 }] += 1;
        }
        assert!(counts[0] == rows * cols % 2 && counts[1..].iter().all(|&count| count == 2));
    }
}

#[test]
fn the_game_ends_when_every_number_is_up() {
    for (rows, cols, score) in [(1, 1, 0), (1, 2, 5), (3, 5, 35), (26, 26, 1690)] {
        let mut game = memory(rows, cols, Players::SOLO);
        for number in 1..=(rows * cols / 2) as u16 {
            assert!(!game.is_over());
            let places = pair(&game, number);
            flip_all(&mut game, places);
        }
        assert_eq!((game.is_over(), game.score(0)), (true, score));
    }
}

#[test]
fn a_miss_costs_a_point_and_a_wrong_card_costs_nothing() {
    let mut game = memory(3, 5, Players::SOLO);
    let blank = game.size().places().find(|&place| game.face(place) == Face::Blank).unwrap();
    let [one, other_one] = pair(&game, 1);
    flip_all(&mut game, [blank, one, one]);
    assert_eq!((game.flip(one), game.score(0)), (Err(FlipError::SameCard(one)), -1));
    flip_all(&mut game, [other_one]);
    assert_eq!((game.flip(one), game.score(0)), (Err(FlipError::FaceUp(one)), 4));
    assert!(matches!(game.flip(Place { row: 3, col: 0 }), Err(FlipError::OffBoard(_))));
}

#[test]
fn a_match_earns_another_turn() {
    let mut game = memory(2, 4, Players::TWO);
    let [ones, twos, threes] = [1, 2, 3].map(|number| pair(&game, number));
    flip_all(&mut game, ones.into_iter().chain([twos[0], threes[0]]).chain(twos));
    assert_eq!((game.score(0), game.score(1), game.player_to_move()), (4, 5, 1));
}

#[test]
fn only_misses_that_earlier_cards_gave_away_are_avoidable() {
    let mut game = memory(2, 4, Players::SOLO);
    let [ones, twos, threes, fours] = [1, 2, 3, 4].map(|number| pair(&game, number));
    flip_all(&mut game, [ones[0], twos[0], threes[0], ones[1]]);
    assert_eq!(game.avoidable_misses(0), 0);
    flip_all(&mut game, [twos[1], fours[0]]);
    assert_eq!(game.avoidable_misses(0), 1);
}

#[test]
fn the_perfect_memory_figure_matches_perfect_play() {
    assert!((perfect_memory_turns(TableSize::new(26, 26).unwrap()) / 338.0 - 1.61).abs() < 0.005);
    for (rows, cols) in [(1, 1), (1, 2), (1, 3), (2, 2), (3, 3), (3, 4)] {
        let size = TableSize::new(rows, cols).unwrap();
        let games: Vec<Memory> = (0..2000).map(|seed| self_played(size, Strength::Perfect, seed)).collect();
        let mean = games.iter().map(|game| game.turns().len()).sum::<usize>() as f64 / 2000.0;
        assert!((mean - perfect_memory_turns(size)).abs() < 0.06, "{size}: {mean}");
        assert!(games.iter().all(|game| game.is_over() && game.avoidable_misses(0) == 0));
    }
}

#[test]
fn weaker_computers_forget_older_cards_first() {
    let mut game = memory(4, 6, Players::SOLO);
    let pairs: Vec<[Place; 2]> = (1..=6).map(|number| pair(&game, number)).collect();
    flip_all(&mut game, pairs.iter().map(|pair| pair[0]));
    let recalls = |strength, [seen, twin]: [Place; 2]| {
        let mut game = game.clone();
        flip_all(&mut game, [twin]);
        (0..20).all(|seed| game.computer_choice(strength, &mut Dice::new(seed)) == Some(seen))
    };
    let recalled = |strength| pairs.iter().map(|&pair| recalls(strength, pair)).collect::<Vec<_>>();
    assert_eq!(recalled(Strength::Easy), [false, false, false, true, true, true]);
    assert_eq!(recalled(Strength::Perfect), [true; 6]);

    let turns =
        |strength| (0..40).map(|seed| self_played(game.size(), strength, seed).turns().len()).sum::<usize>();
    assert!(FIXED.map(turns).is_sorted_by(|weaker, stronger| weaker > stronger));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_computer_cannot_cheat(seed: u64, flips in 0..20usize, strength in 0..4usize) {
        let (mut game, mut dice) = (Memory::deal(TableSize::new(5, 7).unwrap(), Players::against(Strength::Gentle), seed), Dice::new(seed));
        for _ in 0..flips {
            game.flip(game.computer_choice(Strength::Easy, &mut dice).unwrap()).unwrap();
        }
        // The same game, with the cards that nobody has seen shuffled among themselves.
        let is_unseen = |place: &Place| game.shown().all(|(shown, _)| shown != *place);
        let unseen: Vec<usize> = game.size().places().filter(is_unseen).map(|place| game.size().index(place)).collect();
        let mut stored = serde_json::to_value(&game).unwrap();
        for &index in &unseen {
            stored["faces"].as_array_mut().unwrap().swap(index, dice.pick(&unseen).unwrap());
        }
        let shuffled: Memory = serde_json::from_value(stored).unwrap();
        let strength = FIXED.get(strength).copied().unwrap_or(Strength::Gentle);
        let choice = |game: &Memory| game.computer_choice(strength, &mut Dice::new(seed));
        prop_assert_ne!(&game, &shuffled);
        prop_assert_eq!(choice(&game), choice(&shuffled));
    }
}

fn table(players: Players) -> (Harness, [[Place; 2]; 3]) {
    let game = memory(2, 3, players);
    (Harness::new(game.clone()), [1, 2, 3].map(|number| pair(&game, number)))
}

#[test]
fn a_click_during_a_miss_starts_the_next_turn() {
    let (mut harness, [ones, twos, threes]) = table(Players::SOLO);
    [ones[0], twos[0], threes[0]].into_iter().for_each(|place| harness.click_card(place));
    assert_eq!((harness.memory().open_cards(), harness.memory().memory().score(0)), (vec![threes[0]], -1));
    harness.click_card(ones[0]);
    harness.wait(1000);
    assert_eq!(harness.memory().open_cards().len(), 2);
    harness.wait(400);
    assert_eq!((harness.memory().open_cards().len(), harness.app.next_wake()), (0, None));
}

#[test]
fn a_double_click_is_no_turn() {
    let (mut harness, [ones, twos, _]) = table(Players::SOLO);
    for place in [ones[0], ones[0], twos[0], twos[0]] {
        harness.wait(100);
        harness.click(harness.grid().card(place).center());
    }
    assert_eq!(
        (harness.memory().memory().turns().len(), harness.memory().open_cards()),
        (1, vec![ones[0], twos[0]])
    );
}

#[test]
fn the_keyboard_plays_a_whole_game() {
    let mut harness = Harness::new(memory(1, 2, Players::SOLO));
    [Key::Down, Key::Enter, Key::Left, Key::SPACE].into_iter().for_each(|key| harness.key(key));
    let category = memory::category(harness.memory().memory().size());
    assert_eq!(harness.app.profile().records.table(category).first().map(|record| record.score), Some(5));
    harness.wait(2500);
    harness.key(Key::Enter);
    assert!(!harness.memory().memory().has_begun());
    harness.key(Key::Enter);
    assert_eq!(harness.memory().open_cards(), [Place::default()], "the cursor is there in the next game");
}

#[test]
fn the_computer_takes_its_turn_and_a_click_hurries_it() {
    let (mut harness, [ones, twos, _]) = table(Players::against(Strength::Perfect));
    [ones[0], twos[0], ones[1]].into_iter().for_each(|place| harness.click_card(place));
    assert_eq!((harness.memory().memory().player_to_move(), harness.memory().open_cards().len()), (1, 1));
    harness.wait(60_000);
    let game = harness.memory().memory();
    assert!(game.turns()[1].player == 1 && (game.is_over() || game.player_to_move() == 0));
}
