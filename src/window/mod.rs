//! The platform layer: the window and its event loop, and the threads that do the slow work.

mod audio;
mod clipboard;
mod clock;
mod icon;
mod keys;
#[cfg(target_os = "linux")]
mod libraries;
mod presenter;
mod services;
mod shell;
mod thinker;
mod viewport;

pub use clock::today;
pub use presenter::PresenterChoice;

use crate::Error;
use crate::app::{App, Input, Start};
use crate::storage::Store;
use services::Services;
use shell::Shell;
use std::cell::RefCell;
use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub fullscreen: bool,
    pub presenter: PresenterChoice,
    /// Whether Ctrl-C saves and closes. A library must leave its host's signals alone.
    pub handles_signals: bool,
}

/// What other threads send to the event loop.
#[derive(Debug)]
enum Message {
    Input(Box<Input>),
    Interrupted,
}

thread_local! {
    /// winit allows one event loop in a process, so it is kept for the next game.
    static EVENT_LOOP: RefCell<Option<EventLoop<Message>>> = const { RefCell::new(None) };
}

fn new_event_loop() -> Result<EventLoop<Message>, Error> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(target_os = "linux")]
    {
        libraries::check()?;
        winit::platform::x11::EventLoopBuilderExtX11::with_any_thread(&mut builder, true);
    }
    #[cfg(windows)]
    winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);
    builder.build().map_err(|error| match error {
        winit::error::EventLoopError::RecreationAttempt => {
            Error::Window("a window was already opened from another thread".into())
        }
        _ => Error::NoDisplay,
    })
}

/// Plays until the window is closed.
pub fn run(start: Start, mut store: Store, options: Options) -> Result<(), Error> {
    let mut event_loop = EVENT_LOOP.take().map_or_else(new_event_loop, Ok)?;
    if options.handles_signals {
        let proxy = event_loop.create_proxy();
        // Without the handler Ctrl-C still ends the game, and all but the last moment is saved.
        let _ = ctrlc::set_handler(move || drop(proxy.send_event(Message::Interrupted)));
    }

    let mut profile = store.load();
    let is_fullscreen_borrowed = options.fullscreen && !profile.settings.fullscreen;
    profile.settings.fullscreen |= options.fullscreen;
    let mut app = App::new(start, profile, today(), rand::random());
    store.take_notices().into_iter().for_each(|notice| app.input(Input::Notice(notice)));

    let services = Services::new(store, event_loop.create_proxy());
    let mut shell = Shell::new(app, services, options.presenter, is_fullscreen_borrowed);
    let ended = event_loop.run_app_on_demand(&mut shell);
    let failure = shell.into_failure();
    EVENT_LOOP.set(Some(event_loop));
    ended.map_err(|error| Error::Window(format!("the window system failed: {error}")))?;
    failure.map_or(Ok(()), Err)
}
