//! How Classic looks.

use super::{ClassicScreen, TICK, URGENT};
use crate::app::board::Highlights;
use crate::app::look::{Painter, hud};
use crate::gfx::{Font, Rect};
use crate::rules::Scoring;
use crate::rules::classic::MOVE_TIME;

pub const PAUSE_DIALOG: Rect = Rect::around(hud::STAGE.center(), 200, 92);
pub const RESULT_DIALOG: Rect = Rect::around(hud::STAGE.center(), 220, 156);

pub fn dialog_button(dialog: Rect) -> Rect {
    Rect::around(dialog.top_center(dialog.h - 22), 130, 25)
}

impl ClassicScreen {
    pub(super) fn draw_stage(&self, painter: &mut Painter) {
        let (theme, board) = (painter.theme, self.classic.board());
        if self.is_paused {
            self.view.draw_well(painter, theme.edge);
            painter.dialog(PAUSE_DIALOG, "PAUSED", theme.paper);
            let note = "The clock is stopped.";
            return Font::Body.pen(theme.dim).centered().draw(
                painter.canvas,
                PAUSE_DIALOG.top_center(37),
                note,
            );
        }
        let hovered = self.view.group_at(board, painter.context.pointer, painter.now);
        let rim = if self.penalty.progress(painter.now).is_some() { theme.bad } else { theme.edge };
        let spotlight = self.shows_result(painter.now);
        self.view.draw(
            painter,
            board,
            &Highlights { lit: &hovered, spotlight, ..Highlights::default() },
            rim,
        );
        self.view.draw_worth(painter, &hovered, Scoring::Classic.group_points(hovered.len()));
        self.view.flourishes.draw(painter, hud::STAGE);
        if self.shows_result(painter.now) {
            self.draw_result(painter);
        }
    }

    fn draw_result(&self, painter: &mut Painter) {
        let (theme, game, dialog) = (painter.theme, self.classic.game(), RESULT_DIALOG);
        match game.board().tiles_left() {
            0 => painter.dialog(dialog, "BOARD CLEARED!", theme.gold),
            _ => painter.dialog(dialog, "GAME OVER", theme.paper),
        }
        let score = self.classic.score().to_string();
        Font::Big.pen(theme.gold).shadow(theme.ink).centered().draw(
            painter.canvas,
            dialog.top_center(35),
            &score,
        );
        let (verdict, color) = match self.record {
            Some(_) => ("★ New high score ★", theme.gold),
            None if game.board().is_cleared() => ("Every tile is gone.", theme.paper),
            None => ("No moves are left.", theme.paper),
        };
        Font::Body.pen(color).centered().draw(painter.canvas, dialog.top_center(66), verdict);
        let lines = [("Moves", game.moves().len()), ("Tiles left", game.board().tiles_left())];
        for (line, (name, value)) in (0..).zip(lines) {
            painter.entry(dialog.part(45, 86 + 14 * line, 130, 10), name, &value.to_string(), theme.paper);
        }
    }

    pub(super) fn draw_panel(&self, painter: &mut Painter) {
        let (theme, now) = (painter.theme, painter.now);
        painter.heading("SAMEGAME", &self.classic.board().size().to_string());
        let color = if self.penalty.progress(now).is_some() { theme.bad } else { theme.paper };
        painter.stat(hud::band(37, 44), "SCORE", &self.score.value(now).to_string(), color);

        let high_score = painter.context.profile.high_score.map_or("None".into(), |score| score.to_string());
        let blink = self.record.and_then(|record| record.progress(now));
        let is_lit =
            blink.is_some_and(|progress| !painter.context.animates() || (progress * 7.0) as i32 % 2 == 0);
        let (face, text) =
            if is_lit { (theme.panel.mix(theme.gold, 100), theme.paper) } else { (theme.panel, theme.gold) };
        let band = hud::band(82, 44);
        painter.plate(band, face, if self.record.is_some() { theme.gold } else { theme.edge });
        match self.record {
            Some(_) => painter.caption(band, "NEW HIGH SCORE", text),
            None => painter.caption(band, "HIGH SCORE", theme.dim),
        }
        painter.stat_value(band, &high_score, if is_lit { theme.paper } else { theme.gold });

        self.draw_countdown(painter, hud::band(127, 58));
        painter.tiles_left(hud::band(186, 101), self.classic.game());
    }

    fn draw_countdown(&self, painter: &mut Painter, band: Rect) {
        let theme = painter.theme;
        let left = self.classic.time_left();
        let tenths = left.as_nanos().div_ceil(TICK.as_nanos()) as i32;
        let (digits, bar) = match left <= URGENT {
            _ if !self.is_running() => (theme.dim, theme.edge),
            true => (theme.bad, theme.bad),
            false => (theme.paper, theme.good),
        };
        painter.stat(band, "TIME", &format!("{}.{}", tenths / 10, tenths % 10), digits);
        let track = band.part(7, 43, 103, 10);
        painter.slot(track);
        let segments = (MOVE_TIME.as_millis() / TICK.as_millis() / 2) as i32;
        for segment in 0..segments {
            let cell = track.part(2 + 4 * segment, 2, 3, 6);
            let is_full = 2 * segment < tenths;
            painter.canvas.fill(cell, if is_full { bar } else { theme.well });
            if is_full {
                painter.canvas.fill(cell.part(0, 0, 3, 1), bar.mix(theme.paper, 150));
            }
        }
    }
}
