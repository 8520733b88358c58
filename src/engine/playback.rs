//! The controls of a replay: play and pause, speed, single steps, and the bar to drag.

use super::look::{Painter, Symbol};
use super::motion::ms;
use super::ui::{Button, Ui};
use super::{Context, Key};
use crate::gfx::Rect;
use crate::message;
use std::time::Duration;

const PACE: Duration = ms(750);
const SPEEDS: [u32; 4] = [1, 2, 4, 8];

/// A game that is shown step by step.
pub trait Tape {
    /// The steps that have been shown.
    fn position(&self) -> usize;

    fn length(&self) -> usize;

    /// Where it starts over.
    fn beginning(&self) -> usize {
        0
    }

    /// Shows the next step as it happens.
    fn step(&mut self, context: &mut Context);

    fn go_to(&mut self, position: usize, context: &Context);
}

/// A replay's own commands include these.
#[derive(Debug, Clone, Copy)]
pub enum Control {
    PlayOrPause,
    Forward,
    GoTo(usize),
    /// Goes to the step that the pointer is over, along this track.
    Seek(Rect),
    Faster,
}

pub struct Playback<T> {
    pub tape: T,
    speed: u32,
    /// `None` while paused.
    pub next_step_at: Option<Duration>,
}

impl<T: Tape> Playback<T> {
    /// It plays from the beginning, unless it is `paused_at` a step.
    pub fn new(mut tape: T, paused_at: Option<usize>, context: &Context) -> Self {
        tape.go_to(paused_at.unwrap_or(tape.beginning()).min(tape.length()), context);
        Self { tape, speed: 1, next_step_at: paused_at.is_none().then(|| context.now() + PACE) }
    }

    pub fn is_at_end(&self) -> bool {
        self.tape.position() == self.tape.length()
    }

    pub fn pause(&mut self) {
        self.next_step_at = None;
    }

    pub fn run(&mut self, control: Control, context: &mut Context) {
        let was_due = self.next_step_at.take();
        match control {
            Control::PlayOrPause if was_due.is_some() => {}
            Control::PlayOrPause => {
                if self.is_at_end() {
                    self.tape.go_to(self.tape.beginning(), context);
                }
                self.next_step_at = Some(context.now() + PACE / 4);
            }
            Control::Forward => self.tape.step(context),
            Control::GoTo(position) => self.tape.go_to(position, context),
            Control::Seek(track) => {
                self.tape.go_to(context.pointer_along(track, self.tape.length()), context)
            }
            Control::Faster => {
                self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(1);
                self.next_step_at = was_due;
            }
        }
    }

    /// For when [`Self::next_step_at`] has come.
    pub fn advance(&mut self, context: &mut Context) {
        self.tape.step(context);
        self.next_step_at = (!self.is_at_end()).then(|| context.now() + PACE / self.speed);
    }

    /// Play or pause, and the speed.
    pub fn buttons<C: 'static>(&self, wrap: fn(Control) -> C) -> [Button<C>; 2] {
        let (toggle, symbol) =
            if self.next_step_at.is_some() { ("pause", Symbol::PAUSE) } else { ("play", Symbol::PLAY) };
        let speed = message!("speed", times = self.speed);
        [
            Button::new("play", wrap(Control::PlayOrPause)).label(toggle).key(Key::SPACE).symbol(symbol),
            Button::new("speed", wrap(Control::Faster)).label(speed).key('s').symbol(Symbol::FAST),
        ]
    }

    /// One step back, and one on.
    pub fn steps<C: 'static>(&self, wrap: fn(Control) -> C) -> [Button<C>; 2] {
        let position = self.tape.position();
        let back = Button::new("step-back", wrap(Control::GoTo(position.saturating_sub(1))));
        let on = Button::new("step-on", wrap(Control::Forward));
        [
            back.key(Key::Left).symbol(Symbol::LEFT).enabled(position > 0),
            on.key(Key::Right).symbol(Symbol::RIGHT).enabled(!self.is_at_end()),
        ]
    }

    /// The bar, and the keys for its two ends.
    pub fn lay_out_bar<C: 'static>(&self, ui: &mut Ui<C>, place: Rect, wrap: fn(Control) -> C) {
        let (track, length) = (place.centered_within(place.w - 10, 5), self.tape.length());
        let done = track.w * self.tape.position() as i32 / length.max(1) as i32;
        ui.slider("scrubber", place, wrap(Control::Seek(track)), move |painter, _| {
            draw_bar(painter, track, done)
        });
        let beginning = self.tape.beginning();
        for (key, position) in [(Key::Home, beginning), ('r'.into(), beginning), (Key::End, length)] {
            ui.shortcut(Button::new("jump", wrap(Control::GoTo(position))).key(key));
        }
    }
}

fn draw_bar(painter: &mut Painter, track: Rect, done: i32) {
    let theme = painter.theme;
    painter.slot(track.inset(-1));
    painter.canvas.fill(track.part(0, 0, done, track.h), theme.good);
    painter.plate(Rect::around(track.corner().offset(done, track.h / 2), 9, 17), theme.paper, theme.paper);
}
