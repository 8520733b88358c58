//! The review of a game.

use super::Context;
use super::screen::{Lifecycle, Screen};
use super::ui::Ui;
use crate::gfx::Rect;
use crate::rules::Game;

pub struct ReviewScreen;

impl ReviewScreen {
    pub fn new(_game: Game) -> Self {
        Self
    }
}

impl Screen for ReviewScreen {
    type Command = ();

    fn lay_out<'a>(&'a self, _ui: &mut Ui<'a, ()>, _area: Rect) {}

    fn run(&mut self, (): (), _context: &mut Context) {}
}

impl Lifecycle for ReviewScreen {}
