//! What follows the `#` of a link to the browser game. Links that people have sent must keep working.

use super::{FormatError, Import, ShareCode, Source, exact_id, ids, text};
use crate::message;
use crate::rules::{Board, Daily, Scoring, Size};
use jiff::civil::Date;

/// An ID of the largest board, with every comma escaped, is under half of this.
const MAX_BYTES: usize = 64 << 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    /// Without a date, today's.
    Daily(Option<Date>, Daily),
    /// The game of that name knows what its size means.
    Deal {
        game: String,
        size: Option<String>,
        seed: u64,
    },
    Board(Import),
}

/// The fragment of `text`, if that is a whole link.
pub fn fragment_of(text: &str) -> Option<&str> {
    let text = text.trim();
    let is_link =
        ["https://", "http://"].iter().any(|scheme| text.starts_with(scheme)) && !text.contains('\n');
    is_link.then(|| text.split_once('#').map_or("", |(_, fragment)| fragment))
}

/// The numbers of a link's size, which are as many as `usual` has.
pub fn dimensions(size: Option<&str>, usual: &[usize]) -> Result<Vec<usize>, FormatError> {
    let Some(size) = size else { return Ok(usual.into()) };
    let numbers: Option<Vec<usize>> = size.split(['x', '×']).map(|number| number.parse().ok()).collect();
    numbers.filter(|numbers| numbers.len() == usual.len()).ok_or_else(|| {
        let example = usual.iter().map(usize::to_string).collect::<Vec<_>>().join("x");
        FormatError::new(message!("link-bad-size", text = text::quoted(size), example = example))
    })
}

fn board_size(size: Option<&str>) -> Result<Size, FormatError> {
    let numbers = dimensions(size, &<[usize; 3]>::from(Size::default()))?;
    Size::new(numbers[0], numbers[1], numbers[2]).map_err(FormatError::new)
}

fn import_of(source: Source) -> Result<Import, FormatError> {
    ShareCode { source, scoring: Scoring::Standard, score: None }.into_import()
}

/// A year of two digits would more likely be a day.
fn read_date(text: &str) -> Result<Date, FormatError> {
    let has_whole_year = text.trim_start_matches('-').find('-') == Some(4);
    let date = Date::strptime("%F", text).ok().filter(|_| has_whole_year);
    date.ok_or_else(|| FormatError::new(message!("bad-link-date", date = text::quoted(text))))
}

impl Link {
    /// The fragment of a text that is one link, or of a message with a seeded game. From a desktop that
    /// knows no address, that has the fragment alone.
    pub fn find(text: &str) -> Option<&str> {
        let mut ends = text.split_whitespace().filter_map(|word| word.rsplit('#').next());
        ends.find(|end| end.starts_with("game=") && end.contains("&seed="))
            .or(fragment_of(text).filter(|_| text.split_whitespace().count() == 1))
    }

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
        match game {
            "random" => import_of(Source::Random(board_size(size)?, seed)).map(Self::Board),
            _ => Ok(Self::Deal { game: game.into(), size: size.map(String::from), seed }),
        }
    }

    /// The SameGame board that it holds or deals.
    pub fn into_import(self) -> Result<Import, FormatError> {
        match self {
            Self::Board(import) => Ok(import),
            Self::Daily(Some(date), kind) => import_of(Source::Daily(date, kind)),
            Self::Daily(None, _) => Err(FormatError::new("link-no-day")),
            Self::Deal { game, size, seed } => match &*game {
                "puzzle" => import_of(Source::Clearable(board_size(size.as_deref())?, seed)),
                "classic" => {
                    Ok(Import::new(Board::deal(board_size(size.as_deref())?, seed), Some(Scoring::Classic)))
                }
                _ => Err(FormatError::new("link-no-board")),
            },
        }
    }
}
