//! Keys: shortcuts, and the focus that Tab and the arrows move among the nodes.

use super::App;
use crate::engine::ui::{Id, Node, Role};
use crate::engine::{Device, Input, Key};
use crate::gfx::{Point, Rect};

/// The buttons of the topmost dialog, or without one of the whole screen.
pub fn reachable(nodes: &[Node]) -> Vec<&Node> {
    let buttons =
        || nodes.iter().filter(|node| node.is_live() && matches!(node.role, Role::Button | Role::Stepper));
    let top = buttons().map(|node| node.layer).max();
    buttons().filter(|node| Some(node.layer) == top).collect()
}

/// The node with the focus. If that has gone, the focus is where it would start.
pub fn focused(nodes: &[Node], focus: Option<Id>) -> Option<&Node> {
    let (focus, reachable) = (focus?, reachable(nodes));
    let with = |test: &dyn Fn(&Node) -> bool| reachable.iter().copied().find(|node| test(node));
    with(&|node| node.id == focus).or_else(|| with(&|node| node.is_default)).or(reachable.first().copied())
}

/// The nearest node in `direction`, preferring those straight ahead.
fn nearest<'a>(nodes: &[&'a Node], from: Rect, direction: Point) -> Option<&'a Node> {
    let cost = |to: Rect| {
        let across = (to.x - from.right()).max(from.x - to.right());
        let down = (to.y - from.bottom()).max(from.y - to.bottom());
        let shift = Point::new(to.center().x - from.center().x, to.center().y - from.center().y);
        let is_ahead = shift.x * direction.x + shift.y * direction.y > 0;
        match direction.y {
            0 if is_ahead && across >= 0 && down < 0 => Some(8 * across + shift.y.abs()),
            0 if is_ahead && across >= 0 => Some(100_000 + across + 8 * down),
            _ if is_ahead && direction.y != 0 && down >= 0 => {
                Some(64 * down + 4 * across.max(0) + shift.x.abs())
            }
            _ => None,
        }
    };
    let costs = nodes.iter().filter_map(|&node| Some((cost(node.rect)?, node)));
    costs.min_by_key(|&(cost, _)| cost).map(|(_, node)| node)
}

/// Where `key` takes the focus. The first key only shows it.
fn moved(nodes: &[Node], focus: Option<Id>, key: Key) -> Option<Id> {
    let Some(from) = focused(nodes, focus) else {
        return focused(nodes, Some("".into())).map(|node| node.id);
    };
    let reachable = reachable(nodes);
    let (place, count) = (reachable.iter().position(|node| node.id == from.id)?, reachable.len());
    let to = match key.direction() {
        Some(direction) => nearest(&reachable, from.rect, direction).unwrap_or(from),
        None => reachable[(place + if key == Key::BackTab { count - 1 } else { 1 }) % count],
    };
    Some(to.id)
}

impl App {
    pub(super) fn key(&mut self, key: Key) {
        self.context.set_device(Device::Keyboard);
        self.guard.forget_press();
        if self.ignores_until(None).is_some() {
            return;
        }
        let nodes = self.nodes();
        // Help opens on top of a dialog, which a button beneath it would close.
        let lowest = if key == Key::Function(1) { self.stack.len() - 1 } else { 0 };
        let is_bound = |node: &&Node| node.key == Some(key) && !node.is_covered && node.screen >= lowest;
        if let Some(bound) = nodes.iter().rfind(is_bound) {
            return self.activate(bound);
        }
        if self.global_key(key) {
            return;
        }
        // A board has a cursor of its own, which the arrows move.
        let is_menu = !nodes.iter().any(|node| node.is_live() && node.grid().is_some());
        let focus = self.top().focus;
        let by_default = || nodes.iter().rfind(|node| node.is_live() && node.is_default);
        match focused(&nodes, focus).or_else(by_default) {
            _ if matches!(key, Key::Tab | Key::BackTab) || (is_menu && key.direction().is_some()) => {
                self.top_mut().focus = moved(&nodes, focus, key);
            }
            Some(node) if key.confirms() => self.activate(node),
            _ => {
                if key.direction().is_some() {
                    self.top_mut().focus = None;
                }
                self.tell_screen(&Input::Key(key));
                self.follow_board();
            }
        }
    }
}
