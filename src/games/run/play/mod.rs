//! The screen of a Run.

mod layout;

use super::dealer::SIZE;
use super::model::{MODE, Run, TARGETS, level_of, seed_at};
use super::{Options, RunRoute, charms, help, how_far};
use crate::engine::board::{self, BoardView};
use crate::engine::controls::Common;
use crate::engine::flourish::{Anchor, Award, Kind};
use crate::engine::look::Star;
use crate::engine::motion::{Roller, earliest, ms, signed};
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Grid, Ui};
use crate::engine::{Context, Recording, Route, words};
use crate::gfx::{Canvas, Rect};
use crate::journey::Chapter;
use crate::message;
use crate::message::Message;
use crate::profile::{GameState, SavedGame};
use crate::rules::{Cell, Charm, Game};
use crate::sound::{Sound, Track};
use crate::tier::Tier;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    Pick(Charm),
    ShowCharms,
    ShowProof,
    Share,
    /// At this level.
    NewRun(u8),
    Common(Common),
}

pub struct RunScreen {
    run: Run,
    view: BoardView,
    score: Roller,
    music: Tier,
    /// Of the charms that are held.
    pictures: Vec<Canvas>,
}

/// By its day, or else by its number.
pub fn name_of(run: &Run) -> Message {
    run.name().unwrap_or(message!("run-number", seed = run.seed.to_string()))
}

impl RunScreen {
    pub fn new(run: Run, context: &mut Context) -> Self {
        if !run.is_over() {
            context.keep(SavedGame::new(run.clone()));
        }
        let game = &run.stage().game;
        Self {
            view: BoardView::gleaming(context),
            score: Roller::new(game.score()),
            music: board::music_tier(game.board()),
            pictures: run.charms().iter().map(charms::picture).collect(),
            run,
        }
    }

    pub fn state(&self) -> &Run {
        &self.run
    }

    fn game(&self) -> &Game {
        &self.run.stage().game
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        let before = self.game().clone();
        if !self.view.show_attempt(&before, cell, self.run.stage_mut().game.play(cell), context) {
            return;
        }
        self.show_parts(&before, cell, context);
        let (stage, delay) = (self.run.stage(), self.view.pays_at - context.now());
        self.score.set_after(delay, stage.game.score(), context);
        self.music = board::music_tier(stage.game.board());
        if stage.is_over() {
            self.view.end_game(&stage.game, stage.is_won(), context);
        } else if (before.score() + 1..=stage.game.score()).contains(&stage.target) {
            self.view.flourishes.stamp(context, delay + ms(150), Award::Star(2, Star::Earned));
        }
        if self.run.is_won() {
            self.view.add_finale(&context.say("run-won"), context);
        }
        match self.run.is_over() {
            true => context.finish(self.run.finish(context.today())),
            false => context.keep(SavedGame::new(self.run.clone())),
        }
    }

    /// Each charm that has added to the move at `cell` is seen and heard in its turn.
    fn show_parts(&mut self, before: &Game, cell: Cell, context: &mut Context) {
        let (group, game) = (before.board().group(cell), self.game());
        let present =
            Some((Charm::Present, game.score() - game.group_points())).filter(|&(_, points)| points > 0);
        let parts: Vec<_> = before.parts(&group).chain(present).collect();
        for (place, &(charm, points)) in parts.iter().enumerate() {
            let delay = Tier::of_group(group.len()).hold() + ms(110 * place as u64 + 80);
            self.view.flourishes.add(
                context,
                delay,
                Anchor::Top,
                Kind::Chip(charms::picture(charm), signed(points), place as i32),
            );
            context.play_after(delay, Sound::Charm(place as u8));
        }
        if !parts.is_empty() {
            let part = |&(charm, points): &(Charm, i32)| {
                words::named(charms::name(charm), words::number(signed(points)))
            };
            context.announce(|| words::list(parts.iter().map(part)));
        }
    }

    fn share(&self, context: &mut Context) {
        let won = self.run.stages_won();
        let squares: String = (0..TARGETS.len())
            .map(|stage| ["🟩", "🟥", "⬛"][(stage.cmp(&won) as i32 + 1) as usize])
            .collect();
        let result = words::list([how_far(won), message!("progress-in-points", points = self.run.score())]);
        let text =
            format!("Pairfall, {}\n{}\n{squares}", context.say(name_of(&self.run)), context.say(result));
        context.share(&text, &format!("game={MODE}&seed={}", self.run.seed));
    }
}

impl Screen for RunScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        layout::lay_out(self, ui, area);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Point(_) if self.run.stage().is_over() => {
                _ = self.view.skip_to_result(&self.run.stage().game, context)
            }
            Command::Point(grid) => {
                if let Some(cell) = self.view.pointed(&grid, self.game().board(), context) {
                    self.play(cell, context);
                }
            }
            Command::Pick(charm) => {
                self.run.pick(charm);
                *self = Self::new(self.run.clone(), context);
                context.play(Sound::Star(0));
            }
            Command::ShowCharms => context.push(Route::own(MODE, &RunRoute::Charms(self.run.charms()))),
            Command::ShowProof => {
                if let Some(game) = self.run.stage().proof() {
                    context.push(Recording { solver_from: Some(0), ..game.into() }.replay());
                }
            }
            Command::Share => self.share(context),
            Command::NewRun(level) => {
                if level != level_of(self.run.seed) {
                    context
                        .choose(context.choices().with(MODE, |options: &mut Options| options.level = level));
                }
                let seed = seed_at(level, context.new_seed());
                context.start(Route::Deal(MODE, SIZE, seed));
            }
            Command::Common(common) => common.run(context),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Entered => context.announce(|| "spoken-keys".into()),
            Event::Input(input) => {
                if let Some(cell) = self.view.steer(input, self.run.stage().game.board(), None) {
                    self.play(cell, context);
                }
            }
            _ => {}
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        Info {
            next_frame: earliest([self.view.next_frame(context), self.score.roll.next_frame(context)]),
            help: Some(help()),
            // It travels through the Journey's lands, two stages in each.
            scenery: Some(Chapter::ALL[(self.run.stage_number() - 1) / 2]),
            music: Some((Track::Puzzle, self.music)),
            game: Some((MODE, self.run.id)),
            parent: Some(Route::Arcade),
            ..Info::default()
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::from(&SavedGame::new(self.run.clone())))
    }
}
