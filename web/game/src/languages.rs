//! Languages, whose catalogs the page fetches. A pack is a language's file: empty for English, and
//! missing if it could not be fetched.

use crate::Game;
use crate::opening::Opening;
use pairfall::engine::Input;
use pairfall::language::{self, Catalog};
use pairfall::profile::Profile;
use wasm_bindgen::prelude::*;

fn catalog(tag: &str, pack: Option<Vec<u8>>) -> Option<Catalog> {
    match (language::find(tag)?, pack?) {
        ("en", _) => Some(Catalog::english("en")),
        (tag, pack) => Catalog::unpack(tag, &pack),
    }
}

/// `None` until the player has chosen one.
fn chosen_language(profile: &Profile) -> Option<String> {
    profile.settings.language.as_deref().and_then(language::find).map(String::from)
}

#[wasm_bindgen]
impl Opening {
    #[wasm_bindgen(getter, js_name = chosenLanguage)]
    pub fn chosen_language(&self) -> Option<String> {
        chosen_language(&self.profile)
    }

    /// Returns whether it worked.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, tag: &str, pack: Option<Vec<u8>>) -> bool {
        let Some(catalog) = catalog(tag, pack) else { return false };
        self.language = catalog.into();
        true
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(getter, js_name = chosenLanguage)]
    pub fn chosen_language(&self) -> Option<String> {
        chosen_language(self.0.app.profile())
    }

    /// Returns whether it worked. If not, the player is told.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, tag: &str, pack: Option<Vec<u8>>) -> bool {
        let catalog = catalog(tag, pack);
        let is_whole = catalog.is_some();
        self.0.send(catalog.map_or(Input::Notice("browser-no-language".into()), Input::Language));
        is_whole
    }
}
