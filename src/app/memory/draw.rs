//! Draws Memory's table and the cards on it.

use super::table::{self, has_pictures};
use super::{MemoryScreen, cards};
use crate::app::look::{Painter, Ramp, Theme};
use crate::app::ui::Grid;
use crate::gfx::{Canvas, Font, Point, Rect, Rgba};
use crate::rules::memory::{Place, Players, column_letter};

/// Backs change color every this many cards, to give the eye landmarks.
const LANDMARK: usize = 5;

/// Each player's color.
pub fn player_ramp(theme: &Theme, player: usize) -> Ramp {
    theme.tiles[[3, 4][player]]
}

impl MemoryScreen {
    /// `pointed` is the card under the pointer or the keyboard's cursor.
    pub(super) fn draw_table(&self, painter: &mut Painter, grid: &Grid, pointed: Option<Place>) {
        let (theme, size) = (painter.theme, self.memory.size());
        if table::has_labels(grid) {
            draw_labels(painter, grid, pointed);
        }
        painter.board_frame(grid, theme.edge);
        painter.canvas.fill(grid.window, theme.well);

        let mut tints = vec![None; size.cards()];
        for turn in self.memory.turns().iter().filter(|turn| turn.is_match()) {
            let tint = match self.memory.players() {
                Players::Solo if !has_pictures(grid) => theme.paper,
                _ => player_ramp(theme, turn.player).light,
            };
            turn.cards.iter().for_each(|&(place, _)| tints[size.index(place)] = Some(tint));
        }
        for place in self.open_cards() {
            tints[size.index(place)] = Some(if has_pictures(grid) { theme.paper } else { theme.gold });
        }
        painter.within(grid.window, |painter| {
            for place in size.places().filter(|&place| grid.card(place).overlaps(grid.window)) {
                self.draw_card(painter, grid, place, tints[size.index(place)], pointed == Some(place));
            }
        });
        if let Some(place) = self.cursor.filter(|_| !self.memory.is_over()) {
            painter.brackets(grid.card(place).inset(-1));
        }
    }

    /// `tint` is the color of a card that is face up.
    fn draw_card(
        &self,
        painter: &mut Painter,
        grid: &Grid,
        place: Place,
        tint: Option<Rgba>,
        is_pointed: bool,
    ) {
        let theme = painter.theme;
        let is_lifted = is_pointed && tint.is_none() && self.computer_to_move().is_none();
        let draw_side = |canvas: &mut Canvas, rect: Rect, face_up: bool| {
            if face_up {
                let face = self.memory.face(place);
                cards::draw_face(canvas, rect, theme, face, tint.unwrap_or(theme.paper), has_pictures(grid));
            } else {
                cards::draw_back(canvas, rect, theme, back_ramp(theme, grid, place, is_lifted));
            }
        };
        let rect = grid.card(place);
        let Some(progress) = self.flips[self.memory.size().index(place)].progress(painter.now) else {
            let lift = if is_lifted && has_pictures(grid) { -2 } else { 0 };
            return draw_side(painter.canvas, rect.offset(0, lift), tint.is_some());
        };
        let mut side = Canvas::new(rect.w, rect.h);
        draw_side(&mut side, Rect::new(0, 0, rect.w, rect.h), tint.is_some() == (progress >= 0.49));
        let squeeze = (2.0 * progress - 1.0).abs();
        let width = ((rect.w as f32 * squeeze) as i32).max(2);
        let lift = ((1.0 - squeeze) * rect.h as f32 / 16.0) as i32;
        painter.canvas.stamp(&side, Rect::around(rect.center().offset(0, -lift), width, rect.h));
    }
}

fn back_ramp(theme: &Theme, grid: &Grid, place: Place, is_lifted: bool) -> Ramp {
    let blue = theme.tiles[1];
    let is_odd_block = (place.row / LANDMARK + place.col / LANDMARK) % 2 == 1;
    match (is_lifted, has_pictures(grid)) {
        (true, true) => Ramp { shadow: blue.base, base: blue.base.mix(blue.light, 130), light: theme.paper },
        (true, false) => Ramp { shadow: blue.base, base: blue.light, light: theme.paper },
        (false, true) => blue,
        (false, false) if is_odd_block => Ramp { shadow: theme.panel, base: theme.edge, light: theme.dim },
        (false, false) => Ramp {
            shadow: blue.shadow.mix(theme.ink, 70),
            base: blue.shadow.mix(blue.base, 70),
            light: blue.light,
        },
    }
}

/// Letters above and numbers at the left. Where they would touch, only some are written.
fn draw_labels(painter: &mut Painter, grid: &Grid, pointed: Option<Place>) {
    let (theme, window) = (painter.theme, grid.window);
    let pen =
        |is_pointed| Font::Small.pen(if is_pointed { theme.gold } else { theme.dim }).outline(theme.ink);
    let every = |pitch: i32| (8 + pitch - 1) as usize / pitch as usize;
    for col in (0..grid.cells.cols).step_by(every(grid.pitch.x)) {
        let x = grid.cell(col, 0).center().x;
        if (window.x..window.right()).contains(&x) {
            let pen = pen(pointed.is_some_and(|place| place.col == col)).centered();
            pen.draw(painter.canvas, Point::new(x, window.y - 13), &column_letter(col).to_string());
        }
    }
    for row in (0..grid.cells.rows).step_by(every(grid.pitch.y)) {
        let y = grid.cell(0, row).center().y;
        if (window.y..window.bottom()).contains(&y) {
            let pen = pen(pointed.is_some_and(|place| place.row == row)).right();
            pen.draw(painter.canvas, Point::new(window.x - 6, y - 4), &(row + 1).to_string());
        }
    }
}
