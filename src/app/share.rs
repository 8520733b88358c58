//! Sending a puzzle to a friend.

use crate::app::Context;
use crate::app::screen::{Lifecycle, Screen};
use crate::app::ui::Ui;
use crate::gfx::Rect;
use crate::profile::{Origin, Summary};
use crate::rules::Game;

pub struct ShareScreen;

impl ShareScreen {
    pub fn new(_origin: Origin, _game: &Game, _result: Option<(Summary, bool)>) -> Self {
        Self
    }
}

impl Screen for ShareScreen {
    type Command = ();

    fn lay_out<'a>(&'a self, _ui: &mut Ui<'a, ()>, _area: Rect) {}

    fn run(&mut self, (): (), _context: &mut Context) {}
}

impl Lifecycle for ShareScreen {}
