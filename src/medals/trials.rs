//! The seeded games that bronze and silver are read from.

use super::stacks::{Group, Stacks};
use crate::rules::{Cell, Dice, Scoring};
use std::cmp::Reverse;

/// A game that was played to its end.
#[derive(Debug, Clone, Default)]
pub struct Playout {
    pub moves: Vec<Cell>,
    pub score: i32,
}

/// Plays one deal in the manner of the yardstick players.
pub struct Trials<'a> {
    deal: &'a Stacks,
    scoring: Scoring,
    dice: Dice,
}

impl<'a> Trials<'a> {
    pub fn new(deal: &'a Stacks, scoring: Scoring) -> Self {
        Self { deal, scoring, dice: Dice::new(0) }
    }

    /// A game that saves the commonest color. Each move is the best of `looks` random ones, so one
    /// look makes a saver, and a look at every move makes a planner.
    pub fn play(&mut self, looks: usize) -> Playout {
        let main = self.main_color();
        let (mut position, mut child) = (self.deal.clone(), self.deal.clone());
        let (mut line, mut groups, mut after) = (Playout::default(), Vec::new(), Vec::new());
        loop {
            position.find_groups(&mut groups);
            if groups.iter().any(|group| group.color != main) {
                groups.retain(|group| group.color != main);
            } else if let Some(most) = groups.iter().map(|group| group.tiles).max() {
                groups.retain(|group| group.tiles == most);
            }
            sample(&mut groups, looks, &mut self.dice);
            let promise = |&&group: &&Group| {
                child.set_child(&position, group);
                child.find_groups(&mut after);
                after.iter().chain([&group]).map(|group| group.tiles.pow(2)).sum::<usize>()
            };
            let choice = if groups.len() > 1 { groups.iter().max_by_key(promise) } else { groups.first() };
            let Some(&group) = choice else { break };
            position.remove(group);
            line.moves.push(group.cell);
            line.score += self.scoring.group_points(group.tiles);
        }
        line.score += self.scoring.ending_points(position.counts());
        line
    }

    /// The commonest color of the deal, or a random one of several.
    pub fn main_color(&mut self) -> usize {
        let counts = self.deal.counts();
        let mut colors: Vec<usize> = (0..counts.len()).collect();
        self.dice.shuffle(&mut colors);
        colors.into_iter().min_by_key(|&color| Reverse(counts[color])).unwrap_or(0)
    }
}

/// Keeps at most `count` random groups, in a random order.
pub fn sample(groups: &mut Vec<Group>, count: usize, dice: &mut Dice) {
    for index in 0..count.min(groups.len()) {
        let drawn = dice.between(index, groups.len() - 1);
        groups.swap(index, drawn);
    }
    groups.truncate(count);
}
