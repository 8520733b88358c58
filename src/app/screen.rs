//! What a screen provides, and the routing of keys and clicks that all of them share.

use super::button::{Button, Buttons, Focus};
use super::context::Context;
use super::look::Painter;
use super::{Input, Key};
use crate::gfx::Point;
use crate::profile::{Category, GameId, Mode};
use crate::sound::Sound;
use std::time::Duration;

pub trait Screen {
    /// What this screen's buttons can ask of it.
    type Command: Clone;

    fn buttons(&self, context: &Context) -> Buttons<Self::Command>;

    fn run(&mut self, command: Self::Command, context: &mut Context);

    /// Draws all but the buttons.
    fn draw(&self, painter: &mut Painter);

    /// Takes an input that no button took.
    fn input(&mut self, _input: &Input, _context: &mut Context) {}

    /// Catches up with `context.now`, which is `elapsed` later than before.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) {}

    /// When the picture will next change by itself.
    fn next_wake(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// The table of records that it shows from.
    fn table(&self, _context: &Context) -> Option<Category> {
        None
    }

    /// Called when the player can no longer see the screen, to pause and to save.
    fn leave(&mut self, _context: &mut Context) {}

    /// A menu's buttons can be reached with the arrow keys.
    fn focus(&self) -> Option<Focus> {
        None
    }

    fn set_focus(&mut self, _focus: Focus) {}

    fn handle(&mut self, input: &Input, context: &mut Context) {
        if !matches!(input, Input::Click(_) | Input::Key(_)) {
            return self.input(input, context);
        }
        let buttons = self.buttons(context);
        let mut pressed = buttons.iter().find(|(button, _)| match *input {
            Input::Click(at) => button.rect.contains(at),
            Input::Key(key) => button.key == Some(key),
            _ => false,
        });
        if let Some(mut focus) = self.focus() {
            match (input, pressed) {
                (&Input::Click(at), Some(_)) => focus = Focus { at, is_shown: false },
                (&Input::Key(key), None) => {
                    focus.is_shown = true;
                    focus.step(&buttons, key.direction().unwrap_or(Point::default()));
                    pressed = focus.find(&buttons).filter(|_| key.confirms());
                }
                _ => {}
            }
            self.set_focus(focus);
        }
        match pressed {
            Some((button, command)) if button.enabled => {
                self.run(command.clone(), context);
                if self.focus().is_some() {
                    context.play(Sound::Select);
                }
            }
            Some(_) => {}
            None => self.input(input, context),
        }
    }

    fn paint(&self, painter: &mut Painter) {
        self.draw(painter);
        let buttons = self.buttons(painter.context);
        let focused = self.focus().filter(|focus| focus.is_shown).and_then(|focus| focus.find(&buttons));
        for (button, _) in &buttons {
            painter.button(button);
        }
        if let Some((button, _)) = focused {
            painter.brackets(button.rect.inset(-1));
        }
    }
}

/// The Help and Menu buttons at the foot of a game's panel.
pub fn help_and_menu<C>(help: C, menu: C) -> [(Button, C); 2] {
    let row = super::look::hud::button_row(0);
    [
        Button::new(row.column(0, 2, 0), "Help").key(Key::Function(1)).does(help),
        Button::new(row.column(1, 2, 0), "Menu").key(Key::Escape).does(menu),
    ]
}

/// The button that brings back the game which the game `id` has displaced, if there is one.
pub fn previous_game<C>(
    context: &Context,
    mode: Mode,
    id: GameId,
    row: i32,
    command: C,
) -> Option<(Button, C)> {
    let button = Button::new(super::look::hud::button_row(row), "Previous game").key(Key::Char('l'));
    context.profile.shelf(mode).previous(id).map(|_| button.does(command))
}

/// Moves a cursor along `count` places. Past one end it comes back in at the other.
pub fn wrap(at: usize, by: i32, count: usize) -> usize {
    (at as i32 + by).rem_euclid(count as i32) as usize
}
