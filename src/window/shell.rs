//! The event loop: turns window events into inputs, and sleeps until the app next needs to wake.

use super::clock::{Clock, today};
use super::presenter::{Presenter, PresenterChoice};
use super::services::Services;
use super::viewport::{Viewport, opening_size};
use super::{Message, icon, keys};
use crate::Error;
use crate::app::{App, Effect, Input};
use crate::gfx::{Canvas, Point, SCREEN};
use crate::profile::Change;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{ElementState, MouseButton, MouseScrollDelta, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Window, WindowId};

/// A size is remembered once the window has kept it for this long.
const RESIZE_SETTLES: Duration = Duration::from_millis(700);
const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(160, 90);
/// The distance on a touchpad that counts as a notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

/// The presenter comes first, because it must be dropped before its window.
struct Display {
    presenter: Presenter,
    window: Arc<Window>,
}

pub struct Shell {
    app: App,
    services: Services,
    clock: Clock,
    frame: Canvas,
    choice: PresenterChoice,
    display: Option<Display>,
    size: PhysicalSize<u32>,
    remember_size_at: Option<Instant>,
    /// Fullscreen came from the command line, and is not to be stored as a setting.
    is_fullscreen_borrowed: bool,
    cursor: Option<PhysicalPosition<f64>>,
    pointer: Option<Point>,
    scrolled: f64,
    modifiers: ModifiersState,
    has_had_focus: bool,
    failure: Option<Error>,
}

impl Shell {
    pub fn new(app: App, services: Services, choice: PresenterChoice, is_fullscreen_borrowed: bool) -> Self {
        Self {
            app,
            services,
            clock: Clock::new(Instant::now()),
            frame: Canvas::new(SCREEN.w, SCREEN.h),
            choice,
            display: None,
            size: PhysicalSize::default(),
            remember_size_at: None,
            is_fullscreen_borrowed,
            cursor: None,
            pointer: None,
            scrolled: 0.0,
            modifiers: ModifiersState::empty(),
            has_had_focus: false,
            failure: None,
        }
    }

    /// Waits until everything is saved.
    pub fn into_failure(self) -> Option<Error> {
        self.failure
    }

    fn open(&self, event_loop: &ActiveEventLoop) -> Result<Display, Error> {
        let settings = &self.app.profile().settings;
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let monitor = monitor.map(|monitor| monitor.size()).filter(|size| size.width >= SMALLEST.width);
        let monitor = monitor.unwrap_or(PhysicalSize::new(1920, 1080));
        let fits = |&[width, height]: &[u32; 2]| {
            (SMALLEST.width..=monitor.width).contains(&width)
                && (SMALLEST.height..=monitor.height).contains(&height)
        };
        let attributes = Window::default_attributes()
            .with_title("Pairfall")
            .with_window_icon(icon::icon())
            .with_inner_size(
                settings.window_size.filter(fits).map_or(opening_size(monitor), PhysicalSize::from),
            )
            .with_min_inner_size(SMALLEST)
            .with_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        // The name ties the window to its .desktop file, on Wayland too.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "pairfall", "pairfall");
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| Error::Window(format!("cannot open a window: {error}")))?;
        let window = Arc::new(window);
        Ok(Display { presenter: Presenter::new(&window, self.choice)?, window })
    }

    fn viewport(&self) -> Option<Viewport> {
        let settings = &self.app.profile().settings;
        Viewport::new(self.size, settings.whole_scaling, settings.scanlines)
    }

    fn catch_up(&mut self) {
        self.app.advance(self.clock.read(Instant::now(), self.app.next_wake()));
    }

    fn request_redraw(&self) {
        self.display.iter().for_each(|display| display.window.request_redraw());
    }

    fn send(&mut self, input: Input) {
        self.catch_up();
        if matches!(input, Input::Click(_) | Input::Key(_) | Input::Focus(true)) {
            self.app.input(Input::Today(today()));
        }
        self.app.input(input);
        self.request_redraw();
    }

    /// A resize or a new scaling moves the picture under a still pointer, too.
    fn update_pointer(&mut self) {
        let pointer = self.cursor.and_then(|cursor| self.viewport()?.to_frame(cursor));
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            self.send(Input::Pointer(pointer));
        }
    }

    fn resized(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
        self.remember_size_at = Some(Instant::now() + RESIZE_SETTLES);
        if self.viewport().is_none() {
            self.send(Input::Minimized);
        }
        self.request_redraw();
    }

    fn remember_size(&mut self) {
        let is_free =
            |display: &Display| display.window.fullscreen().is_none() && !display.window.is_maximized();
        if self.remember_size_at.take().is_some()
            && self.viewport().is_some()
            && self.display.as_ref().is_some_and(is_free)
        {
            self.app.input(Input::WindowSize(self.size.into()));
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        self.scrolled += match delta {
            MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
        };
        let notches = self.scrolled.trunc();
        self.scrolled -= notches;
        if notches != 0.0 {
            self.send(Input::Wheel(notches as i32));
        }
    }

    fn redraw(&mut self) {
        self.catch_up();
        let (Some(viewport), Some(Display { presenter, window })) = (self.viewport(), &mut self.display)
        else {
            return;
        };
        self.app.draw(&mut self.frame);
        window.pre_present_notify();
        if presenter.present(&self.frame, viewport).is_err() && window.inner_size() != self.size {
            // The surface was out of date. The frame is skipped, and the next has the right size.
            self.size = window.inner_size();
            window.request_redraw();
        }
    }

    fn carry_out_effects(&mut self, event_loop: &ActiveEventLoop) {
        let wants_fullscreen = self.app.profile().settings.fullscreen;
        self.is_fullscreen_borrowed &= wants_fullscreen;
        for mut effect in self.app.take_effects() {
            match &mut effect {
                Effect::Quit => event_loop.exit(),
                Effect::Screenshot => self.app.draw(&mut self.frame),
                Effect::Store(Change::Settings { .. }) => {
                    let window = self.display.as_ref().map(|display| &display.window);
                    if let Some(window) =
                        window.filter(|window| window.fullscreen().is_some() != wants_fullscreen)
                    {
                        window.set_fullscreen(wants_fullscreen.then_some(Fullscreen::Borderless(None)));
                    }
                }
                _ => {}
            }
            self.services.carry_out(effect, &self.frame);
        }
    }
}

impl ApplicationHandler<Message> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_some() {
            return;
        }
        match self.open(event_loop) {
            Ok(display) => {
                self.size = display.window.inner_size();
                self.display = Some(display);
                // The time it took to open is not the player's.
                self.clock = Clock::new(Instant::now());
                self.request_redraw();
            }
            Err(error) => {
                self.failure = Some(error);
                event_loop.exit();
            }
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        // Timers run here and not in the redraw, which a hidden window may never get.
        let now = Instant::now();
        if cause != StartCause::Init
            && self.app.next_wake().is_some_and(|wake| self.clock.instant_of(wake) <= now)
        {
            self.catch_up();
            self.request_redraw();
        }
        if self.remember_size_at.is_some_and(|at| at <= now) {
            self.remember_size();
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Input(input) => self.send(*input),
            Message::Interrupted => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if self.display.as_ref().is_none_or(|display| display.window.id() != id) {
            return;
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.redraw(),
            WindowEvent::Resized(size) => self.resized(size),
            WindowEvent::Focused(is_focused) => {
                // Some platforms announce "not focused" before the window has even appeared.
                self.has_had_focus |= is_focused;
                if self.has_had_focus {
                    self.send(Input::Focus(is_focused));
                }
            }
            WindowEvent::Occluded(true) if self.has_had_focus => self.send(Input::Minimized),
            WindowEvent::CursorMoved { position, .. } => self.cursor = Some(position),
            WindowEvent::CursorLeft { .. } => self.cursor = None,
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                self.pointer.into_iter().for_each(|at| self.send(Input::Click(at)));
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses stand for keys that were already down when the focus came.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                let key = keys::translate(&event.logical_key, event.physical_key, self.modifiers);
                key.filter(|key| !event.repeat || key.repeats())
                    .into_iter()
                    .for_each(|key| self.send(Input::Key(key)));
            }
            WindowEvent::DroppedFile(path) => self.services.open(path),
            _ => {}
        }
        self.update_pointer();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.carry_out_effects(event_loop);
        let wake = self.app.next_wake().map(|wake| self.clock.instant_of(wake));
        let earliest = wake.into_iter().chain(self.remember_size_at).min();
        event_loop.set_control_flow(earliest.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_some() {
            self.remember_size();
            self.send(Input::Closing);
            self.carry_out_effects(event_loop);
        }
        // On Wayland a surface that outlives the event loop crashes.
        self.display = None;
    }
}
