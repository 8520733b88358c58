//! Every position that a board can reach, and what players make of them.

use crate::aim::{Aim, FAILED};
use crate::grid::{COLORS, Grid, Group, Physics};
use pairfall::Cell;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// A hint searches all of a level's positions, and must come at once.
const MOST_POSITIONS: usize = 5000;

#[derive(Clone, Copy)]
pub struct Move {
    pub group: Group,
    pub to: usize,
}

pub struct Position {
    pub grid: Grid,
    pub moves: Vec<Move>,
}

/// Each position comes after all that it leads to, so the deal is the last.
pub struct Graph(pub Vec<Position>);

/// The chance of each value that a game can end with.
pub type Odds = BTreeMap<i32, f64>;

pub fn chance(odds: &Odds, at_least: i32) -> f64 {
    odds.range(at_least..).map(|(_, chance)| chance).sum()
}

/// A player keeps the groups that it would take, and each of those is as likely as the others.
pub type Player<'a> = &'a dyn Fn(&mut Vec<Group>);

pub fn casual(_: &mut Vec<Group>) {}

pub fn hasty(groups: &mut Vec<Group>) {
    let biggest = groups.iter().map(|group| group.size()).max();
    groups.retain(|group| Some(group.size()) == biggest);
}

/// Leaves `colors` alone while it can, and gives up the last of them first.
pub fn saver(colors: &[usize], groups: &mut Vec<Group>) {
    for &color in colors {
        if groups.iter().all(|group| group.color == color) {
            return hasty(groups);
        }
        groups.retain(|group| group.color != color);
    }
}

impl Graph {
    /// All the games of `player`, or `None` if there are too many positions.
    pub fn explore(deal: Grid, physics: Physics, player: Player) -> Option<Self> {
        let mut graph = Self(Vec::new());
        graph.visit(deal, physics, player, &mut FxHashMap::default())?;
        Some(graph)
    }

    fn visit(
        &mut self,
        grid: Grid,
        physics: Physics,
        player: Player,
        seen: &mut FxHashMap<Grid, usize>,
    ) -> Option<usize> {
        if let Some(&index) = seen.get(&grid) {
            return Some(index);
        }
        let mut groups = grid.groups();
        player(&mut groups);
        let follow = |group| {
            Some(Move { group, to: self.visit(grid.without(group, physics), physics, player, seen)? })
        };
        let moves = groups.into_iter().map(follow).collect::<Option<_>>()?;
        seen.insert(grid, self.0.len());
        self.0.push(Position { grid, moves });
        (self.0.len() <= MOST_POSITIONS).then(|| self.0.len() - 1)
    }

    pub fn deal(&self) -> &Position {
        &self.0[self.0.len() - 1]
    }

    /// Works something out for every position, given the results for those that follow it.
    fn backward<T>(&self, work_out: impl Fn(&Position, &[T]) -> T) -> Vec<T> {
        let mut results = Vec::with_capacity(self.0.len());
        for position in &self.0 {
            results.push(work_out(position, &results));
        }
        results
    }

    /// The best value from each position on.
    pub fn bests(&self, aim: Aim) -> Vec<i32> {
        self.backward(|position, bests| {
            let values = position.moves.iter().map(|step| aim.with_move(step.group.size(), bests[step.to]));
            values.max().unwrap_or(aim.at_end(position.grid.tiles_left()))
        })
    }

    pub fn best(&self, aim: Aim) -> i32 {
        self.bests(aim)[self.0.len() - 1]
    }

    /// The best value of the games that save at most no color, and at most one. A color is saved if
    /// one move takes six or more of its tiles, and at least four fifths of those dealt.
    pub fn best_by_colors_saved(&self, aim: Aim) -> [i32; 2] {
        let dealt: [usize; COLORS] = self.deal().grid.counts();
        let saves = |group: Group| group.size() >= 6 && 5 * group.size() >= 4 * dealt[group.color];
        let bests = self.backward(|position, bests: &[[i32; 2]]| {
            [0_usize, 1].map(|allowed| {
                let value = |step: &Move| match allowed.checked_sub(saves(step.group).into()) {
                    Some(allowed) => aim.with_move(step.group.size(), bests[step.to][allowed]),
                    None => FAILED,
                };
                position.moves.iter().map(value).max().unwrap_or(aim.at_end(position.grid.tiles_left()))
            })
        });
        bests[self.0.len() - 1]
    }

    /// The odds from each position on.
    pub fn odds(&self, aim: Aim) -> Vec<Odds> {
        self.backward(|position, all: &[Odds]| {
            let mut odds = Odds::new();
            for step in &position.moves {
                for (&rest, chance) in &all[step.to] {
                    *odds.entry(aim.with_move(step.group.size(), rest)).or_default() +=
                        chance / position.moves.len() as f64;
                }
            }
            if odds.is_empty() { [(aim.at_end(position.grid.tiles_left()), 1.0)].into() } else { odds }
        })
    }

    /// The likeliest moves to a game that ends with exactly `value`.
    pub fn line_to(&self, aim: Aim, odds: &[Odds], mut value: i32) -> Vec<Cell> {
        let (mut position, mut line) = (self.deal(), Vec::new());
        loop {
            let ways =
                position.moves.iter().flat_map(|step| odds[step.to].iter().map(move |way| (step, way)));
            let ways = ways.filter(|(step, (rest, _))| aim.with_move(step.group.size(), **rest) == value);
            let Some((step, (&rest, _))) = ways.max_by(|(_, a), (_, b)| a.1.total_cmp(b.1)) else {
                return line;
            };
            line.push(step.group.cell());
            (position, value) = (&self.0[step.to], rest);
        }
    }
}
