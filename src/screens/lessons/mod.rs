//! Where a review opens: the player's best move, and then a few lessons that each play both futures.

mod future;
mod layout;

use crate::coach::Question;
use crate::coach::lesson::{self, Gist, Lesson};
use crate::engine::help::Help;
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::Ui;
use crate::engine::{Context, Recording, Route};
use crate::games::puzzle::Deal;
use crate::gfx::Rect;
use crate::medals::{Marks, Medal};
use crate::rules::{Color, Goal};
use future::Future;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    TurnTo(usize),
    /// Plays the better future, or the player's own.
    Play {
        is_better: bool,
    },
    TryAgain,
    Analyze,
    Close,
}

pub struct LessonsScreen {
    recording: Recording,
    /// The number, from 0, of the move that earned most.
    best_move: usize,
    /// Kept, because finding it replays the game.
    best_color: Color,
    /// Until it is answered.
    question: Option<Question>,
    marks: Marks,
    lessons: Vec<Lesson>,
    /// The best move is page 0.
    page: usize,
    future: Future,
    is_better: bool,
    /// The better future follows the player's by itself, until one is chosen.
    goes_on: bool,
}

impl LessonsScreen {
    /// `None` for a game without a move.
    pub fn new(recording: Recording, page: usize, context: &Context) -> Option<Self> {
        let game = &recording.game;
        let best_move = (0..game.moves().len()).max_by_key(|&index| game.group_sizes()[index])?;
        let future = Future::new(game, best_move, &game.moves()[best_move..=best_move], context);
        Some(Self {
            best_move,
            best_color: future.game.board().get(game.moves()[best_move])?,
            question: Some(Question::for_lessons(game)),
            marks: Marks::default(),
            lessons: Vec::new(),
            page,
            future,
            is_better: false,
            goes_on: false,
            recording,
        })
    }

    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    fn lesson(&self) -> Option<&Lesson> {
        self.lessons.get(self.page.checked_sub(1)?)
    }

    fn next_mark(&self) -> Option<(Medal, i32)> {
        self.marks.all().find(|&(_, mark)| mark > self.recording.game.score())
    }

    fn play(&mut self, is_better: bool, context: &Context) {
        let game = &self.recording.game;
        let (from, moves) = match self.lesson() {
            Some(lesson) if is_better => (lesson.own.start, &lesson.line[..lesson.shown]),
            Some(lesson) => (lesson.own.start, &game.moves()[lesson.own.clone()]),
            None => (self.best_move, &game.moves()[self.best_move..=self.best_move]),
        };
        (self.future, self.is_better, self.goes_on) =
            (Future::new(game, from, moves, context), is_better, false);
    }

    fn turn_to(&mut self, page: usize, context: &mut Context) {
        self.page = page.min(self.lessons.len());
        self.play(false, context);
        self.goes_on = self.page > 0;
        // To be shown one's own best move is no help.
        if self.page > 0 {
            context.note_help(self.recording.game.start());
        }
    }

    fn retry(&self) -> Option<Deal> {
        let (lesson, game) = (self.lesson()?, &self.recording.game);
        let before = game.after(lesson.own.start);
        let goal = match lesson.gist {
            Gist::BiggerGroup { better, .. } => Goal::Group(better),
            Gist::Clear => Goal::Clear,
            Gist::BetterEnding => Goal::Score(lesson.score - before.group_points()),
        };
        Some(Deal::retry(before.board().cropped(), game.scoring(), goal, lesson.line.clone()))
    }
}

impl Screen for LessonsScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        layout::lay_out(self, ui, area);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::TurnTo(page) => self.turn_to(page, context),
            Command::Play { is_better } => self.play(is_better, context),
            Command::TryAgain => {
                if let Some(deal) = self.retry() {
                    context.push(deal);
                }
            }
            Command::Analyze => context.push(Route::Review(self.recording.clone().into(), None)),
            Command::Close => context.back(),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Due => {
                let is_over = !self.future.step(context);
                if is_over && self.goes_on {
                    self.play(true, context);
                }
            }
            Event::Answer(answer) => {
                (self.question, self.marks) = (None, answer.marks.unwrap_or_default());
                // Beyond gold, a lesson has to be worth a ninth of the score.
                let score = self.recording.game.score();
                let gap = self.next_mark().map_or(score.abs() / 3, |(_, mark)| mark - score);
                self.lessons = lesson::choose(&answer.lessons, gap, &self.recording.advised);
                if self.page > 0 {
                    self.turn_to(self.page, context);
                }
            }
            _ => {}
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let help = match self.recording.penalty {
            Some(_) => Help::timed(self.recording.game.rules(), &["help-lessons"]),
            None => Help::untimed(self.recording.game.rules(), &["help-lessons", "help-aid"]),
        };
        Info {
            next_event: self.future.next_step_at,
            next_frame: self.future.view.next_frame(context),
            topic: self.question.as_ref().map(|question| question.topic),
            help: Some(help),
            ..Info::default()
        }
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.question.clone()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lessons(self.recording.clone().into(), self.page))
    }
}
