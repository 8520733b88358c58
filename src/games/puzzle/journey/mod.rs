//! The map of the Journey: one chapter at a time, with a traveller on the level that Play opens.

mod chapter_end;
mod draw;
mod layout;
mod trail;
mod unlocking;

pub use chapter_end::ChapterEndScreen;
pub use unlocking::{level_after, next_level};

use super::help;
use super::model::MODE;
use super::route::PuzzleRoute;
use crate::engine::controls::Common;
use crate::engine::motion::{Moment, ms};
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::Ui;
use crate::engine::{Context, Route};
use crate::gfx::Rect;
use crate::journey::{Chapter, LEVELS};
use crate::message;
use crate::message::Message;
use crate::profile::{Profile, Slot};
use std::time::Duration;

const HOP: Duration = ms(300);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Play(usize),
    ExplainLock(usize),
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
    /// Kept until the map first shows, to tell which level was won on top of it.
    stars_before: Option<Vec<[u8; 2]>>,
}

/// The level that was left unfinished last, unless another puzzle has been played since.
fn level_under_way(profile: &Profile) -> Option<usize> {
    let latest = profile.shelf(MODE).games().next().filter(|game| game.is_under_way())?;
    if let Slot::Level(number @ 1..=LEVELS) = latest.slot() { Some(number) } else { None }
}

/// The stars of a level without help, and with help or without.
fn stars_of(number: usize, profile: &Profile) -> [u8; 2] {
    let progress = &profile.records.progress;
    [progress.level(number).unaided.unwrap_or(0), unlocking::stars(number, progress)]
}

fn open_levels(profile: &Profile) -> Vec<usize> {
    let (last, shelf) = (unlocking::last_open(&profile.records.progress), profile.shelf(MODE));
    (1..=LEVELS).filter(|&number| number <= last || shelf.in_slot(Slot::Level(number)).is_some()).collect()
}

/// What opens a level that is locked.
fn lock(number: usize, profile: &Profile) -> Message {
    message!(
        "map-locked",
        level = number,
        levels = unlocking::levels_to_win(number, &profile.records.progress)
    )
}

impl MapScreen {
    /// It shows the chapter of `level`, with the traveller on that level if it is open.
    pub fn new(level: Option<usize>, context: &Context) -> Self {
        let profile = context.profile();
        let usual = level_under_way(profile).or(next_level(&profile.records.progress)).unwrap_or(LEVELS);
        let here = level.filter(|level| open_levels(profile).contains(level)).unwrap_or(usual);
        let chapter = Chapter::of_level(level.unwrap_or(here).clamp(1, LEVELS));
        let stars_before = Some((1..=LEVELS).map(|number| stars_of(number, profile)).collect());
        Self { chapter, here, hop: Moment::default(), stars_before }
    }

    fn stand_on(&mut self, number: usize, context: &Context) {
        (self.here, self.chapter) = (number, Chapter::of_level(number));
        self.hop = Moment::animation(context, HOP);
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
            Command::Play(number) => context.start(PuzzleRoute::Level(number)),
            Command::ExplainLock(number) => context.tell(lock(number, context.profile())),
            Command::Show(chapter) => self.show(chapter, context),
            Command::Walk { is_forward } => self.walk(is_forward, context),
            Command::Common(common) => common.run(context),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let Some(before) = self.stars_before.take_if(|_| matches!(event, Event::Entered)) else { return };
        let (profile, progress) = (context.profile(), &context.profile().records.progress);
        match (1..).zip(before).find(|&(number, stars)| stars != stars_of(number, profile)) {
            Some((won, [0, 0])) => {
                self.stand_on(level_after(won, progress).unwrap_or(won), context);
                if progress.has_finished_chapter(Chapter::of_level(won)) {
                    context.push(PuzzleRoute::ChapterEnd(Chapter::of_level(won)));
                }
            }
            Some((bettered, _)) => self.stand_on(bettered, context),
            None => self.hop = Moment::animation(context, HOP),
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let (next_frame, help) = (self.hop.next_frame(context), Some(help::for_level()));
        Info { next_frame, help, scenery: Some(self.chapter), ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        let levels = self.chapter.levels();
        Some(PuzzleRoute::Map(Some(self.here.clamp(*levels.start(), *levels.end()))).into())
    }
}
