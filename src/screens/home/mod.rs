//! The home screen: every game is a press or two away.

pub(super) mod cards;
mod layout;
mod show;

use super::install;
use super::more::Choice;
use crate::coach::Question;
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::Ui;
use crate::engine::{Context, Input, Route};
use crate::games;
use crate::gfx::Rect;
use crate::profile::SavedGame;
use crate::rules::Dice;
use crate::sound::Track;
use crate::tier::Tier;
use cards::Offer;
use show::Show;

#[derive(Clone)]
pub enum Command {
    Continue,
    Play(Offer),
    Choose(Choice),
}

pub struct HomeScreen {
    show: Show,
}

impl HomeScreen {
    pub fn new(scenery_seed: u64, context: &Context) -> Self {
        Self { show: Show::new(Dice::new(scenery_seed), context) }
    }
}

/// The game in progress that was open last.
fn latest(context: &Context) -> Option<&SavedGame> {
    let modes = context.choices().mode.into_iter().chain(games::modes());
    modes.flat_map(|mode| context.profile().shelf(mode).games()).find(|game| game.is_under_way())
}

impl Screen for HomeScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        ui.decoration("show", ui.style.shape.bounds(), |painter, screen| self.show.draw(painter, screen));
        layout::lay_out(ui, area, latest(ui.context));
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Continue => context.start(latest(context).map_or(Route::Home, Route::from)),
            Command::Play(offer) => {
                let route = offer.route(context);
                context.start(route);
            }
            Command::Choose(Choice::Open(route)) => context.push(route),
            Command::Choose(Choice::Emit(effect)) => context.emit(effect),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Event::Entered = event
            && let Some(offer) = install::due(context)
        {
            return context.push(offer);
        }
        match event {
            Event::Entered | Event::Input(Input::Resize(_) | Input::Focus(true)) => self.show.wake(context),
            Event::Reply(reply) => {
                if let Some(choice) = reply.downcast_ref::<Choice>() {
                    self.run(Command::Choose(choice.clone()), context);
                }
            }
            Event::Due => self.show.play_move(context),
            Event::Answer(answer) => self.show.learn(answer, context),
            _ => {}
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        Info {
            next_event: self.show.next_move_at(context),
            next_frame: self.show.next_frame(context),
            topic: self.show.topic(context),
            music: Some((Track::Home, Tier::Big)),
            ..Info::default()
        }
    }

    fn question(&self, context: &Context) -> Option<Question> {
        self.show.question(context)
    }
}
