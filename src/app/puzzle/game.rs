//! One puzzle as a plain value: its moves, what the coach knows, and what help was taken.

use super::coach::Coach;
use super::deal::{Award, Deal};
use super::history::History;
use super::rewind::{self, Rewind, Rewound};
use crate::coach::{Answer, Purpose, Question, Topic, Trace};
use crate::profile::{Category, Finish, GameId, Origin, SavedPuzzle, Target};
use crate::rules::{Cell, IllegalMove, Outcome};
use jiff::civil::Date;
use std::time::Duration;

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
    Hint,
    /// After this many searches that gave no answer.
    Verdict(u32),
    Rewind,
    /// The rewind is done, and this is how it went.
    Rewound(Rewound),
}

pub struct Puzzle {
    pub id: GameId,
    pub origin: Origin,
    pub history: History,
    pub target: Option<Target>,
    /// Spent solving, from the first move.
    pub time: Duration,
    pub coach: Coach,
    pub request: Option<Request>,
    pub used_hints: bool,
    used_undo: bool,
    /// The review shows the solver's moves, so any play after it has had help.
    pub was_reviewed: bool,
}

impl Puzzle {
    pub fn new(id: GameId, deal: Deal, target: Option<Target>) -> Self {
        let (origin, moves_made) = (deal.origin, deal.game.moves().len());
        let (time, used_hints, used_undo) = (Duration::ZERO, false, false);
        let saved = SavedPuzzle {
            id,
            origin,
            moves_made,
            line: deal.game,
            target,
            marks: None,
            rival: deal.rival,
            better_line: Vec::new(),
            time,
            used_hints,
            used_undo,
        };
        Self::with_clearing_line(&saved, &deal.known_line)
    }

    pub fn resume(saved: &SavedPuzzle) -> Self {
        let start = saved.line.start();
        let deal = Deal::again(saved.origin, start.size()).filter(|deal| deal.game.start() == start);
        Self::with_clearing_line(saved, &deal.map(|deal| deal.known_line).unwrap_or_default())
    }

    fn with_clearing_line(saved: &SavedPuzzle, clearing_line: &[Cell]) -> Self {
        let mut coach = Coach::default();
        coach.note(&Trace::new(saved.line.start(), saved.line.scoring(), clearing_line), false);
        let mut puzzle = Self {
            id: saved.id,
            origin: saved.origin,
            history: History::new(&saved.line, saved.moves_made),
            target: saved.target,
            time: saved.time,
            coach,
            request: None,
            used_hints: saved.used_hints,
            used_undo: saved.used_undo,
            was_reviewed: false,
        };
        puzzle.note_own_line();
        puzzle
    }

    pub fn to_saved(&self) -> SavedPuzzle {
        SavedPuzzle {
            id: self.id,
            origin: self.origin,
            line: self.history.line().clone(),
            moves_made: self.history.moves_made(),
            target: self.target,
            marks: None,
            rival: None,
            better_line: Vec::new(),
            time: self.time,
            used_hints: self.used_hints,
            used_undo: self.used_undo,
        }
    }

    /// A finished game of the player's is a line like any other, and may be the best one.
    fn note_own_line(&mut self) {
        let line = self.history.line();
        if line.board().is_over() {
            self.coach.note(&Trace::new(line.start(), line.scoring(), line.moves()), false);
        }
    }

    pub fn category(&self) -> Category {
        Category::Puzzle(self.history.board().size(), self.history.line().scoring())
    }

    pub fn is_over(&self) -> bool {
        self.history.board().is_over()
    }

    /// The score that medals are measured against. A board without a move has none.
    pub fn yardstick(&self) -> Option<Target> {
        self.target.filter(|_| !self.history.line().start().is_over())
    }

    pub fn award(&self) -> Option<Award> {
        Award::earned(self.history.present().score(), self.yardstick()?, self.used_hints)
    }

    pub fn play(&mut self, cell: Cell, today: Date) -> Result<Outcome, IllegalMove> {
        let outcome = self.history.play(cell)?;
        self.request = None;
        if let Origin::Daily { date, on_time, .. } = &mut self.origin {
            *on_time |= *date == today;
        }
        if self.is_over() {
            self.note_own_line();
        }
        Ok(outcome)
    }

    pub fn go_back_to(&mut self, moves: usize) {
        self.used_undo = true;
        self.used_hints |= self.was_reviewed;
        self.request = None;
        self.history.go_to(moves);
    }

    pub fn finish(&self, today: Date) -> Finish {
        let game = self.history.present();
        let mut finish = Finish::samegame(self.id, self.category(), game, game.score(), today);
        (finish.record.used_hints, finish.record.used_undo) = (self.used_hints, self.used_undo);
        (finish.record.target, finish.record.time) =
            (self.target.map(|target| target.score), Some(self.time));
        if let Origin::Daily { date, on_time: true, .. } = self.origin {
            finish.daily = Some(date);
        }
        finish
    }

    pub fn ask_for_hint(&mut self) {
        self.ask(Request::Hint);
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
        self.used_hints = true;
        self.rewind_if_ready();
    }

    /// The move that is being suggested.
    pub fn hint(&self) -> Option<Cell> {
        let advice = self.coach.advice(self.history.key()).filter(|advice| advice.is_vetted)?;
        (self.request == Some(Request::Hint)).then_some(advice.cell)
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

    fn rewind_if_ready(&mut self) {
        if self.request == Some(Request::Rewind)
            && let Rewind::Done(rewound) = rewind::next_step(&self.history, &self.coach)
        {
            if let Rewound::Back { moves, .. } = rewound {
                self.go_back_to(self.history.moves_made() - moves);
            }
            self.request = Some(Request::Rewound(rewound));
        }
    }

    /// What the solver should be working on: after how many moves, and why.
    pub fn wanted_search(&self) -> Option<(usize, Purpose)> {
        let present = self.history.moves_made();
        match self.request {
            Some(Request::Hint) if self.hint().is_none() => Some((present, Purpose::Hint)),
            Some(Request::Verdict(round)) if self.verdict().is_none() => {
                Some((present, Purpose::Verdict(round)))
            }
            Some(Request::Rewind) => match rewind::next_step(&self.history, &self.coach) {
                Rewind::Search(moves) => Some((moves, Purpose::Rewind)),
                Rewind::Done(_) => None,
            },
            _ => self.target.is_none().then_some((0, Purpose::Target)),
        }
    }

    pub fn topic(&self, (moves, purpose): (usize, Purpose)) -> Topic {
        Topic { purpose, position: self.history.stops()[moves].key, scoring: self.history.line().scoring() }
    }

    pub fn question(&self, (moves, purpose): (usize, Purpose)) -> Question {
        let board = self.history.game_at(moves).board().clone();
        let limit = crate::coach::Limit::Time(Duration::from_millis(120));
        Question { topic: self.topic((moves, purpose)), known: self.coach.line(&board), board, limit }
    }

    pub fn learn(&mut self, answer: &Answer) {
        self.coach.learn(answer);
        if answer.topic.purpose == Purpose::Target {
            self.target = Some(Target { score: answer.line.score, proven: answer.proven });
        }
        self.rewind_if_ready();
    }
}
