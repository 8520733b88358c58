//! The screen of Puzzle mode: SameGame without a clock, and with a coach.

mod buttons;
mod coach;
mod deal;
mod draw;
mod game;
mod history;
mod panel;
mod question;
mod review;
mod review_view;
mod rewind;
mod share;

pub use deal::{Award, Deal};
pub use game::{Clearability, Puzzle, Request};
pub use question::{Answer, Purpose, Question, Topic, key_of};
pub use rewind::Rewound;

use super::board::BoardView;
use super::button::Buttons;
use super::context::{Context, Navigation};
use super::look::{Painter, hud};
use super::motion::{Moment, Roller, earliest, ms};
use super::screen::{Screen, wrap};
use super::{Effect, Input, Key};
use crate::profile::{Mode, Origin, SavedGame};
use crate::rules::{Cell, Game};
use crate::sound::Sound;
use buttons::Command;
use review_view::ReviewView;
use std::time::Duration;

/// The lines of the ending appear one by one over this time.
const TALLY: Duration = ms(900);

pub struct PuzzleScreen {
    pub puzzle: Puzzle,
    pub view: BoardView,
    /// The keyboard's cell, while the keyboard is in use.
    cursor: Option<Cell>,
    score: Roller,
    tally: Moment,
    pub review: Option<ReviewView>,
    is_sharing: bool,
}

impl PuzzleScreen {
    pub fn deal(deal: Deal, context: &mut Context) -> Self {
        // The same deal keeps the same target, which a second search would not quite find again.
        let same_deal = context.profile.shelf(Mode::Puzzle).games().find_map(|game| match game {
            SavedGame::Puzzle(saved) if saved.line.after(0) == deal.game.after(0) => saved.target,
            _ => None,
        });
        Self::new(Puzzle::new(context.dice.bits(), deal, same_deal), context)
    }

    pub fn new(puzzle: Puzzle, context: &mut Context) -> Self {
        let screen = Self {
            view: BoardView::on_stage(puzzle.history.board().size(), context),
            cursor: None,
            score: Roller::new(puzzle.history.present().score()),
            tally: Moment::default(),
            review: None,
            is_sharing: false,
            puzzle,
        };
        screen.save(context);
        screen
    }

    fn wanted_search(&self) -> Option<(usize, Purpose)> {
        let Puzzle { history, coach, .. } = &self.puzzle;
        self.puzzle.wanted_search().or_else(|| self.review.as_ref()?.analysis.next_search(history, coach))
    }

    pub fn topic(&self) -> Option<Topic> {
        Some(self.puzzle.topic(self.wanted_search()?))
    }

    pub fn question(&self) -> Option<Question> {
        Some(self.puzzle.question(self.wanted_search()?))
    }

    /// Lets `consult` ask or tell the coach something, and shows what comes of it.
    fn consult(&mut self, context: &mut Context, consult: impl FnOnce(&mut Puzzle)) {
        let (moves, hint) = (self.puzzle.history.moves_made(), self.puzzle.hint());
        consult(&mut self.puzzle);
        if self.puzzle.hint() != hint {
            self.cursor = self.puzzle.hint();
        }
        if let Some(review) = &mut self.review {
            review.update(&self.puzzle.history, &self.puzzle.coach);
        }
        if self.puzzle.history.moves_made() < moves { self.jump(context) } else { self.save(context) }
    }

    fn shows_result(&self, now: Duration) -> bool {
        self.puzzle.is_over() && now >= self.view.rests_at() && !self.is_sharing
    }

    fn save(&self, context: &mut Context) {
        if !self.puzzle.is_over() {
            context.keep(SavedGame::Puzzle(self.puzzle.to_saved()));
        }
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        let before = self.puzzle.history.board().clone();
        let outcome = match self.puzzle.play(cell, context.today) {
            Ok(outcome) => outcome,
            Err(_) if before.get(cell).is_some() => return self.view.refuse(cell, context),
            Err(_) => return,
        };
        let points = self.puzzle.history.line().scoring().group_points(outcome.removed.len());
        self.view.celebrate_move(&before, &outcome, points, context);
        self.arrive(context);
        if self.puzzle.is_over() {
            self.finish(context);
        }
    }

    /// Follows every change of position.
    fn arrive(&mut self, context: &mut Context) {
        self.score.set(self.puzzle.history.present().score(), context);
        self.save(context);
    }

    fn go_back_to(&mut self, moves: usize, context: &mut Context) {
        self.puzzle.go_back_to(moves);
        self.jump(context);
    }

    /// Shows a position that no move led to.
    fn jump(&mut self, context: &mut Context) {
        self.review = None;
        self.view.settle();
        context.play(Sound::Undo);
        self.arrive(context);
    }

    fn finish(&mut self, context: &mut Context) {
        context.finish(self.puzzle.finish(context.today));
        let game = self.puzzle.history.present();
        let delay = self.view.rests_at().saturating_sub(context.now);
        self.tally =
            Moment::new(context.now + delay, if context.animates() { TALLY } else { Duration::ZERO });
        let is_win = game.board().is_cleared() || self.puzzle.award().is_some();
        context.play_after(delay, if is_win { Sound::Win } else { Sound::GameOver });
        if is_win {
            self.view.flourishes.confetti(context, hud::STAGE.center(), delay);
        }
    }

    /// Deals another board of the same kind.
    fn deal_next(&mut self, context: &mut Context) {
        let (size, seed) = (self.puzzle.history.board().size(), context.dice.short_seed());
        let is_random = matches!(self.puzzle.origin, Origin::Random { .. });
        *self = Self::deal(
            if is_random { Deal::random(size, seed) } else { Deal::clearable(size, seed) },
            context,
        );
    }

    fn watch_best_line(&mut self, context: &mut Context) {
        let Some(review) = &self.review else { return };
        let mut game: Game = review.game.clone();
        for cell in self.puzzle.coach.line(game.board()) {
            game.play(cell).expect("the coach's lines are legal");
        }
        context.go(Navigation::Replay { title: "SOLVER", game, from_move: review.index() });
    }

    fn press(&mut self, key: Key, context: &mut Context) {
        let size = self.puzzle.history.board().size();
        match (self.cursor, key.direction()) {
            (Some(Cell { col, row }), Some(to)) => {
                self.cursor = Some(Cell::new(wrap(col, to.x, size.cols()), wrap(row, -to.y, size.rows())));
            }
            (Some(cell), None) if key.confirms() => self.play(cell, context),
            (None, direction) if direction.is_some() || key.confirms() => {
                let pointed = context.pointer.and_then(|at| self.view.layout.cell_at(at));
                self.cursor = self.puzzle.hint().or(pointed).or(Some(Cell::new(0, 0)));
            }
            _ => {}
        }
    }
}

impl Screen for PuzzleScreen {
    type Command = Command;

    fn buttons(&self, context: &Context) -> Buttons<Command> {
        self.list_buttons(context)
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let made = self.puzzle.history.moves_made();
        match command {
            Command::Undo => self.go_back_to(made - 1, context),
            Command::Redo => {
                self.puzzle.history.redo_move().into_iter().for_each(|cell| self.play(cell, context))
            }
            Command::GoBackTo(moves) => self.go_back_to(moves, context),
            Command::Hint => self.consult(context, Puzzle::ask_for_hint),
            Command::Verdict => self.consult(context, Puzzle::ask_for_verdict),
            Command::Rewind => self.consult(context, Puzzle::ask_for_rewind),
            Command::Previous => context.bring_back(Mode::Puzzle, self.puzzle.id),
            Command::NewBoard => self.deal_next(context),
            Command::Review => {
                self.puzzle.was_reviewed = true;
                self.review = Some(ReviewView::new(&self.puzzle.history, &self.puzzle.coach));
            }
            Command::ShowMove(index) => {
                self.review.iter_mut().for_each(|review| review.show(index, &self.puzzle.history))
            }
            Command::Watch => self.watch_best_line(context),
            Command::Share => self.is_sharing = true,
            Command::Copy => self.copy(context),
            Command::Paste => context.effects.push(Effect::Paste),
            Command::Export => self.export(context),
            Command::Close => (self.review, self.is_sharing) = (None, false),
            Command::Help => context.go(Navigation::Help),
            Command::Menu => context.go(Navigation::Back),
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        let is_playing = !self.is_sharing && !self.puzzle.is_over();
        match (input, &mut self.review) {
            (Input::Answer(answer), _) => self.consult(context, |puzzle| puzzle.learn(answer)),
            (_, Some(review)) if !review.is_settled => {}
            (&Input::Click(at), Some(review)) => {
                review.index_at(at).into_iter().for_each(|index| review.show(index, &self.puzzle.history))
            }
            (&Input::Wheel(notches), Some(review)) => {
                review.show(review.index().saturating_add_signed(-notches as isize), &self.puzzle.history)
            }
            (_, Some(_)) => {}
            _ if !is_playing => {}
            (Input::Pointer(Some(_)), _) => self.cursor = None,
            (&Input::Click(at), _) => {
                self.cursor = None;
                if let Some(cell) = self.view.tile_at(self.puzzle.history.board(), at, context.now) {
                    self.play(cell, context);
                }
            }
            (&Input::Key(key), _) => self.press(key, context),
            _ => {}
        }
    }

    fn next_wake(&self, context: &Context) -> Option<Duration> {
        earliest([
            self.view.next_frame(context),
            self.score.roll.next_frame(context),
            self.tally.next_frame(context),
        ])
    }

    fn draw(&self, painter: &mut Painter) {
        if let Some(review) = &self.review {
            return review.draw(painter, &self.puzzle.history, &self.puzzle.coach);
        }
        self.draw_stage(painter);
        self.draw_panel(painter);
    }
}
