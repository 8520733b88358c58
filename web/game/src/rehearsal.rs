//! A few moves of a game that nobody sees. A browser compiles each function when it is first called,
//! and again once it is hot, which would make the player's own first move stutter.

use pairfall::app::{App, Deal, Effect, Input, Node, Phase, Platform, PuzzleScreen, Start, Surroundings};
use pairfall::gfx::{Canvas, Shape};
use pairfall::language::Language;
use pairfall::profile::Profile;
use pairfall::rules::Size;
use pairfall::sound::SAMPLE_RATE;
use pairfall::storage::{InMemory, Store};
use std::hint::black_box;
use std::time::Duration;
use wasm_bindgen::prelude::*;

const FRAMES: u32 = 48;
const FRAMES_A_MOVE: u32 = 12;
const FRAME: Duration = Duration::from_millis(30);

#[wasm_bindgen]
pub struct Rehearsal {
    app: App,
    store: Store,
    frame: Canvas,
    frames_drawn: u32,
}

#[wasm_bindgen]
impl Rehearsal {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only the page makes one")]
    pub fn new() -> Self {
        let shape = Shape::of_window(390, 844, 1.0);
        let (today, language) = (Default::default(), Language::default());
        let surroundings = Surroundings { today, seed: 1, shape, language, platform: Platform::Browser };
        let start = Start::Puzzle(Deal::random(Size::default(), 1));
        Self {
            app: App::new(start, Profile::default(), surroundings),
            store: Store::on(InMemory::default()),
            frame: Canvas::new(shape.width, shape.height),
            frames_drawn: 0,
        }
    }

    /// Draws one frame, and returns whether more are to come.
    pub fn step(&mut self) -> bool {
        if self.frames_drawn % FRAMES_A_MOVE == 1 {
            self.tap_a_group();
        }
        self.frames_drawn += 1;
        self.app.advance(FRAME * self.frames_drawn);
        for effect in self.app.take_effects() {
            match effect {
                Effect::Store(change) => self.store.queue(change),
                Effect::Play { sound, .. } => drop(black_box(sound.samples(SAMPLE_RATE))),
                _ => {}
            }
        }
        self.store.flush();
        self.app.draw(&mut self.frame);
        self.frames_drawn < FRAMES
    }

    fn tap_a_group(&mut self) -> Option<()> {
        let grid = self.app.nodes().iter().find_map(Node::grid)?;
        let groups = self.app.screen::<PuzzleScreen>()?.puzzle().history.board().groups();
        let at = grid.tile(groups.first()?[0]).center();
        for phase in [Phase::Down, Phase::Up] {
            self.app.input(Input::Touch { finger: 0, phase, at });
        }
        Some(())
    }
}
