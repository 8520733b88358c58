//! Decides what to search next.
//!
//! Width does not cure a wrong opening, so a hunt runs many narrow beams. First they found a population
//! of lines. Then they repair those lines piece by piece, while the population shrinks to its best.
//! Beside that, ever wider probes try to see the whole game, which on a small board ends in a proof.

use super::Goal;
use super::column::Column;
use super::job::{Job, Problem, Purpose, Report};
use super::line::Line;
use super::meter::Meter;
use super::plan::Plan;
use super::population::Population;
use super::repair::repair;
use super::task::Task;
use crate::rules::Dice;
use std::sync::Arc;

/// The sizes below are for a hunt of this many steps for each tile: about a second on the usual board.
const USUAL_STEPS: f64 = 44_000.0;
/// Steps for each tile. Both grow with the fourth root of the budget.
const FOUNDER_STEPS: f64 = 1300.0;
const REPAIR_STEPS: f64 = 360.0;
/// It grows with the root of the budget.
const POPULATION: f64 = 6.0;
/// Parts of the budget: lines are founded until the first, and only the best is left at the second.
const FOUNDING: f64 = 0.25;
const LAST_ALONE: f64 = 0.9;
/// How far a founder's colors may be from the commonest: see [`Plan::roughly`].
const PLAN_ERROR: f32 = 1.5;

/// The steps of the first probe, at most. Each further one has `PROBE_GROWTH` times as many.
const FIRST_PROBE: f64 = 50_000.0;
const PROBE_GROWTH: f64 = 8.0;
/// Up to this many tiles a proof may be in reach, and the widest probe takes most of one thread's budget.
const PROVABLE_TILES: usize = 100;
const WIDEST_PROBE: f64 = 0.75;
/// Its part where a proof is unlikely.
const WIDEST_HOPELESS_PROBE: f64 = 0.02;

pub struct Hunt<'a, C> {
    pub problem: &'a Problem<C>,
    /// How many jobs are under way at a time.
    pub at_once: usize,
    /// For each job.
    memory_bytes: usize,
    population: Population,
    best: Arc<Line>,
    is_proven: bool,
    dice: Dice,
    /// Steps, with those that jobs under way were given.
    spent: f64,
    /// The steps of the latest probe that has come back, unless one is under way or none is left.
    last_probe: Option<f64>,
    probe_under_way: Option<f64>,
}

impl<'a, C: Column> Hunt<'a, C> {
    /// `first` is any line to the end.
    pub fn new(problem: &'a Problem<C>, at_once: usize, memory_bytes: usize, first: Line) -> Self {
        // A hunt that goes on from where another stopped should not repeat it.
        let dice = Dice::new(problem.deal.hash.wrapping_add(first.score as u64));
        Self {
            problem,
            at_once,
            memory_bytes,
            population: Population::default(),
            best: Arc::new(first),
            is_proven: false,
            dice,
            spent: 0.0,
            last_probe: Some(0.0),
            probe_under_way: None,
        }
    }

    /// Has the first line repaired like any other.
    pub fn adopt_first_line(&mut self) {
        self.population.add(self.best.clone(), self.best.plan(&self.problem.deal));
    }

    pub fn best(&self) -> &Line {
        &self.best
    }

    /// Whether more searching could not change the answer.
    pub fn is_settled(&self) -> bool {
        let Problem { deal, goal, scoring, .. } = self.problem;
        self.is_proven
            || match goal {
                Goal::Score => self.best.score >= deal.counts.ceiling(*scoring),
                Goal::Clear => self.best.cleared,
            }
    }

    /// Nothing, once the budget is given out. `meter` is that of the thread that asks.
    pub fn next(&mut self, meter: &Meter) -> Option<Job> {
        let (total, left) = meter.total_and_left_for_all(self.at_once, self.spent);
        let tiles = self.problem.deal.tiles() as f64;
        let is_first = self.spent == 0.0;
        // Less than a few steps for each tile do not get a beam to the end.
        if self.is_settled() || meter.is_up() || (left < 4.0 * tiles && !is_first) {
            return None;
        }
        let scale = total / tiles / USUAL_STEPS;
        let progress = 1.0 - left / total;
        let mut job = if let Some(steps) = self.next_probe(total) {
            Job { purpose: Purpose::Probe, task: self.probe(steps) }
        } else if progress < FOUNDING || self.population.is_empty() {
            Job { purpose: Purpose::Found, task: self.founder(FOUNDER_STEPS * tiles * scale.sqrt().sqrt()) }
        } else {
            let shrinking = ((progress - FOUNDING) / (LAST_ALONE - FOUNDING)).min(1.0);
            let size = shrunk(POPULATION * scale.sqrt(), shrinking);
            let task = self.founder(REPAIR_STEPS * tiles * scale.sqrt().sqrt());
            let (member, kin) = self.population.next_of_best(size);
            let task = repair(&self.problem.deal, member, &kin, task, &mut self.dice);
            Job { purpose: Purpose::Repair(member.number), task }
        };
        job.task.steps = job.task.steps.min(left).max(1.0);
        self.spent += job.task.steps;
        Some(job)
    }

    /// Returns whether the best line has changed.
    pub fn take(&mut self, report: Report) -> bool {
        self.spent += report.overrun;
        self.is_proven |= report.is_proof;
        if report.purpose == Purpose::Probe {
            self.last_probe = self.probe_under_way.take();
        }
        let Some(line) = report.line.map(Arc::new) else { return false };
        if self.problem.goal == Goal::Score && !self.is_proven {
            let plan = line.plan(&self.problem.deal);
            match report.purpose {
                Purpose::Repair(number) => self.population.improve(number, line.clone(), plan),
                Purpose::Probe | Purpose::Found => self.population.add(line.clone(), plan),
            }
        }
        let is_better = line.beats(&self.best, self.problem.goal);
        if is_better {
            self.best = line;
        }
        is_better
    }

    /// The steps for the next probe, if one is due. The sizes are counted back from the widest.
    fn next_probe(&mut self, total: f64) -> Option<f64> {
        let last = self.last_probe.take()?;
        let is_provable = self.problem.goal == Goal::Clear || self.problem.deal.tiles() <= PROVABLE_TILES;
        let widest =
            total / self.at_once as f64 * if is_provable { WIDEST_PROBE } else { WIDEST_HOPELESS_PROBE };
        let sizes = std::iter::successors(Some(widest), |&steps| {
            (steps > FIRST_PROBE).then_some(steps / PROBE_GROWTH)
        });
        // A clock's estimate of the total wavers, which must not pass for a next size.
        self.probe_under_way =
            sizes.take_while(|&steps| steps >= 3.0 * last).last().map(|steps| steps.max(1.0));
        self.probe_under_way
    }

    fn probe(&mut self, steps: f64) -> Task {
        let floor = if self.problem.goal == Goal::Score { self.best.score } else { i32::MIN };
        Task {
            plan: Plan::roughly(&self.problem.deal.counts, 0.0, &mut self.dice),
            floor,
            ..self.founder(steps)
        }
    }

    fn founder(&mut self, steps: f64) -> Task {
        Task {
            opening: Vec::new(),
            plan: Plan::roughly(&self.problem.deal.counts, PLAN_ERROR, &mut self.dice),
            models: Vec::new(),
            floor: i32::MIN,
            steps,
            memory_bytes: self.memory_bytes,
            seed: self.dice.bits(),
        }
    }
}

/// Falls from `size` to 1 as `part` goes from 0 to 1, halving at about even intervals. Unlike `powf`,
/// this rounds alike on every platform.
fn shrunk(size: f64, part: f64) -> usize {
    let size = (size.round() as usize).max(1);
    let halvings = f64::from(size.ilog2()) * part;
    let halved = (size >> halvings as u32) as f64;
    ((halved * (1.0 - halvings.fract() / 2.0)).round() as usize).max(1)
}
