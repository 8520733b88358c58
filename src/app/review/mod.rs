//! The review of a game: each move with what it cost and why.

mod boards;
mod graph;
mod layout;
mod reasons;

use super::help::Rules;
use super::replay::{Recording, ReplayScreen};
use super::screen::{Lifecycle, Screen};
use super::ui::Ui;
use super::{Context, Deal, Navigation, PuzzleScreen, Route};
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
    recording: Recording,
    /// The move to show once it is settled, if not the costliest.
    opens_on: Option<usize>,
}

impl ReviewScreen {
    pub fn new(recording: Recording) -> Self {
        Self {
            analysis: Analysis::new(recording.game.clone()),
            index: 0,
            note: None,
            recording,
            opens_on: None,
        }
    }

    pub fn opening_on(self, opens_on: Option<usize>) -> Self {
        Self { opens_on, ..self }
    }

    /// The puzzle may have known a line that the review does not find.
    fn best(&self) -> i32 {
        self.analysis.best().max(self.recording.target.unwrap_or(i32::MIN))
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
            context
                .push(ReplayScreen::new(Recording { solver_from: Some(self.index), ..best.into() }, context));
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
    fn learn(&mut self, answer: &Answer, context: &mut Context) {
        self.analysis.learn(answer);
        let worst = self.analysis.marked().into_iter().max_by_key(|&index| self.analysis.cost(index));
        self.show(self.opens_on.or(worst).unwrap_or(0));
        if self.note.is_some() {
            context.note_help(self.recording.game.start());
        }
    }

    fn route(&self) -> Option<Route> {
        let index = self.note.as_ref().map(|_| self.index).or(self.opens_on);
        Some(Route::Review { recording: self.recording.clone().into(), index })
    }

    fn rules(&self, _: &Context) -> Option<Rules> {
        Some(Rules::Review {
            scoring: self.analysis.game().scoring(),
            is_timed: self.recording.penalty.is_some(),
        })
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::Puzzle)
    }
}
