//! Decides what to search next.
//!
//! Width does not cure a wrong opening, so a hunt runs many narrow beams. First they found a population
//! of lines. Then they repair those lines piece by piece, while the population shrinks to its best.
//! Beside that, one wide probe tries to see the whole game, which on a small board ends in a proof.

use super::Goal;
use super::column::Column;
use super::daring::Daring;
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
const REPAIR_STEPS: f64 = 720.0;
/// It grows with the root of the budget.
const POPULATION: f64 = 6.0;
/// Parts of the budget: lines are founded until the first, and only the best is left at the second.
const FOUNDING: f64 = 0.25;
const LAST_ALONE: f64 = 0.9;
/// How far a founder's colors may be from the commonest: see [`Plan::roughly`].
const PLAN_ERROR: f32 = 1.5;

/// Up to this many tiles a proof may be in reach, and the probe takes most of one thread's budget.
const PROVABLE_TILES: usize = 100;
const PROBE: f64 = 0.75;

/// What all plans of a hunt steer for.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    BigMoves,
    /// Here width pays and repairs do not, so each thread runs one beam.
    EmptyBoard,
}

pub struct Hunt<'a, C> {
    pub problem: &'a Problem<C>,
    aim: Aim,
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
    /// The steps of the jobs that have come back.
    pub steps_taken: f64,
}

impl<'a, C: Column> Hunt<'a, C> {
    /// `best` is any line to the end.
    pub fn new(
        problem: &'a Problem<C>,
        aim: Aim,
        at_once: usize,
        memory_bytes: usize,
        best: Line,
        dice: Dice,
    ) -> Self {
        let (best, mut population) = (Arc::new(best), Population::default());
        population.add(best.clone(), best.big_moves(&problem.deal));
        Self {
            problem,
            aim,
            at_once,
            memory_bytes,
            population,
            best,
            is_proven: false,
            dice,
            spent: 0.0,
            steps_taken: 0.0,
        }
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

    pub fn is_over(&self) -> bool {
        self.is_settled() || (self.aim == Aim::EmptyBoard && self.best.cleared)
    }

    /// Nothing, once the budget is given out. `meter` is that of the thread that asks.
    pub fn next(&mut self, meter: &Meter) -> Option<Job> {
        let (total, left) = meter.total_and_left_for_all(self.at_once, self.spent);
        let tiles = self.problem.deal.tiles() as f64;
        let is_first = self.spent == 0.0;
        // Less than a few steps for each tile do not get a beam to the end.
        if self.is_over() || meter.is_up() || (left < 4.0 * tiles && !is_first) {
            return None;
        }
        let scale = total / tiles / USUAL_STEPS;
        let daring = Daring::for_scale(scale);
        let progress = 1.0 - left / total;
        let for_a_thread = total / self.at_once as f64;
        let mut job = if self.aim == Aim::EmptyBoard {
            Job { purpose: Purpose::Probe, task: self.probe(for_a_thread) }
        } else if is_first && self.problem.deal.tiles() <= PROVABLE_TILES {
            Job { purpose: Purpose::Probe, task: self.probe(PROBE * for_a_thread) }
        } else if is_first || progress < FOUNDING {
            Job {
                purpose: Purpose::Found,
                task: self.founder(FOUNDER_STEPS * tiles * scale.sqrt().sqrt(), daring),
            }
        } else {
            let shrinking = ((progress - FOUNDING) / (LAST_ALONE - FOUNDING)).min(1.0);
            let size = shrunk(POPULATION * scale.sqrt(), shrinking);
            let task = self.founder(REPAIR_STEPS * tiles * scale.sqrt().sqrt(), daring);
            let (member, kin) = self.population.next_of_best(size, daring.after(shrinking));
            let task = repair(&self.problem.deal, member, &kin, task, &mut self.dice);
            Job { purpose: Purpose::Repair(member.number), task }
        };
        job.task.steps = job.task.steps.min(left).max(1.0);
        self.spent += job.task.steps;
        Some(job)
    }

    /// Returns whether the best line has changed.
    pub fn take(&mut self, report: Report) -> bool {
        self.spent += report.steps - report.given_steps;
        self.is_proven |= report.is_proof;
        self.steps_taken += report.steps;
        let Some(line) = report.line.map(Arc::new) else { return false };
        if self.aim == Aim::BigMoves {
            let big_moves = line.big_moves(&self.problem.deal);
            match report.purpose {
                Purpose::Repair(number) => self.population.improve(number, line.clone(), big_moves),
                Purpose::Probe | Purpose::Found => self.population.add(line.clone(), big_moves),
            }
        }
        let is_better = line.beats(&self.best, self.problem.goal);
        if is_better {
            self.best = line;
        }
        is_better
    }

    fn probe(&mut self, steps: f64) -> Task {
        let floor = if self.problem.goal == Goal::Score { self.best.score } else { i32::MIN };
        Task { plan: self.plan(0.0), floor, ..self.founder(steps, Daring::default()) }
    }

    fn plan(&mut self, error: f32) -> Plan {
        match self.aim {
            Aim::BigMoves => Plan::roughly(&self.problem.deal.counts, error, &mut self.dice),
            Aim::EmptyBoard => Plan::Clear,
        }
    }

    fn founder(&mut self, steps: f64, daring: Daring) -> Task {
        Task {
            opening: Vec::new(),
            plan: self.plan(PLAN_ERROR),
            daring,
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
