//! Carries out the app's effects, each on a thread other than the event loop's.

use super::Message;
use super::audio::Audio;
use super::clipboard::Clipboard;
use super::thinker::Thinker;
use crate::app::{Effect, Input};
use crate::formats::{Import, text};
use crate::gfx::Canvas;
use crate::storage::{Store, Writer};
use std::fs::File;
use std::io;
use std::path::PathBuf;
use winit::event_loop::EventLoopProxy;

/// Hands inputs to the event loop. Once that has ended, nobody needs them.
#[derive(Clone)]
struct Mailbox(EventLoopProxy<Message>);

impl Mailbox {
    fn post(&self, input: Input) {
        let _ = self.0.send_event(Message::Input(Box::new(input)));
    }
}

pub struct Services {
    mailbox: Mailbox,
    thinker: Thinker,
    audio: Audio,
    clipboard: Clipboard,
    writer: Writer,
}

impl Services {
    pub(super) fn new(store: Store, proxy: EventLoopProxy<Message>) -> Self {
        let mailbox = Mailbox(proxy);
        let reports = mailbox.clone();
        let writer = Writer::new(store, move |found, notices| {
            reports.post(Input::Stored(found));
            notices.into_iter().for_each(|notice| reports.post(Input::Notice(notice)));
        });
        Self {
            mailbox,
            thinker: Thinker::default(),
            audio: Audio::default(),
            clipboard: Clipboard::default(),
            writer,
        }
    }

    /// Quitting is left to the caller.
    pub fn carry_out(&mut self, effect: Effect, frame: &Canvas) {
        let (mailbox, clipboard) = (self.mailbox.clone(), self.clipboard.clone());
        match effect {
            Effect::Store(change) => self.writer.store(change),
            Effect::Fetch(category) => self.writer.fetch(category),
            Effect::Play { sound, delay, loudness } => self.audio.play(sound, delay, loudness),
            Effect::Ask(question) => {
                self.thinker.ask(question, move |answer| mailbox.post(Input::Answer(answer)))
            }
            Effect::Copy(text) => self.in_background(move || {
                Input::Notice(raw(clipboard.copy(text).map_or_else(
                    |error| format!("Cannot copy: {error}"),
                    |()| "The board is copied.".into(),
                )))
            }),
            Effect::Paste => self.in_background(move || {
                let pasted = clipboard.paste().map_err(|_| "There is no text to paste.".to_owned());
                let read = |text: String| {
                    Import::pasted(&text).map_err(|error| format!("That is not a board: {error}"))
                };
                Input::Import(pasted.and_then(read).map_err(raw))
            }),
            Effect::Export { board, moves } => self.writer.run(move |store| {
                saved(
                    store.add_files("exports", &[("-board.txt", board.into()), ("-moves.txt", moves.into())]),
                    " and its moves",
                )
            }),
            Effect::Screenshot => {
                let frame = frame.clone();
                self.writer.run(move |store| {
                    saved(
                        frame
                            .to_png()
                            .map_err(io::Error::other)
                            .and_then(|png| store.add_files("screenshots", &[(".png", png)])),
                        "",
                    )
                });
            }
            Effect::Quit | Effect::Open => {}
        }
    }

    /// Reads a file that was dropped on the window.
    pub fn open(&self, path: PathBuf) {
        self.in_background(move || {
            let name = text::printable(&path.file_name().unwrap_or_default().to_string_lossy());
            let file = File::open(&path).map_err(|error| error.to_string());
            let import = file.and_then(|file| Import::read(file).map_err(|error| error.to_string()));
            Input::Import(import.map_err(|cause| raw(format!("{name}: {cause}"))))
        });
    }

    fn in_background(&self, work: impl FnOnce() -> Input + Send + 'static) {
        let mailbox = self.mailbox.clone();
        std::thread::spawn(move || mailbox.post(work()));
    }
}

fn saved(result: io::Result<String>, more: &str) -> crate::language::Message {
    raw(result.map_or_else(|error| format!("Cannot save: {error}"), |place| format!("Saved {place}{more}")))
}

fn raw(text: String) -> crate::language::Message {
    crate::message!("raw", text = text)
}
