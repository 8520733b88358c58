//! Draws Memory's table and the cards on it.

use super::{MemoryScreen, seats, table};
use crate::engine::look::{Emblem, Painter, Ramp, Theme};
use crate::engine::motion::ease_out;
use crate::engine::ui::Grid;
use crate::games::memory::saved::{MODE, Options};
use crate::games::memory::{cards, faces};
use crate::gfx::{Canvas, Font, Point, Rect, Rgba};
use crate::rules::Color;
use crate::rules::memory::{Place, column_letter};

/// On a large table, backs change color every this many cards, to give the eye landmarks.
const LANDMARK: usize = 5;
const BLUE: Color = 1;
const GREEN: Color = 3;
const ORANGE: Color = 5;
const TEAL: Color = 10;

#[derive(Clone, Copy, PartialEq)]
enum Lying {
    FaceDown,
    /// In this color.
    FaceUp(Rgba),
    Gone,
}

impl MemoryScreen {
    /// The color of whoever is to play, if there are several.
    fn turn_color(&self) -> Option<Color> {
        (self.game.is_contest() && !self.memory().is_over()).then(|| seats::COLORS[self.player_shown()])
    }

    /// Such cards have a back of their own.
    pub(super) fn answers(&self, place: Place) -> bool {
        self.pack.has_words() && self.pack.motif(place).answers()
    }

    fn won_tint(&self, theme: &Theme, player: usize) -> Rgba {
        let color = if self.game.is_contest() { seats::COLORS[player] } else { GREEN };
        theme.tiles[usize::from(color)].light.mix(theme.paper, 110)
    }

    /// How each card lies, row by row.
    fn lying(&self, painter: &Painter, grid: &Grid) -> Vec<Lying> {
        let (theme, size) = (painter.theme, self.memory().size());
        let (is_small, pairs_leave) =
            (grid.pitch.y < 24, painter.context.choices().of::<Options>(MODE).pairs_leave);
        let mut cards = vec![Lying::FaceDown; size.cards()];
        for turn in self.memory().turns().iter().filter(|turn| turn.is_match()) {
            for place in turn.places() {
                cards[size.index(place)] = match pairs_leave && !self.show.lingers(place, painter.now) {
                    true => Lying::Gone,
                    false if is_small && !self.game.is_contest() => Lying::FaceUp(theme.paper),
                    false => Lying::FaceUp(self.won_tint(theme, turn.player)),
                };
            }
        }
        // Among hundreds of small cards, the two that are up have to stand out.
        let open = if is_small && self.show.preview_until.is_none() { theme.gold } else { theme.paper };
        for place in self.open_cards() {
            cards[size.index(place)] = Lying::FaceUp(open);
        }
        cards
    }

    /// `pointed` is the card under the pointer or the keyboard's cursor.
    pub(super) fn draw_table(&self, painter: &mut Painter, grid: &Grid, pointed: Option<Place>) {
        let (theme, size) = (painter.theme, self.memory().size());
        if table::is_large(grid) || self.pack.has_words() {
            draw_labels(painter, grid, pointed, self.pack.has_words());
        }
        let turn = self.turn_color().map(|color| theme.tiles[usize::from(color)]);
        painter.board_frame(grid, turn.map_or(theme.edge, |ramp| ramp.light));
        painter.canvas.fill(grid.window, turn.map_or(theme.well, |ramp| ramp.shadow.mix(theme.well, 150)));

        let lying = self.lying(painter, grid);
        painter.within(grid.window, |painter| {
            for place in size.places().filter(|&place| grid.card(place).overlaps(grid.window)) {
                self.draw_card(painter, grid, place, lying[size.index(place)], pointed == Some(place));
            }
        });
        if let Some(place) = self.cursor.filter(|_| !self.memory().is_over()) {
            painter.brackets(grid.card(place).inset(-1));
        }
    }

    pub(super) fn draw_face(&self, canvas: &mut Canvas, rect: Rect, theme: &Theme, place: Place, tint: Rgba) {
        faces::draw_face(canvas, rect, theme, &self.pack, self.pack.motif(place), tint);
    }

    fn draw_card(&self, painter: &mut Painter, grid: &Grid, place: Place, lying: Lying, is_pointed: bool) {
        let (theme, rect) = (painter.theme, grid.card(place));
        let tint = match lying {
            Lying::Gone => return painter.canvas.outline(rect.inset(rect.h / 12), theme.panel),
            Lying::FaceUp(tint) => Some(tint),
            Lying::FaceDown => None,
        };
        let is_lifted = is_pointed && tint.is_none() && self.memory().computer_to_move().is_none();
        let draw_side = |canvas: &mut Canvas, rect: Rect, face_up: bool| {
            if face_up {
                self.draw_face(canvas, rect, theme, place, tint.unwrap_or(theme.paper));
            } else {
                let emblem =
                    self.turn_color().unwrap_or(if self.answers(place) { BLUE } else { Emblem::STAR });
                cards::draw_back(canvas, rect, theme, self.back_ramp(theme, grid, place, is_lifted), emblem);
            }
        };
        let Some(progress) = self.show.turning(place).progress(painter.now) else {
            let lift = if is_lifted && rect.h >= 30 { -2 } else { 0 };
            return draw_side(painter.canvas, rect.offset(0, lift), tint.is_some());
        };
        let mut side = Canvas::new(rect.w, rect.h);
        draw_side(&mut side, Rect::new(0, 0, rect.w, rect.h), tint.is_some() == (progress >= 0.49));
        let squeeze = (2.0 * progress - 1.0).abs();
        let width = ((rect.w as f32 * squeeze) as i32).max(2);
        let lift = ((1.0 - squeeze) * rect.h as f32 / 16.0) as i32;
        painter.canvas.stamp(&side, Rect::around(rect.center().offset(0, -lift), width, rect.h));
    }

    fn back_ramp(&self, theme: &Theme, grid: &Grid, place: Place, is_lifted: bool) -> Ramp {
        let is_landmark = table::is_large(grid) && (place.row / LANDMARK + place.col / LANDMARK) % 2 == 1;
        let color = match self.answers(place) {
            true => ORANGE,
            false if is_landmark => TEAL,
            false => BLUE,
        };
        let ramp = theme.tiles[usize::from(self.turn_color().unwrap_or(color))];
        match self.turn_color() {
            _ if is_lifted => {
                Ramp { shadow: ramp.base, base: ramp.base.mix(ramp.light, 160), light: theme.paper }
            }
            Some(_) if self.answers(place) => Ramp {
                shadow: ramp.shadow.mix(theme.ink, 170),
                base: ramp.shadow.mix(theme.ink, 60),
                light: ramp.base,
            },
            Some(_) if is_landmark => Ramp { base: ramp.base.mix(ramp.light, 80), ..ramp },
            _ => ramp,
        }
    }

    /// The pairs on their way from the table to `piles`, which has one for each player.
    pub(super) fn draw_flights(&self, painter: &mut Painter, grid: &Grid, piles: &[Rect]) {
        for flight in &self.show.flights {
            let Some(progress) = flight.moment.progress(painter.now) else { continue };
            let (player, theme) = (flight.turn.player, painter.theme);
            for place in flight.turn.places() {
                let (from, to) = (grid.card(place).kept_inside(grid.window), piles[player]);
                let mut card = Canvas::new(from.w, from.h);
                self.draw_face(
                    &mut card,
                    Rect::new(0, 0, from.w, from.h),
                    theme,
                    place,
                    self.won_tint(theme, player),
                );
                let blend = |a: i32, b: i32, share: f32| a + ((b - a) as f32 * share) as i32;
                // It rises sooner than it crosses, which bends its path.
                let (start, end) = (from.center(), to.center());
                let center = Point::new(
                    blend(start.x, end.x, progress * progress),
                    blend(start.y, end.y, ease_out(progress)),
                );
                let size = Point::new(blend(from.w, to.w, progress), blend(from.h, to.h, progress));
                painter.canvas.stamp(&card, Rect::around(center, size.x, size.y));
            }
        }
    }
}

/// Letters above and numbers at the left. Where they would touch, only some are written.
fn draw_labels(painter: &mut Painter, grid: &Grid, pointed: Option<Place>, are_called_out: bool) {
    let (theme, window) = (painter.theme, grid.window);
    let (font, color) = if are_called_out { (Font::Body, theme.paper) } else { (Font::Small, theme.dim) };
    let pen = |is_pointed| font.pen(if is_pointed { theme.gold } else { color }).outline(theme.ink);
    let every = |pitch: i32| (font.size() + pitch - 1) as usize / pitch as usize;
    for col in (0..grid.cells.cols).step_by(every(grid.pitch.x)) {
        let x = grid.cell(col, 0).center().x;
        if (window.x..window.right()).contains(&x) {
            let pen = pen(pointed.is_some_and(|place| place.col == col)).centered();
            pen.draw(
                painter.canvas,
                Point::new(x, window.y - 6 - font.height()),
                &column_letter(col).to_string(),
            );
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
