//! What the game starts from: its files, its language, and the screens that were open before a reload.

use crate::saves::Saves;
use crate::working_copy::WorkingCopy;
use pairfall::app::Start;
use pairfall::language::Language;
use pairfall::profile::Profile;
use pairfall::storage::Store;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Opening {
    pub(crate) saves: Saves,
    pub(crate) profile: Profile,
    pub(crate) start: Start,
    pub(crate) language: Language,
}

#[wasm_bindgen]
impl Opening {
    /// `leftovers` are merged into `copy`, as backups would be. `routes` is an earlier `Game.routes()`,
    /// and opens the home screen if it makes no sense.
    #[wasm_bindgen(constructor)]
    pub fn new(copy: &WorkingCopy, leftovers: Vec<WorkingCopy>, routes: Option<String>) -> Self {
        let mut saves = Saves::on(copy);
        let mut profile = saves.with_store(Store::load);
        for leftover in leftovers {
            for change in profile.changes_to_merge(&Store::on(leftover).load_all()) {
                profile.apply(&change);
                saves.queue(change);
            }
        }
        // Only a gesture can bring fullscreen back.
        profile.settings.fullscreen = false;
        let routes = routes.and_then(|json| serde_json::from_str(&json).ok());
        let start = Start { routes: routes.unwrap_or_default(), ..Start::default() };
        Self { saves, profile, start, language: Language::default() }
    }
}
