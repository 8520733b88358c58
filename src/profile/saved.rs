//! A saved game of any kind. Each game has a type of its own for that, which is a [`GameState`].

use super::{Category, GameId, Mode};
use crate::message::Message;
use crate::rules::{Cell, Daily, Size};
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use std::any::Any;
use std::borrow::Cow;
use std::fmt::Debug;
use std::ops::Deref;
use std::sync::Arc;

/// How the player comes back to a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// By its card on the home screen.
    Free,
    Daily(Date, Daily),
    /// By a map or a ladder.
    Level(usize),
    /// Only by Continue, as to a review's retry.
    Aside,
}

/// What shelves, backups and menus need to know of a saved game.
pub trait GameState: AnyState {
    fn id(&self) -> GameId;

    fn category(&self) -> Category;

    /// The groups or cards that were chosen, with those that can be redone.
    fn line(&self) -> Cow<'_, [Cell]>;

    /// How far it has come.
    fn progress(&self) -> Message;

    fn is_over(&self) -> bool;

    /// Whether a link with this size and seed deals it. A link is often opened twice.
    fn is_dealt_by(&self, size: Size, seed: u64) -> bool;

    /// Whether play could have led here. The moves are already checked by loading them.
    fn is_sound(&self) -> bool;

    fn slot(&self) -> Slot {
        Slot::Free
    }

    /// The name of a deal that has one.
    fn name(&self) -> Option<Message> {
        None
    }

    /// Whether it holds anything of the player's, who alone may then delete it.
    fn has_begun(&self) -> bool {
        !self.line().is_empty()
    }

    /// Whether it is worth offering unasked.
    fn is_under_way(&self) -> bool {
        self.has_begun()
    }

    /// Whether it goes on by itself as soon as it is open.
    fn is_robots_turn(&self) -> bool {
        false
    }
}

/// What a trait object cannot derive. Every type that derives these has it.
pub trait AnyState: Any + Debug + Send + Sync {
    fn to_json(&self) -> Box<RawValue>;

    fn equals(&self, other: &dyn Any) -> bool;
}

impl<S: Any + Debug + Send + Sync + Serialize + PartialEq> AnyState for S {
    fn to_json(&self) -> Box<RawValue> {
        to_raw_value(self).expect("every map that is stored has text for keys")
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Debug, Clone)]
pub struct SavedGame(Arc<dyn GameState>);

impl SavedGame {
    pub fn new(state: impl GameState) -> Self {
        Self(Arc::new(state))
    }

    pub fn read<S: GameState + DeserializeOwned>(json: &RawValue) -> serde_json::Result<Self> {
        serde_json::from_str::<S>(json.get()).map(Self::new)
    }

    /// `None` if it is another kind of game.
    pub fn state<S: GameState>(&self) -> Option<&S> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The state alone, without the name of its game.
    pub fn state_json(&self) -> Box<RawValue> {
        (*self.0).to_json()
    }

    pub fn mode(&self) -> Mode {
        self.category().mode
    }

    pub fn moves(&self) -> usize {
        self.line().len()
    }

    /// Whether it is the same game as `earlier`, with all of its moves and perhaps more.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.id() == earlier.id() && self.line().starts_with(&earlier.line())
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.slot(), Slot::Daily(..))
    }

    /// Levels and retries stand apart from the games that the player has set up.
    pub fn is_set_task(&self) -> bool {
        matches!(self.slot(), Slot::Level(_) | Slot::Aside)
    }
}

impl Deref for SavedGame {
    type Target = dyn GameState;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for SavedGame {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}

/// As `{"classic": state}`. Reading it back takes the list of games.
impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.mode(), self.state_json())])
    }
}
