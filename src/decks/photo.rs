//! A photo as a deck keeps it: a small square, in a form that is text already.

use crate::gfx::{Canvas, Point, Rgba};
use serde::{Deserialize, Serialize};

/// A little more than the largest card shows.
pub const SIDE: i32 = 96;
const BRIGHTNESSES: usize = (SIDE * SIDE) as usize;
/// The eye sees color less sharply, so four pixels share theirs.
const COLORS: usize = BRIGHTNESSES / 4;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// YCoCg 4:2:0 at six bits: a Base64 digit for each pixel's brightness, and then two for the color
/// of each block of four. It is stored as it is, so loading a deck decodes nothing.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Photo(String);

impl TryFrom<String> for Photo {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::from_text(text).ok_or("that is no photo")
    }
}

impl std::fmt::Debug for Photo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Photo")
    }
}

/// `None` if it is not one of [`DIGITS`].
fn value_of(digit: u8) -> Option<u8> {
    match digit {
        b'A'..=b'Z' => Some(digit - b'A'),
        b'a'..=b'z' => Some(digit - b'a' + 26),
        b'0'..=b'9' => Some(digit - b'0' + 52),
        b'+' => Some(62),
        b'/' => Some(63),
        _ => None,
    }
}

impl Photo {
    /// From an opaque `square` of any size.
    pub fn new(square: &Canvas) -> Self {
        let resized = |side| Canvas::resampled(square.bounds(), side, side, &|at| square.get(at));
        let channels = |pixel: &Rgba| pixel.bytes().map(i32::from);
        let mut text = String::new();
        let mut push = |value: i32| text.push(DIGITS[value.clamp(0, 63) as usize].into());
        for [red, green, blue, _] in resized(SIDE).pixels().iter().map(channels) {
            push(((red + 2 * green + blue) * 63 + 510) / 1020);
        }
        for [red, green, blue, _] in resized(SIDE / 2).pixels().iter().map(channels) {
            push((red - blue + 260) / 8);
            push((2 * green - red - blue + 520) / 16);
        }
        Self(text)
    }

    /// `None` if `text` is not what [`Self::as_text`] gives.
    pub fn from_text(text: String) -> Option<Self> {
        let is_whole = text.len() == BRIGHTNESSES + 2 * COLORS;
        (is_whole && text.bytes().all(|digit| value_of(digit).is_some())).then_some(Self(text))
    }

    pub fn as_text(&self) -> &str {
        &self.0
    }

    fn pixel(&self, at: Point) -> Rgba {
        let value = |index: usize| i32::from(value_of(self.0.as_bytes()[index]).unwrap_or(0));
        let brightness = value((at.y * SIDE + at.x) as usize) * 255 / 63;
        let block = BRIGHTNESSES + 2 * (at.y / 2 * (SIDE / 2) + at.x / 2) as usize;
        let (orange, green) = (4 * (value(block) - 32), 4 * (value(block + 1) - 32));
        let channels = [brightness + orange - green, brightness + green, brightness - orange - green, 255];
        Rgba::from_bytes(channels.map(|channel| channel.clamp(0, 255) as u8))
    }

    /// The photo as an opaque square.
    pub fn picture(&self, side: i32) -> Canvas {
        let full = Canvas::from_fn(SIDE, SIDE, |at| self.pixel(at));
        Canvas::resampled(full.bounds(), side.max(0), side.max(0), &|at| full.get(at)).sharpened()
    }
}
