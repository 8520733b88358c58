//! What the app can be asked to open, and the screen for each.

use super::Context;
use super::classic::ClassicScreen;
use super::daily::CalendarScreen;
use super::journey::MapScreen;
use super::memory::MemoryScreen;
use super::puzzle::{Deal, Puzzle, PuzzleScreen};
use super::screen::AnyScreen;
use crate::formats::Link;
use crate::formats::text::quoted;
use crate::language::Message;
use crate::message;
use crate::profile::{Mode, SavedGame};
use crate::rules::memory::{Memory, Players};
use crate::rules::{Board, Daily};
use jiff::civil::Date;

#[derive(Debug, Clone)]
pub enum Start {
    Title,
    Classic(Board),
    Puzzle(Deal),
    /// Where it was left, if it is in progress.
    Daily(Date, Daily),
    Calendar,
    /// The map of the Journey.
    Map,
    /// Where it was left, if it is in progress.
    Level(usize),
    Memory(Memory),
    /// The game that was last played of this kind.
    Resume(Mode),
    Saved(SavedGame),
}

impl Start {
    /// What the link with this fragment opens, or why it opens nothing.
    pub(super) fn linked(fragment: &str, today: Date) -> Result<Self, Message> {
        Ok(match Link::read(fragment).map_err(|error| message!("bad-link", cause = error.to_string()))? {
            Link::Daily(None) => Self::Daily(today, Daily::Board),
            Link::Daily(Some(date)) => {
                let not_a_date =
                    |_| message!("bad-link", cause = message!("bad-link-date", date = quoted(&date)));
                Self::Daily(date.parse().map_err(not_a_date)?, Daily::Board)
            }
            Link::Classic(size, seed) => Self::Classic(Board::deal(size, seed)),
            Link::Puzzle(size, seed) => Self::Puzzle(Deal::clearable(size, seed)),
            Link::RandomPuzzle(size, seed) => Self::Puzzle(Deal::random(size, seed)),
            Link::Memory(size, seed) => Self::Memory(Memory::deal(size, Players::Solo, seed)),
            Link::Board(import) => Self::Puzzle(Deal::imported(import)),
        })
    }

    /// The screen that lies between home and the game.
    pub(super) fn hub(&self, context: &Context) -> Option<Box<dyn AnyScreen>> {
        match self {
            Self::Calendar | Self::Daily(..) => Some(Box::new(CalendarScreen::new(context))),
            Self::Map | Self::Level(_) => Some(Box::new(MapScreen::new(context))),
            Self::Saved(game) if game.daily().is_some() => Self::Calendar.hub(context),
            Self::Saved(game) if game.level().is_some() => Self::Map.hub(context),
            _ => None,
        }
    }

    /// `None` if it opens no game.
    pub(super) fn open(self, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(match self {
            Self::Title | Self::Calendar | Self::Map => return None,
            Self::Classic(board) => Box::new(ClassicScreen::deal(board, context)),
            Self::Puzzle(deal) => Box::new(PuzzleScreen::deal(deal, context)),
            Self::Memory(memory) => Box::new(MemoryScreen::deal(memory, context)),
            Self::Level(number) => {
                let kept = context.profile().shelf(Mode::Puzzle).level(number).cloned();
                return kept
                    .map(Self::Saved)
                    .or_else(|| Deal::level(number).map(Self::Puzzle))?
                    .open(context);
            }
            Self::Daily(day, kind) => {
                let kept = context.profile().shelf(Mode::Puzzle).daily(day, kind).cloned();
                return kept
                    .map_or_else(|| Self::Puzzle(Deal::daily(day, kind, context.today())), Self::Saved)
                    .open(context);
            }
            Self::Resume(mode) => return Self::Saved(context.profile().saved(mode)?.clone()).open(context),
            Self::Saved(saved) => {
                // It moves to the front of its shelf, so that it is the one to come back to.
                context.keep(saved.clone());
                match saved {
                    SavedGame::Classic(saved) => Box::new(ClassicScreen::resume(saved, context)),
                    SavedGame::Puzzle(saved) => Box::new(PuzzleScreen::new(Puzzle::resume(&saved), context)),
                    SavedGame::Memory(saved) => Box::new(MemoryScreen::resume(saved, context)),
                }
            }
        })
    }
}
