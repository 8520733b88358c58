//! Small pieces of animation. Each is a function of time, so frames may come at any rate.

use super::context::Context;
use super::look::Painter;
use crate::gfx::{Font, Point, Rect, Rgba};
use crate::rules::Dice;
use std::time::Duration;

pub const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// How far `now` is through the `length` that began at `start`, from 0 to 1.
pub fn progress(now: Duration, start: Duration, length: Duration) -> f32 {
    if now >= start + length { 1.0 } else { now.saturating_sub(start).div_duration_f32(length) }
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress) * (1.0 - progress)
}

/// The earliest of some wake-up times.
pub fn earliest<const N: usize>(times: [Option<Duration>; N]) -> Option<Duration> {
    times.into_iter().flatten().min()
}

/// Something that lasts for a while after it happens.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moment {
    start: Duration,
    length: Duration,
}

impl Moment {
    pub fn new(start: Duration, length: Duration) -> Self {
        Self { start, length }
    }

    /// From 0 to 1 while it lasts.
    pub fn progress(self, now: Duration) -> Option<f32> {
        (self.start..self.end()).contains(&now).then(|| progress(now, self.start, self.length))
    }

    pub fn end(self) -> Duration {
        self.start + self.length
    }

    pub fn next_frame(self, context: &Context) -> Option<Duration> {
        context.frame_until(self.end()).map(|frame| frame.max(self.start))
    }
}

/// A number that rolls to its new value.
#[derive(Debug, Clone, Copy)]
pub struct Roller {
    from: i32,
    to: i32,
    pub roll: Moment,
}

impl Roller {
    pub fn new(value: i32) -> Self {
        Self { from: value, to: value, roll: Moment::default() }
    }

    pub fn set(&mut self, value: i32, context: &Context) {
        let length = if context.animates() { ms(300) } else { Duration::ZERO };
        *self = Self { from: self.value(context.now), to: value, roll: Moment::new(context.now, length) };
    }

    pub fn value(&self, now: Duration) -> i32 {
        let rolled = |progress| self.from + ((self.to - self.from) as f32 * ease_out(progress)) as i32;
        self.roll.progress(now).map_or(self.to, rolled)
    }
}

/// A number with its sign.
pub fn signed(points: i32) -> String {
    format!("{points:+}")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Reward,
    Loss,
}

enum Flourish {
    Text {
        text: String,
        font: Font,
        tone: Tone,
    },
    /// `color` is a tile color, or `None` for confetti.
    Sparks {
        count: usize,
        color: Option<usize>,
        speed: f32,
    },
}

/// Floating scores and sparks.
#[derive(Default)]
pub struct Flourishes(Vec<(Moment, Point, Flourish)>);

impl Flourishes {
    fn add(&mut self, context: &Context, moment: Moment, at: Point, flourish: Flourish) {
        self.0.retain(|(moment, ..)| moment.end() > context.now);
        self.0.push((moment, at, flourish));
    }

    pub fn float(&mut self, context: &Context, at: Point, text: String, font: Font, tone: Tone) {
        let length = if font == Font::Big { ms(900) } else { ms(600) };
        self.add(context, Moment::new(context.now, length), at, Flourish::Text { text, font, tone });
    }

    pub fn sparks(&mut self, context: &Context, at: Point, count: usize, color: usize) {
        if context.animates() {
            let sparks = Flourish::Sparks { count, color: Some(color), speed: 70.0 };
            self.add(context, Moment::new(context.now + ms(50), ms(500)), at, sparks);
        }
    }

    pub fn confetti(&mut self, context: &Context, at: Point, delay: Duration) {
        if context.animates() {
            let confetti = Flourish::Sparks { count: 140, color: None, speed: 330.0 };
            self.add(context, Moment::new(context.now + delay, ms(1300)), at, confetti);
        }
    }

    pub fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.0.iter().filter_map(|(moment, ..)| moment.next_frame(context)).min()
    }

    pub fn draw(&self, painter: &mut Painter, bounds: Rect) {
        let clip = painter.canvas.set_clip(bounds);
        for (moment, at, flourish) in &self.0 {
            let Some(progress) = moment.progress(painter.now) else { continue };
            match *flourish {
                Flourish::Text { ref text, font, tone } => {
                    let theme = painter.theme;
                    let color = [theme.paper, theme.gold, theme.bad][tone as usize];
                    let rise =
                        if painter.context.animates() { (ease_out(progress) * 18.0) as i32 } else { 0 };
                    let place = Rect::around(at.offset(0, -rise), font.width(text), font.height());
                    let place = place.kept_inside(bounds.inset(10));
                    if font == Font::Big {
                        // An outline alone is lost among tiles of the text's own color.
                        painter.plate(place.inset(-7), theme.ink, color);
                    }
                    font.pen(color).outline(theme.ink).draw(painter.canvas, place.corner(), text);
                }
                Flourish::Sparks { count, color, speed } => {
                    let mut dice = Dice::new((at.x * 1000 + at.y) as u64);
                    for spark in 0..count {
                        let ramp = painter.theme.tiles[color.unwrap_or(spark % 5)];
                        let tone =
                            [ramp.base, ramp.light, Rgba::WHITE][spark % if color.is_some() { 3 } else { 2 }];
                        draw_spark(painter, &mut dice, *at, speed, progress, tone);
                    }
                }
            }
        }
        painter.canvas.set_clip(clip);
    }
}

fn draw_spark(painter: &mut Painter, dice: &mut Dice, from: Point, speed: f32, progress: f32, color: Rgba) {
    let mut spread = || (dice.below(101) + dice.below(101)) as f32 / 100.0 - 1.0;
    let (across, up, life) = (spread(), spread() * 0.7 + 0.35, 0.8 + spread() * 0.2);
    if progress < life {
        let flight = ease_out(progress) * speed;
        let drop = progress * progress * speed * 0.7;
        let side = if progress < life * 0.6 { 3 } else { 2 };
        let at = from.offset((across * flight) as i32, (drop - up * flight) as i32);
        painter.canvas.fill(Rect::around(at, side, side), color);
    }
}
