//! The browser's `localStorage` as a [`Medium`]. It is written at once, so a killed tab loses nothing.

use pairfall::storage::{Lock, Medium};
use std::io;
use wasm_bindgen::prelude::*;

/// Other pages of the same host share the storage.
const PREFIX: &str = "pairfall/";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = key)]
    fn key_at(index: u32) -> Result<Option<String>, JsValue>;
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn denied(_: JsValue) -> io::Error {
    io::Error::other("it does not let this page store anything")
}

pub struct LocalStorage;

impl Medium for LocalStorage {
    /// Storage that is denied holds nothing, and [`Self::lock`] says why.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(get_item(&key(name)).unwrap_or(None).map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        set_item(&key(name), &String::from_utf8_lossy(bytes))
            .map_err(|_| io::Error::other("its storage is full"))
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &self.read(name)?.unwrap_or_default())?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_item(&key(name)).map_err(denied)
    }

    fn exists(&self, name: &str) -> bool {
        get_item(&key(name)).is_ok_and(|value| value.is_some())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let (keys, start) = ((0..).map_while(|index| key_at(index).ok()?), key(&format!("{folder}/")));
        keys.filter(|key| key.starts_with(&start)).map(|key| key[PREFIX.len()..].into()).collect()
    }

    /// A page can only wait for a lock by returning, and may be killed meanwhile. It needs none: a
    /// save is one short step, and the player acts in one tab at a time.
    fn lock(&self) -> io::Result<Lock> {
        get_item(PREFIX).map(|_| Box::new(()) as Lock).map_err(denied)
    }

    fn place(&self, _name: &str) -> String {
        "this browser".into()
    }
}
