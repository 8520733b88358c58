//! What a screen provides. `docs/architecture.md` shows how to add one.

use super::help::Help;
use super::ui::{Layout, Ui, View};
use super::{Context, Input, Route};
use crate::coach::{Answer, Question, Topic};
use crate::gfx::Rect;
use crate::journey::Chapter;
use crate::profile::{Category, GameId, Mode};
use crate::rules::Game;
use crate::sound::Track;
use crate::tier::Tier;
use std::any::Any;
use std::time::Duration;

pub trait Screen: Any {
    /// What this screen's nodes can ask of it.
    type Command: Clone + 'static;

    /// Cuts `area` into nodes. It is called for every frame and input, and keeps nothing.
    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Self::Command>, area: Rect);

    fn run(&mut self, command: Self::Command, context: &mut Context);

    fn handle(&mut self, _event: Event, _context: &mut Context) {}

    /// It is asked for at every frame and input, so it must be cheap.
    fn info(&self, _context: &Context) -> Info<'_> {
        Info::default()
    }

    /// [`Info::topic`] in full, which is only asked for when that has changed.
    fn question(&self, _context: &Context) -> Option<Question> {
        None
    }

    /// How to come back to it. Without one, a reload shows the screen beneath.
    fn route(&self) -> Option<Route> {
        None
    }
}

/// What happens to a screen besides its commands.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// It has come to the top, at first or again.
    Entered,
    /// The player can no longer see it, so it pauses and saves.
    Left,
    /// An input that no node took.
    Input(&'a Input),
    /// Time has passed, never beyond [`Info::next_event`].
    Elapsed(Duration),
    /// It is exactly the time of [`Info::next_event`], which must now be later.
    Due,
    Answer(&'a Answer),
    /// From the screen that lay on top of it.
    Reply(&'a dyn Any),
}

/// What a screen tells about itself. A simple one has nothing to tell.
#[derive(Default)]
pub struct Info<'a> {
    pub layer: Layer,
    /// When something is next due to happen by itself.
    pub next_event: Option<Duration>,
    /// When the picture next changes without an event.
    pub next_frame: Option<Duration>,
    /// What the solver should be working on. A new topic cancels the search for the old.
    pub topic: Option<Topic>,
    /// The table of records that it shows from.
    pub table: Option<Category>,
    /// Without one, Help offers every game.
    pub help: Option<Help>,
    /// The chapter whose scenery lies behind it, in place of the night.
    pub scenery: Option<Chapter>,
    /// Its theme, and how much of the band plays it. Without one, that of the screen beneath goes on.
    pub music: Option<(Track, Tier)>,
    /// The saved game that it shows.
    pub game: Option<(Mode, GameId)>,
    /// The game on whose deal it would let dropped moves be replayed.
    pub board: Option<&'a Game>,
    /// The screen that lies between it and home.
    pub parent: Option<Route>,
    /// The press that ends a turn, doubled, does not begin the next.
    pub turn: Option<Turn>,
    /// What is pasted there is a list of words, even if it could be a board.
    pub takes_words: bool,
    /// While it does, no letter is a shortcut.
    pub takes_typing: bool,
}

/// How a screen lies on the one beneath.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Layer {
    #[default]
    Whole,
    /// It darkens the stage and stops the screen beneath, whose other buttons keep working.
    Popup,
    /// It belongs to the screen beneath, which runs on and sees [`Ui::has_dialog`].
    Dialog,
}

/// In a game that is played in turns: which one it is, and whose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub number: usize,
    pub player: usize,
}

/// A screen whatever its commands, so that a stack can hold any.
pub trait AnyScreen: Any {
    fn name(&self) -> &'static str;
    fn add_nodes<'a>(&'a self, layout: Layout<'a>, view: View, context: &'a Context) -> Layout<'a>;
    /// `command` comes from one of this screen's own nodes.
    fn run(&mut self, command: &dyn Any, context: &mut Context);
    fn handle(&mut self, event: Event, context: &mut Context);
    fn info(&self, context: &Context) -> Info<'_>;
    fn question(&self, context: &Context) -> Option<Question>;
    fn route(&self) -> Option<Route>;
}

impl<S: Screen> AnyScreen for S {
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    fn add_nodes<'a>(&'a self, layout: Layout<'a>, view: View, context: &'a Context) -> Layout<'a> {
        let (area, mut ui) = (layout.stage, Ui::new(context, view, layout));
        self.lay_out(&mut ui, area);
        ui.finish()
    }

    fn run(&mut self, command: &dyn Any, context: &mut Context) {
        if let Some(command) = command.downcast_ref::<S::Command>() {
            Screen::run(self, command.clone(), context);
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        Screen::handle(self, event, context);
    }

    fn info(&self, context: &Context) -> Info<'_> {
        Screen::info(self, context)
    }

    fn question(&self, context: &Context) -> Option<Question> {
        Screen::question(self, context)
    }

    fn route(&self) -> Option<Route> {
        Screen::route(self)
    }
}
