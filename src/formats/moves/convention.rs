//! The ways in which programs count columns and rows.

use super::{Moves, Pair};
use crate::formats::{FormatError, Remark};
use crate::message;
use crate::message::Message;
use crate::rules::{Cell, Game, ReplayError};

/// The default is ours: the column first, from 0, and rows from the bottom.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Convention {
    pub row_first: bool,
    pub from_top: bool,
    pub from_one: bool,
}

impl Convention {
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self { row_first: bits & 1 > 0, from_top: bits & 2 > 0, from_one: bits & 4 > 0 })
    }

    /// How it differs from ours, in words and in options.
    fn described(self) -> (Message, String) {
        let traits = [
            (self.row_first, "counted-row-first", "--row-first"),
            (self.from_top, "counted-from-top", "--from-top"),
            (self.from_one, "counted-from-one", "--from-one"),
        ];
        let (words, options): (Vec<Message>, Vec<_>) =
            traits.iter().filter(|each| each.0).map(|each| (each.1.into(), each.2)).unzip();
        match Message::joined("both", words) {
            Some(words) => (words, options.join(" ")),
            None => ("counted-as-usual".into(), "no option".into()),
        }
    }

    /// `None` if it lies before the first column or row.
    fn cell(self, pair: Pair, rows: usize) -> Option<Cell> {
        let [first, second] = pair.numbers.map(|number| number.checked_sub(self.from_one.into()));
        let (col, row) =
            if pair.is_row_first.unwrap_or(self.row_first) { (second?, first?) } else { (first?, second?) };
        Some(Cell::new(col, if self.from_top { (rows - 1).checked_sub(row)? } else { row }))
    }
}

impl Moves {
    /// In our convention, whether they are legal or not.
    pub fn as_written(&self) -> Vec<Cell> {
        self.pairs.iter().filter_map(|&pair| Convention::default().cell(pair, 1)).collect()
    }

    fn play(&self, mut game: Game, convention: Convention) -> Result<Game, Remark> {
        for (number, &pair) in (1..).zip(&self.pairs) {
            let outside = || Remark::at(pair.line, message!("move-outside", number = number));
            let cell = convention.cell(pair, game.board().size().rows()).ok_or_else(outside)?;
            game.play(cell).map_err(|cause| Remark::at(pair.line, ReplayError { number, cause }))?;
        }
        Ok(game)
    }

    /// `game` with these moves made. If one is illegal, the error names each convention that makes all legal.
    pub fn play_on(&self, game: &Game, convention: Convention) -> Result<Game, FormatError> {
        self.play(game.clone(), convention).map_err(|illegal| {
            let (words, options): (Vec<_>, Vec<_>) =
                self.other_readings(game).into_iter().map(|(convention, _)| convention.described()).unzip();
            let Some(ways) = Message::joined("either", words) else { return FormatError(illegal) };
            let advice =
                Remark::new(message!("moves-legal-otherwise", cause = Message::from(illegal), ways = ways));
            FormatError(advice.otherwise(options.join(", or ")))
        })
    }

    /// The conventions under which all the moves are legal. Of those that give one game, only the simplest.
    fn other_readings(&self, game: &Game) -> Vec<(Convention, Game)> {
        let mut readings: Vec<(Convention, Game)> = Vec::new();
        for convention in Convention::all() {
            if let Ok(played) = self.play(game.clone(), convention)
                && readings.iter().all(|(_, other)| other.moves() != played.moves())
            {
                readings.push((convention, played));
            }
        }
        readings
    }

    /// For a screen, which has no options: our convention, or else the only one that fits, with a remark.
    pub fn fit_to(&self, game: &Game) -> Result<(Game, Option<Remark>), FormatError> {
        self.play_on(game, Convention::default()).map(|played| (played, None)).or_else(|error| {
            let Ok([(convention, played)]) = <[_; 1]>::try_from(self.other_readings(game)) else {
                return Err(error);
            };
            let (way, _) = convention.described();
            Ok((played, Some(Remark::new(message!("moves-read-otherwise", way = way)))))
        })
    }
}
