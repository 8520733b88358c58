//! How far the player has come on one daily board, in words and as a coin.

use crate::engine::Context;
use crate::engine::look::{Metal, Painter, Ramp, Symbol};
use crate::games::puzzle::model::MODE;
use crate::gfx::{Point, Rect};
use crate::medals::Medal;
use crate::message;
use crate::message::Message;
use crate::profile::{Bests, SavedGame, Slot, Summary};
use crate::rules::Daily;
use jiff::civil::Date;

pub enum Standing<'a> {
    Open,
    Begun(&'a SavedGame),
    /// In a release that kept no daily results.
    Finished,
    /// It has at least one result.
    Scored(Bests<Summary>),
}

/// Whether the big board and the Mini of `day` are done.
pub fn finished(day: Date, context: &Context) -> [bool; 2] {
    let is_done = |kind| matches!(Standing::of(day, kind, context), Standing::Finished | Standing::Scored(_));
    [Daily::Board, Daily::Mini].map(is_done)
}

pub fn medal_and_points(summary: &Summary) -> Message {
    let medal = match summary.medal {
        Some(Medal::Bronze) => "bronze",
        Some(Medal::Silver) => "silver",
        Some(Medal::Gold) => "gold",
        None => "none",
    };
    message!(
        "medal-and-points",
        medal = medal,
        points = message!("progress-in-points", points = summary.score)
    )
}

/// Those that are worth showing, each with its label for help.
pub fn results_in_words(results: &Bests<Summary>) -> Option<Message> {
    let result = |(summary, was_helped)| match was_helped {
        true => message!("calendar-result-helped", result = medal_and_points(summary)),
        false => medal_and_points(summary),
    };
    Message::joined("calendar-both-results", results.worth_showing().map(result))
}

impl<'a> Standing<'a> {
    pub fn of(day: Date, kind: Daily, context: &'a Context) -> Self {
        let progress = &context.profile().records.progress;
        let results = progress.day(day, kind);
        if results.highest().is_some() {
            return Self::Scored(results);
        }
        // Those releases had no Mini, so a day that counts without a result was the big board's.
        if kind == Daily::Board
            && progress.has_daily(day)
            && progress.day(day, Daily::Mini).highest().is_none()
        {
            return Self::Finished;
        }
        let saved = context.profile().shelf(MODE).in_slot(Slot::Daily(day, kind));
        saved.filter(|game| game.has_begun()).map_or(Self::Open, Self::Begun)
    }

    /// The unaided result, and then the helped one if that is better, each with whether it had help.
    pub fn results(&self) -> impl Iterator<Item = (&Summary, bool)> {
        if let Self::Scored(results) = self { Some(results.worth_showing()) } else { None }
            .into_iter()
            .flatten()
    }

    pub fn shows_help(&self) -> bool {
        self.results().any(|(_, was_helped)| was_helped)
    }

    pub fn words(&self) -> Message {
        match self {
            Self::Open => "calendar-not-finished".into(),
            Self::Begun(game) => message!("in-progress", progress = game.progress()),
            Self::Finished => "calendar-finished".into(),
            Self::Scored(results) => results_in_words(results).unwrap_or("none".into()),
        }
    }

    pub fn draw_coin(&self, painter: &mut Painter, center: Point, radius: i32) {
        match self {
            Self::Open => painter.disc(center, radius - 2, painter.theme.well.mix(painter.theme.ink, 128)),
            Self::Begun(_) => {
                for right in [-3, 0, 3] {
                    painter.canvas.fill(Rect::around(center.offset(right, 0), 2, 2), painter.theme.good);
                }
            }
            Self::Finished => draw_coin(painter, center, radius, None, false),
            Self::Scored(_) => match self.results().collect::<Vec<_>>()[..] {
                // A better medal that had help looks out from behind the unaided one.
                [(own, _), (helped, _)] if helped.medal > own.medal => {
                    draw_coin(painter, center.offset(1, -radius + 1), radius - 1, helped.medal, true);
                    draw_coin(painter, center.offset(0, 1), radius - 1, own.medal, false);
                }
                [(summary, was_helped), ..] => draw_coin(painter, center, radius, summary.medal, was_helped),
                [] => {}
            },
        }
        if self.results().next().is_some_and(|(summary, _)| summary.cleared) {
            painter.clear_badge(center.offset(radius - 1, 1 - radius), 3);
        }
    }
}

/// A medal has one to three pips, so that no palette hides its rank, and no medal has a check.
/// A coin that was won with help is hollow.
pub fn draw_coin(painter: &mut Painter, center: Point, radius: i32, medal: Option<Medal>, is_hollow: bool) {
    let theme = painter.theme;
    let ramp = medal.map_or(Ramp { base: theme.good, ..theme.tiles[3] }, Metal::of);
    painter.disc(center, radius + 1, theme.ink);
    painter.disc(center, radius, if is_hollow { ramp.base } else { ramp.light });
    if is_hollow {
        painter.disc(center, radius - 1, theme.ink);
    } else {
        painter.disc(center.offset(0, 1), radius - 1, ramp.base);
    }
    let stamp = if is_hollow { ramp.base } else { ramp.shadow.mix(theme.ink, 150) };
    let pips: &[(i32, i32)] = match medal {
        Some(Medal::Bronze) => &[(0, 0)],
        Some(Medal::Silver) => &[(-2, 0), (2, 0)],
        Some(Medal::Gold) => &[(0, -2), (-2, 1), (2, 1)],
        None if radius > 6 => {
            return painter.symbol(Symbol::CHECK, Rect::around(center, Symbol::SIDE, Symbol::SIDE), stamp);
        }
        None => &[(-2, 0), (-1, 1), (0, 0), (1, -1), (2, -2)],
    };
    for &(right, down) in pips {
        let pip = Rect::around(center.offset(right, down), 1, 1);
        match medal {
            Some(_) if radius > 5 => {
                painter.canvas.fill(pip.padded(-1, 0), stamp);
                painter.canvas.fill(pip.padded(0, -1), stamp);
            }
            _ => painter.canvas.fill(Rect { h: 2, ..pip }, stamp),
        }
    }
}
