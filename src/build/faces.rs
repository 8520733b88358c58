//! The four faces as bitmaps, with stand-ins for the scripts that two of the fonts lack.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, io};

/// Cyrillic letters, each before the character that looks the same.
const TWINS: &str = "АAВBЕEЁËЗ3КKМMНHОOРPСCТTХXаaеeёëоoрpсcуyхx";

/// Kana, kanji, Hangul and their punctuation.
pub fn is_east_asian(c: char) -> bool {
    c >= '\u{2e80}'
}

#[derive(Clone)]
pub struct Bitmap {
    advance: i32,
    /// Of the top left pixel, from the pen's position at the height of a capital's top.
    x: i32,
    y: i32,
    rows: Vec<Vec<bool>>,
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

type Bitmaps = BTreeMap<char, Bitmap>;

pub struct Face {
    pub name: &'static str,
    pub own: Bitmaps,
    stand_ins: Bitmaps,
}

impl Face {
    /// Those of `characters` that it has, in the form that `src/gfx/face.rs` describes.
    pub fn encode(&self, characters: &BTreeSet<char>) -> Vec<u8> {
        let mut bytes = vec![self.own[&'H'].rows.len() as u8];
        for c in characters {
            let (Some(bitmap), Ok(code)) = (self.own.get(c).or(self.stand_ins.get(c)), u16::try_from(*c))
            else {
                continue;
            };
            let (w, h) = (bitmap.rows.first().map_or(0, Vec::len) as i32, bitmap.rows.len() as i32);
            bytes.extend(code.to_le_bytes());
            bytes.extend([bitmap.advance, bitmap.x, bitmap.y, w, h].map(|length| length as u8));
            let pack = |eight: &[bool]| eight.iter().rev().fold(0, |bits, &ink| bits << 1 | u8::from(ink));
            bytes.extend(bitmap.rows.concat().chunks(8).map(pack));
        }
        bytes
    }
}

/// In the order of `Font` in `src/gfx/text.rs`, whose last is the bold one doubled.
pub fn load() -> io::Result<[Face; 4]> {
    // At these sizes fontdue gives only full or empty pixels.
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
    let file = fs::read(format!("fonts/{family}-subset.ttf"))?;
    let font = fontdue::Font::from_bytes(file, Default::default()).map_err(io::Error::other)?;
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
