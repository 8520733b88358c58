//! Runs one hunt after another, until the budget is spent or the answer is settled.

use super::allowance::Allowance;
use super::beam::LARGE;
use super::column::Column;
use super::evaluator::Evaluator;
use super::hash::mix;
use super::hunt::{Aim, Hunt};
use super::job::Problem;
use super::line::Line;
use super::meter::{Meter, effort_of};
use super::task::Tools;
use super::workers::{self, Workers};
use super::{Budget, Cancel, Goal, Reporter, Solution, Solver};
use crate::rules::Dice;
use web_time::Instant;

/// With less memory for a thread, the answer is a quick playout.
const FEWEST_BYTES: usize = 4 << 20;

pub struct Search<'a, C> {
    solver: &'a Solver,
    problem: &'a Problem<C>,
    allowance: Allowance,
    started: Instant,
    dice: Dice,
    best: Line,
    /// That of the hunt that found it.
    best_aim: Aim,
    is_settled: bool,
    steps: f64,
}

impl<'a, C: Column> Search<'a, C> {
    /// `first` is any line to the end.
    pub fn new(solver: &'a Solver, problem: &'a Problem<C>, first: Line, started: Instant) -> Self {
        let allowance = Allowance::for_threads(solver.threads);
        // A search that goes on from where another stopped should not repeat it.
        let dice = Dice::new(mix(problem.deal.hash ^ mix(solver.seed)) ^ first.score as u64);
        Self {
            solver,
            problem,
            allowance,
            started,
            dice,
            best: first,
            best_aim: Aim::BigMoves,
            is_settled: false,
            steps: 0.0,
        }
    }

    pub fn run(mut self, report: Reporter) -> Solution {
        let aim = if self.problem.goal == Goal::Clear { Aim::EmptyBoard } else { Aim::BigMoves };
        for end in self.solver.budget.round_ends(self.problem.deal.tiles()) {
            if self.steps > 0.0 && aim == Aim::BigMoves && self.is_worth_clearing() {
                self.hunt(Aim::EmptyBoard, end.eighths(self.eighths_for_clearing()), report);
            }
            self.hunt(aim, end, report);
        }
        Solution {
            effort: effort_of(self.steps),
            shortage: self.allowance.shortage,
            ..self.best.solution(self.is_settled)
        }
    }

    /// Whether an empty board alone could beat the best line. Its small moves add half a point a tile.
    fn is_worth_clearing(&self) -> bool {
        let Problem { deal, scoring, .. } = self.problem;
        let bonus = scoring.clear_bonus();
        bonus > 0 && !self.best.cleared && self.best.score < bonus + deal.tiles() as i32 / 2
    }

    /// When a round turns back to big moves. It starts at two eighths. A large board is seldom cleared,
    /// so there it takes a line with fewer leftovers to earn more time.
    fn eighths_for_clearing(&self) -> u32 {
        match self.best_aim {
            Aim::EmptyBoard => 7,
            Aim::BigMoves if self.problem.deal.tiles() <= LARGE => 5,
            Aim::BigMoves => 3,
        }
    }

    /// Until the search has spent `end`.
    fn hunt(&mut self, aim: Aim, end: Budget, report: Reporter) {
        let Self { solver, problem, allowance, .. } = *self;
        let Some(budget) = end.after(self.steps, self.started.elapsed()) else { return };
        let at_once = workers::at_once(budget, allowance.threads);
        let bytes = allowance.bytes_for_each(at_once).min(solver.most_job_bytes);
        if self.is_settled || solver.cancel.is_cancelled() || bytes < FEWEST_BYTES {
            return;
        }
        let (evaluator_bytes, beam_bytes) = (bytes / 3, bytes - bytes / 3);
        let hunt =
            Hunt::new(problem, aim, at_once, beam_bytes, self.best.clone(), Dice::new(self.dice.bits()));
        let (over, started) = (Cancel::default(), Instant::now());
        let tools = || {
            let meter = Meter::new(budget, [solver.cancel.clone(), over.clone()], started);
            let steps = meter.total_and_left_for_all(1, 0.0).0;
            let slots = Evaluator::slots_for(&problem.deal, steps, evaluator_bytes);
            let mut evaluator = Evaluator::new(solver.network.as_deref(), slots);
            evaluator.start_game(&problem.deal, solver.scoring);
            Tools::new(evaluator, meter)
        };
        let in_order = matches!(budget, Budget::Effort(_));
        let workers = Workers::new(hunt, in_order, over.clone(), |line: &Line| report(&line.solution(false)));
        let (hunt, refusal) = workers.run(allowance.threads, tools);
        if hunt.best().beats(&self.best, problem.goal) {
            (self.best, self.best_aim) = (hunt.best().clone(), aim);
        }
        self.is_settled = hunt.is_settled();
        self.steps += hunt.steps_taken;
        self.allowance.shortage = allowance.shortage.or(refusal);
    }
}
