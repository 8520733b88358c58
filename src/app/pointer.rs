//! The mouse and fingers. A click acts at once. A finger acts when it lifts, so that it can look
//! first and slide off; on a board, two fingers zoom and pan.

use super::App;
use crate::engine::motion::ms;
use crate::engine::ui::{Grid, Id, Node, Role};
use crate::engine::{Device, Effect, Input, Phase};
use crate::gfx::Point;
use std::time::Duration;

/// A press that has moved by more logical pixels than this is a drag.
const SLOP: f32 = 10.0;
/// On a zoomed board, a drag that starts sooner than this pans. A later one chooses another group.
const HOLD: Duration = ms(300);
const ZOOM_PER_NOTCH: f32 = 1.25;

#[derive(Default)]
pub struct Gesture {
    fingers: Vec<Finger>,
    hold: Option<Hold>,
}

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    at: Point,
}

/// The node that was pressed, for as long as it is.
#[derive(Clone, Copy)]
struct Hold {
    node: Id,
    from: Point,
    last: Point,
    since: Duration,
    /// The view has been moved, so letting go chooses nothing.
    is_panning: bool,
}

impl Gesture {
    /// What is still pressed does nothing when it is let go.
    pub fn cancel(&mut self) {
        self.hold = None;
    }
}

fn distance(from: Point, to: Point) -> f32 {
    ((to.x - from.x) as f32).hypot((to.y - from.y) as f32)
}

fn midpoint(from: Point, to: Point) -> Point {
    Point::new((from.x + to.x) / 2, (from.y + to.y) / 2)
}

impl App {
    fn node_at(&self, at: Point) -> Option<Node> {
        self.nodes().into_iter().rfind(|node| node.is_live() && node.rect.contains(at))
    }

    fn held_node(&self) -> Option<Node> {
        let held = self.gesture.hold?.node;
        self.nodes()
            .into_iter()
            .rfind(|node| node.is_live() && node.id == held && node.role != Role::Shortcut)
    }

    pub(super) fn hover(&mut self, at: Option<Point>) {
        self.context.set_pointer(at);
        let Some(at) = at else { return };
        self.context.set_device(Device::Mouse);
        self.tell_screen(&Input::Pointer(Some(at)));
        self.drag(at);
    }

    pub(super) fn click(&mut self, at: Point) {
        self.context.set_device(Device::Mouse);
        let Some(node) = self.press(at) else { return };
        // On a zoomed board a click may be the start of a drag, so it waits for the release.
        if node.role != Role::Slider && !node.grid().is_some_and(|grid| grid.is_zoomed()) {
            self.release(at);
        }
    }

    /// Takes hold of the node at `at`.
    fn press(&mut self, at: Point) -> Option<Node> {
        let (node, since) = (self.node_at(at), self.context.now());
        let hold = |node: &Node, is_panning| Hold { node: node.id, from: at, last: at, since, is_panning };
        if self.ignores_until(Some(at)).is_some() {
            // It chooses nothing, but may still go on to pan or zoom a board.
            self.gesture.hold = node.filter(|node| node.grid().is_some()).map(|board| hold(&board, true));
            return None;
        }
        self.context.set_pointer(Some(at));
        self.top_mut().focus = None;
        self.gesture.hold = node.as_ref().map(|node| hold(node, false));
        self.tell_screen(&if node.is_some() { Input::Pointer(Some(at)) } else { Input::Click(at) });
        if let Some(slider) = node.as_ref().filter(|node| node.role == Role::Slider) {
            self.activate(slider);
        }
        node
    }

    fn drag(&mut self, at: Point) {
        let (Some(node), Some(mut hold)) = (self.held_node(), self.gesture.hold) else { return };
        if node.role == Role::Slider {
            return self.activate(&node);
        }
        let Some(grid) = node.grid().filter(Grid::is_zoomed) else { return };
        let is_early = !self.context.is_finger() || self.context.now() < hold.since + HOLD;
        hold.is_panning |= is_early && distance(hold.from, at) > self.context.style().pixels(SLOP) as f32;
        if hold.is_panning {
            self.top_mut().view.camera.pan(&grid, Point::new(at.x - hold.last.x, at.y - hold.last.y));
            hold.last = at;
            self.context.set_pointer(self.context.pointer().filter(|_| !self.context.is_finger()));
        }
        self.gesture.hold = Some(hold);
    }

    pub(super) fn release(&mut self, at: Point) {
        let node = self.held_node().filter(|node| node.rect.contains(at) && node.role != Role::Slider);
        let (Some(hold), Some(node)) = (self.gesture.hold.take(), node) else { return };
        if hold.is_panning {
            return;
        }
        self.note_press(&node, at);
        let earlier_effects = self.context.effects().len();
        match node.grid().filter(|grid| grid.is_too_fine(self.context.is_finger())) {
            Some(grid) => self.top_mut().view.camera.close_in(&grid, at),
            None => self.activate(&node),
        }
        if self.context.effects()[earlier_effects..].iter().any(Effect::leads_out_of_the_app) {
            self.guard.note_screen_change();
        }
    }

    pub(super) fn touch(&mut self, id: u64, phase: Phase, at: Point) {
        self.context.set_device(Device::Finger);
        let place = self.gesture.fingers.iter().position(|finger| finger.id == id);
        match (phase, place) {
            (Phase::Down, _) => self.finger_down(Finger { id, at }),
            (_, None) => {}
            (Phase::Move, Some(place)) => self.finger_moved(place, at),
            (Phase::Up | Phase::Cancel, Some(place)) => {
                self.gesture.fingers.remove(place);
                if place == 0 {
                    self.context.set_pointer(Some(at));
                    if phase == Phase::Up {
                        self.release(at);
                    }
                    self.gesture.cancel();
                    self.context.set_pointer(None);
                }
                // Only now, so that the buttons did not move under the first touch.
                self.context.observe(&Input::CoarsePointer);
            }
        }
    }

    fn finger_down(&mut self, finger: Finger) {
        self.gesture.fingers.retain(|other| other.id != finger.id);
        self.gesture.fingers.push(finger);
        if self.gesture.fingers.len() == 1 {
            self.press(finger.at);
        } else if self.held_node().is_some_and(|node| node.grid().is_some())
            && let Some(hold) = &mut self.gesture.hold
        {
            hold.is_panning = true;
            self.context.set_pointer(None);
        }
    }

    fn finger_moved(&mut self, place: usize, at: Point) {
        let was_at = std::mem::replace(&mut self.gesture.fingers[place].at, at);
        let grid = self.held_node().and_then(|node| node.grid());
        match (&self.gesture.fingers[..], grid) {
            ([first, second], Some(grid)) => {
                let (first, other) = (first.at, if place == 0 { second.at } else { first.at });
                let factor = distance(other, at).max(1.0) / distance(other, was_at).max(1.0);
                self.top_mut().view.camera.pinch(&grid, factor, midpoint(other, was_at), midpoint(other, at));
                self.gesture.hold = self.gesture.hold.map(|hold| Hold { last: first, ..hold });
            }
            _ if place == 0 => {
                self.context.set_pointer(self.gesture.hold.filter(|hold| !hold.is_panning).map(|_| at));
                self.drag(at);
            }
            _ => {}
        }
    }

    pub(super) fn wheel(&mut self, notches: i32) {
        let pointed = self.context.pointer().and_then(|at| Some((at, self.node_at(at)?)));
        match pointed.map(|(at, node)| (at, node.role, node.id)) {
            Some((at, Role::Board(grid), _)) if grid.is_zoomed() || grid.is_too_fine(true) => {
                self.top_mut().view.camera.pinch(&grid, ZOOM_PER_NOTCH.powi(notches), at, at);
            }
            Some((_, Role::Stepper, id)) => {
                for _ in 0..notches.unsigned_abs().min(100) {
                    if let Some(node) = self.nodes().into_iter().find(|node| node.id == id) {
                        self.activate(&Node { action: node.steps[usize::from(notches > 0)].clone(), ..node });
                    }
                }
            }
            _ => self.tell_screen(&Input::Wheel(notches)),
        }
    }
}
