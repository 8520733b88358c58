//! Runs the screens: keeps their stack and their time, and routes each input to a node.

mod context;
mod decks;
mod film;
mod frame;
mod guard;
mod imports;
mod keyboard;
mod narrator;
mod notices;
mod pointer;
mod saves;

pub use context::{Context, Navigation, Platform, Surroundings};
pub use film::Film;
pub use narrator::Narration;

use super::help::HelpScreen;
use super::home::HomeScreen;
use super::look::Art;
use super::motion::earliest;
use super::screen::AnyScreen;
use super::ui::{Action, Camera, Grid, Id, Node, Role, Style, View};
use super::{Effect, Input, Key, Route, Start};
use crate::coach::Topic;
use crate::gfx::Point;
use crate::language::Language;
use crate::profile::{Category, Profile};
use crate::sound::Sound;
use guard::Guard;
use jiff::civil::Date;
use narrator::Told;
use pointer::Gesture;
use std::any::Any;
use std::time::Duration;

/// A screen on the stack.
struct Open {
    screen: Box<dyn AnyScreen>,
    view: View,
    /// The page to come back to when the screen's overlay closes.
    page_beneath: usize,
    /// `None` until the keyboard asks for one.
    focus: Option<Id>,
}

impl From<Box<dyn AnyScreen>> for Open {
    fn from(screen: Box<dyn AnyScreen>) -> Self {
        Self { screen, view: View::default(), page_beneath: 0, focus: None }
    }
}

pub struct App {
    context: Context,
    /// Home at the bottom, and the screen that is showing on top. Time passes only for that one.
    stack: Vec<Open>,
    gesture: Gesture,
    guard: Guard,
    /// What the solver is working on. An answer to anything else is stale.
    asked: Option<Topic>,
    /// The table of records that was last asked for.
    fetched: Option<Category>,
    told: Told,
    art: Art,
}

impl App {
    pub fn new(start: Start, profile: Profile, surroundings: Surroundings) -> Self {
        let scenery_seed = !surroundings.seed;
        let mut context = Context::new(profile, surroundings);
        context.go(Navigation::Start(start));
        let home: Box<dyn AnyScreen> = Box::new(HomeScreen::new(scenery_seed, &context));
        let (gesture, guard, told, art) = Default::default();
        let mut app =
            Self { context, stack: vec![home.into()], gesture, guard, asked: None, fetched: None, told, art };
        app.follow_up();
        app
    }

    pub fn profile(&self) -> &Profile {
        &self.context.profile
    }

    pub fn language(&self) -> &Language {
        &self.context.language
    }

    pub fn style(&self) -> Style {
        self.context.style
    }

    /// The top screen, if it is an `S`.
    pub fn screen<S: Any>(&self) -> Option<&S> {
        (&*self.top().screen as &dyn Any).downcast_ref()
    }

    /// How many steps back lead home.
    pub fn depth(&self) -> usize {
        self.stack.len() - 1 + self.stack.iter().filter(|open| open.screen.has_overlay()).count()
    }

    /// The screens above home, as [`Start::Routes`] opens them again.
    pub fn routes(&self) -> Vec<Route> {
        self.stack[1..].iter().map_while(|open| open.screen.route()).collect()
    }

    /// The type of the top screen, so that a test can tell where it has been.
    pub fn screen_name(&self) -> &'static str {
        self.top().screen.name()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    fn top(&self) -> &Open {
        self.stack.last().expect("home never leaves the stack")
    }

    fn top_mut(&mut self) -> &mut Open {
        self.stack.last_mut().expect("home never leaves the stack")
    }

    fn with_screen(&mut self, act: impl FnOnce(&mut dyn AnyScreen, &mut Context)) {
        if let Some(top) = self.stack.last_mut() {
            act(&mut *top.screen, &mut self.context);
        }
    }

    fn tell_screen(&mut self, input: &Input) {
        self.with_screen(|screen, context| screen.input(input, context));
    }

    /// When the picture will next change by itself; `None` if it is at rest.
    pub fn next_wake(&self) -> Option<Duration> {
        let (screen, context) = (&self.top().screen, &self.context);
        earliest([
            context.notices.next_change(context.now),
            screen.next_event(context),
            screen.next_frame(context),
        ])
    }

    /// Lets time pass until `now`, which is counted from the app's creation. Each event happens at
    /// its own time, however late this call is, so one long step draws what many short ones do.
    pub fn advance(&mut self, now: Duration) {
        self.catch_up(now);
        self.follow_up();
    }

    fn catch_up(&mut self, now: Duration) {
        loop {
            let due = self.top().screen.next_event(&self.context).filter(|&due| due <= now);
            let step = due.unwrap_or(now).saturating_sub(self.context.now);
            self.context.now += step;
            self.with_screen(|screen, context| screen.elapse(step, context));
            if due.is_none() {
                return self.context.notices.advance(self.context.now);
            }
            self.with_screen(|screen, context| screen.event(context));
        }
    }

    pub fn input(&mut self, input: Input) {
        let context = &mut self.context;
        if input.brings_something_in() {
            context.notices.change_subject(context.now);
        }
        match input {
            Input::Pointer(at) => self.hover(at),
            Input::Click(at) => self.click(at),
            Input::Release => self.release(self.context.pointer.unwrap_or(Point::new(-1, -1))),
            Input::Touch { finger, phase, at } => self.touch(finger, phase, at),
            Input::Wheel(notches) => self.wheel(notches),
            Input::Key(key) => self.key(key),
            Input::Resize(shape) => {
                context.style = Style::new(shape, context.was_touched);
                context.safe_area = shape.bounds();
                context.pointer = context.pointer.filter(|_| !context.is_finger());
                self.gesture.cancel();
                self.tell_screen(&input);
            }
            Input::Focus(_) | Input::Minimized => {
                context.is_focused =
                    if let Input::Focus(is_focused) = input { is_focused } else { context.is_focused };
                self.follow_other_copies();
                self.tell_screen(&input);
            }
            Input::CoarsePointer => context.expect_fingers(),
            Input::SafeArea(area) => context.safe_area = area.intersect(context.style.shape.bounds()),
            Input::SystemReducesMotion(is_on) => context.system_reduces_motion = is_on,
            Input::Language(catalog) => context.speak(catalog),
            Input::Listening(is_heard) => context.is_heard = is_heard,
            Input::Assist { key, is_pressed } => self.assist(&key, is_pressed),
            Input::Cell { .. } => self.tell_screen(&input),
            Input::Back => {
                if let Some(way_out) =
                    self.nodes().iter().rfind(|node| node.is_live() && node.key == Some(Key::Escape))
                {
                    self.activate(way_out);
                }
            }
            Input::Link(fragment) => match Start::linked(&fragment, context.today) {
                Ok(start) => context.go(Navigation::Start(start.or_resumed(&context.profile))),
                Err(message) => context.notices.interrupt(context.say(message), context.now),
            },
            Input::Backup(profile) => {
                context
                    .profile
                    .changes_to_merge(&profile)
                    .into_iter()
                    .for_each(|change| context.store(change));
                self.follow_other_copies();
                let context = &mut self.context;
                context.notices.interrupt(context.say("backup-restored"), context.now);
            }
            Input::Today(today) => self.begin_day(today),
            Input::WindowSize(size) => {
                context.change_settings(|settings| settings.logical_window_size = Some(size))
            }
            Input::Fullscreen(is_on) => context.change_settings(|settings| settings.fullscreen = is_on),
            Input::Notice(message) => context.notices.add(context.say(message), context.now),
            Input::Import(Err(message)) | Input::Deck(Err(message)) => {
                context.notices.interrupt(context.say(message), context.now)
            }
            Input::Import(Ok(import)) => self.open_import(import),
            Input::Moves { .. } => self.watch_moves(input),
            Input::Deck(Ok(loaded)) => decks::adopt(loaded, context),
            Input::ReadingPhotos => context.notices.interrupt(context.say("own-deck-reading"), context.now),
            Input::Stored(news) => {
                context.take_in(&news);
                self.follow_other_copies();
            }
            Input::Closing => self.with_screen(|screen, context| screen.leave(context)),
            Input::Answer(answer) => {
                if self.asked.take_if(|topic| *topic == answer.topic).is_some() {
                    self.with_screen(|screen, context| screen.learn(&answer, context));
                    self.follow_board();
                }
            }
        }
        self.follow_up();
    }

    /// A platform may learn of a new day only from the press that wakes it. If that changes the screen,
    /// the player has yet to see it.
    fn begin_day(&mut self, today: Date) {
        if today == self.context.today {
            return;
        }
        let words = |app: &Self| app.nodes().into_iter().map(|node| node.text).collect::<Vec<_>>();
        let before = words(self);
        self.context.today = today;
        self.tell_screen(&Input::Today(today));
        if words(self) != before {
            self.gesture.cancel();
            self.guard.note_surprise(self.context.now);
        }
    }

    /// Acts on a key that means the same on every screen, and says whether `key` was one.
    fn global_key(&mut self, key: Key) -> bool {
        match key {
            Key::Char('m') if !self.top().screen.takes_typing() => self.context.toggle_mute(),
            Key::Function(1) => self.context.go(Navigation::Help),
            Key::Function(11) => self.context.toggle_fullscreen(),
            Key::Function(12) => self.context.emit(Effect::Screenshot),
            _ => return false,
        }
        true
    }

    fn board(&self) -> Option<Grid> {
        self.nodes().iter().find_map(Node::grid)
    }

    /// A zoomed board pans by itself to show its cursor. The camera then goes on from there.
    fn follow_board(&mut self) {
        if let Some(grid) = self.board().filter(Grid::is_zoomed) {
            self.top_mut().view.camera.pan(&grid, Point::default());
        }
    }

    fn activate(&mut self, node: &Node) {
        let Some(action) = &node.action else { return };
        // A popup gives way to the buttons that are left beside it.
        if self.top().screen.is_popup() && self.nodes().iter().any(|other| other.layer > node.layer) {
            self.navigate(Navigation::Back);
        }
        let (is_menu, had_overlay) = (self.board().is_none(), self.top().screen.has_overlay());
        match action {
            Action::Run(command) => self.with_screen(|screen, context| screen.run_any(&**command, context)),
            Action::TurnTo(page) => self.top_mut().view.page = *page,
            Action::ToggleZoom => match self.board() {
                Some(grid) if !grid.is_zoomed() => {
                    self.top_mut().view.camera.close_in(&grid, grid.window.center())
                }
                _ => self.top_mut().view.camera = Camera::default(),
            },
        }
        if is_menu && node.role != Role::Slider {
            self.context.play(Sound::Select);
        }
        let top = self.top_mut();
        match (had_overlay, top.screen.has_overlay()) {
            (false, true) => top.page_beneath = std::mem::take(&mut top.view.page),
            (true, false) => top.view.page = top.page_beneath,
            _ => {}
        }
        // The next dialog that has pages starts at its first.
        if self.top().view.page > 0 && !self.nodes().iter().any(|node| node.id.name == "next-page") {
            self.top_mut().view.page = 0;
        }
    }

    /// Carries out what the last input or step of time asked for.
    fn follow_up(&mut self) {
        if let Some(navigation) = self.context.navigation.take() {
            self.navigate(navigation);
        }
        let (table, topic) = (self.top().screen.table(&self.context), self.top().screen.topic(&self.context));
        if std::mem::replace(&mut self.fetched, table) != table {
            self.context.effects.extend(table.map(Effect::Fetch));
        }
        if std::mem::replace(&mut self.asked, topic) != topic {
            self.context.emit(Effect::Ask(self.top().screen.question(&self.context)));
        }
    }

    fn navigate(&mut self, navigation: Navigation) {
        self.gesture.cancel();
        self.guard.note_screen_change();
        self.told = Told::default();
        self.with_screen(|screen, context| screen.leave(context));
        match navigation {
            Navigation::Push(screen) => self.stack.push(screen.into()),
            Navigation::Help => {
                let help = HelpScreen::new(self.top().screen.rules(&self.context), &self.context);
                self.stack.push(Open::from(Box::new(help) as Box<dyn AnyScreen>));
            }
            Navigation::Back => self.stack.truncate((self.stack.len() - 1).max(1)),
            Navigation::Start(start) => {
                self.stack.truncate(1);
                self.stack[0].focus = None;
                self.stack[0].screen.close_overlay();
                self.context.open_saves.clear();
                self.stack.extend(start.screens(&mut self.context).into_iter().map(Open::from));
            }
        }
        self.with_screen(|screen, context| screen.enter(context));
        // What fell due while the screen was covered happens now.
        self.catch_up(self.context.now);
    }
}
