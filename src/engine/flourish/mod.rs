//! What plays over a game when something goes well. With reduced motion, words and awards stand
//! still, and nothing flies.

mod award;
mod headline;
mod particles;

pub use award::{Award, stamped};
pub use headline::Headline;
pub use particles::FLIGHT;

use super::Context;
use super::look::{Painter, Ramp};
use super::motion::{Moment, ms};
use super::ui::{Grid, Ui};
use crate::gfx::{Canvas, Font, Point, Rect, Rgba};
use crate::rules::{Color, Dice};
use crate::sound::Sound;
use std::time::Duration;

/// A cleared board has this long to itself.
pub const FINALE: Duration = ms(1300);

/// Where a flourish is. It is not a pixel, so that it stays in place when the screen turns.
#[derive(Debug, Clone, Copy)]
pub enum Anchor {
    /// A column and a row of the grid, from the top left.
    Cell(usize, usize),
    Middle,
    Top,
}

pub enum Kind {
    /// A few points that rise.
    Float(String, Font, Rgba),
    Headline(Headline),
    Stamp(Award),
    /// A picture with a few words, at this place in a list that grows down from the corner.
    Chip(Canvas, String, i32),
    Sparks(usize, Ramp),
    /// A wave that spreads this many pixels.
    Ring(i32, Ramp),
    Streaks(Ramp),
    /// A tile that is thrown away from a cell, and then flies into the score.
    Prize {
        color: Color,
        away_from: Anchor,
    },
    Confetti,
}

impl Kind {
    fn length(&self) -> Duration {
        match self {
            Self::Float(_, Font::Big, _) => ms(900),
            Self::Float(..) => ms(600),
            Self::Headline(headline) => headline.length,
            Self::Stamp(_) | Self::Chip(..) => ms(1100),
            Self::Sparks(..) | Self::Streaks(_) => ms(500),
            Self::Ring(reach, _) => ms(250 + *reach as u64),
            Self::Prize { .. } => FLIGHT,
            Self::Confetti => ms(2200),
        }
    }

    fn tells_something(&self) -> bool {
        matches!(self, Self::Float(..) | Self::Headline(_) | Self::Stamp(_) | Self::Chip(..))
    }
}

struct Flourish {
    moment: Moment,
    anchor: Anchor,
    kind: Kind,
}

#[derive(Default)]
pub struct Flourishes(Vec<Flourish>);

impl Flourishes {
    /// Returns when it will be over.
    pub fn add(&mut self, context: &Context, delay: Duration, anchor: Anchor, kind: Kind) -> Duration {
        let moment = Moment::new(context.now() + delay, kind.length());
        self.0.retain(|flourish| flourish.moment.end() > context.now());
        if let Kind::Headline(_) = kind {
            // There is room for only one.
            self.0.retain(|old| !matches!(old.kind, Kind::Headline(_)) || old.moment.end() <= moment.start());
        }
        if let Kind::Chip(.., 0) = kind {
            self.0.retain(|old| !matches!(old.kind, Kind::Chip(..)));
        }
        if context.animates() || kind.tells_something() {
            self.0.push(Flourish { moment, anchor, kind });
        }
        moment.end()
    }

    pub fn stamp(&mut self, context: &mut Context, delay: Duration, award: Award) {
        context.play_after(delay, award.sound());
        self.add(context, delay, Anchor::Top, Kind::Ring(70, award.ramp()));
        self.add(context, delay, Anchor::Top, Kind::Stamp(award));
    }

    /// The end of a game that went perfectly. Returns when its result may come.
    pub fn finale(&mut self, context: &mut Context, delay: Duration, words: &str, points: &str) -> Duration {
        let tiles = context.theme().tiles;
        context.play_after(delay, Sound::Clear);
        for (wave, ramp) in (0..).zip(&tiles[..3]) {
            self.add(context, delay + ms(110) * wave, Anchor::Middle, Kind::Ring(330, *ramp));
        }
        self.add(context, delay, Anchor::Middle, Kind::Streaks(tiles[2]));
        self.add(context, delay + ms(100), Anchor::Middle, Kind::Confetti);
        let headline = Headline::new(context.theme(), words, &tiles[..7], points, FINALE).zoomed(4);
        self.add(context, delay, Anchor::Middle, Kind::Headline(headline))
    }

    /// Takes away all that would lie over a dialog's words, but for the confetti.
    pub fn make_way(&mut self) {
        self.0.retain(|flourish| matches!(flourish.kind, Kind::Confetti));
    }

    pub fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.0.iter().filter_map(|flourish| flourish.moment.next_frame(context)).min()
    }

    /// Over all that the screen has laid out so far.
    pub fn lay_out<'a, C: 'static>(&'a self, ui: &mut Ui<'a, C>, grid: Grid, stage: Rect) {
        let score = ui.score_place();
        ui.decoration("flourishes", stage, move |painter, stage| self.draw(painter, &grid, stage, score));
    }

    pub fn draw(&self, painter: &mut Painter, grid: &Grid, stage: Rect, score: Option<Point>) {
        let place = |anchor| match anchor {
            Anchor::Cell(col, row) => grid.cell(col, row).center(),
            Anchor::Middle => grid.window.center(),
            Anchor::Top => stage.top_center(48),
        };
        // Words come last, so that nothing flies over them.
        let all =
            [false, true].map(|is_word| self.0.iter().filter(move |it| it.kind.tells_something() == is_word));
        for Flourish { moment, anchor, kind } in all.into_iter().flatten() {
            let Some(progress) = moment.progress(painter.now) else { continue };
            let (at, age) = (place(*anchor), painter.now - moment.start());
            let dice = &mut Dice::new((at.x * 1000 + at.y) as u64);
            let clip = if let Kind::Prize { .. } = kind { painter.canvas.clip() } else { stage };
            painter.within(clip, |painter| match kind {
                Kind::Float(text, font, color) => {
                    headline::float(painter, at, stage, progress, text, *font, *color)
                }
                Kind::Headline(headline) => headline.draw(painter, at, stage, age),
                Kind::Chip(picture, text, place) => {
                    headline::chip(painter, stage.corner().offset(8, 20 + 21 * place), picture, text, age)
                }
                Kind::Stamp(award) => award.draw(painter, at, age),
                Kind::Sparks(count, ramp) => particles::sparks(painter, dice, at, *count, *ramp, progress),
                Kind::Ring(reach, ramp) => particles::ring(painter, at, *reach, *ramp, progress),
                Kind::Streaks(ramp) => particles::streaks(painter, dice, at, *ramp, progress),
                Kind::Prize { color, away_from } => {
                    let path = [place(*away_from), at, score.unwrap_or(stage.top_center(0))];
                    particles::prize(painter, dice, path, (*color, grid.pitch.x), progress)
                }
                Kind::Confetti => particles::confetti(painter, dice, stage, progress),
            });
        }
    }
}
