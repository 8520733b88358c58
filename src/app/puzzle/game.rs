//! One puzzle as a plain value: its moves, what there is to win, and what help was taken.

use super::coach::Coach;
use super::deal::Deal;
use super::hint::Hint;
use super::history::History;
use super::requests::Request;
use crate::coach::Trace;
use crate::date::Date;
use crate::journey::Level;
use crate::medals::{Marks, Medal};
use crate::profile::{Category, Feat, Finish, GameId, Origin, Rival, SavedPuzzle, Summary, Target};
use crate::rules::{Cell, Game, Goal, IllegalMove, Outcome};
use std::time::Duration;

pub struct Puzzle {
    pub id: GameId,
    pub origin: Origin,
    pub history: History,
    pub marks: Option<Marks>,
    pub target: Option<Target>,
    pub rival: Option<Rival>,
    /// What the groups on the board are worth as they stand.
    pub standing: i32,
    /// Spent solving, from the first move.
    pub time: Duration,
    pub coach: Coach,
    pub request: Option<Request>,
    /// For the present position, once one was asked for and found.
    pub(super) hint: Option<Hint>,
    better_line: Vec<Cell>,
    pub used_hints: bool,
    used_undo: bool,
    /// The review shows the solver's moves, so any play after it has had help.
    pub was_reviewed: bool,
}

fn standing_points(game: &Game) -> i32 {
    game.board().groups().iter().map(|group| game.scoring().group_points(group.len())).sum()
}

impl Puzzle {
    pub fn new(id: GameId, deal: Deal) -> Self {
        let is_retry = matches!(deal.origin, Origin::Retry { .. });
        let saved = SavedPuzzle {
            id,
            origin: deal.origin,
            moves_made: deal.game.moves().len(),
            line: deal.game,
            marks: None,
            target: None,
            rival: deal.rival,
            better_line: if is_retry { deal.known_line.clone() } else { Vec::new() },
            time: Duration::ZERO,
            used_hints: is_retry || deal.is_helped,
            used_undo: false,
        };
        Self::with_known_line(&saved, &deal.known_line)
    }

    pub fn resume(saved: &SavedPuzzle) -> Self {
        let start = saved.line.start();
        let deal = Deal::again(saved.origin, start.size()).filter(|deal| deal.game.start() == start);
        Self::with_known_line(saved, deal.as_ref().map_or(&saved.better_line, |deal| &deal.known_line))
    }

    fn with_known_line(saved: &SavedPuzzle, known_line: &[Cell]) -> Self {
        let mut coach = Coach::default();
        coach.note(
            &Trace::new(saved.line.start(), saved.line.scoring(), known_line),
            !saved.better_line.is_empty(),
        );
        let history = History::new(&saved.line, saved.moves_made);
        let mut puzzle = Self {
            id: saved.id,
            origin: saved.origin,
            standing: standing_points(history.present()),
            history,
            marks: saved.marks,
            // A target from before there were marks depended on the machine, and may lie below gold.
            target: saved.marks.and(saved.target),
            rival: saved.rival,
            time: saved.time,
            coach,
            request: None,
            hint: None,
            better_line: saved.better_line.clone(),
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
            marks: self.marks,
            target: self.target,
            rival: self.rival,
            better_line: self.better_line.clone(),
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

    pub fn is_over(&self) -> bool {
        self.history.board().is_over()
    }

    pub fn level(&self) -> Option<&'static Level> {
        if let Origin::Level { number } = self.origin { Level::get(number) } else { None }
    }

    /// A puzzle with goals is played for stars, and one without for medals.
    pub fn goals(&self) -> &[Goal] {
        match &self.origin {
            Origin::Retry { goal } => std::slice::from_ref(goal),
            _ => self.level().map_or(&[], |level| &level.goals),
        }
    }

    pub fn stars(&self) -> u8 {
        Goal::stars(self.goals(), self.history.present())
    }

    pub fn medal(&self) -> Option<Medal> {
        self.marks?.earned(self.history.present().score())
    }

    /// The solver cannot be beaten with its own help.
    pub fn beats_solver(&self) -> bool {
        !self.used_hints && self.target.is_some_and(|target| self.history.present().score() > target.score)
    }

    pub fn is_won(&self) -> bool {
        match self.goals() {
            [] => self.history.board().is_cleared() || self.medal().is_some(),
            _ => self.stars() > 0,
        }
    }

    /// The move that a retry offers at its start.
    pub fn better_move(&self) -> Option<Cell> {
        self.better_line.first().copied().filter(|_| self.history.moves_made() == 0)
    }

    pub fn play(&mut self, cell: Cell, today: Date) -> Result<Outcome, IllegalMove> {
        let outcome = self.history.play(cell)?;
        self.arrive();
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
        self.history.go_to(moves);
        self.arrive();
    }

    fn arrive(&mut self) {
        (self.request, self.hint) = (None, None);
        self.standing = standing_points(self.history.present());
    }

    pub fn summary(&self) -> Summary {
        Summary::of(self.history.present(), self.medal())
    }

    pub fn finish(&self, today: Date) -> Finish {
        let game = self.history.present();
        let category = Category::Puzzle(game.board().size(), game.scoring());
        let mut finish = Finish::samegame(self.id, category, game, game.score(), today);
        (finish.record.used_hints, finish.record.used_undo) = (self.used_hints, self.used_undo);
        (finish.record.target, finish.record.time) =
            (self.target.map(|target| target.score), Some(self.time));
        finish.ranked = self.goals().is_empty();
        match self.origin {
            Origin::Daily { date, on_time, kind } => {
                finish.daily = on_time.then_some(date);
                finish.feat = Some(Feat::Daily { date, kind, summary: self.summary() });
            }
            Origin::Level { number } => finish.feat = Some(Feat::Level { number, stars: self.stars() }),
            Origin::Clearable { .. } | Origin::Random { .. } | Origin::Imported | Origin::Retry { .. } => {}
        }
        finish
    }
}
