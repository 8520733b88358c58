//! The whole game as a value: inputs and the time go in, a picture and effects come out.
//! Nothing here knows a window, a file or a clock, so tests can drive all of it.

mod board;
mod button;
mod classic;
mod context;
mod help;
mod io;
mod look;
mod memory;
mod motion;
mod notices;
mod puzzle;
mod records;
mod replay;
mod screen;
mod settings;
mod title;

pub use button::Button;
pub use classic::ClassicScreen;
pub use io::{Effect, Input, Key, Phase};
pub use look::icon;
pub use memory::MemoryScreen;
pub use puzzle::{
    Answer, Award, Clearability, Deal, Purpose, Puzzle, PuzzleScreen, Question, Request, Rewound,
};
pub use replay::ReplayScreen;
pub use title::TitleScreen;

use crate::gfx::{Canvas, Point, SCREEN, Shape};
use crate::language::Language;
use crate::profile::{Category, Mode, Palette, Profile, SavedGame};
use crate::rules::memory::Memory;
use crate::rules::{Board, Dice};
use context::{Context, Navigation};
use help::HelpScreen;
use jiff::civil::Date;
use look::{Painter, Theme, hud};
use notices::Notices;
use puzzle::Topic;
use records::RecordsScreen;
use screen::Screen;
use settings::SettingsScreen;
use std::cell::OnceCell;
use std::time::Duration;

/// What to open.
#[derive(Debug, Clone)]
pub enum Start {
    Title,
    Classic(Board),
    Puzzle(Deal),
    Daily(Date),
    Memory(Memory),
    /// The game that "Continue" opens.
    Resume(Mode),
    Saved(SavedGame),
}

/// What the platform tells the app at its start.
pub struct Surroundings {
    pub today: Date,
    /// All later deals and game ids follow from it.
    pub seed: u64,
    pub shape: Shape,
    pub language: Language,
}

pub enum AnyScreen {
    Title(Box<TitleScreen>),
    Classic(Box<ClassicScreen>),
    Puzzle(Box<PuzzleScreen>),
    Memory(Box<MemoryScreen>),
    Replay(Box<ReplayScreen>),
    Records(RecordsScreen),
    Settings(Box<SettingsScreen>),
    Help(HelpScreen),
}

/// Evaluates `$body` with `$screen` bound to whichever screen it is. Each screen has its own type
/// of command, so they cannot share a trait object.
macro_rules! with_screen {
    ($any:expr, $screen:ident => $body:expr) => {
        match $any {
            AnyScreen::Title($screen) => $body,
            AnyScreen::Classic($screen) => $body,
            AnyScreen::Puzzle($screen) => $body,
            AnyScreen::Memory($screen) => $body,
            AnyScreen::Replay($screen) => $body,
            AnyScreen::Records($screen) => $body,
            AnyScreen::Settings($screen) => $body,
            AnyScreen::Help($screen) => $body,
        }
    };
}

pub struct App {
    context: Context,
    /// The title at the bottom, and the screen that is showing on top. Time passes only for that one.
    screens: Vec<AnyScreen>,
    notices: Notices,
    /// What the solver is working on. An answer to anything else is stale.
    asked: Option<Topic>,
    /// The table of records that was last asked for.
    fetched: Option<Category>,
    backdrops: [OnceCell<Canvas>; Palette::ALL.len()],
}

impl App {
    pub fn new(start: Start, profile: Profile, Surroundings { today, seed, .. }: Surroundings) -> Self {
        let context = Context {
            now: Duration::ZERO,
            today,
            pointer: None,
            // Without a window manager no focus is ever announced, and the game must still play.
            is_focused: true,
            profile,
            dice: Dice::new(seed),
            stamps: Dice::new(seed.rotate_left(32) ^ 1),
            effects: Vec::new(),
            navigation: Some(Navigation::Start(start)),
            notices: Vec::new(),
        };
        let screens = vec![AnyScreen::Title(Box::new(TitleScreen::new(!seed)))];
        let mut app = Self {
            context,
            screens,
            notices: Notices::default(),
            asked: None,
            fetched: None,
            backdrops: Default::default(),
        };
        app.follow_up();
        app
    }

    pub fn profile(&self) -> &Profile {
        &self.context.profile
    }

    pub fn screen(&self) -> &AnyScreen {
        &self.screens[self.screens.len() - 1]
    }

    fn screen_mut(&mut self) -> (&mut AnyScreen, &mut Context) {
        let top = self.screens.len() - 1;
        (&mut self.screens[top], &mut self.context)
    }

    pub fn buttons(&self) -> Vec<Button> {
        with_screen!(self.screen(), screen => screen.buttons(&self.context).into_iter().map(|(button, _)| button).collect())
    }

    /// The button that Enter would press in a menu.
    pub fn focused(&self) -> Option<Button> {
        with_screen!(self.screen(), screen => {
            screen.focus()?.find(&screen.buttons(&self.context)).map(|(button, _)| button.clone())
        })
    }

    pub fn notices(&self) -> Vec<&str> {
        self.notices.showing(self.context.now).map(|notice| notice.message.as_str()).collect()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    /// Lets time pass until `now`, which is counted from the app's creation.
    pub fn advance(&mut self, now: Duration) {
        let (top, context) = self.screen_mut();
        let elapsed = now.saturating_sub(context.now);
        context.now += elapsed;
        with_screen!(top, screen => screen.advance(elapsed, context));
        self.follow_up();
    }

    pub fn input(&mut self, input: Input) {
        if let Some(input) = self.take_global(input) {
            // Help covers only a game's stage, so the panel beside it keeps working.
            if matches!(self.screen(), AnyScreen::Help(help) if help.yields_to(&input)) {
                self.navigate(Navigation::Back);
            }
            let (top, context) = self.screen_mut();
            with_screen!(top, screen => screen.handle(&input, context));
        }
        self.follow_up();
    }

    /// Acts on what means the same on every screen, and returns what the screen should see.
    fn take_global(&mut self, input: Input) -> Option<Input> {
        let takes_boards = matches!(self.screen(), AnyScreen::Title(_) | AnyScreen::Puzzle(_));
        let is_help = matches!(self.screen(), AnyScreen::Help(_));
        let context = &mut self.context;
        match input {
            Input::Pointer(at) => context.pointer = at,
            Input::Click(at) => context.pointer = Some(at),
            Input::Focus(is_focused) => context.is_focused = is_focused,
            Input::Minimized | Input::Release | Input::Touch { .. } | Input::Resize(_) => {}
            Input::Today(today) => context.today = today,
            Input::Key(Key::Char('m')) => context.toggle_mute(),
            Input::Key(Key::Function(11)) => context.toggle_fullscreen(),
            Input::Key(Key::Function(12)) => context.effects.push(Effect::Screenshot),
            Input::Key(Key::Ctrl('v')) if takes_boards => context.effects.push(Effect::Paste),
            Input::WindowSize(size) => {
                context.change_settings(|settings| settings.logical_window_size = Some(size))
            }
            Input::Fullscreen(is_on) => context.change_settings(|settings| settings.fullscreen = is_on),
            Input::Notice(ref message) | Input::Import(Err(ref message)) => {
                context.notify(message.to_string())
            }
            Input::Import(Ok(ref import)) => {
                context.go(Navigation::Start(Start::Puzzle(Deal::imported(import.clone()))))
            }
            Input::Stored(ref found) => {
                context.profile.high_score = context.profile.high_score.max(found.high_score);
                context.profile.records.absorb(&found.records);
            }
            Input::Key(Key::Function(1)) if !is_help => context.go(Navigation::Help),
            Input::Closing => self.leave_screen(),
            Input::Answer(ref answer) => {
                return self.asked.take_if(|topic| *topic == answer.topic).map(|_| input);
            }
            Input::Key(_) | Input::Wheel(_) => return Some(input),
        }
        matches!(input, Input::Pointer(_) | Input::Click(_) | Input::Focus(_) | Input::Minimized)
            .then_some(input)
    }

    fn leave_screen(&mut self) {
        let (top, context) = self.screen_mut();
        with_screen!(top, screen => screen.leave(context));
    }

    /// Carries out what the last input or step of time asked for.
    fn follow_up(&mut self) {
        if let Some(navigation) = self.context.navigation.take() {
            self.navigate(navigation);
        }
        for message in self.context.notices.drain(..) {
            self.notices.add(&message, self.context.now);
        }
        let table = with_screen!(self.screen(), screen => screen.table(&self.context));
        if std::mem::replace(&mut self.fetched, table) != table {
            self.context.effects.extend(table.map(Effect::Fetch));
        }
        let topic = match self.screen() {
            AnyScreen::Title(title) => title.show.topic(&self.context),
            AnyScreen::Puzzle(puzzle) => puzzle.topic(),
            _ => None,
        };
        if std::mem::replace(&mut self.asked, topic) != topic {
            let question = match self.screen() {
                AnyScreen::Title(title) => title.show.question(&self.context),
                AnyScreen::Puzzle(puzzle) => puzzle.question(),
                _ => None,
            };
            self.context.effects.push(Effect::Ask(question));
        }
    }

    fn navigate(&mut self, navigation: Navigation) {
        self.leave_screen();
        let next = match navigation {
            Navigation::Start(start) => {
                self.screens.truncate(1);
                self.open(start)
            }
            Navigation::Replay { title, game, from_move } => {
                Some(AnyScreen::Replay(Box::new(ReplayScreen::new(title, game, from_move, &self.context))))
            }
            Navigation::Records => Some(AnyScreen::Records(RecordsScreen::new(&self.context))),
            Navigation::Settings => Some(AnyScreen::Settings(Box::new(SettingsScreen::new()))),
            Navigation::Help => Some(AnyScreen::Help(match self.mode() {
                Some(mode) => HelpScreen::new(mode, hud::STAGE),
                None => HelpScreen::new(self.context.settings().choices.mode, SCREEN),
            })),
            Navigation::Back => {
                // The title opens on the game that was left, with Continue ready.
                if let Some(mode) = self.mode() {
                    self.context.change_settings(|settings| settings.choices.mode = mode);
                }
                self.screens.truncate((self.screens.len() - 1).max(1));
                None
            }
        };
        self.screens.extend(next);
        // What fell due while the screen was covered happens now.
        let (top, context) = self.screen_mut();
        with_screen!(top, screen => screen.advance(Duration::ZERO, context));
    }

    fn mode(&self) -> Option<Mode> {
        match self.screen() {
            AnyScreen::Classic(_) => Some(Mode::Classic),
            AnyScreen::Puzzle(_) => Some(Mode::Puzzle),
            AnyScreen::Memory(_) => Some(Mode::Memory),
            _ => None,
        }
    }

    fn open(&mut self, start: Start) -> Option<AnyScreen> {
        let context = &mut self.context;
        if let Start::Saved(saved) = &start {
            // It moves to the front of its shelf, so that it is the one to come back to.
            context.keep(saved.clone());
        }
        Some(match start {
            Start::Title => return None,
            Start::Classic(board) => AnyScreen::Classic(Box::new(ClassicScreen::new(board, context))),
            Start::Puzzle(deal) => AnyScreen::Puzzle(Box::new(PuzzleScreen::deal(deal, context))),
            Start::Memory(memory) => AnyScreen::Memory(Box::new(MemoryScreen::new(memory, context))),
            Start::Daily(day) => {
                let kept = context.profile.shelf(Mode::Puzzle).games().find(|game| game.daily() == Some(day));
                let deal = || Start::Puzzle(Deal::daily(day, context.today));
                let start = kept.cloned().map_or_else(deal, Start::Saved);
                return self.open(start);
            }
            Start::Resume(mode) => {
                let saved = context.profile.saved(mode)?.clone();
                return self.open(Start::Saved(saved));
            }
            Start::Saved(saved) => match saved {
                SavedGame::Classic(saved) => {
                    AnyScreen::Classic(Box::new(ClassicScreen::resume(saved, context)))
                }
                SavedGame::Puzzle(saved) => {
                    AnyScreen::Puzzle(Box::new(PuzzleScreen::new(Puzzle::resume(&saved), context)))
                }
                SavedGame::Memory(saved) => AnyScreen::Memory(Box::new(MemoryScreen::resume(saved, context))),
            },
        })
    }

    /// When the picture will next change by itself; `None` if it is at rest.
    pub fn next_wake(&self) -> Option<Duration> {
        let notice_ends = self.notices.showing(self.context.now).map(|notice| notice.until).min();
        motion::earliest([
            notice_ends,
            with_screen!(self.screen(), screen => screen.next_wake(&self.context)),
        ])
    }

    /// Draws every pixel of a frame of the screen's size.
    pub fn draw(&self, frame: &mut Canvas) {
        let palette = self.context.settings().palette;
        let theme = Theme::of(palette);
        frame.blit(self.backdrops[palette as usize].get_or_init(|| look::backdrop(theme)), Point::default());
        let painter = &mut Painter::new(frame, &self.context);
        let layers = if matches!(self.screen(), AnyScreen::Help(_)) { 2 } else { 1 };
        for layer in &self.screens[self.screens.len() - layers..] {
            with_screen!(layer, screen => screen.paint(painter));
        }
        self.notices.draw(painter);
        theme.finish(frame);
    }
}
