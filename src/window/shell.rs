//! The event loop: turns window events into inputs, and sleeps until the app next needs to wake.

use super::clock::{Clock, day};
use super::display::Display;
use super::file_dialog::Wanted;
use super::keys::Keyboard;
use super::pointer::Pointer;
use super::presenter::{PresenterChoice, Trouble};
use super::services::Services;
use super::size::GivenSize;
use super::{Message, Options};
use crate::app::App;
use crate::engine::{Effect, Input};
use crate::gfx::{Canvas, Shape, Viewport};
use crate::{Error, message};
use jiff::civil::Date;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{MouseScrollDelta, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

/// A window has come to rest once it has kept its size for this long.
const SETTLING_TIME: Duration = Duration::from_millis(700);
/// The distance on a touchpad that counts as a notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

pub struct Shell {
    app: App,
    /// `None` once all is saved.
    services: Option<Services>,
    proxy: EventLoopProxy<Message>,
    clock: Clock,
    /// The day that the app was last told of, and when it ends.
    day: Option<(Date, Instant)>,
    frame: Canvas,
    /// What the app was last told.
    shape: Option<Shape>,
    choice: PresenterChoice,
    /// `None` once the player has resized the window.
    given_size: Option<GivenSize>,
    display: Option<Display>,
    settles_at: Option<Instant>,
    pointer: Pointer,
    scrolled: f64,
    keyboard: Keyboard,
    has_had_focus: bool,
    /// The files of one drop come as an event each.
    dropped: Vec<PathBuf>,
    failure: Option<Error>,
}

impl Shell {
    pub fn new(app: App, services: Services, proxy: EventLoopProxy<Message>, options: Options) -> Self {
        Self {
            app,
            services: Some(services),
            proxy,
            clock: Clock::new(Instant::now()),
            day: None,
            frame: Canvas::new(0, 0),
            shape: None,
            choice: options.presenter,
            given_size: options.size.map(GivenSize::new),
            display: None,
            settles_at: None,
            pointer: Pointer::default(),
            scrolled: 0.0,
            keyboard: Keyboard::default(),
            has_had_focus: false,
            dropped: Vec::new(),
            failure: None,
        }
    }

    /// Saves, if the event loop broke off before it could, and says why the game ended.
    pub fn finish(mut self) -> Result<(), Error> {
        self.close();
        self.failure.map_or(Ok(()), Err)
    }

    /// Opens a window, in place of any that there is.
    fn open(&mut self, event_loop: &ActiveEventLoop, choice: PresenterChoice) {
        match Display::open(
            event_loop,
            self.proxy.clone(),
            &self.app.profile().settings,
            self.given_size,
            choice,
        ) {
            Ok(display) => {
                display.window.request_redraw();
                self.display = Some(display);
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    /// Waits until all is saved. It asks nothing of the window system, which may be gone.
    fn close(&mut self) {
        if self.display.is_some() {
            self.catch_up();
            self.app.input(Input::Closing);
            self.carry_out_effects();
        }
        self.services = None;
        self.display = None;
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.failure.get_or_insert(error);
        event_loop.exit();
    }

    fn viewport(&self) -> Option<Viewport> {
        self.display.as_ref()?.viewport(&self.app.profile().settings)
    }

    fn catch_up(&mut self) {
        self.app.advance(self.clock.read(Instant::now(), self.app.next_wake()));
    }

    fn request_redraw(&self) {
        if let Some(display) = &self.display {
            display.window.request_redraw();
        }
    }

    fn send(&mut self, input: Input) {
        self.catch_up();
        self.app.input(input);
        self.request_redraw();
    }

    /// The date is read at every wake-up, because timers stand still while the machine sleeps.
    fn follow_date(&mut self) {
        let (today, left) = day();
        self.app.set_time_to_midnight(left);
        if self.day.replace((today, Instant::now() + left)).is_none_or(|(told, _)| told != today) {
            self.send(Input::Today(today));
        }
    }

    /// Gives the framebuffer and the app the window's shape, which its size, its scale factor and the
    /// scaling setting all change. `None` while there is nothing to see.
    fn follow_shape(&mut self) -> Option<Viewport> {
        let viewport = self.viewport()?;
        let shape = viewport.shape;
        if self.shape.replace(shape) != Some(shape) {
            self.frame = Canvas::new(shape.width, shape.height);
            self.send(Input::Resize(shape));
        }
        Some(viewport)
    }

    fn focus_changed(&mut self, is_focused: bool) {
        if !is_focused {
            self.keyboard.lose_focus();
        } else if let Some(services) = &mut self.services {
            services.watcher.renew();
        }
        // Some platforms announce "not focused" before the window has even appeared.
        self.has_had_focus |= is_focused;
        if self.has_had_focus {
            self.send(Input::Focus(is_focused));
        }
    }

    fn resized(&mut self, size: PhysicalSize<u32>) {
        let Some(display) = &mut self.display else { return };
        display.size = size;
        // Until the window has had the focus, only the window manager can have resized it.
        if let Some(given) = self.given_size.as_mut().filter(|_| !self.has_had_focus) {
            given.granted = display.size_to_store().unwrap_or(given.granted);
        }
        self.settles_at = Some(Instant::now() + SETTLING_TIME);
        self.sync_fullscreen();
        self.send(if self.viewport().is_none() { Input::Minimized } else { Input::Shown });
        self.request_redraw();
    }

    fn rescaled(&mut self, scale_factor: f64) {
        if let Some(display) = &mut self.display {
            display.scale_factor = scale_factor;
        }
    }

    /// No platform announces fullscreen, so it is looked for whenever the size changes.
    fn sync_fullscreen(&mut self) {
        self.apply_fullscreen_setting();
        let Some(Display { fullscreen, window, .. }) = &mut self.display else { return };
        if let Some(is_on) = fullscreen.follow_window(window) {
            self.send(Input::Fullscreen(is_on));
        }
    }

    fn apply_fullscreen_setting(&mut self) {
        let Some(Display { fullscreen, window, .. }) = &mut self.display else { return };
        if fullscreen.follow_setting(window, self.app.profile().settings.fullscreen) {
            self.settles_at = Some(Instant::now() + SETTLING_TIME);
        }
    }

    /// The window has come to rest, so what it is like now is what the player wants.
    fn settle(&mut self) {
        if let Some(display) = &mut self.display {
            display.fullscreen.settle();
        }
        self.remember_window();
    }

    fn remember_window(&mut self) {
        if self.settles_at.take().is_none() {
            return;
        }
        self.sync_fullscreen();
        if let Some(size) = self.display.as_ref().and_then(Display::size_to_store)
            && !self.given_size.is_some_and(|given| given.explains(size))
        {
            self.given_size = None;
            self.app.input(Input::WindowSize(size));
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

    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        self.catch_up();
        let (Some(viewport), Some(display)) = (self.follow_shape(), &mut self.display) else { return };
        self.app.draw(&mut self.frame);
        display.screen_reader.update(&mut self.app, viewport);
        match display.presenter.present(&display.window, &self.frame, viewport) {
            Ok(()) => {}
            Err(Trouble::Skipped) => {
                display.size = display.window.inner_size();
                display.window.request_redraw();
            }
            Err(Trouble::GpuLost) => self.fall_back_to_software(event_loop),
            Err(Trouble::Fatal(error)) => self.fail(event_loop, error),
        }
    }

    /// This takes a new window, because Windows lets nothing else draw in one that Direct3D has used.
    fn fall_back_to_software(&mut self, event_loop: &ActiveEventLoop) {
        // The clock must not run while the player cannot see the board.
        self.send(Input::Minimized);
        self.remember_window();
        self.open(event_loop, PresenterChoice::Software);
        self.send(Input::Notice(message!("window-gpu-failed")));
    }

    /// Returns whether the app wants to quit.
    fn carry_out_effects(&mut self) -> bool {
        let Some(services) = &mut self.services else { return false };
        let mut wants_to_quit = false;
        if !self.dropped.is_empty() {
            services.open(std::mem::take(&mut self.dropped));
        }
        for effect in self.app.take_effects() {
            let mut choose = |wanted| {
                self.display
                    .iter()
                    .for_each(|display| services.choose_file(wanted, &display.window, self.app.language()))
            };
            match effect {
                Effect::Quit => wants_to_quit = true,
                Effect::Screenshot => self.app.draw(&mut self.frame),
                Effect::Open => choose(Wanted::AnyFile),
                Effect::ChoosePhotos => choose(Wanted::Photos),
                Effect::ChooseWords => choose(Wanted::Words),
                _ => {}
            }
            services.carry_out(effect, &self.frame);
        }
        wants_to_quit
    }
}

impl ApplicationHandler<Message> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            self.open(event_loop, self.choice);
            // The time it took to open is not the player's.
            self.clock = Clock::new(Instant::now());
            self.follow_date();
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        if cause == StartCause::Init {
            return;
        }
        self.follow_date();
        // Timers run here and not in the redraw, which a hidden window may never get.
        if self.app.next_wake().is_some_and(|wake| self.clock.instant_of(wake) <= Instant::now()) {
            self.catch_up();
            self.request_redraw();
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Input(input) => self.send(*input),
            Message::ScreenReader(event) => {
                if let Some(input) = self.display.as_ref().and_then(|it| it.screen_reader.translate(event)) {
                    self.send(input);
                }
            }
            Message::Stop => event_loop.exit(),
            Message::Drained => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(display) = self.display.as_mut().filter(|display| display.window.id() == id) else { return };
        display.screen_reader.watch(&display.window, &event);
        let viewport = self.follow_shape();
        for input in self.pointer.translate(&event, viewport) {
            self.send(input);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::Resized(size) => self.resized(size),
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => self.rescaled(scale_factor),
            WindowEvent::Focused(is_focused) => self.focus_changed(is_focused),
            WindowEvent::Occluded(true) if self.has_had_focus => self.send(Input::Minimized),
            WindowEvent::Occluded(false) => self.send(Input::Shown),
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if let Some(key) = self.keyboard.press(&event, is_synthetic) {
                    self.send(Input::Key(key));
                }
            }
            WindowEvent::DroppedFile(path) => self.dropped.push(path),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let viewport = self.follow_shape();
        if let Some(hover) = self.pointer.hover(viewport) {
            self.send(hover);
        }
        self.apply_fullscreen_setting();
        // This comes after the events, any of which may be one more resize.
        if self.settles_at.is_some_and(|at| at <= Instant::now()) {
            self.settle();
        }
        if self.carry_out_effects() {
            event_loop.exit();
        }
        let wake = self.app.next_wake().map(|wake| self.clock.instant_of(wake));
        let earliest =
            [wake, self.settles_at, self.day.map(|(_, midnight)| midnight)].into_iter().flatten().min();
        event_loop.set_control_flow(earliest.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// Nothing can be left for later. After Cmd+Q, macOS ends the process as soon as this returns,
    /// and on Wayland a surface that outlives the event loop crashes.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.remember_window();
        self.close();
    }
}
