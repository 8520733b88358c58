//! The messages for values that several screens name.

use crate::journey::Chapter;
use crate::medals::Medal;
use crate::message;
use crate::message::{Argument, Message};
use crate::profile::{Category, Field};
use crate::rules::{Color, Game, Scoring, Size};
use jiff::civil::Date;
use std::time::Duration;

pub fn number(value: impl Into<Argument>) -> Message {
    message!("number", value = value)
}

pub fn best(score: Option<impl Into<Argument>>) -> Message {
    score.map_or("none".into(), number)
}

/// To one decimal place.
pub fn decimal(value: f64) -> Message {
    let tenths = (value * 10.0).round() as u64;
    message!("decimal", whole = tenths / 10, tenths = tenths % 10)
}

pub fn named(name: impl Into<Message>, value: impl Into<Message>) -> Message {
    message!("named-value", name = name.into(), value = value.into())
}

pub fn list(parts: impl IntoIterator<Item = Message>) -> Message {
    Message::joined("list", parts).unwrap_or("none".into())
}

pub fn stars(earned: impl Into<Argument>, all: usize) -> Message {
    message!("journey-stars", stars = earned, all = all)
}

pub fn scoring(scoring: Scoring) -> Message {
    message!("scoring-name", scoring = scoring.to_string())
}

pub fn time(time: Duration) -> Message {
    message!(
        "minutes-and-seconds",
        minutes = time.as_secs() / 60,
        seconds = format!("{:02}", time.as_secs() % 60)
    )
}

pub fn date(date: Date) -> Message {
    number(date.to_string())
}

pub fn color(color: Color) -> Message {
    const NAMES: [&str; Size::MAX_COLORS] = [
        "color-red",
        "color-blue",
        "color-yellow",
        "color-green",
        "color-lilac",
        "color-orange",
        "color-cyan",
        "color-white",
        "color-brown",
        "color-pink",
        "color-teal",
        "color-violet",
    ];
    NAMES[usize::from(color)].into()
}

pub fn size(size: Size) -> Message {
    message!("board-size", rows = size.rows(), columns = size.cols(), colors = size.colors())
}

pub fn category(category: Category) -> Message {
    match category.field {
        Field::Board(board) | Field::ScoredBoard(board, Scoring::Standard) => size(board),
        Field::ScoredBoard(board, scoring) => {
            message!("size-and-scoring", size = size(board), scoring = self::scoring(scoring))
        }
        Field::Table(table) => {
            message!("table-size", rows = table.rows(), columns = table.cols(), pairs = table.pairs())
        }
    }
}

/// `text`, and what a clock took from the points that it names.
pub fn with_penalty(text: Message, penalty: Option<i32>) -> Message {
    match penalty {
        Some(points @ 1..) => message!("with-penalty", text = text, points = points),
        _ => text,
    }
}

/// The messages of a chapter.
pub struct ChapterWords {
    pub name: &'static str,
    pub idea: &'static str,
    /// The name of the tiles that it opens.
    pub look: &'static str,
}

pub fn chapter(chapter: Chapter) -> ChapterWords {
    let [name, idea, look] = match chapter {
        Chapter::Pop => ["map-meadow", "map-meadow-idea", "look-bubbles"],
        Chapter::Fall => ["map-falls", "map-falls-idea", "look-wood"],
        Chapter::Close => ["map-canyon", "map-canyon-idea", "look-bricks"],
        Chapter::NeverOne => ["map-snowfield", "map-snowfield-idea", "look-ice"],
        Chapter::SaveOne => ["map-cave", "map-cave-idea", "look-gems"],
        Chapter::SaveTwo => ["map-sea", "map-sea-idea", "look-waves"],
        Chapter::Choose => ["map-orchard", "map-orchard-idea", "look-wicker"],
        Chapter::Rescue => ["map-downs", "map-downs-idea", "look-quilt"],
        Chapter::LookAhead => ["map-town", "map-town-idea", "look-lanterns"],
        Chapter::PlanEnding => ["map-summit", "map-summit-idea", "look-stars"],
    };
    ChapterWords { name, idea, look }
}

pub fn medal(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "bronze",
        Medal::Silver => "silver",
        Medal::Gold => "gold",
    }
}

/// If a game that has ended came close to a clear.
pub fn near_clear(game: &Game) -> Option<Message> {
    let tiles = game.board().tiles_left();
    ((1..=5).contains(&tiles) && game.start().tiles_left() >= 5 * tiles)
        .then(|| message!("near-clear", tiles = tiles))
}

/// What went well in a game that has ended without a clear.
pub fn praise(game: &Game) -> Option<Message> {
    near_clear(game).or(match game.biggest_group() {
        0 => None,
        tiles @ 10.. => Some(message!("praise-group", tiles = tiles)),
        _ => Some(message!("praise-popped", tiles = game.group_sizes().iter().sum::<usize>())),
    })
}
