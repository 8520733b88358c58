//! One piece of a hunt that a thread can do alone.

use super::Goal;
use super::beam::Beam;
use super::column::Column;
use super::line::Line;
use super::position::Position;
use super::task::{Findings, Task, Tools};
use crate::rules::Scoring;
use fearless_simd::{Level, dispatch};

/// A line that only lacks the clear is searched again from this many tiles.
const MEND_FROM: usize = 130;
/// With this part of the steps that it took to find.
const MEND_SHARE: f64 = 0.5;
/// And only if the clear would win at least so many points over the line to beat.
const MEND_FOR: i32 = 50;

/// What all jobs of one search have in common.
pub struct Problem<C> {
    pub deal: Position<C>,
    pub goal: Goal,
    pub scoring: Scoring,
    pub level: Level,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A proof, or else a new line.
    Probe,
    /// A new line for the population.
    Found,
    /// A better line for the member with this number.
    Repair(usize),
}

pub struct Job {
    pub purpose: Purpose,
    pub task: Task,
}

pub struct Report {
    pub purpose: Purpose,
    pub line: Option<Line>,
    /// No line of the whole game beats the task's floor and [`Self::line`].
    pub is_proof: bool,
    pub given_steps: f64,
    /// Those that it took, which may be more.
    pub steps: f64,
}

impl<C: Column> Problem<C> {
    pub fn run(&self, Job { purpose, task }: Job, tools: &mut Tools) -> Report {
        let mut findings = self.beam(&task, tools);
        let floor = findings.line.as_ref().map_or(task.floor, |line| line.score);
        if self.is_worth_mending(&findings, floor) && !tools.meter.is_up() {
            let ending = self.beam(
                &Task {
                    opening: findings.richest.opening(&self.deal, MEND_FROM.min(self.deal.tiles() * 2 / 3)),
                    models: Vec::new(),
                    floor,
                    steps: task.steps * MEND_SHARE,
                    seed: !task.seed,
                    ..task
                },
                tools,
            );
            findings.steps += ending.steps;
            findings.line = ending.line.or(findings.line);
        }
        let is_proof = findings.exhaustive && task.opening.is_empty();
        Report {
            purpose,
            line: findings.line,
            is_proof,
            given_steps: task.steps,
            steps: findings.steps as f64,
        }
    }

    /// A narrow beam often finds a rich opening and then misses the clear.
    fn is_worth_mending(&self, findings: &Findings, floor: i32) -> bool {
        let with_clear = findings.richest.score + self.scoring.clear_bonus();
        self.goal == Goal::Score
            && !findings.exhaustive
            && findings.came_close
            && with_clear > floor.saturating_add(MEND_FOR)
    }

    fn beam(&self, task: &Task, tools: &mut Tools) -> Findings {
        let beam = Beam::new(&self.deal, self.goal, task, tools);
        dispatch!(self.level, simd => beam.run(simd))
    }
}
