//! The screen of Memory.

mod cards;
mod deal;
mod draw;
mod faces;
mod ladder;
mod layout;
mod pack;
mod pictures;
mod result;
mod samples;
mod seats;
mod show;
mod table;
mod turns;

pub use deal::MemoryDeal;
pub use ladder::LadderScreen;
pub use pack::{Motif, Pack, capacity};
pub use samples::{draw_cards, draw_ladder, draw_sample_pair};
pub use seats::draw_avatar;

use super::controls::Common;
use super::flourish::Flourishes;
use super::help::Rules;
use super::motion::earliest;
use super::screen::{Lifecycle, Screen, Turn};
use super::ui::{Grid, Ui};
use super::{Context, Input, Navigation, Route, Start};
use crate::gfx::Rect;
use crate::journey::{Chapter, LEVELS};
use crate::profile::{Category, GameId, Mode, SavedGame, SavedMemory};
use crate::rules::Dice;
use crate::rules::memory::{Memory, Place, Players, RUNGS, perfect_memory_turns};
use show::Show;
use std::time::Duration;
use turns::COMPUTER_PACE;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    NewGame,
    Rung(usize),
    ToLadder,
    /// Shows or hides the analysis of a finished game.
    Details(bool),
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
    shows_details: bool,
    is_record: bool,
    perfect_turns: f64,
    flourishes: Flourishes,
}

impl MemoryScreen {
    pub fn deal(deal: MemoryDeal, context: &mut Context) -> Self {
        let screen = Self::resume(deal.begin(context), context);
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
            pack: Pack::new(memory, game.deck, game.selection, context.profile()),
            show,
            last_chosen: None,
            cursor: None,
            computer_due: memory.computer_to_move().map(|_| free_at + COMPUTER_PACE),
            computer_dice: Dice::new(game.id ^ memory.turns().len() as u64),
            result_at: Duration::ZERO,
            shows_details: false,
            is_record: false,
            perfect_turns: perfect_memory_turns(memory.size()),
            flourishes: Flourishes::default(),
            game,
        }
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

    fn is_contest(&self) -> bool {
        self.memory().players().count() > 1
    }

    /// The ladder gives stars, and a contest counts pairs.
    fn has_score(&self) -> bool {
        self.game.rung.is_none() && !self.is_contest()
    }

    fn is_ranked(&self) -> bool {
        self.has_score() && self.memory().players() == Players::SOLO && !self.game.has_preview
    }

    fn high_score(&self, context: &Context) -> Option<i32> {
        context.profile().records.best(Category::Memory(self.memory().size()))
    }

    fn save(&self, context: &mut Context) {
        if !self.memory().is_over() {
            context.keep(SavedGame::Memory(self.game.clone()));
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
            Command::Point(grid) => {
                if let Some(place) = table::pointed(&grid, context).filter(|_| !self.memory().is_over()) {
                    self.choose(place, context);
                }
            }
            Command::NewGame => {
                let deal = MemoryDeal::after(&self.game, context.new_seed());
                context.go(Navigation::Start(Start::Memory(deal)));
            }
            Command::Rung(rung) => context.go(Navigation::Start(Start::Rung(rung))),
            Command::ToLadder => context.go(Navigation::Start(Start::Ladder)),
            Command::Details(are_shown) => self.shows_details = are_shown,
            Command::Common(common) => common.run(context),
        }
    }
}

impl Lifecycle for MemoryScreen {
    fn input(&mut self, input: &Input, context: &mut Context) {
        match *input {
            _ if self.memory().is_over() => {}
            Input::Pointer(_) => self.cursor = None,
            Input::Click(_) => self.cover(context),
            Input::Key(key) => self.steer(key, context),
            Input::Cell { col, row, is_pressed } => {
                self.cursor = Some(Place { row, col });
                if is_pressed {
                    self.choose(Place { row, col }, context);
                }
            }
            _ => {}
        }
    }

    fn elapse(&mut self, time: Duration, context: &Context) {
        if self.memory().has_begun() && !self.memory().is_over() && context.is_focused() {
            self.game.time = self.game.time.saturating_add(time);
        }
    }

    fn next_event(&self, _: &Context) -> Option<Duration> {
        self.show.next_event().or(self.computer_due)
    }

    fn event(&mut self, context: &mut Context) {
        if self.show.next_event().is_some() { self.cover(context) } else { self.computer_flips(context) }
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        earliest([
            self.show.next_frame(context),
            Some(self.result_at).filter(|&at| at > context.now()),
            result::next_frame(self, context),
            self.flourishes.next_frame(context),
        ])
    }

    fn enter(&mut self, context: &mut Context) {
        context.announce(|| "spoken-keys".into());
    }

    fn leave(&mut self, context: &mut Context) {
        self.save(context);
    }

    fn table(&self, _: &Context) -> Option<Category> {
        Some(Category::Memory(self.memory().size()))
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Game(SavedGame::Memory(self.game.clone()).into()))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.game.id)
    }

    fn rules(&self, _: &Context) -> Option<Rules> {
        Some(match self.game.rung {
            Some(_) => Rules::MemoryLadder,
            None if self.is_contest() => Rules::MemoryContest,
            None => Rules::MemoryAlone,
        })
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::Memory)
    }

    /// The ladder climbs through the Journey's lands.
    fn scenery(&self) -> Option<Chapter> {
        self.game.rung.map(|rung| Chapter::of_level(1 + rung * LEVELS / RUNGS.len()))
    }

    fn turn(&self) -> Option<Turn> {
        let turn = Turn { number: self.memory().turns().len(), player: self.memory().player_to_move() };
        self.show.preview_until.is_none().then_some(turn)
    }

    fn has_overlay(&self) -> bool {
        self.shows_details
    }
}
