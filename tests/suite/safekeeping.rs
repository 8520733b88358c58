//! No key, click, paste or second copy destroys a game or a result.

use crate::support::*;
use pairfall::Board;
use pairfall::app::{ClassicScreen, Deal, Input, Key, MemoryScreen, Start};
use pairfall::formats::Import;
use pairfall::harness::Harness;
use pairfall::profile::{Mode, Profile, SavedGame};
use pairfall::rules::Dice;
use pairfall::rules::memory::{Players, Strength};
use pairfall::storage::{InMemory, Store};

/// A data folder, and the copies of the program that are started on it.
#[derive(Default)]
struct Machine {
    folder: InMemory,
    launches: u64,
}

impl Machine {
    fn launch(&mut self, start: Start) -> Harness {
        self.launches += 1;
        let mut store = Store::on(self.folder.clone());
        let profile = store.load();
        Harness::launch(
            start,
            profile,
            store,
            pairfall::app::Surroundings { seed: self.launches, ..Harness::surroundings(Harness::TODAY) },
        )
    }

    fn stored(&self) -> Profile {
        Store::on(self.folder.clone()).load_all()
    }

    /// The length of each game in progress, in any order.
    fn lengths(&self, mode: Mode) -> Vec<usize> {
        let mut lengths: Vec<usize> = self.stored().shelf(mode).games().map(SavedGame::moves).collect();
        lengths.retain(|&moves| moves > 0);
        lengths.sort();
        lengths
    }
}

fn quit(mut harness: Harness) {
    harness.send(Input::Closing);
    harness.flush();
}

fn deal(mode: Mode) -> Start {
    match mode {
        Mode::Classic => Start::Classic(Board::deal(size(10, 15, 4), 1)),
        Mode::Puzzle => Start::Puzzle(Deal::random(size(10, 15, 4), 1)),
        Mode::Memory => Start::Memory(memory(6, 8, Players::SOLO).into()),
    }
}

fn play(harness: &mut Harness, moves: usize) {
    for _ in 0..moves {
        harness.wait(600);
        if let Some(screen) = harness.app.screen::<MemoryScreen>() {
            let place = screen.memory().computer_choice(Strength::Perfect, &mut Dice::new(1));
            harness.click_card(place.unwrap());
        } else if let Some(screen) = harness.app.screen::<ClassicScreen>() {
            let cell = screen.classic().board().groups()[0][0];
            harness.type_text(if screen.is_paused() { "p" } else { "" });
            harness.click_cell(cell);
        } else {
            play_first_group(harness);
        }
    }
}

/// The deal and the moves of the game that is showing.
fn showing(harness: &Harness) -> String {
    match (harness.app.screen::<ClassicScreen>(), harness.app.screen::<MemoryScreen>()) {
        (Some(screen), _) => format!("{:?}", screen.classic().game()),
        (_, Some(screen)) => format!("{:?}", screen.memory()),
        _ => format!("{:?}", harness.puzzle().history.present()),
    }
}

#[test]
fn the_game_that_r_displaced_comes_back_with_one_key_also_after_a_restart() {
    for mode in Mode::ALL {
        let mut machine = Machine::default();
        let mut harness = machine.launch(deal(mode));
        play(&mut harness, 5);
        let first = showing(&harness);
        harness.type_text(&"r".repeat(40));
        assert_ne!(showing(&harness), first);
        harness.type_text("l");
        assert_eq!(showing(&harness), first);

        harness.type_text("r");
        play(&mut harness, 2);
        let second = showing(&harness);
        quit(harness);
        let mut harness = machine.launch(Start::Resume(mode));
        assert_eq!(showing(&harness), second);
        harness.type_text("l");
        assert_eq!(showing(&harness), first);
        harness.type_text("l");
        assert_eq!(showing(&harness), second);
    }
}

#[test]
fn a_save_with_moves_displaces_a_puzzle_but_does_not_destroy_it() {
    let mut harness = Machine::default().launch(deal(Mode::Puzzle));
    play(&mut harness, 3);
    let own = showing(&harness);
    harness.send(Input::Import(Ok(Import::parse(include_str!("../fixtures/game.sav")).unwrap())));
    assert_ne!(showing(&harness), own);
    harness.type_text("l");
    assert_eq!(showing(&harness), own);
}

#[test]
fn the_daily_and_ordinary_puzzles_never_displace_each_other() {
    let mut machine = Machine::default();
    let mut harness = machine.launch(Start::Daily(Harness::TODAY, pairfall::rules::Daily::Board));
    play(&mut harness, 1);
    let daily = showing(&harness);
    for _ in 0..30 {
        harness.type_text("r");
        play(&mut harness, 2);
    }
    let ordinary = showing(&harness);
    quit(harness);
    let harness = machine.launch(Start::Daily(Harness::TODAY, pairfall::rules::Daily::Board));
    assert_eq!(showing(&harness), daily);
    quit(harness);
    assert_eq!(showing(&machine.launch(Start::Resume(Mode::Puzzle))), ordinary);
}

#[test]
fn a_full_shelf_lets_go_of_short_games_first() {
    let mut machine = Machine::default();
    let mut harness = machine.launch(deal(Mode::Classic));
    play(&mut harness, 9);
    for _ in 0..30 {
        harness.type_text("r");
        play(&mut harness, 1);
    }
    quit(harness);
    assert_eq!(machine.lengths(Mode::Classic), [vec![1; 11], vec![9]].concat());

    let mut harness = machine.launch(Start::Title);
    harness.press(("set-up", 1));
    harness.press(("resume", 11));
    assert_eq!(harness.classic().classic().game().moves().len(), 9);
}

#[test]
fn a_copy_that_waited_on_the_title_does_not_replace_anothers_game() {
    let mut machine = Machine::default();
    let mut waiting = machine.launch(Start::Title);
    let mut playing = machine.launch(deal(Mode::Classic));
    play(&mut playing, 4);
    let game = showing(&playing);
    quit(playing);
    waiting.press("classic");
    quit(waiting);
    assert_eq!(showing(&machine.launch(Start::Resume(Mode::Classic))), game);
}

#[test]
fn two_copies_that_go_on_from_one_save_keep_both_lines() {
    let mut machine = Machine::default();
    let mut first = machine.launch(deal(Mode::Puzzle));
    play(&mut first, 2);
    quit(first);
    let copies = [(); 2].map(|()| machine.launch(Start::Resume(Mode::Puzzle)));
    for (mut copy, moves) in copies.into_iter().zip([6, 1]) {
        play(&mut copy, moves);
        quit(copy);
    }
    assert_eq!(machine.lengths(Mode::Puzzle), [3, 8]);
    let mut harness = machine.launch(Start::Resume(Mode::Puzzle));
    harness.type_text("l");
    assert_eq!(harness.puzzle().history.moves_made(), 8);
}

#[test]
fn each_copy_stores_only_the_settings_that_it_changed() {
    let mut machine = Machine::default();
    let [mut muting, mut resizing] = [(); 2].map(|()| machine.launch(Start::Title));
    muting.key(Key::Char('m'));
    muting.flush();
    resizing.send(Input::WindowSize([900, 500]));
    resizing.flush();
    let settings = machine.stored().settings;
    assert_eq!((settings.muted, settings.logical_window_size), (true, Some([900, 500])));
}

#[test]
fn hinted_results_never_replace_an_unaided_one() {
    let mut machine = Machine::default();
    let mut harness = machine.launch(Start::Puzzle(Deal::clearable(size(5, 6, 3), 3)));
    harness.effort = 2000;
    harness.settle();
    while !harness.puzzle().is_over() {
        play(&mut harness, 1);
    }
    let (category, unaided) = (
        pairfall::profile::SavedGame::Puzzle(harness.puzzle().to_saved()).category(),
        harness.puzzle().history.present().score(),
    );
    harness.type_text("t");
    for _ in 0..12 {
        finish_by_hints(&mut harness);
        harness.type_text("r");
    }
    quit(harness);
    let records = machine.stored().records;
    let (hinted, own): (Vec<_>, Vec<_>) =
        records.table(category).iter().partition(|record| record.used_hints);
    assert!(matches!(own[..], [record] if record.score == unaided));
    assert!(hinted.len() == 10 && hinted.iter().all(|record| record.score > unaided));
}
