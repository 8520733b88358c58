//! Runs the app with no window: time is fake, and the solver has a fixed effort.
//! `--screenshot`, the tests and the benchmarks all play through it.

use crate::app::{
    AnyScreen, App, ClassicScreen, Effect, Input, Key, MemoryScreen, Puzzle, PuzzleScreen, Question, Start,
    Surroundings,
};
use crate::gfx::{Canvas, Point, SCREEN, Shape};
use crate::language::Language;
use crate::profile::Profile;
use crate::rules::Cell;
use crate::rules::memory::Place;
use crate::solver::Cancel;
use crate::storage::{InMemory, Store};
use jiff::civil::{Date, date};
use std::time::Duration;

pub struct Harness {
    pub app: App,
    pub store: Store,
    pub now: Duration,
    /// The positions that the solver may look at for each answer.
    pub effort: u64,
    /// What the solver has been asked and has not answered.
    pub question: Option<Question>,
    /// Every other effect so far.
    pub effects: Vec<Effect>,
}

impl Harness {
    pub const TODAY: Date = date(2026, 3, 14);

    pub fn new(start: Start) -> Self {
        Self::on(start, Profile::default(), Self::TODAY)
    }

    pub fn on(start: Start, profile: Profile, today: Date) -> Self {
        Self::launch(start, profile, Store::on(InMemory::default()), Self::surroundings(today))
    }

    /// Starts from what `store` holds. Saves wait in it until it is flushed.
    pub fn with_store(start: Start, mut store: Store, today: Date) -> Self {
        let profile = store.load();
        Self::launch(start, profile, store, Self::surroundings(today))
    }

    /// A 16:9 desktop in English.
    pub fn surroundings(today: Date) -> Surroundings {
        Surroundings { today, seed: 1, shape: Shape::DESKTOP, language: Language::default() }
    }

    pub fn launch(start: Start, profile: Profile, store: Store, surroundings: Surroundings) -> Self {
        let app = App::new(start, profile, surroundings);
        let mut harness =
            Self { app, store, now: Duration::ZERO, effort: 40_000, question: None, effects: Vec::new() };
        harness.collect_effects();
        harness
    }

    fn collect_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Ask(question) => self.question = question,
                Effect::Fetch(category) => {
                    let found = self.store.fetch(category);
                    self.send(Input::Stored(found));
                }
                Effect::Store(ref change) => {
                    self.store.queue(change.clone());
                    self.effects.push(effect);
                }
                other => self.effects.push(other),
            }
        }
    }

    /// Writes what is waiting, and tells the app what came of it.
    pub fn flush(&mut self) {
        let found = self.store.flush();
        self.send(Input::Stored(found));
        for notice in self.store.take_notices() {
            self.send(Input::Notice(notice));
        }
    }

    pub fn send(&mut self, input: Input) {
        self.app.input(input);
        self.collect_effects();
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.app.advance(self.now);
        self.collect_effects();
    }

    /// Answers the open question, if there is one.
    pub fn solve_once(&mut self) -> bool {
        let Some(question) = self.question.take() else { return false };
        self.send(Input::Answer(question.answer(1, Cancel::default(), Some(self.effort))));
        true
    }

    /// Lets the solver answer until it is asked no more.
    pub fn solve(&mut self) {
        while self.solve_once() {}
    }

    /// Lets the solver finish and the opening animation end, while Classic's clock stands still.
    pub fn settle(&mut self) {
        self.solve();
        let is_running = matches!(self.app.screen(), AnyScreen::Classic(classic) if !classic.is_paused);
        let pause = if is_running { vec![Key::Char('p')] } else { Vec::new() };
        pause.iter().for_each(|&key| self.key(key));
        self.wait(400);
        pause.iter().for_each(|&key| self.key(key));
    }

    pub fn key(&mut self, key: Key) {
        self.send(Input::Key(key));
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|c| self.key(Key::Char(c)));
    }

    pub fn point_at(&mut self, at: Point) {
        self.send(Input::Pointer(Some(at)));
    }

    pub fn click(&mut self, at: Point) {
        self.point_at(at);
        self.send(Input::Click(at));
    }

    /// Clicks the button that reads `label`.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let buttons = self.app.buttons();
        let button = buttons.iter().find(|button| button.label == label && button.enabled);
        let Some(button) = button else { panic!("no button reads {label:?} among {buttons:#?}") };
        self.click(button.rect.center());
    }

    /// The middle of a cell of the SameGame board that is showing.
    #[track_caller]
    pub fn cell(&self, cell: Cell) -> Point {
        match self.app.screen() {
            AnyScreen::Classic(classic) => classic.view.layout.rect(cell).center(),
            _ => self.puzzle_screen().view.layout.rect(cell).center(),
        }
    }

    #[track_caller]
    pub fn click_cell(&mut self, cell: Cell) {
        self.click(self.cell(cell));
    }

    #[track_caller]
    pub fn click_card(&mut self, place: Place) {
        self.click(self.memory().table.card(place).center());
    }

    #[track_caller]
    pub fn classic(&self) -> &ClassicScreen {
        let AnyScreen::Classic(screen) = self.app.screen() else { panic!("Classic is not showing") };
        screen
    }

    #[track_caller]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle_screen().puzzle
    }

    #[track_caller]
    pub fn puzzle_screen(&self) -> &PuzzleScreen {
        let AnyScreen::Puzzle(screen) = self.app.screen() else { panic!("Puzzle is not showing") };
        screen
    }

    #[track_caller]
    pub fn memory(&self) -> &MemoryScreen {
        let AnyScreen::Memory(screen) = self.app.screen() else { panic!("Memory is not showing") };
        screen
    }

    pub fn frame(&self) -> Canvas {
        let mut frame = Canvas::new(SCREEN.w, SCREEN.h);
        self.app.draw(&mut frame);
        frame
    }
}
