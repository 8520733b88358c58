//! The sizes that a game offers, and the one that the player has chosen.

use crate::profile::{Choices, Mode};
use crate::rules::{Size, SizeError, check_dimension};
use serde::{Deserialize, Serialize};

pub struct Sizes {
    /// For a wide screen. A game without colors says 1.
    pub presets: [(&'static str, Size); 5],
    pub usual: Size,
    /// The name and the largest value of each dimension that the game has.
    pub limits: &'static [(&'static str, usize)],
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Chosen {
    size: Vec<usize>,
    /// It was set number by number, and so is never turned to suit the screen.
    is_exact: bool,
}

fn turned(size: Size) -> Size {
    Size::preset(size.cols(), size.rows(), size.colors())
}

impl Sizes {
    pub const BOARDS: Self = Self {
        presets: [
            ("size-small", Size::preset(6, 9, 3)),
            ("size-normal", Size::preset(10, 15, 4)),
            ("size-large", Size::preset(15, 20, 4)),
            ("size-huge", Size::preset(30, 44, 5)),
            ("size-contest", Size::preset(15, 15, 5)),
        ],
        usual: Size::preset(10, 15, 4),
        limits: &[("rows", Size::MAX_ROWS), ("columns", Size::MAX_COLS), ("colors", Size::MAX_COLORS)],
    };

    /// For a game that offers no choice.
    pub const fn fixed(size: Size) -> Self {
        Self { presets: [("size-normal", size); 5], usual: size, limits: &[] }
    }

    pub fn is_fixed(&self) -> bool {
        self.limits.is_empty()
    }

    /// One number for each of the limits.
    pub fn numbers(&self, size: Size) -> Vec<usize> {
        <[usize; 3]>::from(size)[..self.limits.len()].into()
    }

    pub fn size_of(&self, numbers: &[usize]) -> Result<Size, SizeError> {
        let mut size = if self.is_fixed() { self.usual.into() } else { [1; 3] };
        for (place, &(name, most)) in self.limits.iter().enumerate() {
            size[place] = check_dimension(name, numbers.get(place).copied().unwrap_or(0), most)?;
        }
        size.try_into()
    }

    pub fn presets(&self, is_portrait: bool) -> [(&'static str, Size); 5] {
        self.presets.map(|(name, size)| (name, if is_portrait { turned(size) } else { size }))
    }

    /// A preset is the way round that suits the screen.
    pub fn chosen(&self, mode: Mode, choices: &Choices, is_portrait: bool) -> Size {
        let Chosen { size, is_exact } = choices.of(mode);
        let size = self.size_of(&size).unwrap_or(self.usual);
        let is_other_way_round = self.presets(!is_portrait).iter().any(|&(_, preset)| preset == size);
        if is_other_way_round && !is_exact { turned(size) } else { size }
    }

    pub fn choose(mode: Mode, choices: &Choices, size: Vec<usize>, is_exact: bool) -> Choices {
        choices.with(mode, |chosen| *chosen = Chosen { size, is_exact })
    }
}
