//! The whole game as a value: inputs and the time go in, a picture and effects come out. It keeps the
//! stack of screens, and routes each input to a node. Nothing here knows a window, a file or a clock.

mod clock;
mod film;
mod frame;
mod guard;
mod imports;
mod keyboard;
mod narrator;
mod navigation;
mod open_file;
mod outline;
mod pointer;

pub use clock::Clock;
pub use narrator::Narration;
pub use navigation::Start;
pub use open_file::{open_file, open_file_with};
pub use outline::{Item, Kind, find_item};

use crate::coach::Topic;
use crate::engine::look::Art;
use crate::engine::motion::earliest;
use crate::engine::screen::{AnyScreen, Event, Info, Layer};
use crate::engine::ui::{Action, Camera, Grid, Id, Node, Role, Style, View};
use crate::engine::{Context, Effect, Input, Key, Route, Surroundings};
use crate::gfx::Point;
use crate::journey::Chapter;
use crate::language::Language;
use crate::profile::{Category, GameId, Profile};
use crate::screens::HomeScreen;
use crate::sound::{Music, Sound, Track};
use crate::tier::Tier;
use guard::Guard;
use narrator::Told;
use pointer::Gesture;
use std::any::Any;
use std::time::Duration;

/// A screen on the stack.
struct Open {
    screen: Box<dyn AnyScreen>,
    layer: Layer,
    view: View,
    /// `None` until the keyboard asks for one.
    focus: Option<Id>,
}

impl Open {
    fn new(screen: Box<dyn AnyScreen>, context: &Context) -> Self {
        Self { layer: screen.info(context).layer, screen, view: View::default(), focus: None }
    }
}

pub struct App {
    context: Context,
    /// Home at the bottom, and the screen that is showing on top.
    stack: Vec<Open>,
    gesture: Gesture,
    guard: Guard,
    /// What the solver is working on. An answer to anything else is stale.
    asked: Option<Topic>,
    /// The table of records that was last asked for.
    fetched: Option<Category>,
    /// What the platform was last asked to play.
    music: Option<Music>,
    told: Told,
    art: Art,
}

impl App {
    pub fn new(start: Start, profile: Profile, surroundings: Surroundings) -> Self {
        let scenery_seed = !surroundings.seed;
        let mut context = Context::new(profile, surroundings);
        let stack = vec![Open::new(Box::new(HomeScreen::new(scenery_seed, &context)), &context)];
        start.changes.into_iter().for_each(|change| context.store(change));
        let (gesture, guard, asked, fetched, music, told, art) = Default::default();
        let mut app = Self { context, stack, gesture, guard, asked, fetched, music, told, art };
        app.change_screens(|app| app.start(start.routes));
        app.follow_up();
        app
    }

    pub fn profile(&self) -> &Profile {
        self.context.profile()
    }

    pub fn language(&self) -> &Language {
        self.context.language()
    }

    pub fn style(&self) -> Style {
        self.context.style()
    }

    /// The running screen, if it is an `S`.
    pub fn screen<S: Any>(&self) -> Option<&S> {
        (&*self.stack[self.running()].screen as &dyn Any).downcast_ref()
    }

    /// How many steps back lead home.
    pub fn depth(&self) -> usize {
        self.stack.len() - 1
    }

    /// The screens above home, as a [`Start`] opens them again.
    pub fn routes(&self) -> Vec<Route> {
        self.stack[1..].iter().map_while(|open| open.screen.route()).collect()
    }

    /// The saved game that is open, also if another screen lies on it.
    pub fn open_game(&self) -> Option<GameId> {
        self.stack.iter().rev().find_map(|open| open.screen.info(&self.context).game).map(|(_, id)| id)
    }

    /// The type of the top screen, so that a test can tell where it has been.
    pub fn screen_name(&self) -> &'static str {
        self.top().screen.name()
    }

    /// The app's own time stands still while the machine sleeps, so this is told at every wake-up.
    pub fn set_time_to_midnight(&mut self, time: Duration) {
        self.context.time_to_midnight = time;
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(self.context.effects())
    }

    fn top(&self) -> &Open {
        self.stack.last().expect("home never leaves the stack")
    }

    fn top_mut(&mut self) -> &mut Open {
        self.stack.last_mut().expect("home never leaves the stack")
    }

    /// The place of the screen for which time passes: the top one, or the one that its dialog belongs to.
    fn running(&self) -> usize {
        self.stack.iter().rposition(|open| open.layer != Layer::Dialog).unwrap_or(0)
    }

    fn info(&self) -> Info<'_> {
        self.stack[self.running()].screen.info(&self.context)
    }

    fn tell_running(&mut self, event: Event) {
        let running = self.running();
        self.stack[running].screen.handle(event, &mut self.context);
    }

    fn tell_screen(&mut self, input: &Input) {
        let top = self.stack.len() - 1;
        self.stack[top].screen.handle(Event::Input(input), &mut self.context);
    }

    /// When the picture will next change by itself; `None` if it is at rest.
    pub fn next_wake(&self) -> Option<Duration> {
        let Info { next_event, next_frame, .. } = self.info();
        earliest([self.context.next_notice_change(), next_event, next_frame])
    }

    /// Lets time pass until `now`, which is counted from the app's creation. Each event happens at
    /// its own time, however late this call is, so one long step draws what many short ones do.
    pub fn advance(&mut self, now: Duration) {
        self.catch_up(now);
        self.follow_up();
    }

    fn catch_up(&mut self, now: Duration) {
        loop {
            let due = self.info().next_event.filter(|&due| due <= now);
            let step = due.unwrap_or(now).saturating_sub(self.context.now());
            self.context.let_time_pass(step);
            self.tell_running(Event::Elapsed(step));
            if due.is_none() {
                return;
            }
            self.tell_running(Event::Due);
        }
    }

    pub fn input(&mut self, input: Input) {
        if let Input::Today(today) = input
            && today != self.context.today()
        {
            self.begin_day(&input);
        }
        self.context.observe(&input);
        match input {
            Input::Pointer(at) => self.hover(at),
            Input::Click(at) => self.click(at),
            Input::Release => self.release(self.context.pointer().unwrap_or(Point::new(-1, -1))),
            Input::Touch { finger, phase, at } => self.touch(finger, phase, at),
            Input::Wheel(notches) => self.wheel(notches),
            Input::Key(key) => self.key(key),
            Input::Assist { key, is_pressed } => self.assist(&key, is_pressed),
            Input::Cell { .. } => self.tell_screen(&input),
            Input::Back => {
                let is_way_out = |node: &&Node| node.is_live() && node.key == Some(Key::Escape);
                if let Some(way_out) = self.nodes().iter().rfind(is_way_out) {
                    self.activate(way_out);
                }
            }
            Input::Resize(_) => {
                self.gesture.cancel();
                self.tell_running(Event::Input(&input));
            }
            Input::Focus(_) | Input::Minimized => {
                self.follow_other_copies();
                self.tell_running(Event::Input(&input));
            }
            Input::Stored(_) => self.follow_other_copies(),
            Input::Closing => self.tell_running(Event::Left),
            Input::Answer(answer) => {
                if self.asked.take_if(|topic| *topic == answer.topic).is_some() {
                    self.tell_running(Event::Answer(&answer));
                    self.follow_board();
                }
            }
            _ => self.bring_in(input),
        }
        self.follow_up();
    }

    /// A platform may learn of a new day only from the press that wakes it. If that changes the screen,
    /// the player has yet to see it.
    fn begin_day(&mut self, today: &Input) {
        let words = |app: &Self| app.nodes().into_iter().map(|node| node.text).collect::<Vec<_>>();
        let before = words(self);
        self.context.observe(today);
        self.tell_running(Event::Input(today));
        if words(self) != before {
            self.gesture.cancel();
            self.guard.note_surprise(self.context.now());
        }
    }

    /// Acts on a key that means the same on every screen, and says whether `key` was one.
    fn global_key(&mut self, key: Key) -> bool {
        match key {
            Key::Char('m') if !self.info().takes_typing => self.context.toggle_mute(),
            Key::Function(1) => self.context.push(Route::Help(None)),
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
        // A popup or a dialog gives way to the buttons that are left beside it.
        while self.stack.len() > node.screen + 1 {
            self.go_back(None);
        }
        let is_menu = self.board().is_none();
        match action {
            Action::Run(command) => self.stack[node.screen].screen.run(&**command, &mut self.context),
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
        // The next dialog that has pages starts at its first.
        let has_pages = || self.nodes().iter().any(|node| matches!(node.action, Some(Action::TurnTo(_))));
        if self.top().view.page > 0 && !has_pages() {
            self.top_mut().view.page = 0;
        }
    }

    /// Scenery brings its own theme.
    fn wanted_music(&self) -> Option<Music> {
        let loudness = Some(self.context.music_loudness()).filter(|&loudness| loudness > 0.0)?;
        let (track, tier) = self.stack.iter().rev().find_map(|open| {
            let Info { scenery, music, .. } = open.screen.info(&self.context);
            let Some(chapter) = scenery else { return music };
            let track = match chapter {
                Chapter::Pop => Track::Meadow,
                Chapter::Fall => Track::Falls,
                Chapter::Close => Track::Canyon,
                Chapter::NeverOne => Track::Snowfield,
                Chapter::SaveOne => Track::Cave,
                Chapter::SaveTwo => Track::Sea,
                Chapter::Choose => Track::Orchard,
                Chapter::Rescue => Track::Downs,
                Chapter::LookAhead => Track::Town,
                Chapter::PlanEnding => Track::Summit,
            };
            Some((track, music.map_or(Tier::Big, |(_, tier)| tier)))
        })?;
        Some(Music { track, tier, loudness })
    }

    /// Carries out what the last input or step of time asked for.
    fn follow_up(&mut self) {
        while let Some(navigation) = self.context.take_navigation() {
            self.navigate(navigation);
        }
        let music = self.wanted_music();
        if std::mem::replace(&mut self.music, music) != music {
            self.context.emit(Effect::Music(music));
        }
        let Info { table, topic, .. } = self.info();
        if std::mem::replace(&mut self.fetched, table) != table {
            self.context.effects().extend(table.map(Effect::Fetch));
        }
        if std::mem::replace(&mut self.asked, topic) != topic {
            self.context.emit(Effect::Ask(self.stack[self.running()].screen.question(&self.context)));
        }
    }
}
