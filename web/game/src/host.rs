//! What the page does for the game.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = r#"
/** None of these may call the game before it has returned. */
export interface Host {
    /** The samples are at 48 kHz, and the same for the same name. */
    play(name: string, samples: Float32Array, delaySeconds: number, loudness: number): void;
    /** Replaces what the solver is working on. Without a question, it rests. */
    ask(question: string | undefined): void;
    /** The language comes back in `setLanguage`. */
    fetchLanguage(tag: string): void;
    /** It comes back in `addGlyphs`. The game asks at every frame that lacks it. */
    fetchGlyphs(file: string): void;
    copy(text: string): void;
    /** Sends or copies the message, with a link to the code as its last line. */
    share(message: string, code: string): void;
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

    #[wasm_bindgen(method)]
    pub fn play(this: &Host, name: &str, samples: Vec<f32>, delay_seconds: f64, loudness: f32);
    #[wasm_bindgen(method)]
    pub fn ask(this: &Host, question: Option<String>);
    #[wasm_bindgen(method, js_name = fetchLanguage)]
    pub fn fetch_language(this: &Host, tag: &str);
    #[wasm_bindgen(method, js_name = fetchGlyphs)]
    pub fn fetch_glyphs(this: &Host, file: &str);
    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    pub fn share(this: &Host, message: &str, code: &str);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Host);
    #[wasm_bindgen(method)]
    pub fn open(this: &Host, wanted: &str);
    #[wasm_bindgen(method)]
    pub fn save(this: &Host, name: &str, mime: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = savePicture)]
    pub fn save_picture(this: &Host, name: &str);
}
