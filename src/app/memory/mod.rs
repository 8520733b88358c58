//! The screen of Memory.

mod cards;
mod draw;
mod layout;
mod pictures;
mod table;

pub use cards::{draw_back, draw_face};

use super::controls::{Common, wrap};
use super::flourish::{Anchor, Flourishes, Tone};
use super::motion::{Moment, earliest, ms, signed};
use super::screen::{Lifecycle, Screen};
use super::ui::{Grid, Ui};
use super::{Context, Input, Key, Navigation, Start};
use crate::gfx::{Font, Point, Rect};
use crate::profile::{Category, Finish, GameId, Mode, SavedGame, SavedMemory};
use crate::rules::Dice;
use crate::rules::memory::{Face, Memory, Place, Players, Strength, Turn, perfect_memory_turns};
use crate::sound::Sound;
use std::time::Duration;

const FLIP: Duration = ms(140);
/// A second click on the same card within this time is part of a double click.
const DOUBLE_CLICK: Duration = ms(350);
const COMPUTER_PACE: Duration = ms(650);
/// The last pair is admired for this long before the result covers it.
const RESULT_DELAY: Duration = ms(600);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    NewGame,
    Common(Common),
}

/// Two cards that did not match. The rules have covered them already; the screen has not.
#[derive(Clone, Copy)]
struct Miss {
    places: [Place; 2],
    until: Duration,
}

pub struct MemoryScreen {
    id: GameId,
    memory: Memory,
    time: Duration,
    miss: Option<Miss>,
    /// For each card, its last turning.
    flips: Vec<Moment>,
    last_click: Option<(Place, Duration)>,
    /// The keyboard's card, while the keyboard is in use.
    cursor: Option<Place>,
    computer_due: Option<Duration>,
    computer_dice: Dice,
    result_at: Duration,
    is_record: bool,
    perfect_turns: f64,
    flourishes: Flourishes,
}

impl MemoryScreen {
    pub fn deal(memory: Memory, context: &mut Context) -> Self {
        let screen = Self::resume(
            SavedMemory { id: context.new_id(), memory, deck: Default::default(), time: Duration::ZERO },
            context,
        );
        screen.save(context);
        Self { cursor: context.is_keyboard().then(Place::default), ..screen }
    }

    pub fn resume(SavedMemory { id, memory, time, .. }: SavedMemory, context: &Context) -> Self {
        let mut screen = Self {
            id,
            time,
            miss: None,
            flips: vec![Moment::default(); memory.size().cards()],
            last_click: None,
            cursor: None,
            computer_due: None,
            computer_dice: Dice::new(id ^ memory.turns().len() as u64),
            result_at: Duration::ZERO,
            is_record: false,
            perfect_turns: perfect_memory_turns(memory.size()),
            flourishes: Flourishes::default(),
            memory,
        };
        screen.computer_due = screen.computer_to_move().map(|_| context.now() + COMPUTER_PACE);
        screen
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    fn computer_to_move(&self) -> Option<Strength> {
        match self.memory.players() {
            Players::Computer(strength) if self.memory.player_to_move() == 1 && !self.memory.is_over() => {
                Some(strength)
            }
            _ => None,
        }
    }

    /// The cards that are up but not matched: never more than two.
    pub fn open_cards(&self) -> Vec<Place> {
        self.miss.iter().flat_map(|miss| miss.places).chain(self.memory.open_card()).collect()
    }

    fn shows_result(&self, now: Duration) -> bool {
        self.memory.is_over() && now >= self.result_at
    }

    fn high_score(&self, context: &Context) -> Option<i32> {
        context.profile().records.best(Category::Memory(self.memory.size()))
    }

    fn save(&self, context: &mut Context) {
        if !self.memory.is_over() {
            context.keep(SavedGame::Memory(SavedMemory {
                id: self.id,
                memory: self.memory.clone(),
                deck: Default::default(),
                time: self.time,
            }));
        }
    }

    /// Starts a card turning, `head_start` into its animation.
    fn animate(&mut self, place: Place, head_start: Duration, context: &Context) {
        let length = if context.animates() { FLIP } else { Duration::ZERO };
        self.flips[self.memory.size().index(place)] =
            Moment::new(context.now().saturating_sub(head_start), length);
    }

    fn cover_miss(&mut self, head_start: Duration, context: &Context) {
        for place in self.miss.take().into_iter().flat_map(|miss| miss.places) {
            self.animate(place, head_start, context);
        }
    }

    /// The player has chosen a card.
    fn choose(&mut self, place: Place, context: &mut Context) {
        let earlier = self.last_click.replace((place, context.now()));
        if earlier.is_some_and(|(same, at)| same == place && context.now() < at + DOUBLE_CLICK) {
            self.last_click = earlier;
        } else if self.computer_to_move().is_some() {
            // Nobody has to wait for the computer: a click makes it play at once.
            self.computer_flips(context);
        } else if self.memory.check(place).is_ok() {
            self.flip(place, context);
        } else {
            self.cover_miss(Duration::ZERO, context);
        }
    }

    fn computer_flips(&mut self, context: &mut Context) {
        let strength = self.computer_to_move();
        match strength.and_then(|strength| self.memory.computer_choice(strength, &mut self.computer_dice)) {
            Some(place) => self.flip(place, context),
            None => self.computer_due = None,
        }
    }

    fn flip(&mut self, place: Place, context: &mut Context) {
        let Ok(turn) = self.memory.flip(place) else { return };
        if self.memory.open_card().is_some() {
            // Faces from the last turn vanish at once, so that three are never seen together.
            self.cover_miss(FLIP / 2, context);
            for (earlier, _) in self.memory.turns().last().copied().into_iter().flat_map(|turn| turn.cards) {
                if !self.memory.is_matched(earlier)
                    && self.flips[self.memory.size().index(earlier)].end() > context.now()
                {
                    self.animate(earlier, FLIP / 2, context);
                }
            }
        }
        self.animate(place, Duration::ZERO, context);
        context.play(Sound::Flip);
        if let Some(turn) = turn {
            self.end_turn(turn, context);
        }
        let free_at = self.miss.map_or(context.now() + COMPUTER_PACE, |miss| miss.until + FLIP * 2);
        self.computer_due = self.computer_to_move().map(|_| free_at);
        if self.memory.is_over() { self.finish(context) } else { self.save(context) }
    }

    fn end_turn(&mut self, turn: Turn, context: &mut Context) {
        let places = turn.cards.map(|(place, _)| place);
        if turn.is_match() {
            context.play_after(FLIP, Sound::Match);
            for place in places {
                self.flourishes.sparks(context, Anchor::Cell(place.col, place.row), 14, 2);
            }
            let above = Anchor::Cell(places[1].col, places[1].row);
            self.flourishes.float(context, above, signed(turn.points()), Font::Bold, Tone::Reward);
        } else {
            context.play_after(FLIP, Sound::Miss);
            let viewing = ms(context.settings().viewing_time.into());
            let is_long = turn.cards.iter().any(|&(_, face)| matches!(face, Face::Number(100..)));
            let viewing = if is_long { viewing * 14 / 9 } else { viewing };
            self.miss = Some(Miss { places, until: context.now() + FLIP + viewing });
        }
    }

    fn finish(&mut self, context: &mut Context) {
        self.result_at = context.now() + RESULT_DELAY;
        let mut finish = Finish::memory(self.id, &self.memory, context.today());
        finish.record.time = Some(self.time);
        self.is_record = finish.ranked && Some(finish.record.score) > self.high_score(context);
        context.finish(finish);
        if matches!(self.memory.players(), Players::Computer(_))
            && self.memory.score(1) > self.memory.score(0)
        {
            context.play_after(RESULT_DELAY, Sound::GameOver);
        } else {
            context.play_after(RESULT_DELAY, Sound::Win);
            self.flourishes.confetti(context, RESULT_DELAY);
        }
    }

    fn steer(&mut self, key: Key, context: &mut Context) {
        let size = self.memory.size();
        match (self.cursor, key.direction()) {
            (Some(Place { row, col }), Some(Point { x, y })) => {
                self.cursor = Some(Place { row: wrap(row, y, size.rows()), col: wrap(col, x, size.cols()) });
            }
            (Some(place), None) if key.confirms() => self.choose(place, context),
            (None, direction) if direction.is_some() || key.confirms() => {
                self.cursor = Some(self.last_click.map(|(place, _)| place).unwrap_or_default());
            }
            _ => {}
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
                if let Some(place) = table::pointed(&grid, context).filter(|_| !self.memory.is_over()) {
                    self.choose(place, context);
                }
            }
            Command::NewGame => {
                let memory = Memory::deal(self.memory.size(), self.memory.players(), context.new_seed());
                context.go(Navigation::Start(Start::Memory(memory)));
            }
            Command::Common(common) => common.run(context),
        }
    }
}

impl Lifecycle for MemoryScreen {
    fn input(&mut self, input: &Input, context: &mut Context) {
        match *input {
            _ if self.memory.is_over() => {}
            Input::Pointer(_) => self.cursor = None,
            Input::Click(_) => self.cover_miss(Duration::ZERO, context),
            Input::Key(key) => self.steer(key, context),
            _ => {}
        }
    }

    fn elapse(&mut self, time: Duration, context: &Context) {
        if self.memory.has_begun() && !self.memory.is_over() && context.is_focused() {
            self.time = self.time.saturating_add(time);
        }
    }

    fn next_event(&self, _: &Context) -> Option<Duration> {
        self.miss.map(|miss| miss.until).or(self.computer_due)
    }

    fn event(&mut self, context: &mut Context) {
        if self.miss.is_some() {
            self.cover_miss(Duration::ZERO, context)
        } else {
            self.computer_flips(context)
        }
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        earliest([
            self.flips.iter().map(|flip| flip.end()).max().and_then(|end| context.frame_until(end)),
            Some(self.result_at).filter(|&at| at > context.now()),
            self.flourishes.next_frame(context),
        ])
    }

    fn leave(&mut self, context: &mut Context) {
        self.save(context);
    }

    fn table(&self, _: &Context) -> Option<Category> {
        Some(Category::Memory(self.memory.size()))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.id)
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::Memory)
    }
}
