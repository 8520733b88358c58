//! The player's settings and last choices.

use super::{Category, Deck, patch, to_json};
use crate::rules::memory::{Players, TableSize};
use crate::rules::{Scoring, Size};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Classic,
    Puzzle,
    Memory,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Puzzle, Self::Memory];

    /// Its name in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Puzzle => "puzzle",
            Self::Memory => "memory",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    #[default]
    Default,
    HighContrast,
    Handheld,
}

/// The games whose size the player has set number by number. Those are never turned to suit the screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exact {
    pub classic: bool,
    pub puzzle: bool,
    pub memory: bool,
}

/// What was last played, and how new games are dealt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub mode: Mode,
    pub classic: Size,
    pub puzzle: Size,
    /// Plain random puzzles instead of clearable ones.
    pub random_puzzles: bool,
    pub memory: TableSize,
    pub players: Players,
    pub deck: Deck,
    /// Memory begins with a look at all cards.
    pub preview: bool,
    /// Memory's found pairs leave the table.
    pub pairs_leave: bool,
    pub exact: Exact,
}

impl Choices {
    /// Where a new game of `mode` would be ranked.
    pub fn category(&self, mode: Mode) -> Category {
        match mode {
            Mode::Classic => Category::Classic(self.classic),
            Mode::Puzzle => Category::Puzzle(self.puzzle, Scoring::Standard),
            Mode::Memory => Category::Memory(self.memory),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to [`Self::MAX_VOLUME`].
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    /// Until the player chooses, motion is also reduced if the system asks for that.
    pub chose_motion: bool,
    pub fullscreen: bool,
    pub whole_scaling: bool,
    pub scanlines: bool,
    /// How long a miss in Memory stays up, in milliseconds.
    pub viewing_time: u16,
    pub palette: Palette,
    /// A tag. Until the player chooses, the system's language is used.
    pub language: Option<String>,
    pub logical_window_size: Option<[u32; 2]>,
    /// In physical pixels, from a version 1 file. It serves until there is a logical size.
    pub window_size: Option<[u32; 2]>,
    pub choices: Choices,
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;

    /// Sets the fields in which `after` differs from `before`, and leaves the others.
    pub fn change(&mut self, before: &Self, after: &Self) {
        let mut own = to_json(self);
        patch(&mut own, &to_json(before), &to_json(after));
        *self = serde_json::from_value(own).unwrap_or_else(|_| after.clone());
    }

    /// Takes from `other` each preference that is still at its default here. What describes a
    /// display stays with its machine.
    pub fn fill_from(&mut self, other: &Self) {
        fn fill<T: PartialEq + Copy>(own: &mut T, default: T, other: T) {
            *own = if *own == default { other } else { *own };
        }
        let default = Self::default();
        fill(&mut self.volume, default.volume, other.volume);
        fill(&mut self.muted, default.muted, other.muted);
        fill(&mut self.whole_scaling, default.whole_scaling, other.whole_scaling);
        fill(&mut self.scanlines, default.scanlines, other.scanlines);
        fill(&mut self.viewing_time, default.viewing_time, other.viewing_time);
        fill(&mut self.palette, default.palette, other.palette);
        self.language = self.language.take().or(other.language.clone());
        if !self.chose_motion && !self.reduced_motion {
            (self.reduced_motion, self.chose_motion) = (other.reduced_motion, other.chose_motion);
        }
        // Which game was played last is no preference.
        let mode = self.choices.mode;
        fill(&mut self.choices, Choices { mode, ..default.choices }, Choices { mode, ..other.choices });
    }

    /// From 0 for silence to 1.
    pub fn loudness(&self) -> f32 {
        let volume = if self.muted { 0 } else { self.volume.min(Self::MAX_VOLUME) };
        // Squared, because the ear hears equal ratios as equal steps.
        (f32::from(volume) / f32::from(Self::MAX_VOLUME)).powi(2)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            muted: false,
            reduced_motion: false,
            chose_motion: false,
            fullscreen: false,
            whole_scaling: false,
            scanlines: false,
            viewing_time: 900,
            palette: Palette::Default,
            language: None,
            logical_window_size: None,
            window_size: None,
            choices: Choices::default(),
        }
    }
}
