//! The panel at the right of every game. Nothing is ever drawn over it.

use super::{Emblem, Painter};
use crate::gfx::{Font, Point, Rect, Rgba};
use crate::rules::{Color, Game};

/// The part of the screen that belongs to the board and to dialogs.
pub const STAGE: Rect = Rect::new(0, 0, 518, 360);
const PANEL: Rect = Rect::new(519, 0, 117, 360);

/// A box across the panel.
pub const fn band(y: i32, height: i32) -> Rect {
    PANEL.part(0, y, PANEL.w, height)
}

/// A row of buttons, counted up from the bottom of the panel.
pub const fn button_row(from_bottom: i32) -> Rect {
    band(339 - 17 * from_bottom, 17)
}

impl Painter<'_> {
    pub fn heading(&mut self, title: &str, subtitle: &str) {
        let theme = self.theme;
        Font::Bold.pen(theme.gold).outline(theme.ink).centered().draw(
            self.canvas,
            PANEL.top_center(6),
            title,
        );
        let font = if Font::Body.width(subtitle) <= PANEL.w { Font::Body } else { Font::Small };
        font.pen(theme.dim).outline(theme.ink).centered().draw(self.canvas, PANEL.top_center(22), subtitle);
    }

    /// A panel with a small caption in its corner.
    pub fn captioned(&mut self, rect: Rect, caption: &str) {
        self.panel(rect);
        self.caption(rect, caption, self.theme.dim);
    }

    pub fn caption(&mut self, rect: Rect, caption: &str, color: Rgba) {
        Font::Small.pen(color).draw(self.canvas, rect.corner().offset(7, 5), caption);
    }

    /// A caption with a large value under it. It takes 43 pixels.
    pub fn stat(&mut self, rect: Rect, caption: &str, value: &str, color: Rgba) {
        self.captioned(rect, caption);
        self.stat_value(rect, value, color);
    }

    pub fn stat_value(&mut self, rect: Rect, value: &str, color: Rgba) {
        let (font, down) =
            if Font::Big.width(value) <= rect.w - 12 { (Font::Big, 16) } else { (Font::Bold, 22) };
        font.pen(color).shadow(self.theme.ink).right().draw(self.canvas, rect.top_right(7, down), value);
    }

    /// A bar for each color of the deal, in two columns when one would not fit.
    pub fn tiles_left(&mut self, rect: Rect, game: &Game) {
        let theme = self.theme;
        self.captioned(rect, "TILES LEFT");
        let total = game.board().tiles_left().to_string();
        Font::Small.pen(theme.paper).right().draw(self.canvas, rect.top_right(7, 5), &total);

        let (dealt, left) = (game.start().color_counts(), game.board().color_counts());
        let most = dealt.iter().copied().max().unwrap_or(0).max(1);
        let colors: Vec<usize> = (0..dealt.len()).filter(|&color| dealt[color] > 0).collect();
        let list = rect.part(6, 17, rect.w - 13, rect.h - 20);
        let columns = colors.len().div_ceil(list.h as usize / 9).max(1);
        let rows = colors.len().div_ceil(columns).max(1);
        let pitch = (list.h / rows as i32).min(16);
        let digits = Font::Small.width(&most.to_string());
        for (place, &color) in colors.iter().enumerate() {
            let line = list.column(place / rows, columns, 5);
            let line = line.part(0, (place % rows) as i32 * pitch, line.w, pitch - 1);
            let ramp = theme.tiles[color];
            let side = if pitch >= 14 { 9 } else { 5 };
            let middle = Point::new(line.x + side / 2 + 1, line.center().y);
            let tone = if ramp.base.luma() < 96 { ramp.light } else { ramp.base };
            Emblem::fitting(color as Color, side)
                .pixels(middle)
                .for_each(|point| self.canvas.put(point, tone));
            let track = Rect::new(line.x + side + 4, middle.y - side / 2, line.w - side - digits - 7, side);
            let length = (left[color] * track.w.max(0) as usize).div_ceil(most) as i32;
            if track.w >= 8 {
                self.canvas.fill(track, theme.well);
                self.canvas.fill(track.part(0, 0, length, track.h), ramp.base);
                self.canvas.fill(track.part(0, 0, length, 1), ramp.light);
                self.canvas.fill(track.part(0, track.h - 1, length, 1), ramp.shadow);
            }
            let pen = Font::Small.pen(if left[color] == 0 { theme.edge } else { theme.paper });
            pen.right().draw(self.canvas, Point::new(line.right(), middle.y - 3), &left[color].to_string());
        }
    }
}
