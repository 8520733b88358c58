//! Turns the fonts into bitmaps, which are a tenth of their size and need no work at launch.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=fonts");
    #[cfg(feature = "app")]
    bitmaps::write_all()?;
    Ok(())
}

#[cfg(feature = "app")]
mod bitmaps {
    use std::path::PathBuf;
    use std::{env, fs, io};
    use unicode_normalization::char::compose;

    /// Each font at a size where fontdue gives only full or empty pixels.
    const FACES: [(&str, &str, f32); 5] = [
        ("small", "Galmuri7", 8.0),
        ("body", "Galmuri9", 10.0),
        ("large", "Galmuri11", 12.0),
        ("bold", "Galmuri11-Bold", 12.0),
        ("big", "Galmuri11-Bold", 24.0),
    ];

    pub fn write_all() -> io::Result<()> {
        let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
        for (name, family, size) in FACES {
            let file = fs::read(format!("fonts/{family}-subset.ttf"))?;
            let font = fontdue::Font::from_bytes(file, Default::default()).map_err(io::Error::other)?;
            fs::write(folder.join(format!("{name}.bitmaps")), face(&font, size))?;
            if name == "body" {
                fs::write(folder.join("compositions.txt"), compositions(&font))?;
            }
        }
        Ok(())
    }

    /// For `src/decks/spelling.rs`. Unicode's whole table would be a tenth of the browser's download.
    fn compositions(font: &fontdue::Font) -> String {
        let mut letters: Vec<char> = font.chars().keys().copied().collect();
        letters.sort_unstable();
        let with_mark = |mark: char| {
            let accented = move |&letter: &char| Some([letter, mark, compose(letter, mark)?]);
            letters.iter().filter_map(accented).filter(|entry| font.has_glyph(entry[2]))
        };
        ('\u{300}'..='\u{36f}').flat_map(with_mark).flatten().collect()
    }

    /// In the form that `src/gfx/face.rs` describes.
    fn face(font: &fontdue::Font, size: f32) -> Vec<u8> {
        let capital = font.metrics('H', size).height as i32;
        let digit_advance = font.metrics('0', size).advance_width.round() as i32;
        let mut codes: Vec<u16> = font.chars().keys().filter_map(|&c| u16::try_from(c).ok()).collect();
        codes.sort_unstable();
        let mut bytes = vec![capital as u8];
        for (code, c) in codes.into_iter().filter_map(|code| Some((code, char::from_u32(code.into())?))) {
            let (metrics, coverage) = font.rasterize(c, size);
            let own_advance = metrics.advance_width.round() as i32;
            // Digits share one width, so that a changing number stands still.
            let advance = if c.is_ascii_digit() { digit_advance } else { own_advance };
            let (w, h) = (metrics.width as i32, metrics.height as i32);
            let (x, y) = (metrics.xmin + (advance - own_advance) / 2, capital - h - metrics.ymin);
            bytes.extend(code.to_le_bytes());
            bytes.extend([advance, x, y, w, h].map(|length| length as u8));
            let pack = |eight: &[u8]| eight.iter().rev().fold(0, |bits, &ink| bits << 1 | ink >> 7);
            bytes.extend(coverage.chunks(8).map(pack));
        }
        bytes
    }
}
