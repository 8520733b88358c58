//! One puzzle as a plain value: its moves, what there is to win, and what help was taken.

mod deal;
mod hint;
mod objective;
mod requests;
mod rewind;
mod saved;

pub use deal::Deal;
pub use hint::{Depth, Hint};
pub use objective::{Medals, Objective, Stars};
pub use requests::{Clearability, Request};
pub use rewind::Rewound;
pub use saved::{MODE, Origin, Rival, SavedPuzzle, Target, category};

use crate::coach::{Coach, Trace};
use crate::formats::short_moves;
use crate::journey::Level;
use crate::medals::Medal;
use crate::profile::{Feat, Finish, GameId, Progress, Summary};
use crate::rules::{Cell, Game, Goal, History, IllegalMove, Outcome, PositionKey};
use jiff::civil::Date;
use std::time::Duration;

pub struct Puzzle {
    pub id: GameId,
    pub origin: Origin,
    pub history: History,
    pub objective: Objective,
    /// What the groups on the board are worth as they stand.
    pub standing: i32,
    /// Spent solving, from the first move.
    pub time: Duration,
    pub coach: Coach,
    pub request: Option<Request>,
    /// For the present position, once one was asked for and found.
    hint: Option<Hint>,
    /// The whole games whose scores hints have promised. They are saved, so that the promises hold.
    promises: Vec<Vec<Cell>>,
    /// What following only those comes to.
    promised: Coach,
    /// The positions that the moves of hints lead to, so that no review blames those.
    advised: Vec<PositionKey>,
    /// This game has had help, or an earlier one on its board.
    pub used_hints: bool,
    /// The coach has helped since the game was opened.
    pub has_helped: bool,
    used_undo: bool,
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
            promises: Vec::new(),
            advised: Vec::new(),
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
        let history = History::new(&saved.line, saved.moves_made);
        let mut puzzle = Self {
            id: saved.id,
            origin: saved.origin,
            standing: standing_points(history.present()),
            history,
            objective: Objective::of(saved),
            time: saved.time,
            coach: Coach::default(),
            request: None,
            hint: None,
            used_hints: saved.used_hints,
            used_undo: saved.used_undo,
            promises: Vec::new(),
            promised: Coach::default(),
            advised: saved.advised.clone(),
            has_helped: false,
        };
        let dealers = puzzle.trace(known_line);
        puzzle.coach.note(&dealers, !saved.better_line.is_empty());
        puzzle.raise_target((!known_line.is_empty()).then_some(dealers.score));
        saved.promises.iter().for_each(|line| puzzle.promise(line.clone()));
        puzzle.note_own_line();
        puzzle
    }

    pub fn to_saved(&self) -> SavedPuzzle {
        let medals = self.for_medals();
        SavedPuzzle {
            id: self.id,
            origin: self.origin,
            line: self.history.line().clone(),
            moves_made: self.history.moves_made(),
            marks: medals.and_then(|medals| medals.marks),
            target: self.target(),
            rival: medals.and_then(|medals| medals.rival),
            better_line: self.for_stars().map_or(Vec::new(), |stars| stars.better_line.clone()),
            promises: self.promises.clone(),
            advised: self.advised.clone(),
            time: self.time,
            used_hints: self.used_hints,
            used_undo: self.used_undo,
        }
    }

    fn trace(&self, from_the_deal: &[Cell]) -> Trace {
        Trace::new(self.history.line().start(), self.history.line().scoring(), from_the_deal)
    }

    /// A finished game of the player's is a line like any other, and may be the best one.
    fn note_own_line(&mut self) {
        if self.history.line().board().is_over() {
            self.coach.note(&self.trace(self.history.line().moves()), false);
        }
    }

    fn promise(&mut self, from_the_deal: Vec<Cell>) {
        let trace = self.trace(&from_the_deal);
        self.coach.note(&trace, true);
        self.promised.note(&trace, true);
        self.raise_target(Some(trace.score));
        self.promises.push(from_the_deal);
    }

    /// Makes sure that hints from here lead at least as far as `line` does, also after a restart.
    fn promise_from_here(&mut self, line: &[Cell]) {
        let to_come = |coach: &Coach| coach.advice(self.history.key()).map(|advice| advice.to_come);
        if to_come(&self.promised) < to_come(&self.coach) {
            self.promise([self.history.present().moves(), line].concat());
        }
    }

    fn raise_target(&mut self, known: Option<i32>) {
        if let Objective::Medals(medals) = &mut self.objective {
            medals.raise_target(known);
        }
    }

    /// Help belongs to the board, so a game goes on as helped if there has ever been any on it.
    pub fn inherit_help(&mut self, progress: &Progress) {
        let has_helped_result = match self.origin {
            Origin::Daily { date, kind, .. } => progress.day(date, kind).helped.is_some(),
            Origin::Level { number } => progress.level(number).helped.is_some(),
            _ => false,
        };
        let had_help = has_helped_result || progress.had_help(self.history.line().start());
        self.used_hints |= had_help && !self.is_over() && !self.is_guided();
    }

    pub fn is_over(&self) -> bool {
        self.origin.ends_at(self.history.present())
    }

    pub fn for_medals(&self) -> Option<&Medals> {
        if let Objective::Medals(medals) = &self.objective { Some(medals) } else { None }
    }

    pub fn for_stars(&self) -> Option<&Stars> {
        if let Objective::Stars(stars) = &self.objective { Some(stars) } else { None }
    }

    pub fn target(&self) -> Option<Target> {
        self.for_medals()?.target
    }

    pub fn level(&self) -> Option<&'static Level> {
        self.for_stars()?.level
    }

    pub fn goals(&self) -> &[Goal] {
        self.for_stars().map_or(&[], |stars| &stars.goals)
    }

    pub fn stars(&self) -> u8 {
        Goal::stars(self.goals(), self.history.present())
    }

    pub fn medal(&self) -> Option<Medal> {
        self.for_medals()?.marks?.earned(self.history.present().score())
    }

    /// The solver cannot be beaten with its own help.
    pub fn beats_solver(&self) -> bool {
        !self.used_hints && self.target().is_some_and(|target| self.history.present().score() > target.score)
    }

    pub fn is_won(&self) -> bool {
        match self.objective {
            Objective::Medals(_) => self.history.board().is_cleared() || self.medal().is_some(),
            Objective::Stars(_) => self.stars() > 0,
        }
    }

    /// The move that a retry offers at its start.
    pub fn better_move(&self) -> Option<Cell> {
        self.for_stars()?.better_line.first().copied().filter(|_| self.history.moves_made() == 0)
    }

    pub fn play(&mut self, cell: Cell, today: Date) -> Result<Outcome, IllegalMove> {
        let outcome = self.history.play(cell)?;
        self.arrive();
        if let Origin::Daily { date, on_time, .. } = &mut self.origin {
            *on_time |= *date >= today;
        }
        if self.is_over() {
            self.note_own_line();
            if let Objective::Medals(medals) = &mut self.objective {
                medals.set_marks(self.history.line());
            }
        }
        Ok(outcome)
    }

    pub fn go_back_to(&mut self, moves: usize) {
        self.used_undo = true;
        self.history.go_to(moves);
        self.arrive();
    }

    fn arrive(&mut self) {
        (self.request, self.hint) = (None, None);
        self.standing = standing_points(self.history.present());
    }

    /// The numbers, from 0, of the moves so far that hints advised.
    pub fn advised_moves(&self) -> Vec<usize> {
        let is_advised = |&index: &usize| self.advised.contains(&self.history.stops()[index + 1].key);
        (0..self.history.moves_made()).filter(is_advised).collect()
    }

    pub fn summary(&self) -> Summary {
        Summary::of(self.history.present(), self.medal(), self.advised_moves())
    }

    /// For a daily that is a later try: the score that stands as the day's result.
    pub fn earlier_score(&self, progress: &Progress) -> Option<i32> {
        let Origin::Daily { date, kind, .. } = self.origin else { return None };
        let (day, moves) = (progress.day(date, kind), short_moves::write(self.history.present().moves()));
        let is_this_game =
            day.unaided.iter().chain(&day.helped).any(|result| Some(&result.moves) == moves.as_ref());
        let (result, _) = day.worth_showing().next()?;
        (!(is_this_game && self.is_over())).then_some(result.score)
    }

    pub fn finish(&self, progress: &Progress, today: Date) -> Finish {
        let game = self.history.present();
        let category = category(game.board().size(), game.scoring());
        let mut finish = Finish::samegame(self.id, category, game, game.score(), today);
        (finish.record.used_hints, finish.record.used_undo) = (self.used_hints, self.used_undo);
        (finish.record.target, finish.record.time) =
            (self.target().map(|target| target.score), Some(self.time));
        finish.record.marks = self.for_medals().and_then(|medals| medals.marks);
        finish.record.advised = self.advised_moves();
        finish.ranked = self.for_medals().is_some();
        match self.origin {
            Origin::Daily { date, on_time, kind } => {
                finish.daily = on_time.then_some(date);
                finish.feat = Some(match self.earlier_score(progress) {
                    None => Feat::Daily { date, kind, summary: self.summary() },
                    Some(_) => Feat::LaterTry { date, kind, summary: self.summary() },
                });
            }
            Origin::Level { number } => finish.feat = Some(Feat::Level { number, stars: self.stars() }),
            Origin::Retry { .. } => finish.feat = Some(Feat::Retry),
            Origin::Clearable { .. } | Origin::Random { .. } | Origin::Imported => {}
        }
        finish
    }
}
