//! Makes the glyphs of word decks from whole fonts, which are too large to keep. `fonts/cut` runs it,
//! with the folder that it has fetched them into.

#[path = "../src/build/bitmaps.rs"]
mod bitmaps;

use bitmaps::{Bitmaps, rasterize};
use encoding_rs::{BIG5, GBK, SHIFT_JIS};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Whether it is in JIS X 0208, in GB 2312, or in the first level of Big5.
fn is_in_common_use(c: char) -> bool {
    let text = c.to_string();
    matches!(*SHIFT_JIS.encode(&text).0, [0x88..=0xea, _])
        || matches!(*GBK.encode(&text).0, [0xb0..=0xf7, 0xa1..=0xfe])
        || matches!(*BIG5.encode(&text).0, [0xa4..=0xc6, _])
}

/// It must agree with `Script::of` in `src/gfx/scripts.rs`.
fn script_of(c: char) -> Option<&'static str> {
    match c {
        '\u{3130}'..='\u{318f}' | '\u{ac00}'..='\u{d7a3}' => Some("hangul"),
        '\u{3000}'..='\u{30ff}' | '\u{ff61}'..='\u{ff9f}' => Some("han"),
        '\u{4e00}'..='\u{9fff}' if is_in_common_use(c) => Some("han"),
        _ => None,
    }
}

/// Galmuri, and Fusion Pixel for the Chinese characters that it lacks, on Galmuri's line.
fn face(folder: &Path, galmuri: &str, size: u8) -> io::Result<Bitmaps> {
    let mut face = rasterize(folder.join(format!("package/dist/{galmuri}.ttf")), size.into())?;
    let fusion = rasterize(folder.join(format!("fusion-{size}.ttf")), size.into())?;
    let shift = face[&'国'].y - fusion[&'国'].y;
    for (c, bitmap) in fusion {
        face.entry(c).or_insert(bitmaps::Bitmap { y: bitmap.y + shift, ..bitmap });
    }
    Ok(face)
}

fn main() -> io::Result<()> {
    let folder = env::args_os().nth(1).map(PathBuf::from).ok_or_else(|| io::Error::other("run fonts/cut"))?;
    let (body, large) = (face(&folder, "Galmuri9", 10)?, face(&folder, "Galmuri11", 12)?);
    let mut coverage = vec![0_u8; 1 << 13];
    for script in ["hangul", "han"] {
        let characters: BTreeSet<char> =
            large.keys().copied().filter(|&c| script_of(c) == Some(script)).collect();
        characters.iter().for_each(|&c| coverage[c as usize / 8] |= 1 << (c as usize % 8));
        // The small size lacks some, which are better too large than missing.
        let [body, large] = [&body, &large].map(|face| {
            let glyphs = characters.iter().map(|&c| (c, face.get(&c).unwrap_or(&large[&c])));
            bitmaps::encode(face[&'H'].rows.len(), glyphs)
        });
        let none = || bitmaps::encode(0, [].into_iter());
        fs::write(format!("fonts/{script}.glyphs"), bitmaps::pack([none(), body, large, none()]))?;
        println!("{script}: {} characters", characters.len());
    }
    fs::write("fonts/scripts.coverage", coverage)
}
