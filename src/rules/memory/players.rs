//! Who is at the table.

use super::Strength;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Person,
    Computer(Strength),
}

/// One to four seats, in the order of their turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredPlayers", into = "StoredPlayers")]
pub struct Players {
    /// Those past `count` are always `Person`, so that equal tables compare equal.
    seats: [Seat; Self::MAX],
    count: usize,
}

impl Players {
    pub const MAX: usize = 4;
    pub const SOLO: Self = Self { seats: [Seat::Person; Self::MAX], count: 1 };
    pub const TWO: Self = Self { count: 2, ..Self::SOLO };

    /// `None` for no seat, or more than [`Self::MAX`].
    pub fn new(seats: &[Seat]) -> Option<Self> {
        let mut players = Self { count: seats.len(), ..Self::SOLO };
        players.seats.get_mut(..seats.len())?.copy_from_slice(seats);
        (!seats.is_empty()).then_some(players)
    }

    /// One person, and then the computer.
    pub fn against(strength: Strength) -> Self {
        Self::TWO.with(1, Seat::Computer(strength))
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats[..self.count]
    }

    pub fn count(self) -> usize {
        self.count
    }

    /// The seats of the people.
    pub fn people(self) -> impl Iterator<Item = usize> {
        (0..self.count).filter(move |&place| self.seats[place] == Seat::Person)
    }

    /// With somebody else in one of its seats.
    pub fn with(mut self, place: usize, seat: Seat) -> Self {
        if place < self.count {
            self.seats[place] = seat;
        }
        self
    }

    /// With people added at the end, or the last seats taken away.
    pub fn resized(self, count: usize) -> Self {
        Self::new(&self.seats[..count.clamp(1, Self::MAX)]).unwrap_or(self)
    }
}

impl Default for Players {
    fn default() -> Self {
        Self::SOLO
    }
}

/// The first three are how version 1 files name their tables, and are still written for those.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPlayers {
    Solo,
    Two,
    Computer(Strength),
    Seats(Vec<Seat>),
}

impl From<Players> for StoredPlayers {
    fn from(players: Players) -> Self {
        match *players.seats() {
            [Seat::Person] => Self::Solo,
            [Seat::Person, Seat::Person] => Self::Two,
            [Seat::Person, Seat::Computer(strength)] => Self::Computer(strength),
            ref seats => Self::Seats(seats.into()),
        }
    }
}

impl TryFrom<StoredPlayers> for Players {
    type Error = &'static str;

    fn try_from(stored: StoredPlayers) -> Result<Self, Self::Error> {
        match stored {
            StoredPlayers::Solo => Ok(Self::SOLO),
            StoredPlayers::Two => Ok(Self::TWO),
            StoredPlayers::Computer(strength) => Ok(Self::against(strength)),
            StoredPlayers::Seats(seats) => Self::new(&seats).ok_or("a table has one to four players"),
        }
    }
}
