//! The store on the working copy, with what it takes to undo the writes that the database refuses.

use crate::Game;
use crate::working_copy::WorkingCopy;
use pairfall::engine::Input;
use pairfall::profile::Change;
use pairfall::storage::{Checkpoint, Store};
use wasm_bindgen::prelude::*;

pub struct Saves {
    store: Store,
    copy: WorkingCopy,
    /// The store as it was before each use that is not committed yet, oldest first.
    checkpoints: Vec<Checkpoint>,
    /// How many of those uses are on their way to the database.
    sent: usize,
    has_changes: bool,
}

impl Saves {
    pub fn on(copy: &WorkingCopy) -> Self {
        let store = Store::on(copy.clone());
        Self { store, copy: copy.clone(), checkpoints: Vec::new(), sent: 0, has_changes: false }
    }

    /// For anything that may write. Reading does too, where it repairs or upgrades a file.
    pub fn with_store<T>(&mut self, act: impl FnOnce(&mut Store) -> T) -> T {
        self.checkpoints.push(self.store.checkpoint());
        act(&mut self.store)
    }

    pub fn queue(&mut self, change: Change) {
        self.store.queue(change);
        self.has_changes = true;
    }

    /// What the store has found or has to say, for the app.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        let news = Some(self.store.take_news()).filter(|news| !news.is_empty()).map(Input::Stored);
        news.into_iter().chain(self.store.take_notices().into_iter().map(Input::Notice)).collect()
    }
}

#[wasm_bindgen]
impl Game {
    /// Whether anything has changed since the last [`Self::flush`].
    #[wasm_bindgen(getter, js_name = hasChanges)]
    pub fn has_changes(&self) -> bool {
        self.0.saves.has_changes
    }

    /// Whether any change is not in the working copy, as after a flush that found no room.
    #[wasm_bindgen(getter, js_name = hasPending)]
    pub fn has_pending(&self) -> bool {
        self.0.saves.store.has_pending()
    }

    /// Writes the changes into the working copy.
    pub fn flush(&mut self) {
        self.0.saves.has_changes = false;
        self.0.saves.with_store(Store::flush);
        self.0.carry_out_effects();
    }

    /// Reads what is new in the working copy.
    pub fn refresh(&mut self) {
        self.0.saves.with_store(Store::refresh);
        self.0.carry_out_effects();
    }

    /// All that has been written so far is in a transaction.
    #[wasm_bindgen(js_name = markSent)]
    pub fn mark_sent(&mut self) {
        let saves = &mut self.0.saves;
        saves.sent = saves.checkpoints.len();
        saves.copy.mark_sent();
    }

    /// That transaction has succeeded.
    #[wasm_bindgen(js_name = markCommitted)]
    pub fn mark_committed(&mut self) {
        let saves = &mut self.0.saves;
        saves.checkpoints.drain(..std::mem::take(&mut saves.sent));
        saves.copy.mark_committed();
    }

    /// Takes back every write that is not committed. Its change waits for the next flush.
    #[wasm_bindgen(js_name = rollBack)]
    pub fn roll_back(&mut self) {
        let saves = &mut self.0.saves;
        saves.checkpoints.drain(..).rev().for_each(|checkpoint| saves.store.roll_back(checkpoint));
        saves.sent = 0;
        saves.copy.roll_back();
    }
}
