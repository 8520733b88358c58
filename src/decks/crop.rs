//! From an upright image of any shape to the square that goes on a card.

use super::photo::{Photo, SIDE};
use crate::gfx::{Canvas, Point, Rect, Rgba};

/// Of a panorama, only the middle that is this many times as long as it is wide is looked at.
const LONGEST: i32 = 4;
const PAPER: Rgba = Rgba::hex(0xffffff);
const SLATE: Rgba = Rgba::hex(0x303044);
/// A drawing that is brighter than this would not show on paper.
const PALE: u32 = 215;
/// A ground is plain if the subject has this many times its detail.
const PLAIN: u64 = 16;

impl Photo {
    /// Crops and shrinks an image, which may be partly transparent.
    pub fn cut(width: i32, height: i32, pixel: &dyn Fn(Point) -> Rgba) -> Self {
        let short = width.min(height).max(1);
        let (w, h) = (width.clamp(1, LONGEST * short), height.clamp(1, LONGEST * short));
        let middle = Rect::new((width - w) / 2, (height - h) / 2, w, h);
        let mut small = Canvas::resampled(middle, w * SIDE / short, h * SIDE / short, pixel);
        flatten(&mut small);
        let corner = best_corner(&small);
        Self::new(&Canvas::from_fn(SIDE, SIDE, |at| small.get(corner + at)))
    }
}

/// Puts a background behind what is transparent.
fn flatten(image: &mut Canvas) {
    let opacity = |pixel: Rgba| u32::from(pixel.bytes()[3]) * 256 / 255;
    let (mut light, mut ink) = (0, 0);
    for &pixel in image.pixels() {
        light += pixel.luma() * opacity(pixel);
        ink += opacity(pixel);
    }
    let ground = if light > PALE * ink { SLATE } else { PAPER };
    image.map(image.bounds(), |pixel| ground.mix(pixel, opacity(pixel)));
}

/// The square is in the middle or, in a tall image, nearer the top, where faces are. It moves only
/// for a subject on a plain ground, because a shirt has more detail than a face.
fn best_corner(image: &Canvas) -> Point {
    let Rect { w, h, .. } = image.bounds();
    let place =
        |along: i32, across: i32| if h > w { Point::new(across, along) } else { Point::new(along, across) };
    let luma = |along, across| image.get(place(along, across)).luma();
    // Squared, so that outlines count for more than grain.
    let edge = |along: i32, across: i32| {
        let (here, before) = (luma(along, across), luma((along - 1).max(0), across));
        here.abs_diff(before).pow(2) + here.abs_diff(luma(along, across - 1)).pow(2)
    };
    let lines: Vec<u32> =
        (0..w.max(h)).map(|along| (1..SIDE).map(|across| edge(along, across)).sum()).collect();
    let detail = |start: i32| lines[start as usize..][..SIDE as usize].iter().sum::<u32>();

    let slack = w.max(h) - SIDE;
    let usual = slack / if h > w { 4 } else { 2 };
    let most = (0..=slack).map(detail).max().unwrap_or(0);
    let left_out = lines.iter().map(|&line| u64::from(line)).sum::<u64>() - u64::from(most);
    let is_rest_plain = PLAIN * left_out * SIDE as u64 <= u64::from(most) * slack as u64;
    if !is_rest_plain || detail(usual) >= most - most / 16 {
        return place(usual, 0);
    }
    // Many squares may hold the whole subject, and the middle one of them centers it.
    let rich: Vec<i32> = (0..=slack).filter(|&start| detail(start) >= most - most / 32).collect();
    place(rich[rich.len() / 2], 0)
}
