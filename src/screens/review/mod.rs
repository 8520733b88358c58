//! The full analysis of a game: each move with what it cost and why.

mod boards;
mod graph;
mod layout;
mod reasons;

use crate::coach::analysis::Analysis;
use crate::coach::{Note, Question};
use crate::engine::help::Help;
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::Ui;
use crate::engine::{Context, Recording, Route};
use crate::games::puzzle::Deal;
use crate::gfx::Rect;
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
    pub fn new(recording: Recording, opens_on: Option<usize>) -> Self {
        Self { analysis: Analysis::new(recording.game.clone()), index: 0, note: None, recording, opens_on }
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

    fn is_advised(&self, index: usize) -> bool {
        self.recording.advised.contains(&index)
    }

    /// The marked moves that were the player's own idea.
    fn mistakes(&self) -> Vec<usize> {
        self.analysis.marked().into_iter().filter(|&index| !self.is_advised(index)).collect()
    }

    /// Going round to the first.
    fn next_mistake(&self) -> Option<usize> {
        let marked = self.mistakes();
        marked.iter().find(|&&index| index > self.index).or(marked.first()).copied()
    }

    fn watch(&self, context: &mut Context) {
        let game = self.analysis.game();
        let moves = [&game.moves()[..self.index], self.analysis.line(self.index)].concat();
        if let Ok(best) = Game::replay(game.start().clone(), game.scoring(), &moves) {
            context.push(Recording { solver_from: Some(self.index), ..best.into() }.replay());
        }
    }

    fn try_again(&self, context: &mut Context) {
        if let Some(Note { before, mistake: Some(mistake), .. }) = self.note.clone() {
            let deal = Deal::retry(before, self.analysis.game().scoring(), mistake.goal, mistake.better_line);
            // On top of the review, so that the next mistake is one step back.
            context.push(deal);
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
            Command::Close => context.back(),
        }
    }

    /// Once settled, it opens on the costliest move.
    fn handle(&mut self, event: Event, context: &mut Context) {
        let Event::Answer(answer) = event else { return };
        self.analysis.learn(answer);
        let worst = self.mistakes().into_iter().max_by_key(|&index| self.analysis.cost(index));
        self.show(self.opens_on.or(worst).unwrap_or(0));
        if self.note.is_some() {
            context.note_help(self.recording.game.start());
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        let help = match self.recording.penalty {
            Some(_) => Help::timed(self.recording.game.rules(), &["help-review"]),
            None => Help::untimed(self.recording.game.rules(), &["help-review", "help-aid"]),
        };
        Info { topic: self.analysis.topic(), help: Some(help), ..Info::default() }
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.analysis.question()
    }

    fn route(&self) -> Option<Route> {
        let index = self.note.as_ref().map(|_| self.index).or(self.opens_on);
        Some(Route::Review(self.recording.clone().into(), index))
    }
}
