//! The platform layer: the window and its event loop, and the threads that do the slow work.

mod audio;
mod clipboard;
mod clock;
mod display;
mod event_loop;
mod fullscreen;
mod icon;
mod keys;
#[cfg(target_os = "linux")]
mod linux;
mod panics;
mod presenter;
mod services;
mod shell;
mod size;
mod thinker;
mod viewport;
#[cfg(windows)]
mod win32;

pub use clock::today;
pub use presenter::PresenterChoice;

use crate::app::{App, Input, Start};
use crate::storage::Store;
use crate::{Error, signals};
use services::Services;
use shell::Shell;
use winit::event_loop::EventLoop;

#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub fullscreen: bool,
    pub presenter: PresenterChoice,
    /// Whether Ctrl-C saves and closes. A library must leave its host's signals and console alone.
    pub handles_signals: bool,
}

/// What other threads send to the event loop.
#[derive(Debug)]
enum Message {
    Input(Box<Input>),
    /// Save and close.
    Stop,
    /// All that was sent before this has been delivered.
    Drained,
}

/// Plays until the window is closed.
pub fn run(start: Start, store: Store, options: Options) -> Result<(), Error> {
    let event_loop = event_loop::take()?;
    if !options.handles_signals {
        return play(event_loop, start, store, options);
    }

    let proxy = event_loop.create_proxy();
    let stop = move || {
        // An event loop that has ended needs no stopping.
        let _ = proxy.send_event(Message::Stop);
    };
    signals::on_interrupt(stop.clone());
    #[cfg(windows)]
    return win32::apart_from_console(stop, || play(event_loop, start, store, options));
    #[cfg(not(windows))]
    play(event_loop, start, store, options)
}

fn play(
    event_loop: EventLoop<Message>,
    start: Start,
    mut store: Store,
    options: Options,
) -> Result<(), Error> {
    let mut profile = store.load();
    // Only what the player changes is stored, so this lasts for one run.
    profile.settings.fullscreen |= options.fullscreen;
    let mut app = App::new(
        start,
        profile,
        crate::app::Surroundings {
            today: today(),
            seed: rand::random(),
            shape: crate::gfx::Shape::DESKTOP,
            language: Default::default(),
        },
    );
    for notice in store.take_notices() {
        app.input(Input::Notice(notice));
    }

    let services = Services::new(store, event_loop.create_proxy());
    let mut shell = Shell::new(app, services, options.presenter);
    let ended = event_loop::run(event_loop, &mut shell);
    let closed = shell.finish();
    ended.and(closed)
}
