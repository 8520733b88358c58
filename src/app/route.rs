//! A screen as plain data, so that a browser can come back to it after a reload.

use super::Context;
use super::daily::CalendarScreen;
use super::help::HelpScreen;
use super::journey::MapScreen;
use super::languages::LanguageScreen;
use super::memory::LadderScreen;
use super::records::RecordsScreen;
use super::replay::{Recording, ReplayScreen};
use super::review::ReviewScreen;
use super::screen::AnyScreen;
use super::settings::SettingsScreen;
use super::setup::{DeckScreen, SetupScreen};
use super::share::ShareScreen;
use super::start::screen_of;
use crate::profile::{Mode, SavedGame};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Route {
    Calendar { day: Date, month: Date },
    Map { level: usize },
    Ladder,
    Setup(Mode),
    Decks,
    Records(RecordsScreen),
    Settings,
    Languages,
    Help(HelpScreen),
    Game(Box<SavedGame>),
    Share(Box<ShareScreen>),
    Review { recording: Box<Recording>, index: Option<usize> },
    Replay { recording: Box<Recording>, moves: usize },
}

impl Route {
    /// `None` if there is no such screen any more.
    pub(super) fn open(self, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(match self {
            Self::Calendar { day, month } => Box::new(CalendarScreen::new(day, context).turned_to(month)),
            Self::Map { level } => Box::new(MapScreen::at(level, context)),
            Self::Ladder => Box::new(LadderScreen),
            Self::Setup(mode) => Box::new(SetupScreen::new(mode)),
            Self::Decks => Box::new(DeckScreen),
            Self::Records(screen) => Box::new(screen),
            Self::Settings => Box::new(SettingsScreen),
            Self::Languages => Box::new(LanguageScreen),
            Self::Help(screen) => Box::new(screen),
            // What is stored may have gone further. Only a result is to be had nowhere else.
            Self::Game(shown) => {
                let saves =
                    context.profile().shelf(shown.mode()).games().filter(|game| game.id() == shown.id());
                let stored = saves.min_by_key(|game| !game.goes_on_from(&shown)).cloned();
                let game = stored.or((shown.is_sound() && shown.is_over()).then_some(*shown))?;
                context.resume(&game);
                screen_of(game, context)
            }
            Self::Share(screen) => screen,
            Self::Review { recording, index } => Box::new(ReviewScreen::new(*recording).opening_on(index)),
            Self::Replay { recording, moves } => {
                Box::new(ReplayScreen::paused_at(*recording, moves, context))
            }
        })
    }
}
