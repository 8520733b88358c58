//! Buttons. A screen lists its buttons once, and that list is drawn, clicked and bound to keys.

use super::Key;
use crate::gfx::{Point, Rect};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The thing to do next.
    Primary,
    /// The current one of several choices.
    Chosen,
    /// Takes typing.
    Field,
    /// A shortcut with nothing to click, or an area that its screen draws.
    Hidden,
}

/// How a button looks and what presses it.
#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub rect: Rect,
    pub label: String,
    pub key: Option<Key>,
    pub look: Look,
    pub enabled: bool,
}

impl Button {
    pub fn new(rect: Rect, label: impl Into<String>) -> Self {
        Self { rect, label: label.into(), key: None, look: Look::Plain, enabled: true }
    }

    pub fn shortcut(key: Key) -> Self {
        Self::new(Rect::default(), "").key(key).look(Look::Hidden)
    }

    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        self.look(if is_chosen { Look::Chosen } else { Look::Plain })
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn does<C>(self, command: C) -> (Self, C) {
        (self, command)
    }
}

/// A screen's buttons, each with that screen's command.
pub type Buttons<C> = Vec<(Button, C)>;

/// The keyboard's place in a menu. It is a point rather than an index, so that it stays put when
/// the buttons around it change.
#[derive(Debug, Clone, Copy)]
pub struct Focus {
    pub at: Point,
    /// Hidden until a key is pressed.
    pub is_shown: bool,
}

impl Focus {
    pub fn on(rect: Rect) -> Self {
        Self { at: rect.center(), is_shown: false }
    }

    /// The button that has the focus.
    pub fn find<'a, C>(&self, buttons: &'a [(Button, C)]) -> Option<&'a (Button, C)> {
        let distance = |rect: Rect| {
            let gap = |at: i32, low: i32, high: i32| (low - at).max(at - high).max(0);
            gap(self.at.x, rect.x, rect.right()) + gap(self.at.y, rect.y, rect.bottom())
        };
        reachable(buttons).min_by_key(|(button, _)| distance(button.rect))
    }

    /// Moves to the nearest button in `direction`, preferring those straight ahead.
    pub fn step<C>(&mut self, buttons: &[(Button, C)], direction: Point) {
        let Some(from) = self.find(buttons).map(|(button, _)| button.rect) else { return };
        let cost = |to: Rect| {
            let across = (to.x - from.right()).max(from.x - to.right());
            let down = (to.y - from.bottom()).max(from.y - to.bottom());
            let shift = Point::new(to.center().x - from.center().x, to.center().y - from.center().y);
            let is_ahead = shift.x * direction.x + shift.y * direction.y > 0;
            match direction.y {
                0 if is_ahead && across >= 0 && down < 0 => Some(8 * across + shift.y.abs()),
                0 if is_ahead && across >= 0 => Some(10_000 + across + 8 * down),
                _ if is_ahead && direction.y != 0 && down >= 0 => {
                    Some(64 * down + 4 * across.max(0) + shift.x.abs())
                }
                _ => None,
            }
        };
        let costs = reachable(buttons).filter_map(|(button, _)| Some((cost(button.rect)?, button.rect)));
        if let Some((_, to)) = costs.min_by_key(|&(cost, _)| cost) {
            self.at = to.center();
        }
    }
}

fn reachable<C>(buttons: &[(Button, C)]) -> impl Iterator<Item = &(Button, C)> {
    buttons.iter().filter(|(button, _)| button.enabled && !button.rect.is_empty())
}
