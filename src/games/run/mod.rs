//! Run: twelve stages, each with a score to reach, and a charm to pick after each.

mod charms;
mod dealer;
mod model;
mod play;

pub use model::{MODE, Run, TARGETS};
pub use play::RunScreen;

use crate::engine::help::Help;
use crate::engine::look::{Painter, pictures};
use crate::engine::screen::AnyScreen;
use crate::engine::ui::{Button, Dialog, Label, Type};
use crate::engine::{Card, Context, GameKind, Recording, Route, SetupCommand, Sizes, Words, words};
use crate::gfx::{Font, Rect, Rgba};
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Choices, Mode, Profile, Record, SavedGame};
use crate::rules::{Charm, Charms, Daily, Size};
use dealer::{SIZE, Stage};
use model::{LEVELS, best_of_day, level_of, seed_at, top_level};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

static SIZES: Sizes = Sizes::fixed(SIZE);

#[derive(Serialize, Deserialize)]
enum RunRoute {
    Today,
    Charms(Charms),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Options {
    /// From 0.
    level: u8,
}

fn chosen_level(profile: &Profile) -> u8 {
    profile.settings.choices.of::<Options>(MODE).level.min(top_level(&profile.records.progress))
}

fn help() -> Help {
    let paragraphs = vec!["help-run", "help-run-charms", "help-run-fair"];
    Help { rules: Some(dealer::rules(Charms::NONE)), paragraphs, controls: None }
        .with_keys("help-puzzle-keys")
}

fn how_far(stages_won: usize) -> Message {
    message!("run-stages-won", won = stages_won, stages = TARGETS.len())
}

fn todays_run(context: &Context) -> Option<&SavedGame> {
    context.profile().shelf(MODE).begun().find(|game| game.is_dealt_by(SIZE, Daily::seed(context.today())))
}

fn status_of_today(context: &Context) -> (Message, Rgba) {
    match (todays_run(context), best_of_day(&context.profile().records.progress, context.today())) {
        (Some(game), _) => (message!("in-progress", progress = game.progress()), context.theme().good),
        (None, Some(won)) => (how_far(won as usize), context.theme().gold),
        (None, None) => ("calendar-board-pitch".into(), context.theme().dim),
    }
}

static OF_THE_DAY: Card = Card {
    name: "run-of-the-day",
    key: 'd',
    is_default: false,
    status: Some(status_of_today),
    draw: |painter, rect| {
        let mut place = rect.centered_within(rect.w, pictures::SIDE + 22);
        painter.canvas.stamp(
            &pictures::named("picture-sun"),
            place.cut_top(pictures::SIDE, 0).centered_within(pictures::SIDE, pictures::SIDE),
        );
        Font::Bold.pen(painter.theme.paper).draw_in(
            painter.canvas,
            place,
            &painter.context.today().day().to_string(),
        );
    },
    route: |_| Route::own(MODE, &RunRoute::Today),
};

pub struct RunKind;

impl GameKind for RunKind {
    fn mode(&self) -> Mode {
        MODE
    }

    fn words(&self) -> Words {
        Words { name: "run", title: "run-title", pitch: "run-pitch" }
    }

    fn draw_card(&self, painter: &mut Painter, rect: Rect) {
        let all = [Charm::Rocket, Charm::Crown, Charm::Cherries, Charm::Rainbow].map(charms::picture);
        charms::draw_all(painter, rect.centered_within(2 * pictures::SIDE + 4, 2 * pictures::SIDE), &all);
    }

    fn help(&self, _: Option<Category>) -> Help {
        help()
    }

    fn deal(&self, _: Size, seed: u64, context: &mut Context) -> Box<dyn AnyScreen> {
        Box::new(RunScreen::new(Run::new(context.new_id(), seed), context))
    }

    fn read_save(&self, json: &RawValue) -> serde_json::Result<SavedGame> {
        SavedGame::read::<Run>(json)
    }

    fn resume(&self, game: &SavedGame, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(Box::new(RunScreen::new(game.state::<Run>()?.clone(), context)))
    }

    fn open(&self, route: &RawValue, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        match (serde_json::from_str(route.get()).ok()?, todays_run(context).cloned()) {
            (RunRoute::Charms(held), _) => Some(Box::new(charms::CharmScreen(held))),
            (RunRoute::Today, None) => Some(self.deal(SIZE, Daily::seed(context.today()), context)),
            (RunRoute::Today, Some(game)) => {
                context.resume(&game);
                self.resume(&game, context)
            }
        }
    }

    fn sizes(&self) -> &'static Sizes {
        &SIZES
    }

    /// A number that was typed may already name its level.
    fn deal_as_chosen(&self, _: Size, seed: u64, profile: &Profile) -> Route {
        Route::Deal(
            MODE,
            SIZE,
            if seed == seed_at(0, seed) { seed_at(chosen_level(profile), seed) } else { seed },
        )
    }

    fn add_options(&self, dialog: &mut Dialog<SetupCommand>, _: &dyn Fn(&mut Dialog<SetupCommand>)) {
        let (profile, dim) = (dialog.ui.context.profile(), dialog.ui.theme.dim);
        let button = |level: u8| {
            let choices = profile.settings.choices.with(MODE, |options: &mut Options| options.level = level);
            let button = Button::new(("run-level", level.into()), SetupCommand::Choose(choices))
                .label(words::number(u32::from(level) + 1));
            button
                .about("run-level")
                .chosen(level == chosen_level(profile))
                .enabled(level <= top_level(&profile.records.progress))
        };
        dialog.caption("run-level");
        dialog.buttons((0..LEVELS).map(button).collect(), LEVELS.into());
        dialog.text(Label::named("run-levels-note", Type::Body, dim));
    }

    fn explain_seed(&self, _: Size, _: &Choices) -> Option<Message> {
        Some("seed-same-for-all".into())
    }

    fn describe(&self, game: &SavedGame, _: &Profile) -> [Message; 2] {
        [game.state().map_or("run".into(), play::name_of), game.progress()]
    }

    fn replay(&self, ending: &SavedGame) -> Option<Route> {
        let recording = |stage: &Stage| {
            let verdict = if stage.is_won() { "run-replay-won" } else { "run-replay-lost" };
            let caption = message!(verdict, goal = stage.target, points = stage.game.score());
            Recording { caption: Some(caption), ..stage.game.clone().into() }
        };
        Some(Route::Replay(ending.state::<Run>()?.stages().iter().map(recording).collect(), None))
    }

    fn describe_record(&self, record: &Record) -> Option<Message> {
        Some(words::list([
            how_far(record.turns?),
            words::named("run-level", words::number(u32::from(level_of(record.seed?)) + 1)),
        ]))
    }

    fn totals(&self, context: &Context) -> Message {
        message!("games-played", played = context.profile().records.progress.totals(MODE).played)
    }

    fn is_in_arcade(&self) -> bool {
        true
    }

    fn side_card(&self) -> Option<&'static Card> {
        Some(&OF_THE_DAY)
    }
}
