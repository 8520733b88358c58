//! How one thread spends its budget: narrow beams for an early answer, a wide beam, and then
//! searches again from points along the best line.

use super::beam::{Beam, Task};
use super::evaluator::{Evaluator, USEFUL_BYTES};
use super::meter::Meter;
use super::moves::Moves;
use super::position::Position;
use super::quantized::{Quantized, Summary};
use super::{Goal, Line};
use crate::rules::{Dice, Scoring};
use fearless_simd::{Level, dispatch};

/// The positions of the first narrow beam. Each further one is `GROWTH` times as large.
const FIRST_PILOT: f64 = 20_000.0;
const GROWTH: f64 = 12.0;
/// Parts of the whole budget: for the largest narrow beam, the wide one, and each later search.
const LARGEST_PILOT: f64 = 0.03;
const WIDE: f64 = 0.92;
const REVISIT: f64 = 0.02;
/// No wide beam starts with more than this part spent.
const LAST_WIDE_START: f64 = 0.65;
const EVALUATOR_BYTES_PER_POSITION: f64 = 20.0;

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
    beam_bytes: usize,
    meter: Meter,
    dice: Dice,
    best: Line,
    /// From this move on, the best line is known to be optimal.
    exact_from: usize,
}

impl<'a> Worker<'a> {
    pub fn new(job: &'a Job<'a>, index: usize, meter: Meter, known: Line) -> Self {
        // Fresh memory is slow to touch, which a short search would not earn back.
        let worth_having = (meter.total_positions() * EVALUATOR_BYTES_PER_POSITION) as usize;
        let can_fill = job.root.most_descendants().saturating_mul(size_of::<Summary>());
        let evaluator_bytes =
            worth_having.clamp(USEFUL_BYTES / 8, USEFUL_BYTES).min(can_fill).min(job.memory_bytes / 3);
        Self {
            job,
            index,
            evaluator: Evaluator::new(Quantized::trained(), evaluator_bytes),
            beam_bytes: job.memory_bytes - evaluator_bytes,
            meter,
            dice: Dice::new(index as u64),
            exact_from: known.moves.len(),
            best: known,
        }
    }

    /// Returns the best line, and whether more searching could not change the answer.
    pub fn run(mut self) -> (Line, bool) {
        self.choose_favorite(0);
        let mut positions = FIRST_PILOT;
        while positions < LARGEST_PILOT * self.meter.total_positions() && !self.is_done() {
            self.search(0, positions / self.meter.total_positions());
            positions *= GROWTH;
        }
        // Memory, or a board with few moves, can end a beam early. Then there is time for another.
        let mut round = 0;
        while self.meter.spent() < LAST_WIDE_START && !self.is_done() {
            self.choose_favorite(round);
            self.search(0, WIDE * (1.0 - self.meter.spent()));
            round += 1;
        }
        while !self.is_done() {
            let keep = self.dice.between(self.exact_from / 4, self.exact_from - 1);
            self.search(keep, REVISIT);
        }
        (self.best.clone(), self.is_settled())
    }

    /// Workers race the two commonest colors against each other, and now and then the third.
    fn choose_favorite(&mut self, round: usize) {
        let Job { root, scoring, .. } = self.job;
        let mut colors: Vec<usize> = (0..root.counts().len()).collect();
        colors.sort_by_key(|&color| std::cmp::Reverse(root.counts()[color]));
        let rank = [0, 1, 2, 0][(self.index + 2 * round) % 4];
        self.evaluator.start_game(root, *scoring, colors.get(rank).copied());
    }

    fn is_settled(&self) -> bool {
        self.exact_from == 0 || (self.job.goal == Goal::Clear && self.best.cleared)
    }

    fn is_done(&self) -> bool {
        self.is_settled() || self.meter.spent() >= 1.0
    }

    /// Searches on from the best line's first `keep` moves, with `part` of the whole budget.
    fn search(&mut self, keep: usize, part: f64) {
        let (root, opening) = self.opening(keep);
        let task = Task {
            root: &root,
            opening,
            goal: self.job.goal,
            floor: if self.job.goal == Goal::Score { self.best.score } else { i32::MIN },
            deadline: (self.meter.spent() + part).min(1.0),
            memory_bytes: self.beam_bytes,
        };
        let beam = Beam::new(task, &mut self.evaluator, &mut self.meter, &mut self.dice);
        let findings = dispatch!(self.job.level, simd => beam.run(simd));
        if let Some(line) = findings.line.filter(|line| line.beats(&self.best, self.job.goal)) {
            self.adopt(line);
        }
        if findings.exhaustive {
            self.exact_from = keep;
        }
        let leader = (self.job.share)(&self.best);
        if leader.beats(&self.best, self.job.goal) && !self.is_settled() {
            self.adopt(leader);
        }
    }

    fn adopt(&mut self, line: Line) {
        self.exact_from = line.moves.len();
        self.best = line;
    }

    /// The position after the best line's first `keep` moves, and the line up to there.
    fn opening(&self, keep: usize) -> (Position, Line) {
        let (mut position, mut moves) = (self.job.root.clone(), Moves::default());
        let mut opening = Line { moves: self.best.moves[..keep].to_vec(), score: 0, cleared: false };
        for &cell in &opening.moves {
            opening.score += self.job.scoring.group_points(position.play(&mut moves, cell));
        }
        (position, opening)
    }
}
