//! The screen of Puzzle mode: SameGame without a clock, and with a coach.

mod coach;
mod deal;
mod game;
mod goals;
mod hint;
mod history;
mod layout;
mod level_result;
mod medal_bar;
mod menus;
mod remark;
mod requests;
mod result;
mod rewind;

use crate::coach::{Answer, Purpose, Question, Topic};
pub use deal::Deal;
pub use game::Puzzle;
pub use hint::Depth;
pub use requests::{Clearability, Request};
pub use rewind::Rewound;

use super::board::{BoardView, speech};
use super::controls::{Common, wrap};
use super::help::Rules;
use super::motion::{Moment, Roller, earliest, ms};
use super::replay::Recording;
use super::review::ReviewScreen;
use super::screen::{Lifecycle, Screen};
use super::share::ShareScreen;
use super::ui::{Grid, Ui};
use super::{Context, Effect, Input, Key, Navigation, Route, Start, words};
use crate::formats::{write_exact_id, write_moves};
use crate::gfx::Rect;
use crate::journey::Chapter;
use crate::profile::{GameId, Mode, Origin, SavedGame};
use crate::rules::{Cell, Game};
use crate::sound::Sound;
use std::time::Duration;

/// The lines of the ending appear one by one over this time.
const TALLY: Duration = ms(900);
/// A longer wait for the player's next input is a break, and not time spent solving.
const LONGEST_THOUGHT: Duration = ms(300_000);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    Undo,
    Redo,
    GoBackTo(usize),
    Hint,
    Verdict,
    Rewind,
    NewBoard,
    Menu,
    Share,
    Files,
    Copy,
    Paste,
    OpenFile,
    Export,
    SaveFilm,
    Review,
    OpenLevel(usize),
    /// Goes back to the map, the calendar, the review or home.
    Leave,
    CloseOverlay,
    Common(Common),
}

/// What lies over the board.
enum Overlay {
    Menu,
    Files,
}

pub struct PuzzleScreen {
    puzzle: Puzzle,
    overlay: Option<Overlay>,
    view: BoardView,
    /// The keyboard's cell, or the hinted one, until the pointer takes over.
    cursor: Option<Cell>,
    score: Roller,
    tally: Moment,
}

impl PuzzleScreen {
    pub fn deal(deal: Deal, context: &mut Context) -> Self {
        Self::new(Puzzle::new(context.new_id(), deal), context)
    }

    pub fn new(puzzle: Puzzle, context: &mut Context) -> Self {
        let (view, score) = (BoardView::gleaming(context), Roller::new(puzzle.history.present().score()));
        let mut screen = Self { puzzle, overlay: None, view, cursor: None, score, tally: Moment::default() };
        screen.save(context);
        screen
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn save(&mut self, context: &mut Context) {
        if self.puzzle.has_helped {
            context.note_help(self.puzzle.history.line().start());
        }
        self.puzzle.inherit_help(&context.profile().records.progress);
        if !self.puzzle.is_over() {
            context.keep(SavedGame::Puzzle(self.puzzle.to_saved()));
        }
    }

    /// Lets `consult` ask or tell the coach something, and shows what comes of it.
    fn consult(&mut self, context: &mut Context, consult: impl FnOnce(&mut Puzzle)) {
        let (moves, hint) = (self.puzzle.history.moves_made(), self.puzzle.hint());
        consult(&mut self.puzzle);
        if self.puzzle.hint() != hint {
            self.cursor = self.puzzle.hint();
            if let Some(cell) = self.cursor {
                let game = self.puzzle.history.present();
                context.announce(|| {
                    words::named("spoken-suggested", speech::describe(game.board(), game.scoring(), cell))
                });
            }
        }
        if self.puzzle.history.moves_made() < moves { self.jump(context) } else { self.save(context) }
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        // Another running copy may have given some since the last move.
        self.puzzle.inherit_help(&context.profile().records.progress);
        let before = self.puzzle.history.board().clone();
        let outcome = match self.puzzle.play(cell, context.today()) {
            Ok(outcome) => outcome,
            Err(_) if before.get(cell).is_some() => return self.view.refuse(cell, context),
            Err(_) => return,
        };
        let game = self.puzzle.history.present();
        self.view.celebrate_move(
            &before,
            &outcome,
            game.scoring().group_points(outcome.removed.len()),
            context,
        );
        context.announce(|| speech::popped(&before, game.scoring(), cell, outcome.removed.len()));
        self.score.set(game.score(), context);
        if self.puzzle.is_over() { self.finish(context) } else { self.save(context) }
    }

    fn go_back_to(&mut self, moves: usize, context: &mut Context) {
        self.puzzle.go_back_to(moves);
        self.jump(context);
    }

    /// Shows a position that no move led to.
    fn jump(&mut self, context: &mut Context) {
        (self.overlay, self.view) = (None, BoardView::default());
        self.score.set(self.puzzle.history.present().score(), context);
        context.play(Sound::Undo);
        let tiles = self.puzzle.history.board().tiles_left();
        context.announce(|| words::named("undo", crate::message!("tiles-remaining", tiles = tiles)));
        self.save(context);
    }

    fn finish(&mut self, context: &mut Context) {
        context.finish(self.puzzle.finish(context.today()));
        let delay = self.view.rests_at().saturating_sub(context.now());
        self.tally =
            Moment::new(context.now() + delay, if context.animates() { TALLY } else { Duration::ZERO });
        let is_win = self.puzzle.is_won();
        context.play_after(delay, if is_win { Sound::Win } else { Sound::GameOver });
        if is_win {
            self.view.flourishes.confetti(context, delay);
        }
    }

    fn export(&self) -> Effect {
        let game = self.puzzle.history.present();
        let moves = format!(
            "# {} points with --scoring {}\n{}",
            game.score(),
            game.scoring(),
            write_moves(game.moves())
        );
        Effect::Export { board: game.start().to_string(), moves }
    }

    fn steer(&mut self, key: Key, context: &mut Context) {
        let size = self.puzzle.history.board().size();
        match (self.cursor, key.direction()) {
            (Some(Cell { col, row }), Some(to)) => {
                self.cursor = Some(Cell::new(wrap(col, to.x, size.cols()), wrap(row, -to.y, size.rows())));
            }
            (Some(cell), None) if key.confirms() => self.play(cell, context),
            (None, direction) if direction.is_some() || key.confirms() => {
                self.cursor = self.puzzle.hint().or(Some(Cell::new(0, 0)));
            }
            _ => {}
        }
    }
}

impl Screen for PuzzleScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        layout::lay_out(self, ui, area);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        // A menu has done its job with any choice but Help.
        let is_help = matches!(command, Command::Common(Common::Help));
        let menu = self.overlay.take_if(|_| !is_help);
        let (history, start) = (&self.puzzle.history, self.puzzle.history.line().start());
        match command {
            Command::Point(grid) => {
                if let Some(cell) = self.view.pointed(&grid, history.board(), context) {
                    self.play(cell, context);
                }
            }
            Command::Undo => self.go_back_to(history.moves_made().saturating_sub(1), context),
            Command::Redo => {
                if let Some(cell) = history.redo_move() {
                    self.play(cell, context);
                }
            }
            Command::GoBackTo(moves) => self.go_back_to(moves, context),
            Command::Hint => {
                self.consult(context, Puzzle::ask_for_hint);
                self.cursor = self.puzzle.hint().or(self.cursor);
            }
            Command::Verdict => self.consult(context, Puzzle::ask_for_verdict),
            Command::Rewind => self.consult(context, Puzzle::ask_for_rewind),
            Command::NewBoard => {
                let deal = if matches!(self.puzzle.origin, Origin::Random { .. }) {
                    Deal::random
                } else {
                    Deal::clearable
                };
                let mut next = deal(start.size(), context.new_seed());
                if matches!(self.puzzle.origin, Origin::Random { .. } | Origin::Clearable { .. }) {
                    next = next.scored(history.line().scoring());
                }
                context.go(Navigation::Start(Start::Puzzle(next)));
            }
            Command::Menu => self.overlay = menu.is_none().then_some(Overlay::Menu),
            Command::Share => {
                let result = self.puzzle.is_over().then(|| (self.puzzle.summary(), self.puzzle.used_hints));
                context.push(ShareScreen::new(self.puzzle.origin, history.present(), result));
            }
            Command::Files => self.overlay = Some(Overlay::Files),
            Command::OpenLevel(number) => context.go(Navigation::Start(Start::Level(number))),
            Command::Leave => context.go(Navigation::Back),
            Command::Copy => context.emit(Effect::Copy(write_exact_id(start, history.line().scoring()))),
            Command::Paste => context.emit(Effect::Paste),
            Command::OpenFile => context.emit(Effect::Open),
            Command::Export => context.emit(self.export()),
            Command::SaveFilm => context.save_film(history.present()),
            Command::Review => {
                let (used_hints, target) =
                    (self.puzzle.used_hints, self.puzzle.target.map(|target| target.score));
                context.push(ReviewScreen::new(Recording {
                    used_hints,
                    target,
                    ..history.present().clone().into()
                }));
            }
            Command::CloseOverlay => self.overlay = None,
            Command::Common(common) => common.run(context),
        }
    }
}

impl Lifecycle for PuzzleScreen {
    fn input(&mut self, input: &Input, context: &mut Context) {
        match *input {
            Input::Pointer(_) => self.cursor = None,
            _ if self.overlay.is_some() || self.puzzle.is_over() => {}
            Input::Key(key) => self.steer(key, context),
            Input::Cell { col, row, is_pressed } => {
                let cell = speech::upside_down(self.puzzle.history.board(), col, row);
                self.cursor = Some(cell);
                if is_pressed {
                    self.play(cell, context);
                }
            }
            _ => {}
        }
    }

    fn elapse(&mut self, time: Duration, context: &Context) {
        if context.is_focused() && !self.puzzle.is_over() && !self.puzzle.history.line().moves().is_empty() {
            self.puzzle.time = self.puzzle.time.saturating_add(time.min(LONGEST_THOUGHT));
        }
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        earliest([
            self.view.next_frame(context),
            self.score.roll.next_frame(context),
            self.tally.next_frame(context),
        ])
    }

    fn topic(&self, _: &Context) -> Option<Topic> {
        self.puzzle.topic()
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.puzzle.question()
    }

    fn learn(&mut self, answer: &Answer, context: &mut Context) {
        self.consult(context, |puzzle| puzzle.learn(answer));
        // A quick player can be done before the target is there, and the record ranks by it.
        if answer.topic.purpose == Purpose::Target
            && self.puzzle.is_over()
            && self.puzzle.history.moves_made() > 0
        {
            context.finish(self.puzzle.finish(context.today()));
        }
    }

    fn scenery(&self) -> Option<Chapter> {
        self.puzzle.level().map(|level| Chapter::of_level(level.number))
    }

    fn deal(&self) -> Option<Game> {
        Some(self.puzzle.history.present().after(0))
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Game(SavedGame::Puzzle(self.puzzle.to_saved()).into()))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.puzzle.id)
    }

    fn has_overlay(&self) -> bool {
        self.overlay.is_some()
    }

    fn enter(&mut self, context: &mut Context) {
        self.save(context);
        context.announce(|| "spoken-keys".into());
    }

    fn rules(&self, _: &Context) -> Option<Rules> {
        let scoring = self.puzzle.history.line().scoring();
        Some(match self.puzzle.origin {
            Origin::Level { .. } => Rules::Level,
            Origin::Retry { .. } => Rules::Retry(scoring),
            _ => Rules::Puzzle(scoring),
        })
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::Puzzle)
    }
}
