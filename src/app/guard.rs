//! A press that was meant for what is no longer there does nothing. Above all that is the second half
//! of a double tap, whose first half changed the screen. A press anywhere else never waits.

use super::App;
use crate::engine::motion::ms;
use crate::engine::screen::Turn;
use crate::engine::ui::{Node, Role};
use crate::gfx::{Point, Rect};
use std::time::Duration;

/// The second half of a double tap comes within this time, and this many logical pixels.
const DOUBLE_TAP: Duration = ms(400);
const NEAR: f32 = 30.0;
/// The same beside a card, whose neighbors the next player may want at once.
const BESIDE_CARD: f32 = 8.0;
/// A quick player's next move is under way when the game ends, and may land anywhere on the result.
const FOLLOW_THROUGH: Duration = ms(700);
/// A card or a button that looks much as it did is pressed again for longer.
const SECOND_LOOK: Duration = ms(1000);

/// What decides the meaning of a press, besides the node under it.
#[derive(Clone, Copy, PartialEq)]
struct Scene {
    screen_changes: u64,
    dialogs: usize,
    turn: Option<Turn>,
}

/// A press that acted, and what the player saw when making it.
struct Press {
    node: Node,
    at: Point,
    time: Duration,
    scene: Scene,
}

#[derive(Default)]
pub struct Guard {
    last_press: Option<Press>,
    screen_changes: u64,
    /// When the screen last changed by itself, in a way that changes what its buttons do.
    surprised_at: Option<Duration>,
}

impl Guard {
    pub fn note_screen_change(&mut self) {
        self.screen_changes += 1;
    }

    pub fn note_surprise(&mut self, now: Duration) {
        self.surprised_at = Some(now);
    }

    /// Whatever a key opens is meant to be pressed.
    pub fn forget_press(&mut self) {
        self.last_press = None;
    }
}

impl App {
    /// Grows with each screen that opens or closes.
    pub fn screen_changes(&self) -> u64 {
        self.guard.screen_changes
    }

    fn scene(&self, nodes: &[Node]) -> Scene {
        Scene {
            screen_changes: self.guard.screen_changes,
            dialogs: nodes.iter().map(|node| node.layer).max().unwrap_or(0),
            turn: self.info().turn,
        }
    }

    /// Called just before the press acts.
    pub(super) fn note_press(&mut self, node: &Node, at: Point) {
        let scene = self.scene(&self.nodes());
        self.guard.last_press = Some(Press { node: node.clone(), at, time: self.context.now(), scene });
    }

    /// Where another press would no longer mean what `press` did, and for how long after it that counts.
    fn changed_by(&self, press: &Press) -> Option<(Rect, Duration)> {
        let (nodes, pressed) = (self.nodes(), &press.node);
        let (before, after) = (press.scene, self.scene(&nodes));
        let within = |reach| Rect::around(press.at, 1, 1).inset(-self.context.style().pixels(reach));
        let in_its_place = nodes.iter().rfind(|node| node.is_live() && node.rect == pressed.rect);
        let is_still_there =
            in_its_place.is_some_and(|node| (node.id, node.role) == (pressed.id, pressed.role));
        match pressed.role {
            _ if after == before && is_still_there => None,
            Role::Board(_) if after.dialogs > before.dialogs => {
                let result = nodes.iter().rfind(|node| node.role == Role::Panel && node.layer > 0)?;
                Some((result.rect, FOLLOW_THROUGH))
            }
            Role::Board(grid) if after.turn != before.turn => {
                let (col, row) = grid.cell_at(press.at)?;
                let has_passed = before.turn.zip(after.turn).is_some_and(|(was, is)| was.player != is.player);
                let card = grid.cell(col, row).union(within(BESIDE_CARD));
                Some((card, if has_passed { SECOND_LOOK } else { DOUBLE_TAP }))
            }
            Role::Button if after == before && in_its_place.is_some() => Some((pressed.rect, SECOND_LOOK)),
            _ => Some((within(NEAR), DOUBLE_TAP)),
        }
    }

    /// If a press at `at`, or with `None` a key, would now do nothing: until when.
    pub fn ignores_until(&self, at: Option<Point>) -> Option<Duration> {
        let repeated = self.guard.last_press.as_ref().zip(at).and_then(|(press, at)| {
            let (place, time) = self.changed_by(press)?;
            place.contains(at).then_some(press.time + time)
        });
        let unseen = self.guard.surprised_at.map(|time| time + DOUBLE_TAP);
        repeated.max(unseen).filter(|&until| self.context.now() < until)
    }
}
