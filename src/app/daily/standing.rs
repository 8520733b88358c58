//! How far the player has come on one daily board, in words and as a coin.

use crate::app::look::{Metal, Painter, Ramp, Symbol};
use crate::app::{Context, words};
use crate::date::Date;
use crate::gfx::{Point, Rect};
use crate::medals::Medal;
use crate::message;
use crate::message::Message;
use crate::profile::{Mode, SavedGame, Summary};
use crate::rules::Daily;

pub enum Standing<'a> {
    Open,
    Begun(&'a SavedGame),
    /// In a release that kept no daily results.
    Finished,
    Scored {
        summary: Summary,
        was_helped: bool,
    },
}

pub fn metal(medal: Medal) -> Ramp {
    match medal {
        Medal::Bronze => Metal::BRONZE,
        Medal::Silver => Metal::SILVER,
        Medal::Gold => Metal::GOLD,
    }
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

impl<'a> Standing<'a> {
    pub fn of(day: Date, kind: Daily, context: &'a Context) -> Self {
        let progress = &context.profile().records.progress;
        if let Some((summary, was_helped)) = progress.day(day, kind).shown() {
            return Self::Scored { summary: summary.clone(), was_helped };
        }
        // Those releases had no Mini, so a day that counts without a result was the big board's.
        if kind == Daily::Board && progress.has_daily(day) && progress.day(day, Daily::Mini).shown().is_none()
        {
            return Self::Finished;
        }
        let saved = context.profile().shelf(Mode::Puzzle).daily(day, kind);
        saved.filter(|game| game.has_begun()).map_or(Self::Open, Self::Begun)
    }

    pub fn was_helped(&self) -> bool {
        matches!(self, Self::Scored { was_helped: true, .. })
    }

    pub fn words(&self) -> Message {
        match self {
            Self::Open => "calendar-not-finished".into(),
            Self::Begun(game) => message!("in-progress", progress = words::progress(game)),
            Self::Finished => "calendar-finished".into(),
            Self::Scored { summary, was_helped: false } => medal_and_points(summary),
            Self::Scored { summary, .. } => {
                message!("calendar-result-helped", result = medal_and_points(summary))
            }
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
            Self::Scored { summary, was_helped } => {
                draw_coin(painter, center, radius, summary.medal, *was_helped)
            }
        }
    }
}

/// A medal has one to three pips, so that no palette hides its rank, and no medal has a check.
/// A coin that was won with help is hollow.
pub fn draw_coin(painter: &mut Painter, center: Point, radius: i32, medal: Option<Medal>, is_hollow: bool) {
    let theme = painter.theme;
    let ramp = medal.map_or(Ramp { base: theme.good, ..theme.tiles[3] }, metal);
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
