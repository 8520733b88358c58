//! Whether a player could tell two photos apart. Both are given at one small size.

use crate::gfx::Canvas;

/// A difference in brightness that a player would not notice.
const UNSEEN: u32 = 16;
/// Of their edges. Another exposure of one scene has about 0.9, and another scene under 0.5.
const LEAST_CORRELATION: f32 = 0.8;

/// A copy that was resized or compressed again differs a little everywhere. Two drawings on the
/// same ground differ much in a few places, and two faint photos by much of the contrast they have.
pub fn are_the_same(one: &Canvas, other: &Canvas) -> bool {
    let mean = one.pixels().iter().map(|pixel| pixel.luma()).sum::<u32>() / one.pixels().len() as u32;
    let (mut worst, mut total, mut contrast) = (0, 0, 0);
    for (one, other) in one.pixels().iter().zip(other.pixels()) {
        // JPEG smears color more than brightness.
        let color = (0..3).map(|at| one.bytes()[at].abs_diff(other.bytes()[at])).fold(0, u8::max);
        let difference = one.luma().abs_diff(other.luma()).max(u32::from(color) / 2);
        worst = worst.max(difference);
        total += difference;
        contrast += one.luma().abs_diff(mean);
    }
    worst <= UNSEEN || (worst <= 4 * UNSEEN && 4 * total <= contrast)
}

/// How each channel changes to the right and downwards. The root keeps one stark edge from deciding.
pub fn edges(card: &Canvas) -> Vec<f32> {
    let (pixels, width) = (card.pixels(), card.bounds().w as usize);
    let neighbors = (0..pixels.len() - width).filter(|at| (at + 1) % width > 0);
    let steps = neighbors.flat_map(|at| [(pixels[at], pixels[at + 1]), (pixels[at], pixels[at + width])]);
    let changes = steps.flat_map(|(from, to)| {
        [0, 1, 2].map(|channel| f32::from(to.bytes()[channel]) - f32::from(from.bytes()[channel]))
    });
    changes.map(|change| change.abs().sqrt().copysign(change)).collect()
}

/// Whether these [`edges`] show one scene, whatever its exposure, as the HDR twins of a photo do.
pub fn look_alike(one: &[f32], other: &[f32]) -> bool {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(one, other) > LEAST_CORRELATION * (dot(one, one) * dot(other, other)).sqrt()
}
