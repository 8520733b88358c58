//! The map of the Journey: one chapter at a time, with a traveller on the level that Play opens.

mod draw;
mod layout;
mod route;
mod trail;

pub use route::{level_after, next_level};

use crate::app::controls::Common;
use crate::app::help::Rules;
use crate::app::motion::{Moment, ms};
use crate::app::screen::{Lifecycle, Screen};
use crate::app::ui::Ui;
use crate::app::{Context, Navigation, Route, Start};
use crate::gfx::Rect;
use crate::journey::{Chapter, LEVELS};
use crate::profile::{Mode, Profile, SavedGame};
use std::time::Duration;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Play(usize),
    Show(Chapter),
    /// Moves the traveller to the next open level, forward or back.
    Walk {
        is_forward: bool,
    },
    Common(Common),
}

pub struct MapScreen {
    chapter: Chapter,
    /// The level on which the traveller stands. It is always open.
    here: usize,
    hop: Moment,
    /// Kept until the map first shows, to tell which level was played on top of it.
    before: Option<Before>,
}

struct Before {
    stars: Vec<[u8; 2]>,
    latest_game: Option<SavedGame>,
}

fn latest_game(profile: &Profile) -> Option<&SavedGame> {
    profile.shelf(Mode::Puzzle).games().next()
}

/// The stars of a level without help, and with help or without.
fn stars_of(number: usize, profile: &Profile) -> [u8; 2] {
    let progress = &profile.records.progress;
    [progress.level(number).unaided.unwrap_or(0), route::stars(number, progress)]
}

fn open_levels(profile: &Profile) -> Vec<usize> {
    let (last, shelf) = (route::last_open(&profile.records.progress), profile.shelf(Mode::Puzzle));
    (1..=LEVELS).filter(|&number| number <= last || shelf.level(number).is_some()).collect()
}

impl Before {
    /// The level that follows a first win, or else the one that the player has just left.
    fn level_to_show(&self, profile: &Profile) -> Option<usize> {
        match (1..).zip(&self.stars).find(|&(number, &stars)| stars != stars_of(number, profile)) {
            Some((won, [0, 0])) => level_after(won, &profile.records.progress).or(Some(won)),
            Some((bettered, _)) => Some(bettered),
            None => latest_game(profile)
                .filter(|&game| game.is_under_way() || Some(game) != self.latest_game.as_ref())?
                .level()
                .filter(|number| (1..=LEVELS).contains(number)),
        }
    }
}

impl MapScreen {
    pub fn new(context: &Context) -> Self {
        let profile = context.profile();
        let here = next_level(&profile.records.progress).unwrap_or(LEVELS);
        let stars = (1..=LEVELS).map(|number| stars_of(number, profile)).collect();
        let before = Some(Before { stars, latest_game: latest_game(profile).cloned() });
        Self { chapter: Chapter::of_level(here), here, hop: Moment::default(), before }
    }

    /// The chapter of `level`, with the traveller on that level if it is open.
    pub fn at(level: usize, context: &Context) -> Self {
        let map = Self::new(context);
        let here = if open_levels(context.profile()).contains(&level) { level } else { map.here };
        Self { chapter: Chapter::of_level(level.clamp(1, LEVELS)), here, before: None, ..map }
    }

    fn stand_on(&mut self, number: usize, context: &Context) {
        (self.here, self.chapter) = (number, Chapter::of_level(number));
        self.hop = Moment::animation(context, ms(300));
    }

    fn neighbor(&self, is_forward: bool) -> Option<Chapter> {
        Chapter::ALL
            .get((self.chapter as usize).checked_add_signed(if is_forward { 1 } else { -1 })?)
            .copied()
    }

    /// The traveller comes along if the chapter has an open level, to the first without a star.
    fn show(&mut self, chapter: Chapter, context: &Context) {
        let open =
            open_levels(context.profile()).into_iter().filter(|number| chapter.levels().contains(number));
        if let Some(number) = open.min_by_key(|&number| stars_of(number, context.profile())[1] > 0) {
            self.stand_on(number, context);
        }
        self.chapter = chapter;
    }

    /// Beyond the open levels it turns the chapters, so that the keys can look at those too.
    fn walk(&mut self, is_forward: bool, context: &Context) {
        let mut open = open_levels(context.profile()).into_iter();
        let next = if is_forward {
            open.find(|&other| other > self.here)
        } else {
            open.rfind(|&other| other < self.here)
        };
        match (next, self.neighbor(is_forward)) {
            (Some(number), _) if self.chapter == Chapter::of_level(self.here) => {
                self.stand_on(number, context)
            }
            (_, Some(chapter)) => self.show(chapter, context),
            _ => {}
        }
    }
}

impl Screen for MapScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        self.lay_out_map(ui, area);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Play(number) => context.go(Navigation::Start(Start::Level(number))),
            Command::Show(chapter) => self.show(chapter, context),
            Command::Walk { is_forward } => self.walk(is_forward, context),
            Command::Common(common) => common.run(context),
        }
    }
}

impl Lifecycle for MapScreen {
    fn enter(&mut self, context: &mut Context) {
        if let Some(before) = self.before.take() {
            self.stand_on(before.level_to_show(context.profile()).unwrap_or(self.here), context);
        }
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.hop.next_frame(context)
    }

    fn route(&self) -> Option<Route> {
        let levels = self.chapter.levels();
        Some(Route::Map { level: self.here.clamp(*levels.start(), *levels.end()) })
    }

    fn rules(&self, _: &Context) -> Option<Rules> {
        Some(Rules::Level)
    }

    fn scenery(&self) -> Option<Chapter> {
        Some(self.chapter)
    }
}
