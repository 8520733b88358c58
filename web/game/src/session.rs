//! The app with its store and its picture, and what becomes of its effects in a browser.

use crate::host::Host;
use crate::saves::Saves;
use pairfall::app::{App, Clock};
use pairfall::engine::{Effect, Input};
use pairfall::formats::write_game;
use pairfall::gfx::{Canvas, Script, Viewport};
use pairfall::sound::SAMPLE_RATE;
use pairfall::storage::Store;

pub struct Session {
    pub app: App,
    pub saves: Saves,
    pub host: Host,
    pub viewport: Viewport,
    pub frame: Canvas,
    pub clock: Clock,
}

impl Session {
    pub fn send(&mut self, input: Input) {
        self.app.input(input);
        self.carry_out_effects();
    }

    pub fn draw(&mut self) {
        let shape = self.viewport.shape;
        if self.frame.bounds() != shape.bounds() {
            self.frame = Canvas::new(shape.width, shape.height);
        }
        self.app.draw(&mut self.frame);
        Script::take_wanted().for_each(|script| self.host.fetch_glyphs(script.file_name()));
    }

    /// What storage finds goes back into the app, which may then have more to do.
    pub fn carry_out_effects(&mut self) {
        loop {
            for input in self.saves.take_inputs() {
                self.app.input(input);
            }
            let effects = self.app.take_effects();
            if effects.is_empty() {
                return;
            }
            for effect in effects {
                self.carry_out(effect);
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Store(change) => self.saves.queue(change),
            Effect::Fetch(category) => self.saves.with_store(|store| store.fetch(category)),
            Effect::Play { sound, delay, loudness } => {
                let name = format!("{sound:?}");
                if !self.host.has_sound(&name) {
                    self.host.add_sound(&name, sound.samples(SAMPLE_RATE));
                }
                self.host.play(&name, delay.as_secs_f64(), loudness);
            }
            Effect::Music(music) => {
                self.host.music(music.and_then(|music| serde_json::to_string(&music).ok()))
            }
            Effect::Vibrate { delay, length } => {
                self.host.vibrate(delay.as_millis() as u32, length.as_millis() as u32)
            }
            Effect::Ask(question) => {
                self.host.ask(question.and_then(|question| serde_json::to_string(&question).ok()))
            }
            Effect::Language(tag) => self.host.fetch_language(tag),
            Effect::Copy(text) => self.host.copy(&text, "copied"),
            Effect::CopyProgress => {
                self.host.copy(&self.saves.with_store(Store::progress_code), "progress-copied")
            }
            Effect::Share(text) => self.host.share(&text),
            Effect::Install => self.host.install(),
            Effect::Paste => self.host.paste(),
            Effect::Open => self.host.open("any"),
            Effect::ChoosePhotos => self.host.open("photos"),
            Effect::ChooseWords => self.host.open("words"),
            // One file, since WebKit drops the first of two downloads.
            Effect::Export(game) => {
                self.host.save("pairfall-game.json", "application/json", write_game(&game).into())
            }
            Effect::Backup => {
                let backup = self.saves.with_store(Store::backup);
                self.host.save("pairfall-backup.json", "application/json", backup.into());
            }
            Effect::Film(film) => self.host.save("pairfall.gif", "image/gif", film.to_gif()),
            Effect::Screenshot => self.host.save_picture("pairfall.png"),
            // A page is left by the browser's own means.
            Effect::Quit => {}
        }
    }
}
