//! One beam search. Layers are indexed by tiles left, so that rivals are comparable, and each
//! layer gets an even share of what remains of the allowance.

use super::evaluator::{Evaluator, Value};
use super::meter::Meter;
use super::pool::{Candidate, Pool};
use super::position::{Moves, PackedCell, Position, mix};
use super::{Goal, Line, playout, knob};
use crate::rules::Dice;
use fearless_simd::Simd;

/// An expanded position: how it was reached, and where it is packed.
struct Node {
    parent: u32,
    packed_at: u32,
    cell: PackedCell,
}

/// What a search may use and what it has to beat.
pub struct Task<'a> {
    pub root: &'a Position,
    /// The moves and points that led to `root`.
    pub opening: Line,
    pub goal: Goal,
    /// Lines that cannot score more than this are not followed.
    pub floor: i32,
    /// The reading of [`Meter::spent`] at which to be done.
    pub deadline: f64,
    pub memory_bytes: usize,
}

pub struct Findings {
    pub line: Option<Line>,
    /// No position was passed over, so there is no better line from the root.
    pub exhaustive: bool,
}

pub struct Beam<'a, 'n> {
    task: Task<'a>,
    evaluator: &'a mut Evaluator<'n>,
    meter: &'a mut Meter,
    dice: &'a mut Dice,
    nodes: Vec<Node>,
    packed: Vec<u16>,
    pools: Vec<Pool>,
    /// Recent positions, each mixed with its score, to skip evaluating a transposition again.
    recent: Vec<u64>,
    findings: Findings,
    moves: Moves,
    position: Position,
    scratch: Position,
    salt: u64, main: usize,
    jitter: f32,
 hope: f32, hope2: f32,
}

impl<'a, 'n> Beam<'a, 'n> {
    pub fn new(
        task: Task<'a>,
        evaluator: &'a mut Evaluator<'n>,
        meter: &'a mut Meter,
        dice: &'a mut Dice,
    ) -> Self {
        let layers = task.root.tiles() + 1;
        let per_layer = (task.deadline - meter.spent()) * meter.total_positions() / layers as f64;
        let pool_slack = knob("SLACK", 3.0) as f64;
        let node_bytes = 2 * task.root.packed_len() + size_of::<Node>() + 2 * 3 * size_of::<Candidate>();
        let max_width = (task.memory_bytes / (layers * node_bytes)).max(1);
        let width = |tiles: usize| (per_layer / (1.0 + tiles as f64 / 6.0)).clamp(1.0, max_width as f64);
        Self {
            pools: (0..layers).map(|tiles| Pool::new((pool_slack * width(tiles)) as usize)).collect(),
            recent: vec![0; (per_layer as usize * 4).clamp(256, 1 << knob("RECENT", 18.0) as u32).next_power_of_two()],
            nodes: Vec::new(),
            packed: Vec::new(),
            findings: Findings { line: None, exhaustive: true },
            moves: Moves::default(),
            position: task.root.clone(),
            scratch: task.root.clone(),
main: super::features::main_color(task.root, evaluator.favorite),
            salt: dice.bits(),
hope: knob("HOPE", 0.0), hope2: knob("HOPE2", 0.0),
            jitter: knob("JITTER", 0.0),
            task,
            evaluator,
            meter,
            dice,
        }
    }

    #[inline(always)]
    pub fn run<S: Simd>(mut self, simd: S) -> Findings {
        let root = Candidate { hash: 0, promise: 0.0, score: self.task.opening.score, parent: 0, cell: PackedCell::default(), family: 0 };
        self.pools[self.task.root.tiles()].offer(root);
        let power = knob("POWER", 0.0) as f64;
        while let Some(pool) = self.pools.pop() {
            let layers_left = (self.pools.len() + 1) as f64;
            self.findings.exhaustive &= pool.is_complete();
            let spent = self.meter.spent();
            let share = (self.task.deadline - spent) / (layers_left / (1.0 + power)).max(1.0);
            let bytes_left = (self.task.memory_bytes / 2).saturating_sub(self.bytes());
            let byte_limit = self.bytes() + (2.0 * bytes_left as f64 / (layers_left + 1.0)) as usize;
            // On a huge board a layer's share may not cover the moves of even one position.
            let move_limit = ((share * self.meter.total_positions()) as usize).max(4);
            for (rank, candidate) in pool.into_ranking().into_iter().enumerate() {
                if rank > 0 && (self.meter.spent() > spent + share || self.bytes() > byte_limit) {
                    self.findings.exhaustive = false;
                    break;
                }
                self.build(&candidate);
                if spent >= 1.0 {
                    return self.abandon(candidate.score);
                }
                self.expand(simd, candidate.score, move_limit);
                if self.task.goal == Goal::Clear && self.findings.line.is_some() {
                    return self.findings;
                }
            }
        }
        self.findings
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.packed[..])
    }

    /// Makes `candidate` the current position and the last node.
    #[inline(always)]
    fn build(&mut self, candidate: &Candidate) {
        if let Some(parent) = self.nodes.get(candidate.parent as usize) {
            self.scratch.unpack(&self.packed[parent.packed_at as usize..]);
            let group = self.moves.find_at(&self.scratch, candidate.cell);
            self.position.set_child(&self.scratch, &self.moves, &group);
        }
        let packed_at = self.packed.len() as u32;
        self.nodes.push(Node { parent: candidate.parent, packed_at, cell: candidate.cell });
        self.position.pack(&mut self.packed);
    }

    /// Offers each child of the current position to the pool of its layer.
    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S, parent_score: i32, move_limit: usize) {
        let scoring = self.evaluator.scoring;
        self.moves.find_all(&self.position);
        if self.moves.groups.len() > move_limit {
            self.dice.shuffle(&mut self.moves.groups);
            self.moves.groups.truncate(move_limit);
            self.findings.exhaustive = false;
        }
        self.meter.positions += self.moves.groups.len() as u64;
        for index in 0..self.moves.groups.len() {
            let group = self.moves.groups[index];
            self.scratch.set_child(&self.position, &self.moves, &group);
            let child = &self.scratch;
            let score = parent_score + scoring.group_points(group.tiles);
            let is_hopeless = match self.task.goal {
                Goal::Score => score + child.ceiling(scoring) <= self.task.floor,
                Goal::Clear => !child.may_clear(),
            };
            let hash = child.hash();
            let visit = mix(hash ^ score as u64);
            let slot = visit as usize & (self.recent.len() - 1);
            if is_hopeless || std::mem::replace(&mut self.recent[slot], visit) == visit {
                continue;
            }
            match self.evaluator.value(simd, child) {
                Value::Over(ending) => {
                    let cleared = child.tiles() == 0;
                    if score + ending > self.task.floor && (cleared || self.task.goal == Goal::Score) {
                        let mut line = self.line_so_far(score + ending);
                        line.moves.push(group.cell);
                        self.record(Line { cleared, ..line });
                    }
                }
                Value::Estimate { points, clear } => {
                    let family = child.family();
                    let promise = match self.task.goal {
                        Goal::Score => score as f32 * (1.0 + self.hope + self.hope2) + points + self.hope * child.ceiling(scoring) as f32 + self.hope2 * scoring.group_points(child.counts()[self.main].into()) as f32 + self.jitter * (mix(family as u64 ^ self.salt) >> 56) as f32 / 256.0,
                        Goal::Clear => clear * 100.0,
                    };
                    let (parent, cell) = (self.nodes.len() as u32 - 1, group.cell);
                    self.pools[child.tiles()].offer(Candidate { hash, promise, score, parent, cell, family });
                }
            }
        }
    }

    /// The moves from the deal to the last node.
    fn line_so_far(&self, score: i32) -> Line {
        let mut moves = Vec::new();
        let mut index = self.nodes.len() - 1;
        while index > 0 {
            moves.push(self.nodes[index].cell);
            index = self.nodes[index].parent as usize;
        }
        moves.extend(self.task.opening.moves.iter().rev());
        moves.reverse();
        Line { moves, score, cleared: false }
    }

    fn record(&mut self, line: Line) {
        self.task.floor = line.score;
        self.findings.line = Some(line);
    }

    /// Out of time: plays the current position out, rather than waste the way here.
    fn abandon(mut self, score: i32) -> Findings {
        let (position, opening) = (self.position.clone(), self.line_so_far(score));
        let line = playout::finish(position, opening, self.evaluator.scoring, self.dice);
        if line.score > self.task.floor {
            self.record(line);
        }
        Findings { exhaustive: false, ..self.findings }
    }
}
