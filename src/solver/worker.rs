//! How one thread spends its budget: narrow pilot beams, a wide beam, then searches again from
//! points along the best line.

use super::beam::{Beam, Task};
use super::evaluator::Evaluator;
use super::meter::Meter;
use super::network::Network;
use super::position::{Moves, Position};
use super::{Goal, Line, playout, knob};
use crate::rules::{Dice, Scoring};
use fearless_simd::{Level, dispatch};

/// What all workers of one search have in common.
pub struct Job<'a> {
    pub root: Position,
    pub scoring: Scoring,
    pub goal: Goal,
    pub level: Level,
    /// For each worker.
    pub memory_bytes: usize,
    /// Takes a worker's new line, and returns the best line that the worker may know of.
    pub share: &'a (dyn Fn(&Line) -> Line + Sync),
}

pub struct Worker<'a> {
    job: &'a Job<'a>,
    index: usize,
    evaluator: Evaluator<'static>,
    meter: Meter,
    dice: Dice,
    best: Line,
    /// The search is over: `best` is optimal, or the question of clearing is answered.
    settled: bool,
}

impl<'a> Worker<'a> {
    pub fn new(job: &'a Job<'a>, index: usize, meter: Meter, known: Line) -> Self {
        let evaluator = Evaluator::new(Network::trained(), job.scoring);
        Self { job, index, evaluator, meter, dice: Dice::new(index as u64), best: known, settled: false }
    }

    /// Returns the best line, and whether it is settled.
    pub fn run(mut self) -> (Line, bool) {
        let mut colors: Vec<usize> = (0..self.job.root.counts().len()).collect();
        colors.sort_by_key(|&color| std::cmp::Reverse(self.job.root.counts()[color]));
        let pilot = knob("PILOT", 0.02) as f64;
        if pilot > 0.0 { self.search(0, pilot); }
        if knob("FAV", 0.0) > 0.0 { self.evaluator.favorite = Some(colors[self.index % 2 % colors.len()]); }
        self.search(0, knob("MAIN", 0.9) as f64);
        self.evaluator.favorite = None;
        while !self.settled && self.meter.spent() < 1.0 {
            let (lo, hi) = (knob("LO", 0.1), knob("HI", 0.7));
            let n = self.best.moves.len() as f32;
            let keep = self.dice.between((n * lo) as usize, (n * hi) as usize);
            self.search(keep, knob("PART", 0.1) as f64);
        }
        (self.best, self.settled)
    }

    /// Searches from the position after the best line's first `keep` moves, with `part` of the
    /// whole budget.
    fn search(&mut self, keep: usize, part: f64) {
        if self.settled || self.meter.spent() >= 1.0 {
            return;
        }
        let (root, opening) = self.best.cut(&self.job.root, keep, self.job.scoring);
        let task = Task {
            root: &root,
            opening,
            goal: self.job.goal,
            floor: if self.job.goal == Goal::Score { self.best.score } else { i32::MIN },
            deadline: (self.meter.spent() + part).min(1.0),
            memory_bytes: self.job.memory_bytes,
        };
        self.meter.positions += 1;
        let beam = Beam::new(task, &mut self.evaluator, &mut self.meter, &mut self.dice);
        let findings = dispatch!(self.job.level, simd => beam.run(simd));
        self.settled = findings.exhaustive && keep == 0;
        self.best = (self.job.share)(findings.line.as_ref().unwrap_or(&self.best));
    }
}

impl Line {
    /// The position after the first `keep` moves, and the line up to there.
    pub fn cut(&self, root: &Position, keep: usize, scoring: Scoring) -> (Position, Line) {
        let (mut position, mut child, mut moves) = (root.clone(), root.clone(), Moves::default());
        let mut opening = Line { moves: self.moves[..keep].to_vec(), score: 0, cleared: false };
        for &cell in &opening.moves {
            let group = moves.find_at(&position, cell);
            child.set_child(&position, &moves, &group);
            std::mem::swap(&mut position, &mut child);
            opening.score += scoring.group_points(group.tiles);
        }
        (position, opening)
    }
}
