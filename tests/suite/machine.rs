//! A data folder with the copies of the program that run on it, and a player for them.

use crate::support::*;
use jiff::civil::Date;
use pairfall::app::{Start, open_file};
use pairfall::engine::{Input, Route, Surroundings};
use pairfall::games;
use pairfall::games::classic::ClassicScreen;
use pairfall::games::memory::MemoryScreen;
use pairfall::harness::Harness;
use pairfall::profile::{Mode, Profile, SavedGame};
use pairfall::rules::Dice;
use pairfall::rules::memory::Strength;
use pairfall::storage::{InMemory, Medium, Store};

pub struct Machine {
    pub folder: InMemory,
    pub today: Date,
    seeds: Dice,
}

impl Machine {
    pub fn new(seed: u64) -> Self {
        Self { folder: InMemory::default(), today: Harness::TODAY, seeds: Dice::new(seed) }
    }

    /// Another machine, to which this one's folder was copied.
    pub fn copy(&self, seed: u64) -> Self {
        let copy = Self { today: self.today, ..Self::new(seed) };
        self.folder.clone().into_files().for_each(|(name, bytes)| copy.folder.write(&name, &bytes).unwrap());
        copy
    }

    pub fn launch(&mut self, start: impl Into<Start>) -> Harness {
        let mut store = Store::on(self.folder.clone());
        let surroundings = Surroundings { seed: self.seeds.bits(), ..Harness::surroundings(self.today) };
        let mut harness = Harness::launch(start, store.load(), store, surroundings);
        harness.effort = 2000;
        harness
    }

    pub fn open_link(&mut self, fragment: &str) -> Harness {
        let mut harness = self.launch(Route::Home);
        harness.send(Input::Link(fragment.into()));
        harness.settle();
        harness
    }

    /// What a browser does: only the routes and the storage survive.
    pub fn reload(&mut self, harness: Harness) -> Harness {
        let routes = serde_json::to_string(&harness.app.routes()).unwrap();
        quit(harness);
        self.launch(Start { routes: serde_json::from_str(&routes).unwrap(), ..Start::default() })
    }

    pub fn stored(&self) -> Profile {
        Store::on(self.folder.clone()).load_all()
    }

    pub fn backup(&self) -> String {
        Store::on(self.folder.clone()).backup()
    }

    pub fn restore(&mut self, backup: &str) {
        let mut harness = self.launch(Route::Home);
        harness.send(open_file("backup.json", backup.as_bytes()));
        quit(harness);
    }

    /// The length of each game in progress, shortest first.
    pub fn lengths(&self, mode: Mode) -> Vec<usize> {
        let mut lengths: Vec<usize> = self.stored().shelf(mode).games().map(SavedGame::moves).collect();
        lengths.retain(|&moves| moves > 0);
        lengths.sort();
        lengths
    }
}

pub fn quit(mut harness: Harness) {
    harness.send(Input::Closing);
    harness.flush();
}

/// The game on the top screen.
pub fn game_on(harness: &Harness) -> Option<SavedGame> {
    let Route::Saved(mode, state) = harness.app.routes().pop()? else { return None };
    games::find(mode)?.read_save(&state).ok()
}

pub fn play(harness: &mut Harness, moves: usize) {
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

pub fn play_to_the_end(harness: &mut Harness) {
    while !game_on(harness).unwrap().is_over() {
        play(harness, 1);
    }
    harness.wait(3000);
}
