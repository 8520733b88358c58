//! The settings screen.

use super::Key;
use super::board::{BoardView, Highlights};
use super::button::{Button, Buttons, Focus, Look};
use super::context::{Context, Navigation};
use super::look::Painter;
use super::screen::Screen;
use crate::gfx::{Font, Point, Rect, SCREEN};
use crate::profile::{Palette, Settings};
use crate::rules::{Board, Size};

const DIALOG: Rect = Rect::around(SCREEN.center(), 450, 340);
const NAMES: [&str; 8] =
    ["Sound", "Volume", "Motion", "Display", "Scaling", "Scanlines", "Memory shows a miss", "Palette"];
const SAMPLER: Size = Size::preset(1, 12, 12);

const fn row(index: usize) -> Rect {
    DIALOG.part(140, 35 + 26 * index as i32, DIALOG.w - 156, 21)
}

pub struct SettingsScreen {
    focus: Focus,
    /// One tile of each color, to judge a palette by.
    sampler: (Board, BoardView),
}

impl SettingsScreen {
    pub fn new() -> Self {
        let board = Board::from_columns(SAMPLER, (0..12).map(|color| vec![color]).collect());
        let view = BoardView::new(SAMPLER, DIALOG.part(20, 254, DIALOG.w - 40, 33));
        Self { focus: Focus::on(row(0).column(0, 2, 3)), sampler: (board, view) }
    }
}

/// A row of buttons, each leading to the settings with one value of `field`.
fn choices<T: PartialEq + Copy>(
    index: usize,
    settings: &Settings,
    field: fn(&mut Settings) -> &mut T,
    options: &[(&str, T)],
) -> Buttons<Option<Settings>> {
    let button = |(place, &(label, value)): (usize, &(&str, T))| {
        let mut changed = settings.clone();
        let is_chosen = std::mem::replace(field(&mut changed), value) == value;
        Button::new(row(index).column(place, options.len(), 3), label).chosen(is_chosen).does(Some(changed))
    };
    options.iter().enumerate().map(button).collect()
}

impl Screen for SettingsScreen {
    /// The settings to change to, or `None` to leave.
    type Command = Option<Settings>;

    fn buttons(&self, context: &Context) -> Buttons<Self::Command> {
        let now = context.settings();
        let digits: Vec<String> = (1..=Settings::MAX_VOLUME).map(|volume| volume.to_string()).collect();
        let volumes: Vec<(&str, u8)> = digits.iter().map(String::as_str).zip(1..).collect();
        let times = [("0.5 s", 500), ("0.9 s", 900), ("1.5 s", 1500), ("3 s", 3000)];
        let palettes = [
            ("Default", Palette::Default),
            ("High contrast", Palette::HighContrast),
            ("Handheld", Palette::Handheld),
        ];
        let back = Button::new(Rect::around(DIALOG.top_center(DIALOG.h - 23), 130, 25), "Back");
        [
            choices(0, now, |s| &mut s.muted, &[("On", false), ("Muted", true)]),
            choices(1, now, |s| &mut s.volume, &volumes),
            choices(2, now, |s| &mut s.reduced_motion, &[("Full", false), ("Reduced", true)]),
            choices(3, now, |s| &mut s.fullscreen, &[("Window", false), ("Fullscreen", true)]),
            choices(4, now, |s| &mut s.whole_scaling, &[("Fit the window", false), ("Whole numbers", true)]),
            choices(5, now, |s| &mut s.scanlines, &[("None", false), ("Scanlines", true)]),
            choices(6, now, |s| &mut s.viewing_time, &times),
            choices(7, now, |s| &mut s.palette, &palettes),
            vec![back.key(Key::Escape).look(Look::Primary).does(None)],
        ]
        .concat()
    }

    fn run(&mut self, command: Self::Command, context: &mut Context) {
        match command {
            Some(changed) => context.change_settings(|settings| *settings = changed),
            None => context.go(Navigation::Back),
        }
    }

    fn focus(&self) -> Option<Focus> {
        Some(self.focus)
    }

    fn set_focus(&mut self, focus: Focus) {
        self.focus = focus;
    }

    fn draw(&self, painter: &mut Painter) {
        let theme = painter.theme;
        painter.dialog(DIALOG, "SETTINGS", theme.gold);
        for (index, name) in NAMES.into_iter().enumerate() {
            Font::Body.pen(theme.dim).draw(painter.canvas, Point::new(DIALOG.x + 16, row(index).y + 6), name);
        }
        let (board, view) = &self.sampler;
        view.draw(painter, board, &Highlights::default(), theme.edge);
    }
}
