//! One beam search. Layers are indexed by tiles left, so that rivals are comparable, and each
//! layer gets an even share of what remains of the allowance.

use super::evaluator::{Evaluator, Value};
use super::forecast::Forecast;
use super::meter::Meter;
use super::moves::{Group, Moves, PackedCell};
use super::pool::{Candidate, Pool};
use super::position::Position;
use super::recent::Recent;
use super::trail::Trail;
use super::{Goal, Line, playout};
use crate::rules::Dice;
use fearless_simd::Simd;

/// A pool holds this many times what its layer is expected to expand.
const POOL_SLACK: f64 = 8.0;
/// The weight of the best conceivable score beside the estimate. A real search is wider than the
/// one that trained the network, and can afford to hold on to more.
const HOPE: f32 = 0.07;
/// Brings the network's opinion on clearing to the scale of points.
const CLEAR_SCALE: f32 = 300.0;
/// With fewer tiles than this, moves depend on each other too much to be forecast.
const ENDGAME: usize = 30;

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
    trail: Trail,
    /// By tiles left, for the layers still to come.
    pools: Vec<Pool>,
    /// A move takes at most this many tiles, so at most this many layers are in use at once.
    reach: usize,
    forecast: Forecast,
    recent: Recent,
    findings: Findings,
    moves: Moves,
    /// The position being expanded, and the one being appraised.
    position: Position,
    child: Position,
    salt: u64,
}

impl<'a, 'n> Beam<'a, 'n> {
    pub fn new(
        task: Task<'a>,
        evaluator: &'a mut Evaluator<'n>,
        meter: &'a mut Meter,
        dice: &'a mut Dice,
    ) -> Self {
        let layers = task.root.tiles() + 1;
        let reach = task.root.counts().iter().max().map_or(1, |&most| usize::from(most) + 1);
        let per_layer = (task.deadline - meter.spent()) * meter.total_positions() / layers as f64;
        // Half the memory is for the pools, and half for the trail.
        let largest_pool = (task.memory_bytes / 2 / reach / Pool::BYTES_PER_PLACE).max(2);
        let moves_with = |tiles: usize| 1.0 + tiles as f64 / 6.0;
        let pool =
            |tiles| Pool::new(((POOL_SLACK * per_layer / moves_with(tiles)) as usize).clamp(2, largest_pool));
        Self {
            trail: Trail::default(),
            pools: (0..layers).map(pool).collect(),
            reach,
            forecast: if task.root.tiles() > ENDGAME { Forecast::new() } else { Forecast::unused() },
            recent: Recent::with_room_for(
                (per_layer as usize).saturating_mul(4).min(task.root.most_descendants()),
            ),
            findings: Findings { line: None, exhaustive: true },
            moves: Moves::default(),
            position: task.root.clone(),
            child: task.root.clone(),
            salt: dice.bits(),
            task,
            evaluator,
            meter,
            dice,
        }
    }

    #[inline(always)]
    pub fn run<S: Simd>(mut self, simd: S) -> Findings {
        let (hash, family) = (self.position.hash(), self.position.family());
        let root = Candidate { hash, family, score: self.task.opening.score, ..Candidate::default() };
        self.pools[self.task.root.tiles()].offer(root);
        while let Some(pool) = self.pools.pop() {
            let tiles = self.pools.len();
            self.trail.open_layer(tiles);
            self.findings.exhaustive &= pool.is_complete();
            let spent = self.meter.spent();
            let share = (self.task.deadline - spent) / (tiles + 1) as f64;
            let free_bytes = (self.task.memory_bytes / 2).saturating_sub(self.trail.bytes());
            let byte_limit = self.trail.bytes() + free_bytes / (self.reach.min(tiles) / 3 + 1);
            // On a huge board a layer's share may not cover the moves of even one position.
            let move_limit = ((share * self.meter.total_positions()) as usize).max(4);
            for (rank, candidate) in pool.into_ranking(self.salt).enumerate() {
                if rank > 0 && (self.meter.spent() > spent + share || self.trail.bytes() > byte_limit) {
                    self.findings.exhaustive = false;
                    break;
                }
                if let Some(promise) = self.build(simd, &candidate) {
                    self.trail.push(candidate.parent, candidate.cell, promise, &self.position);
                    if spent >= 1.0 {
                        return self.abandon(candidate.score);
                    }
                    self.expand(simd, &Candidate { promise, ..candidate }, move_limit);
                }
                if self.task.goal == Goal::Clear && self.findings.line.is_some() {
                    return self.findings;
                }
            }
        }
        self.findings
    }

    /// The root has no promise of its own to measure a change from.
    fn can_forecast(&self, tiles: usize) -> bool {
        tiles > ENDGAME && tiles < self.task.root.tiles()
    }

    /// Makes `candidate` the position to expand, and returns its promise if it is worth expanding.
    #[inline(always)]
    fn build<S: Simd>(&mut self, simd: S, candidate: &Candidate) -> Option<f32> {
        let Some(packed) = self.trail.packed(candidate.parent) else { return Some(candidate.promise) };
        self.meter.positions += 1;
        self.child.unpack(packed);
        let (group, tiles) = (self.moves.find_one(&self.child, candidate.cell), self.child.tiles());
        let key = self.child.move_key(&group, self.evaluator.main_color(&self.child));
        self.child.remove(&self.moves, &group);
        let mut promise = candidate.promise;
        if self.can_forecast(tiles) {
            promise = self.appraise(simd, candidate.parent, candidate.cell, candidate.score)?;
            self.forecast.note(key, tiles, promise - self.trail.promise(candidate.parent));
        }
        std::mem::swap(&mut self.child, &mut self.position);
        Some(promise)
    }

    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S, parent: &Candidate, move_limit: usize) {
        self.moves.find_all(&self.position);
        if self.moves.groups.len() > move_limit {
            self.dice.shuffle(&mut self.moves.groups);
            self.moves.groups.truncate(move_limit);
            self.findings.exhaustive = false;
        }
        self.meter.positions += self.moves.groups.len() as u64;
        let main = self.evaluator.main_color(&self.position);
        for index in 0..self.moves.groups.len() {
            let group = self.moves.groups[index];
            self.try_move(simd, parent, &group, self.position.move_key(&group, main));
        }
    }

    /// Offers the position after `group` to the pool of its layer, unbuilt if that is possible.
    #[inline(always)]
    fn try_move<S: Simd>(&mut self, simd: S, parent: &Candidate, group: &Group, key: u64) {
        let tiles = self.position.tiles();
        let left = tiles - group.tiles;
        // Taking the last of a color, or all but one, changes more than the columns around it.
        let is_local = usize::from(self.position.counts()[group.color]) > group.tiles + 1;
        let is_predictable = is_local && self.can_forecast(tiles);
        let change = if is_predictable { self.forecast.change(key, tiles) } else { None };
        let forecast = change.map(|change| parent.promise + change);
        if forecast.is_some_and(|promise| !self.pools[left].admits(promise)) {
            return;
        }
        let hash_change =
            if forecast.is_some() { self.position.hash_change(&self.moves, group) } else { None };
        let hash = match hash_change {
            Some(change) => parent.hash.wrapping_add(change),
            None => {
                self.child.set_child(&self.position, &self.moves, group);
                self.child.hash()
            }
        };
        let (cell, score) = (group.cell, parent.score + self.evaluator.scoring.group_points(group.tiles));
        let promise = match forecast {
            Some(promise) => promise,
            None if self.recent.is_repeat(hash, score) => return,
            None => {
                let Some(promise) = self.appraise(simd, self.trail.last(), cell, score) else { return };
                if is_predictable {
                    self.forecast.note(key, tiles, promise - parent.promise);
                }
                promise
            }
        };
        if self.pools[left].admits(promise) {
            let (family, parent) = (group.family_after(parent.family), self.trail.parent_for(left));
            self.pools[left].offer(Candidate {
                hash,
                promise,
                score,
                parent,
                cell,
                family,
                move_key: key as u16,
            });
        }
    }

    /// The promise of `self.child`, unless it is hopeless or ends the game. A best ending is kept.
    #[inline(always)]
    fn appraise<S: Simd>(&mut self, simd: S, parent: u32, cell: PackedCell, score: i32) -> Option<f32> {
        let ceiling = score + self.child.ceiling(self.evaluator.scoring);
        let is_hopeless = match self.task.goal {
            Goal::Score => ceiling <= self.task.floor,
            Goal::Clear => !self.child.may_clear(),
        };
        if is_hopeless {
            return None;
        }
        match self.evaluator.value(simd, &self.child) {
            Value::Over(ending) => {
                let cleared = self.child.tiles() == 0;
                if score + ending > self.task.floor && (cleared || self.task.goal == Goal::Score) {
                    let mut line = self.line_to(parent, score + ending);
                    line.moves.push(cell);
                    self.task.floor = line.score;
                    self.findings.line = Some(Line { cleared, ..line });
                }
                None
            }
            Value::Estimate { points, clear } => Some(match self.task.goal {
                Goal::Score => score as f32 + points + HOPE * ceiling as f32,
                Goal::Clear => CLEAR_SCALE * clear,
            }),
        }
    }

    /// The moves from the deal to a node of the trail.
    fn line_to(&self, node: u32, score: i32) -> Line {
        Line {
            moves: [self.task.opening.moves.clone(), self.trail.moves(node)].concat(),
            score,
            cleared: false,
        }
    }

    /// Out of time: plays the position out, rather than waste the way here.
    fn abandon(self, score: i32) -> Findings {
        let opening = self.line_to(self.trail.last(), score);
        let line = playout::finish(self.position, opening, self.evaluator.scoring, self.dice);
        Findings {
            line: Some(line).filter(|line| line.score > self.task.floor).or(self.findings.line),
            exhaustive: false,
        }
    }
}
