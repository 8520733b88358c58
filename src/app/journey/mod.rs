//! The map of the Journey.

mod route;

pub use route::{level_after, next_level};

use crate::app::Context;
use crate::app::screen::{Lifecycle, Screen};
use crate::app::ui::Ui;
use crate::gfx::Rect;

pub struct MapScreen;

impl MapScreen {
    pub fn new(_context: &Context) -> Self {
        Self
    }
}

impl Screen for MapScreen {
    type Command = ();

    fn lay_out<'a>(&'a self, _ui: &mut Ui<'a, ()>, _area: Rect) {}

    fn run(&mut self, (): (), _context: &mut Context) {}
}

impl Lifecycle for MapScreen {}
