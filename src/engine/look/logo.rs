//! The logo, built from the game's own tiles.

use super::{Finish, Joins, Theme, TileSet};
use crate::gfx::{Canvas, Point, Rect};
use crate::profile::Palette;
use crate::rules::Color;

const LARGEST_PITCH: i32 = 14;
const LETTERS: [&str; 5] = [
    "0000.2222.333.1111.444.5555.6...0..",
    "0..0.2..2..3..1..1.4...5..5.6...0..",
    "0000.2222..3..111..444.5555.6...0..",
    "0....2..2..3..1.11.4...5..5.6...0..",
    "0....2..2.333.1..1.4...5..5.666.000",
];
/// Where each letter starts. The last four are caught in mid-fall.
const STARTS: [i32; 8] = [0, 5, 10, 14, 19, 23, 28, 32];
/// How far each has fallen at the largest pitch.
const DROPS: [i32; 8] = [0, 0, 0, 0, 3, 7, 12, 18];
/// What the four outlines add to the width and the height.
const OUTLINES: i32 = 8;

fn color_at(x: i32, y: i32) -> Option<Color> {
    let row = LETTERS.get(usize::try_from(y).ok()?)?;
    let symbol = *row.as_bytes().get(usize::try_from(x).ok()?)?;
    symbol.checked_sub(b'0')
}

/// The parts of the logo that are not whole tiles.
struct Measures {
    /// Letters stand this much closer than a whole tile.
    squeeze: i32,
    depth: i32,
    size: Point,
}

fn measure(pitch: i32) -> Measures {
    let (squeeze, depth) = (pitch - (pitch * 3 / 7).max(3), (pitch * 2 / 7).max(2));
    let width = LETTERS[0].len() as i32 * pitch - 7 * squeeze;
    Measures {
        squeeze,
        depth,
        size: Point::new(width, LETTERS.len() as i32 * pitch + drop_of(7, pitch) + depth),
    }
}

fn drop_of(letter: usize, pitch: i32) -> i32 {
    DROPS[letter] * pitch / LARGEST_PITCH
}

pub fn pitch_for(room: Rect) -> i32 {
    let fits = |size: Point| size.x + OUTLINES <= room.w && size.y + OUTLINES <= room.h;
    (4..=LARGEST_PITCH).rfind(|&pitch| fits(measure(pitch).size)).unwrap_or(3)
}

pub fn logo(palette: Palette, pitch: i32) -> Canvas {
    let (theme, tiles) = (Theme::of(palette), TileSet::new(palette, pitch));
    let grid = Rect::new(0, 0, LETTERS[0].len() as i32, LETTERS.len() as i32);
    let Measures { squeeze, depth, size } = measure(pitch);
    let mut canvas = Canvas::new(size.x, size.y);
    for Point { x, y } in grid.points() {
        let Some(color) = color_at(x, y) else { continue };
        let letter = STARTS.iter().rposition(|&start| start <= x).unwrap_or(0);
        let at = Point::new(x * pitch - letter as i32 * squeeze, y * pitch + drop_of(letter, pitch));
        let side = theme.tiles[usize::from(color)].shadow.mix(theme.ink, 110);
        let is_joined = |right, down| color_at(x + right, y + down) == Some(color);
        let [left, right] = [-1, 1].map(|side| i32::from(!is_joined(side, 0)));
        // Ink fills a letter's holes, which are too small for an outline of their own.
        let is_over_hole = y == 0 && is_joined(0, 2);
        canvas.fill(Rect::new(at.x, at.y, pitch, if is_over_hole { 2 * pitch } else { 0 }), theme.ink);
        canvas.fill(Rect::new(at.x + left, at.y + pitch, pitch - left - right, depth), side);
        let joins = Joins::from_fn(is_joined);
        canvas.blit(tiles.sprite(color, joins, Finish::Plain), at);
    }
    canvas.outlined(theme.ink).outlined(theme.paper).outlined(theme.ink).outlined(theme.ink)
}
