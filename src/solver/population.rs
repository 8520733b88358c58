//! The lines that a hunt is still working on.

use super::daring::Daring;
use super::line::{BigMoves, Line};
use super::plan::MAIN;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::sync::Arc;

/// However few are repaired, this many stay to lend their ideas.
const FEWEST_KEPT: usize = 4;

pub struct Member {
    pub number: usize,
    pub line: Arc<Line>,
    pub big_moves: BigMoves,
}

#[derive(Default)]
pub struct Population {
    members: Vec<Member>,
    founded: usize,
    turn: usize,
}

impl Population {
    pub fn add(&mut self, line: Arc<Line>, big_moves: BigMoves) {
        self.founded += 1;
        self.members.push(Member { number: self.founded, line, big_moves });
    }

    /// An equal score is taken too, so that a line can wander until a repair gets a grip.
    pub fn improve(&mut self, number: usize, line: Arc<Line>, big_moves: BigMoves) {
        let is_outdone = |member: &&mut Member| member.number == number && member.line.score <= line.score;
        if let Some(member) = self.members.iter_mut().find(is_outdone) {
            *member = Member { number, line, big_moves };
        }
    }

    /// Whose turn it is among the best `size`, and the others that save the same main color.
    pub fn next_of_best(&mut self, size: usize, daring: Daring) -> (&Member, Vec<&Member>) {
        self.rank(daring);
        self.members.truncate(size.max(FEWEST_KEPT));
        self.turn += 1;
        let chosen = &self.members[self.turn % size.min(self.members.len())];
        let main = |member: &Member| member.big_moves.colors[MAIN];
        let is_kin = |other: &&Member| other.number != chosen.number && main(other) == main(chosen);
        (chosen, self.members.iter().filter(is_kin).collect())
    }

    /// Lines are of a kind if they save the same two colors, and as much of the main one.
    fn rank(&mut self, daring: Daring) {
        self.members.sort_by_key(|member| (Reverse(member.line.score), member.number));
        let mut kinds = FxHashMap::default();
        let mut merits = FxHashMap::default();
        for Member { number, line, big_moves: BigMoves { colors, tiles: [main, second] } } in &self.members {
            let better = kinds.entry((*colors, *main)).or_default();
            merits.insert(*number, line.score + daring.credit(*second, *better));
            *better += 1;
        }
        self.members.sort_by_key(|member| Reverse(merits[&member.number]));
    }
}

#[test]
fn only_a_daring_hunt_prefers_a_line_of_another_kind_to_a_better_copy() {
    let best_two = |daring| {
        let mut population = Population::default();
        for (score, tiles) in [(4000, [50, 15]), (3990, [50, 15]), (3950, [48, 15]), (3800, [46, 30])] {
            population.add(Arc::new(Line { score, ..Line::default() }), BigMoves { colors: [0, 1], tiles });
        }
        population.rank(daring);
        Vec::from_iter(population.members[..2].iter().map(|member| member.line.score))
    };
    assert_eq!(best_two(Daring::for_scale(1.0)), [4000, 3990]);
    assert_eq!(best_two(Daring::for_scale(10.0)), [4000, 3950]);
    assert_eq!(best_two(Daring::for_scale(10.0).after(1.0)), [4000, 3990]);
}
