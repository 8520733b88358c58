//! The charms of a Run. They change what a group earns, and never what can be played.

use super::Color;
use serde::{Deserialize, Serialize};

/// In the order in which they count: those that add come before those that multiply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Charm {
    Cherries,
    Grapes,
    Rainbow,
    Train,
    Scissors,
    Tree,
    Snail,
    Crown,
    Present,
    Strawberry,
    Whale,
    Banana,
    Frog,
    Rocket,
    Moon,
    Elephant,
    Giraffe,
    Snake,
    Ladybug,
    Clock,
    Balloon,
}

/// All that a charm may ask of a move.
#[derive(Debug, Clone, Copy)]
pub struct Pop {
    pub tiles: usize,
    pub color: Color,
    pub width: usize,
    pub height: usize,
    pub is_on_floor: bool,
    pub columns_emptied: usize,
    pub moves_before: usize,
    pub tiles_before: usize,
    pub biggest_before: usize,
    /// The color and the size of the last group.
    pub last: Option<(Color, usize)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Boost {
    Add(i32),
    Times(i32),
    HalfAgain,
}

impl Charm {
    pub const ALL: [Self; 21] = {
        use Charm::*;
        [
            Cherries, Grapes, Rainbow, Train, Scissors, Tree, Snail, Crown, Present, Strawberry, Whale,
            Banana, Frog, Rocket, Moon, Elephant, Giraffe, Snake, Ladybug, Clock, Balloon,
        ]
    };

    /// What it does where it applies. The catalogs take their numbers from here.
    pub fn boost(self) -> Boost {
        use {Boost::*, Charm::*};
        match self {
            Cherries => Add(10),
            Grapes => Add(15),
            Rainbow => Add(7),
            Train => Add(20),
            Scissors => Add(20),
            Tree => Add(15),
            Snail => Add(5),
            Crown => Add(25),
            Present => Add(30),
            Strawberry | Whale | Banana | Frog | Elephant | Clock | Balloon => Times(2),
            Rocket => Times(3),
            Moon | Giraffe | Snake | Ladybug => HalfAgain,
        }
    }

    /// The one that it doubles.
    pub fn color(self) -> Option<Color> {
        (0..)
            .zip([Self::Strawberry, Self::Whale, Self::Banana, Self::Frog])
            .find(|&(_, charm)| charm == self)
            .map(|(color, _)| color)
    }

    /// How many times it applies to `pop`.
    fn count(self, pop: &Pop) -> usize {
        usize::from(match self {
            Self::Scissors => return pop.columns_emptied,
            Self::Snail => return if pop.tiles >= 8 { pop.moves_before } else { 0 },
            Self::Present => false,
            Self::Cherries => pop.tiles == 2,
            Self::Grapes => matches!(pop.tiles, 3 | 4),
            Self::Rainbow => pop.last.is_some_and(|(color, _)| color != pop.color),
            Self::Train => pop.last.is_some_and(|(color, _)| color == pop.color),
            Self::Tree => pop.last.is_some_and(|(_, tiles)| tiles < pop.tiles),
            Self::Crown => pop.tiles > pop.biggest_before,
            Self::Strawberry | Self::Whale | Self::Banana | Self::Frog => self.color() == Some(pop.color),
            Self::Rocket => pop.moves_before < 3,
            Self::Moon => pop.tiles_before <= 50,
            Self::Elephant => pop.tiles >= 18,
            Self::Giraffe => pop.height >= 5,
            Self::Snake => pop.width >= 6,
            Self::Ladybug => pop.tiles % 2 == 1,
            Self::Clock => pop.moves_before % 4 == 3,
            Self::Balloon => !pop.is_on_floor,
        })
    }
}

/// A set of them, which is stored as a list of their names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Charm>", into = "Vec<Charm>")]
pub struct Charms(u32);

impl Charms {
    pub const NONE: Self = Self(0);

    pub fn with(self, charm: Charm) -> Self {
        Self(self.0 | 1 << charm as u32)
    }

    pub fn has(self, charm: Charm) -> bool {
        self.with(charm) == self
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Charm> {
        Charm::ALL.into_iter().filter(move |&charm| self.has(charm))
    }

    /// What each adds to the `points` of `pop`, if anything.
    pub fn parts(self, pop: Pop, mut points: i32) -> impl Iterator<Item = (Charm, i32)> {
        self.iter().filter_map(move |charm| {
            let part = match charm.boost() {
                Boost::Add(each) => each,
                Boost::Times(factor) => points.saturating_mul(factor - 1),
                Boost::HalfAgain => points / 2,
            };
            let part = part.saturating_mul(charm.count(&pop) as i32);
            points = points.saturating_add(part);
            (part > 0).then_some((charm, part))
        })
    }

    /// What the present pays at the end.
    pub fn ending(self, tiles_left: usize) -> i32 {
        match Charm::Present.boost() {
            Boost::Add(each) if self.has(Charm::Present) => each * 15usize.saturating_sub(tiles_left) as i32,
            _ => 0,
        }
    }
}

impl From<Vec<Charm>> for Charms {
    fn from(charms: Vec<Charm>) -> Self {
        charms.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Charms> for Vec<Charm> {
    fn from(charms: Charms) -> Self {
        charms.iter().collect()
    }
}
