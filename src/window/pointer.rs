//! From winit's mouse and fingers to the app's.
//!
//! For programs that know no fingers, a platform may act out a touch with the mouse. On X11 the cursor
//! moves just before each touch event, and on Windows it may move and click just after. None of that
//! reaches the app.

use crate::engine::{Input, Phase};
use crate::gfx::{Point, Viewport};
use winit::event::{MouseButton, TouchPhase, WindowEvent};

/// A cursor within this many physical pixels of the last touch was put there by that touch.
const ECHO_REACH: f64 = 24.0;

#[derive(Default)]
pub struct Pointer {
    cursor: Option<[f64; 2]>,
    /// `None` once the mouse has really moved.
    last_touch: Option<[f64; 2]>,
    /// Where the app has been told that the cursor is.
    hovered: Option<Point>,
    is_pressed: bool,
}

impl Pointer {
    /// The inputs that `event` brings. Any event may bring a move of the cursor that was held back.
    pub fn translate(&mut self, event: &WindowEvent, viewport: Option<Viewport>) -> Vec<Input> {
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.move_cursor(position.into());
                // The next event shows whether a finger did this.
                return Vec::new();
            }
            WindowEvent::CursorLeft { .. } => self.cursor = None,
            WindowEvent::Touch(touch) => (self.cursor, self.last_touch) = (None, Some(touch.location.into())),
            _ => {}
        }
        let hover = self.hover(viewport);
        let action = match *event {
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.button(state.is_pressed())
            }
            WindowEvent::Touch(touch) => viewport.map(|viewport| Input::Touch {
                finger: touch.id,
                phase: phase(touch.phase),
                at: viewport.to_frame(touch.location.into()),
            }),
            _ => None,
        };
        hover.into_iter().chain(action).collect()
    }

    /// What the cursor is now over, if that is news. A resize moves the picture under a still cursor, too.
    pub fn hover(&mut self, viewport: Option<Viewport>) -> Option<Input> {
        let inside = viewport.zip(self.cursor).filter(|&(viewport, cursor)| viewport.is_in_window(cursor));
        let hovered = inside.map(|(viewport, cursor)| viewport.to_frame(cursor));
        (std::mem::replace(&mut self.hovered, hovered) != hovered).then_some(Input::Pointer(hovered))
    }

    fn move_cursor(&mut self, to: [f64; 2]) {
        let is_echo = self.last_touch.is_some_and(|[x, y]| (to[0] - x).hypot(to[1] - y) <= ECHO_REACH);
        if !is_echo {
            (self.cursor, self.last_touch) = (Some(to), None);
        }
    }

    /// After a touch nothing is hovered, so its echo clicks on nothing.
    fn button(&mut self, is_down: bool) -> Option<Input> {
        if is_down {
            self.is_pressed = self.hovered.is_some();
            self.hovered.map(Input::Click)
        } else {
            std::mem::take(&mut self.is_pressed).then_some(Input::Release)
        }
    }
}

fn phase(phase: TouchPhase) -> Phase {
    match phase {
        TouchPhase::Started => Phase::Down,
        TouchPhase::Moved => Phase::Move,
        TouchPhase::Ended => Phase::Up,
        TouchPhase::Cancelled => Phase::Cancel,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Scaling;
    use winit::event::ElementState::{self, Pressed, Released};
    use winit::event::{DeviceId, Touch};

    fn cursor(x: f64, y: f64) -> WindowEvent {
        WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position: (x, y).into() }
    }

    fn button(state: ElementState) -> WindowEvent {
        WindowEvent::MouseInput { device_id: DeviceId::dummy(), state, button: MouseButton::Left }
    }

    fn touch(phase: TouchPhase, x: f64, y: f64) -> WindowEvent {
        let location = (x, y).into();
        WindowEvent::Touch(Touch { device_id: DeviceId::dummy(), phase, location, force: None, id: 7 })
    }

    fn finger(phase: Phase, x: i32, y: i32) -> Input {
        Input::Touch { finger: 7, phase, at: Point::new(x, y) }
    }

    /// The window is twice the size of its framebuffer, and the loop rests after each batch.
    #[track_caller]
    fn assert_inputs(batches: &[&[WindowEvent]], expected: &[Input]) {
        let viewport = Viewport::new([1280, 720], 1.0, Scaling::default());
        let (mut pointer, mut inputs) = (Pointer::default(), Vec::new());
        for batch in batches {
            inputs.extend(batch.iter().flat_map(|event| pointer.translate(event, viewport)));
            inputs.extend(pointer.hover(viewport));
        }
        assert_eq!(format!("{inputs:?}"), format!("{expected:?}"));
    }

    #[test]
    fn a_click_hovers_first_and_is_released_even_outside() {
        let at = Point::new(50, 30);
        assert_inputs(
            &[&[cursor(100.0, 60.0), button(Pressed)], &[cursor(-5.0, 60.0), button(Released)]],
            &[Input::Pointer(Some(at)), Input::Click(at), Input::Pointer(None), Input::Release],
        );
    }

    #[test]
    fn a_cursor_that_goes_before_a_finger_hovers_nowhere() {
        assert_inputs(
            &[
                &[cursor(100.0, 60.0), touch(TouchPhase::Started, 100.0, 60.0)],
                &[cursor(-20.0, 800.0), touch(TouchPhase::Moved, -20.0, 800.0)],
                &[cursor(300.0, 60.0), touch(TouchPhase::Cancelled, 300.0, 60.0)],
            ],
            &[finger(Phase::Down, 50, 30), finger(Phase::Move, -10, 400), finger(Phase::Cancel, 150, 30)],
        );
    }

    #[test]
    fn a_tap_ends_the_hover_and_is_no_click_but_the_mouse_works_afterwards() {
        let hover = Input::Pointer(Some(Point::new(5, 5)));
        assert_inputs(
            &[
                &[cursor(10.0, 10.0)],
                &[touch(TouchPhase::Started, 100.0, 60.0), touch(TouchPhase::Ended, 104.0, 60.0)],
                &[cursor(100.0, 60.0), button(Pressed), button(Released)],
                &[cursor(10.0, 10.0)],
            ],
            &[
                hover.clone(),
                Input::Pointer(None),
                finger(Phase::Down, 50, 30),
                finger(Phase::Up, 52, 30),
                hover,
            ],
        );
    }
}
