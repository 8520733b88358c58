//! A run as a plain value: its stages so far, and the charms on offer.

use super::dealer::{SIZE, Stage, rules};
use crate::engine::words;
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Feat, Finish, GameId, GameState, Mode, Progress, Record};
use crate::rules::{Cell, Charm, Charms, Daily, Dice, Size};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

pub const MODE: Mode = Mode::preset("run");
/// At the first level. Each further one asks a fifth of these more.
pub const TARGETS: [i32; 12] = [120, 200, 310, 460, 660, 900, 1200, 1500, 1800, 2150, 2550, 3000];
pub const LEVELS: u8 = 6;
/// The digit above these in a run's number is its level, so that a link needs nothing else.
const SEEDS_A_LEVEL: u64 = 1_000_000_000;
const LEVELS_WON: &str = "run-levels-won";

/// From 0.
pub fn level_of(seed: u64) -> u8 {
    u8::try_from(seed / SEEDS_A_LEVEL).ok().filter(|&level| level < LEVELS).unwrap_or(0)
}

pub fn seed_at(level: u8, seed: u64) -> u64 {
    u64::from(level) * SEEDS_A_LEVEL + seed % SEEDS_A_LEVEL
}

/// The hardest level that is open.
pub fn top_level(progress: &Progress) -> u8 {
    progress.best(LEVELS_WON).unwrap_or(0).clamp(0, i32::from(LEVELS) - 1) as u8
}

fn day_key(day: Date) -> String {
    format!("run-of-{day}")
}

/// The most stages won in the run of that day.
pub fn best_of_day(progress: &Progress, day: Date) -> Option<i32> {
    progress.best(&day_key(day))
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub id: GameId,
    pub seed: u64,
    /// All but the last are won.
    stages: Vec<Stage>,
}

impl Run {
    pub fn new(id: GameId, seed: u64) -> Self {
        let mut run = Self { id, seed, stages: Vec::new() };
        run.deal_next(Charms::NONE);
        run
    }

    /// Each stage has its own, so that no choice changes what the dice bring later.
    fn dice(&self, purpose: u64) -> Dice {
        Dice::new(Dice::new(self.seed).bits() ^ (purpose << 8 | self.stages.len() as u64))
    }

    /// What the curve asks of the stage after this one.
    pub fn next_target(&self) -> i32 {
        TARGETS[self.stages.len().min(TARGETS.len() - 1)] * (5 + i32::from(level_of(self.seed))) / 50 * 10
    }

    fn deal_next(&mut self, charms: Charms) {
        self.stages.push(Stage::deal(&mut self.dice(0), charms, self.next_target()));
    }

    /// From 1.
    pub fn stage_number(&self) -> usize {
        self.stages.len()
    }

    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    pub fn stage(&self) -> &Stage {
        self.stages.last().expect("a run has a stage")
    }

    pub fn stage_mut(&mut self) -> &mut Stage {
        self.stages.last_mut().expect("a run has a stage")
    }

    pub fn charms(&self) -> Charms {
        self.stage().game.rules().charms
    }

    pub fn stages_won(&self) -> usize {
        self.stages.iter().filter(|stage| stage.is_won()).count()
    }

    pub fn is_won(&self) -> bool {
        self.stages_won() == TARGETS.len()
    }

    pub fn score(&self) -> i32 {
        self.stages.iter().map(|stage| stage.game.score()).sum()
    }

    /// Three between two stages, and else none. A choice among colors would be no choice, so one at most is a color's.
    pub fn offers(&self) -> Vec<Charm> {
        let mut charms = Charm::ALL;
        self.dice(1).shuffle(&mut charms);
        let count = if self.stage().is_won() && !self.is_won() { 3 } else { 0 };
        let new = charms.into_iter().filter(|&charm| !self.charms().has(charm));
        let color = new.clone().find(|charm| charm.color().is_some());
        new.filter(|&charm| charm.color().is_none() || Some(charm) == color).take(count).collect()
    }

    pub fn pick(&mut self, charm: Charm) {
        if self.offers().contains(&charm) {
            self.deal_next(self.charms().with(charm));
        }
    }

    /// The day whose run it is, if any.
    pub fn day(&self) -> Option<Date> {
        Date::strptime("%Y%m%d", self.seed.to_string())
            .ok()
            .filter(|&day| Daily::seed(day) == self.seed && (2000..2100).contains(&day.year()))
    }

    pub fn finish(&self, today: Date) -> Finish {
        let record = Record {
            turns: Some(self.stages_won()),
            seed: Some(self.seed),
            ..Record::of(self, self.score(), today)
        };
        let level = self.is_won().then(|| (LEVELS_WON.into(), i32::from(level_of(self.seed)) + 1));
        let of_day = self.day().map(|day| (day_key(day), self.stages_won() as i32));
        Finish {
            record,
            ranked: true,
            daily: None,
            feat: Some(Feat::Bests(level.into_iter().chain(of_day).collect())),
        }
    }
}

impl GameState for Run {
    fn id(&self) -> GameId {
        self.id
    }

    fn category(&self) -> Category {
        Category::board(MODE, SIZE)
    }

    /// A choice of charm counts as a move, beside the board.
    fn line(&self) -> Cow<'_, [Cell]> {
        let (mut line, mut held) = (Vec::new(), Charms::NONE);
        for stage in &self.stages {
            let picked = stage.game.rules().charms.iter().filter(|&charm| !held.has(charm));
            line.extend(picked.map(|charm| Cell::new(SIZE.cols(), charm as usize)));
            line.extend(stage.game.moves());
            held = stage.game.rules().charms;
        }
        line.into()
    }

    fn progress(&self) -> Message {
        message!("run-stage", stage = self.stage_number(), stages = TARGETS.len())
    }

    fn is_over(&self) -> bool {
        self.is_won() || (self.stage().is_over() && !self.stage().is_won())
    }

    fn is_dealt_by(&self, _: Size, seed: u64) -> bool {
        self.seed == seed
    }

    fn is_sound(&self) -> bool {
        let is_fair = |(picks, stage): (usize, &Stage)| {
            let charms = stage.game.rules().charms;
            stage.game.start().size() == SIZE
                && (stage.game.rules(), charms.iter().count()) == (rules(charms), picks)
                && stage.proof().is_some()
                && (stage.is_won() || picks + 1 == self.stages.len())
        };
        (1..=TARGETS.len()).contains(&self.stages.len()) && self.stages.iter().enumerate().all(is_fair)
    }

    fn name(&self) -> Option<Message> {
        self.day().map(|day| message!("run-of", date = words::date(day)))
    }
}
