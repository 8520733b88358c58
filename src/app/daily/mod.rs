//! The home of the daily boards.

use crate::app::Context;
use crate::app::screen::{Lifecycle, Screen};
use crate::app::ui::Ui;
use crate::gfx::Rect;

pub struct CalendarScreen;

impl CalendarScreen {
    pub fn new(_context: &Context) -> Self {
        Self
    }
}

impl Screen for CalendarScreen {
    type Command = ();

    fn lay_out<'a>(&'a self, _ui: &mut Ui<'a, ()>, _area: Rect) {}

    fn run(&mut self, (): (), _context: &mut Context) {}
}

impl Lifecycle for CalendarScreen {}
