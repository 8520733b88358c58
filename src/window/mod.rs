//! The platform layer: the window and its event loop, and the threads that do the slow work.

mod audio;
mod clipboard;
mod clock;
mod display;
mod event_loop;
mod file_dialog;
mod fullscreen;
mod icon;
mod keys;
#[cfg(target_os = "linux")]
mod linux;
mod panics;
mod pointer;
mod presenter;
mod screen_reader;
mod services;
mod shell;
mod size;
mod thinker;
mod watcher;
#[cfg(windows)]
mod win32;

pub use clock::today;
pub use display::scaling;
pub use presenter::PresenterChoice;
#[cfg(feature = "cli")]
pub use size::{LARGEST, SMALLEST};

use crate::app::{App, Start};
use crate::engine::{Input, Platform, Surroundings};
use crate::gfx::Shape;
use crate::language::Language;
use crate::profile::Settings;
use crate::storage::Store;
use crate::{Error, signals};
use services::Services;
use shell::Shell;
use std::path::PathBuf;
use winit::event_loop::EventLoop;

/// Where the browser game is published, if the build was told.
const ADDRESS: Option<&str> = match option_env!("PAIRFALL_URL") {
    Some(address) if !address.is_empty() => Some(address),
    _ => None,
};

#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub fullscreen: bool,
    /// The size to open at, in logical pixels, in place of the stored one.
    pub size: Option<[u32; 2]>,
    pub presenter: PresenterChoice,
    /// Whether Ctrl-C saves and closes. A library must leave its host's signals and console alone.
    pub handles_signals: bool,
}

/// What other threads send to the event loop.
#[derive(Debug)]
enum Message {
    Input(Box<Input>),
    ScreenReader(accesskit_winit::WindowEvent),
    /// Save and close.
    Stop,
    /// All that was sent before this has been delivered.
    Drained,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event.window_event)
    }
}

type ChooseLanguage<'a> = &'a dyn Fn(&Settings) -> Language;

/// Plays until the window is closed.
pub fn run(start: Start, folder: PathBuf, language: ChooseLanguage, options: Options) -> Result<(), Error> {
    let event_loop = event_loop::take()?;
    if !options.handles_signals {
        return play(event_loop, start, folder, language, options);
    }

    let proxy = event_loop.create_proxy();
    let stop = move || {
        // An event loop that has ended needs no stopping.
        let _ = proxy.send_event(Message::Stop);
    };
    signals::on_interrupt(stop.clone());
    #[cfg(windows)]
    return win32::apart_from_console(stop, || play(event_loop, start, folder, language, options));
    #[cfg(not(windows))]
    play(event_loop, start, folder, language, options)
}

fn play(
    event_loop: EventLoop<Message>,
    start: Start,
    folder: PathBuf,
    language: ChooseLanguage,
    options: Options,
) -> Result<(), Error> {
    let mut store = Store::new(folder.clone());
    let mut profile = store.load();
    // Only what the player changes is stored, so this lasts for one run.
    let settings = &mut profile.settings;
    settings.fullscreen = options.fullscreen || (settings.fullscreen && options.size.is_none());
    // There is no window to measure yet. Its real shape follows before the first frame.
    let likely_size = options.size.or(settings.logical_window_size).filter(|_| !settings.fullscreen);
    let shape = likely_size.map_or(Shape::DESKTOP, size::likely_shape);
    let language = language(settings);
    let mut app = App::new(
        start,
        profile,
        Surroundings {
            today: today(),
            seed: rand::random(),
            shape,
            language,
            platform: Platform::Desktop,
            address: ADDRESS.map(String::from),
        },
    );
    for notice in store.take_notices() {
        app.input(Input::Notice(notice));
    }

    let services = Services::new(store, folder, event_loop.create_proxy());
    let mut shell = Shell::new(app, services, event_loop.create_proxy(), options);
    let ended = event_loop::run(event_loop, &mut shell);
    let closed = shell.finish();
    ended.and(closed)
}
