//! The screens of Puzzle, as routes.

use super::model::{Deal, MODE, Origin, Rival};
use crate::engine::Route;
use crate::formats::{Import, ShareCode, Source};
use crate::journey::Chapter;
use crate::medals::Marks;
use crate::profile::{Progress, Summary};
use crate::rules::{Daily, Game, Scoring};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum PuzzleRoute {
    Deal(Deal),
    /// From a link or a file. This and the next three go on with a game in progress on that board.
    Sent(Deal),
    /// With a friend's score to beat. A board that has its result opens on that.
    Daily(Date, Daily, Option<Rival>),
    PlayDaily(Date, Daily, Option<Rival>),
    Level(usize),
    /// The chosen day, and a day of the month that is showing.
    Calendar(Option<[Date; 2]>),
    /// With the traveller on that level, or else on the one to play next.
    Map(Option<usize>),
    ChapterEnd(Chapter),
    Statistics(Daily),
    Share(Sharing),
    Menu(Abilities),
    Files(Abilities),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sharing {
    pub origin: Origin,
    /// The deal, with the moves if they are at hand.
    pub game: Game,
    pub marks: Marks,
    /// Each with whether it had help. Without one, the message is an invitation.
    pub results: Vec<(Summary, bool)>,
    pub chosen: usize,
}

impl Sharing {
    /// `None` if that board has no result.
    pub fn of_day(date: Date, kind: Daily, progress: &Progress) -> Option<Self> {
        let day = progress.day(date, kind);
        let results =
            Vec::from_iter(day.worth_showing().map(|(summary, was_helped)| (summary.clone(), was_helped)));
        let (first, _) = results.first()?;
        let Deal { game, origin, .. } = Deal::daily(date, kind, date);
        let (marks, _) = Marks::with_line(game.start(), game.scoring());
        Some(Self { origin, game: first.replay(&game).unwrap_or(game), marks, results, chosen: 0 })
    }
}

/// What can be done with a puzzle as it stands.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Abilities {
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_move: bool,
    pub can_rewind: bool,
    pub can_deal: bool,
    pub has_last_game: bool,
}

impl From<PuzzleRoute> for Route {
    fn from(route: PuzzleRoute) -> Self {
        Self::own(MODE, &route)
    }
}

impl From<Deal> for Route {
    fn from(deal: Deal) -> Self {
        PuzzleRoute::Deal(deal).into()
    }
}

/// A board from outside. That of a share code is the daily or the numbered board that was sent.
impl From<Import> for PuzzleRoute {
    fn from(mut import: Import) -> Self {
        let Some(ShareCode { source, scoring, score }) = import.code.take() else {
            return Self::Sent(Deal::imported(import));
        };
        let rival = score.map(|score| Rival { score: score.points, was_helped: score.was_helped });
        // The dealers know only the standard scoring.
        let deal = match (source, scoring) {
            (Source::Daily(day, kind), Scoring::Standard) => return Self::Daily(day, kind, rival),
            (Source::Clearable(size, seed), Scoring::Standard) => Deal::clearable(size, seed),
            (Source::Random(size, seed), Scoring::Standard) => Deal::random(size, seed),
            _ => Deal::imported(import),
        };
        Self::Sent(Deal { rival, ..deal })
    }
}
