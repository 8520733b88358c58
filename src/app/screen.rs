//! What a screen provides. `docs/architecture.md` shows how to add one.

use super::help::Rules;
use super::ui::{Layout, Ui, View};
use super::{Context, Input, Route};
use crate::coach::{Answer, Question, Topic};
use crate::gfx::Rect;
use crate::profile::{Category, GameId, Mode};
use crate::rules::Game;
use std::any::Any;
use std::time::Duration;

pub trait Screen: Lifecycle {
    /// What this screen's nodes can ask of it.
    type Command: Clone + 'static;

    /// Cuts `area` into nodes. It is called for every frame and input, and keeps nothing.
    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Self::Command>, area: Rect);

    fn run(&mut self, command: Self::Command, context: &mut Context);
}

/// In a game that is played in turns: which one it is, and whose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub number: usize,
    pub player: usize,
}

/// What the app asks and tells the top screen besides. A simple screen needs none of it.
pub trait Lifecycle: Any {
    /// Takes an input that no node took.
    fn input(&mut self, _input: &Input, _context: &mut Context) {}

    /// Lets time pass, never beyond the next event.
    fn elapse(&mut self, _time: Duration, _context: &Context) {}

    /// When something is next due to happen by itself.
    fn next_event(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Called at exactly that time. It must put the next event later.
    fn event(&mut self, _context: &mut Context) {}

    /// When the picture next changes without an event.
    fn next_frame(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Called when the player can no longer see the screen, to pause and to save.
    fn leave(&mut self, _context: &mut Context) {}

    /// Called when it becomes the top screen, at first or again.
    fn enter(&mut self, _context: &mut Context) {}

    /// What the solver should be working on. A new topic cancels the search for the old.
    fn topic(&self, _context: &Context) -> Option<Topic> {
        None
    }

    /// The topic in full, which is only asked for when that has changed.
    fn question(&self, _context: &Context) -> Option<Question> {
        None
    }

    fn learn(&mut self, _answer: &Answer, _context: &mut Context) {}

    /// The table of records that it shows from.
    fn table(&self, _context: &Context) -> Option<Category> {
        None
    }

    /// The game that it belongs to.
    fn mode(&self) -> Option<Mode> {
        None
    }

    /// What Help explains. With `None` it offers every game.
    fn rules(&self, _context: &Context) -> Option<Rules> {
        self.mode().map(Rules::from)
    }

    /// The chapter whose scenery lies behind it, in place of the night.
    fn scenery(&self) -> Option<crate::journey::Chapter> {
        None
    }

    /// The board, with no move made, on which it would let dropped moves be replayed.
    fn deal(&self) -> Option<Game> {
        None
    }

    /// How to come back to it. Without one, a reload shows the screen below.
    fn route(&self) -> Option<Route> {
        None
    }

    /// The saved game that it shows.
    fn game(&self) -> Option<GameId> {
        None
    }

    /// Whether Esc closes something within the screen, rather than the screen.
    fn has_overlay(&self) -> bool {
        false
    }

    /// Called on the home screen when a game opens, so that no dialog lingers under it.
    fn close_overlay(&mut self) {}

    /// A popup covers only the stage of the screen below, whose other buttons keep working.
    fn is_popup(&self) -> bool {
        false
    }

    /// The press that ends a turn, doubled, does not begin the next.
    fn turn(&self) -> Option<Turn> {
        None
    }

    /// While it does, no letter is a shortcut.
    fn takes_typing(&self) -> bool {
        false
    }
}

/// A screen whatever its commands, so that a stack can hold any.
pub trait AnyScreen: Lifecycle {
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    fn add_nodes<'a>(
        &'a self,
        layout: Layout<'a>,
        area: Rect,
        view: View,
        context: &'a Context,
    ) -> Layout<'a>;

    /// `command` comes from one of this screen's own nodes.
    fn run_any(&mut self, command: &dyn Any, context: &mut Context);
}

impl<S: Screen> AnyScreen for S {
    fn add_nodes<'a>(
        &'a self,
        layout: Layout<'a>,
        area: Rect,
        view: View,
        context: &'a Context,
    ) -> Layout<'a> {
        let mut ui = Ui::new(context, view, layout);
        self.lay_out(&mut ui, area);
        ui.finish()
    }

    fn run_any(&mut self, command: &dyn Any, context: &mut Context) {
        if let Some(command) = command.downcast_ref::<S::Command>() {
            self.run(command.clone(), context);
        }
    }
}
