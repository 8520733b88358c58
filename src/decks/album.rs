//! Gathers photos into a deck, one by one, from whichever platform has decoded them.

use super::likeness::{are_the_same, edges, look_alike};
use super::{Cards, DeckError, Draft, Photo, Source};
use crate::gfx::Canvas;
use crate::message;
use crate::message::Message;

/// Enough for a table of 12 × 12, in 1 MB.
const MAX_PHOTOS: usize = 72;
const MAX_MEBIBYTES: u64 = 50;
const MAX_MEGAPIXELS: u64 = 70;
/// The size at which photos are compared.
const SMALL_CARD: i32 = 24;

/// Why a file gives no photo.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    NotAPhoto,
    Folder,
    Broken,
    Unreadable(String),
    TooManyBytes,
    TooManyPixels { width: u32, height: u32 },
}

impl Fault {
    pub fn check_bytes(bytes: u64) -> Result<(), Self> {
        if bytes > MAX_MEBIBYTES << 20 { Err(Self::TooManyBytes) } else { Ok(()) }
    }

    /// For the size that a file states, before any room is made for its pixels.
    pub fn check_pixels(width: u32, height: u32) -> Result<(), Self> {
        match u64::from(width) * u64::from(height) {
            0 => Err(Self::Broken),
            pixels if pixels > MAX_MEGAPIXELS * 1_000_000 => Err(Self::TooManyPixels { width, height }),
            _ => Ok(()),
        }
    }

    fn message(self, name: &str) -> Message {
        match self {
            Self::NotAPhoto => message!("photo-other-format", name = name),
            Self::Folder => message!("photo-is-folder", name = name),
            Self::Broken => message!("photo-broken", name = name),
            Self::Unreadable(cause) => message!("photo-unreadable", name = name, cause = cause),
            Self::TooManyBytes => message!("photo-many-bytes", name = name, most = MAX_MEBIBYTES),
            Self::TooManyPixels { width, height } => {
                message!(
                    "photo-many-pixels",
                    name = name,
                    width = width,
                    height = height,
                    most = MAX_MEGAPIXELS
                )
            }
        }
    }
}

#[derive(Default)]
pub struct Album {
    photos: Vec<Photo>,
    /// The file and the small card of each photo.
    seen: Vec<(String, Canvas)>,
    skipped: Vec<Message>,
}

impl Album {
    /// How many more photos it takes.
    pub fn room(&self) -> usize {
        MAX_PHOTOS.saturating_sub(self.photos.len())
    }

    pub fn add(&mut self, name: &str, photo: Result<Photo, Fault>) {
        let photo = match photo {
            Ok(photo) => photo,
            Err(fault) => return self.skipped.push(fault.message(name)),
        };
        let card = photo.picture(SMALL_CARD);
        if let Some((twin, _)) = self.seen.iter().find(|(_, other)| are_the_same(&card, other)) {
            return self.skipped.push(message!("photo-repeated", name = name, twin = twin));
        }
        self.seen.push((name.into(), card));
        self.photos.push(photo);
    }

    /// `folder` may be empty. `unread` counts the files for which there was no room.
    pub fn finish(self, folder: &str, unread: usize) -> Result<Source, DeckError> {
        let mut draft = Draft::new(folder, Cards::Photos(self.photos), self.skipped);
        draft.keep(|_| true)?;
        draft
            .notes
            .extend((unread > 0).then(|| message!("photos-no-room", most = MAX_PHOTOS, count = unread)));
        let edges: Vec<Vec<f32>> = self.seen.iter().map(|(_, card)| edges(card)).collect();
        for (later, (name, _)) in self.seen.iter().enumerate() {
            if let Some(twin) = (0..later).find(|&earlier| look_alike(&edges[earlier], &edges[later])) {
                draft.look_alikes.push([twin, later]);
                draft.notes.push(message!("photo-similar", name = name, twin = &self.seen[twin].0));
            }
        }
        Ok(Source::Cards(draft))
    }
}
