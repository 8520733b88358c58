//! Decoding and normalizing text. A browser has the tables for both, which would be a sixth of the download.

use encoding_rs::Encoding;
use std::borrow::Cow;

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
use browser as platform;
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
use tables as platform;

#[cfg(feature = "app")]
pub use platform::{composed, decomposed};

/// A byte-order mark overrules `encoding`. Bytes that it does not have become U+FFFD.
pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    platform::decode(bytes, encoding, false).unwrap_or_default()
}

/// The same, but such bytes give `None`.
#[cfg(feature = "app")]
pub fn decode_strictly<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Option<Cow<'a, str>> {
    platform::decode(bytes, encoding, true)
}

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
mod tables {
    use super::{Cow, Encoding};

    pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding, is_strict: bool) -> Option<Cow<'a, str>> {
        let (text, _, has_errors) = encoding.decode(bytes);
        (!(is_strict && has_errors)).then_some(text)
    }

    #[cfg(feature = "app")]
    pub fn composed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfc(text).collect()
    }

    #[cfg(feature = "app")]
    pub fn decomposed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfd(text).collect()
    }
}

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod browser {
    use super::{Cow, Encoding};
    use web_sys::{TextDecoder, TextDecoderOptions};

    pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding, is_strict: bool) -> Option<Cow<'a, str>> {
        let encoding = Encoding::for_bom(bytes).map_or(encoding, |(marked, _)| marked);
        let options = TextDecoderOptions::new();
        options.set_fatal(is_strict);
        let decoder = TextDecoder::new_with_label_and_options(encoding.name(), &options).ok()?;
        decoder.decode_with_u8_array(bytes).ok().map(Cow::from)
    }

    #[cfg(feature = "app")]
    pub fn composed(text: &str) -> String {
        web_sys::js_sys::JsString::from(text).normalize("NFC").into()
    }

    #[cfg(feature = "app")]
    pub fn decomposed(text: &str) -> String {
        web_sys::js_sys::JsString::from(text).normalize("NFD").into()
    }
}
