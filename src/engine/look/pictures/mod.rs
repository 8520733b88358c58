//! The pictures on cards and charms, and the players' faces, so that a child who cannot read can play.

mod animals;
mod food;
mod players;
mod things;

use crate::gfx::{Canvas, Point, Rgba};
pub use players::{avatar, crown, ladder, robot};

/// With the outline.
pub const SIDE: i32 = 16;
pub const COUNT: usize = 72;
/// The animals come first, then the food, then the things.
pub const PER_THEME: usize = 24;

const PER_SHEET: usize = 6;
const DRAWN_SIDE: usize = 14;

/// Drawings side by side with a space between them: a letter of [`paint`] or a dot for each pixel.
type Rows = [&'static str; DRAWN_SIDE];

struct Sheet {
    names: [&'static str; PER_SHEET],
    rows: Rows,
}

type Sheets = [Sheet; PER_THEME / PER_SHEET];

const THEMES: [&Sheets; COUNT / PER_THEME] = [&animals::SHEETS, &food::SHEETS, &things::SHEETS];

/// The picture at `index`, which is below [`COUNT`].
pub fn picture(index: usize) -> Canvas {
    cut_out(&sheet_of(index).rows, index % PER_SHEET)
}

/// The id of the message that names the picture at `index`.
pub fn name(index: usize) -> &'static str {
    sheet_of(index).names[index % PER_SHEET]
}

/// The picture whose [`name`] this is.
pub fn named(wanted: &str) -> Canvas {
    picture((0..COUNT).find(|&index| name(index) == wanted).expect("a name from the source"))
}

fn sheet_of(index: usize) -> &'static Sheet {
    &THEMES[index / PER_THEME][index % PER_THEME / PER_SHEET]
}

fn cut_out(rows: &Rows, column: usize) -> Canvas {
    let left = column * (DRAWN_SIDE + 1);
    let pixel = |Point { x, y }| paint(rows[y as usize].as_bytes()[left + x as usize]);
    Canvas::from_fn(DRAWN_SIDE as i32, DRAWN_SIDE as i32, pixel).outlined(paint(b'k'))
}

/// Lower case is a color and upper case its shadow.
fn paint(symbol: u8) -> Rgba {
    Rgba::hex(match symbol {
        b'k' => 0x12101f,
        b'w' => 0xffffff,
        b's' => 0xb4b8d4,
        b'S' => 0x70748f,
        b'd' => 0x3c3c54,
        b'r' => 0xe8404f,
        b'R' => 0xa02448,
        b'o' => 0xf59038,
        b'O' => 0xb85a24,
        b'y' => 0xffd24a,
        b'Y' => 0xd8962c,
        b'g' => 0x58c858,
        b'G' => 0x1f8058,
        b'c' => 0x9ce4ff,
        b'b' => 0x3a84f0,
        b'B' => 0x2a3c94,
        b'v' => 0xb070e8,
        b'V' => 0x6c3ca8,
        b'p' => 0xff8cb8,
        b'P' => 0xd04c8c,
        b'n' => 0xa06838,
        b'N' => 0x603820,
        b't' => 0xf8d8a0,
        b'T' => 0xdca060,
        b'l' => 0xb8ec70,
        _ => return Rgba::CLEAR,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_pictures_differ_in_over_a_third_of_their_pixels() {
        let pictures: Vec<Canvas> = (0..COUNT).map(picture).collect();
        for (i, j) in (0..COUNT).flat_map(|i| (0..i).map(move |j| (i, j))) {
            let pairs = pictures[i].pixels().iter().zip(pictures[j].pixels());
            let different = pairs.filter(|(a, b)| a != b).count();
            assert!(different * 3 > 256, "{} and {} differ in {different} pixels", name(i), name(j));
        }
    }

    #[test]
    fn every_row_has_the_right_length_and_only_known_letters() {
        let cards = THEMES.into_iter().flatten().map(|sheet| (sheet.rows, PER_SHEET));
        for (rows, count) in cards.chain([(players::AVATARS, players::SEATS), (players::ICONS, 3)]) {
            for row in rows {
                let widths: Vec<usize> = row.split(' ').map(str::len).collect();
                assert_eq!(widths, vec![DRAWN_SIDE; count], "{row}");
                let is_known = |symbol: u8| b". ".contains(&symbol) || paint(symbol) != Rgba::CLEAR;
                assert!(row.bytes().all(is_known), "{row}");
            }
        }
    }
}
