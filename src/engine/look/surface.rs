//! The looks that finished chapters open. Each only lightens and darkens a tile's face, so colors
//! and emblems stay as easy to tell apart.

use crate::gfx::Point;
use crate::journey::Chapter;

/// How much lighter than its color a tile is at a point, from -2 to 2. It repeats from tile to tile.
pub fn relief(look: Chapter, Point { x, y }: Point, pitch: i32) -> i32 {
    // From the middle, in half pixels.
    let (across, down) = (2 * x + 2 - pitch, 2 * y + 3 - pitch);
    let zigzag = |period: i32| (x * 2 * period / pitch % (2 * period) - period).abs();
    let stripe = |along: i32, count: i32| along * count / pitch != (along + 1) * count / pitch;
    let from_middle = across.abs().max(down.abs());
    match look {
        Chapter::Pop => match (across.pow(2) + down.pow(2)).isqrt() * 10 / pitch {
            9.. => -1,
            6..9 if across < 0 && down < 0 => 2,
            _ => 0,
        },
        Chapter::Fall => -i32::from(stripe(y + zigzag(2), 4)),
        Chapter::Close if stripe(y, 2) || stripe(x + y * 2 / pitch * pitch / 2, 1) => -2,
        Chapter::Close => i32::from(stripe(y + pitch - 1, 2)),
        Chapter::NeverOne => [0, 0, 0, 2, 2, 0, 1, 0][((x + y) * 8 / pitch % 8) as usize],
        Chapter::SaveOne => match down.abs() >= across.abs() {
            _ if from_middle * 5 < pitch * 3 => 0,
            true => -2 * down.signum(),
            false => -across.signum(),
        },
        Chapter::SaveTwo => 2 * i32::from(stripe(y + (x * 12 / pitch % 6 - 3).pow(2) / 3, 3)),
        Chapter::Choose => -i32::from(stripe(if (across < 0) == (down < 0) { x } else { y }, 6)),
        Chapter::Rescue => 2 * i32::from(from_middle / 2 == pitch * 3 / 8 && (x + y) % 4 < 2),
        Chapter::LookAhead => 2 - (across.pow(2) + down.pow(2)).isqrt() * 3 / pitch,
        Chapter::PlanEnding => {
            let off =
                |(right, below): (i32, i32)| ((x - pitch * right / 8).abs(), (y - pitch * below / 8).abs());
            let is_spark = |(x, y): (i32, i32)| x * y == 0 && x + y <= 1 + pitch / 24;
            if [(6, 1), (1, 6)].map(off).into_iter().any(is_spark) { 2 } else { -i32::from(down > across) }
        }
    }
}
