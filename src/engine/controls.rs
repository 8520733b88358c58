//! The buttons and keys that every game has.

use super::look::Symbol;
use super::ui::Button;
use super::{Context, Key, Route};
use crate::profile::{GameId, Mode};

/// What they ask for. A game's own commands include these.
#[derive(Debug, Clone, Copy)]
pub enum Common {
    /// Brings back the game that this one has displaced.
    LastGame(Mode, GameId),
    Help,
    Home,
    Arcade,
}

impl Common {
    pub fn run(self, context: &mut Context) {
        match self {
            Self::LastGame(mode, id) => {
                if let Some(previous) = context.profile().shelf(mode).previous(id) {
                    context.start(Route::from(previous));
                }
            }
            Self::Help => context.push(Route::Help(None)),
            Self::Home => context.start(Route::Home),
            Self::Arcade => context.start(Route::Arcade),
        }
    }

    pub fn button<C: 'static>(self, wrap: fn(Self) -> C) -> Button<C> {
        let (name, key, symbol) = match self {
            Self::LastGame(..) => ("last-game", Key::Char('l'), Symbol::CLOCK),
            Self::Help => ("help", Key::Function(1), Symbol::HELP),
            Self::Home => ("home", Key::Escape, Symbol::HOME),
            Self::Arcade => ("arcade", Key::Escape, Symbol::JOYSTICK),
        };
        Button::new(name, wrap(self)).key(key).symbol(symbol)
    }

    /// It keeps its place while there is no such game, so that no button moves when there is one.
    pub fn last_game_button<C: 'static>(
        context: &Context,
        mode: Mode,
        id: GameId,
        wrap: fn(Self) -> C,
    ) -> Button<C> {
        Self::LastGame(mode, id).button(wrap).enabled(Self::last_game(context, mode, id).is_some())
    }

    pub fn last_game(context: &Context, mode: Mode, id: GameId) -> Option<Self> {
        context.profile().shelf(mode).previous(id).map(|_| Self::LastGame(mode, id))
    }
}

/// Moves a cursor along `count` places. Past one end it comes back in at the other.
pub fn wrap(at: usize, by: i32, count: usize) -> usize {
    (at as i32 + by).rem_euclid(count as i32) as usize
}
