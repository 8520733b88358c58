//! What follows the `#` of a link to the browser game. Links that people have sent must keep working.

use super::{FormatError, Import, ShareCode, Source, exact_id, ids, text};
use crate::message;
use crate::rules::memory::TableSize;
use crate::rules::{Board, Daily, Scoring, Size};
use jiff::civil::Date;

/// An ID of the largest board, with every comma escaped, is under half of this.
const MAX_BYTES: usize = 64 << 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    /// Without a date, today's.
    Daily(Option<Date>, Daily),
    Classic(Size, u64),
    Puzzle(Size, u64),
    RandomPuzzle(Size, u64),
    Memory(TableSize, u64),
    Board(Import),
}

/// The fragment of `text`, if that is a whole link.
pub fn fragment_of(text: &str) -> Option<&str> {
    let text = text.trim();
    let is_link =
        ["https://", "http://"].iter().any(|scheme| text.starts_with(scheme)) && !text.contains('\n');
    is_link.then(|| text.split_once('#').map_or("", |(_, fragment)| fragment))
}

fn dimensions<const N: usize>(size: Option<&str>, usual: [usize; N]) -> Result<[usize; N], FormatError> {
    let Some(size) = size else { return Ok(usual) };
    let numbers: Option<Vec<usize>> = size.split(['x', '×']).map(|number| number.parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| {
        let example = usual.map(|number| number.to_string()).join("x");
        FormatError::new(message!("link-bad-size", text = text::quoted(size), example = example))
    })
}

/// A year of two digits would more likely be a day.
fn read_date(text: &str) -> Result<Date, FormatError> {
    let has_whole_year = text.trim_start_matches('-').find('-') == Some(4);
    let date = Date::strptime("%F", text).ok().filter(|_| has_whole_year);
    date.ok_or_else(|| FormatError::new(message!("bad-link-date", date = text::quoted(text))))
}

impl Link {
    pub fn read(fragment: &str) -> Result<Self, FormatError> {
        if fragment.len() > MAX_BYTES {
            return Err(FormatError::new("link-too-long"));
        }
        let fragment =
            percent_encoding::percent_decode_str(fragment).decode_utf8_lossy().trim().to_lowercase();
        if let Some(code) = ShareCode::find(&fragment) {
            return code?.into_import().map(Self::Board);
        }
        let (name, date) =
            fragment.split_once('=').map_or((&*fragment, None), |(name, date)| (name, Some(date)));
        match name {
            "daily" => return Ok(Self::Daily(date.map(read_date).transpose()?, Daily::Board)),
            "mini" => return Ok(Self::Daily(date.map(read_date).transpose()?, Daily::Mini)),
            _ => {}
        }
        if exact_id::looks_like_id(&fragment) {
            return ids::read_whole(&fragment).map(Self::Board);
        }
        let (mut seed, mut size, mut game) = (None, None, "puzzle");
        for part in fragment.split('&') {
            match part.split_once('=') {
                Some(("seed", value)) => seed = Some(value),
                Some(("size", value)) => size = Some(value),
                Some(("game", value)) => game = value,
                _ => {
                    return Err(FormatError::new(message!("link-unknown-part", text = text::quoted(part))));
                }
            }
        }
        let seed = seed.ok_or_else(|| FormatError::new("link-no-seed"))?;
        let seed = seed
            .parse()
            .map_err(|_| FormatError::new(message!("link-bad-seed", text = text::quoted(seed))))?;
        let board = || Size::try_from(dimensions(size, Size::default().into())?).map_err(FormatError::new);
        let table =
            || TableSize::try_from(dimensions(size, TableSize::default().into())?).map_err(FormatError::new);
        match game {
            "classic" => Ok(Self::Classic(board()?, seed)),
            "puzzle" => Ok(Self::Puzzle(board()?, seed)),
            "random" => Ok(Self::RandomPuzzle(board()?, seed)),
            "memory" => Ok(Self::Memory(table()?, seed)),
            _ => Err(FormatError::new(message!("link-unknown-game", text = text::quoted(game)))),
        }
    }

    /// The SameGame board that it holds or deals.
    pub fn into_import(self) -> Result<Import, FormatError> {
        let (board, scoring) = match self {
            Self::Board(import) => return Ok(import),
            Self::Classic(size, seed) => (Board::deal(size, seed), Scoring::Classic),
            Self::Puzzle(size, seed) => {
                (Board::deal_clearable(size, seed).map_err(FormatError::new)?.0, Scoring::Standard)
            }
            Self::RandomPuzzle(size, seed) => (Board::deal(size, seed), Scoring::Standard),
            Self::Daily(Some(date), kind) => {
                let source = Source::Daily(date, kind);
                return ShareCode { source, scoring: Scoring::Standard, score: None }.into_import();
            }
            Self::Daily(None, _) => {
                return Err(FormatError::new("link-no-day"));
            }
            Self::Memory(..) => {
                return Err(FormatError::new("link-no-board"));
            }
        };
        Ok(Import::new(board, Some(scoring)))
    }
}
