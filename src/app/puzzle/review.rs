//! Judging a finished game: what each position was worth, and which moves cost the most.

use super::coach::Coach;
use super::history::History;
use super::question::Purpose;
use crate::rules::Game;

const MARKED_MOVES: usize = 3;

pub struct Analysis {
    /// The best final score known to be reachable after each number of moves.
    pub reachable: Vec<i32>,
    /// The costliest moves, from 0, in the order they were played.
    pub costliest: Vec<usize>,
    /// How many positions have been searched.
    pub searched: usize,
}

impl Analysis {
    pub fn new(history: &History, coach: &Coach) -> Self {
        let positions = &history.stops()[..history.stops().len() - 1];
        // A position is worth at least what any later one is, whatever its own search found.
        let mut best = history.line().score();
        let mut reachable = vec![best];
        for stop in positions.iter().rev() {
            best = coach.advice(stop.key).map_or(best, |advice| best.max(stop.points + advice.to_come));
            reachable.push(best);
        }
        reachable.reverse();

        let cost = |index: usize| reachable[index] - reachable[index + 1];
        let mut costliest: Vec<usize> = (0..positions.len()).filter(|&index| cost(index) > 0).collect();
        costliest.sort_by_key(|&index| -cost(index));
        costliest.truncate(MARKED_MOVES);
        costliest.sort_unstable();
        let searched = positions.iter().filter(|stop| coach.has_searched(stop.key, Purpose::Review)).count();
        Self { reachable, costliest, searched }
    }

    /// What the move after `index` moves gave away.
    pub fn cost(&self, index: usize) -> i32 {
        self.reachable.get(index + 1).map_or(0, |after| self.reachable[index] - after)
    }

    /// The position to search next, and why. The first pass runs from the end, so
    /// that each search starts from what the later ones found. Then the position after each
    /// marked move gets a longer look, in case the loss was only that of an unlucky search.
    pub fn next_search(&self, history: &History, coach: &Coach) -> Option<(usize, Purpose)> {
        let positions = &history.stops()[..history.stops().len() - 1];
        let needs = |&(index, purpose): &(usize, Purpose)| {
            positions.get(index).is_some_and(|stop| !coach.has_searched(stop.key, purpose))
        };
        let first_pass = (0..positions.len()).rev().map(|index| (index, Purpose::Review));
        first_pass.chain(self.costliest.iter().map(|index| (index + 1, Purpose::Recheck))).find(needs)
    }
}

/// An analysis, and the position of it that is on show.
pub struct Review {
    pub game: Game,
    pub analysis: Analysis,
    /// Until every search is done the figures keep changing, so none is shown.
    pub is_settled: bool,
}

impl Review {
    pub fn new(history: &History, coach: &Coach) -> Self {
        let mut review =
            Self { game: history.game_at(0), analysis: Analysis::new(history, coach), is_settled: false };
        review.update(history, coach);
        review
    }

    /// Once settled, it opens on the costliest move.
    pub fn update(&mut self, history: &History, coach: &Coach) {
        if self.is_settled {
            return;
        }
        self.analysis = Analysis::new(history, coach);
        self.is_settled = self.analysis.next_search(history, coach).is_none();
        if self.is_settled {
            let worst = self.analysis.costliest.iter().max_by_key(|&&index| self.analysis.cost(index));
            self.show(worst.copied().unwrap_or(0), history);
        }
    }

    pub fn index(&self) -> usize {
        self.game.moves().len()
    }

    pub fn last_index(&self) -> usize {
        self.analysis.reachable.len() - 1
    }

    pub fn show(&mut self, index: usize, history: &History) {
        self.game = history.game_at(index.min(self.last_index()));
    }

    /// The next marked move, going round to the first.
    pub fn next_costly(&self) -> Option<usize> {
        let marked = &self.analysis.costliest;
        marked.iter().find(|&&index| index > self.index()).or(marked.first()).copied()
    }
}
