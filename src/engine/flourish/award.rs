//! A medal or a star that is stamped onto the screen.

use crate::engine::look::{Metal, Painter, Ramp, Star};
use crate::engine::motion::{ms, progress};
use crate::engine::words;
use crate::gfx::{Font, Point, Rect};
use crate::medals::Medal;
use crate::sound::Sound;
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Award {
    Medal(Medal),
    /// The first is 0.
    Star(u8, Star),
}

/// The size of something that comes down hard, gives a little, and has its own `size` at the end of `progress`.
pub fn stamped(size: i32, progress: f32) -> i32 {
    let scale = if progress < 0.6 { 1.9 - progress.powi(2) / 0.36 } else { 0.9 + (progress - 0.6) / 4.0 };
    (size as f32 * scale).round() as i32
}

impl Award {
    pub fn sound(self) -> Sound {
        match self {
            Self::Medal(medal) => Sound::Medal(medal),
            Self::Star(index, _) => Sound::Star(index),
        }
    }

    pub(super) fn ramp(self) -> Ramp {
        if let Self::Medal(medal) = self { Metal::of(medal) } else { Metal::GOLD }
    }

    pub(super) fn draw(self, painter: &mut Painter, at: Point, age: Duration) {
        let landed = if painter.context.animates() { progress(age, ms(0), ms(200)) } else { 1.0 };
        match self {
            Self::Star(_, star) => painter.star(at, stamped(50, landed), star),
            Self::Medal(medal) => {
                painter.medal(at, stamped(26, landed), Some(self.ramp()));
                let name = painter.context.say(words::medal(medal));
                let plate = Rect::around(at.offset(0, 33), Font::Bold.width(&name) + 16, 19);
                painter.plate(plate, painter.theme.ink, self.ramp().base);
                Font::Bold.pen(self.ramp().light).draw_in(painter.canvas, plate, &name);
            }
        }
    }
}
