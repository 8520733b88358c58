//! The settings screen.

use super::tile_looks;
use crate::engine::board::{self, BoardView, Highlights};
use crate::engine::screen::Screen;
use crate::engine::ui::{Button, Dialog, Look, Ui};
use crate::engine::{Context, Effect, Install, Key, Route, words};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::{Palette, Settings};
use crate::rules::{Board, Size};

/// One tile of each color, to judge a palette by.
const SAMPLER: Size = Size::preset(1, 12, 12);

#[derive(Debug, Clone)]
pub enum Command {
    Adopt(Box<Settings>),
    Open(Route),
    ReduceMotion(bool),
    Emit(Effect),
    Back,
}

pub struct SettingsScreen;

/// A row of buttons, each leading to the settings with one value of `field`.
fn choice<T: PartialEq + Copy>(
    dialog: &mut Dialog<Command>,
    name: &'static str,
    field: fn(&mut Settings) -> &mut T,
    options: impl IntoIterator<Item = (impl Into<Message>, T)>,
) {
    let buttons = options.into_iter().zip(1..).map(|((label, value), number)| {
        let mut changed = dialog.ui.context.settings().clone();
        let is_chosen = std::mem::replace(field(&mut changed), value) == value;
        Button::new((name, number), Command::Adopt(changed.into())).label(label).chosen(is_chosen)
    });
    dialog.choice(name, buttons.collect());
}

impl Screen for SettingsScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let now = ui.context.settings();
        let mut dialog = Dialog::new(ui, area, 450, "settings-title");
        let language = Button::new("language-name", Command::Open(Route::Languages)).look(Look::Field);
        dialog.choice("language", vec![language]);
        choice(&mut dialog, "sound", |to| &mut to.muted, [("sound-on", false), ("sound-muted", true)]);
        let volume = |volume: u8| {
            (1..=Settings::MAX_VOLUME)
                .contains(&volume)
                .then(|| Command::Adopt(Settings { volume, ..now.clone() }.into()))
        };
        let level = now.volume.clamp(1, Settings::MAX_VOLUME);
        dialog.stepper("volume", level.into(), [level - 1, level, level + 1].map(volume));
        let music = |music_volume: u8| {
            (music_volume <= Settings::MAX_VOLUME)
                .then(|| Command::Adopt(Settings { music_volume, ..now.clone() }.into()))
        };
        let level = now.music_volume.min(Settings::MAX_VOLUME);
        dialog.stepper("music", level.into(), [level.wrapping_sub(1), level, level + 1].map(music));
        let platform = dialog.ui.context.platform();
        if platform.can_vibrate() {
            choice(
                &mut dialog,
                "vibration",
                |to| &mut to.vibrates,
                [("vibration-on", true), ("vibration-off", false)],
            );
        }
        let palettes = [
            ("palette-default", Palette::Default),
            ("palette-high-contrast", Palette::HighContrast),
            ("palette-handheld", Palette::Handheld),
        ];
        choice(&mut dialog, "palette", |to| &mut to.palette, palettes);
        dialog.row((dialog.width / 12).min(26) + 8, |ui, rect| {
            let grid = board::fitted(SAMPLER, rect.inset(5), ui.style);
            ui.picture("palette-sample", rect, move |painter, _| {
                let board = Board::from_columns(SAMPLER, (0..12).map(|color| vec![color]).collect());
                BoardView::default().draw(painter, &grid, &board, &Highlights::default());
            });
        });
        let look = Button::new("choose-look", Command::Open(Route::TileLooks)).look(Look::Field);
        dialog.choice("tile-looks", vec![look.label(tile_looks::name(now.tile_look))]);
        let is_reduced = !dialog.ui.context.animates();
        let motion = |(number, label, reduces)| {
            Button::new(("motion", number), Command::ReduceMotion(reduces))
                .label(label)
                .chosen(reduces == is_reduced)
        };
        dialog.choice("motion", [(1, "motion-full", false), (2, "motion-reduced", true)].map(motion).into());
        let times = [500, 900, 1500, 3000].map(|time: u16| {
            let seconds = match time % 1000 {
                0 => words::number(u32::from(time / 1000)),
                _ => words::decimal(f64::from(time) / 1000.0),
            };
            (message!("short-seconds", seconds = seconds), time)
        });
        choice(&mut dialog, "viewing-time", |to| &mut to.viewing_time, times);
        if platform.has_fullscreen() {
            choice(
                &mut dialog,
                "display",
                |to| &mut to.fullscreen,
                [("in-a-window", false), ("fullscreen", true)],
            );
        }
        if !dialog.ui.context.is_in_browser() {
            choice(
                &mut dialog,
                "scaling",
                |to| &mut to.whole_scaling,
                [("scaling-fit", false), ("scaling-whole", true)],
            );
            choice(
                &mut dialog,
                "scanlines",
                |to| &mut to.scanlines,
                [("scanlines-off", false), ("scanlines-on", true)],
            );
        }
        let emitting = |(name, effect)| Button::new(name, Command::Emit(effect));
        let moving = [("copy-progress", Effect::CopyProgress), ("paste-progress", Effect::Paste)];
        dialog.choice("move-progress", moving.map(emitting).into());
        let backup = [("save-backup", Effect::Backup), ("restore-backup", Effect::Open)];
        dialog.choice("backup", backup.map(emitting).into());
        if let Some(install) = platform.install().filter(|&install| install != Install::Arrived) {
            dialog.choice("as-an-app", vec![Button::new("install", Command::Open(Route::Install(install)))]);
        }
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape).look(Look::Primary)]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Adopt(changed) => context.change_settings(|settings| *settings = *changed),
            Command::ReduceMotion(reduces) => {
                context.change_settings(|settings| {
                    (settings.reduced_motion, settings.chose_motion) = (reduces, true)
                });
            }
            Command::Open(route) => context.push(route),
            Command::Emit(effect) => context.emit(effect),
            Command::Back => context.back(),
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Settings)
    }
}
