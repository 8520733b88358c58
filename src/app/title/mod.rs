//! The title screen: every game, size and option, without the command line.

mod choices;
mod draw;
mod logo;
mod show;

use super::button::{Button, Buttons, Focus, Look};
use super::context::{Context, Navigation};
use super::look::Painter;
use super::puzzle::Deal;
use super::screen::Screen;
use super::{Effect, Input, Key, Start};
use crate::gfx::{Canvas, Rect};
use crate::profile::{Category, Choices, Mode, Palette};
use crate::rules::memory::{Memory, Players};
use crate::rules::{Board, Dice};
use choices::Dimension;
pub use show::Show;
use std::cell::OnceCell;
use std::time::Duration;

const MENU: Rect = Rect::new(96, 142, 448, 184);
const TABS: Rect = Rect::new(MENU.x, MENU.y - 27, MENU.w, 27);
const FOOTER: Rect = Rect::new(MENU.x, MENU.bottom() + 6, MENU.w, 21);
const ACTIONS: Rect = MENU.part(14, MENU.h - 41, MENU.w - 28, 29);

/// A line of options, right of its name.
const fn option_row(index: i32) -> Rect {
    MENU.part(62, 44 + 29 * index, MENU.w - 76, 21)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Choose(Mode),
    Resize([usize; 3]),
    /// Focuses a number, so that digits go there.
    Type(Option<Dimension>),
    Random(bool),
    Against(Players),
    Play,
    Continue,
    Daily,
    Records,
    Settings,
    Help,
    Quit,
}

pub struct TitleScreen {
    pub show: Show,
    focus: Focus,
    /// The digits of the seed for the next puzzle; empty for a random one.
    seed: String,
    /// The dimension that the last key typed a digit into.
    typing: Option<Dimension>,
    logos: [OnceCell<Canvas>; Palette::ALL.len()],
}

impl TitleScreen {
    pub fn new(cosmetic_seed: u64) -> Self {
        let (show, focus) = (Show::new(Dice::new(cosmetic_seed)), Focus::on(ACTIONS.column(0, 3, 6)));
        Self { show, focus, seed: String::new(), typing: None, logos: Default::default() }
    }

    fn size_buttons(choices: &Choices, buttons: &mut Buttons<Command>) {
        let now = choices::dimensions(choices);
        for (index, name) in choices::PRESET_NAMES.into_iter().enumerate() {
            let preset = choices::preset(choices.mode, index);
            buttons.push(
                Button::new(option_row(0).column(index, 5, 3), name)
                    .chosen(preset == now)
                    .does(Command::Resize(preset)),
            );
        }
        for &dimension in Dimension::of(choices.mode) {
            let (place, value) = (option_row(1).column(dimension as usize, 3, 3), now[dimension as usize]);
            let with = |value: usize| {
                let mut changed = now;
                changed[dimension as usize] = value;
                Command::Resize(changed)
            };
            let field =
                Button::new(place.part(21, 0, place.w - 42, place.h), format!("{dimension:?} {value}"));
            buttons.extend([
                Button::new(place.part(0, 0, 21, place.h), "-").does(with(value - 1)),
                field.look(Look::Field).does(Command::Type(Some(dimension))),
                Button::new(place.part(place.w - 21, 0, 21, place.h), "+").does(with(value + 1)),
            ]);
        }
    }

    fn option_buttons(&self, choices: &Choices, buttons: &mut Buttons<Command>) {
        let place = |index, count| option_row(2).column(index, count, 3);
        match choices.mode {
            Mode::Classic => {}
            Mode::Puzzle => {
                let seed = if self.seed.is_empty() {
                    "Seed: type one, or any".into()
                } else {
                    format!("Seed: {}", self.seed)
                };
                buttons.extend([
                    Button::new(place(0, 5), "Clearable")
                        .chosen(!choices.random_puzzles)
                        .does(Command::Random(false)),
                    Button::new(place(1, 5), "Random")
                        .chosen(choices.random_puzzles)
                        .does(Command::Random(true)),
                    Button::new(place(2, 5).union(place(4, 5)), seed)
                        .look(Look::Field)
                        .does(Command::Type(None)),
                ]);
            }
            Mode::Memory => {
                buttons.extend(choices::OPPONENTS.into_iter().enumerate().map(|(index, (players, name))| {
                    Button::new(place(index, 5), name)
                        .chosen(choices.players == players)
                        .does(Command::Against(players))
                }))
            }
        }
    }

    fn play(&mut self, context: &mut Context) {
        let choices = context.settings().choices;
        let seed = context.dice.short_seed();
        let start = match choices.mode {
            Mode::Classic => Start::Classic(Board::deal(choices.classic, seed)),
            Mode::Memory => Start::Memory(Memory::deal(choices.memory, choices.players, seed)),
            Mode::Puzzle => {
                let seed = std::mem::take(&mut self.seed).parse().unwrap_or(seed);
                let deal = if choices.random_puzzles { Deal::random } else { Deal::clearable };
                Start::Puzzle(deal(choices.puzzle, seed))
            }
        };
        context.go(Navigation::Start(start));
    }

    fn resize(dimension: Dimension, change: impl Fn(usize) -> usize, context: &mut Context) {
        context.change_settings(|settings| {
            let mut all = choices::dimensions(&settings.choices);
            all[dimension as usize] =
                change(all[dimension as usize]).clamp(1, dimension.max(settings.choices.mode));
            choices::set_dimensions(&mut settings.choices, all);
        });
    }

    /// Digits go to the focused number. In Puzzle they otherwise go to the seed.
    fn type_key(&mut self, key: Key, context: &mut Context) {
        let digit = if let Key::Char(c) = key { c.to_digit(10) } else { None };
        let mode = context.settings().choices.mode;
        let earlier = self.typing.take();
        match (self.focus.find(&self.buttons(context)), digit) {
            (Some(&(_, Command::Type(Some(dimension)))), Some(digit)) => {
                let digit = digit as usize;
                let extends =
                    |old: usize| earlier == Some(dimension) && old * 10 + digit <= dimension.max(mode);
                Self::resize(dimension, |old| if extends(old) { old * 10 + digit } else { digit }, context);
                self.typing = Some(dimension).filter(|_| digit > 0);
            }
            (_, Some(digit)) if mode == Mode::Puzzle => {
                let longer = format!("{}{digit}", self.seed);
                self.seed = longer.parse::<u64>().map_or(self.seed.clone(), |seed| seed.to_string());
            }
            _ if key == Key::Backspace => drop(self.seed.pop()),
            _ => {}
        }
    }
}

impl Screen for TitleScreen {
    type Command = Command;

    fn buttons(&self, context: &Context) -> Buttons<Command> {
        let choices = context.settings().choices;
        let mut buttons: Buttons<Command> = Mode::ALL
            .map(|mode| {
                Button::new(TABS.column(mode as usize, 3, 2), mode.name())
                    .chosen(mode == choices.mode)
                    .does(Command::Choose(mode))
            })
            .into();
        buttons.push(
            Button::shortcut(Key::Tab).does(Command::Choose(Mode::ALL[(choices.mode as usize + 1) % 3])),
        );
        Self::size_buttons(&choices, &mut buttons);
        self.option_buttons(&choices, &mut buttons);

        // Continue comes first, where the focus starts, so that Esc and Enter lose nothing.
        let actions = [
            context.profile.saved(choices.mode).map(|_| ("Continue", 'c', Command::Continue)),
            Some(("New game", 'n', Command::Play)),
            (choices.mode == Mode::Puzzle).then_some(("Daily board", 'd', Command::Daily)),
        ];
        let count = actions.iter().flatten().count();
        for (index, (label, key, command)) in actions.into_iter().flatten().enumerate() {
            let look = if index == 0 { Look::Primary } else { Look::Plain };
            buttons.push(
                Button::new(ACTIONS.column(index, count, 6), label)
                    .key(Key::Char(key))
                    .look(look)
                    .does(command),
            );
        }
        let footer = |index, label, key| Button::new(FOOTER.column(index, 4, 6), label).key(key);
        buttons.extend([
            footer(0, "Records", Key::Char('r')).does(Command::Records),
            footer(1, "Settings", Key::Char('s')).does(Command::Settings),
            footer(2, "Help", Key::Function(1)).does(Command::Help),
            footer(3, "Quit", Key::Char('q')).does(Command::Quit),
        ]);
        buttons
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        self.typing = None;
        let mode = context.settings().choices.mode;
        match command {
            Command::Choose(mode) => context.change_settings(|settings| settings.choices.mode = mode),
            Command::Resize(to) => {
                context.change_settings(|settings| choices::set_dimensions(&mut settings.choices, to))
            }
            Command::Random(random) => {
                context.change_settings(|settings| settings.choices.random_puzzles = random)
            }
            Command::Against(players) => {
                context.change_settings(|settings| settings.choices.players = players)
            }
            Command::Type(None) if self.focus.is_shown && !self.seed.is_empty() => self.play(context),
            Command::Type(_) => self.focus.is_shown = true,
            Command::Play => self.play(context),
            Command::Continue => context.go(Navigation::Start(Start::Resume(mode))),
            Command::Daily => context.go(Navigation::Start(Start::Daily(context.today))),
            Command::Records => context.go(Navigation::Records),
            Command::Settings => context.go(Navigation::Settings),
            Command::Help => context.go(Navigation::Help),
            Command::Quit => context.effects.push(Effect::Quit),
        }
        if matches!(context.navigation, Some(Navigation::Start(_))) {
            self.focus.at = ACTIONS.column(0, 3, 6).center();
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        match *input {
            Input::Answer(ref answer) => self.show.learn(answer),
            Input::Key(key) => self.type_key(key, context),
            Input::Wheel(notches) => {
                let is_hovered = |dimension: &&Dimension| {
                    context
                        .pointer
                        .is_some_and(|at| option_row(1).column(**dimension as usize, 3, 3).contains(at))
                };
                if let Some(&dimension) =
                    Dimension::of(context.settings().choices.mode).iter().find(is_hovered)
                {
                    Self::resize(dimension, |old| old.saturating_add_signed(notches as isize), context);
                }
            }
            _ => {}
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        self.show.advance(elapsed, context);
    }

    fn next_wake(&self, context: &Context) -> Option<Duration> {
        self.show.next_wake(context)
    }

    fn table(&self, context: &Context) -> Option<Category> {
        let choices = context.settings().choices;
        Some(choices.category(choices.mode))
    }

    fn focus(&self) -> Option<Focus> {
        Some(self.focus)
    }

    fn set_focus(&mut self, focus: Focus) {
        self.focus = focus;
    }

    fn draw(&self, painter: &mut Painter) {
        self.draw_menu(painter);
    }
}
