//! Tile sprites. A group is one slab, beveled on its outer edge only, so a tile's picture depends
//! on which of its eight neighbors it is joined to. Each picture is drawn when first needed.

use super::surface::relief;
use super::{Emblem, Ramp, Theme};
use crate::gfx::{Canvas, Point, Rect, Rgba};
use crate::journey::Chapter;
use crate::profile::Palette;
use crate::rules::{Color, Size};
use std::cell::OnceCell;

const GROOVED: i32 = 36;

/// The neighbors that a tile is joined to, one bit for each direction on the screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Joins(u8);

impl Joins {
    /// Asks `is_joined(right, down)` about each side, and about each corner between two joined sides.
    #[inline]
    pub fn from_fn(is_joined: impl Fn(i32, i32) -> bool) -> Self {
        let mut joins = Self(0);
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let is_open = x == 0 || y == 0 || (joins.has(x, 0) && joins.has(0, y));
            if is_open && is_joined(x, y) {
                joins.0 |= Self::bit(x, y);
            }
        }
        joins
    }

    const fn bit(right: i32, down: i32) -> u8 {
        let place = (down + 1) * 3 + right + 1;
        1 << if place > 4 { place - 1 } else { place }
    }

    #[inline]
    fn has(self, right: i32, down: i32) -> bool {
        (right, down) == (0, 0) || self.0 & Self::bit(right, down) != 0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Plain,
    /// Under the pointer.
    Lit,
    /// Beside a group that is suggested.
    Dimmed,
    /// In the background.
    Faded,
}

/// For each color, the sprites for all joins.
type Sheet = [OnceCell<Vec<OnceCell<Box<Canvas>>>>; Size::MAX_COLORS];

pub struct TileSet {
    pub palette: Palette,
    pub pitch: i32,
    look: Option<Chapter>,
    plain: Sheet,
    lit: Sheet,
    dimmed: Sheet,
    faded: Sheet,
}

impl TileSet {
    pub fn new(palette: Palette, pitch: i32) -> Self {
        let [plain, lit, dimmed, faded] = Default::default();
        Self { palette, pitch, look: None, plain, lit, dimmed, faded }
    }

    /// The palettes that are made for clarity stay plain, and so do small tiles.
    pub fn with_look(self, look: Option<Chapter>) -> Self {
        Self { look: look.filter(|_| self.palette == Palette::Default && self.pitch >= 12), ..self }
    }

    /// An opaque square of the pitch's size, with the gaps around the slab in ink.
    #[inline]
    pub fn sprite(&self, color: Color, joins: Joins, finish: Finish) -> &Canvas {
        let sheet = match finish {
            Finish::Plain => &self.plain,
            Finish::Lit => &self.lit,
            Finish::Dimmed => &self.dimmed,
            Finish::Faded => &self.faded,
        };
        sheet[usize::from(color)].get_or_init(|| vec![OnceCell::new(); 256])[usize::from(joins.0)]
            .get_or_init(|| Box::new(draw_tile(self, color, joins, finish)))
    }
}

/// The outline of a slab, in the coordinates of one of its tiles.
struct Slab {
    joins: Joins,
    /// The tile's own pixels along either axis.
    body: std::ops::Range<i32>,
    is_rounded: bool,
}

impl Slab {
    fn covers_square(&self, point: Point) -> bool {
        let side = |along: i32| i32::from(along >= self.body.end) - i32::from(along < self.body.start);
        self.joins.has(side(point.x), side(point.y))
    }

    fn covers(&self, point: Point) -> bool {
        let is_inner = |along: i32| self.body.start < along && along < self.body.end - 1;
        let open = |x, y| !self.covers_square(point.offset(x, y));
        let is_corner = || (open(-1, 0) || open(1, 0)) && (open(0, -1) || open(0, 1));
        (is_inner(point.x) && is_inner(point.y))
            || (self.covers_square(point) && !(self.is_rounded && is_corner()))
    }
}

/// Which pixels in and around a tile a slab covers. Shading asks about each a dozen times.
struct Cover {
    covered: Vec<bool>,
    side: i32,
}

impl Cover {
    /// Shading looks at most this far beyond the tile.
    const REACH: i32 = 3;

    fn new(slab: &Slab, pitch: i32) -> Self {
        let area = Rect::new(0, 0, pitch, pitch).inset(-Self::REACH);
        Self { covered: area.points().map(|point| slab.covers(point)).collect(), side: area.w }
    }

    #[inline(always)]
    fn is_open(&self, x: i32, y: i32) -> bool {
        !self.covered[((y + Self::REACH) * self.side + x + Self::REACH) as usize]
    }
}

fn tones(theme: &Theme, color: Color, finish: Finish) -> Ramp {
    let Ramp { shadow, base, light } = theme.tiles[usize::from(color)];
    match (finish, theme.shades) {
        (Finish::Plain, _) | (Finish::Dimmed, Some(_)) => Ramp { shadow, base, light },
        // With four shades there is none to brighten to, so a lit tile turns into its negative.
        (Finish::Lit, Some(_)) => Ramp { shadow: theme.ink, base: theme.ink, light: theme.paper },
        (Finish::Lit, None) => Ramp {
            shadow: shadow.mix(base, 120),
            base: base.mix(light, 170),
            light: light.mix(Rgba::WHITE, 170),
        },
        (Finish::Faded, Some(_)) => Ramp { shadow: theme.ink, base: theme.ink, light: theme.edge },
        (Finish::Dimmed | Finish::Faded, None) => {
            let fade = |tone: Rgba| tone.mix(theme.well, if finish == Finish::Faded { 196 } else { 100 });
            Ramp { shadow: fade(shadow), base: fade(base), light: fade(light) }
        }
    }
}

fn draw_tile(set: &TileSet, color: Color, joins: Joins, finish: Finish) -> Canvas {
    let (theme, pitch) = (Theme::of(set.palette), set.pitch);
    let Ramp { shadow, mut base, light } = tones(theme, color, finish);
    if pitch < 8 && finish == Finish::Lit && theme.shades.is_none() {
        // Among thousands of tiny tiles, only near-white stands out.
        base = base.mix(Rgba::WHITE, 190);
    }
    let is_roomy = pitch >= 13;
    let slab = Slab { joins, body: i32::from(is_roomy)..pitch - 1, is_rounded: pitch >= 8 };
    // How far the underside shows.
    let depth = match pitch {
        ..8 => 0,
        8..18 => 1,
        18..30 => 2,
        _ => 3,
    };
    let halo = (finish == Finish::Lit).then_some(Rgba::WHITE);
    let is_stark = theme.is_stark && finish != Finish::Faded;
    let weave =
        |point| theme.weave(color, point).filter(|_| matches!(finish, Finish::Plain | Finish::Dimmed));
    let face = |point| match set.look.map_or(0, |look| relief(look, point, pitch)) {
        0 => base,
        lighter => base.mix(if lighter > 0 { light } else { shadow }, 88 * lighter.unsigned_abs()),
    };
    let cover = Cover::new(&slab, pitch);
    let inner = Rect::new(slab.body.start, slab.body.start, slab.body.len() as i32, slab.body.len() as i32)
        .inset(Cover::REACH + 1);
    let mut tile = Canvas::from_fn(pitch, pitch, |point| {
        if inner.contains(point) && theme.shades.is_none() {
            return face(point);
        }
        let open = |x, y| cover.is_open(point.x + x, point.y + y);
        let neighbors = [open(-1, 0), open(1, 0), open(0, -1), open(0, 1)];
        match halo {
            Some(halo) if open(0, 0) && neighbors.contains(&false) => halo,
            Some(halo) if !open(0, 0) && neighbors.contains(&true) && depth > 0 => halo,
            _ if open(0, 0) => theme.ink,
            _ if depth == 0 => weave(point).unwrap_or(base),
            _ if is_stark && is_roomy && neighbors.contains(&true) => theme.ink,
            _ if is_stark
                && is_roomy
                && [(-2, 0), (2, 0), (0, -2), (0, 2)].iter().any(|&(x, y)| open(x, y)) =>
            {
                theme.paper
            }
            _ if is_stark => base,
            _ if (1..=depth).any(|down| open(0, down)) => shadow,
            _ if open(0, -1) => light,
            _ if open(-1, 0) || (depth > 1 && open(0, -2)) => base.mix(light, 110),
            _ if open(1, 0) || (depth > 2 && open(2, 0)) => base.mix(shadow, 130),
            _ => weave(point).unwrap_or_else(|| face(point)),
        }
    });
    // Where tiles are few and large, a groove lets a beginner count them.
    if pitch >= GROOVED {
        let length = pitch - 12;
        for (is_joined, groove, lip) in [
            (joins.has(1, 0), Rect::new(pitch - 2, 5, 1, length), Point::new(1, 0)),
            (joins.has(0, 1), Rect::new(6, pitch - 2, length, 1), Point::new(0, 1)),
        ] {
            if is_joined {
                tile.fill(groove, shadow);
                tile.fill(groove.offset(lip.x, lip.y), if is_stark { shadow } else { base.mix(light, 150) });
            }
        }
    }
    if depth > 1 && !is_stark && finish != Finish::Faded && !joins.has(-1, 0) && !joins.has(0, -1) {
        for (x, y) in [(3, 4), (4, 4), (5, 4), (3, 5)] {
            tile.put(Point::new(x, y), light.mix(Rgba::WHITE, 110));
        }
    }

    let side = slab.body.len() as i32;
    if side >= 5 {
        let room = match (is_roomy, is_stark) {
            (true, true) => side - 6,
            (true, false) => (side * 2 + 2) / 4 + 1,
            (false, _) => side - 3,
        };
        let emblem = Emblem::fitting(color, room);
        let lift = if is_stark { 0 } else { depth };
        let center = Point::new(slab.body.start + side / 2, slab.body.start + (side - lift) / 2);
        // Cut into a light tile, raised on a dark one.
        let is_dark = theme.tiles[usize::from(color)].base.luma() < 96 && halo.is_none();
        let (face, lip) = match (is_dark || base == theme.ink, is_stark) {
            (true, true) => (theme.paper, base),
            (false, true) => (theme.ink, base),
            (true, false) => (light, shadow),
            (false, false) => (shadow, light),
        };
        if is_roomy {
            emblem.pixels(center.offset(0, 1)).for_each(|point| tile.put(point, lip));
        }
        emblem.pixels(center).for_each(|point| tile.put(point, face));
    }
    tile
}

#[cfg(test)]
mod tests {
    use super::*;

    fn brightness(palette: Palette, color: Color) -> u32 {
        let tiles = TileSet::new(palette, 32);
        let pixels = tiles.sprite(color, Joins::from_fn(|_, _| true), Finish::Plain).pixels();
        pixels.iter().map(|pixel| pixel.luma()).sum::<u32>() / pixels.len() as u32
    }

    #[test]
    fn the_first_five_handheld_colors_differ_in_brightness() {
        let mut levels = [0, 1, 2, 3, 4].map(|color| brightness(Palette::Handheld, color));
        levels.sort();
        assert!(levels.windows(2).all(|pair| pair[1] - pair[0] >= 18), "{levels:?}");
    }

    #[test]
    fn high_contrast_tiles_are_flat_with_black_and_white_marks() {
        let tiles = TileSet::new(Palette::HighContrast, 32);
        let mut colors = tiles.sprite(0, Joins::default(), Finish::Plain).pixels().to_vec();
        colors.sort();
        colors.dedup();
        assert_eq!(colors, [Rgba::hex(0), Theme::of(Palette::HighContrast).tiles[0].base, Rgba::WHITE]);
    }
}
