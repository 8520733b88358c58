//! The same app as on the desktop, for `web/page` to drive. Places and sizes are the page's
//! physical pixels.

mod decks;
mod describe;
mod host;
mod keys;
mod languages;
mod music;
mod opening;
mod saves;
mod session;
mod working_copy;

use host::{Host, NOTICES};
use opening::Opening;
use pairfall::app;
use pairfall::app::{App, Clock};
use pairfall::engine::{Input, Phase, Platform, Surroundings};
use pairfall::formats::ParsedInput;
use pairfall::gfx::{Canvas, Point, Rect, Scaling, Viewport};
use pairfall::message;
use session::Session;
use std::time::Duration;
use wasm_bindgen::prelude::*;

/// A browser can only keep pixels sharp at a whole multiple.
fn viewport(width: u32, height: u32, ratio: f64) -> Viewport {
    let scaling = Scaling { is_whole: true, scanlines: false };
    Viewport::new([width.max(1), height.max(1)], ratio, scaling).expect("the size is not zero")
}

fn browser(host: &Host) -> Result<Platform, JsError> {
    Ok(Platform::Browser(serde_json::from_str(&host.browser())?))
}

#[wasm_bindgen]
pub struct Game(Session);

#[wasm_bindgen]
impl Game {
    /// `today` is the local date as `2026-03-14`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: Host,
        opening: Opening,
        today: &str,
        seed: u64,
        width: u32,
        height: u32,
        ratio: f64,
    ) -> Result<Self, JsError> {
        let (Opening { saves, profile, start, language }, viewport) =
            (opening, viewport(width, height, ratio));
        let surroundings = Surroundings {
            today: today.parse().map_err(|_| JsError::new("today is not a date"))?,
            seed,
            shape: viewport.shape,
            language,
            platform: browser(&host)?,
            address: Some(host.address()),
        };
        let app = App::new(start, profile, surroundings);
        let mut session =
            Session { app, saves, host, viewport, frame: Canvas::new(0, 0), clock: Clock::default() };
        session.carry_out_effects();
        Ok(Self(session))
    }

    /// Lets time pass until `now`, in milliseconds from any start.
    pub fn advance(&mut self, now: f64, time_to_midnight: u32) {
        let Session { app, clock, .. } = &mut self.0;
        app.set_time_to_midnight(Duration::from_millis(time_to_midnight.into()));
        app.advance(
            clock.read(Duration::try_from_secs_f64(now / 1000.0).unwrap_or_default(), app.next_wake()),
        );
        self.0.carry_out_effects();
    }

    /// The milliseconds until the picture changes by itself, unless it is at rest.
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(&self) -> Option<f64> {
        self.0.app.next_wake().map(|wake| self.0.clock.until(wake).as_secs_f64() * 1000.0)
    }

    #[wasm_bindgen(js_name = setToday)]
    pub fn set_today(&mut self, today: &str) {
        if let Ok(today) = today.parse() {
            self.0.send(Input::Today(today));
        }
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        let earlier = std::mem::replace(&mut self.0.viewport, viewport(width, height, ratio));
        if earlier.shape != self.0.viewport.shape {
            self.0.send(Input::Resize(self.0.viewport.shape));
        }
    }

    /// The margins that a notch or the system's own controls take. Call it after each resize.
    #[wasm_bindgen(js_name = setSafeArea)]
    pub fn set_safe_area(&mut self, top: f64, right: f64, bottom: f64, left: f64) {
        let Viewport { window, picture, shape, .. } = self.0.viewport;
        let inward = |margin: f64, overhang: i32| {
            let margin = if margin > 0.0 { margin + f64::from(overhang) } else { 0.0 };
            (margin * f64::from(shape.width) / f64::from(picture.w)).ceil() as i32
        };
        let (x, y) = (inward(left, 0), inward(top, 0));
        let (right, bottom) = (inward(right, picture.w - window.w), inward(bottom, picture.h - window.h));
        self.0.send(Input::SafeArea(Rect::new(x, y, shape.width - x - right, shape.height - y - bottom)));
    }

    #[wasm_bindgen(getter, js_name = frameWidth)]
    pub fn frame_width(&self) -> i32 {
        self.0.viewport.shape.width
    }

    #[wasm_bindgen(getter, js_name = frameHeight)]
    pub fn frame_height(&self) -> i32 {
        self.0.viewport.shape.height
    }

    /// The size to show the frame at. It may overhang the page a little.
    #[wasm_bindgen(getter, js_name = pictureWidth)]
    pub fn picture_width(&self) -> i32 {
        self.0.viewport.picture.w
    }

    #[wasm_bindgen(getter, js_name = pictureHeight)]
    pub fn picture_height(&self) -> i32 {
        self.0.viewport.picture.h
    }

    /// Draws a frame, and returns where its RGBA pixels are in the module's memory.
    pub fn draw(&mut self) -> usize {
        self.0.draw();
        self.0.frame.pixels().as_ptr() as usize
    }

    fn in_frame(&self, x: f64, y: f64) -> Point {
        self.0.viewport.to_frame([x, y])
    }

    pub fn pointer(&mut self, x: f64, y: f64) {
        self.0.send(Input::Pointer(Some(self.in_frame(x, y))));
    }

    #[wasm_bindgen(js_name = pointerLeft)]
    pub fn pointer_left(&mut self) {
        self.0.send(Input::Pointer(None));
    }

    pub fn click(&mut self, x: f64, y: f64) {
        self.0.send(Input::Click(self.in_frame(x, y)));
    }

    pub fn release(&mut self) {
        self.0.send(Input::Release);
    }

    pub fn touch(
        &mut self,
        finger: u32,
        #[wasm_bindgen(unchecked_param_type = "'down' | 'move' | 'up' | 'cancel'")] phase: &str,
        x: f64,
        y: f64,
    ) {
        let phase = match phase {
            "down" => Phase::Down,
            "move" => Phase::Move,
            "up" => Phase::Up,
            _ => Phase::Cancel,
        };
        self.0.send(Input::Touch { finger: finger.into(), phase, at: self.in_frame(x, y) });
    }

    /// The device is mainly used by touch.
    #[wasm_bindgen(js_name = expectFingers)]
    pub fn expect_fingers(&mut self) {
        self.0.send(Input::CoarsePointer);
    }

    pub fn wheel(&mut self, notches: i32) {
        self.0.send(Input::Wheel(notches));
    }

    /// Returns whether the key is the game's, so that the browser should not act on it.
    pub fn key(
        &mut self,
        key: &str,
        code: &str,
        is_command: bool,
        is_shifted: bool,
        is_alt: bool,
        is_repeat: bool,
    ) -> bool {
        let Some(key) = keys::translate(key, code, is_command, is_shifted).filter(|_| !is_alt) else {
            return false;
        };
        if !is_repeat || key.repeats() {
            self.0.send(Input::Key(key));
        }
        true
    }

    #[wasm_bindgen(js_name = setFocused)]
    pub fn set_focused(&mut self, is_focused: bool) {
        self.0.send(Input::Focus(is_focused));
    }

    pub fn show(&mut self) {
        self.0.send(Input::Shown);
    }

    /// The tab is out of sight, and may be ended without another word.
    pub fn hide(&mut self) {
        self.0.send(Input::Minimized);
        self.0.send(Input::Closing);
    }

    #[wasm_bindgen(js_name = setReducedMotion)]
    pub fn set_reduced_motion(&mut self, is_wanted: bool) {
        self.0.send(Input::SystemReducesMotion(is_wanted));
    }

    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(&mut self, is_on: bool) {
        self.0.send(Input::Fullscreen(is_on));
    }

    #[wasm_bindgen(getter, js_name = wantsFullscreen)]
    pub fn wants_fullscreen(&self) -> bool {
        self.0.app.profile().settings.fullscreen
    }

    /// How many steps back lead home.
    #[wasm_bindgen(getter)]
    pub fn depth(&self) -> usize {
        self.0.app.depth()
    }

    pub fn back(&mut self) {
        self.0.send(Input::Back);
    }

    /// The open screens, as JSON for an [`Opening`].
    pub fn routes(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.app.routes())?)
    }

    /// Returns whether it opened anything.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) -> bool {
        let before = self.0.app.screen_changes();
        self.0.send(Input::Link(fragment.into()));
        self.0.app.screen_changes() != before
    }

    /// Tells one game from another, also after a reload.
    #[wasm_bindgen(getter, js_name = openGame)]
    pub fn open_game(&self) -> Option<u64> {
        self.0.app.open_game()
    }

    /// The host's `browser` has changed.
    #[wasm_bindgen(js_name = askBrowser)]
    pub fn ask_browser(&mut self) -> Result<(), JsError> {
        self.0.send(Input::Platform(browser(&self.0.host)?));
        Ok(())
    }

    #[wasm_bindgen(getter, js_name = hasSomethingToLose)]
    pub fn has_something_to_lose(&self) -> bool {
        self.0.app.profile().has_something_to_lose()
    }

    /// `read` is what the solver's `read_pasted` returned, if that module could be loaded.
    pub fn pasted(&mut self, text: &str, read: Option<String>) {
        self.0.send(Input::Pasted(text.into(), parsed(read).into()));
    }

    /// `read` is what the solver's `read_file` returned, if that module could be loaded.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: &[u8], read: Option<String>) {
        self.0.send(app::open_file_with(name, bytes, |_| parsed(read)));
    }

    #[wasm_bindgen(js_name = fileTooLarge)]
    pub fn file_too_large(&mut self, name: &str) {
        self.0.send(Input::Import(Err(message!("file-too-large", name = name))));
    }

    /// Takes what the solver's `answer` returned.
    pub fn answer(&mut self, answer: &str) -> Result<(), JsError> {
        self.0.send(Input::Answer(serde_json::from_str(answer)?));
        Ok(())
    }

    pub fn tell(&mut self, #[wasm_bindgen(unchecked_param_type = "Notice")] notice: &str) {
        if let Some(&id) = NOTICES.iter().find(|&&id| id == notice) {
            self.0.send(Input::Notice(id.into()));
        }
    }
}

fn parsed(read: Option<String>) -> ParsedInput {
    let parsed = read.and_then(|json| serde_json::from_str(&json).ok());
    parsed.unwrap_or_else(ParsedInput::unread)
}
