//! The screen of Classic SameGame.

mod layout;

use super::saved::{HighScoreClaim, MODE, SavedClassic};
use crate::engine::board::{self, BoardView, speech};
use crate::engine::controls::Common;
use crate::engine::flourish::{Anchor, Kind};
use crate::engine::help::Help;
use crate::engine::motion::{Moment, Roller, earliest, ms, signed};
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Grid, Ui};
use crate::engine::{Context, Input, Recording, Route};
use crate::gfx::{Font, Rect};
use crate::profile::{Category, Change, Finish, GameId, SavedGame};
use crate::rules::classic::{Classic, PENALTY};
use crate::rules::{Board, Cell, Scoring};
use crate::sound::{Sound, Track};
use crate::tier::Tier;
use std::time::Duration;

/// The countdown shows tenths of a second.
const TICK: Duration = ms(100);
/// With this little left, the bar turns red and the seconds are heard.
const URGENT: Duration = ms(2000);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    NewBoard,
    Pause,
    /// Only offered once the game is over, because Classic gives no help.
    Study,
    SaveFilm,
    Common(Common),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Clock {
    Running,
    /// Paused while Help is open.
    Covered,
    Paused,
}

pub struct ClassicScreen {
    id: GameId,
    classic: Classic,
    time: Duration,
    view: BoardView,
    clock: Clock,
    score: Roller,
    /// The time has just run out, and the event that shows it is next.
    is_penalty_due: bool,
    penalty: Moment,
    /// The time has run out since the last move.
    was_slow: bool,
    claim: HighScoreClaim,
    /// From when this game beat another's high score.
    fanfare: Moment,
    is_best_at_size: bool,
    music: Tier,
}

pub fn help() -> Help {
    Help::timed(Scoring::Classic.into(), &["help-classic-end"]).with_keys("help-classic-keys")
}

/// The time from `left` to the next multiple of `step` below it.
fn until_multiple(left: Duration, step: Duration) -> Duration {
    let over = Duration::from_nanos((left.as_nanos() % step.as_nanos()) as u64);
    if over.is_zero() { step } else { over }
}

impl ClassicScreen {
    pub fn deal(board: Board, context: &mut Context) -> Self {
        let saved = SavedClassic {
            id: context.new_id(),
            classic: Classic::new(board),
            time: Duration::ZERO,
            claim: Some(HighScoreClaim::default()),
        };
        let screen = Self { clock: Clock::Running, ..Self::resume(saved, context) };
        screen.save(context);
        screen
    }

    pub fn resume(SavedClassic { id, classic, time, claim }: SavedClassic, context: &Context) -> Self {
        // A save that does not say may have set any high score that its moves could have reached.
        let could_be_own = |&high_score: &u32| i64::from(high_score) <= classic.game().score().into();
        let peak = context.profile().high_score.filter(could_be_own);
        Self {
            id,
            time,
            view: BoardView::gleaming(context),
            clock: Clock::Paused,
            score: Roller::new(classic.score() as i32),
            is_penalty_due: false,
            penalty: Moment::default(),
            was_slow: false,
            claim: claim.unwrap_or(HighScoreClaim { peak, beat_another: false }),
            fanfare: Moment::default(),
            is_best_at_size: false,
            music: board::music_tier(classic.board()),
            classic,
        }
    }

    pub fn classic(&self) -> &Classic {
        &self.classic
    }

    pub fn is_paused(&self) -> bool {
        self.clock != Clock::Running && !self.classic.is_over()
    }

    fn is_running(&self) -> bool {
        self.clock == Clock::Running && !self.classic.is_over()
    }

    fn category(&self) -> Category {
        Category::board(MODE, self.classic.board().size())
    }

    fn saved(&self) -> SavedGame {
        SavedGame::new(SavedClassic {
            id: self.id,
            classic: self.classic.clone(),
            time: self.time,
            claim: Some(self.claim),
        })
    }

    fn save(&self, context: &mut Context) {
        if !self.classic.is_over() {
            context.keep(self.saved());
        }
    }

    fn stop(&mut self, clock: Clock, context: &mut Context) {
        if self.is_running() {
            self.clock = clock;
            self.penalty = Moment::default();
            self.fanfare = Moment::default();
            self.save(context);
        }
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        let before = self.classic.game().clone();
        if !self.view.show_attempt(&before, cell, self.classic.play(cell), context) {
            return;
        }
        let score = self.classic.score();
        self.was_slow = false;
        self.music = board::music_tier(self.classic.board());
        self.score.set_after(self.view.pays_at - context.now(), score as i32, context);
        if Some(score) > context.profile().high_score {
            self.raise_high_score(score, context);
        }
        if self.classic.is_over() { self.finish(context) } else { self.save(context) }
    }

    fn raise_high_score(&mut self, score: u32, context: &mut Context) {
        if context.profile().high_score.is_some_and(|old| Some(old) != self.claim.peak) {
            self.claim.beat_another = true;
            self.fanfare = Moment::new(context.now(), ms(1400));
            context.play_after(ms(120), Sound::Record);
            let words = Kind::Float(context.say("high-score-beaten"), Font::Big, context.theme().gold);
            self.view.flourishes.add(context, Duration::ZERO, Anchor::Top, words);
        }
        self.claim.peak = Some(score);
        context.store(Change::HighScore(score));
    }

    /// The high score, if this game took it from another and still holds it.
    fn record(&self, context: &Context) -> Option<u32> {
        self.claim.peak.filter(|&peak| self.claim.beat_another && Some(peak) >= context.profile().high_score)
    }

    /// What running out of time has cost so far.
    fn points_lost(&self) -> i32 {
        self.classic.game().score() - self.classic.score() as i32
    }

    fn finish(&mut self, context: &mut Context) {
        let (game, score) = (self.classic.game(), self.classic.score() as i32);
        self.is_best_at_size =
            context.profile().records.best(self.category()).is_some_and(|best| score > best);
        let mut finish = Finish::samegame(self.id, self.category(), game, score, context.today());
        finish.record.time = Some(self.time);
        context.finish(finish);
        self.view.end_game(game, self.record(context).is_some() || self.is_best_at_size, context);
    }

    /// Each whole second of the countdown is saved, and may be heard.
    fn tick(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_penalty_due) {
            self.was_slow = true;
            self.score.set(self.classic.score() as i32, context);
            self.penalty = Moment::new(context.now(), ms(600));
            let loss = Kind::Float(signed(-(PENALTY as i32)), Font::Big, context.theme().bad);
            self.view.flourishes.add(context, Duration::ZERO, Anchor::Middle, loss);
            context.play(Sound::Penalty);
        } else if self.classic.time_left() <= URGENT {
            context.play(Sound::Tick);
        }
        self.save(context);
    }
}

impl Screen for ClassicScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        layout::lay_out(self, ui, area);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Point(_) if self.classic.is_over() => {
                _ = self.view.skip_to_result(self.classic.game(), context)
            }
            Command::Point(grid) => {
                let pointed = self.view.pointed(&grid, self.classic.board(), context);
                if let Some(cell) = pointed.filter(|_| self.is_running()) {
                    self.play(cell, context);
                }
            }
            Command::NewBoard => {
                let seed = context.new_seed();
                context.start(Route::Deal(MODE, self.classic.board().size(), seed));
            }
            Command::Pause if self.is_running() => self.stop(Clock::Paused, context),
            Command::Pause => self.clock = Clock::Running,
            Command::SaveFilm => context.save_film(self.classic.game()),
            Command::Study => {
                let penalty = Some(self.points_lost());
                context.push(Recording { penalty, ..self.classic.game().clone().into() }.review());
            }
            Command::Common(common) => common.run(context),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Input::Focus(false) | Input::Minimized) => self.stop(Clock::Paused, context),
            Event::Input(&Input::Cell { col, row, is_pressed: true }) if self.is_running() => {
                self.play(speech::upside_down(self.classic.board(), col, row), context);
            }
            Event::Elapsed(time) if self.is_running() => {
                self.time = self.time.saturating_add(time);
                self.is_penalty_due |= self.classic.elapse(time) > 0;
            }
            Event::Due => self.tick(context),
            Event::Left => self.stop(Clock::Covered, context),
            Event::Entered if self.clock == Clock::Covered => {
                self.clock = if context.is_focused() { Clock::Running } else { Clock::Paused };
            }
            _ => {}
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let next =
            |step| self.is_running().then(|| context.now() + until_multiple(self.classic.time_left(), step));
        let on_the_board = earliest([
            next(TICK),
            self.view.next_frame(context),
            self.penalty.next_frame(context),
            self.fanfare.next_frame(context),
        ]);
        Info {
            next_event: next(ms(1000)),
            next_frame: earliest([
                on_the_board.filter(|_| !self.is_paused()),
                self.score.roll.next_frame(context),
            ]),
            table: Some(self.category()),
            help: Some(help()),
            music: Some((Track::Classic, if self.is_paused() { Tier::Small } else { self.music })),
            game: Some((MODE, self.id)),
            // Classic has no help while it lasts.
            board: self.classic.is_over().then(|| self.classic.game()),
            ..Info::default()
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::from(&self.saved()))
    }
}
