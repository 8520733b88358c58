//! What a game says about itself. Home, options, records, help, saves, links and the command line
//! all follow from this.

use super::help::Help;
use super::look::Painter;
use super::screen::AnyScreen;
use super::ui::Dialog;
use super::{Context, Route, Sizes, words};
use crate::gfx::{Rect, Rgba};
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Choices, Mode, Profile, Record, Revision, SavedGame};
use crate::rules::{Board, Size};
use serde_json::value::RawValue;

/// The ids of a game's messages.
pub struct Words {
    pub name: &'static str,
    /// Its name as a heading.
    pub title: &'static str,
    /// One line on its card.
    pub pitch: &'static str,
}

pub trait GameKind: Sync {
    fn mode(&self) -> Mode;

    fn words(&self) -> Words;

    /// The picture on its card.
    fn draw_card(&self, painter: &mut Painter, rect: Rect);

    /// Its rules, when no game of it is open.
    fn help(&self, category: Option<Category>) -> Help;

    /// A new game that is the same for everyone.
    fn deal(&self, size: Size, seed: u64, context: &mut Context) -> Box<dyn AnyScreen>;

    /// Usually [`SavedGame::read`] of its own type.
    fn read_save(&self, json: &RawValue) -> serde_json::Result<SavedGame>;

    fn resume(&self, game: &SavedGame, context: &mut Context) -> Option<Box<dyn AnyScreen>>;

    /// The screen for a [`Route::own`] of this game.
    fn open(&self, _route: &RawValue, _context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        None
    }

    fn sizes(&self) -> &'static Sizes {
        &Sizes::BOARDS
    }

    /// Where a new game of `size` would be ranked.
    fn category(&self, size: Size) -> Category {
        Category::board(self.mode(), size)
    }

    /// A new game with the player's options.
    fn deal_as_chosen(&self, size: Size, seed: u64, _profile: &Profile) -> Route {
        Route::Deal(self.mode(), size, seed)
    }

    /// A new game on a board from a file. `None` if it deals only its own.
    fn deal_on(&self, _board: Board) -> Option<Route> {
        None
    }

    /// The subcommand that takes a size and a seed, and its line of help. `None` if it has its own in `cli`.
    fn subcommand(&self) -> Option<[String; 2]> {
        Some([self.mode().to_string(), Message::from(self.words().pitch).to_string()])
    }

    /// Its options, with the rows that `add_sizes` adds among them.
    fn add_options(&self, dialog: &mut Dialog<SetupCommand>, add_sizes: &dyn Fn(&mut Dialog<SetupCommand>)) {
        add_sizes(dialog);
    }

    /// If its options take a board number: what else the board depends on.
    fn explain_seed(&self, _size: Size, _choices: &Choices) -> Option<Message> {
        None
    }

    /// What tells an unfinished game from the others, and how far it has come.
    fn describe(&self, game: &SavedGame, _profile: &Profile) -> [Message; 2] {
        [game.name().unwrap_or_else(|| words::category(game.category())), game.progress()]
    }

    /// The line below its records.
    fn totals(&self, context: &Context) -> Message {
        let totals = context.profile().records.progress.totals(self.mode());
        message!("board-totals", played = totals.played, cleared = totals.cleared)
    }

    /// The replay of a finished game whose record was made with [`Record::of`].
    fn replay(&self, _ending: &SavedGame) -> Option<Route> {
        None
    }

    /// What a clock took from the points of a record's moves. `None` for a game without one.
    fn penalty(&self, _record: &Record) -> Option<i32> {
        None
    }

    /// What a record says of how its game ended, if not the tiles left or the turns.
    fn describe_record(&self, _record: &Record) -> Option<Message> {
        None
    }

    /// Whether its card lies in the Arcade, and not on the home screen.
    fn is_in_arcade(&self) -> bool {
        false
    }

    /// Cards that come before all games on the home screen.
    fn featured(&self) -> &'static [Card] {
        &[]
    }

    /// Whether its options are needed often enough to lie beside its card.
    fn has_options_at_home(&self) -> bool {
        false
    }

    /// A small second way in, beside its options.
    fn side_card(&self) -> Option<&'static Card> {
        None
    }
}

impl dyn GameKind {
    /// The size of new games on this screen.
    pub fn chosen_size(&self, context: &Context) -> Size {
        self.sizes().chosen(self.mode(), context.choices(), context.style().is_portrait())
    }

    /// A new game with the player's size and options.
    pub fn new_game(&self, context: &mut Context) -> Route {
        let seed = context.new_seed();
        self.deal_as_chosen(self.chosen_size(context), seed, context.profile())
    }
}

/// A line on a card, with its color.
type Status = (Message, Rgba);

/// A way into a game besides its own card.
pub struct Card {
    /// The id of a message.
    pub name: &'static str,
    pub key: char,
    /// Enter presses it, unless there is a game to continue.
    pub is_default: bool,
    pub status: Option<fn(&Context) -> Status>,
    pub draw: fn(&mut Painter, Rect),
    pub route: fn(&Profile) -> Route,
}

/// What the buttons of a game's options can ask for.
#[derive(Debug, Clone)]
pub enum SetupCommand {
    Choose(Choices),
    Open(Route),
    /// By its place among rows, columns and colors.
    TypeDimension(usize),
    TypeSeed,
    Resume(Revision),
    Delete(Revision),
    Play,
    Back,
}
