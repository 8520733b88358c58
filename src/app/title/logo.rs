//! The logo, built from the game's own tiles.

use crate::app::look::{Finish, Joins, Theme, TileSet};
use crate::gfx::{Canvas, Point, Rect};
use crate::profile::Palette;
use crate::rules::Color;

const PITCH: i32 = 14;
const LETTERS: [&str; 5] = [
    "0000.2222.333.1111.444.5555.6...0..",
    "0..0.2..2..3..1..1.4...5..5.6...0..",
    "0000.2222..3..111..444.5555.6...0..",
    "0....2..2..3..1.11.4...5..5.6...0..",
    "0....2..2.333.1..1.4...5..5.666.000",
];
/// Where each letter starts. The last four are caught in mid-fall.
const STARTS: [i32; 8] = [0, 5, 10, 14, 19, 23, 28, 32];
const DROPS: [i32; 8] = [0, 0, 0, 0, 3, 7, 12, 18];
const DEPTH: i32 = 4;

fn color_at(x: i32, y: i32) -> Option<Color> {
    let row = LETTERS.get(usize::try_from(y).ok()?)?;
    let symbol = *row.as_bytes().get(usize::try_from(x).ok()?)?;
    symbol.checked_sub(b'0')
}

pub fn logo(palette: Palette) -> Canvas {
    let (theme, tiles) = (Theme::of(palette), TileSet::new(PITCH));
    let grid = Rect::new(0, 0, LETTERS[0].len() as i32, LETTERS.len() as i32);
    // Letters stand closer than a whole tile.
    let squeeze = PITCH - 6;
    let mut canvas = Canvas::new(grid.w * PITCH - 7 * squeeze, grid.h * PITCH + DROPS[7] + DEPTH);
    for Point { x, y } in grid.points() {
        let Some(color) = color_at(x, y) else { continue };
        let letter = STARTS.iter().rposition(|&start| start <= x).unwrap_or(0);
        let at = Point::new(x * PITCH - letter as i32 * squeeze, y * PITCH + DROPS[letter]);
        let side = theme.tiles[usize::from(color)].shadow.mix(theme.ink, 110);
        let is_joined = |right, down| color_at(x + right, y + down) == Some(color);
        let [left, right] = [-1, 1].map(|side| i32::from(!is_joined(side, 0)));
        // Ink fills a letter's holes, which are too small for an outline of their own.
        let is_over_hole = y == 0 && is_joined(0, 2);
        canvas.fill(Rect::new(at.x, at.y, PITCH, if is_over_hole { 2 * PITCH } else { 0 }), theme.ink);
        canvas.fill(Rect::new(at.x + left, at.y + PITCH, PITCH - left - right, DEPTH), side);
        let joins = Joins::from_fn(is_joined);
        canvas.blit(tiles.sprite(palette, color, joins, Finish::Plain), at);
    }
    canvas.outlined(theme.ink).outlined(theme.paper).outlined(theme.ink).outlined(theme.ink)
}
