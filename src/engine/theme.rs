//! The three palettes.

use crate::gfx::{Canvas, Point, Rgba};
use crate::profile::Palette;
use crate::rules::{Color, Size};

/// The three tones of one material.
#[derive(Debug, Clone, Copy)]
pub struct Ramp {
    pub shadow: Rgba,
    pub base: Rgba,
    pub light: Rgba,
}

impl Ramp {
    pub const fn new(shadow: u32, base: u32, light: u32) -> Self {
        Self { shadow: Rgba::hex(shadow), base: Rgba::hex(base), light: Rgba::hex(light) }
    }

    /// Dark colors take a light emblem and light colors a dark one.
    const fn stark(base: u32) -> Self {
        let base = Rgba::hex(base);
        Self { shadow: base.mix(Rgba::hex(0), 180), base, light: base.mix(Rgba::WHITE, 170) }
    }
}

#[derive(Debug)]
pub struct Theme {
    pub ink: Rgba,
    pub well: Rgba,
    pub panel: Rgba,
    pub edge: Rgba,
    pub dim: Rgba,
    pub paper: Rgba,
    /// Only for focus and reward.
    pub gold: Rgba,
    pub good: Rgba,
    pub bad: Rgba,
    /// The sky from top to bottom.
    pub sky: [Rgba; 2],
    pub tiles: [Ramp; Size::MAX_COLORS],
    /// Flat tiles with white rims and large emblems, and plates without shading.
    pub is_stark: bool,
    /// If set, the finished frame is reduced to these shades, darkest first.
    pub shades: Option<[Rgba; 4]>,
}

const DEFAULT: Theme = Theme {
    ink: Rgba::hex(0x12101f),
    well: Rgba::hex(0x1c1a30),
    panel: Rgba::hex(0x2b2948),
    edge: Rgba::hex(0x474670),
    dim: Rgba::hex(0x9a9cc0),
    paper: Rgba::hex(0xf4ecd8),
    gold: Rgba::hex(0xffd24a),
    good: Rgba::hex(0x4fcf9a),
    bad: Rgba::hex(0xff6470),
    sky: [Rgba::hex(0x0f0d1e), Rgba::hex(0x3a2552)],
    tiles: [
        Ramp::new(0x8c1f45, 0xd9404f, 0xff8a78),
        Ramp::new(0x243a94, 0x3a6ee8, 0x86b4ff),
        Ramp::new(0xc0802a, 0xffd24a, 0xfff3a8),
        Ramp::new(0x1f8068, 0x4fcf9a, 0xb0f5c0),
        Ramp::new(0x8a58b8, 0xd49cf0, 0xf6dcff),
        Ramp::new(0x9c4222, 0xe57e35, 0xffbe78),
        Ramp::new(0x2c9cc0, 0x72feff, 0xdcffff),
        Ramp::new(0xa8a090, 0xffffdb, 0xffffff),
        Ramp::new(0x3e1e14, 0x6c3912, 0xc08850),
        Ramp::new(0x5c1468, 0xa1249c, 0xf080d8),
        Ramp::new(0x0a505c, 0x0a9693, 0x68dcc8),
        Ramp::new(0x2c1484, 0x4c22d6, 0xa088ff),
    ],
    is_stark: false,
    shades: None,
};

const HIGH_CONTRAST: Theme = Theme {
    ink: Rgba::hex(0x000000),
    well: Rgba::hex(0x000000),
    panel: Rgba::hex(0x000000),
    edge: Rgba::hex(0xb4b4c0),
    dim: Rgba::hex(0xdcdce4),
    paper: Rgba::hex(0xffffff),
    gold: Rgba::hex(0xffe600),
    good: Rgba::hex(0x30f0a0),
    bad: Rgba::hex(0xff6060),
    sky: [Rgba::hex(0x000000), Rgba::hex(0x000000)],
    tiles: [
        Ramp::stark(0xfe3c4a),
        Ramp::stark(0x2270ff),
        Ramp::stark(0xffe600),
        Ramp::stark(0x00bb8f),
        Ramp::stark(0xde90ff),
        Ramp::stark(0xf68800),
        Ramp::stark(0x4ff5ff),
        Ramp::stark(0xeeffe3),
        Ramp::stark(0x73530e),
        Ramp::stark(0xba17a3),
        Ramp::stark(0x106662),
        Ramp::stark(0x8012c2),
    ],
    is_stark: true,
    shades: None,
};

const LCD: [u32; 4] = [0x0c1c14, 0x346048, 0x88b060, 0xe0f4c8];

/// Three shades of tile. From the fourth color on they are woven with a second: see [`Theme::weave`].
const HANDHELD: Theme = {
    let mid = Ramp::new(LCD[0], LCD[2], LCD[3]);
    let dark = Ramp::new(LCD[0], LCD[1], LCD[2]);
    let light = Ramp::new(LCD[1], LCD[3], LCD[3]);
    let shades = [Rgba::hex(LCD[0]), Rgba::hex(LCD[1]), Rgba::hex(LCD[2]), Rgba::hex(LCD[3])];
    Theme {
        ink: shades[0],
        well: shades[0],
        panel: shades[0],
        edge: shades[1],
        dim: shades[2],
        paper: shades[3],
        gold: shades[3],
        good: shades[2],
        bad: shades[3],
        sky: [shades[0], shades[0]],
        tiles: [mid, dark, light, mid, light, dark, mid, light, dark, mid, dark, light],
        is_stark: false,
        shades: Some(shades),
    }
};

impl Theme {
    pub fn of(palette: Palette) -> &'static Self {
        match palette {
            Palette::Default => &DEFAULT,
            Palette::HighContrast => &HIGH_CONTRAST,
            Palette::Handheld => &HANDHELD,
        }
    }

    /// The shade that a tile of `color` has at `point` instead of its own, where shades are few.
    pub fn weave(&self, color: Color, Point { x, y }: Point) -> Option<Rgba> {
        let [darkest, dark, mid, light] = self.shades?;
        let (is_thread, shade) = match color {
            3 => ((x + y) % 2 == 0, dark),
            4 => (y % 3 == 0, mid),
            5 => ((x + y) % 2 == 0, darkest),
            6 => (x % 3 == 0, light),
            7 => (x % 3 == 0 && y % 3 == 0, dark),
            8 => ((x + y) % 4 == 0, mid),
            _ => return None,
        };
        is_thread.then_some(shade)
    }

    /// The last step of drawing. It catches blends and pictures, which bring their own colors.
    pub fn finish(&self, frame: &mut Canvas) {
        if let Some(shades) = self.shades {
            let shade = |luma: u32| [52, 116, 196].iter().filter(|&&step| luma >= step).count();
            frame.map(frame.bounds(), |color| shades[shade(color.luma())]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Normal sight, then full protanopia, deuteranopia and tritanopia on linear RGB
    /// (Machado, Oliveira and Fernandes, 2009).
    const SIGHTS: [[[f64; 3]; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
        [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
        [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
    ];
    /// Linear RGB to XYZ, divided by the white point.
    const TO_XYZ: [[f64; 3]; 3] =
        [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

    fn lab(color: Rgba, sight: [[f64; 3]; 3]) -> [f64; 3] {
        let apply = |matrix: [[f64; 3]; 3], v: [f64; 3]| {
            matrix.map(|row| (row[0] * v[0] + row[1] * v[1] + row[2] * v[2]).clamp(0.0, 1.0))
        };
        let [red, green, blue, _] = color.bytes().map(|byte| f64::from(byte) / 255.0);
        let linear = [red, green, blue]
            .map(|v| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) });
        let [x, y, z] = apply(TO_XYZ, apply(sight, linear))
            .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 0.1379 });
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    #[test]
    fn twelve_tile_colors_stay_apart_under_color_blindness() {
        for (theme, least) in [(DEFAULT, 17.0), (HIGH_CONTRAST, 20.0)] {
            for sight in SIGHTS {
                let seen = theme.tiles.map(|ramp| lab(ramp.base, sight));
                for (i, j) in (0..12).flat_map(|i| (0..i).map(move |j| (i, j))) {
                    let distance = (0..3).map(|k| (seen[i][k] - seen[j][k]).powi(2)).sum::<f64>().sqrt();
                    assert!(distance >= least, "colors {i} and {j} are only {distance:.1} apart");
                }
            }
        }
    }
}
