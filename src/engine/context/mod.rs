//! What all screens share, and their ways to reach beyond themselves.

mod notices;
mod platform;
mod saves;

use super::style::Style;
use super::theme::Theme;
use super::{Effect, Film, Platform, Route};
use crate::gfx::{Point, Rect, Shape};
use crate::language::{self, Language};
use crate::message::Message;
use crate::profile::{Category, Change, Choices, GameId, Profile, Settings};
use crate::rules::{Dice, Game};
use crate::sound::Sound;
use crate::tier::Tier;
use jiff::civil::Date;
use notices::Notices;
use saves::OpenSave;
use std::any::Any;
use std::collections::BTreeMap;
use std::time::Duration;

/// The time between frames while something moves.
const FRAME: Duration = Duration::from_micros(16_667);
/// A hidden window collects none, and they must not pile up.
const MOST_ANNOUNCEMENTS: usize = 8;

/// What the platform tells the app at its start.
pub struct Surroundings {
    pub today: Date,
    /// All later deals and game ids follow from it.
    pub seed: u64,
    pub shape: Shape,
    pub language: Language,
    pub platform: Platform,
    /// Where the browser game is to be found, for the links in messages.
    pub address: Option<String>,
}

/// A request to change screens. The app carries it out after the current input.
pub enum Navigation {
    /// Goes home, and opens the route from there.
    Start(Route),
    Push(Route),
    /// With a reply for the screen beneath.
    Back(Option<Box<dyn Any>>),
    FirstPage,
    /// The screen has changed by itself under the player's hand.
    Surprise,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Finger,
    Keyboard,
}

pub struct Context {
    /// The time since the app began. It is only ever passed in.
    now: Duration,
    today: Date,
    /// The platform keeps it up to date.
    pub time_to_midnight: Duration,
    /// Of the last game to enter a table since the app began.
    pub last_finished: Option<Category>,
    style: Style,
    safe_area: Rect,
    system_reduces_motion: bool,
    was_touched: bool,
    pointer: Option<Point>,
    /// What the player used last.
    device: Device,
    is_focused: bool,
    is_hidden: bool,
    profile: Profile,
    effects: Vec<Effect>,
    navigation: Option<Navigation>,
    notices: Notices,
    language: Language,
    screen_reader_active: bool,
    announcements: Vec<String>,
    platform: Platform,
    address: Option<String>,
    /// Gives seeds and game ids. Cosmetics never draw from it.
    dice: Dice,
    /// Apart from `dice`, so that the next deal does not depend on how often a game was saved.
    revisions: Dice,
    open_saves: BTreeMap<GameId, OpenSave>,
    /// The language that the player has chosen, until its catalog arrives.
    awaited_language: Option<&'static str>,
}

impl Context {
    pub fn new(profile: Profile, surroundings: Surroundings) -> Self {
        let Surroundings { today, seed, shape, language, platform, address } = surroundings;
        Self {
            now: Duration::ZERO,
            today,
            time_to_midnight: Duration::ZERO,
            last_finished: None,
            style: Style::new(shape, false),
            safe_area: shape.bounds(),
            system_reduces_motion: false,
            was_touched: false,
            pointer: None,
            device: Device::Mouse,
            // Without a window manager no focus is ever announced, and the game must still play.
            is_focused: true,
            is_hidden: false,
            profile,
            effects: Vec::new(),
            navigation: None,
            notices: Notices::default(),
            language,
            screen_reader_active: false,
            announcements: Vec::new(),
            platform,
            address,
            dice: Dice::new(seed),
            revisions: Dice::new(seed.rotate_left(32) ^ 1),
            open_saves: BTreeMap::new(),
            awaited_language: None,
        }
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
        self.platform != Platform::Desktop
    }

    pub fn platform(&self) -> Platform {
        self.platform
    }

    pub fn shares_links(&self) -> bool {
        self.address.is_some()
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
        self.notice().is_some()
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn choices(&self) -> &Choices {
        &self.settings().choices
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

    pub fn screen_reader_active(&self) -> bool {
        self.screen_reader_active
    }

    /// Tells a screen reader of something that others see happen.
    pub fn announce(&mut self, words: impl FnOnce() -> Message) {
        if self.screen_reader_active && self.announcements.len() < MOST_ANNOUNCEMENTS {
            self.announcements.push(self.say(words()));
        }
    }

    pub fn new_seed(&mut self) -> u64 {
        self.dice.short_seed()
    }

    pub fn new_id(&mut self) -> GameId {
        self.dice.bits()
    }

    /// Goes home, and opens `route` from there.
    pub fn start(&mut self, route: impl Into<Route>) {
        self.navigation = Some(Navigation::Start(route.into()));
    }

    pub fn push(&mut self, route: impl Into<Route>) {
        self.navigation = Some(Navigation::Push(route.into()));
    }

    pub fn back(&mut self) {
        self.navigation = Some(Navigation::Back(None));
    }

    /// For a dialog that now shows something else.
    pub fn turn_to_first_page(&mut self) {
        self.navigation = Some(Navigation::FirstPage);
    }

    /// For buttons that come by themselves while the player is busy: a press that is under way misses them.
    pub fn note_surprise(&mut self) {
        self.navigation = Some(Navigation::Surprise);
    }

    /// Goes back, and gives `reply` to the screen beneath.
    pub fn reply(&mut self, reply: impl Any) {
        self.navigation = Some(Navigation::Back(Some(Box::new(reply))));
    }

    /// Shows an answer to what the player has just done, at once.
    pub fn tell(&mut self, message: impl Into<Message>) {
        self.notices.interrupt(self.say(message), self.now);
    }

    /// Shows a remark on what was just brought in, after what is waiting.
    pub fn remark(&mut self, message: Message) {
        self.notices.add_remark(self.say(message), self.now);
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Hands over a message for a chat. Its last line is `code`, as a link if there is an address.
    pub fn share(&mut self, message: &str, code: &str) {
        let address = self.address.as_ref().map(|address| format!("{address}#")).unwrap_or_default();
        self.emit(Effect::Share(format!("{message}\n{address}{code}")));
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

    pub fn vibrate(&mut self, delay: Duration, tier: Tier) {
        if self.settings().vibrates && self.platform.can_vibrate() {
            self.emit(Effect::Vibrate {
                delay,
                length: Duration::from_millis(tier.pick([8, 14, 24, 40, 70])),
            });
        }
    }

    pub fn store(&mut self, change: Change) {
        self.apply(&change);
        self.emit(Effect::Store(change));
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

    pub fn choose(&mut self, choices: Choices) {
        self.change_settings(|settings| settings.choices = choices);
    }

    /// It becomes the setting only once it has arrived, which without a connection it may not.
    pub fn choose_language(&mut self, tag: &'static str) {
        self.awaited_language = Some(tag);
        self.emit(Effect::Language(tag));
    }

    pub fn toggle_mute(&mut self) {
        self.change_settings(|settings| settings.muted = !settings.muted);
        self.tell(if self.settings().muted { "sound-is-off" } else { "sound-is-on" });
    }

    pub fn toggle_fullscreen(&mut self) {
        self.change_settings(|settings| settings.fullscreen = !settings.fullscreen);
    }
}
