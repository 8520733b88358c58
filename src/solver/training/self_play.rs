//! Makes training samples: a narrow beam plays a board, and every position that it expanded is labelled
//! with the best that the search found below it.

use super::Sample;
use crate::rules::Dice;
use crate::solver::beam::{LARGE, most_moves};
use crate::solver::column::Column;
use crate::solver::evaluator::{Evaluator, Value};
use crate::solver::group::{Group, PackedCell};
use crate::solver::hash::mix;
use crate::solver::moves::{Move, Moves};
use crate::solver::network::leftover_points;
use crate::solver::plan::MAIN;
use crate::solver::position::Position;
use crate::solver::thumb::HUGE;
use fearless_simd::Simd;
use rustc_hash::FxHashMap;

/// A large board gets a single line, which is so long that its labels have to look far ahead.
const LARGE_TRUST: f32 = 0.95;
/// A move that lost this part of the error scale is not tried again for the next so many tiles.
const BLUNDER: f32 = 0.3;
const BLUNDER_TILES: usize = 30;
/// With fewer tiles every move is tried.
const ENDGAME: usize = 40;

#[derive(Clone, Copy)]
pub struct Play {
    /// Positions expanded for each number of tiles left.
    pub width: usize,
    /// How far a label trusts the search below a move over the network's estimate of it.
    pub trust: f32,
}

struct Child {
    hash: u64,
    move_key: u64,
    points: f32,
    estimate: f32,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// Which expanded position it comes from, and by which move.
    origin: Option<(usize, PackedCell)>,
    family: u16,
    score: f32,
    promise: f32,
    /// How many moves of the given line lead here, if they do.
    on_line: Option<usize>,
}

/// One game in progress.
pub struct Game<'a, 'n, C> {
    play: Play,
    root: &'a Position<C>,
    /// These moves are followed whatever the network thinks of them.
    line: &'a [PackedCell],
    evaluator: &'a mut Evaluator<'n>,
    /// By tiles left.
    layers: Vec<Vec<Candidate>>,
    expanded: Vec<(Position<C>, Vec<Child>)>,
    /// By the key of a move: the tiles that were left when it last proved a blunder.
    blunders: FxHashMap<u64, usize>,
    moves: Moves,
    group: Group,
}

impl<'a, 'n, C: Column> Game<'a, 'n, C> {
    pub fn new(
        play: Play,
        root: &'a Position<C>,
        line: &'a [PackedCell],
        evaluator: &'a mut Evaluator<'n>,
    ) -> Self {
        let mut layers = vec![Vec::new(); root.tiles()];
        layers.push(vec![Candidate { origin: None, family: 0, score: 0.0, promise: 0.0, on_line: Some(0) }]);
        Self {
            play: if root.tiles() > LARGE { Play { trust: LARGE_TRUST, ..play } } else { play },
            root,
            line,
            evaluator,
            layers,
            expanded: Vec::new(),
            blunders: FxHashMap::default(),
            moves: Moves::default(),
            group: Group::default(),
        }
    }

    /// Plays to the end, and appends the samples.
    #[inline(always)]
    pub fn run<S: Simd>(mut self, simd: S, dice: &mut Dice, samples: &mut Vec<Sample>) {
        while let Some(layer) = self.layers.pop() {
            for parent in layer {
                self.expand(simd, parent);
            }
        }
        let mut labels: FxHashMap<u64, f32> = FxHashMap::default();
        for (position, children) in self.expanded.iter().rev() {
            let worth = |child: &Child| {
                let surprise = labels.get(&child.hash).map_or(0.0, |label| label - child.estimate);
                child.points + child.estimate + self.play.trust * surprise
            };
            let Some(label) = children.iter().map(worth).reduce(f32::max) else { continue };
            labels.insert(position.hash, label);
            // A sample costs in proportion to its tiles.
            if position.tiles() <= HUGE && dice.below(position.tiles()) < LARGE {
                samples.push(Sample::new(position, self.evaluator.subject(position), label));
            }
        }
    }

    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S, parent: Candidate) {
        let mut position = parent.origin.map_or(self.root, |(index, _)| &self.expanded[index].0).clone();
        if let Some((_, cell)) = parent.origin {
            position.play(cell, &mut self.group);
        }
        self.moves.find_all(&position);
        let subject = self.evaluator.subject(&position);
        let (most, colors) =
            (most_moves(position.tiles(), self.evaluator.plan), position.counts.each().len());
        self.moves.keep_gentlest(most, subject.saved[MAIN], colors);
        let salt = mix((subject.saved[0] << 4 | subject.saved[1]) as u64);
        let line_move = parent.on_line.and_then(|played| self.line.get(played));
        let (mut children, mut candidates, mut after) = (Vec::new(), Vec::new(), position.clone());
        for choice in self.moves.list.iter().map(|choice| choice.salted(salt)) {
            let is_on_line = line_move == Some(&choice.cell);
            if !is_on_line && !children.is_empty() && self.is_known_blunder(&position, choice) {
                continue;
            }
            after.copy_from(&position);
            after.play(choice.cell, &mut self.group);
            let points =
                subject.scoring.map_or(0, |scoring| scoring.group_points(choice.tiles.into())) as f32;
            let estimate = match self.evaluator.value(simd, &after) {
                Value::Over(_) if subject.scoring.is_none() => leftover_points(after.tiles()),
                Value::Over(ending) => ending as f32,
                Value::Estimate(estimate) => {
                    let candidate = Candidate {
                        origin: Some((self.expanded.len(), choice.cell)),
                        family: position.counts.family_without(choice.color.into(), choice.tiles),
                        score: parent.score + points,
                        promise: parent.score + points + estimate,
                        on_line: parent.on_line.filter(|_| is_on_line).map(|played| played + 1),
                    };
                    candidates.push((after.tiles(), candidate));
                    estimate
                }
            };
            children.push(Child { hash: after.hash, move_key: choice.key, points, estimate });
        }

        if parent.origin.is_some() {
            let best = children.iter().map(|child| child.points + child.estimate).fold(f32::MIN, f32::max);
            let bar = best.min(parent.promise - parent.score) - BLUNDER * Sample::error_scale(&subject);
            for child in &children {
                let tiles = if child.points + child.estimate < bar { position.tiles() } else { usize::MAX };
                self.blunders.insert(child.move_key, tiles);
            }
        }
        if self.root.tiles() > LARGE {
            candidates.sort_by(|(_, a), (_, b)| b.promise.total_cmp(&a.promise));
            candidates.truncate(1);
        }
        for (tiles, candidate) in candidates {
            self.offer(tiles, candidate);
        }
        self.expanded.push((position, children));
    }

    #[inline(always)]
    fn is_known_blunder(&self, position: &Position<C>, choice: Move) -> bool {
        let is_local =
            position.tiles() > ENDGAME && position.counts.of(choice.color.into()) > choice.tiles + 1;
        is_local
            && self.blunders.get(&choice.key).is_some_and(|&tiles| tiles < position.tiles() + BLUNDER_TILES)
    }

    /// Keeps the best few of a layer in order, and only one of each family. The given line comes first.
    fn offer(&mut self, tiles: usize, candidate: Candidate) {
        let rivals = &mut self.layers[tiles];
        let merit = |candidate: &Candidate| (candidate.on_line.is_some(), candidate.promise);
        let rank = rivals.partition_point(|rival| merit(rival) >= merit(&candidate));
        if rank < self.play.width && rivals[..rank].iter().all(|rival| rival.family != candidate.family) {
            rivals.retain(|rival| rival.family != candidate.family);
            rivals.insert(rank, candidate);
            rivals.truncate(self.play.width);
        }
    }
}
