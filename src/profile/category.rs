//! A game at one size. Scores are only compared within a category.

use super::Mode;
use crate::rules::memory::TableSize;
use crate::rules::{Scoring, Size};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What is played on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Field {
    Board(Size),
    /// For a game that offers several scorings.
    ScoredBoard(Size, Scoring),
    Table(TableSize),
}

/// It is stored as `{"classic": [10, 15, 4]}`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Mode, Field>", into = "BTreeMap<Mode, Field>")]
pub struct Category {
    pub mode: Mode,
    pub field: Field,
}

impl Category {
    pub fn board(mode: Mode, size: Size) -> Self {
        Self { mode, field: Field::Board(size) }
    }

    /// The number of tiles or cards.
    pub fn pieces(self) -> usize {
        match self.field {
            Field::Board(size) | Field::ScoredBoard(size, _) => size.cells(),
            Field::Table(size) => size.cards(),
        }
    }

    /// Its name in files, such as `puzzle-10x15x4-standard`.
    pub fn id(self) -> String {
        let board = |size: Size| format!("{}x{}x{}", size.rows(), size.cols(), size.colors());
        let field = match self.field {
            Field::Board(size) => board(size),
            Field::ScoredBoard(size, scoring) => format!("{}-{scoring}", board(size)),
            Field::Table(size) => format!("{}x{}", size.rows(), size.cols()),
        };
        format!("{}-{field}", self.mode)
    }

    /// `None` for a name of another form.
    pub fn from_id(id: &str) -> Option<Self> {
        let words: Vec<&str> = id.split('-').collect();
        let numbers = words.get(1)?.split('x').map(|number| number.parse().ok());
        let field = match (&numbers.collect::<Option<Vec<usize>>>()?[..], &words[2..]) {
            (&[rows, cols, colors], []) => Field::Board(Size::new(rows, cols, colors).ok()?),
            (&[rows, cols, colors], [scoring]) => {
                Field::ScoredBoard(Size::new(rows, cols, colors).ok()?, Scoring::named(scoring)?)
            }
            (&[rows, cols], []) => Field::Table(TableSize::new(rows, cols).ok()?),
            _ => return None,
        };
        Some(Self { mode: Mode::named(words[0])?, field })
    }
}

impl From<Category> for BTreeMap<Mode, Field> {
    fn from(Category { mode, field }: Category) -> Self {
        [(mode, field)].into()
    }
}

impl TryFrom<BTreeMap<Mode, Field>> for Category {
    type Error = &'static str;

    fn try_from(mut stored: BTreeMap<Mode, Field>) -> Result<Self, Self::Error> {
        stored.pop_first().map(|(mode, field)| Self { mode, field }).ok_or("a category names no game")
    }
}
