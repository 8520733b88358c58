//! What all screens share, and their ways to reach beyond themselves. Only the driver can set the
//! time or the pointer.

use super::notices::Notices;
use super::saves::OpenSave;
use crate::app::look::Theme;
use crate::app::screen::AnyScreen;
use crate::app::ui::Style;
use crate::app::{Effect, Film, Start};
use crate::gfx::{Point, Rect, Shape};
use crate::language::{self, Catalog, Language};
use crate::message::Message;
use crate::profile::{Change, GameId, Profile, Settings};
use crate::rules::{Dice, Game};
use crate::sound::Sound;
use jiff::civil::Date;
use std::collections::BTreeMap;
use std::time::Duration;

/// The time between frames while something moves.
const FRAME: Duration = Duration::from_micros(16_667);
/// A hidden window collects none, and they must not pile up.
const MOST_ANNOUNCEMENTS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// It has no Quit, scales by itself, and keeps the function keys.
    Browser,
}

/// What the platform tells the app at its start.
pub struct Surroundings {
    pub today: Date,
    /// All later deals and game ids follow from it.
    pub seed: u64,
    pub shape: Shape,
    pub language: Language,
    pub platform: Platform,
}

/// A request to change screens. The app carries it out after the current input.
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Navigation {
    /// Goes home, and opens a game from there.
    Start(Start),
    Push(Box<dyn AnyScreen>),
    /// Opens Help on the rules of the screen that is showing.
    Help,
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Finger,
    Keyboard,
}

pub struct Context {
    /// The time since the app began. It is only ever passed in.
    pub(super) now: Duration,
    pub(super) today: Date,
    pub(super) style: Style,
    pub(super) safe_area: Rect,
    pub(super) system_reduces_motion: bool,
    pub(super) was_touched: bool,
    pub(super) pointer: Option<Point>,
    /// What the player used last.
    pub(super) device: Device,
    pub(super) is_focused: bool,
    pub(super) profile: Profile,
    pub(super) effects: Vec<Effect>,
    pub(super) navigation: Option<Navigation>,
    pub(super) notices: Notices,
    pub(super) language: Language,
    /// Whether a screen reader may be listening.
    pub(super) is_heard: bool,
    pub(super) announcements: Vec<String>,
    platform: Platform,
    /// Gives seeds and game ids. Cosmetics never draw from it.
    dice: Dice,
    /// Apart from `dice`, so that the next deal does not depend on how often a game was saved.
    pub(super) stamps: Dice,
    pub(super) open_saves: BTreeMap<GameId, OpenSave>,
    /// The language that the player has chosen, until its catalog arrives.
    awaited_language: Option<&'static str>,
}

impl Context {
    pub(super) fn new(profile: Profile, surroundings: Surroundings) -> Self {
        let Surroundings { today, seed, shape, language, platform } = surroundings;
        Self {
            now: Duration::ZERO,
            today,
            style: Style::new(shape, false),
            safe_area: shape.bounds(),
            system_reduces_motion: false,
            was_touched: false,
            pointer: None,
            device: Device::Mouse,
            // Without a window manager no focus is ever announced, and the game must still play.
            is_focused: true,
            profile,
            effects: Vec::new(),
            navigation: None,
            notices: Notices::default(),
            language,
            is_heard: false,
            announcements: Vec::new(),
            platform,
            dice: Dice::new(seed),
            stamps: Dice::new(seed.rotate_left(32) ^ 1),
            open_saves: BTreeMap::new(),
            awaited_language: None,
        }
    }

    /// From now on buttons are sized for fingers, whatever the screen's shape.
    pub(super) fn expect_fingers(&mut self) {
        self.was_touched = true;
        self.style = Style::new(self.style.shape, true);
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn today(&self) -> Date {
        self.today
    }

    pub fn style(&self) -> Style {
        self.style
    }

    pub fn is_in_browser(&self) -> bool {
        self.platform == Platform::Browser
    }

    pub fn theme(&self) -> &'static Theme {
        Theme::of(self.settings().palette)
    }

    /// The mouse, or a finger while it is down.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// How far along `track` the pointer is, in `steps` from 0 to `steps`.
    pub fn pointer_along(&self, track: Rect, steps: usize) -> usize {
        let along = self.pointer.map_or(0, |at| (at.x - track.x).clamp(0, track.w)) as usize;
        (2 * along * steps + track.w as usize) / (2 * track.w.max(1) as usize)
    }

    pub fn is_finger(&self) -> bool {
        self.device == Device::Finger
    }

    pub fn is_keyboard(&self) -> bool {
        self.device == Device::Keyboard
    }

    pub fn is_focused(&self) -> bool {
        self.is_focused
    }

    pub fn has_notice(&self) -> bool {
        self.notices.showing(self.now).is_some()
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn animates(&self) -> bool {
        let settings = self.settings();
        !settings.reduced_motion && (settings.chose_motion || !self.system_reduces_motion)
    }

    /// The next frame, if something moves until `until`.
    pub fn frame_until(&self, until: Duration) -> Option<Duration> {
        (self.now < until).then(|| until.min(self.now + FRAME))
    }

    pub fn language_tag(&self) -> &'static str {
        self.language.tag()
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.language.say(&message.into())
    }

    pub fn is_heard(&self) -> bool {
        self.is_heard
    }

    /// Tells a screen reader of something that others see happen.
    pub fn announce(&mut self, words: impl FnOnce() -> Message) {
        if self.is_heard && self.announcements.len() < MOST_ANNOUNCEMENTS {
            self.announcements.push(self.say(words()));
        }
    }

    pub fn new_seed(&mut self) -> u64 {
        self.dice.short_seed()
    }

    pub fn new_id(&mut self) -> GameId {
        self.dice.bits()
    }

    pub fn go(&mut self, navigation: Navigation) {
        self.navigation = Some(navigation);
    }

    pub fn push(&mut self, screen: impl AnyScreen) {
        self.go(Navigation::Push(Box::new(screen)));
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn save_film(&mut self, game: &Game) {
        self.emit(Effect::Film(Box::new(Film { game: game.clone(), palette: self.settings().palette })));
    }

    pub fn play(&mut self, sound: Sound) {
        self.play_after(Duration::ZERO, sound);
    }

    pub fn play_after(&mut self, delay: Duration, sound: Sound) {
        let loudness = self.settings().loudness();
        if loudness > 0.0 {
            self.emit(Effect::Play { sound, delay, loudness });
        }
    }

    pub fn store(&mut self, change: Change) {
        self.apply(&change);
        self.emit(Effect::Store(change));
    }

    /// Takes in what was found stored. The window stays this copy's own affair.
    pub(super) fn take_in(&mut self, news: &[Change]) {
        let Settings { fullscreen, logical_window_size, .. } = *self.settings();
        news.iter().for_each(|change| self.apply(change));
        let settings = &mut self.profile.settings;
        (settings.fullscreen, settings.logical_window_size) = (fullscreen, logical_window_size);
    }

    fn apply(&mut self, change: &Change) {
        self.profile.apply(change);
        if let Change::Settings { before, after } = change
            && before.language != after.language
            && let Some(tag) = after.language.as_deref().and_then(language::find)
            && tag != self.language.tag()
        {
            self.emit(Effect::Language(tag));
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        if let Some(change) = Change::settings(self.settings(), &settings) {
            self.store(change);
        }
    }

    /// It becomes the setting only once it has arrived, which without a connection it may not.
    pub fn choose_language(&mut self, tag: &'static str) {
        self.awaited_language = Some(tag);
        self.emit(Effect::Language(tag));
    }

    pub(super) fn speak(&mut self, catalog: Catalog) {
        self.language = catalog.into();
        if let Some(tag) = self.awaited_language.take_if(|tag| *tag == self.language.tag()) {
            self.change_settings(|settings| settings.language = Some(tag.into()));
        }
    }

    pub fn toggle_mute(&mut self) {
        self.change_settings(|settings| settings.muted = !settings.muted);
        let text = self.say(if self.settings().muted { "sound-is-off" } else { "sound-is-on" });
        self.notices.interrupt(text, self.now);
    }

    pub fn toggle_fullscreen(&mut self) {
        self.change_settings(|settings| settings.fullscreen = !settings.fullscreen);
    }
}
