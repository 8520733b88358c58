//! The unfinished games of one kind. A new deal goes in front of them, and replaces none.

use super::{GameId, SavedGame};
use crate::date::Date;
use crate::rules::Daily;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeSet;

/// A shelf holds this many daily boards, this many levels, and this many other games.
const CAPACITY: usize = 12;
/// On a full shelf these latest ones are safe, and of the others the shortest makes room.
const SAFE: usize = 4;

pub(super) static EMPTY: Shelf = Shelf { games: Vec::new() };

/// Names one save of a game. If two running copies go on from the same save, the second finds it
/// gone and adds its own, so both lines of play survive.
pub type Stamp = u64;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub stamp: Stamp,
    #[serde(deserialize_with = "sound_game")]
    pub game: SavedGame,
}

fn sound_game<'de, D: Deserializer<'de>>(stored: D) -> Result<SavedGame, D::Error> {
    let game = SavedGame::deserialize(stored)?;
    if game.is_sound() { Ok(game) } else { Err(D::Error::custom("no game can reach that state")) }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shelf {
    /// The one that was open last comes first.
    games: Vec<Kept>,
}

impl Shelf {
    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().map(|kept| &kept.game)
    }

    /// The game to continue: one with moves before a fresh deal, and an ordinary one before a
    /// daily board, which has a way in of its own.
    pub fn current(&self) -> Option<&SavedGame> {
        self.games()
            .filter(|game| !game.is_on_a_map())
            .min_by_key(|game| (!game.has_begun(), game.daily().is_some()))
    }

    /// The game in progress that was open before the game `id`.
    pub fn previous(&self, id: GameId) -> Option<&SavedGame> {
        self.games().find(|game| game.id() != id && game.has_begun() && !game.is_on_a_map())
    }

    pub fn daily(&self, day: Date, kind: Daily) -> Option<&SavedGame> {
        self.games().find(|game| game.daily() == Some((day, kind)))
    }

    pub fn level(&self, number: usize) -> Option<&SavedGame> {
        self.games().find(|game| game.level() == Some(number))
    }

    pub fn rung(&self, rung: usize) -> Option<&SavedGame> {
        self.games().find(|game| game.rung() == Some(rung))
    }

    pub fn stamp_of(&self, id: GameId) -> Option<Stamp> {
        self.games.iter().find(|kept| kept.game.id() == id).map(|kept| kept.stamp)
    }

    pub fn keep(&mut self, kept: Kept, replaces: Option<Stamp>) {
        let class = |game: &SavedGame| (game.daily().is_some(), game.is_on_a_map());
        let own_class = class(&kept.game);
        let is_rival = |other: &Kept| class(&other.game) == own_class;
        let in_progress =
            |games: &[Kept]| games.iter().filter(|other| is_rival(other) && other.game.has_begun()).count();
        // A backup can fill a shelf beyond its capacity. It then grows no further, but loses nothing.
        let capacity = in_progress(&self.games).max(CAPACITY);
        self.games.retain(|other| {
            let is_outdated = Some(other.stamp) == replaces || other.game == kept.game;
            !is_outdated && (other.game.has_begun() || !is_rival(other))
        });
        self.games.insert(0, kept);

        let rivals = self.games.iter().filter(|other| is_rival(other) && other.game.has_begun());
        let rivals: Vec<&Kept> = rivals.collect();
        if rivals.len() > capacity
            && let Some(shortest) = rivals[SAFE..].iter().rev().min_by_key(|other| other.game.moves())
        {
            self.remove(shortest.stamp);
        }
    }

    pub fn remove(&mut self, stamp: Stamp) {
        self.games.retain(|kept| kept.stamp != stamp);
    }

    /// Adds the games in progress on `other`. Of two saves of one game, only one that the other has
    /// gone on from is left out.
    pub fn merge(&mut self, other: &Self) {
        for theirs in other.games.iter().filter(|theirs| theirs.game.has_begun()) {
            if self
                .games
                .iter()
                .any(|ours| ours.stamp == theirs.stamp || ours.game.goes_on_from(&theirs.game))
            {
                continue;
            }
            match self.games.iter_mut().find(|ours| theirs.game.goes_on_from(&ours.game)) {
                Some(ours) => *ours = theirs.clone(),
                None => self.games.push(theirs.clone()),
            }
        }
        self.separate_twins();
    }

    /// Makes two games of one that two copies have taken different ways.
    pub fn separate_twins(&mut self) {
        let mut seen = BTreeSet::new();
        for kept in &mut self.games {
            if !seen.insert(kept.game.id()) {
                kept.game.set_id(kept.stamp);
            }
        }
    }
}
