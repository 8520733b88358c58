//! The program's icon.

use super::{Finish, Joins, Theme, TileSet};
use crate::gfx::{Canvas, Point};
use crate::profile::Palette;

/// A red pair over a blue and a yellow tile, 64 pixels square.
pub fn icon() -> Canvas {
    let (tiles, mut canvas) = (TileSet::new(Palette::Default, 30), Canvas::new(64, 64));
    canvas.fill_rounded(canvas.bounds(), Theme::of(Palette::Default).ink);
    for (x, y, color) in [(0, 0, 0), (1, 0, 0), (0, 1, 1), (1, 1, 2)] {
        let joins = Joins::from_fn(|right, down| color == 0 && down == 0 && x + right == 1 - x);
        canvas.blit(tiles.sprite(color, joins, Finish::Plain), Point::new(2 + 30 * x, 2 + 30 * y));
    }
    canvas
}
