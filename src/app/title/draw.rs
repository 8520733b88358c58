//! Draws all of the title screen but its buttons.

use super::{MENU, TABS, TitleScreen, logo, option_row};
use crate::app::look::Painter;
use crate::gfx::{Font, Point, Rect, SCREEN};
use crate::profile::{Category, Mode, SavedGame};

/// A few words on how far a kept game has come.
fn describe(saved: &SavedGame) -> String {
    match saved {
        SavedGame::Classic(saved) => {
            format!("{}, score {}", saved.classic.board().size(), saved.classic.score())
        }
        SavedGame::Puzzle(saved) => format!("{}, move {}", saved.line.start().size(), saved.moves_made + 1),
        SavedGame::Memory(saved) => format!(
            "{}, {} of {} pairs left",
            saved.memory.size(),
            saved.memory.pairs_left(),
            saved.memory.size().pairs()
        ),
    }
}

impl TitleScreen {
    pub(super) fn draw_menu(&self, painter: &mut Painter) {
        let (theme, context) = (painter.theme, painter.context);
        let (palette, choices, profile) =
            (context.settings().palette, context.settings().choices, &context.profile);
        self.show.draw(painter);
        let logo = self.logos[palette as usize].get_or_init(|| logo::logo(palette));
        painter.canvas.stamp(logo, Rect::around(SCREEN.top_center(60), logo.bounds().w, logo.bounds().h));

        painter.shade(MENU.union(TABS).offset(3, 4), 150);
        painter.plate(MENU, theme.panel, theme.dim);
        let pitch = match choices.mode {
            Mode::Classic => "SameGame against the clock. Pop groups of tiles, five seconds a move.",
            Mode::Puzzle => "SameGame with a coach. No clock, and a solver to learn from or beat.",
            Mode::Memory => "Turn over two cards at a time, and find all the pairs.",
        };
        Font::Body.pen(theme.paper).shadow(theme.ink).centered().draw(
            painter.canvas,
            MENU.top_center(12),
            pitch,
        );
        let best = |category| profile.records.best(category).map_or("None".into(), |score| score.to_string());
        let status = match (profile.saved(choices.mode), choices.mode) {
            (Some(saved), _) => format!("Your game is kept: {}", describe(saved)),
            (None, Mode::Classic) => {
                format!("Best at this size: {}", best(Category::Classic(choices.classic)))
            }
            (None, Mode::Memory) => format!("Best at this size: {}", best(Category::Memory(choices.memory))),
            (None, Mode::Puzzle) => {
                let today =
                    if profile.records.progress.has_daily(context.today) { "done" } else { "waiting" };
                format!(
                    "Today's board is {today}. Streak: {}",
                    profile.records.progress.streak(context.today)
                )
            }
        };
        Font::Small.pen(theme.good).centered().draw(painter.canvas, MENU.top_center(28), &status);

        let third = ["All sizes", "Boards", "Players"][choices.mode as usize];
        for (index, name) in (0..).zip(["Size", "Custom", third]) {
            Font::Body.pen(theme.dim).draw(
                painter.canvas,
                Point::new(MENU.x + 14, option_row(index).y + 6),
                name,
            );
        }
        if choices.mode == Mode::Classic {
            let high_score = profile.high_score.map_or("None".into(), |score| score.to_string());
            painter.slot(option_row(2).inset(1));
            Font::Bold.pen(theme.gold).draw_in(
                painter.canvas,
                option_row(2),
                &format!("High score: {high_score}"),
            );
        }
    }
}
