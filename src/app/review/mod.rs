//! The review of a game: each move with what it cost and why.

mod boards;
mod graph;
mod layout;
mod reasons;

use super::help::Rules;
use super::replay::ReplayScreen;
use super::screen::{Lifecycle, Screen};
use super::ui::Ui;
use super::{Context, Deal, Navigation, PuzzleScreen};
use crate::coach::analysis::Analysis;
use crate::coach::{Answer, Note, Question, Topic};
use crate::gfx::Rect;
use crate::profile::Mode;
use crate::rules::Game;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Show(usize),
    /// Goes to the move that the pointer is over, along this plot.
    Seek(Rect),
    Watch,
    TryAgain,
    Close,
}

pub struct ReviewScreen {
    analysis: Analysis,
    /// The move on show, from 0.
    index: usize,
    /// The note on that move. There is none until the analysis is settled.
    note: Option<Note>,
    used_hints: bool,
    /// `None` for a game without a clock.
    penalty: Option<i32>,
}

impl ReviewScreen {
    pub fn new(game: Game) -> Self {
        Self { analysis: Analysis::new(game), index: 0, note: None, used_hints: false, penalty: None }
    }

    /// Says on screen whether the game had hints.
    pub fn hinted(self, used_hints: bool) -> Self {
        Self { used_hints, ..self }
    }

    /// For a game of Classic, with the points that its clock took.
    pub fn timed(self, penalty: Option<i32>) -> Self {
        Self { penalty, ..self }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    fn show(&mut self, index: usize) {
        let judged = self.analysis.judged();
        self.index = index.min(judged.end.saturating_sub(1)).max(judged.start);
        self.note = self.analysis.note(self.index);
    }

    /// The next marked move, going round to the first.
    fn next_mistake(&self) -> Option<usize> {
        let marked = self.analysis.marked();
        marked.iter().find(|&&index| index > self.index).or(marked.first()).copied()
    }

    fn watch(&self, context: &mut Context) {
        let game = self.analysis.game();
        let moves = [&game.moves()[..self.index], self.analysis.line(self.index)].concat();
        if let Ok(best) = Game::replay(game.start().clone(), game.scoring(), &moves) {
            context.push(ReplayScreen::of_solver(best, self.index, context));
        }
    }

    fn try_again(&self, context: &mut Context) {
        if let Some(Note { before, mistake: Some(mistake), .. }) = self.note.clone() {
            let deal = Deal::retry(before, self.analysis.game().scoring(), mistake.goal, mistake.better_line);
            // On top of the review, so that the next mistake is one step back.
            let retry = PuzzleScreen::deal(deal, context);
            context.push(retry);
        }
    }
}

impl Screen for ReviewScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        match &self.note {
            Some(note) => layout::lay_out(self, note, ui, area),
            None => layout::waiting(&self.analysis, ui, area),
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Show(index) => self.show(index),
            Command::Seek(plot) => {
                let judged = self.analysis.judged();
                self.show(judged.start + context.pointer_along(plot, judged.len()));
            }
            Command::Watch => self.watch(context),
            Command::TryAgain => self.try_again(context),
            Command::Close => context.go(Navigation::Back),
        }
    }
}

impl Lifecycle for ReviewScreen {
    fn topic(&self, _: &Context) -> Option<Topic> {
        self.analysis.topic()
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.analysis.question()
    }

    /// Once settled, it opens on the costliest move.
    fn learn(&mut self, answer: &Answer, _: &mut Context) {
        self.analysis.learn(answer);
        let worst = self.analysis.marked().into_iter().max_by_key(|&index| self.analysis.cost(index));
        self.show(worst.unwrap_or(0));
    }

    fn rules(&self, _: &Context) -> Option<Rules> {
        Some(Rules::Review { scoring: self.analysis.game().scoring(), is_timed: self.penalty.is_some() })
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::Puzzle)
    }
}
