//! The map of the Journey.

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

/// The level to play next: the first one without a star, if any is left.
pub fn next_level(progress: &crate::profile::Progress) -> Option<usize> {
    (1..=crate::journey::LEVELS).find(|&number| progress.level(number).highest().is_none())
}
