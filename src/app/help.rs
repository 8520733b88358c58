//! The rules and keys, over the stage of whichever screen asked for them.

use super::board::{self, BoardView, Highlights};
use super::motion::signed;
use super::screen::{Lifecycle, Screen};
use super::ui::{Button, Dialog, GAP, Label, Type, Ui};
use super::{Context, Effect, Key, Navigation, words};
use crate::gfx::Rect;
use crate::message;
use crate::profile::Mode;
use crate::rules::{Board, Scoring, Size};

/// The heights of the columns of three groups, which show that points grow faster than groups.
const SAMPLES: [&[usize]; 3] = [&[2, 1], &[2, 2, 2], &[2; 6]];

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Explain(Mode),
    Mute,
    Fullscreen,
    Screenshot,
    Close,
}

pub struct HelpScreen {
    mode: Mode,
    /// No one game asked for it, so it offers all.
    has_tabs: bool,
}

impl HelpScreen {
    pub fn new(mode: Option<Mode>, context: &Context) -> Self {
        Self { mode: mode.unwrap_or(context.settings().choices.mode), has_tabs: mode.is_none() }
    }

    /// The paragraphs, then what to say of a finger, and of the keys.
    fn text(&self) -> (&'static [&'static str], &'static str, &'static str) {
        match self.mode {
            Mode::Classic => {
                (&["help-groups", "help-clock", "help-classic-end"], "help-tiles-touch", "help-classic-keys")
            }
            Mode::Puzzle => {
                (&["help-groups", "help-ending", "help-coach"], "help-tiles-touch", "help-puzzle-keys")
            }
            Mode::Memory => {
                (&["help-cards", "help-misses", "help-opponents"], "help-cards-touch", "help-memory-keys")
            }
        }
    }
}

/// Three groups, each with its points.
pub fn sample_groups<C: 'static>(ui: &mut Ui<C>, rect: Rect, scoring: Scoring) {
    let rect = rect.limited(330, rect.h);
    for (number, heights) in SAMPLES.into_iter().enumerate() {
        let (mut place, tiles) = (rect.column(number, SAMPLES.len(), GAP), heights.iter().sum::<usize>());
        let worth = message!("group-worth", tiles = tiles, points = signed(scoring.group_points(tiles)));
        ui.label(
            place.cut_bottom(20, 0),
            Label::new(("sample-worth", number), worth, Type::Body, ui.theme.gold).centered(),
        );
        let size = Size::preset(2, heights.len(), SAMPLES.len());
        let pitch = (place.w / 6).min(place.h / 2);
        let grid = board::fitted(size, place.limited(pitch * heights.len() as i32, place.h), ui.style);
        ui.picture(("sample-group", number), place, move |painter, _| {
            let group =
                Board::from_columns(size, heights.iter().map(|&height| vec![number as u8; height]).collect());
            BoardView::default().draw_tiles(painter, &grid, &group, &Highlights::default());
        });
    }
}

impl Screen for HelpScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (context, is_touch) = (ui.context, ui.style.is_touch);
        let mut dialog = Dialog::new(ui, area, 440, "help-title");
        if self.has_tabs {
            dialog = dialog.full_height();
            let tab = |(number, mode)| {
                Button::new(("explain", number), Command::Explain(mode))
                    .label(words::mode(mode))
                    .chosen(mode == self.mode)
            };
            dialog.buttons(Mode::ALL.into_iter().enumerate().map(tab).collect(), 3);
        }
        let (paragraphs, for_touch, for_keys) = self.text();
        let controls = if is_touch && !context.is_keyboard() { for_touch } else { for_keys };
        for (number, &name) in paragraphs.iter().chain([&controls]).enumerate() {
            dialog.bullet(number, name.into());
            match (number, self.mode) {
                (0, Mode::Classic) => dialog.row(52, |ui, rect| sample_groups(ui, rect, Scoring::Classic)),
                (0, Mode::Puzzle) => dialog.row(52, |ui, rect| sample_groups(ui, rect, Scoring::Standard)),
                _ => {}
            }
        }
        let sound = if context.settings().muted { "unmute" } else { "mute" };
        // A browser keeps these two keys for itself.
        let with_key = |button: Button<Command>, number| {
            if context.is_in_browser() { button } else { button.key(Key::Function(number)) }
        };
        let switches = vec![
            Button::new("mute", Command::Mute).label(sound).key('m'),
            with_key(Button::new("fullscreen", Command::Fullscreen), 11),
            with_key(Button::new("screenshot", Command::Screenshot), 12),
        ];
        dialog.buttons(switches, 3);
        dialog.show(vec![Button::new("close", Command::Close).key(Key::Escape).primary()]);
        ui.shortcut(Button::new("close", Command::Close).key(Key::Function(1)));
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Explain(mode) => self.mode = mode,
            Command::Mute => context.toggle_mute(),
            Command::Fullscreen => context.toggle_fullscreen(),
            Command::Screenshot => context.emit(Effect::Screenshot),
            Command::Close => context.go(Navigation::Back),
        }
    }
}

impl Lifecycle for HelpScreen {
    fn is_popup(&self) -> bool {
        true
    }
}
