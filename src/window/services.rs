//! Carries out the app's effects, each on a thread other than the event loop's.

use super::Message;
use super::audio::{Audio, Request};
use super::clipboard::Clipboard;
use super::file_dialog::{Choice, FileDialog, Wanted};
use super::thinker::Thinker;
use super::watcher::FolderWatcher;
use crate::engine::{Effect, Input};
use crate::formats::write_moves;
use crate::gfx::Canvas;
use crate::language::{Catalog, Language};
use crate::storage::{self, Store, Writer};
use crate::{app, decks, message};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use winit::event_loop::EventLoopProxy;
use winit::window::Window;

/// Hands inputs to the event loop. Once that has ended, nobody needs them.
#[derive(Clone)]
struct Mailbox(EventLoopProxy<Message>);

impl Mailbox {
    fn post(&self, input: Input) {
        let _ = self.0.send_event(Message::Input(Box::new(input)));
    }

    /// Photos make one deck together. Any other file stands for itself.
    fn open(&self, paths: &[PathBuf]) {
        if paths.iter().any(|path| decks::suggests_photos(path)) {
            self.post(Input::ReadingPhotos);
            self.post(decks::load_photos(paths).into());
        } else {
            // Moves that come with their board need it to be open.
            let mut inputs: Vec<Input> = paths.iter().map(|path| read(path)).collect();
            inputs.sort_by_key(|input| matches!(input, Input::Moves { .. }));
            inputs.into_iter().for_each(|input| self.post(input));
        }
    }
}

pub struct Services {
    mailbox: Mailbox,
    thinker: Thinker,
    audio: Audio,
    clipboard: Clipboard,
    file_dialog: FileDialog,
    pub watcher: FolderWatcher,
    writer: Writer,
}

impl Services {
    pub(super) fn new(store: Store, folder: PathBuf, proxy: EventLoopProxy<Message>) -> Self {
        let mailbox = Mailbox(proxy);
        let reports = mailbox.clone();
        let writer = Writer::new(store, move |news, notices| {
            reports.post(Input::Stored(news));
            notices.into_iter().for_each(|notice| reports.post(Input::Notice(notice)));
        });
        Self {
            mailbox,
            thinker: Thinker::default(),
            audio: Audio::default(),
            clipboard: Clipboard::default(),
            file_dialog: FileDialog::default(),
            watcher: FolderWatcher::new(folder, writer.refresher()),
            writer,
        }
    }

    /// What needs the window is left to the caller: quitting, and [`choose_file`](Self::choose_file).
    pub fn carry_out(&mut self, effect: Effect, frame: &Canvas) {
        let (mailbox, clipboard) = (self.mailbox.clone(), self.clipboard.clone());
        match effect {
            Effect::Store(change) => self.writer.store(change),
            Effect::Fetch(category) => self.writer.fetch(category),
            Effect::Play { sound, delay, loudness } => self.audio.send(Request::Play(sound, delay, loudness)),
            Effect::Music(music) => self.audio.send(Request::Music(music)),
            Effect::Ask(question) => {
                self.thinker.ask(question, move |answer| mailbox.post(Input::Answer(answer)))
            }
            Effect::Language(tag) => mailbox.post(Input::Language(Catalog::built_in(tag))),
            Effect::Copy(text) => self.in_background(move || Input::Notice(copy(&clipboard, text, "copied"))),
            Effect::Share(text) => {
                self.in_background(move || Input::Notice(copy(&clipboard, text, "sharing-copied")))
            }
            Effect::CopyProgress => {
                self.writer.run(move |store| copy(&clipboard, store.progress_code(), "progress-copied"))
            }
            Effect::Paste => self.in_background(move || paste(&clipboard)),
            Effect::Export(game) => self.writer.run(move |store| {
                let heading = format!("# {} points with --scoring {}\n", game.score(), game.scoring());
                let moves = heading + &write_moves(game.moves());
                let files = [("-board.txt", game.start().to_string().into()), ("-moves.txt", moves.into())];
                let place = store.add_files("exports", &files);
                place.map_or_else(cannot_save, |place| message!("window-saved-with-moves", place = place))
            }),
            Effect::Screenshot => {
                let frame = frame.clone();
                self.writer.run(move |store| {
                    let png = frame.to_png().map_err(io::Error::other);
                    let place = png.and_then(|png| store.add_files("screenshots", &[(".png", png)]));
                    place.map_or_else(cannot_save, |place| message!("window-saved", place = place))
                });
            }
            Effect::Film(film) => self.writer.run(move |store| {
                let place = store.add_files("exports", &[(".gif", film.to_gif())]);
                place.map_or_else(cannot_save, |place| message!("window-saved", place = place))
            }),
            Effect::Backup => self.writer.run(|store| {
                let backup = store.backup();
                let place = store.add_files("backups", &[("-backup.json", backup.into())]);
                place.map_or_else(cannot_save, |place| message!("window-saved", place = place))
            }),
            Effect::Quit
            | Effect::Vibrate { .. }
            | Effect::Install
            | Effect::Open
            | Effect::ChoosePhotos
            | Effect::ChooseWords => {}
        }
    }

    /// Reads what was dropped on the window in one go.
    pub fn open(&self, paths: Vec<PathBuf>) {
        let mailbox = self.mailbox.clone();
        std::thread::spawn(move || mailbox.open(&paths));
    }

    /// Lets the player choose a file or a folder, and reads it.
    pub fn choose_file(&mut self, wanted: Wanted, window: &Window, language: &Language) {
        let Some(wait_for_choice) = self.file_dialog.show(wanted, window, language) else { return };
        let mailbox = self.mailbox.clone();
        std::thread::spawn(move || match (wait_for_choice(), wanted) {
            (Choice::File(path), Wanted::Words) => mailbox.post(decks::load(&path).into()),
            (Choice::File(path), _) => mailbox.open(&[path]),
            (Choice::NoDialog, Wanted::AnyFile) => mailbox.post(Input::Notice(message!("window-no-dialog"))),
            (Choice::NoDialog, _) => mailbox.post(Input::Notice(message!("window-no-deck-dialog"))),
            (Choice::Cancelled, _) => {}
        });
    }

    fn in_background(&self, work: impl FnOnce() -> Input + Send + 'static) {
        let mailbox = self.mailbox.clone();
        std::thread::spawn(move || mailbox.post(work()));
    }
}

fn copy(clipboard: &Clipboard, text: String, success: &'static str) -> message::Message {
    match clipboard.copy(text) {
        Ok(()) => success.into(),
        Err(error) => message!("cannot-copy", cause = error.to_string()),
    }
}

fn paste(clipboard: &Clipboard) -> Input {
    clipboard.paste().map_or(Input::Import(Err("nothing-to-paste".into())), |text| Input::pasted(&text))
}

fn read(path: &Path) -> Input {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match File::open(path) {
        Ok(file) => app::open_file(&name, file),
        Err(error) => Input::Import(Err(message!("cannot-open", name = &*name, cause = error.to_string()))),
    }
}

fn cannot_save(error: io::Error) -> message::Message {
    message!("cannot-save", cause = storage::cause_of(&error))
}
