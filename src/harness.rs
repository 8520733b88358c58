//! Runs the app with no window: time is fake, and the solver has a fixed effort.
//! `--screenshot`, the tests and the benchmarks all play through it.

use crate::app::{App, Start};
use crate::coach::{Answer, Limit, Question};
use crate::engine::ui::{Grid, Id, Node, Role};
use crate::engine::{Effect, Input, Key, Phase, Platform, Surroundings};
use crate::games::classic::ClassicScreen;
use crate::games::memory::MemoryScreen;
use crate::games::puzzle::{Puzzle, PuzzleScreen};
use crate::gfx::{Canvas, Point, Shape};
use crate::language::{Catalog, Language};
use crate::profile::Profile;
use crate::rules::Cell;
use crate::rules::memory::Place;
use crate::solver::Cancel;
use crate::storage::{InMemory, Store};
use jiff::civil::Date;
use std::time::Duration;

pub struct Harness {
    pub app: App,
    pub store: Store,
    pub now: Duration,
    /// The positions that the solver may look at for each answer.
    pub effort: u64,
    /// Whether a question that names an effort gets that one, as it does in the game.
    pub grants_efforts: bool,
    /// Answers in the solver's place, for tests that are not about the solver.
    pub stand_in: Option<fn(&Question) -> Answer>,
    /// Whether to press things with a finger rather than the mouse.
    pub uses_finger: bool,
    /// What the solver has been asked and has not answered.
    pub question: Option<Question>,
    /// Every other effect so far.
    pub effects: Vec<Effect>,
    /// If a test starts one.
    pub recording: Option<Recording>,
}

/// All that it takes to bring a second app to the same point.
pub struct Recording {
    pub start: Start,
    pub profile: Profile,
    pub inputs: Vec<(Duration, Input)>,
}

impl Harness {
    pub const TODAY: Date = Date::constant(2026, 3, 14);

    pub fn new(start: impl Into<Start>) -> Self {
        Self::on(start, Profile::default(), Self::TODAY)
    }

    pub fn on(start: impl Into<Start>, profile: Profile, today: Date) -> Self {
        Self::launch(start, profile, Store::on(InMemory::default()), Self::surroundings(today))
    }

    /// Starts from what `store` holds. Saves wait in it until it is flushed.
    pub fn with_store(start: impl Into<Start>, mut store: Store, today: Date) -> Self {
        let profile = store.load();
        Self::launch(start, profile, store, Self::surroundings(today))
    }

    /// A 16:9 desktop in English.
    pub fn surroundings(today: Date) -> Surroundings {
        Surroundings {
            today,
            seed: 1,
            shape: Shape::DESKTOP,
            language: Language::default(),
            platform: Platform::Desktop,
            address: None,
        }
    }

    pub fn launch(
        start: impl Into<Start>,
        profile: Profile,
        store: Store,
        surroundings: Surroundings,
    ) -> Self {
        let app = App::new(start.into(), profile, surroundings);
        let mut harness = Self {
            app,
            store,
            now: Duration::ZERO,
            effort: 40_000,
            grants_efforts: false,
            stand_in: None,
            uses_finger: false,
            question: None,
            effects: Vec::new(),
            recording: None,
        };
        harness.collect_effects();
        harness
    }

    fn collect_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Ask(question) => self.question = question,
                Effect::Fetch(category) => {
                    self.store.fetch(category);
                    self.pass_on_news();
                }
                Effect::Language(tag) => self.send(Input::Language(Catalog::built_in(tag))),
                Effect::Store(ref change) => {
                    self.store.queue(change.clone());
                    self.effects.push(effect);
                }
                other => self.effects.push(other),
            }
        }
    }

    fn pass_on_news(&mut self) {
        let news = self.store.take_news();
        self.send(Input::Stored(news));
    }

    /// Writes what is waiting, and tells the app what came of it and what other copies have stored.
    pub fn flush(&mut self) {
        self.store.flush();
        self.store.refresh();
        self.pass_on_news();
        for notice in self.store.take_notices() {
            self.send(Input::Notice(notice));
        }
    }

    pub fn send(&mut self, input: Input) {
        if let Some(recording) = &mut self.recording {
            recording.inputs.push((self.now, input.clone()));
        }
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
        let is_granted = self.grants_efforts && matches!(question.limit, Limit::Effort(_));
        let search = || question.answer(1, Cancel::default(), (!is_granted).then_some(self.effort));
        self.send(Input::Answer(self.stand_in.map_or_else(search, |answer| answer(&question))));
        true
    }

    /// Lets the solver answer until it is asked no more.
    pub fn solve(&mut self) {
        while self.solve_once() {}
    }

    /// Lets the solver finish and the opening animation end, while Classic's clock stands still.
    pub fn settle(&mut self) {
        self.solve();
        let is_running = self.app.screen::<ClassicScreen>().is_some_and(|classic| !classic.is_paused());
        let pause = if is_running { "p" } else { "" };
        self.type_text(pause);
        self.wait(400);
        self.type_text(pause);
    }

    /// A player who means to press at `at`, or with `None` a key, first sees what has just changed.
    fn look_before_pressing(&mut self, at: Option<Point>) {
        while let Some(until) = self.app.ignores_until(at) {
            self.wait((until - self.now).as_micros().div_ceil(1000) as u64);
        }
    }

    pub fn key(&mut self, key: Key) {
        self.look_before_pressing(None);
        self.send(Input::Key(key));
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|c| self.key(Key::Char(c)));
    }

    pub fn point_at(&mut self, at: Point) {
        self.send(Input::Pointer(Some(at)));
    }

    pub fn touch(&mut self, finger: u64, phase: Phase, at: Point) {
        self.send(Input::Touch { finger, phase, at });
    }

    /// A click or, with [`Self::uses_finger`], a tap. It comes at once, and so may be half of a double one.
    pub fn click(&mut self, at: Point) {
        if self.uses_finger {
            self.touch(0, Phase::Down, at);
            self.touch(0, Phase::Up, at);
        } else {
            self.point_at(at);
            self.send(Input::Click(at));
            self.send(Input::Release);
        }
    }

    /// A click that is meant, and so never half of a double one.
    pub fn click_deliberately(&mut self, at: Point) {
        self.look_before_pressing(Some(at));
        self.click(at);
    }

    /// The frontmost node called `id` that can be seen.
    pub fn find(&self, id: impl Into<Id>) -> Option<Node> {
        let id = id.into();
        self.app.nodes().into_iter().rfind(|node| node.id == id && node.role != Role::Shortcut)
    }

    #[track_caller]
    pub fn node(&self, id: impl Into<Id>) -> Node {
        let id = id.into();
        let Some(node) = self.find(id) else {
            panic!(
                "there is no {id:?} among {:?}",
                self.app.nodes().iter().map(|node| node.id.name).collect::<Vec<_>>()
            )
        };
        node
    }

    /// Clicks the node called `id`, turning a dialog's pages, or opening the coach or the menu, until it is there.
    #[track_caller]
    pub fn press(&mut self, id: impl Into<Id>) {
        let id = id.into();
        for opener in ["coach", "close-coach", "more-actions"] {
            if let Some(button) = self.find(opener).filter(|button| {
                button.is_live()
                    && self.app.nodes().iter().all(|node| node.layer == 0 || node.screen == button.screen)
            }) && self.find(id).is_none()
            {
                self.click_deliberately(button.rect.center());
            }
        }
        for turn in ["previous-page", "next-page"] {
            while self.find(id).is_none_or(|node| node.is_covered)
                && let Some(button) = self.find(turn).filter(Node::is_live)
            {
                self.click_deliberately(button.rect.center());
            }
        }
        let node = self.node(id);
        assert!(node.is_live(), "{id:?} cannot be pressed");
        self.click_deliberately(node.rect.center());
    }

    /// The tiles or cards that are showing.
    #[track_caller]
    pub fn grid(&self) -> Grid {
        self.app.nodes().iter().find_map(Node::grid).expect("a board is showing")
    }

    /// The middle of a cell of the SameGame board that is showing.
    #[track_caller]
    pub fn cell(&self, cell: Cell) -> Point {
        self.grid().tile(cell).center()
    }

    #[track_caller]
    pub fn click_cell(&mut self, cell: Cell) {
        self.click_deliberately(self.cell(cell));
    }

    #[track_caller]
    pub fn click_card(&mut self, place: Place) {
        self.click_deliberately(self.grid().card(place).center());
    }

    #[track_caller]
    pub fn classic(&self) -> &ClassicScreen {
        self.app.screen().expect("Classic is showing")
    }

    #[track_caller]
    pub fn puzzle(&self) -> &Puzzle {
        self.app.screen::<PuzzleScreen>().expect("Puzzle is showing").puzzle()
    }

    #[track_caller]
    pub fn memory(&self) -> &MemoryScreen {
        self.app.screen().expect("Memory is showing")
    }

    pub fn frame(&self) -> Canvas {
        let Shape { width, height, .. } = self.app.style().shape;
        let mut frame = Canvas::new(width, height);
        self.app.draw(&mut frame);
        frame
    }
}
