//! The four faces as bitmaps, with stand-ins for the scripts that two of the fonts lack.

use crate::bitmaps::{self, Bitmap, Bitmaps};
use std::collections::BTreeSet;
use std::{fs, io};

/// Cyrillic letters, each before the character that looks the same.
const TWINS: &str = "АAВBЕEЁËЗ3КKМMНHОOРPСCТTХXаaеeёëоoрpсcуyхx";

/// Kana, kanji, Hangul and their punctuation.
pub fn is_east_asian(c: char) -> bool {
    c >= '\u{2e80}'
}

impl Bitmap {
    /// Each stroke grows to the right, unless that would close a gap.
    fn emboldened(&self) -> Self {
        let widen = |row: &Vec<bool>| {
            let ink = |x: usize| row.get(x) == Some(&true);
            (0..=row.len()).map(|x| ink(x) || (x > 0 && ink(x - 1) && !ink(x + 1))).collect()
        };
        Self { advance: self.advance + 1, rows: self.rows.iter().map(widen).collect(), ..*self }
    }
}

pub struct Face {
    pub name: &'static str,
    pub own: Bitmaps,
    stand_ins: Bitmaps,
}

impl Face {
    /// Those of `characters` that it has, in the form that `src/gfx/face.rs` describes.
    pub fn encode(&self, characters: &BTreeSet<char>) -> Vec<u8> {
        let glyph = |&c: &char| Some((c, self.own.get(&c).or(self.stand_ins.get(&c))?));
        bitmaps::encode(self.own[&'H'].rows.len(), characters.iter().filter_map(glyph))
    }
}

/// In the order of `Font` in `src/gfx/text.rs`, whose last is the bold one doubled.
pub fn load() -> io::Result<[Face; 4]> {
    let (small, body) = (rasterize("Galmuri7", 8.0)?, rasterize("Galmuri9", 10.0)?);
    let (large, bold) = (rasterize("Galmuri11", 12.0)?, rasterize("Galmuri11-Bold", 12.0)?);
    // A kanji has no room for thicker strokes.
    let thicken = |(&c, plain): (&char, &Bitmap)| {
        (c, if is_east_asian(c) { plain.clone() } else { plain.emboldened() })
    };
    let thickened: Bitmaps = large.iter().map(thicken).collect();
    Ok([
        Face { name: "small", stand_ins: small_cyrillic(&small)?, own: small },
        Face { name: "body", own: body, stand_ins: Bitmaps::new() },
        Face { name: "large", own: large, stand_ins: Bitmaps::new() },
        Face { name: "bold", own: bold, stand_ins: thickened },
    ])
}

fn rasterize(family: &str, size: f32) -> io::Result<Bitmaps> {
    bitmaps::rasterize(format!("fonts/{family}-subset.ttf"), size)
}

/// Each block of the file is a line of letters above their pictures.
fn small_cyrillic(latin: &Bitmaps) -> io::Result<Bitmaps> {
    let twins: Vec<char> = TWINS.chars().collect();
    let mut bitmaps: Bitmaps = twins.chunks(2).map(|pair| (pair[0], latin[&pair[1]].clone())).collect();
    let text = fs::read_to_string("fonts/small-cyrillic.txt")?;
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    for (letters, rows) in lines.split(Vec::is_empty).filter_map(<[_]>::split_first) {
        for (place, letter) in letters.concat().chars().enumerate() {
            let rows: Vec<Vec<bool>> =
                rows.iter().map(|row| row[place].chars().map(|pixel| pixel == '#').collect()).collect();
            bitmaps.insert(letter, Bitmap { advance: rows[0].len() as i32 + 1, x: 0, y: 0, rows });
        }
    }
    Ok(bitmaps)
}
