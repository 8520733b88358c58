//! The rules and keys, over the stage of whichever screen asked for them.

use super::board::{self, BoardView, Highlights};
use super::motion::signed;
use super::screen::{Lifecycle, Screen};
use super::ui::{Button, Dialog, GAP, Label, Type, Ui};
use super::{Context, Effect, Key, Navigation, Route, words};
use crate::gfx::Rect;
use crate::journey;
use crate::message;
use crate::profile::Mode;
use crate::rules::{Board, Scoring, Size};
use serde::{Deserialize, Serialize};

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

/// The rules in force on a screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    Classic,
    Puzzle(Scoring),
    Level,
    Retry(Scoring),
    /// `is_timed` for a game of Classic.
    Replay {
        scoring: Scoring,
        is_timed: bool,
    },
    Review {
        scoring: Scoring,
        is_timed: bool,
    },
    /// Before the players are known.
    Memory,
    MemoryAlone,
    MemoryContest,
    MemoryLadder,
}

impl From<Mode> for Rules {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Puzzle => Self::Puzzle(Scoring::Standard),
            Mode::Memory => Self::Memory,
        }
    }
}

impl Rules {
    /// `None` for Memory.
    fn scoring(self) -> Option<Scoring> {
        match self {
            Self::Classic => Some(Scoring::Classic),
            Self::Level => Some(journey::SCORING),
            Self::Puzzle(scoring)
            | Self::Retry(scoring)
            | Self::Replay { scoring, .. }
            | Self::Review { scoring, .. } => Some(scoring),
            Self::Memory | Self::MemoryAlone | Self::MemoryContest | Self::MemoryLadder => None,
        }
    }

    /// The paragraphs that follow the first, which is on groups or on cards.
    fn paragraphs(self) -> Vec<&'static str> {
        let ending = |scoring| match scoring {
            Scoring::Standard => "help-ending",
            Scoring::Bonus => "help-ending-bonus",
            Scoring::Classic | Scoring::Plain => "help-ending-plain",
        };
        match self {
            Self::Classic => vec!["help-clock", "help-classic-end"],
            Self::Puzzle(scoring) => vec![ending(scoring), "help-coach", "help-aid"],
            Self::Level => vec![ending(journey::SCORING), "help-stars", "help-aid", "help-level-aid"],
            Self::Retry(scoring) => vec![ending(scoring), "help-retry"],
            Self::Replay { is_timed: true, .. } => vec!["help-clock", "help-replay"],
            Self::Replay { scoring, .. } => vec![ending(scoring), "help-replay"],
            Self::Review { is_timed: true, .. } => vec!["help-clock", "help-review"],
            Self::Review { scoring, .. } => vec![ending(scoring), "help-review", "help-aid"],
            Self::Memory => vec!["help-memory-points", "help-misses", "help-opponents"],
            Self::MemoryAlone => vec!["help-memory-points", "help-misses"],
            Self::MemoryContest => vec!["help-opponents", "help-misses"],
            Self::MemoryLadder => vec!["help-ladder", "help-misses"],
        }
    }

    /// How a move is made, where one can be.
    fn controls(self, is_finger: bool) -> Option<&'static str> {
        let [touch, keys] = match self {
            Self::Replay { .. } | Self::Review { .. } => return None,
            Self::Classic => ["help-tiles-touch", "help-classic-keys"],
            Self::Puzzle(_) | Self::Level | Self::Retry(_) => ["help-tiles-touch", "help-puzzle-keys"],
            Self::Memory | Self::MemoryAlone | Self::MemoryContest | Self::MemoryLadder => {
                ["help-cards-touch", "help-memory-keys"]
            }
        };
        Some(if is_finger { touch } else { keys })
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct HelpScreen {
    rules: Rules,
    /// No one game asked for it, so it offers all.
    has_tabs: bool,
    /// As it was when Help opened. Other words would move the buttons below them.
    is_keyboard: bool,
}

impl HelpScreen {
    pub fn new(rules: Option<Rules>, context: &Context) -> Self {
        Self {
            rules: rules.unwrap_or(context.settings().choices.mode.into()),
            has_tabs: rules.is_none(),
            is_keyboard: context.is_keyboard(),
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
                    .chosen(self.rules == mode.into())
            };
            dialog.buttons(Mode::ALL.into_iter().enumerate().map(tab).collect(), 3);
        }
        match self.rules.scoring() {
            Some(scoring) => {
                dialog.bullet(0, "help-groups".into());
                dialog.row(52, move |ui, rect| sample_groups(ui, rect, scoring));
            }
            None => dialog.bullet(0, "help-cards".into()),
        }
        let controls = self.rules.controls(is_touch && !self.is_keyboard);
        for (number, name) in (1..).zip(self.rules.paragraphs().into_iter().chain(controls)) {
            dialog.bullet(number, name.into());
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
            Command::Explain(mode) => self.rules = mode.into(),
            Command::Mute => context.toggle_mute(),
            Command::Fullscreen => context.toggle_fullscreen(),
            Command::Screenshot => context.emit(Effect::Screenshot),
            Command::Close => context.go(Navigation::Back),
        }
    }
}

impl Lifecycle for HelpScreen {
    fn route(&self) -> Option<Route> {
        Some(Route::Help(self.clone()))
    }

    fn is_popup(&self) -> bool {
        true
    }
}
