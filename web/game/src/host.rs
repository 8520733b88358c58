//! What the page does for the game.

use wasm_bindgen::prelude::*;

/// The messages that the page may have the game show.
pub const NOTICES: [&str; 9] = [
    "copied",
    "progress-copied",
    "sharing-copied",
    "sharing-sent",
    "browser-no-language",
    "browser-no-glyphs",
    "browser-no-solver",
    "browser-no-photo-reader",
    "browser-update-ready",
];

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = r#"
export type Notice =
    | "copied" | "progress-copied" | "sharing-copied" | "sharing-sent"
    | `browser-${"no-language" | "no-glyphs" | "no-solver" | "no-photo-reader" | "update-ready"}`;

/** None of these may call the game before it has returned. */
export interface Host {
    /** Each effect is given once, at 48 kHz, and from then on played by its name. */
    hasSound(name: string): boolean;
    addSound(name: string, samples: Float32Array): void;
    play(name: string, delaySeconds: number, loudness: number): void;
    /** What a `MusicMixer` is to follow. Without it, the music stops. */
    music(music: string | undefined): void;
    vibrate(delayMs: number, lengthMs: number): void;
    /** Replaces what the solver is working on. Without a question, it rests. */
    ask(question: string | undefined): void;
    /** The language comes back in `setLanguage`. */
    fetchLanguage(tag: string): void;
    /** It comes back in `addGlyphs`. The game asks at every frame that lacks it. */
    fetchGlyphs(file: string): void;
    /** Where links lead. */
    address(): string;
    /** What it can do, as JSON of the library's `Browser`. */
    browser(): string;
    install(): void;
    copy(text: string, success: Notice): void;
    /** Sends or copies the message. */
    share(text: string): void;
    paste(): void;
    open(wanted: "any" | "photos" | "words"): void;
    save(name: string, mime: string, bytes: Uint8Array): void;
    /** Saves what the canvas shows. */
    savePicture(name: string): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method, js_name = hasSound)]
    pub fn has_sound(this: &Host, name: &str) -> bool;
    #[wasm_bindgen(method, js_name = addSound)]
    pub fn add_sound(this: &Host, name: &str, samples: Vec<f32>);
    #[wasm_bindgen(method)]
    pub fn play(this: &Host, name: &str, delay_seconds: f64, loudness: f32);
    #[wasm_bindgen(method)]
    pub fn music(this: &Host, music: Option<String>);
    #[wasm_bindgen(method)]
    pub fn vibrate(this: &Host, delay_ms: u32, length_ms: u32);
    #[wasm_bindgen(method)]
    pub fn ask(this: &Host, question: Option<String>);
    #[wasm_bindgen(method, js_name = fetchLanguage)]
    pub fn fetch_language(this: &Host, tag: &str);
    #[wasm_bindgen(method, js_name = fetchGlyphs)]
    pub fn fetch_glyphs(this: &Host, file: &str);
    #[wasm_bindgen(method)]
    pub fn address(this: &Host) -> String;
    #[wasm_bindgen(method)]
    pub fn browser(this: &Host) -> String;
    #[wasm_bindgen(method)]
    pub fn install(this: &Host);
    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str, success: &str);
    #[wasm_bindgen(method)]
    pub fn share(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Host);
    #[wasm_bindgen(method)]
    pub fn open(this: &Host, wanted: &str);
    #[wasm_bindgen(method)]
    pub fn save(this: &Host, name: &str, mime: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = savePicture)]
    pub fn save_picture(this: &Host, name: &str);
}
