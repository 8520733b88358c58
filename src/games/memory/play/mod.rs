//! The screen of Memory.

mod draw;
mod layout;
mod replay;
mod result;
mod seats;
mod show;
mod table;
mod turns;

pub use replay::ReplayScreen;
pub use seats::{COLORS, draw_avatar, player_name};

use super::deal::MemoryDeal;
use super::pack::Pack;
use super::route::MemoryRoute;
use super::saved::{MODE, SavedMemory, category};
use super::vocabulary::Vocabulary;
use super::{decks, help};
use crate::decks::DeckId;
use crate::engine::controls::Common;
use crate::engine::flourish::Flourishes;
use crate::engine::motion::earliest;
use crate::engine::screen::{Event, Info, Screen, Turn};
use crate::engine::ui::{Grid, Layout, Ui, View};
use crate::engine::{Context, Input, Route};
use crate::gfx::Rect;
use crate::journey::{Chapter, SMALL_LEVELS};
use crate::profile::SavedGame;
use crate::rules::Dice;
use crate::rules::memory::{Memory, Place, RUNGS};
use crate::sound::Track;
use crate::tier::Tier;
use show::Show;
use std::time::Duration;
use turns::COMPUTER_PACE;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    NewGame,
    Rung(usize),
    ToLadder,
    Details,
    Send(DeckId),
    Common(Common),
}

pub struct MemoryScreen {
    game: SavedMemory,
    pack: Pack,
    show: Show,
    last_chosen: Option<Place>,
    /// The keyboard's card, while the keyboard is in use.
    cursor: Option<Place>,
    computer_due: Option<Duration>,
    computer_dice: Dice,
    result_at: Duration,
    is_record: bool,
    flourishes: Flourishes,
}

impl MemoryScreen {
    pub fn deal(deal: MemoryDeal, context: &mut Context) -> Self {
        let mut game = deal.begin(context);
        if let Some((wanted, vocabulary)) = game.wanted.zip(Vocabulary::of(&game.deck, context.profile())) {
            let pairs =
                Vec::from_iter(game.picks.iter().take(wanted.pairs()).map(|&index| vocabulary.pair(index)));
            let stage = Self::resume(game.clone(), context).stage(context);
            let size = table::suited_to(&pairs, wanted, stage, context.style());
            game.memory = Memory::deal(size, game.memory.players(), game.selection);
        }
        game.picks.truncate(game.memory.size().pairs());
        let screen = Self::resume(game, context);
        screen.save(context);
        Self { cursor: context.is_keyboard().then(Place::default), ..screen }
    }

    pub fn resume(game: SavedMemory, context: &Context) -> Self {
        let (memory, mut show) = (&game.memory, Show::new(game.memory.size()));
        if game.has_preview && !memory.has_begun() && !memory.is_over() {
            show.begin_preview(context);
        }
        let free_at = show.preview_until.unwrap_or(context.now());
        Self {
            pack: Pack::new(memory, game.deck, game.selection, &game.picks, context.profile()),
            show,
            last_chosen: None,
            cursor: None,
            computer_due: memory.computer_to_move().map(|_| free_at + COMPUTER_PACE),
            computer_dice: Dice::new(game.id ^ memory.turns().len() as u64),
            result_at: Duration::ZERO,
            is_record: false,
            flourishes: Flourishes::default(),
            game,
        }
    }

    /// The room that the panel leaves for the table.
    fn stage(&self, context: &Context) -> Rect {
        let mut ui = Ui::new(context, View::default(), Layout::default());
        layout::lay_out(self, &mut ui, context.safe_area());
        ui.stage()
    }

    pub fn memory(&self) -> &Memory {
        &self.game.memory
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The cards that are up but not matched: never more than two, but for the preview.
    pub fn open_cards(&self) -> Vec<Place> {
        if self.show.preview_until.is_some() {
            return self.memory().size().places().collect();
        }
        self.show.miss.iter().flat_map(|miss| miss.turn.places()).chain(self.memory().open_card()).collect()
    }

    /// A turn is shown to pass when its miss is covered.
    fn player_shown(&self) -> usize {
        self.show.miss.map_or(self.memory().player_to_move(), |miss| miss.turn.player)
    }

    /// The ladder gives stars, and a contest counts pairs.
    fn has_score(&self) -> bool {
        self.game.rung.is_none() && !self.game.is_contest()
    }

    fn high_score(&self, context: &Context) -> Option<i32> {
        context.profile().records.best(category(self.memory().size()))
    }

    fn save(&self, context: &mut Context) {
        if !self.memory().is_over() {
            context.keep(SavedGame::new(self.game.clone()));
        }
    }
}

impl Screen for MemoryScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        layout::lay_out(self, ui, area);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Point(_) if self.memory().is_over() => self.skip_to_result(context),
            Command::Point(grid) => {
                if let Some(place) = table::pointed(&grid, context) {
                    self.choose(place, context);
                }
            }
            Command::NewGame => {
                let deal = MemoryDeal::after(&self.game, context.new_seed());
                context.start(deal);
            }
            Command::Rung(rung) => context.start(MemoryRoute::Rung(rung)),
            Command::ToLadder => context.start(MemoryRoute::Ladder),
            Command::Details => context.push(MemoryRoute::Details(self.game.clone())),
            Command::Send(id) => decks::send(id, context),
            Command::Common(common) => common.run(context),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Entered => context.announce(|| "spoken-keys".into()),
            Event::Left => self.save(context),
            Event::Due if self.show.next_event().is_some() => self.cover(context),
            Event::Due => self.computer_flips(context),
            Event::Input(Input::Key(key)) if key.confirms() && self.memory().is_over() => {
                self.skip_to_result(context)
            }
            _ if self.memory().is_over() => {}
            Event::Elapsed(time) if self.memory().has_begun() && context.is_focused() => {
                self.game.time = self.game.time.saturating_add(time);
            }
            Event::Input(Input::Pointer(_)) => self.cursor = None,
            Event::Input(Input::Click(_)) => self.cover(context),
            Event::Input(&Input::Key(key)) => self.steer(key, context),
            Event::Input(&Input::Cell { col, row, is_pressed }) => {
                self.cursor = Some(Place { row, col });
                if is_pressed {
                    self.choose(Place { row, col }, context);
                }
            }
            _ => {}
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let (memory, rung) = (self.memory(), self.game.rung);
        let turn = Turn { number: memory.turns().len(), player: memory.player_to_move() };
        Info {
            next_event: self.show.next_event().or(self.computer_due),
            next_frame: earliest([
                self.show.next_frame(context),
                Some(self.result_at).filter(|&at| at > context.now()),
                result::next_frame(self, context),
                self.flourishes.next_frame(context),
            ]),
            table: Some(category(memory.size())),
            help: Some(match rung {
                _ if self.pack.has_words() => help::for_words(self.game.is_contest()),
                Some(_) => help::for_ladder(),
                None if self.game.is_contest() => help::for_contest(),
                None => help::for_one(),
            }),
            // The ladder climbs through the Journey's lands.
            scenery: rung.map(|rung| Chapter::of_level(1 + rung * SMALL_LEVELS / RUNGS.len())),
            music: Some((Track::Memory, Tier::of_run(self.pairs_in_a_row() + 1))),
            game: Some((MODE, self.game.id)),
            parent: rung.map(|_| MemoryRoute::Ladder.into()),
            turn: self.show.preview_until.is_none().then_some(turn),
            ..Info::default()
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::from(&SavedGame::new(self.game.clone())))
    }
}
