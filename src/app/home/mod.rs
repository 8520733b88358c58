//! The home screen: every game is a press or two away.

mod cards;
mod layout;
mod show;

use super::help::HelpScreen;
use super::records::RecordsScreen;
use super::screen::{Lifecycle, Screen};
use super::settings::SettingsScreen;
use super::setup::{self, SetupScreen};
use super::ui::Ui;
use super::{Context, Effect, Input, Navigation, Start};
use crate::coach::{Answer, Question, Topic};
use crate::gfx::Rect;
use crate::profile::{Mode, SavedGame};
use crate::rules::Dice;
use cards::Card;
use show::Show;
use std::time::Duration;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Continue,
    Play(Card),
    SetUp(Mode),
    Ladder,
    Records,
    Settings,
    /// Shows or hides the ways to bring in a board.
    Import(bool),
    Paste,
    OpenFile,
    Help,
    Quit,
}

pub struct HomeScreen {
    show: Show,
    is_importing: bool,
}

impl HomeScreen {
    pub fn new(scenery_seed: u64, context: &Context) -> Self {
        Self { show: Show::new(Dice::new(scenery_seed), context), is_importing: false }
    }
}

/// The game in progress that was open last.
fn latest(context: &Context) -> Option<&SavedGame> {
    let modes = std::iter::once(context.settings().choices.mode).chain(Mode::ALL);
    modes.flat_map(|mode| context.profile().shelf(mode).games()).find(|game| game.is_under_way())
}

impl Screen for HomeScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        ui.decoration("show", ui.style.shape.bounds(), |painter, screen| self.show.draw(painter, screen));
        layout::lay_out(ui, area, latest(ui.context));
        if self.is_importing {
            layout::import_dialog(ui);
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        self.is_importing = false;
        match command {
            Command::Continue => {
                context.go(Navigation::Start(latest(context).cloned().map_or(Start::Title, Start::Saved)))
            }
            Command::Play(card) => {
                let start = match (card, card.in_progress(context).cloned()) {
                    (Card::Journey, _) if context.profile().records.progress.stars() == 0 => Start::Level(1),
                    (Card::Journey, _) => Start::Map,
                    (Card::Daily, _) => Start::Calendar,
                    (Card::Game(_), Some(game)) => Start::Saved(game),
                    (Card::Game(mode), None) => setup::new_game(mode, context.new_seed(), context),
                };
                context.go(Navigation::Start(start));
            }
            Command::SetUp(mode) => context.push(SetupScreen::new(mode)),
            Command::Ladder => {
                let is_new = context.profile().records.progress.rung(0) == 0;
                context.go(Navigation::Start(if is_new { Start::Rung(0) } else { Start::Ladder }));
            }
            Command::Records => context.push(RecordsScreen::new(context)),
            Command::Settings => context.push(SettingsScreen),
            Command::Import(is_open) => self.is_importing = is_open,
            Command::Paste => context.emit(Effect::Paste),
            Command::OpenFile => context.emit(Effect::Open),
            Command::Help => context.push(HelpScreen::new(None, context)),
            Command::Quit => context.emit(Effect::Quit),
        }
    }
}

impl Lifecycle for HomeScreen {
    fn input(&mut self, input: &Input, context: &mut Context) {
        if matches!(input, Input::Resize(_) | Input::Focus(true)) {
            self.show.wake(context);
        }
    }

    fn enter(&mut self, context: &mut Context) {
        self.show.wake(context);
    }

    fn close_overlay(&mut self) {
        self.is_importing = false;
    }

    fn has_overlay(&self) -> bool {
        self.is_importing
    }

    fn next_event(&self, context: &Context) -> Option<Duration> {
        self.show.next_move_at(context)
    }

    fn event(&mut self, context: &mut Context) {
        self.show.play_move(context);
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.show.next_frame(context)
    }

    fn topic(&self, context: &Context) -> Option<Topic> {
        self.show.topic(context)
    }

    fn question(&self, context: &Context) -> Option<Question> {
        self.show.question(context)
    }

    fn learn(&mut self, answer: &Answer, context: &mut Context) {
        self.show.learn(answer, context);
    }
}
