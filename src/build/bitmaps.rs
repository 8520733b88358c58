//! From a font file to bitmaps, and from those to the bytes that `src/gfx/face.rs` describes.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

#[derive(Clone)]
pub struct Bitmap {
    pub advance: i32,
    /// Of the top left pixel, from the pen's position at the height of a capital's top.
    pub x: i32,
    pub y: i32,
    pub rows: Vec<Vec<bool>>,
}

pub type Bitmaps = BTreeMap<char, Bitmap>;

/// At the `size` that a pixel font was drawn for, fontdue gives only full or empty pixels.
pub fn rasterize(file: impl AsRef<Path>, size: f32) -> io::Result<Bitmaps> {
    let font = fontdue::Font::from_bytes(fs::read(file)?, Default::default()).map_err(io::Error::other)?;
    let capital = font.metrics('H', size).height as i32;
    let digit_advance = font.metrics('0', size).advance_width.round() as i32;
    let bitmap = |c: char| {
        let (metrics, coverage) = font.rasterize(c, size);
        let own_advance = metrics.advance_width.round() as i32;
        // Digits share one width, so that a changing number stands still.
        let advance = if c.is_ascii_digit() { digit_advance } else { own_advance };
        let row = |row: &[u8]| row.iter().map(|&ink| ink > 127).collect();
        Bitmap {
            advance,
            x: metrics.xmin + (advance - own_advance) / 2,
            y: capital - metrics.height as i32 - metrics.ymin,
            rows: coverage.chunks(metrics.width.max(1)).map(row).collect(),
        }
    };
    Ok(font.chars().keys().map(|&c| (c, bitmap(c))).collect())
}

/// One face. `glyphs` come by rising code.
pub fn encode<'a>(capital_height: usize, glyphs: impl Iterator<Item = (char, &'a Bitmap)>) -> Vec<u8> {
    let mut bytes = vec![capital_height as u8];
    for (c, bitmap) in glyphs {
        let Ok(code) = u16::try_from(c) else { continue };
        let (w, h) = (bitmap.rows.first().map_or(0, Vec::len) as i32, bitmap.rows.len() as i32);
        bytes.extend(code.to_le_bytes());
        bytes.extend([bitmap.advance, bitmap.x, bitmap.y, w, h].map(|length| length as u8));
        let pack = |eight: &[bool]| eight.iter().rev().fold(0, |bits, &ink| bits << 1 | u8::from(ink));
        bytes.extend(bitmap.rows.concat().chunks(8).map(pack));
    }
    bytes
}

/// Encoded faces as `Font::add_glyphs` takes them.
pub fn pack(faces: [Vec<u8>; 4]) -> Vec<u8> {
    faces.iter().flat_map(|face| [&(face.len() as u32).to_le_bytes()[..], face].concat()).collect()
}
