//! The player's settings and last choices.

use super::{Mode, patch, to_json};
use crate::journey::Chapter;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    #[default]
    Default,
    HighContrast,
    Handheld,
}

/// What was last played, and how new games are dealt.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub mode: Option<Mode>,
    /// The choices that were made for each game, which reads them as a type of its own.
    games: BTreeMap<Mode, Value>,
}

impl Choices {
    pub fn of<T: DeserializeOwned + Default>(&self, mode: Mode) -> T {
        self.games.get(&mode).and_then(|chosen| T::deserialize(chosen).ok()).unwrap_or_default()
    }

    /// These choices, with the fields that `change` sets.
    pub fn with<T: Serialize + DeserializeOwned + Default>(
        &self,
        mode: Mode,
        change: impl FnOnce(&mut T),
    ) -> Self {
        let (mut changed, mut chosen) = (self.clone(), self.of::<T>(mode));
        let before = to_json(&chosen);
        change(&mut chosen);
        let after = to_json(&chosen);
        for (name, value) in
            after.as_object().into_iter().flatten().filter(|&(name, value)| before[name] != *value)
        {
            let game = changed.games.entry(mode).or_insert(json!({}));
            game.as_object_mut().map(|game| game.insert(name.clone(), value.clone()));
        }
        changed
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// These two go from 0 to [`Self::MAX_VOLUME`].
    pub volume: u8,
    pub music_volume: u8,
    pub muted: bool,
    pub vibrates: bool,
    pub reduced_motion: bool,
    /// Until the player chooses, motion is also reduced if the system asks for that.
    pub chose_motion: bool,
    pub fullscreen: bool,
    pub whole_scaling: bool,
    pub scanlines: bool,
    /// How long a miss in Memory stays up, in milliseconds.
    pub viewing_time: u16,
    pub palette: Palette,
    /// The chapter whose look the tiles have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_look: Option<Chapter>,
    /// A tag. Until the player chooses, the system's language is used.
    pub language: Option<String>,
    pub logical_window_size: Option<[u32; 2]>,
    /// In physical pixels, from a version 1 file. It serves until there is a logical size.
    pub window_size: Option<[u32; 2]>,
    /// Whether the player has answered the offer to install the game.
    pub saw_install: bool,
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
        fill(&mut self.music_volume, default.music_volume, other.music_volume);
        fill(&mut self.vibrates, default.vibrates, other.vibrates);
        fill(&mut self.muted, default.muted, other.muted);
        fill(&mut self.whole_scaling, default.whole_scaling, other.whole_scaling);
        fill(&mut self.scanlines, default.scanlines, other.scanlines);
        fill(&mut self.viewing_time, default.viewing_time, other.viewing_time);
        fill(&mut self.palette, default.palette, other.palette);
        fill(&mut self.tile_look, default.tile_look, other.tile_look);
        self.language = self.language.take().or(other.language.clone());
        if !self.chose_motion && !self.reduced_motion {
            (self.reduced_motion, self.chose_motion) = (other.reduced_motion, other.chose_motion);
        }
        for (&mode, chosen) in &other.choices.games {
            self.choices.games.entry(mode).or_insert_with(|| chosen.clone());
        }
    }

    /// From 0 for silence to 1.
    pub fn loudness(&self) -> f32 {
        self.loudness_at(self.volume)
    }

    pub fn music_loudness(&self) -> f32 {
        self.loudness_at(self.music_volume)
    }

    fn loudness_at(&self, volume: u8) -> f32 {
        let volume = if self.muted { 0 } else { volume.min(Self::MAX_VOLUME) };
        // Squared, because the ear hears equal ratios as equal steps.
        (f32::from(volume) / f32::from(Self::MAX_VOLUME)).powi(2)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            music_volume: 6,
            muted: false,
            vibrates: true,
            reduced_motion: false,
            chose_motion: false,
            fullscreen: false,
            whole_scaling: false,
            scanlines: false,
            viewing_time: 900,
            palette: Palette::Default,
            tile_look: None,
            language: None,
            logical_window_size: None,
            window_size: None,
            saw_install: false,
            choices: Choices::default(),
        }
    }
}
