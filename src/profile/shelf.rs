//! The unfinished games of one kind. A new deal goes in front of them, and replaces none.

use super::{GameId, Revision, SavedGame, Slot};
use serde::{Deserialize, Serialize};

pub(super) static EMPTY: Shelf = Shelf { games: Vec::new() };

/// One state of a game. Storage leaves the games that it only passes on unparsed, as a `G` of its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save<G = SavedGame> {
    #[serde(rename = "stamp")]
    pub revision: Revision,
    /// The last save of each earlier sitting. `None` if the revision is a mere random number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Vec<Revision>>,
    pub game: G,
}

impl<G> Save<G> {
    /// Its own revision, and those that it went on from.
    pub fn revisions(&self) -> Vec<Revision> {
        self.earlier.iter().flatten().copied().chain([self.revision]).collect()
    }

    /// Whether it is the save with `revision`, or went on from that.
    pub fn replaces(&self, revision: Revision) -> bool {
        self.earlier.iter().flatten().chain([&self.revision]).any(|own| revision.onward().contains(own))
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

    /// The same saves, each with its game as `read` makes it.
    pub fn try_map<H, E>(self, read: impl Fn(G) -> Result<H, E>) -> Result<Shelf<H>, E> {
        let save = |Save { revision, earlier, game }| Ok(Save { revision, earlier, game: read(game)? });
        Ok(Shelf { games: self.games.into_iter().map(save).collect::<Result<_, E>>()? })
    }

    pub fn keep(&mut self, save: Save<G>) {
        self.remove(&save.revisions());
        if !self.games.iter().any(|later| later.replaces(save.revision)) {
            self.games.insert(0, save);
        }
    }

    pub fn remove(&mut self, revisions: &[Revision]) {
        self.games.retain(|save| !revisions.iter().any(|revision| save.revision.onward().contains(revision)));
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
            .min_by_key(|game| (!game.has_begun(), game.is_daily()))
    }

    /// The game in progress that was open before the game `id`. It may be another line of that game.
    pub fn previous(&self, id: GameId) -> Option<&SavedGame> {
        let own = self.games().position(|game| game.id() == id);
        let mut others = self.games().enumerate().filter(|&(place, _)| Some(place) != own);
        others.find(|(_, game)| game.has_begun() && !game.is_set_task()).map(|(_, game)| game)
    }

    /// Of several games in `slot`, one that has begun comes first.
    pub fn in_slot(&self, slot: Slot) -> Option<&SavedGame> {
        self.games().filter(|game| game.slot() == slot).min_by_key(|game| !game.has_begun())
    }

    pub fn begun(&self) -> impl Iterator<Item = &SavedGame> {
        self.games().filter(|game| game.has_begun())
    }

    /// The deals that were only looked at, and give way to `game`.
    pub fn displaced_by(&self, game: &SavedGame) -> Vec<Revision> {
        let kind = |game: &SavedGame| (game.is_daily(), game.is_set_task());
        let gives_way =
            |other: &SavedGame| other.id() != game.id() && !other.has_begun() && kind(other) == kind(game);
        self.games.iter().filter(|save| gives_way(&save.game)).map(|save| save.revision).collect()
    }
}
