//! The screen of Classic SameGame.

mod draw;

use super::board::BoardView;
use super::button::{Button, Buttons, Look};
use super::context::{Context, Navigation};
use super::look::{Painter, hud};
use super::motion::{Moment, Roller, Tone, earliest, ms, signed};
use super::screen::{Screen, help_and_menu, previous_game};
use super::{Input, Key};
use crate::gfx::{Font, Point};
use crate::profile::{Category, Change, Finish, GameId, Mode, SavedClassic, SavedGame};
use crate::rules::Board;
use crate::rules::classic::{Classic, MOVE_TIME, PENALTY};
use crate::sound::Sound;
use std::time::Duration;

/// The countdown shows tenths of a second.
const TICK: Duration = ms(100);
/// With this little left, the bar turns red and the seconds are heard.
const URGENT: Duration = ms(2000);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    NewBoard,
    Previous,
    Pause,
    Help,
    Menu,
}

pub struct ClassicScreen {
    id: GameId,
    pub classic: Classic,
    pub view: BoardView,
    pub is_paused: bool,
    score: Roller,
    penalty: Moment,
    /// From when this game first beat the high score.
    record: Option<Moment>,
}

impl ClassicScreen {
    pub fn new(board: Board, context: &mut Context) -> Self {
        let mut screen =
            Self::resume(SavedClassic { id: context.dice.bits(), classic: Classic::new(board) }, context);
        screen.is_paused = false;
        screen.save(context);
        screen
    }

    pub fn resume(SavedClassic { id, classic }: SavedClassic, context: &Context) -> Self {
        Self {
            id,
            view: BoardView::on_stage(classic.board().size(), context),
            is_paused: !classic.is_over(),
            score: Roller::new(classic.score() as i32),
            penalty: Moment::default(),
            record: None,
            classic,
        }
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.classic.is_over()
    }

    fn shows_result(&self, now: Duration) -> bool {
        self.classic.is_over() && now >= self.view.rests_at()
    }

    fn save(&self, context: &mut Context) {
        if !self.classic.is_over() {
            context.keep(SavedGame::Classic(SavedClassic { id: self.id, classic: self.classic.clone() }));
        }
    }

    fn click(&mut self, at: Point, context: &mut Context) {
        let Some(cell) = self.view.tile_at(self.classic.board(), at, context.now) else { return };
        let (before, old_score) = (self.classic.board().clone(), self.classic.score());
        let Ok(outcome) = self.classic.play(cell) else { return self.view.refuse(cell, context) };
        let score = self.classic.score();
        self.view.celebrate_move(&before, &outcome, (score - old_score) as i32, context);
        self.score.set(score as i32, context);
        if Some(score) > context.profile.high_score {
            self.celebrate_record(context);
            context.store(Change::HighScore(score));
        }
        if self.classic.is_over() { self.finish(context) } else { self.save(context) }
    }

    fn celebrate_record(&mut self, context: &mut Context) {
        if self.record.is_some() {
            return;
        }
        // The very first score is a record too, but beating nothing deserves no fanfare.
        let had_record = context.profile.high_score.is_some();
        self.record = Some(Moment::new(context.now, if had_record { ms(1400) } else { Duration::ZERO }));
        if had_record {
            context.play_after(ms(120), Sound::Record);
            self.view.flourishes.float(
                context,
                hud::STAGE.top_center(50),
                "NEW HIGH SCORE!".into(),
                Font::Big,
                Tone::Reward,
            );
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let (game, score) = (self.classic.game(), self.classic.score() as i32);
        let category = Category::Classic(game.board().size());
        context.finish(Finish::samegame(self.id, category, game, score, context.today));
        let delay = self.view.rests_at().saturating_sub(context.now);
        let is_win = game.board().is_cleared() || self.record.is_some();
        context.play_after(delay, if is_win { Sound::Win } else { Sound::GameOver });
        if is_win {
            self.view.flourishes.confetti(context, hud::STAGE.center(), delay);
        }
    }
}

impl Screen for ClassicScreen {
    type Command = Command;

    fn buttons(&self, context: &Context) -> Buttons<Command> {
        let pause = Button::new(hud::button_row(1), if self.is_paused { "Resume" } else { "Pause" });
        let mut buttons = vec![
            Button::new(hud::button_row(2), "New board").key(Key::Char('r')).does(Command::NewBoard),
            pause.key(Key::Char('p')).enabled(!self.classic.is_over()).does(Command::Pause),
        ];
        buttons.extend(previous_game(context, Mode::Classic, self.id, 3, Command::Previous));
        buttons.extend(help_and_menu(Command::Help, Command::Menu));
        if self.is_paused {
            let resume = Button::new(draw::dialog_button(draw::PAUSE_DIALOG), "Resume");
            buttons.push(resume.key(Key::Char('p')).look(Look::Primary).does(Command::Pause));
        } else if self.shows_result(context.now) {
            let again = Button::new(draw::dialog_button(draw::RESULT_DIALOG), "Play again");
            buttons.push(again.key(Key::Char('r')).look(Look::Primary).does(Command::NewBoard));
        }
        buttons
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::NewBoard => {
                self.save(context);
                let board = Board::deal(self.classic.board().size(), context.dice.short_seed());
                *self = Self::new(board, context);
            }
            Command::Previous => context.bring_back(Mode::Classic, self.id),
            Command::Pause if self.is_paused => self.is_paused = false,
            Command::Pause => self.leave(context),
            Command::Help => context.go(Navigation::Help),
            Command::Menu => context.go(Navigation::Back),
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        match *input {
            Input::Click(at) if self.is_running() => self.click(at, context),
            Input::Focus(false) | Input::Minimized => self.leave(context),
            _ => {}
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        if !self.is_running() {
            return;
        }
        let seconds = |classic: &Classic| classic.time_left().as_millis().div_ceil(1000);
        let (seconds_before, score_before) = (seconds(&self.classic), self.classic.score());
        let penalties = self.classic.elapse(elapsed);
        if penalties > 0 {
            // Dated from when the time ran out, so that one long step draws what many short ones do.
            let now = context.now;
            context.now -= MOVE_TIME - self.classic.time_left();
            let before_last = score_before.saturating_sub((penalties - 1).saturating_mul(PENALTY));
            self.score = Roller::new(before_last as i32);
            self.score.set(self.classic.score() as i32, context);
            self.penalty = Moment::new(context.now, ms(600));
            self.view.flourishes.float(
                context,
                hud::STAGE.center(),
                signed(-(PENALTY as i32)),
                Font::Big,
                Tone::Loss,
            );
            context.now = now;
            context.play(Sound::Penalty);
        }
        if penalties > 0 || seconds(&self.classic) != seconds_before {
            if self.classic.time_left() <= URGENT {
                context.play(Sound::Tick);
            }
            self.save(context);
        }
    }

    fn next_wake(&self, context: &Context) -> Option<Duration> {
        if self.is_paused {
            return self.score.roll.next_frame(context);
        }
        let into_tick = Duration::from_nanos((self.classic.time_left().as_nanos() % TICK.as_nanos()) as u64);
        let tick = context.now + if into_tick.is_zero() { TICK } else { into_tick };
        earliest([
            self.is_running().then_some(tick),
            self.view.next_frame(context),
            self.score.roll.next_frame(context),
            self.penalty.next_frame(context),
            self.record.and_then(|record| record.next_frame(context)),
        ])
    }

    fn leave(&mut self, context: &mut Context) {
        if self.is_running() {
            self.is_paused = true;
            self.penalty = Moment::default();
            self.record = self.record.map(|_| Moment::default());
            self.save(context);
        }
    }

    fn draw(&self, painter: &mut Painter) {
        self.draw_stage(painter);
        self.draw_panel(painter);
    }
}
