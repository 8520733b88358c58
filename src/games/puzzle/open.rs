//! Builds the screen for each of Puzzle's routes.

use super::daily::{CalendarScreen, DayScreen, StatisticsScreen};
use super::journey::{ChapterEndScreen, MapScreen};
use super::model::{Deal, MODE, Puzzle, Rival, SavedPuzzle};
use super::play::{MenuScreen, PuzzleScreen};
use super::route::PuzzleRoute;
use super::share::ShareScreen;
use crate::engine::Context;
use crate::engine::screen::AnyScreen;
use crate::profile::{SavedGame, Slot};

pub fn open(route: PuzzleRoute, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
    let (shelf, today) = (context.profile().shelf(MODE), context.today());
    Some(match route {
        PuzzleRoute::Deal(deal) => Box::new(PuzzleScreen::deal(deal, context)),
        PuzzleRoute::Sent(deal) => {
            let is_same =
                |saved: &SavedPuzzle| saved.origin == deal.origin && deal.game == saved.line.after(0);
            let begun = shelf.begun().find(|game| game.state().is_some_and(is_same)).cloned();
            match begun {
                Some(game) => go_on(&game, deal.rival, context)?,
                None => Box::new(PuzzleScreen::deal(deal, context)),
            }
        }
        PuzzleRoute::Daily(day, kind, rival) => match DayScreen::new(day, kind, rival, context) {
            Some(screen) => Box::new(screen),
            None => open(PuzzleRoute::PlayDaily(day, kind, rival), context)?,
        },
        PuzzleRoute::Statistics(kind) => Box::new(StatisticsScreen::new(kind, context)),
        PuzzleRoute::PlayDaily(day, kind, rival) => match shelf.in_slot(Slot::Daily(day, kind)).cloned() {
            Some(game) => go_on(&game, rival, context)?,
            None => open(PuzzleRoute::Sent(Deal { rival, ..Deal::daily(day, kind, today) }), context)?,
        },
        PuzzleRoute::Level(number) => match shelf.in_slot(Slot::Level(number)).cloned() {
            Some(game) => go_on(&game, None, context)?,
            None => Box::new(PuzzleScreen::deal(Deal::level(number)?, context)),
        },
        PuzzleRoute::Calendar(None) => Box::new(CalendarScreen::new(today, context)),
        PuzzleRoute::Calendar(Some([day, month])) => {
            Box::new(CalendarScreen::new(day, context).turned_to(month))
        }
        PuzzleRoute::Map(level) => Box::new(MapScreen::new(level, context)),
        PuzzleRoute::ChapterEnd(chapter) => Box::new(ChapterEndScreen::new(chapter, context)),
        PuzzleRoute::Share(sharing) => Box::new(ShareScreen::new(sharing)),
        PuzzleRoute::Menu(abilities) => Box::new(MenuScreen { abilities, shows_files: false }),
        PuzzleRoute::Files(abilities) => Box::new(MenuScreen { abilities, shows_files: true }),
    })
}

fn go_on(game: &SavedGame, rival: Option<Rival>, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
    context.resume(game);
    let saved = game.state::<SavedPuzzle>()?;
    let saved = SavedPuzzle { rival: rival.or(saved.rival), ..saved.clone() };
    Some(Box::new(PuzzleScreen::new(Puzzle::resume(&saved), context)))
}
