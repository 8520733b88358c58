//! From routes to screens, and the changes of the stack.

use super::{App, Open};
use crate::engine::screen::{AnyScreen, Event, Layer};
use crate::engine::{Navigation, Route};
use crate::games;
use crate::profile::{Change, SavedGame};
use crate::screens::*;
use std::any::Any;

/// What the app opens with.
#[derive(Debug, Clone, Default)]
pub struct Start {
    /// These are made first.
    pub changes: Vec<Change>,
    /// The screens above home, from the bottom up.
    pub routes: Vec<Route>,
}

impl<R: Into<Route>> From<R> for Start {
    fn from(route: R) -> Self {
        Self { changes: Vec::new(), routes: vec![route.into()] }
    }
}

impl App {
    /// `None` for home, and for what is no longer there.
    fn open(&mut self, route: Route) -> Option<Open> {
        let help = matches!(route, Route::Help(_)).then(|| self.info().help).flatten();
        let context = &mut self.context;
        let screen: Box<dyn AnyScreen> = match route {
            Route::Home => return None,
            Route::Deal(mode, size, seed) => games::find(mode)?.deal(size, seed, context),
            Route::Resume(mode) => self.resume(&self.profile().saved(mode)?.clone())?,
            Route::Saved(mode, state) => self.resume(&games::find(mode)?.read_save(&state).ok()?)?,
            Route::Own(mode, route) => games::find(mode)?.open(&route, context)?,
            Route::Setup(mode) => Box::new(SetupScreen::new(games::find(mode)?)),
            Route::Records(mode, category) => Box::new(RecordsScreen::new(games::find(mode)?, category)),
            Route::Arcade => Box::new(ArcadeScreen),
            Route::Settings => Box::new(SettingsScreen),
            Route::Languages => Box::new(LanguageScreen),
            Route::TileLooks => Box::new(TileLookScreen),
            Route::Help(tab) => Box::new(HelpScreen::new(help, tab, context)),
            Route::Lessons(recording, page) => Box::new(LessonsScreen::new(*recording, page, context)?),
            Route::Review(recording, index) => Box::new(ReviewScreen::new(*recording, index)),
            Route::Replay(boards, steps) => Box::new(ReplayScreen::new(boards, steps, context)?),
            Route::More => Box::new(MoreScreen),
            Route::Install(install) => Box::new(InstallScreen::new(install)),
            Route::Confirm(confirmation) => Box::new(ConfirmScreen(confirmation)),
            Route::Keypad(keypad) => Box::new(KeypadScreen::new(keypad)),
        };
        Some(Open::new(screen, &self.context))
    }

    /// What is stored may have gone further than `wanted`. Only a result is to be had nowhere else.
    fn resume(&mut self, wanted: &SavedGame) -> Option<Box<dyn AnyScreen>> {
        let saves = self.profile().shelf(wanted.mode()).games().filter(|game| game.id() == wanted.id());
        let stored = saves.min_by_key(|&game| (game != wanted, !game.goes_on_from(wanted)));
        let game = stored.or((wanted.is_sound() && wanted.is_over()).then_some(wanted))?.clone();
        self.context.resume(&game);
        games::find(game.mode())?.resume(&game, &mut self.context)
    }

    /// Goes home, and opens `routes` from there.
    pub(super) fn start(&mut self, routes: Vec<Route>) {
        self.stack.truncate(1);
        self.stack[0].focus = None;
        self.context.close_saves();
        for route in routes {
            let Some(open) = self.open(route) else { break };
            self.stack.push(open);
        }
        let parent = self.stack.get(1).and_then(|first| first.screen.info(&self.context).parent);
        if let Some(parent) = parent.and_then(|route| self.open(route)) {
            self.stack.insert(1, parent);
        }
        // Home offers to continue the game that was opened last.
        if let Some((mode, _)) = self.info().game {
            self.context.change_settings(|settings| settings.choices.mode = Some(mode));
        }
    }

    pub(super) fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Start(route) => self.change_screens(|app| app.start(vec![route])),
            Navigation::Back(reply) => self.go_back(reply),
            Navigation::Surprise => self.guard.note_surprise(self.context.now()),
            Navigation::FirstPage => self.top_mut().view.page = 0,
            Navigation::Push(route) => match self.open(route) {
                Some(dialog @ Open { layer: Layer::Dialog, .. }) => {
                    self.note_change();
                    self.stack.push(Open { focus: self.top().focus, ..dialog });
                }
                Some(open) => self.change_screens(|app| app.stack.push(open)),
                None => {}
            },
        }
    }

    pub(super) fn go_back(&mut self, reply: Option<Box<dyn Any>>) {
        let pop = |app: &mut Self| app.stack.truncate((app.stack.len() - 1).max(1));
        if self.top().layer == Layer::Dialog {
            self.note_change();
            pop(self);
        } else {
            self.change_screens(pop);
        }
        if let Some(reply) = reply {
            self.tell_running(Event::Reply(&*reply));
        }
    }

    fn note_change(&mut self) {
        self.gesture.cancel();
        self.guard.note_screen_change();
    }

    /// For a change after which another screen is running.
    pub(super) fn change_screens(&mut self, change: impl FnOnce(&mut Self)) {
        self.note_change();
        self.told = Default::default();
        self.tell_running(Event::Left);
        change(self);
        self.tell_running(Event::Entered);
        // What fell due while the screen was covered happens now.
        self.catch_up(self.context.now());
    }

    /// An open game with which another running copy has gone on shows where that is now.
    pub(super) fn follow_other_copies(&mut self) {
        let context = &mut self.context;
        for open in &mut self.stack {
            let Some((mode, id)) = open.screen.info(context).game else { continue };
            let later = context.follow_other_copy(id).zip(games::find(mode));
            if let Some(screen) = later.and_then(|(game, kind)| kind.resume(&game, context)) {
                *open = Open::new(screen, context);
                self.gesture.cancel();
            }
        }
    }
}
