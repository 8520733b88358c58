//! The kinds of file in the data folder. Each holds a part of the profile, and is read as a profile
//! that has nothing else.

use super::{deck, upgrade};
use crate::decks::DeckId;
use crate::formats::{high_score, text};
use crate::games;
use crate::message::Message;
use crate::profile::{Category, Change, Mode, Profile, Save, SavedGame, Shelf, Table, patch, to_json};
use jiff::civil::Date;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use std::collections::BTreeMap;

/// A JSON object whose values are not parsed yet.
pub type RawFields<'a> = BTreeMap<String, &'a RawValue>;

/// In the order in which they are written: where room runs out, what comes first is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    HighScore,
    Records,
    /// Of the month that begins on this day.
    History(Date),
    Table(Category),
    Shelf(Mode),
    Settings,
    Deck(DeckId),
}

pub enum Unreadable {
    /// It was written by a later release.
    Newer,
    Damaged(Message),
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(Message::verbatim(error))
    }
}

impl File {
    pub const HISTORY: &str = "history";
    pub const TABLES: &str = "records";
    pub const DECKS: &str = "decks";

    /// Those that are in no folder.
    pub fn at_the_top() -> impl Iterator<Item = Self> {
        [Self::HighScore, Self::Records, Self::Settings].into_iter().chain(games::modes().map(Self::Shelf))
    }

    /// The one that keeps `change`.
    pub fn of(change: &Change) -> Self {
        match change {
            Change::HighScore(_) => Self::HighScore,
            Change::Settings { .. } => Self::Settings,
            Change::Progress(_) => Self::Records,
            Change::History(month, _) => Self::History(*month),
            Change::Table(category, _) => Self::Table(*category),
            Change::Keep(save) => Self::Shelf(save.game.mode()),
            Change::Drop(mode, _) => Self::Shelf(*mode),
            Change::Deck(deck) => Self::Deck(deck.id),
            Change::DeleteDeck(id) => Self::Deck(*id),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::HighScore => "sameGameHighScore.txt".into(),
            Self::Records => "records.json".into(),
            Self::History(month) => {
                format!("{}/{:04}-{:02}.json", Self::HISTORY, month.year(), month.month())
            }
            Self::Table(category) => format!("{}/{}.json", Self::TABLES, category.id()),
            Self::Shelf(mode) => format!("resume-{mode}.json"),
            Self::Settings => "settings.json".into(),
            Self::Deck(id) => format!("{}/{id}.json", Self::DECKS),
        }
    }

    /// The name of its last good copy.
    pub fn copy_name(self) -> String {
        self.name() + ".bak"
    }

    /// `None` for what is no file of ours, or one that only a later release knows.
    pub fn named(name: &str) -> Option<Self> {
        match name.strip_suffix(".json").and_then(|stem| stem.split_once('/')) {
            Some((Self::HISTORY, month)) => format!("{month}-01").parse().ok().map(Self::History),
            Some((Self::TABLES, id)) => {
                Category::from_id(id).filter(|category| games::find(category.mode).is_some()).map(Self::Table)
            }
            Some((Self::DECKS, id)) => id.parse().ok().map(Self::Deck),
            _ => Self::at_the_top().find(|file| file.name() == name),
        }
    }

    /// Whether it holds results, of which none may ever go missing.
    pub fn only_grows(self) -> bool {
        matches!(self, Self::Records | Self::History(_) | Self::Table(_))
    }

    pub fn read(self, bytes: &[u8]) -> Result<Profile, Unreadable> {
        let mut part = Profile::default();
        let (records, json) = (&mut part.records, || upgrade::to_current(self, bytes));
        match self {
            Self::HighScore => {
                let score = high_score::read(&text::decode(bytes, None));
                part.high_score = score.map_err(|error| Unreadable::Damaged(error.into()))?;
            }
            Self::Records => records.progress = serde_json::from_slice(&json()?)?,
            Self::History(month) => *records.progress.month_mut(month) = serde_json::from_slice(&json()?)?,
            Self::Table(category) => records.tables.extend([(category, serde_json::from_slice(&json()?)?)]),
            Self::Shelf(mode) => {
                let shelf: Shelf<BTreeMap<Mode, Box<RawValue>>> = serde_json::from_slice(&json()?)?;
                part.shelves.insert(mode, shelf.try_map(|stored| read_game(mode, &stored))?);
            }
            Self::Settings => part.settings = serde_json::from_slice(&json()?)?,
            Self::Deck(id) => part.decks.push(deck::read(id, &json()?)?.into()),
        }
        Ok(part)
    }

    /// What it holds of `profile`, without a version.
    fn content(self, profile: &Profile) -> Value {
        let records = &profile.records;
        match self {
            Self::HighScore => to_json(&profile.high_score),
            Self::Records => to_json(&records.progress),
            Self::History(month) => {
                to_json(&records.progress.months.get(&month).cloned().unwrap_or_default())
            }
            Self::Table(category) => to_json(records.tables.get(&category).unwrap_or(&Table::default())),
            Self::Shelf(mode) => to_json(profile.shelf(mode)),
            Self::Settings => to_json(&profile.settings),
            Self::Deck(id) => profile.deck(id).map_or(Value::Null, |deck| deck::to_json(deck)),
        }
    }

    /// The file that holds its part of `profile` and no more. `None` for a deck that is not there.
    pub fn write(self, profile: &Profile) -> Option<Vec<u8>> {
        let mut content = self.content(profile);
        if self == Self::HighScore {
            return Some(profile.high_score.map_or("None\n".into(), high_score::write).into());
        }
        content.as_object_mut()?.insert("version".into(), upgrade::version(self).into());
        Some(to_line(&content))
    }

    /// `bytes` with `changes` made. Fields that this release does not know stay as they are.
    pub fn change(self, bytes: Option<&[u8]>, changes: &[Change]) -> Result<Option<Vec<u8>>, Unreadable> {
        if let (Self::Shelf(_), Some(bytes)) = (self, bytes) {
            return change_shelf(&upgrade::to_current(self, bytes)?, changes).map(Some);
        }
        let before = bytes.map_or(Ok(Profile::default()), |bytes| self.read(bytes))?;
        let mut after = before.clone();
        changes.iter().for_each(|change| after.apply(change));
        let Some(bytes) = bytes.filter(|_| !matches!(self, Self::HighScore | Self::Deck(_))) else {
            return Ok(self.write(&after));
        };
        let mut stored = serde_json::from_slice(&upgrade::to_current(self, bytes)?)?;
        patch(&mut stored, &self.content(&before), &self.content(&after));
        Ok(Some(to_line(&stored)))
    }
}

fn read_game(mode: Mode, stored: &BTreeMap<Mode, Box<RawValue>>) -> Result<SavedGame, Unreadable> {
    let game = games::find(mode).zip(stored.get(&mode)).map(|(kind, state)| kind.read_save(state));
    game.transpose()?
        .filter(|game| game.is_sound())
        .ok_or(Unreadable::Damaged("file-has-impossible-game".into()))
}

/// A shelf is written at every move and has no limit, so the other games on it are not even parsed.
fn change_shelf(json: &[u8], changes: &[Change]) -> Result<Vec<u8>, Unreadable> {
    let mut shelf: Shelf<Box<RawValue>> = serde_json::from_slice(json)?;
    for change in changes {
        match change {
            Change::Keep(Save { revision, earlier, game }) => {
                shelf.keep(Save { revision: *revision, earlier: earlier.clone(), game: to_raw_value(game)? })
            }
            Change::Drop(_, revisions) => shelf.remove(revisions),
            _ => {}
        }
    }
    let (mut fields, games): (RawFields, _) = (serde_json::from_slice(json)?, to_raw_value(shelf.saves())?);
    fields.insert("games".into(), &games);
    Ok(to_line(&fields))
}

pub fn to_line(content: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(content).expect("every map that is stored has text for keys");
    line.push(b'\n');
    line
}
