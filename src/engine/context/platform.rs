//! The app's side of the context: what the platform has said goes in, and requests come out.

use super::{Context, Device, Navigation};
use crate::engine::style::Style;
use crate::engine::{Effect, Input};
use crate::gfx::{Point, Rect};
use crate::language::Language;
use crate::profile::Settings;
use std::time::Duration;

impl Context {
    /// Takes in what `input` says of the device, the day and what is stored.
    pub fn observe(&mut self, input: &Input) {
        if input.brings_something_in() {
            self.notices.change_subject(self.now);
        }
        match *input {
            Input::Resize(shape) => {
                (self.style, self.safe_area) = (Style::new(shape, self.was_touched), shape.bounds());
                self.pointer = self.pointer.filter(|_| !self.is_finger());
            }
            Input::SafeArea(area) => self.safe_area = area.intersect(self.style.shape.bounds()),
            Input::CoarsePointer => {
                (self.was_touched, self.style) = (true, Style::new(self.style.shape, true))
            }
            Input::Focus(is_focused) => {
                self.is_focused = is_focused;
                self.is_hidden &= !is_focused;
            }
            Input::Minimized => self.is_hidden = true,
            Input::Shown => self.is_hidden = false,
            Input::Platform(platform) => self.platform = platform,
            Input::Today(today) => self.today = today,
            Input::SystemReducesMotion(is_on) => self.system_reduces_motion = is_on,
            Input::Listening(is_active) => self.screen_reader_active = is_active,
            Input::Notice(ref message) => self.notices.add(self.say(message.clone()), self.now),
            Input::WindowSize(size) => {
                self.change_settings(|settings| settings.logical_window_size = Some(size))
            }
            Input::Fullscreen(is_on) => self.change_settings(|settings| settings.fullscreen = is_on),
            Input::Language(ref catalog) => {
                self.language = catalog.clone().into();
                if let Some(tag) = self.awaited_language.take_if(|tag| *tag == catalog.tag) {
                    self.change_settings(|settings| settings.language = Some(tag.into()));
                }
            }
            Input::Stored(ref news) => {
                // The window stays this copy's own affair.
                let Settings { fullscreen, logical_window_size, .. } = *self.settings();
                news.iter().for_each(|change| self.apply(change));
                let settings = &mut self.profile.settings;
                (settings.fullscreen, settings.logical_window_size) = (fullscreen, logical_window_size);
            }
            _ => {}
        }
    }

    pub fn let_time_pass(&mut self, time: Duration) {
        self.now += time;
        self.notices.advance(self.now);
    }

    pub fn set_pointer(&mut self, at: Option<Point>) {
        self.pointer = at;
    }

    pub fn set_device(&mut self, device: Device) {
        self.device = device;
    }

    pub fn safe_area(&self) -> Rect {
        self.safe_area
    }

    /// From 0 for silence to 1.
    pub fn music_loudness(&self) -> f32 {
        if self.is_hidden { 0.0 } else { self.settings().music_loudness() }
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    /// The notice that is up, and how much of its time has passed.
    pub fn notice(&self) -> Option<(&str, f32)> {
        self.notices.showing(self.now)
    }

    pub fn next_notice_change(&self) -> Option<Duration> {
        self.notices.next_change(self.now)
    }

    pub fn effects(&mut self) -> &mut Vec<Effect> {
        &mut self.effects
    }

    pub fn take_navigation(&mut self) -> Option<Navigation> {
        self.navigation.take()
    }

    pub fn take_announcements(&mut self) -> Vec<String> {
        std::mem::take(&mut self.announcements)
    }
}
