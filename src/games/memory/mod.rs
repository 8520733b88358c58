//! Memory: find the pairs, alone or with up to three people and robots.

mod cards;
mod deal;
mod deck;
mod decks;
mod details;
mod faces;
mod help;
mod ladder;
mod lettering;
mod names;
mod options;
mod pack;
mod play;
mod preview;
mod route;
mod samples;
mod saved;
mod sums;
mod vocabulary;

pub use deal::MemoryDeal;
pub use deck::Deck;
pub use pack::{Motif, Pack, capacity};
pub use play::{MemoryScreen, ReplayScreen};
pub use route::MemoryRoute;
pub use saved::{MODE, Options, SavedMemory, category};

use crate::engine::help::Help;
use crate::engine::look::Painter;
use crate::engine::screen::AnyScreen;
use crate::engine::ui::Dialog;
use crate::engine::{Card, Context, GameKind, Route, SetupCommand, Sizes, Words, words};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Mode, Profile, SavedGame, Slot};
use crate::rules::Size;
use crate::rules::memory::{Memory, Players, TableSize};
use saved::table_of;
use serde_json::value::RawValue;

const SIZES: Sizes = Sizes {
    presets: [
        ("size-small", Size::preset(3, 4, 1)),
        ("size-normal", Size::preset(4, 6, 1)),
        ("size-large", Size::preset(6, 8, 1)),
        ("size-huge", Size::preset(10, 12, 1)),
        ("size-giant", Size::preset(26, 26, 1)),
    ],
    usual: Size::preset(4, 6, 1),
    limits: &[("rows", TableSize::MAX), ("columns", TableSize::MAX)],
};

const LADDER: Card = Card {
    name: "ladder",
    key: 'l',
    is_default: false,
    status: None,
    draw: samples::draw_ladder,
    route: |profile| {
        if profile.records.progress.rung(0) == 0 { MemoryRoute::Rung(0) } else { MemoryRoute::Ladder }.into()
    },
};

pub struct MemoryKind;

impl GameKind for MemoryKind {
    fn mode(&self) -> Mode {
        MODE
    }

    fn words(&self) -> Words {
        Words { name: "memory", title: "memory-title", pitch: "memory-pitch" }
    }

    fn draw_card(&self, painter: &mut Painter, rect: Rect) {
        samples::draw_cards(painter, rect);
    }

    fn help(&self, _: Option<Category>) -> Help {
        help::in_general()
    }

    fn deal(&self, size: Size, seed: u64, context: &mut Context) -> Box<dyn AnyScreen> {
        let memory = Memory::deal(table_of(size), Players::SOLO, seed);
        Box::new(MemoryScreen::deal(MemoryDeal { selection: seed, ..memory.into() }, context))
    }

    fn read_save(&self, json: &RawValue) -> serde_json::Result<SavedGame> {
        SavedGame::read::<SavedMemory>(json)
    }

    fn resume(&self, game: &SavedGame, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(Box::new(MemoryScreen::resume(game.state::<SavedMemory>()?.clone(), context)))
    }

    fn open(&self, route: &RawValue, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
        Some(match serde_json::from_str(route.get()).ok()? {
            MemoryRoute::Deal(deal) => Box::new(MemoryScreen::deal(deal, context)),
            MemoryRoute::Rung(rung) => {
                let saved = context.profile().shelf(MODE).in_slot(Slot::Level(rung));
                match saved.filter(|game| game.has_begun()).cloned() {
                    Some(game) => {
                        context.resume(&game);
                        self.resume(&game, context)?
                    }
                    None => Box::new(MemoryScreen::deal(MemoryDeal::of_rung(rung, context)?, context)),
                }
            }
            MemoryRoute::Ladder => Box::new(ladder::LadderScreen),
            MemoryRoute::Decks => Box::new(decks::DeckScreen),
            MemoryRoute::Names => Box::new(names::NamesScreen),
            MemoryRoute::Preview(preview) => Box::new(preview::PreviewScreen::new(preview)),
            MemoryRoute::Details(game) => Box::new(details::DetailsScreen::new(game)),
            MemoryRoute::Replay(game, flips) => Box::new(ReplayScreen::new(game, flips, context)),
        })
    }

    fn sizes(&self) -> &'static Sizes {
        &SIZES
    }

    fn category(&self, size: Size) -> Category {
        category(table_of(size))
    }

    fn deal_as_chosen(&self, size: Size, seed: u64, profile: &Profile) -> Route {
        MemoryDeal::chosen(table_of(size), seed, profile).into()
    }

    fn subcommand(&self) -> Option<[String; 2]> {
        None
    }

    fn add_options(&self, dialog: &mut Dialog<SetupCommand>, add_sizes: &dyn Fn(&mut Dialog<SetupCommand>)) {
        let size = SIZES.chosen(MODE, dialog.ui.context.choices(), dialog.ui.style.is_portrait());
        dialog.take_full_height();
        options::players_and_deck(dialog);
        add_sizes(dialog);
        options::table(dialog, table_of(size));
    }

    fn describe(&self, game: &SavedGame, profile: &Profile) -> [Message; 2] {
        let Some(saved) = game.state::<SavedMemory>().filter(|saved| saved.rung.is_none()) else {
            return [game.name().unwrap_or("memory".into()), game.progress()];
        };
        let size = saved.memory.size();
        let table = Message::verbatim(format_args!("{} × {}", size.rows(), size.cols()));
        let players = message!("player-total", count = saved.memory.players().count());
        [words::list([saved.deck.name(profile), table]), words::list([players, game.progress()])]
    }

    fn replay(&self, ending: &SavedGame) -> Option<Route> {
        Some(MemoryRoute::Replay(ending.state::<SavedMemory>()?.clone(), None).into())
    }

    fn totals(&self, context: &Context) -> Message {
        message!("memory-totals", played = context.profile().records.progress.totals(MODE).played)
    }

    fn has_options_at_home(&self) -> bool {
        true
    }

    fn side_card(&self) -> Option<&'static Card> {
        Some(&LADDER)
    }
}
