//! What the app can be asked to open, and the screen for each.

use super::classic::ClassicScreen;
use super::daily::{self, CalendarScreen};
use super::journey::MapScreen;
use super::memory::{LadderScreen, MemoryDeal, MemoryScreen};
use super::puzzle::{Deal, Puzzle, PuzzleScreen};
use super::replay::{Recording, ReplayScreen};
use super::screen::AnyScreen;
use super::{Context, Route};
use crate::formats::{Import, Link, ShareCode, Source};
use crate::message;
use crate::message::Message;
use crate::profile::{Mode, Origin, Profile, Rival, SavedGame};
use crate::rules::memory::{Memory, Players};
use crate::rules::{Board, Daily, Game, Scoring};
use jiff::civil::Date;

#[derive(Debug, Clone)]
pub enum Start {
    Title,
    Classic(Board),
    Puzzle(Deal),
    /// Where it was left, if it is in progress.
    Daily(Date, Daily),
    /// The same, with a friend's score to beat.
    Challenge(Date, Daily, Rival),
    /// A replay.
    Watch {
        game: Game,
        is_solvers: bool,
    },
    Calendar,
    /// The map of the Journey.
    Map,
    /// Where it was left, if it is in progress.
    Level(usize),
    Memory(MemoryDeal),
    /// Memory's ladder.
    Ladder,
    /// Where it was left, if it is in progress.
    Rung(usize),
    /// The game that was last played of this kind.
    Resume(Mode),
    Saved(SavedGame),
    /// The screens that were open before a reload.
    Routes(Vec<Route>),
}

impl Start {
    /// A board from outside. That of a share code is the daily or the numbered board that was sent.
    pub fn imported(mut import: Import) -> Self {
        let Some(ShareCode { source, scoring, score }) = import.code.take() else {
            return Self::Puzzle(Deal::imported(import));
        };
        let rival = score.map(|score| Rival { score: score.points, was_helped: score.was_helped });
        // The dealers know only the standard scoring.
        let deal = match (source, scoring) {
            (Source::Daily(day, kind), Scoring::Standard) => {
                return rival.map_or(Self::Daily(day, kind), |rival| Self::Challenge(day, kind, rival));
            }
            (Source::Clearable(size, seed), Scoring::Standard) => Deal::clearable(size, seed),
            (Source::Random(size, seed), Scoring::Standard) => Deal::random(size, seed),
            _ => Deal::imported(import),
        };
        Self::Puzzle(Deal { rival, ..deal })
    }

    /// The game in progress on the same deal, if there is one. A link is often opened twice.
    pub(super) fn or_resumed(self, profile: &Profile) -> Self {
        let is_same = |game: &&SavedGame| match (&self, game) {
            (Self::Classic(board), SavedGame::Classic(saved)) => saved.classic.game().start() == board,
            (Self::Puzzle(deal), SavedGame::Puzzle(saved)) => {
                saved.origin == deal.origin && deal.game == saved.line.after(0)
            }
            (Self::Memory(deal), SavedGame::Memory(saved)) => {
                let (ours, theirs) = (&saved.memory, &deal.memory);
                (saved.selection, ours.size(), ours.players())
                    == (deal.selection, theirs.size(), theirs.players())
            }
            _ => false,
        };
        let games = Mode::ALL.into_iter().flat_map(|mode| profile.shelf(mode).games());
        match (games.filter(|game| game.has_begun()).find(is_same), self) {
            (Some(game), Self::Puzzle(deal)) => Self::challenged(game, deal.rival),
            (Some(game), _) => Self::Saved(game.clone()),
            (None, start) => start,
        }
    }

    fn challenged(game: &SavedGame, rival: Option<Rival>) -> Self {
        let mut game = game.clone();
        if let SavedGame::Puzzle(saved) = &mut game {
            saved.rival = rival.or(saved.rival);
        }
        Self::Saved(game)
    }

    /// That day's game if it is in progress, and else a new one.
    fn daily(day: Date, kind: Daily, rival: Option<Rival>, context: &Context) -> Self {
        match context.profile().shelf(Mode::Puzzle).daily(day, kind) {
            Some(game) => Self::challenged(game, rival),
            None => Self::Puzzle(Deal { rival, ..Deal::daily(day, kind, context.today()) })
                .or_resumed(context.profile()),
        }
    }

    /// What the link with this fragment opens, or why it opens nothing.
    pub(super) fn linked(fragment: &str, today: Date) -> Result<Self, Message> {
        Ok(
            match Link::read(fragment).map_err(|error| message!("bad-link", cause = Message::from(error)))? {
                Link::Daily(date, kind) => Self::Daily(date.unwrap_or(today), kind),
                Link::Classic(size, seed) => Self::Classic(Board::deal(size, seed)),
                Link::Puzzle(size, seed) => Self::Puzzle(Deal::clearable(size, seed)),
                Link::RandomPuzzle(size, seed) => Self::Puzzle(Deal::random(size, seed)),
                Link::Memory(size, seed) => Self::Memory(MemoryDeal {
                    selection: seed,
                    ..Memory::deal(size, Players::SOLO, seed).into()
                }),
                Link::Board(import) => Self::imported(import),
            },
        )
    }

    /// What lies above home, from the bottom up.
    pub(super) fn screens(self, context: &mut Context) -> Vec<Box<dyn AnyScreen>> {
        if let Self::Routes(routes) = self {
            return routes.into_iter().map_while(|route| route.open(context)).collect();
        }
        let (hub, game) = (self.hub(context), self.open(context));
        if let Some(game) = &game {
            // Home offers to continue the game that was opened last.
            context.change_settings(|settings| settings.choices.mode = game.mode().unwrap_or_default());
        }
        hub.into_iter().chain(game).collect()
    }

    /// The screen that lies between home and the game.
    fn hub(&self, context: &Context) -> Option<Box<dyn AnyScreen>> {
        match self {
            Self::Calendar => Some(Box::new(CalendarScreen::new(context.today(), context))),
            Self::Daily(day, _) | Self::Challenge(day, ..) if daily::has_boards(*day, context.today()) => {
                Some(Box::new(CalendarScreen::new(*day, context)))
            }
            Self::Map | Self::Level(_) => Some(Box::new(MapScreen::new(context))),
            Self::Ladder | Self::Rung(_) | Self::Memory(MemoryDeal { rung: Some(_), .. }) => {
                Some(Box::new(LadderScreen))
            }
            Self::Saved(game) if game.rung().is_some() => Self::Ladder.hub(context),
            Self::Saved(game) if game.level().is_some() => Self::Map.hub(context),
            Self::Saved(game) => game.daily().and_then(|(day, kind)| Self::Daily(day, kind).hub(context)),
            Self::Puzzle(Deal { origin: Origin::Daily { date, kind, .. }, .. }) => {
                Self::Daily(*date, *kind).hub(context)
            }
            _ => None,
        }
    }

    /// `None` if it opens no game.
    fn open(self, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(match self {
            Self::Title | Self::Calendar | Self::Map | Self::Ladder | Self::Routes(_) => return None,
            Self::Classic(board) => Box::new(ClassicScreen::deal(board, context)),
            Self::Puzzle(deal) => Box::new(PuzzleScreen::deal(deal, context)),
            Self::Watch { game, is_solvers } => {
                context.note_help(game.start());
                let recording = Recording { solver_from: is_solvers.then_some(0), ..game.into() };
                Box::new(ReplayScreen::new(recording, context))
            }
            Self::Memory(deal) => Box::new(MemoryScreen::deal(deal, context)),
            Self::Rung(rung) => {
                let kept = context.profile().shelf(Mode::Memory).rung(rung).filter(|game| game.has_begun());
                let start = kept.cloned().map(Self::Saved);
                return start.or_else(|| MemoryDeal::of_rung(rung, context).map(Self::Memory))?.open(context);
            }
            Self::Level(number) => {
                let kept = context.profile().shelf(Mode::Puzzle).level(number).cloned();
                return kept
                    .map(Self::Saved)
                    .or_else(|| Deal::level(number).map(Self::Puzzle))?
                    .open(context);
            }
            Self::Daily(day, kind) => return Self::daily(day, kind, None, context).open(context),
            Self::Challenge(day, kind, rival) => {
                return Self::daily(day, kind, Some(rival), context).open(context);
            }
            Self::Resume(mode) => return Self::Saved(context.profile().saved(mode)?.clone()).open(context),
            Self::Saved(saved) => {
                context.resume(&saved);
                screen_of(saved, context)
            }
        })
    }
}

pub(super) fn screen_of(saved: SavedGame, context: &mut Context) -> Box<dyn AnyScreen> {
    match saved {
        SavedGame::Classic(saved) => Box::new(ClassicScreen::resume(saved, context)),
        SavedGame::Puzzle(saved) => Box::new(PuzzleScreen::new(Puzzle::resume(&saved), context)),
        SavedGame::Memory(saved) => Box::new(MemoryScreen::resume(saved, context)),
    }
}
