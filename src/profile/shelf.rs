//! The unfinished games of one kind. A new deal goes in front of them, and replaces none.

use super::{GameId, SavedGame, Stamp};
use crate::rules::Daily;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub(super) static EMPTY: Shelf = Shelf { games: Vec::new() };

/// One state of a game. Storage leaves the games that it only passes on unparsed, as a `G` of its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save<G = SavedGame> {
    pub stamp: Stamp,
    /// The last save of each earlier sitting. `None` if the stamp is a mere random number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Vec<Stamp>>,
    pub game: G,
}

impl<G> Save<G> {
    /// Its own stamp, and those that it went on from.
    pub fn stamps(&self) -> Vec<Stamp> {
        self.earlier.iter().flatten().copied().chain([self.stamp]).collect()
    }

    /// Whether it is the save with `stamp`, or went on from that.
    pub fn replaces(&self, stamp: Stamp) -> bool {
        self.earlier.iter().flatten().chain([&self.stamp]).any(|own| stamp.onward().contains(own))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shelf<G = SavedGame> {
    /// The one that was open last comes first.
    games: Vec<Save<G>>,
}

impl Default for Shelf {
    fn default() -> Self {
        EMPTY.clone()
    }
}

impl<G> Shelf<G> {
    pub fn saves(&self) -> &[Save<G>] {
        &self.games
    }

    pub fn keep(&mut self, save: Save<G>) {
        self.remove(&save.stamps());
        if !self.games.iter().any(|later| later.replaces(save.stamp)) {
            self.games.insert(0, save);
        }
    }

    pub fn remove(&mut self, stamps: &[Stamp]) {
        self.games.retain(|save| !stamps.iter().any(|stamp| save.stamp.onward().contains(stamp)));
    }
}

impl Shelf {
    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().map(|save| &save.game)
    }

    /// The game to continue: one with moves before a fresh deal, and an ordinary one before a
    /// daily board, which has a way in of its own.
    pub fn current(&self) -> Option<&SavedGame> {
        self.games()
            .filter(|game| !game.is_set_task())
            .min_by_key(|game| (!game.has_begun(), game.daily().is_some()))
    }

    /// The game in progress that was open before the game `id`. It may be another line of that game.
    pub fn previous(&self, id: GameId) -> Option<&SavedGame> {
        let own = self.games().position(|game| game.id() == id);
        let mut others = self.games().enumerate().filter(|&(place, _)| Some(place) != own);
        others.find(|(_, game)| game.has_begun() && !game.is_set_task()).map(|(_, game)| game)
    }

    /// Of several games on that board, one that has begun comes first.
    fn find(&self, is_wanted: impl Fn(&SavedGame) -> bool) -> Option<&SavedGame> {
        self.games().filter(|game| is_wanted(game)).min_by_key(|game| !game.has_begun())
    }

    pub fn daily(&self, day: Date, kind: Daily) -> Option<&SavedGame> {
        self.find(|game| game.daily() == Some((day, kind)))
    }

    pub fn level(&self, number: usize) -> Option<&SavedGame> {
        self.find(|game| game.level() == Some(number))
    }

    pub fn rung(&self, rung: usize) -> Option<&SavedGame> {
        self.find(|game| game.rung() == Some(rung))
    }

    /// The deals that were only looked at, and give way to `game`.
    pub fn displaced_by(&self, game: &SavedGame) -> Vec<Stamp> {
        let kind = |game: &SavedGame| (game.daily().is_some(), game.is_set_task());
        let gives_way =
            |other: &SavedGame| other.id() != game.id() && !other.has_begun() && kind(other) == kind(game);
        self.games.iter().filter(|save| gives_way(&save.game)).map(|save| save.stamp).collect()
    }
}
