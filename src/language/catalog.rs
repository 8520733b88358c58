//! The languages that there are, and their catalogs. `src/build/languages.rs` lists and packs them.

use super::{Language, STRETCHED};
use crate::gfx::Font;
use crate::message::ENGLISH;
use std::borrow::Cow;

/// The tag of each language, and its own name for itself.
pub const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
/// A browser fetches these instead, so the linker leaves them out there.
static PACKS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// The language for a tag or a locale, such as `pt-BR` or `de_AT.UTF-8`. Another region's will do.
pub fn find(wanted: &str) -> Option<&'static str> {
    let wanted = wanted.trim().split(['.', '@']).next()?.replace('_', "-");
    let wanted = if wanted == "C" || wanted == "POSIX" { "en" } else { &wanted };
    let tags = || LANGUAGES.iter().map(|&(tag, _)| tag).chain([STRETCHED]);
    let base = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
    tags()
        .find(|tag| tag.eq_ignore_ascii_case(wanted))
        .or_else(|| tags().find(|tag| base(tag) == base(wanted)))
}

/// The first of `wishes` that there is, or else English.
pub fn choose(wishes: impl IntoIterator<Item = impl AsRef<str>>) -> &'static str {
    wishes.into_iter().find_map(|wish| find(wish.as_ref())).unwrap_or("en")
}

/// The messages of one language. Unlike a [`Language`], it can cross threads.
#[derive(Debug, Clone)]
pub struct Catalog {
    pub tag: &'static str,
    pub text: Cow<'static, str>,
}

impl Catalog {
    /// English or stretched English, which need no pack.
    pub fn english(tag: &'static str) -> Self {
        Self { tag, text: ENGLISH.into() }
    }

    /// A pack is the catalog, a zero byte, and the glyphs that only this language needs. Those are
    /// added to the fonts.
    pub fn unpack(tag: &'static str, pack: &[u8]) -> Option<Self> {
        let end = pack.iter().position(|&byte| byte == 0)?;
        let text = String::from_utf8(pack[..end].into()).ok()?.into();
        Font::add_glyphs(&pack[end + 1..])?;
        Some(Self { tag, text })
    }

    /// `tag` is one that [`find`] has given.
    pub fn built_in(tag: &'static str) -> Self {
        let pack = PACKS.iter().find(|pack| pack.0 == tag);
        pack.and_then(|pack| Self::unpack(tag, pack.1)).unwrap_or(Self::english(tag))
    }
}

impl From<Catalog> for Language {
    fn from(catalog: Catalog) -> Self {
        Self::new(catalog.tag, &catalog.text)
    }
}

impl Language {
    /// `None` if there is no catalog for `tag`.
    pub fn named(tag: &str) -> Option<Self> {
        Some(Catalog::built_in(find(tag)?).into())
    }
}
