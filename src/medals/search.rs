//! The small beam search that gold is read from.

use super::stacks::{Group, Stacks};
use super::trials::{Playout, sample};
use crate::rules::{Dice, Scoring};
use std::cmp::Reverse;
use std::rc::Rc;

/// The random moves tried in a position. So few keep the beam varied, which beats trying them all.
const LOOKS: usize = 2;
/// With no more tiles than this, every move is tried.
const ENDGAME: usize = 20;
/// The points that a position is marked down by for a tile with no neighbor of its color.
const LONE_TILE: i64 = 20;
/// Likewise for each island of a color, and once more if the island is a single tile.
const ISLAND: i64 = 80;

/// A position of the beam, and the game that led to it.
struct Node {
    position: Stacks,
    line: Playout,
}

/// A move from a node of the beam.
struct Candidate {
    promise: i64,
    parent: Rc<Node>,
    group: Group,
}

/// Follows `width` positions for each number of tiles left, and hopes for a big group of `main`.
pub struct Search {
    pub scoring: Scoring,
    pub main: usize,
    pub width: usize,
    /// Whether the main color waits until little else remains.
    pub is_saving: bool,
}

impl Search {
    /// Every game that the search has finished.
    pub fn run(&self, deal: &Stacks, seed: u64) -> Vec<Playout> {
        let mut layers: Vec<Vec<Candidate>> = (0..deal.tiles()).map(|_| Vec::new()).collect();
        let mut beam = vec![Rc::new(Node { position: deal.clone(), line: Playout::default() })];
        let (mut finished, mut dice) = (Vec::new(), Dice::new(seed));
        let (mut child, mut groups, mut after) = (deal.clone(), Vec::new(), Vec::new());
        loop {
            for node in &beam {
                node.position.find_groups(&mut groups);
                self.narrow(&mut groups, node.position.tiles(), deal, &mut dice);
                for &group in &groups {
                    child.set_child(&node.position, group);
                    child.find_groups(&mut after);
                    if after.is_empty() {
                        let mut line = self.extend(&node.line, group);
                        line.score += self.scoring.ending_points(child.counts());
                        finished.push(line);
                    } else {
                        let score = node.line.score + self.scoring.group_points(group.tiles);
                        let promise = self.promise(score, &child, &after);
                        layers[child.tiles()].push(Candidate { promise, parent: Rc::clone(node), group });
                    }
                }
            }
            let Some(layer) = layers.pop() else { return finished };
            beam = self.select(layer);
        }
    }

    /// Keeps the moves to try with `tiles` left.
    fn narrow(&self, groups: &mut Vec<Group>, tiles: usize, deal: &Stacks, dice: &mut Dice) {
        if tiles <= ENDGAME {
            return;
        }
        let is_early = 3 * tiles > 5 * deal.counts()[self.main];
        if self.is_saving && is_early && groups.iter().any(|group| group.color != self.main) {
            groups.retain(|group| group.color != self.main);
        }
        sample(groups, LOOKS, dice);
    }

    /// A guess at the final score, good only for comparing positions with as many tiles.
    fn promise(&self, score: i32, position: &Stacks, groups: &[Group]) -> i64 {
        let points = |tiles| i64::from(self.scoring.group_points(tiles));
        let counts = position.counts();
        // A lone tile of the main color counts twice.
        let mut lone = position.tiles() + counts[self.main];
        let (mut standing, mut hoped_for, mut islands) = (0, 0, 0);
        for group in groups {
            standing += points(group.tiles);
            lone -= if group.color == self.main { 2 * group.tiles } else { group.tiles };
        }
        for color in (0..counts.len()).filter(|&color| counts[color] > 0) {
            for tiles in position.islands(color) {
                islands += if tiles == 1 { 2 } else { 1 };
                hoped_for += if color == self.main { points(tiles) } else { 0 };
            }
        }
        let forfeit = if counts.contains(&1) { self.scoring.clear_bonus() } else { 0 };
        let to_come = (7 * standing + 3 * hoped_for) / 10;
        i64::from(score - forfeit) + to_come - LONE_TILE * lone as i64 - ISLAND * islands
    }

    /// The most promising positions. No two have the same color counts, or the beam would fill
    /// with variations of one idea.
    fn select(&self, mut candidates: Vec<Candidate>) -> Vec<Rc<Node>> {
        // The sort is stable, so ties fall the same way in every version of Rust.
        candidates.sort_by_key(|candidate| Reverse(candidate.promise));
        let mut beam: Vec<Rc<Node>> = Vec::new();
        for Candidate { parent, group, .. } in candidates {
            let mut position = parent.position.clone();
            position.remove(group);
            if beam.iter().all(|node| node.position.counts() != position.counts()) {
                beam.push(Rc::new(Node { position, line: self.extend(&parent.line, group) }));
            }
            if beam.len() == self.width {
                break;
            }
        }
        beam
    }

    fn extend(&self, line: &Playout, group: Group) -> Playout {
        let moves = [&line.moves[..], &[group.cell]].concat();
        Playout { moves, score: line.score + self.scoring.group_points(group.tiles) }
    }
}
