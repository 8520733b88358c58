//! A walk through every screen and dialog, on a screen of any shape and in any language.

use crate::support::*;
use pairfall::app::Start;
use pairfall::engine::ui::Id;
use pairfall::engine::{Input, Key, Phase, Route};
use pairfall::games::classic;
use pairfall::games::puzzle::{Deal, PuzzleRoute};
use pairfall::gfx::{Point, Shape};
use pairfall::harness::{Harness, Recording};
use pairfall::profile::{Palette, Profile};
use pairfall::{Board, Size, message};

pub struct Tour<'a> {
    pub shape: Shape,
    pub is_touch: bool,
    language: &'a str,
    visit: &'a mut dyn FnMut(&str, &mut Harness),
}

/// Calls `visit` with the name of each scene. It may look around, but must leave all as it was.
pub fn tour(shape: Shape, is_touch: bool, language: &str, visit: &mut dyn FnMut(&str, &mut Harness)) {
    let mut tour = Tour { shape, is_touch, language, visit };
    tour.menus();
    tour.classic();
    tour.extremes();
    tour.puzzle();
    for area in [
        crate::memory_tour::tour,
        crate::review::tour,
        crate::map::tour,
        crate::daily::tour,
        crate::journey::tour,
        crate::own_decks::tour,
        crate::install::tour,
        crate::arcade::tour,
    ] {
        area(&mut tour);
    }
}

/// A second app at the same point of the tour.
pub fn twin_of(harness: &Harness) -> Harness {
    let recording = harness.recording.as_ref().expect("the tour records");
    let (start, profile) = (recording.start.clone(), recording.profile.clone());
    let mut twin = launch(start, profile, harness.app.style().shape, "en");
    for (time, input) in &recording.inputs {
        twin.app.advance(*time);
        twin.app.input(input.clone());
    }
    twin.app.advance(harness.now);
    twin.app.take_effects();
    (twin.now, twin.uses_finger) = (harness.now, harness.uses_finger);
    twin
}

fn largest_group(harness: &Harness) -> Option<Point> {
    let group = harness.classic().classic().board().groups().into_iter().max_by_key(Vec::len)?;
    Some(harness.cell(group[group.len() / 2]))
}

/// Looks at what is at `at`, and does not choose it.
fn preview(harness: &mut Harness, at: Point) {
    if harness.uses_finger { harness.touch(0, Phase::Down, at) } else { harness.point_at(at) }
}

fn long_notice() -> Input {
    let place = "/a/folder/with/a/rather/long/name/that/has/no/spaces/in/it/pairfall";
    Input::Notice(message!("cannot-save-in", place = place, cause = "1234 5678"))
}

impl Tour<'_> {
    pub fn open(&self, start: impl Into<Start>, profile: Profile) -> Harness {
        let start = start.into();
        let mut harness = launch(start.clone(), profile.clone(), self.shape, self.language);
        harness.recording = Some(Recording { start, profile, inputs: Vec::new() });
        harness.uses_finger = self.is_touch;
        harness.settle();
        // A press on nothing tells the app what the player holds.
        harness.click(Point::default());
        harness
    }

    pub fn see(&mut self, name: &str, harness: &mut Harness) {
        (self.visit)(name, harness);
    }

    pub fn see_with_notice(&mut self, name: &str, harness: &mut Harness) {
        harness.send(long_notice());
        self.see(&format!("{name}-notice"), harness);
        harness.wait(20_000);
    }

    /// The way round that suits the screen.
    pub fn turned(&self, rows: usize, cols: usize) -> (usize, usize) {
        if self.shape.width < self.shape.height { (cols, rows) } else { (rows, cols) }
    }

    pub fn usual_size(&self) -> Size {
        let (rows, cols) = self.turned(10, 15);
        size(rows, cols, 4)
    }

    fn menus(&mut self) {
        let harness = &mut self.open(Route::Home, Profile::default());
        self.see("home", harness);
        for (button, scene, way_out) in [
            (Id::from("more-actions"), "more", "close"),
            ("help".into(), "help", "close"),
            ("records".into(), "records-empty", "back"),
            ("settings".into(), "settings", "back"),
            (("set-up", 1).into(), "setup-classic", "back"),
            (("set-up", 3).into(), "setup-memory", "back"),
        ] {
            harness.press(button);
            self.see(scene, harness);
            self.see_with_notice(scene, harness);
            harness.press(way_out);
        }
        press_all(harness, "settings language-name");
        self.see("languages", harness);
        go_home(harness);
        for presses in [&["daily", "daily-board"][..], &["puzzle"]] {
            presses.iter().for_each(|&button| harness.press(button));
            (0..3).for_each(|_| play_first_group(harness));
            go_home(harness);
        }
        harness.solve();
        harness.wait(8800);
        harness.send(Input::Pointer(None));
        self.see("home-continue", harness);
        self.see_with_notice("home", harness);
        harness.press(("set-up", 2));
        self.see("setup-puzzle", harness);
        harness.press("seed");
        self.see("keypad", harness);
        harness.type_text(&"9".repeat(25));
        self.see("keypad-full", harness);
        harness.press("done");
        self.see("setup-seed", harness);
        harness.press("play");
        self.see("puzzle-long-seed", harness);
    }

    fn classic(&mut self) {
        let profile = Profile { high_score: Some(205), ..Profile::default() };
        let harness = &mut self.open(classic::route(Board::deal(self.usual_size(), 1)), profile);
        let target = largest_group(harness).unwrap();
        preview(harness, target);
        harness.wait(3400);
        self.see("classic-hover", harness);
        harness.click_deliberately(target);
        harness.wait(190);
        self.see("classic-mid-fall", harness);
        harness.wait(5000);
        self.see("classic-penalty", harness);
        harness.press("help");
        harness.wait(500);
        self.see("classic-help", harness);
        harness.press("pause");
        self.see("classic-pause", harness);
        self.see_with_notice("classic", harness);
        harness.press("resume");
        while let Some(target) = largest_group(harness).filter(|_| harness.classic().classic().score() <= 205)
        {
            harness.click_deliberately(target);
            harness.wait(if harness.classic().classic().score() <= 205 { 1000 } else { 450 });
        }
        self.see("classic-high-score", harness);
        for game in 0..4 {
            while let Some(target) = largest_group(harness) {
                harness.click_deliberately(target);
                harness.wait(2000);
            }
            if game == 0 {
                self.see("classic-game-over", harness);
            }
            harness.press("play-again");
        }
        harness.click_deliberately(largest_group(harness).unwrap());
        harness.press("new-board");
        self.see("classic-last-game", harness);
        harness.press("home");
        harness.press("records");
        harness.send(Input::Pointer(None));
        self.see("records", harness);
        harness.press(("watch", 0));
        harness.wait(6700);
        self.see("replay", harness);
    }

    fn extremes(&mut self) {
        let deal = |rows, cols, colors| classic::route(Board::deal(size(rows, cols, colors), 1));
        self.see("classic-smallest", &mut self.open(deal(1, 1, 1), Profile::default()));
        let harness =
            &mut self.open(deal(50, 80, 12), Profile { high_score: Some(15_992_001), ..Profile::default() });
        harness.point_at(largest_group(harness).unwrap());
        self.see("classic-largest", harness);
        harness.key(Key::Char('z'));
        self.see("classic-zoomed", harness);
        for (palette, name) in
            [(Palette::HighContrast, "palette-high-contrast"), (Palette::Handheld, "palette-handheld")]
        {
            let mut profile = Profile::default();
            profile.settings.palette = palette;
            let harness = &mut self.open(deal(10, 15, 5), profile);
            harness.point_at(largest_group(harness).unwrap());
            self.see(name, harness);
        }
    }

    fn puzzle(&mut self) {
        let harness = &mut self.open(Route::from(Deal::clearable(self.usual_size(), 5)), Profile::default());
        self.see("puzzle", harness);
        (0..8).for_each(|_| play_hint(harness));
        harness.wait(2000);
        for (button, scene) in [
            ("verdict", "puzzle-verdict"),
            ("hint", "puzzle-idea"),
            ("hint", "puzzle-hint"),
            ("more-actions", "puzzle-menu"),
            ("files", "puzzle-files"),
        ] {
            harness.press(button);
            harness.solve();
            harness.send(Input::Pointer(None));
            self.see(scene, harness);
        }
        harness.key(Key::Function(1));
        self.see("puzzle-help", harness);
        (0..2).for_each(|_| harness.key(Key::Escape));
        (0..20).for_each(|_| play_first_group(harness));
        for (key, scene) in [("c", "puzzle-unknown"), ("b", "puzzle-rewound"), ("u", "puzzle-redo")] {
            harness.type_text(key);
            harness.solve();
            self.see(scene, harness);
        }
        for _ in 0..2 {
            play_first_group(harness);
            (0..4).for_each(|_| play_hint(harness));
        }
        finish_by_hints(harness);
        harness.send(Input::Pointer(None));
        self.see("puzzle-result", harness);
        harness.press("home");
        harness.press("records");
        self.see("records-puzzle", harness);

        let harness = &mut self.open(
            PuzzleRoute::Daily(Harness::TODAY, pairfall::rules::Daily::Board, None),
            Profile::default(),
        );
        finish_by_hints(harness);
        self.see("daily-result", harness);
        go_home(harness);
        self.see("home-daily-done", harness);
    }
}
