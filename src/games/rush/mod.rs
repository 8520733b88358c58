//! Rush: three minutes of small boards to clear, in which few first moves work.

pub mod endgame;
mod model;
mod play;
mod practice;
mod study;

pub use model::{MODE, Origin, Rush};
pub use play::RushScreen;
pub use practice::Practice;
pub use study::StudyScreen;

use crate::engine::help::Help;
use crate::engine::look::{Painter, Symbol};
use crate::engine::screen::AnyScreen;
use crate::engine::ui::{Dialog, Label, Type};
use crate::engine::{Context, GameKind, Recording, Route, SetupCommand, Sizes, Words, board};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Choices, Mode, Profile, Record, SavedGame};
use crate::rules::{Game, Size};
use model::Attempt;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

static SIZES: Sizes = Sizes::fixed(model::SIZE);

#[derive(Serialize, Deserialize)]
enum RushRoute {
    /// One that starts from the player's rating, and brings their misses back.
    Own(u64),
    /// Each game ends in its mistake. The number says which is shown.
    Study(Vec<Game>, usize),
}

impl From<RushRoute> for Route {
    fn from(route: RushRoute) -> Self {
        Self::own(MODE, &route)
    }
}

fn help() -> Help {
    Help { rules: None, paragraphs: vec!["help-rush", "help-rush-clock", "help-rush-rating"], controls: None }
        .with_keys("help-puzzle-keys")
}

fn rating(choices: &Choices) -> Message {
    message!("rush-rating", rating = Practice::of(choices).rating)
}

pub struct RushKind;

impl GameKind for RushKind {
    fn mode(&self) -> Mode {
        MODE
    }

    fn words(&self) -> Words {
        Words { name: "rush", title: "rush-title", pitch: "rush-pitch" }
    }

    fn draw_card(&self, painter: &mut Painter, rect: Rect) {
        let side = 2 * Symbol::SIDE;
        board::draw_sample(painter, rect.inset(3), "2.../21../3113", None);
        painter.symbol(Symbol::CLOCK, rect.part(rect.w - side - 3, 3, side, side), painter.theme.gold);
    }

    fn help(&self, _: Option<Category>) -> Help {
        help()
    }

    fn deal(&self, _: Size, seed: u64, context: &mut Context) -> Box<dyn AnyScreen> {
        Box::new(RushScreen::new(Rush::new(context.new_id(), seed, 0, Vec::new()), context))
    }

    fn read_save(&self, json: &RawValue) -> serde_json::Result<SavedGame> {
        SavedGame::read::<Rush>(json)
    }

    fn resume(&self, game: &SavedGame, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(Box::new(RushScreen::new(game.state::<Rush>()?.clone(), context)))
    }

    fn open(&self, route: &RawValue, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(match serde_json::from_str(route.get()).ok()? {
            RushRoute::Own(seed) => {
                let (level, returning) =
                    (Practice::of(context.choices()).first_level(), Practice::due(context));
                Box::new(RushScreen::new(Rush::new(context.new_id(), seed, level, returning), context))
            }
            RushRoute::Study(misses, shown) => Box::new(StudyScreen::new(misses, shown)?),
        })
    }

    fn sizes(&self) -> &'static Sizes {
        &SIZES
    }

    fn deal_as_chosen(&self, _: Size, seed: u64, _: &Profile) -> Route {
        RushRoute::Own(seed).into()
    }

    fn add_options(&self, dialog: &mut Dialog<SetupCommand>, _: &dyn Fn(&mut Dialog<SetupCommand>)) {
        let theme = dialog.ui.theme;
        dialog.text(Label::new("rating", rating(dialog.ui.context.choices()), Type::Body, theme.gold));
        dialog.text(Label::named("help-rush-rating", Type::Body, theme.dim));
    }

    fn describe(&self, game: &SavedGame, _: &Profile) -> [Message; 2] {
        ["rush".into(), game.progress()]
    }

    fn replay(&self, ending: &SavedGame) -> Option<Route> {
        let recording = |attempt: &Attempt| {
            let caption = match attempt {
                _ if attempt.is_solved() => message!("record-tiles", tiles = 0),
                _ if attempt.is_missed => "rush-replay-missed".into(),
                _ => "rush-time-up".into(),
            };
            Recording { caption: Some(caption), ..attempt.game.clone().into() }
        };
        Some(Route::Replay(ending.state::<Rush>()?.attempts.iter().map(recording).collect(), None))
    }

    fn describe_record(&self, record: &Record) -> Option<Message> {
        Some(message!("rush-misses", misses = record.turns?))
    }

    fn totals(&self, context: &Context) -> Message {
        let played =
            message!("games-played", played = context.profile().records.progress.totals(MODE).played);
        message!("sentences", first = played, second = rating(context.choices()))
    }

    fn is_in_arcade(&self) -> bool {
        true
    }
}
