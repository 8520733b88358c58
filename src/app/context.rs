//! What all screens share, and their ways to reach beyond themselves.

use super::{Effect, Start};
use crate::gfx::Point;
use crate::profile::{Change, Finish, GameId, Kept, Mode, Profile, SavedGame, Settings};
use crate::rules::{Dice, Game};
use crate::sound::Sound;
use jiff::civil::Date;
use std::time::Duration;

/// The time between frames while something moves.
pub const FRAME: Duration = Duration::from_micros(16_667);

/// A request to change screens. The app carries it out after the current input.
pub enum Navigation {
    Start(Start),
    Replay { title: &'static str, game: Game, from_move: usize },
    Records,
    Settings,
    Help,
    Back,
}

pub struct Context {
    /// The time since the app began. It is only ever passed in.
    pub now: Duration,
    pub today: Date,
    pub pointer: Option<Point>,
    pub is_focused: bool,
    pub profile: Profile,
    /// Gives seeds and game ids. Cosmetics never draw from it.
    pub dice: Dice,
    /// Apart from `dice`, so that the next deal does not depend on how often a game was saved.
    pub stamps: Dice,
    pub effects: Vec<Effect>,
    pub navigation: Option<Navigation>,
    pub notices: Vec<String>,
}

impl Context {
    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn animates(&self) -> bool {
        !self.settings().reduced_motion
    }

    /// The next frame, if something moves until `until`.
    pub fn frame_until(&self, until: Duration) -> Option<Duration> {
        (self.now < until).then(|| until.min(self.now + FRAME))
    }

    pub fn go(&mut self, navigation: Navigation) {
        self.navigation = Some(navigation);
    }

    pub fn notify(&mut self, message: impl Into<String>) {
        self.notices.push(message.into());
    }

    pub fn play(&mut self, sound: Sound) {
        self.play_after(Duration::ZERO, sound);
    }

    pub fn play_after(&mut self, delay: Duration, sound: Sound) {
        let loudness = self.settings().loudness();
        if loudness > 0.0 {
            self.effects.push(Effect::Play { sound, delay, loudness });
        }
    }

    pub fn store(&mut self, change: Change) {
        self.profile.apply(&change);
        self.effects.push(Effect::Store(change));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        if settings != *self.settings() {
            self.store(Change::Settings { before: self.settings().clone().into(), after: settings.into() });
        }
    }

    pub fn toggle_mute(&mut self) {
        self.change_settings(|settings| settings.muted = !settings.muted);
        self.notify(if self.settings().muted { "Sound is off. M turns it on." } else { "Sound is on." });
    }

    pub fn toggle_fullscreen(&mut self) {
        self.change_settings(|settings| settings.fullscreen = !settings.fullscreen);
    }

    /// Saves `game` at the front of its shelf.
    pub fn keep(&mut self, game: SavedGame) {
        let shelf = self.profile.shelf(game.mode());
        if shelf.games().next() != Some(&game) {
            let replaces = shelf.stamp_of(game.id());
            let kept = Kept { stamp: self.stamps.bits(), game };
            self.store(Change::Keep { kept, replaces });
        }
    }

    /// Records a game that has ended, and then takes it off its shelf.
    pub fn finish(&mut self, finish: Finish) {
        let mode = finish.record.category.mode();
        let stamp = self.profile.shelf(mode).stamp_of(finish.record.id);
        self.store(Change::Finished(finish));
        if let Some(stamp) = stamp {
            self.store(Change::Drop(mode, stamp));
        }
    }

    /// Opens the game that the game `id` has displaced.
    pub fn bring_back(&mut self, mode: Mode, id: GameId) {
        if let Some(previous) = self.profile.shelf(mode).previous(id) {
            self.go(Navigation::Start(Start::Saved(previous.clone())));
        }
    }
}
