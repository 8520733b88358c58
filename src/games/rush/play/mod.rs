//! The screen of a Rush.

mod layout;

use super::model::{MODE, PENALTY, Rush};
use super::practice::Practice;
use super::{RushRoute, help};
use crate::engine::board::BoardView;
use crate::engine::controls::Common;
use crate::engine::flourish::{Anchor, Kind};
use crate::engine::motion::ms;
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Grid, Ui};
use crate::engine::{Context, Input, Route};
use crate::gfx::{Font, Rect};
use crate::message;
use crate::message::Message;
use crate::profile::{Finish, GameState, Record, SavedGame};
use crate::rules::Cell;
use crate::sound::{Sound, Track};
use crate::tier::Tier;
use std::time::Duration;

/// From here on the clock is red, and is heard.
const URGENT: Duration = ms(10_000);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    Pause,
    NewRush,
    Study,
    Common(Common),
}

pub struct RushScreen {
    rush: Rush,
    view: BoardView,
    /// The board is hidden meanwhile.
    is_paused: bool,
    /// A board that is decided stays until then, and the clock stands still.
    next_board_at: Option<Duration>,
    /// What a rush that has just ended has done to the rating, and whether it is the best so far.
    ending: Option<(i32, bool)>,
}

fn seconds(sign: char, time: Duration) -> Message {
    message!("short-seconds", seconds = format!("{sign}{}", time.as_secs()))
}

impl RushScreen {
    pub fn new(mut rush: Rush, context: &mut Context) -> Self {
        if rush.attempt().is_decided() && !rush.is_over() {
            rush.deal_next();
        }
        let is_paused = rush.has_begun() && !rush.is_over();
        let screen =
            Self { rush, view: BoardView::gleaming(context), is_paused, next_board_at: None, ending: None };
        screen.save(context);
        screen
    }

    pub fn state(&self) -> &Rush {
        &self.rush
    }

    /// Whether a move can be made.
    fn is_open(&self) -> bool {
        !self.is_paused && self.next_board_at.is_none() && !self.rush.is_over()
    }

    /// The clock starts with the first move.
    fn is_running(&self) -> bool {
        self.is_open() && self.rush.has_begun()
    }

    fn save(&self, context: &mut Context) {
        if !self.rush.is_over() {
            context.keep(SavedGame::new(self.rush.clone()));
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.is_paused = self.rush.has_begun() && !self.rush.is_over();
        self.save(context);
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        let before = self.rush.attempt().game.clone();
        if !self.view.show_attempt(&before, cell, self.rush.play(cell), context) {
            return;
        }
        if self.rush.attempt().is_decided() {
            self.show_verdict(context);
        }
        if self.rush.is_over() { self.finish(context) } else { self.save(context) }
    }

    fn show_verdict(&mut self, context: &mut Context) {
        let (theme, bonus, is_solved) = (context.theme(), self.rush.bonus(), self.rush.attempt().is_solved());
        let (sound, stay, time) = match is_solved {
            true => (
                Sound::Match(Tier::of_run(self.rush.streak().div_ceil(2))),
                ms(450),
                (!bonus.is_zero()).then(|| (seconds('+', bonus), theme.good)),
            ),
            false => (Sound::Penalty, ms(900), Some((seconds('-', PENALTY), theme.bad))),
        };
        context.play_after(ms(100), sound);
        self.next_board_at = Some(context.now() + stay);
        if is_solved {
            self.view.flourishes.add(context, ms(60), Anchor::Middle, Kind::Ring(130, theme.tiles[3]));
        }
        if let Some((time, color)) = time {
            context.announce(|| time.clone());
            self.view.flourishes.add(
                context,
                Duration::ZERO,
                Anchor::Top,
                Kind::Float(context.say(time), Font::Big, color),
            );
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let (rush, today, rating) = (&self.rush, context.today(), Practice::of(context.choices()).rating);
        let record =
            Record { turns: Some(rush.misses().count()), ..Record::of(rush, rush.solved() as i32, today) };
        let is_best = context.profile().records.best(record.category).is_some_and(|best| record.score > best);
        context.finish(Finish { record, ranked: true, daily: None, feat: None });
        context.choose(context.choices().with(MODE, |practice: &mut Practice| practice.learn(rush, today)));
        (self.ending, self.next_board_at) =
            (Some((Practice::of(context.choices()).rating - rating, is_best)), None);
        self.view.flourishes.make_way();
        context.note_surprise();
        context.play_after(ms(200), if is_best { Sound::Clear } else { Sound::Win });
        if is_best {
            self.view.flourishes.add(context, ms(200), Anchor::Middle, Kind::Confetti);
        }
    }

    /// The next board has come, or another second has gone.
    fn tick(&mut self, context: &mut Context) {
        if self.next_board_at.take().is_some() {
            self.rush.deal_next();
            let flourishes = std::mem::take(&mut self.view.flourishes);
            self.view = BoardView::gleaming(context);
            self.view.flourishes = flourishes;
        } else if self.rush.is_over() {
            return self.finish(context);
        } else if self.rush.time_left <= URGENT {
            context.play(Sound::Tick);
        }
        self.save(context);
    }

    fn next_second(&self) -> Duration {
        let over = Duration::from_nanos(self.rush.time_left.subsec_nanos().into());
        if over.is_zero() { ms(1000) } else { over }
    }
}

impl Screen for RushScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        layout::lay_out(self, ui, area);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Point(grid) => {
                let pointed = self.view.pointed(&grid, self.rush.attempt().game.board(), context);
                if let Some(cell) = pointed.filter(|_| self.is_open()) {
                    self.play(cell, context);
                }
            }
            Command::Pause if self.is_paused => self.is_paused = false,
            Command::Pause => self.pause(context),
            Command::NewRush => {
                let seed = context.new_seed();
                context.start(RushRoute::Own(seed));
            }
            Command::Study => {
                context.push(RushRoute::Study(self.rush.misses().map(|miss| miss.game.clone()).collect(), 0))
            }
            Command::Common(common) => common.run(context),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Entered => context.announce(|| "spoken-keys".into()),
            Event::Left | Event::Input(Input::Focus(false) | Input::Minimized) => self.pause(context),
            Event::Input(input) if self.is_open() => {
                if let Some(cell) = self.view.steer(input, self.rush.attempt().game.board(), None) {
                    self.play(cell, context);
                }
            }
            Event::Elapsed(time) if self.is_running() => {
                self.rush.time_left = self.rush.time_left.saturating_sub(time)
            }
            Event::Due => self.tick(context),
            _ => {}
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        Info {
            next_event: self.next_board_at.or(self.is_running().then(|| context.now() + self.next_second())),
            next_frame: self.view.next_frame(context),
            table: Some(self.rush.category()),
            help: Some(help()),
            music: Some((Track::Classic, Tier::of_run(self.rush.streak() / 2 + 1))),
            game: Some((MODE, self.rush.id)),
            parent: Some(Route::Arcade),
            ..Info::default()
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::from(&SavedGame::new(self.rush.clone())))
    }
}
