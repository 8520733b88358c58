//! The bar that shows the score on its way past the medals to the target.

use super::{Award, Puzzle};
use crate::app::look::{Metal, Painter, Ramp, Theme};
use crate::gfx::{Font, Point, Rect};

pub const HEIGHT: i32 = 24;

pub fn metal(theme: &Theme, award: Award) -> Ramp {
    match award {
        Award::Bronze => Metal::BRONZE,
        Award::Silver => Metal::SILVER,
        Award::Gold => Metal::GOLD,
        Award::BeatTheSolver => theme.tiles[6],
    }
}

pub fn draw(painter: &mut Painter, rect: Rect, puzzle: &Puzzle, score: i32) {
    let (theme, track) = (painter.theme, rect.part(0, 2, rect.w, 8));
    painter.slot(track);
    let Some(target) = puzzle.yardstick() else { return };

    let inner = track.inset(1);
    let full = i64::from(target.score).abs().max(1);
    let along = |score: i32| {
        let short = (i64::from(target.score) - i64::from(score)).clamp(0, full);
        inner.w - (short * i64::from(inner.w) / full) as i32
    };
    let ramp =
        Award::earned(score, target, puzzle.used_hints).map_or(theme.tiles[1], |award| metal(theme, award));
    painter.canvas.fill(inner.part(0, 0, along(score), inner.h), ramp.base);
    painter.canvas.fill(inner.part(0, 0, along(score), 1), ramp.light);
    let mut label_start = rect.right() + 4;
    for medal in Award::MEDALS.into_iter().rev() {
        let (mark, ramp) = (medal.mark(target), metal(theme, medal));
        let pin = Rect::new(inner.x + along(mark) - 2, track.y - 2, 3, track.h + 4);
        painter.canvas.fill_rounded(pin.inset(-1), theme.ink);
        painter.canvas.fill(pin, ramp.base);
        painter.canvas.fill(pin.part(0, 0, 1, pin.h), ramp.light);
        let text = if mark.abs() >= 10_000 { format!("{}k", mark / 1000) } else { mark.to_string() };
        let width = Font::Small.width(&text);
        label_start = (pin.center().x - width / 2).min(label_start - width - 4);
        Font::Small.pen(ramp.base).draw(painter.canvas, Point::new(label_start, track.bottom() + 5), &text);
    }
}
