//! Where the levels of a chapter lie, and the path that winds through them.

use crate::gfx::{Point, Rect};
use crate::journey::LEVELS_A_CHAPTER;

/// The heights of the levels on a wide screen, in hundredths. The chapters start at different places.
const WAVE: [i32; 12] = [78, 30, 0, 28, 84, 100, 58, 8, 14, 66, 100, 96];
/// Their places on a tall screen, which climb from its foot.
const CLIMB: [(i32, i32); LEVELS_A_CHAPTER] =
    [(4, 100), (50, 97), (96, 86), (68, 67), (22, 65), (0, 43), (46, 37), (96, 30), (66, 7), (14, 0)];
/// The path is drawn in steps of about this many pixels.
const STEP: i32 = 2;

/// The levels, between a point off the screen at either end.
#[derive(Clone, Copy)]
pub struct Trail([Point; LEVELS_A_CHAPTER + 2]);

impl Trail {
    /// The middles of the levels stay within `field`.
    pub fn new(chapter: usize, field: Rect, screen: Rect) -> Self {
        let is_tall = screen.w * 100 < screen.h * 115;
        let is_mirrored = is_tall && chapter % 2 == 1;
        let mut points = std::array::from_fn(|index| {
            let level = index.clamp(1, LEVELS_A_CHAPTER) - 1;
            let along = (level * 100 / (LEVELS_A_CHAPTER - 1)) as i32;
            let (x, y) =
                if is_tall { CLIMB[level] } else { (along, WAVE[(level + 5 * chapter) % WAVE.len()]) };
            field.corner().offset(field.w * if is_mirrored { 100 - x } else { x } / 100, field.h * y / 100)
        });
        for end in [0, LEVELS_A_CHAPTER + 1] {
            let end: &mut Point = &mut points[end];
            end.x = if end.x < field.center().x { screen.x - 12 } else { screen.right() + 12 };
        }
        Self(points)
    }

    /// Of the chapter's level `index`, from 0.
    pub fn place(&self, index: usize) -> Point {
        self.0[index + 1]
    }

    /// The points of the Catmull-Rom curve that leads to the level `index`, or after the last away.
    pub fn leg(&self, index: usize) -> impl Iterator<Item = Point> {
        let [before, from, to, after] =
            [index.saturating_sub(1), index, index + 1, index + 2].map(|at| self.0[at.min(self.0.len() - 1)]);
        let steps = ((to.x - from.x).pow(2) + (to.y - from.y).pow(2)).isqrt() / STEP + 1;
        (0..steps).map(move |step| {
            let t = step as f32 / steps as f32;
            let blend = |a: i32, b: i32, c: i32, d: i32| {
                let [cubic, square, linear] =
                    [3 * (b - c) + d - a, 2 * a - 5 * b + 4 * c - d, c - a].map(|k| k as f32);
                b + (((cubic * t + square) * t + linear) * t / 2.0) as i32
            };
            Point::new(blend(before.x, from.x, to.x, after.x), blend(before.y, from.y, to.y, after.y))
        })
    }
}
