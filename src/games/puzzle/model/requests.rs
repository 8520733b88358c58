//! What the player asks the coach, and what the solver is asked for that.

use super::rewind::{self, Rewind, Rewound};
use super::{Depth, Hint, Medals, Objective, Puzzle, Target};
use crate::coach::plan::Plan;
use crate::coach::{Answer, Limit, Purpose, Question, Topic};
use crate::journey::Level;
use crate::rules::{Cell, Stop};
use std::time::Duration;

/// Leaves room in 200 ms for handing over and for a frame.
const HINT_TIME: Duration = Duration::from_millis(120);
const REWIND_TIME: Duration = Duration::from_millis(600);
/// Each search for a verdict is three times as long as the one that failed before it.
const FIRST_VERDICT_TIME: Duration = Duration::from_millis(2000);
/// The levels that show the way by themselves, at no cost.
const GUIDED_LEVELS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clearability {
    Yes,
    No,
    /// The search ended without an answer.
    Unknown,
}

/// What the player has asked about the present position. A move withdraws it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Hint(Depth),
    /// After this many searches that gave no answer.
    Verdict(u32),
    Rewind,
    /// The rewind is done, and this is how it went.
    Rewound(Rewound),
}

impl Puzzle {
    pub fn ask_for_hint(&mut self) {
        let has_idea = matches!(self.request, Some(Request::Hint(_)));
        self.ask(Request::Hint(if has_idea { Depth::Move } else { Depth::Idea }));
    }

    /// Asking again after "unknown" starts a longer search.
    pub fn ask_for_verdict(&mut self) {
        let is_spent = |&round: &u32| self.coach.has_searched(self.history.key(), Purpose::Verdict(round));
        self.ask(Request::Verdict((0..).take_while(is_spent).count() as u32));
    }

    pub fn ask_for_rewind(&mut self) {
        self.ask(Request::Rewind);
    }

    fn ask(&mut self, request: Request) {
        self.request = Some(request);
        self.answer_if_ready();
    }

    pub fn is_guided(&self) -> bool {
        self.level().is_some_and(|level| level.number <= GUIDED_LEVELS)
    }

    /// The level, if its hints come from trying every game.
    pub fn small_level(&self) -> Option<&'static Level> {
        self.level().filter(|level| level.is_small())
    }

    /// A guided level points at its first move unasked.
    fn wanted_hint(&self) -> Option<Depth> {
        match self.request {
            Some(Request::Hint(depth)) => Some(depth),
            None if self.is_guided() && self.history.moves_made() == 0 => Some(Depth::Move),
            _ => None,
        }
    }

    /// The hint that is being shown, and how much of it.
    pub fn shown_hint(&self) -> Option<(&Hint, Depth)> {
        self.hint.as_ref().zip(self.wanted_hint())
    }

    /// The move that is being suggested.
    pub fn hint(&self) -> Option<Cell> {
        let (hint, _) = self.shown_hint().filter(|&(_, depth)| depth == Depth::Move)?;
        (hint.stars > 0 || self.small_level().is_none()).then_some(hint.first_move)
    }

    /// The tiles that the hint's idea is about.
    pub fn planned_tiles(&self) -> Vec<Cell> {
        match (self.shown_hint(), self.request) {
            (Some((Hint { stars: 0, .. }, _)), _) if self.small_level().is_some() => Vec::new(),
            (Some((hint, Depth::Idea)), _)
            | (Some((hint @ Hint { plan: Plan::Save { .. }, .. }, _)), Some(_)) => hint.plan.tiles(),
            _ => Vec::new(),
        }
    }

    /// The answer that is being shown to "can this still be cleared?".
    pub fn verdict(&self) -> Option<Clearability> {
        let Some(Request::Verdict(round)) = self.request else { return None };
        match rewind::can_be_cleared(&self.history, &self.coach) {
            Some(true) => Some(Clearability::Yes),
            Some(false) => Some(Clearability::No),
            None => {
                let has_tried = self.coach.has_searched(self.history.key(), Purpose::Verdict(round));
                has_tried.then_some(Clearability::Unknown)
            }
        }
    }

    fn answer_if_ready(&mut self) {
        let is_vetted = self.coach.advice(self.history.key()).is_some_and(|advice| advice.is_vetted);
        match self.request {
            // The coach's notes are about points, which are not the aim of every level.
            Some(Request::Hint(_)) if self.hint.is_none() && self.small_level().is_none() && is_vetted => {
                let line = self.coach.line(self.history.board());
                self.promise_from_here(&line);
                self.set_hint(&line);
            }
            Some(Request::Rewind) => {
                let Rewind::Done(rewound) = rewind::next_step(&self.history, &self.coach) else { return };
                if let Rewound::Back { moves, .. } = rewound {
                    self.go_back_to(self.history.moves_made() - moves);
                }
                self.request = Some(Request::Rewound(rewound));
            }
            _ => {}
        }
        self.has_helped |= self.is_showing_help() && !self.is_guided();
        self.used_hints |= self.has_helped;
    }

    /// Asking is free. It takes an answer that shows a way, or settles whether there is one.
    fn is_showing_help(&self) -> bool {
        self.shown_hint().is_some_and(|(hint, _)| hint.stars > 0 || self.small_level().is_none())
            || matches!(self.verdict(), Some(Clearability::Yes | Clearability::No))
            || matches!(self.request, Some(Request::Rewound(Rewound::Back { .. })))
    }

    fn set_hint(&mut self, line: &[Cell]) {
        self.hint = Hint::new(self.history.present(), line, self.goals());
        let mut after = self.history.board().clone();
        if line.first().is_some_and(|&cell| after.play(cell).is_ok()) && !self.advised.contains(&after.key())
        {
            self.advised.push(after.key());
        }
    }

    /// What the solver should be working on: after how many moves, and why.
    fn wanted_search(&self) -> Option<(usize, Purpose)> {
        let present = self.history.moves_made();
        match self.request {
            _ if self.wanted_hint().is_some() && self.hint.is_none() && !self.is_over() => Some((
                present,
                self.small_level().map_or(Purpose::Hint, |level| Purpose::Level(level.number)),
            )),
            Some(Request::Verdict(round)) if self.verdict().is_none() => {
                Some((present, Purpose::Verdict(round)))
            }
            Some(Request::Rewind) => match rewind::next_step(&self.history, &self.coach) {
                Rewind::Search(moves) => Some((moves, Purpose::Rewind)),
                Rewind::Done(_) => None,
            },
            _ => match self.for_medals()? {
                Medals { marks: None, .. } => Some((0, Purpose::Marks)),
                Medals { target, .. } => target.is_none().then_some((0, Purpose::Target)),
            },
        }
    }

    pub fn topic(&self) -> Option<Topic> {
        let (moves, purpose) = self.wanted_search()?;
        Some(Topic {
            purpose,
            position: self.history.stops()[moves].key,
            scoring: self.history.line().scoring(),
        })
    }

    pub fn question(&self) -> Option<Question> {
        let ((moves, purpose), topic) = (self.wanted_search()?, self.topic()?);
        let board = self.history.game_at(moves).board().clone();
        let time = match purpose {
            Purpose::Target => return Some(Question::for_target(&board, topic.scoring)),
            Purpose::Verdict(round) => FIRST_VERDICT_TIME * 3u32.pow(round.min(10)),
            Purpose::Rewind => REWIND_TIME,
            _ => HINT_TIME,
        };
        Some(Question { topic, known: self.coach.line(&board), board, limit: Limit::Time(time) })
    }

    pub fn learn(&mut self, answer: &Answer) {
        let is_start = |stop: &&Stop| stop.key == answer.topic.position && !answer.line.steps.is_empty();
        let known = self.history.stops().iter().find(is_start).map(|stop| stop.points + answer.line.score);
        self.coach.learn(answer);
        match (answer.topic.purpose, &mut self.objective) {
            (Purpose::Marks, Objective::Medals(medals)) => medals.marks = answer.marks,
            (Purpose::Target, Objective::Medals(medals)) => {
                medals.target = Some(Target { score: answer.line.score, proven: answer.proven })
            }
            (Purpose::Level(_), _) => {
                self.set_hint(&answer.line.steps.iter().map(|step| step.cell).collect::<Vec<_>>())
            }
            _ => {}
        }
        self.raise_target(known);
        self.answer_if_ready();
    }
}
