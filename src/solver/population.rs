//! The lines that a hunt is still working on.

use super::line::Line;
use super::plan::Plan;
use std::cmp::Reverse;
use std::sync::Arc;

/// However few are repaired, this many stay to lend their ideas.
const FEWEST_KEPT: usize = 4;

pub struct Member {
    pub number: usize,
    pub line: Arc<Line>,
    pub plan: Plan,
}

#[derive(Default)]
pub struct Population {
    members: Vec<Member>,
    founded: usize,
    turn: usize,
}

impl Population {
    pub fn add(&mut self, line: Arc<Line>, plan: Plan) {
        self.founded += 1;
        self.members.push(Member { number: self.founded, line, plan });
    }

    /// An equal score is taken too, so that a line can wander until a repair gets a grip.
    pub fn improve(&mut self, number: usize, line: Arc<Line>, plan: Plan) {
        let is_outdone = |member: &&mut Member| member.number == number && member.line.score <= line.score;
        if let Some(member) = self.members.iter_mut().find(is_outdone) {
            *member = Member { number, line, plan };
        }
    }

    /// Whose turn it is among the best `size`, and the others that save the same main color.
    pub fn next_of_best(&mut self, size: usize) -> (&Member, Vec<&Member>) {
        self.members.sort_by_key(|member| (Reverse(member.line.score), member.number));
        self.members.truncate(size.max(FEWEST_KEPT));
        self.turn += 1;
        let chosen = &self.members[self.turn % size.min(self.members.len())];
        let is_kin =
            |other: &&Member| other.number != chosen.number && other.plan.main() == chosen.plan.main();
        (chosen, self.members.iter().filter(is_kin).collect())
    }
}
