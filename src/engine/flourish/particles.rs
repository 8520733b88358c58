//! Things that fly. Each is a function of its progress, and of dice that fall alike in every frame.

use crate::engine::look::{Finish, Joins, Painter, Ramp};
use crate::engine::motion::{ease_out, ms};
use crate::gfx::{Point, Rect, Rgba};
use crate::rules::{Color, Dice};
use std::f32::consts::TAU;
use std::time::Duration;

/// From a tile's bursting to its arrival in the score.
pub const FLIGHT: Duration = ms(620);

/// From −1 to 1, and most often near 0.
fn spread(dice: &mut Dice) -> f32 {
    (dice.below(101) + dice.below(101)) as f32 / 100.0 - 1.0
}

fn moved(from: Point, [x, y]: [f32; 2], times: f32) -> Point {
    from.offset((x * times) as i32, (y * times) as i32)
}

fn between(from: Point, to: Point) -> [f32; 2] {
    [(to.x - from.x) as f32, (to.y - from.y) as f32]
}

pub fn sparks(painter: &mut Painter, dice: &mut Dice, from: Point, count: usize, ramp: Ramp, progress: f32) {
    for color in [ramp.base, ramp.light, Rgba::WHITE].into_iter().cycle().take(count) {
        let (way, life) = ([spread(dice), spread(dice) * 0.7 - 0.35], 0.8 + spread(dice) * 0.2);
        if progress < life {
            let at =
                moved(from, way, ease_out(progress) * 70.0).offset(0, (progress * progress * 50.0) as i32);
            let side = if progress < life * 0.6 { 3 } else { 2 };
            painter.canvas.fill(Rect::around(at, side, side), color);
        }
    }
}

/// It thins as it widens.
pub fn ring(painter: &mut Painter, center: Point, reach: i32, ramp: Ramp, progress: f32) {
    let outer = (ease_out(progress) * reach as f32) as i32 + 4;
    let thickness = ((1.0 - progress) * (3 + reach / 24) as f32) as i32 + 1;
    let half_width = |radius: i32, down: i32| (radius * radius + radius - down * down).max(0).isqrt();
    for (radius, color) in [(outer, ramp.light), (outer - thickness, ramp.base)] {
        let (thickness, rows) = (thickness.min(radius), -radius..=radius);
        for down in rows {
            let (far, near) = (half_width(radius, down), half_width(radius - thickness, down));
            for left in [-far, near] {
                painter.canvas.fill(Rect::new(center.x + left, center.y + down, far - near, 1), color);
            }
        }
    }
}

/// Lines that shoot out on all sides.
pub fn streaks(painter: &mut Painter, dice: &mut Dice, center: Point, ramp: Ramp, progress: f32) {
    const COUNT: i32 = 22;
    for number in 0..COUNT {
        let (y, x) = ((number as f32 + spread(dice) / 2.0) * TAU / COUNT as f32).sin_cos();
        let reach = 270.0 + 90.0 * spread(dice);
        let (tail, head) = (20.0 + reach * progress.powi(2), 20.0 + reach * ease_out(progress));
        for along in (tail as i32..head as i32).step_by(2) {
            let side = 1 + (3.0 * (along as f32 - tail) / (head - tail)) as i32;
            let color = if side > 2 { Rgba::WHITE } else { ramp.light };
            painter.canvas.fill(Rect::around(moved(center, [x, y], along as f32), side, side), color);
        }
    }
}

/// A tile of `pitch` at `from`, thrown away from `finger` and then drawn to `score`.
pub fn prize(
    painter: &mut Painter,
    dice: &mut Dice,
    [finger, from, score]: [Point; 3],
    (color, pitch): (Color, i32),
    progress: f32,
) {
    let [x, y] = between(finger, from).map(|along| along + 12.0 * spread(dice));
    let thrown = moved(from, [x, y], (42.0 + 14.0 * spread(dice)) / x.hypot(y).max(1.0));
    let place = |progress: f32| {
        let flying = moved(from, between(from, thrown), ease_out((progress * 2.2).min(1.0)));
        moved(flying, between(flying, score), progress.powi(4))
    };
    let ramp = painter.theme.tiles[usize::from(color)];
    for (lag, side, tone) in [(0.06, 2, ramp.base), (0.04, 3, ramp.light), (0.02, 4, ramp.light)] {
        painter.canvas.fill(Rect::around(place((progress - lag).max(0.0)), side, side), tone);
    }
    let tiles = painter.tiles((pitch * 3 / 5).clamp(5, 17));
    let side = if progress < 0.85 { tiles.pitch } else { tiles.pitch * 2 / 3 };
    painter.canvas.stamp(
        tiles.sprite(color, Joins::default(), Finish::Plain),
        Rect::around(place(progress), side, side),
    );
}

/// Fireworks, and paper that is shot from the two lower corners. Each piece slows down, and then flutters to the floor.
pub fn confetti(painter: &mut Painter, dice: &mut Dice, stage: Rect, progress: f32) {
    let (tiles, [width, height]) = (painter.theme.tiles, [stage.w as f32, stage.h as f32]);
    for (number, ramp) in (0..).zip(&tiles[..6]) {
        let rocket =
            moved(stage.center(), [0.4 * width * spread(dice), height * [-0.3, 0.3][number % 2]], 1.0);
        let (own_dice, burst) = (&mut Dice::new(dice.bits()), progress * 3.5 - 0.3 - 0.16 * number as f32);
        if (0.0..1.0).contains(&burst) {
            sparks(painter, own_dice, rocket, 40, *ramp, burst);
        }
    }
    for number in 0..150 {
        let (corner, way) = if number % 2 == 0 { (stage.x, 1.0) } else { (stage.right(), -1.0) };
        let shot = [way * width * (0.45 + 0.45 * spread(dice)), -height * (0.85 + 0.45 * spread(dice))];
        let flutter = (progress * 22.0 + 3.0 * spread(dice)).sin();
        let top = moved(Point::new(corner, stage.bottom()), shot, 1.0 - (1.0 - progress).powi(7));
        let at = moved(top, [4.0 * flutter, 1.35 * height * progress.powi(2)], 1.0);
        let ramp = tiles[number % 7];
        let color = if flutter > 0.0 { ramp.light } else { ramp.base };
        painter.canvas.fill(Rect::around(at, 4, 1 + (3.9 * flutter.abs()) as i32), color);
    }
}
