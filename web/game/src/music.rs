//! The mixer, for the page to draw its music from.

use pairfall::sound::Mixer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct MusicMixer(Mixer);

#[wasm_bindgen]
impl MusicMixer {
    #[wasm_bindgen(constructor)]
    pub fn new(rate: u32) -> Self {
        Self(Mixer::new(rate))
    }

    /// Takes what the host's `music` was given.
    pub fn follow(&mut self, music: &str) {
        self.0.set_music(serde_json::from_str(music).ok());
    }

    pub fn mix(&mut self, count: usize) -> Vec<f32> {
        self.0.mix(count)
    }
}
