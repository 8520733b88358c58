//! A puzzle and its sender's score in a few characters. `docs/daily.md` gives the layout.
//! Codes that people have sent must keep working, so none of the numbers here may change.

mod bits;
mod spelling;

use super::{FormatError, Import};
use crate::message;
use crate::message::Message;
use crate::rules::{Board, Color, Daily, Scoring, Size};
use bits::{Reader, Writer};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::fmt;

const VERSION: u64 = 1;
/// A scoring's number is its place here. Later ones are added at the end.
const SCORINGS: [&str; 4] = ["standard", "classic", "plain", "bonus"];

/// How the receiver gets the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    /// In the years 0 to 9999.
    Daily(Date, Daily),
    Clearable(Size, u64),
    Random(Size, u64),
    Tiles(Board),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SentScore {
    pub points: i32,
    pub was_helped: bool,
}

/// It prints as the code.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ShareCode {
    pub source: Source,
    pub scoring: Scoring,
    pub score: Option<SentScore>,
}

fn is_newer() -> FormatError {
    FormatError::new("code-is-newer")
}

fn is_damaged() -> FormatError {
    FormatError::new("code-is-damaged")
}

impl Source {
    pub fn deal(&self) -> Result<Board, FormatError> {
        let clearable = |size, seed| Ok(Board::deal_clearable(size, seed).map_err(FormatError::new)?.0);
        match *self {
            Self::Daily(day, kind) => clearable(kind.size(), Daily::seed(day)),
            Self::Clearable(size, seed) => clearable(size, seed),
            Self::Random(size, seed) => Ok(Board::deal(size, seed)),
            Self::Tiles(ref board) => Ok(board.clone()),
        }
    }

    fn size(&self) -> Size {
        match self {
            Self::Daily(_, kind) => kind.size(),
            Self::Clearable(size, _) | Self::Random(size, _) => *size,
            Self::Tiles(board) => board.size(),
        }
    }

    fn write(&self, bits: &mut Writer) {
        let kind = match self {
            Self::Daily(_, Daily::Board) => 0,
            Self::Daily(_, Daily::Mini) => 1,
            Self::Clearable(..) => 2,
            Self::Random(..) => 3,
            Self::Tiles(_) => 4,
        };
        bits.put(kind, 3);
        match self {
            Self::Daily(day, _) => write_date(*day, bits),
            Self::Clearable(size, seed) | Self::Random(size, seed) => {
                write_size(*size, bits);
                bits.put_number(*seed);
            }
            Self::Tiles(board) => write_tiles(board, bits),
        }
    }

    fn read(bits: &mut Reader) -> Result<Self, FormatError> {
        Ok(match bits.take(3)? {
            0 => Self::Daily(read_date(bits)?, Daily::Board),
            1 => Self::Daily(read_date(bits)?, Daily::Mini),
            2 => Self::Clearable(read_size(bits)?, bits.take_number()?),
            3 => Self::Random(read_size(bits)?, bits.take_number()?),
            4 => Self::Tiles(read_tiles(bits)?),
            _ => return Err(is_newer()),
        })
    }
}

fn write_date(date: Date, bits: &mut Writer) {
    bits.put(date.year() as u64, 14);
    bits.put(date.month() as u64, 4);
    bits.put(date.day() as u64, 5);
}

fn read_date(bits: &mut Reader) -> Result<Date, FormatError> {
    Date::new(bits.take(14)? as i16, bits.take(4)? as i8, bits.take(5)? as i8)
        .map_err(|_| FormatError::new("code-bad-date"))
}

fn write_size(size: Size, bits: &mut Writer) {
    for (length, width) in [(size.rows(), 6), (size.cols(), 7), (size.colors(), 4)] {
        bits.put(length as u64, width);
    }
}

fn read_size(bits: &mut Reader) -> Result<Size, FormatError> {
    Size::new(bits.take(6)? as usize, bits.take(7)? as usize, bits.take(4)? as usize)
        .map_err(|error| FormatError::new(message!("code-bad-size", cause = Message::from(error))))
}

/// The bits that a column's height takes, and those that a color takes.
fn widths(size: Size) -> [u32; 2] {
    [size.rows(), size.colors() - 1].map(|most| usize::BITS - most.leading_zeros())
}

fn write_tiles(board: &Board, bits: &mut Writer) {
    let [height_width, color_width] = widths(board.size());
    write_size(board.size(), bits);
    for col in 0..board.size().cols() {
        let column = board.columns().get(col).map_or(&[][..], Vec::as_slice);
        bits.put(column.len() as u64, height_width);
        for &color in column {
            bits.put(color.into(), color_width);
        }
    }
}

fn read_tiles(bits: &mut Reader) -> Result<Board, FormatError> {
    let size = read_size(bits)?;
    let [height_width, color_width] = widths(size);
    let mut columns = vec![Vec::new(); size.cols()];
    for column in &mut columns {
        for _ in 0..bits.take(height_width)? {
            column.push(bits.take(color_width)? as Color);
        }
        if column.len() > size.rows() || column.iter().any(|&color| usize::from(color) >= size.colors()) {
            return Err(FormatError::new("code-bad-tiles"));
        }
    }
    Ok(Board::from_columns(size, columns))
}

impl SentScore {
    fn write(self, bits: &mut Writer) {
        bits.put(self.was_helped.into(), 1);
        bits.put((self.points < 0).into(), 1);
        bits.put_number(self.points.unsigned_abs().into());
    }

    fn read(bits: &mut Reader, size: Size) -> Result<Self, FormatError> {
        let (was_helped, sign) = (bits.take(1)? == 1, if bits.take(1)? == 1 { -1 } else { 1 });
        // No scoring gives or takes more than the square of all tiles and the bonus for clearing.
        let most = size.cells().pow(2) as u64 + Scoring::Standard.clear_bonus() as u64;
        match bits.take_number()? {
            points if points <= most => Ok(Self { points: sign * points as i32, was_helped }),
            _ => Err(FormatError::new("code-bad-score")),
        }
    }
}

impl ShareCode {
    /// The code in `text`, which may be a whole chat message. `None` if nothing in it is meant as one.
    pub fn find(text: &str) -> Option<Result<Self, FormatError>> {
        let mut fault = None;
        for spelling in spelling::candidates(text) {
            for payload in spelling.payloads() {
                match Self::read(&mut Reader::new(payload)) {
                    Ok(code) => return Some(Ok(code)),
                    Err(error) => fault = Some(error),
                }
            }
            fault = fault.or(spelling.is_meant.then(is_damaged));
        }
        fault.map(Err)
    }

    fn read(bits: &mut Reader) -> Result<Self, FormatError> {
        if bits.take(4)? != VERSION {
            return Err(is_newer());
        }
        let scoring = SCORINGS.get(bits.take(4)? as usize).and_then(|name| Scoring::named(name));
        let (scoring, source) = (scoring.ok_or_else(is_newer)?, Source::read(bits)?);
        let score = if bits.take(1)? == 1 { Some(SentScore::read(bits, source.size())?) } else { None };
        Ok(Self { source, scoring, score })
    }

    pub fn into_import(self) -> Result<Import, FormatError> {
        let import = Import::new(self.source.deal()?, Some(self.scoring));
        Ok(Import { code: Some(self), ..import })
    }
}

impl From<ShareCode> for String {
    fn from(code: ShareCode) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for ShareCode {
    type Error = FormatError;

    fn try_from(text: String) -> Result<Self, FormatError> {
        Self::find(&text).unwrap_or_else(|| Err(is_damaged()))
    }
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut bits, name) = (Writer::default(), self.scoring.to_string());
        let scoring = SCORINGS.iter().position(|known| *known == name).expect("every scoring has a number");
        bits.put(VERSION, 4);
        bits.put(scoring as u64, 4);
        self.source.write(&mut bits);
        bits.put(self.score.is_some().into(), 1);
        if let Some(score) = self.score {
            score.write(&mut bits);
        }
        f.write_str(&spelling::spell(bits.into_digits()))
    }
}
