//! Endless: each emptied column brings a new one, until no move is left.

mod play;

pub use play::EndlessScreen;

use crate::engine::help::Help;
use crate::engine::look::{Painter, Symbol};
use crate::engine::screen::AnyScreen;
use crate::engine::{Context, GameKind, Sizes, Words, board};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Choices, GameId, GameState, Mode, Record, SavedGame};
use crate::rules::{Board, Cell, Game, Points, Refill, Rules, Scoring, Size};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::borrow::Cow;

pub const MODE: Mode = Mode::preset("endless");
const SIZE: Size = Size::preset(10, 10, 4);
static SIZES: Sizes = Sizes::fixed(SIZE);

fn rules(seed: u64) -> Rules {
    Rules {
        points: Some(Points { times: 1, less: [0, 1] }),
        refill: Some(Refill { seed }),
        ..Scoring::Plain.into()
    }
}

fn deal(seed: u64) -> Game {
    Game::with_rules(Board::deal(SIZE, seed), rules(seed))
}

fn help() -> Help {
    Help { rules: Some(rules(0)), paragraphs: vec!["help-endless"], controls: None }
        .with_keys("help-puzzle-keys")
}

/// How many columns have come in.
fn columns_earned(game: &Game) -> usize {
    (game.group_sizes().iter().sum::<usize>() + game.board().tiles_left()).saturating_sub(SIZE.cells())
        / SIZE.rows()
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedEndless {
    id: GameId,
    game: Game,
}

impl GameState for SavedEndless {
    fn id(&self) -> GameId {
        self.id
    }

    fn category(&self) -> Category {
        Category::board(MODE, SIZE)
    }

    fn line(&self) -> Cow<'_, [Cell]> {
        self.game.moves().into()
    }

    fn progress(&self) -> Message {
        message!("progress-in-points", points = self.game.score())
    }

    fn is_over(&self) -> bool {
        self.game.board().is_over()
    }

    fn is_dealt_by(&self, _: Size, seed: u64) -> bool {
        self.game.after(0) == deal(seed)
    }

    fn is_sound(&self) -> bool {
        self.game.rules().refill.is_some_and(|refill| self.is_dealt_by(SIZE, refill.seed))
    }
}

pub struct EndlessKind;

impl GameKind for EndlessKind {
    fn mode(&self) -> Mode {
        MODE
    }

    fn words(&self) -> Words {
        Words { name: "endless", title: "endless-title", pitch: "endless-pitch" }
    }

    fn draw_card(&self, painter: &mut Painter, rect: Rect) {
        let mut inside = rect.inset(3);
        board::draw_sample(painter, inside.cut_right(inside.w / 4, 0), "3/1/4/2", None);
        board::draw_sample(painter, inside.cut_left(inside.w * 2 / 3, 0), "../1./24/24", None);
        painter.symbol(Symbol::LEFT, inside.centered_within(Symbol::SIDE, Symbol::SIDE), painter.theme.gold);
    }

    fn help(&self, _: Option<Category>) -> Help {
        help()
    }

    fn deal(&self, _: Size, seed: u64, context: &mut Context) -> Box<dyn AnyScreen> {
        Box::new(EndlessScreen::new(SavedEndless { id: context.new_id(), game: deal(seed) }, context))
    }

    fn read_save(&self, json: &RawValue) -> serde_json::Result<SavedGame> {
        SavedGame::read::<SavedEndless>(json)
    }

    fn resume(&self, game: &SavedGame, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(Box::new(EndlessScreen::new(game.state::<SavedEndless>()?.clone(), context)))
    }

    fn sizes(&self) -> &'static Sizes {
        &SIZES
    }

    fn explain_seed(&self, _: Size, _: &Choices) -> Option<Message> {
        Some("seed-same-for-all".into())
    }

    fn describe_record(&self, record: &Record) -> Option<Message> {
        Some(message!("endless-columns", columns = columns_earned(record.replay.as_ref()?)))
    }

    fn totals(&self, context: &Context) -> Message {
        message!("games-played", played = context.profile().records.progress.totals(MODE).played)
    }

    fn is_in_arcade(&self) -> bool {
        true
    }
}
