//! The bars that show how many tiles of each color are left.

use super::{Emblem, Painter};
use crate::gfx::{Font, Point, Rect};
use crate::rules::{Color, Game};

impl Painter<'_> {
    /// A bar for each color of the deal, in as many columns as it takes to fit `list`.
    pub fn tiles_left(&mut self, list: Rect, game: &Game) {
        let theme = self.theme;
        let (dealt, left) = (game.start().color_counts(), game.board().color_counts());
        let most = dealt.iter().copied().max().unwrap_or(0).max(1);
        let colors: Vec<usize> = (0..dealt.len()).filter(|&color| dealt[color] > 0).collect();
        let columns = colors.len().div_ceil((list.h as usize / 9).max(1)).max(1);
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
            if track.w < -2 {
                continue;
            }
            let pen = Font::Small.pen(if left[color] == 0 { theme.edge } else { theme.paper });
            pen.right().draw(self.canvas, Point::new(line.right(), middle.y - 3), &left[color].to_string());
        }
    }
}
