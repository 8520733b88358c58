//! What lies one step from home: a game's size and options, and its unfinished games.

mod decks;
mod keypad;
mod party;
mod presets;
mod unfinished;

pub use decks::DeckScreen;

use super::memory::MemoryDeal;
use super::puzzle::Deal;
use super::screen::{Lifecycle, Screen};
use super::ui::{Button, Dialog, Look, Ui};
use super::{Context, Key, Navigation, Route, Start, words};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::{Choices, Mode, Save, Stamp};
use crate::rules::Board;
use crate::rules::memory::Players;
use keypad::{Keypad, Press};
use presets::Dimensions;

/// How new games are dealt on this screen.
pub fn choices(context: &Context) -> Choices {
    presets::suited(context.settings().choices, context.style().is_portrait())
}

pub fn new_game(mode: Mode, seed: u64, context: &Context) -> Start {
    let choices = choices(context);
    match mode {
        Mode::Classic => Start::Classic(Board::deal(choices.classic, seed)),
        Mode::Puzzle if choices.random_puzzles => Start::Puzzle(Deal::random(choices.puzzle, seed)),
        Mode::Puzzle => Start::Puzzle(Deal::clearable(choices.puzzle, seed)),
        Mode::Memory => Start::Memory(MemoryDeal::chosen(&choices, seed, context.profile())),
    }
}

/// A preset is turned to suit the screen, so the size is spelled out for whoever compares with a friend.
fn seed_explained(choices: &Choices) -> Message {
    let kind = if choices.random_puzzles { "boards-random" } else { "boards-clearable" };
    message!("seed-explained", options = words::list([words::size(choices.puzzle), kind.into()]))
}

#[derive(Debug, Clone, Copy)]
pub enum Field {
    /// By its place in [`Dimensions`].
    Dimension(usize),
    Seed,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Preset(Dimensions),
    Resize(usize, usize),
    Random(bool),
    Seat(Players),
    ChooseDeck,
    Preview(bool),
    PairsLeave(bool),
    Edit(Field),
    Keypad(Press),
    Resume(Stamp),
    Delete(Stamp),
    Play,
    Back,
}

pub struct SetupScreen {
    mode: Mode,
    /// `None` for any.
    seed: Option<u64>,
    editing: Option<(Field, Keypad)>,
}

impl SetupScreen {
    pub fn new(mode: Mode) -> Self {
        Self { mode, seed: None, editing: None }
    }

    fn sizes(&self, dialog: &mut Dialog<Command>) {
        let now = presets::dimensions(&choices(dialog.ui.context), self.mode);
        let preset = |(name, size)| Button::new(name, Command::Preset(size)).chosen(size == now);
        dialog.buttons(presets::presets(self.mode, dialog.ui.style.is_portrait()).map(preset).into(), 5);
        for (place, &(name, most)) in presets::limits(self.mode).iter().enumerate() {
            let to = |value: usize| (1..=most).contains(&value).then_some(Command::Resize(place, value));
            let edit = Some(Command::Edit(Field::Dimension(place)));
            dialog.stepper(name, now[place], [to(now[place] - 1), edit, to(now[place] + 1)]);
        }
    }

    fn options(&self, dialog: &mut Dialog<Command>) {
        let choices = dialog.ui.context.settings().choices;
        match self.mode {
            Mode::Classic => {}
            Mode::Puzzle => {
                let kind = |(name, random)| {
                    Button::new(name, Command::Random(random)).chosen(random == choices.random_puzzles)
                };
                dialog.choice(
                    "boards",
                    [("boards-clearable", false), ("boards-random", true)].map(kind).into(),
                );
                let seed =
                    self.seed.map_or("seed-any".into(), |seed| message!("seed-is", seed = seed.to_string()));
                dialog.choice(
                    "deal",
                    vec![Button::new("seed", Command::Edit(Field::Seed)).label(seed).look(Look::Field)],
                );
            }
            Mode::Memory => party::options(dialog),
        }
    }

    fn save<'a>(&self, stamp: Stamp, context: &'a Context) -> Option<&'a Save> {
        context.profile().shelf(self.mode).saves().iter().find(|save| save.stamp == stamp)
    }

    fn resize(&self, place: usize, value: usize, context: &mut Context) {
        let mut size = presets::dimensions(&choices(context), self.mode);
        size[place] = value;
        context.change_settings(|settings| {
            presets::set_dimensions(&mut settings.choices, self.mode, size, true)
        });
    }

    fn press(&mut self, press: Press, context: &mut Context) {
        let Some((field, keypad)) = &mut self.editing else { return };
        match (press, *field, keypad.value()) {
            (Press::Digit(digit), ..) => return keypad.type_digit(digit),
            (Press::Erase, ..) => return keypad.erase(),
            (Press::Done, Field::Seed, seed) => self.seed = seed,
            (Press::Done, Field::Dimension(place), Some(value)) => {
                self.resize(place, value as usize, context)
            }
            (Press::Done | Press::Cancel, ..) => {}
        }
        self.editing = None;
    }
}

impl Screen for SetupScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        if let Some((_, keypad)) = &self.editing {
            return keypad.lay_out(ui, area, Command::Keypad);
        }
        let mut dialog = Dialog::new(ui, area, 400, words::title(self.mode));
        if self.mode == Mode::Memory {
            dialog = dialog.full_height();
            party::players_and_deck(&mut dialog);
        }
        self.sizes(&mut dialog);
        self.options(&mut dialog);
        unfinished::list(&mut dialog, self.mode);
        dialog.show(vec![
            Button::new("back", Command::Back).key(Key::Escape),
            Button::new("play", Command::Play).key('n').primary(),
        ]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Preset(size) => {
                context.change_settings(|settings| {
                    presets::set_dimensions(&mut settings.choices, self.mode, size, false)
                });
            }
            Command::Resize(place, value) => self.resize(place, value, context),
            Command::Random(random) => {
                context.change_settings(|settings| settings.choices.random_puzzles = random)
            }
            Command::Seat(players) => context.change_settings(|settings| settings.choices.players = players),
            Command::ChooseDeck => context.push(DeckScreen),
            Command::Preview(on) => context.change_settings(|settings| settings.choices.preview = on),
            Command::PairsLeave(on) => context.change_settings(|settings| settings.choices.pairs_leave = on),
            Command::Edit(field) => {
                let keypad = match field {
                    Field::Seed => Keypad::new("seed", 0..=u64::MAX, Some(seed_explained(&choices(context)))),
                    Field::Dimension(place) => {
                        let (name, most) = presets::limits(self.mode)[place];
                        Keypad::new(name, 1..=most as u64, None)
                    }
                };
                self.editing = Some((field, keypad));
            }
            Command::Keypad(press) => self.press(press, context),
            Command::Resume(stamp) => {
                if let Some(save) = self.save(stamp, context) {
                    context.go(Navigation::Start(Start::Saved(save.game.clone())));
                }
            }
            Command::Delete(stamp) => {
                if let Some(save) = self.save(stamp, context) {
                    context.push(unfinished::confirm_deletion(save, context));
                }
            }
            Command::Play => {
                let seed = self.seed.unwrap_or_else(|| context.new_seed());
                context.go(Navigation::Start(new_game(self.mode, seed, context)));
            }
            Command::Back => context.go(Navigation::Back),
        }
    }
}

impl Lifecycle for SetupScreen {
    fn route(&self) -> Option<Route> {
        Some(Route::Setup(self.mode))
    }

    fn mode(&self) -> Option<Mode> {
        Some(self.mode)
    }

    fn has_overlay(&self) -> bool {
        self.editing.is_some()
    }

    fn takes_typing(&self) -> bool {
        self.editing.is_some()
    }
}
