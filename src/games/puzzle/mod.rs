//! Puzzle: SameGame with a coach and no clock. The Journey and the daily boards are puzzles too.

mod cards;
mod daily;
mod help;
mod journey;
mod model;
mod open;
mod play;
mod route;
mod share;

pub use cards::journey_route;
pub use model::{
    Clearability, Deal, Depth, MODE, Origin, Puzzle, Request, Rewound, Rival, SavedPuzzle, Target, category,
};
pub use play::PuzzleScreen;
pub use route::PuzzleRoute;

use crate::engine::help::Help;
use crate::engine::look::{Metal, Painter};
use crate::engine::screen::AnyScreen;
use crate::engine::ui::{Button, Dialog};
use crate::engine::{Card, Context, GameKind, Route, SetupCommand, Words, board, words};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Choices, Field, Mode, Profile, SavedGame};
use crate::rules::{Scoring, Size};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Options {
    /// Plain random boards instead of clearable ones.
    random: bool,
}

/// For clearable boards, and for random ones.
const BOARDS: [&str; 2] = ["boards-clearable", "boards-random"];

pub struct PuzzleKind;

impl GameKind for PuzzleKind {
    fn mode(&self) -> Mode {
        MODE
    }

    fn words(&self) -> Words {
        Words { name: "puzzle", title: "puzzle-title", pitch: "puzzle-pitch" }
    }

    fn draw_card(&self, painter: &mut Painter, rect: Rect) {
        let inside = rect.inset(3).centered_within(rect.h * 5 / 4, rect.w * 5 / 6);
        board::draw_sample(painter, inside, "2..../24.../2213./42224", None);
        let radius = (inside.h / 5).clamp(8, 16);
        painter.medal(inside.top_right(radius + 1, radius * 3 / 2), radius, Some(Metal::GOLD));
    }

    fn help(&self, category: Option<Category>) -> Help {
        match category.map(|category| category.field) {
            Some(Field::ScoredBoard(_, scoring)) => help::for_medals(scoring),
            _ => help::for_medals(Scoring::Standard),
        }
    }

    fn deal(&self, size: Size, seed: u64, context: &mut Context) -> Box<dyn AnyScreen> {
        Box::new(PuzzleScreen::deal(Deal::clearable(size, seed), context))
    }

    fn read_save(&self, json: &RawValue) -> serde_json::Result<SavedGame> {
        SavedGame::read::<SavedPuzzle>(json)
    }

    fn resume(&self, game: &SavedGame, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(Box::new(PuzzleScreen::new(Puzzle::resume(game.state()?), context)))
    }

    fn open(&self, route: &RawValue, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        open::open(serde_json::from_str(route.get()).ok()?, context)
    }

    fn category(&self, size: Size) -> Category {
        category(size, Scoring::Standard)
    }

    fn deal_as_chosen(&self, size: Size, seed: u64, profile: &Profile) -> Route {
        match profile.settings.choices.of(MODE) {
            Options { random: true } => Deal::random(size, seed).into(),
            Options { random: false } => Route::Deal(MODE, size, seed),
        }
    }

    fn subcommand(&self) -> Option<[String; 2]> {
        None
    }

    fn add_options(&self, dialog: &mut Dialog<SetupCommand>, add_sizes: &dyn Fn(&mut Dialog<SetupCommand>)) {
        add_sizes(dialog);
        let choices = dialog.ui.context.choices();
        let button = |random: bool| {
            let chosen = SetupCommand::Choose(choices.with(MODE, |options| *options = Options { random }));
            Button::new(BOARDS[usize::from(random)], chosen)
                .chosen(random == choices.of::<Options>(MODE).random)
        };
        dialog.choice("boards", vec![button(false), button(true)]);
    }

    /// A preset is turned to suit the screen, so the size is spelled out for whoever compares with a friend.
    fn explain_seed(&self, size: Size, choices: &Choices) -> Option<Message> {
        let boards = BOARDS[usize::from(choices.of::<Options>(MODE).random)];
        Some(message!("seed-explained", options = words::list([words::size(size), boards.into()])))
    }

    fn totals(&self, context: &Context) -> Message {
        let progress = &context.profile().records.progress;
        let (totals, days) = (progress.totals(MODE), progress.streak(context.today()));
        message!("puzzle-totals", played = totals.played, cleared = totals.cleared, days = days)
    }

    fn featured(&self) -> &'static [Card] {
        cards::FEATURED
    }
}
