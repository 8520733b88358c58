//! Floating scores, sparks and confetti.

use super::Context;
use super::grid::Grid;
use super::look::Painter;
use super::motion::{Moment, ease_out, ms};
use crate::gfx::{Font, Point, Rect, Rgba};
use crate::rules::Dice;
use std::time::Duration;

/// Where a flourish is. It is not a pixel, so that it stays in place when the screen turns.
#[derive(Debug, Clone, Copy)]
pub enum Anchor {
    /// A column and a row of the grid, from the top left.
    Cell(usize, usize),
    Middle,
    Top,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Reward,
    Loss,
}

enum Kind {
    Text { text: String, font: Font, tone: Tone },
    Sparks { count: usize, color: usize },
    Confetti,
}

struct Flourish {
    moment: Moment,
    anchor: Anchor,
    kind: Kind,
}

#[derive(Default)]
pub struct Flourishes(Vec<Flourish>);

impl Flourishes {
    fn add(&mut self, context: &Context, moment: Moment, anchor: Anchor, kind: Kind) {
        self.0.retain(|flourish| flourish.moment.end() > context.now());
        self.0.push(Flourish { moment, anchor, kind });
    }

    pub fn float(&mut self, context: &Context, anchor: Anchor, text: String, font: Font, tone: Tone) {
        let length = if font == Font::Big { ms(900) } else { ms(600) };
        self.add(context, Moment::new(context.now(), length), anchor, Kind::Text { text, font, tone });
    }

    /// `color` is a tile's.
    pub fn sparks(&mut self, context: &Context, anchor: Anchor, count: usize, color: usize) {
        if context.animates() {
            self.add(
                context,
                Moment::new(context.now() + ms(50), ms(500)),
                anchor,
                Kind::Sparks { count, color },
            );
        }
    }

    pub fn confetti(&mut self, context: &Context, delay: Duration) {
        if context.animates() {
            self.add(context, Moment::new(context.now() + delay, ms(1300)), Anchor::Middle, Kind::Confetti);
        }
    }

    pub fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.0.iter().filter_map(|flourish| flourish.moment.next_frame(context)).min()
    }

    pub fn draw(&self, painter: &mut Painter, grid: &Grid, stage: Rect) {
        for Flourish { moment, anchor, kind } in &self.0 {
            let Some(progress) = moment.progress(painter.now) else { continue };
            let (at, seed) = match *anchor {
                Anchor::Cell(col, row) => (grid.cell(col, row).center(), col * 1000 + row),
                Anchor::Middle => (stage.center(), 0),
                Anchor::Top => (stage.top_center(50), 0),
            };
            let (tiles, mut dice) = (painter.theme.tiles, Dice::new(seed as u64));
            painter.within(stage, |painter| match *kind {
                Kind::Text { ref text, font, tone } => {
                    draw_text(painter, at, stage, progress, text, font, tone)
                }
                Kind::Sparks { count, color } => {
                    let tones = [tiles[color].base, tiles[color].light, Rgba::WHITE];
                    for tone in tones.into_iter().cycle().take(count) {
                        draw_spark(painter, &mut dice, at, 70.0, progress, tone);
                    }
                }
                Kind::Confetti => {
                    for tone in tiles[..5].iter().flat_map(|ramp| [ramp.base, ramp.light]).cycle().take(140) {
                        draw_spark(painter, &mut dice, at, 330.0, progress, tone);
                    }
                }
            });
        }
    }
}

fn draw_text(
    painter: &mut Painter,
    at: Point,
    stage: Rect,
    progress: f32,
    text: &str,
    font: Font,
    tone: Tone,
) {
    let (theme, room) = (painter.theme, stage.inset(10));
    let color = match tone {
        Tone::Plain => theme.paper,
        Tone::Reward => theme.gold,
        Tone::Loss => theme.bad,
    };
    let rise = if painter.context.animates() { (ease_out(progress) * 18.0) as i32 } else { 0 };
    let fitting =
        [font, Font::Bold].into_iter().find(|font| font.width(text) <= room.w).unwrap_or(Font::Small);
    let place = Rect::around(at.offset(0, -rise), fitting.width(text), fitting.height()).kept_inside(room);
    if font == Font::Big {
        // An outline alone is lost among tiles of the text's own color.
        painter.plate(place.inset(-7), theme.ink, color);
    }
    fitting.pen(color).outline(theme.ink).draw(painter.canvas, place.corner(), text);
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
