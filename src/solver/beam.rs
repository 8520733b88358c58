//! One beam search. Layers are indexed by tiles left, so that rivals are comparable, and each
//! layer gets a share of what remains of the allowance.

use super::column::Column;
use super::evaluator::{Evaluator, Value};
use super::forecast::Note;
use super::group::{Group, PackedCell};
use super::hash::mix;
use super::line::Line;
use super::moves::{Move, Moves};
use super::plan::Plan;
use super::pool::{Candidate, Pool};
use super::position::Position;
use super::task::{Findings, Task, Tools};
use super::trail::{ROOT, Trail};
use super::{Goal, playout};
use crate::rules::Dice;
use fearless_simd::Simd;

/// A pool holds this many times what its layer is expected to expand.
const POOL_SLACK: f64 = 2.5;
/// With fewer tiles than this, moves depend on each other too much to be forecast.
const ENDGAME: usize = 30;
/// The opening decides the game, so a layer with fewer tiles than this gets only a part of the usual share.
const LATE: usize = 90;
const LATE_SHARE: f64 = 0.6;
/// A search for an empty board has less use for variety, so its estimates count this many times.
const LEFTOVER_WEIGHT: f32 = 4.0;
/// With more tiles than this, only some moves are weighed.
pub const LARGE: usize = 400;
/// A beam that gets below so many tiles has come close to a clear.
const CLOSE: usize = 50;
/// However little is left, this many moves of a position are weighed.
const FEWEST_MOVES: usize = 4;

/// A position's place in the search.
#[derive(Clone, Copy)]
struct Place {
    /// In the trail.
    step: u32,
    score: i32,
}

pub struct Beam<'a, 'n, C> {
    task: &'a Task,
    goal: Goal,
    floor: i32,
    /// The tiles of the deal.
    dealt: usize,
    tools: &'a mut Tools<'n>,
    trail: Trail<C>,
    /// By tiles left, for the layers still to come.
    pools: Vec<Pool>,
    findings: Findings,
    richest: Place,
    /// The position being expanded, with its moves.
    position: Position<C>,
    moves: Moves,
    sampled: Moves,
    /// The position being appraised.
    child: Position<C>,
    group: Group,
}

/// The shares of all layers with fewer than `tiles`.
fn weight_below(tiles: usize) -> f64 {
    tiles.min(LATE) as f64 * LATE_SHARE + tiles.saturating_sub(LATE) as f64
}

pub fn most_moves(tiles: usize, plan: Plan) -> usize {
    match plan {
        _ if tiles <= LARGE => usize::MAX,
        Plan::Save(_) => 48,
        Plan::Clear => 200,
    }
}

impl<'a, 'n, C: Column> Beam<'a, 'n, C> {
    pub fn new(deal: &Position<C>, goal: Goal, task: &'a Task, tools: &'a mut Tools<'n>) -> Self {
        tools.evaluator.plan = task.plan;
        tools.guide.follow(deal, &task.models);
        Self {
            task,
            goal,
            floor: task.floor,
            dealt: deal.tiles(),
            tools,
            trail: Trail::default(),
            pools: Vec::new(),
            findings: Findings { exhaustive: task.models.is_empty(), ..Findings::default() },
            richest: Place { step: ROOT, score: 0 },
            position: deal.clone(),
            moves: Moves::default(),
            sampled: Moves::default(),
            child: deal.clone(),
            group: Group::default(),
        }
    }

    /// Makes pools and tables for the tiles that are left. Returns how many layers can be in use at once.
    fn make_room(&mut self) -> usize {
        let counts = &self.position.counts;
        let reach = counts.each().iter().max().map_or(1, |&most| usize::from(most) + 1);
        let per_layer = self.task.steps / weight_below(counts.tiles() + 1);
        // Half the memory is for the pools, and half for the trail.
        let largest_pool = (self.task.memory_bytes / 2 / reach / Pool::BYTES_PER_PLACE).max(2);
        let moves_with = |tiles: usize| 3.0 + tiles as f64 / 9.0;
        let share = |tiles| per_layer * (weight_below(tiles + 1) - weight_below(tiles));
        let places = |tiles| (POOL_SLACK * share(tiles) / moves_with(tiles)) as usize;
        self.pools =
            (0..counts.tiles()).map(|tiles| Pool::new(places(tiles).clamp(2, largest_pool))).collect();
        let slots = (4 * (per_layer as usize + counts.tiles())).min(counts.most_descendants());
        self.tools.forecast.make_room(slots);
        self.tools.recent.reset(slots);
        reach
    }

    #[inline(always)]
    pub fn run<S: Simd>(mut self, simd: S) -> Findings {
        let started = self.tools.meter.steps;
        let mut place = Place { step: ROOT, score: 0 };
        self.moves.find_all(&self.position);
        for &cell in &self.task.opening {
            place = self.play(place, cell);
        }
        while let Some(forced) = self.tools.guide.forced(&self.moves.list) {
            place = self.play(place, forced.cell);
        }
        let reach = self.make_room();
        let (mut root, mut ranking) = (Some(place), None);
        'layers: loop {
            let (tiles, spent) = (self.pools.len(), (self.tools.meter.steps - started) as f64);
            let time_left = self.tools.meter.left();
            let share = (self.task.steps - spent).min(time_left)
                * (1.0 - weight_below(tiles) / weight_below(tiles + 1));
            let free_bytes = (self.task.memory_bytes / 2).saturating_sub(self.trail.bytes());
            let byte_limit = self.trail.bytes() + free_bytes / (reach.min(tiles) / 3 + 1);
            // On a huge board a layer's share may not cover the moves of even one position.
            let move_limit = (share as usize).clamp(FEWEST_MOVES, most_moves(tiles, self.task.plan));
            let is_late = time_left <= 0.0;
            loop {
                let (place, note) = match (root.take(), ranking.as_mut().and_then(Iterator::next)) {
                    (Some(place), _) => (place, None),
                    (None, Some(Candidate { parent, .. })) if !self.trail.has(parent) => {
                        self.findings.exhaustive = false;
                        continue;
                    }
                    (None, Some(candidate)) => self.build(&candidate),
                    (None, None) => break,
                };
                let Some(promise) = self.appraise_position(simd, place) else { continue };
                if let Some(note) = note {
                    self.tools.forecast.keep(Note { promise_change: promise + note.promise_change, ..note });
                }
                if is_late || self.tools.meter.is_cancelled() {
                    self.abandon(place);
                    break 'layers;
                }
                self.expand(simd, place, promise, move_limit);
                if self.goal == Goal::Clear && self.findings.line.is_some() {
                    break 'layers;
                }
                if (self.tools.meter.steps - started) as f64 > spent + share
                    || self.trail.bytes() > byte_limit
                {
                    self.findings.exhaustive &= ranking.as_mut().and_then(Iterator::next).is_none();
                    break;
                }
            }
            let Some(pool) = self.pools.pop() else { break };
            self.trail.open_layer(self.pools.len(), self.task.memory_bytes / 2);
            self.findings.exhaustive &= pool.is_complete();
            ranking = (!pool.is_empty()).then(|| pool.into_ranking(self.task.seed));
        }
        let richest = self.line_to(self.richest);
        Findings { richest, steps: self.tools.meter.steps - started, ..self.findings }
    }

    /// Makes a move in the position to expand.
    #[inline(always)]
    fn play(&mut self, place: Place, cell: PackedCell) -> Place {
        let width = self.position.width();
        self.position.play(cell, &mut self.group);
        self.moves.follow(&self.position, &self.group, self.position.width() < width);
        self.tools.meter.steps += 1;
        let points = self.tools.evaluator.scoring.group_points(self.group.tiles.into());
        Place { step: self.trail.step(place.step, cell), score: place.score + points }
    }

    /// Makes `candidate` the position to expand, or what the guide's forced moves lead to from there.
    /// The note for the forecast still lacks the position's own promise.
    #[inline(always)]
    fn build(&mut self, candidate: &Candidate) -> (Place, Option<Note>) {
        let promise = self.trail.restore(candidate.parent, &mut self.position, &mut self.moves.list);
        let (tiles, hash_change) =
            (self.position.tiles() as u32, candidate.hash.wrapping_sub(self.position.hash));
        let mut note = (candidate.move_key & 1 == 1).then_some(Note {
            key: candidate.move_key,
            tiles,
            promise_change: -promise,
            hash_change,
        });
        let place = self.play(Place { step: candidate.parent, score: 0 }, candidate.cell);
        let mut place = Place { score: candidate.score, ..place };
        let mut forced = self.tools.guide.forced(self.moves.fresh());
        while let Some(choice) = forced {
            (place, note) = (self.play(place, choice.cell), None);
            forced = self.tools.guide.forced(&self.moves.list);
        }
        (place, note)
    }

    #[inline(always)]
    fn appraise_position<S: Simd>(&mut self, simd: S, place: Place) -> Option<f32> {
        std::mem::swap(&mut self.child, &mut self.position);
        let promise = self.appraise(simd, place, None);
        std::mem::swap(&mut self.child, &mut self.position);
        promise
    }

    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S, place: Place, promise: f32, move_limit: usize) {
        if place.score > self.richest.score {
            self.richest = place;
        }
        self.findings.came_close |= self.position.tiles() < CLOSE;
        let [main, second] = self.task.plan.saved(&self.position.counts);
        let is_sampled = self.moves.list.len() > move_limit;
        if is_sampled {
            self.sampled.list.clone_from(&self.moves.list);
            self.moves.keep_gentlest(move_limit, main, self.position.counts.each().len());
            self.findings.exhaustive = false;
        }
        self.tools.meter.steps += self.moves.list.len() as u64;
        let by_thumb = usize::from(self.tools.evaluator.goes_by_thumb(self.position.tiles()));
        let salt = mix(self.task.seed ^ (by_thumb << 8 | main << 4 | second) as u64);
        let mut fewest_tiles = self.position.tiles();
        for index in 0..self.moves.list.len() {
            let choice = self.moves.list[index];
            if self.try_move(simd, place, promise, Move::salted(choice, salt)) {
                fewest_tiles = fewest_tiles.min(self.position.tiles() - usize::from(choice.tiles));
            }
        }
        if fewest_tiles < self.position.tiles() {
            let moves = if is_sampled { &self.sampled } else { &self.moves };
            self.trail.keep(&self.position, &moves.list, promise, fewest_tiles);
        }
    }

    /// Offers the position after `choice` to the pool of its layer, unbuilt if that is possible.
    /// Returns whether the pool took it.
    #[inline(always)]
    fn try_move<S: Simd>(&mut self, simd: S, parent: Place, parent_promise: f32, choice: Move) -> bool {
        let Move { key, cell, .. } = choice;
        let (counts, color) = (&self.position.counts, usize::from(choice.color));
        let (tiles, family) = (counts.tiles(), counts.family_without(color, choice.tiles));
        let left = tiles - usize::from(choice.tiles);
        let score = parent.score + self.tools.evaluator.scoring.group_points(choice.tiles.into());
        // Taking the last of a color, or all but one, changes more than the columns around it.
        let mut is_local = tiles > ENDGAME && counts.of(color) > choice.tiles + 1;
        // The network and the rule of thumb have different scales.
        is_local &= self.tools.evaluator.goes_by_thumb(tiles) == self.tools.evaluator.goes_by_thumb(left);
        let note = if is_local { self.tools.forecast.recall(key | 1, tiles) } else { None };
        let (hash, promise) = if let Some(note) = note {
            let (hash, promise) =
                (self.position.hash.wrapping_add(note.hash_change), parent_promise + note.promise_change);
            if !self.pools[left].admits(promise) || self.tools.recent.is_repeat(hash, score) {
                return false;
            }
            (hash, promise)
        } else {
            self.child.copy_from(&self.position);
            self.child.play(cell, &mut self.group);
            let hash = self.child.hash;
            if self.tools.recent.is_repeat(hash, score) {
                return false;
            }
            let Some(promise) = self.appraise(simd, Place { score, ..parent }, Some(cell)) else {
                return false;
            };
            // Emptying a column changes every column to its right.
            is_local &= self.child.width() == self.position.width();
            if is_local {
                let (promise_change, hash_change) =
                    (promise - parent_promise, hash.wrapping_sub(self.position.hash));
                self.tools.forecast.keep(Note {
                    key: key | 1,
                    tiles: tiles as u32,
                    promise_change,
                    hash_change,
                });
            }
            if !self.pools[left].admits(promise) {
                return false;
            }
            (hash, promise)
        };
        let move_key = key & !1 | u64::from(is_local);
        self.pools[left].offer(Candidate {
            hash,
            promise,
            score,
            parent: parent.step,
            cell,
            family,
            move_key,
        });
        true
    }

    /// The promise of `self.child`, unless it is hopeless or ends the game. A best ending is kept.
    /// `last` is a move after `place` that the trail does not have.
    #[inline(always)]
    fn appraise<S: Simd>(&mut self, simd: S, place: Place, last: Option<PackedCell>) -> Option<f32> {
        let ceiling = place.score + self.child.counts.ceiling(self.tools.evaluator.scoring);
        let is_hopeless = match self.goal {
            Goal::Score => ceiling <= self.floor,
            Goal::Clear => !self.child.counts.may_clear(),
        };
        if is_hopeless {
            return None;
        }
        self.tools.meter.steps += 2;
        match self.tools.evaluator.value(simd, &self.child) {
            Value::Over(ending) => {
                let (score, cleared) = (place.score + ending, self.child.tiles() == 0);
                if score > self.floor && (cleared || self.goal == Goal::Score) {
                    let mut line = self.line_to(Place { score, ..place });
                    line.moves.extend(last);
                    self.floor = score;
                    self.findings.line = Some(Line { cleared, ..line });
                }
                None
            }
            Value::Estimate(points) if self.task.plan == Plan::Clear => Some(LEFTOVER_WEIGHT * points),
            Value::Estimate(points) => {
                let Task { daring, models, seed, .. } = self.task;
                let promise = place.score as f32 + points + daring.hope() * self.hope(place, ceiling) as f32;
                Some(match models.is_empty() {
                    true => promise + daring.taste(&self.child, self.dealt, *seed),
                    false => promise + self.tools.guide.pull(&self.child),
                })
            }
        }
    }

    /// The `ceiling`, without a clear that is too unlikely to steer for.
    #[inline(always)]
    fn hope(&self, place: Place, ceiling: i32) -> i32 {
        let Evaluator { scoring, judged_as, .. } = self.tools.evaluator;
        if judged_as == scoring { ceiling } else { place.score + self.child.counts.ceiling(judged_as) }
    }

    fn line_to(&self, place: Place) -> Line {
        Line { moves: self.trail.moves(place.step), score: place.score, cleared: false }
    }

    /// Out of time: plays the position out, rather than waste the way here.
    fn abandon(&mut self, place: Place) {
        let (scoring, dice) = (self.tools.evaluator.scoring, &mut Dice::new(self.task.seed));
        let line = playout::finish(self.position.clone(), self.line_to(place), scoring, dice);
        if line.score > self.floor {
            self.findings.line = Some(line);
        }
        self.findings.exhaustive = false;
    }
}
