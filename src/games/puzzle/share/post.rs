//! What is sent: a few lines, a picture and the code.

use super::track::{Track, emoji};
use crate::engine::{Context, words};
use crate::formats::{SentScore, ShareCode, Source};
use crate::games::puzzle::daily;
use crate::games::puzzle::model::{Origin, category};
use crate::medals::{Marks, Medal};
use crate::message;
use crate::message::Message;
use crate::profile::Summary;
use crate::rules::{Daily, Game};

/// The line that has the score, and so the medal.
const SCORE_LINE: usize = 1;

#[derive(Debug, Clone)]
pub struct Post {
    pub lines: Vec<Message>,
    medal: Option<Medal>,
    pub is_cleared: bool,
    pub track: Track,
    pub code: String,
}

impl Post {
    pub fn new(origin: Origin, game: &Game, marks: Marks, result: Option<(Summary, bool)>) -> Self {
        let score =
            result.as_ref().map(|&(ref summary, was_helped)| SentScore { points: summary.score, was_helped });
        let code = ShareCode { source: source(origin, game), scoring: game.scoring(), score }.to_string();
        let heading = heading(origin, game);
        let Some((summary, was_helped)) = result else {
            let lines = vec![heading, "sharing-invitation".into()];
            return Self { lines, medal: None, is_cleared: false, track: Track::default(), code };
        };
        let earned = daily::medal_and_points(&summary);
        let lines = vec![
            heading,
            if summary.cleared { message!("sharing-cleared", result = earned) } else { earned },
            message!(
                if was_helped { "sharing-helped" } else { "sharing-unaided" },
                tiles = summary.biggest_group()
            ),
        ];
        Self {
            lines,
            medal: summary.medal,
            is_cleared: summary.cleared,
            track: Track::new(marks, summary.score),
            code,
        }
    }

    /// All but the code.
    pub fn text(&self, context: &Context) -> String {
        let mut lines: Vec<String> = self.lines.iter().map(|line| context.say(line.clone())).collect();
        if let Some(medal) = self.medal {
            lines[SCORE_LINE].insert_str(0, &format!("{} ", emoji(medal)));
        }
        if self.is_cleared {
            lines[SCORE_LINE].push_str(" ✨");
        }
        lines.extend((!self.track.is_empty()).then(|| self.track.emojis()));
        lines.join("\n")
    }
}

/// The day or the seed if that really deals the game's board, and else the tiles themselves.
fn source(origin: Origin, game: &Game) -> Source {
    let short = match origin {
        Origin::Daily { date, kind, .. } => (date.year() >= 0).then_some(Source::Daily(date, kind)),
        Origin::Clearable { seed } => Some(Source::Clearable(game.start().size(), seed)),
        Origin::Random { seed } => Some(Source::Random(game.start().size(), seed)),
        Origin::Imported | Origin::Level { .. } | Origin::Retry { .. } => None,
    };
    let short = short.filter(|source| source.deal().as_ref() == Ok(game.start()));
    short.unwrap_or_else(|| Source::Tiles(game.start().clone()))
}

fn heading(origin: Origin, game: &Game) -> Message {
    match origin {
        Origin::Daily { date, kind, .. } => message!(
            if kind == Daily::Mini { "sharing-mini" } else { "sharing-daily" },
            number = Daily::number(date).to_string(),
            date = words::date(date)
        ),
        Origin::Level { number } => message!("sharing-level", number = number),
        Origin::Clearable { .. } | Origin::Random { .. } | Origin::Imported | Origin::Retry { .. } => {
            message!("sharing-puzzle", board = words::category(category(game.start().size(), game.scoring())))
        }
    }
}
