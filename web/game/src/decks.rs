//! The player's own decks. The page decodes photos, and the game crops them as the desktop does.

use crate::Game;
use pairfall::decks::{self, Fault, Photo, Source, WordFile};
use pairfall::engine::Input;
use pairfall::gfx::{Font, Rgba};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Album(decks::Album);

#[wasm_bindgen]
impl Album {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(getter, js_name = isFull)]
    pub fn is_full(&self) -> bool {
        self.0.room() == 0
    }

    /// Takes an upright image as RGBA.
    pub fn add(&mut self, name: &str, width: i32, height: i32, pixels: &[u8]) {
        let pixels = pixels.as_chunks().0;
        let photo = Photo::cut(width, height, &|at| Rgba::from_bytes(pixels[(at.y * width + at.x) as usize]));
        self.0.add(name, Ok(photo));
    }

    pub fn skip(
        &mut self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "'other' | 'folder' | 'broken'")] fault: &str,
    ) {
        let fault = match fault {
            "other" => Fault::NotAPhoto,
            "folder" => Fault::Folder,
            _ => Fault::Broken,
        };
        self.0.add(name, Err(fault));
    }

    /// Whether an image is within the limits. If not, it is noted as left out.
    pub fn admits(&mut self, name: &str, bytes: f64, width: u32, height: u32) -> bool {
        let checked = Fault::check_bytes(bytes as u64).and(Fault::check_pixels(width, height));
        checked.map_err(|fault| self.0.add(name, Err(fault))).is_ok()
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = readingPhotos)]
    pub fn reading_photos(&mut self) {
        self.0.send(Input::ReadingPhotos);
    }

    /// `folder` may be empty. `unread` counts the files for which the album had no room.
    #[wasm_bindgen(js_name = openAlbum)]
    pub fn open_album(&mut self, album: Album, folder: &str, unread: usize) {
        self.0.send(album.0.finish(folder, unread).into());
    }

    #[wasm_bindgen(js_name = openWords)]
    pub fn open_words(&mut self, name: &str, bytes: &[u8]) -> Result<(), JsError> {
        self.0.send(Input::Deck(Ok(Source::File(WordFile::new(name, bytes)?))));
        Ok(())
    }

    /// Takes a file that the host was to fetch, and returns whether it is whole.
    #[wasm_bindgen(js_name = addGlyphs)]
    pub fn add_glyphs(&mut self, bytes: &[u8]) -> bool {
        Font::add_glyphs(bytes).is_some()
    }
}
