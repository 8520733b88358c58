//! How Memory's table and result look.

use super::{MemoryScreen, cards};
use crate::app::look::{Painter, Ramp, Theme, hud};
use crate::gfx::{Canvas, Font, Point, Rect, Rgba};
use crate::rules::memory::{Place, Players, column_letter};
use std::cmp::Ordering;

const RESULT: Rect = Rect::around(hud::STAGE.center(), 280, 196);
pub const PLAY_AGAIN: Rect = Rect::around(RESULT.top_center(RESULT.h - 22), 130, 25);
/// Backs change color every this many cards, to give the eye landmarks.
const LANDMARK: usize = 5;

/// Each player's color.
pub fn player_ramp(theme: &Theme, player: usize) -> Ramp {
    theme.tiles[[3, 4][player]]
}

impl MemoryScreen {
    pub(super) fn player_name(&self, player: usize) -> &'static str {
        match self.memory.players() {
            Players::Two => ["Player 1", "Player 2"][player],
            _ => ["You", "Computer"][player],
        }
    }

    /// The card under the keyboard's cursor or else the pointer.
    pub(super) fn pointed(&self, painter: &Painter) -> Option<Place> {
        let hovered = painter.context.pointer.and_then(|at| self.table.place_at(at));
        self.cursor.or(hovered).filter(|_| !self.memory.is_over())
    }

    pub(super) fn draw_stage(&self, painter: &mut Painter) {
        let (theme, size) = (painter.theme, self.memory.size());
        let pointed = self.pointed(painter);
        let felt = self.table.area.inset(if self.table.has_pictures { -5 } else { -2 });
        if self.table.has_pictures {
            painter.frame(felt, theme.edge);
            painter.canvas.fill(felt, theme.well);
        } else {
            painter.canvas.fill_rounded(felt.part(-14, -11, felt.w + 15, felt.h + 12), theme.ink);
            self.draw_labels(painter, pointed);
        }

        let mut tints = vec![None; size.cards()];
        for turn in self.memory.turns().iter().filter(|turn| turn.is_match()) {
            let tint = match self.memory.players() {
                Players::Solo if !self.table.has_pictures => theme.paper,
                _ => player_ramp(theme, turn.player).light,
            };
            turn.cards.iter().for_each(|&(place, _)| tints[size.index(place)] = Some(tint));
        }
        for place in self.open_cards() {
            tints[size.index(place)] = Some(if self.table.has_pictures { theme.paper } else { theme.gold });
        }
        for place in size.places() {
            self.draw_card(painter, place, tints[size.index(place)], pointed == Some(place));
        }
        if let Some(place) = self.cursor.filter(|_| !self.memory.is_over()) {
            painter.brackets(self.table.card(place).inset(-2));
        }
        if self.shows_result(painter.now) {
            painter.shade(felt, 130);
        }
        self.flourishes.draw(painter, hud::STAGE);
        if self.shows_result(painter.now) {
            self.draw_result(painter);
        }
    }

    fn draw_labels(&self, painter: &mut Painter, pointed: Option<Place>) {
        let (theme, area) = (painter.theme, self.table.area);
        let pen = |is_pointed| Font::Small.pen(if is_pointed { theme.gold } else { theme.dim });
        for col in 0..self.memory.size().cols() {
            let at = Point::new(self.table.card(Place { row: 0, col }).center().x, area.y - 10);
            let letter = column_letter(col).to_string();
            pen(pointed.is_some_and(|place| place.col == col)).centered().draw(painter.canvas, at, &letter);
        }
        for row in 0..self.memory.size().rows() {
            let at = Point::new(area.x - 3, self.table.card(Place { row, col: 0 }).center().y - 4);
            pen(pointed.is_some_and(|place| place.row == row)).right().draw(
                painter.canvas,
                at,
                &(row + 1).to_string(),
            );
        }
    }

    /// `tint` is the color of a card that is face up.
    fn draw_card(&self, painter: &mut Painter, place: Place, tint: Option<Rgba>, is_pointed: bool) {
        let theme = painter.theme;
        let is_lifted = is_pointed && tint.is_none() && self.computer_to_move().is_none();
        let draw_side = |canvas: &mut Canvas, rect: Rect, face_up: bool| {
            if face_up {
                let face = self.memory.face(place);
                cards::draw_face(
                    canvas,
                    rect,
                    theme,
                    face,
                    tint.unwrap_or(theme.paper),
                    self.table.has_pictures,
                );
            } else {
                cards::draw_back(canvas, rect, theme, self.back_ramp(theme, place, is_lifted));
            }
        };
        let rect = self.table.card(place);
        let Some(progress) = self.flips[self.memory.size().index(place)].progress(painter.now) else {
            let lift = if is_lifted && self.table.has_pictures { -2 } else { 0 };
            return draw_side(painter.canvas, rect.offset(0, lift), tint.is_some());
        };
        let mut side = Canvas::new(rect.w, rect.h);
        draw_side(&mut side, Rect::new(0, 0, rect.w, rect.h), tint.is_some() == (progress >= 0.49));
        let squeeze = (2.0 * progress - 1.0).abs();
        let width = ((rect.w as f32 * squeeze) as i32).max(2);
        let lift = ((1.0 - squeeze) * rect.h as f32 / 16.0) as i32;
        painter.canvas.stamp(&side, Rect::around(rect.center().offset(0, -lift), width, rect.h));
    }

    fn back_ramp(&self, theme: &Theme, place: Place, is_lifted: bool) -> Ramp {
        let blue = theme.tiles[1];
        let is_odd_block = (place.row / LANDMARK + place.col / LANDMARK) % 2 == 1;
        match (is_lifted, self.table.has_pictures) {
            (true, true) => {
                Ramp { shadow: blue.base, base: blue.base.mix(blue.light, 130), light: theme.paper }
            }
            (true, false) => Ramp { shadow: blue.base, base: blue.light, light: theme.paper },
            (false, true) => blue,
            (false, false) if is_odd_block => {
                Ramp { shadow: theme.panel, base: theme.edge, light: theme.dim }
            }
            (false, false) => Ramp {
                shadow: blue.shadow.mix(theme.ink, 70),
                base: blue.shadow.mix(blue.base, 70),
                light: blue.light,
            },
        }
    }

    fn draw_result(&self, painter: &mut Painter) {
        let (theme, memory) = (painter.theme, &self.memory);
        let is_solo = memory.players() == Players::Solo;
        let heading = match (memory.players(), memory.score(0).cmp(&memory.score(1))) {
            (Players::Solo, _) if self.is_record => "NEW HIGH SCORE!",
            (Players::Solo, _) => "ALL PAIRS FOUND!",
            (_, Ordering::Equal) => "A DRAW",
            (Players::Two, Ordering::Greater) => "PLAYER 1 WINS!",
            (Players::Two, Ordering::Less) => "PLAYER 2 WINS!",
            (_, Ordering::Greater) => "YOU WIN!",
            (_, Ordering::Less) => "THE COMPUTER WINS",
        };
        painter.dialog(RESULT, heading, theme.gold);
        let for_each_player = |value: &dyn Fn(usize) -> String| {
            if is_solo { value(0) } else { format!("{} : {}", value(0), value(1)) }
        };
        let score = for_each_player(&|player| memory.score(player).to_string());
        Font::Big.pen(theme.gold).shadow(theme.ink).centered().draw(
            painter.canvas,
            RESULT.top_center(35),
            &score,
        );

        let seconds = self.time.as_secs();
        let lines = [
            ("Turns", memory.turns().len().to_string()),
            ("A perfect memory averages", format!("{:.1}", self.perfect_turns)),
            (
                "Misses you could have avoided",
                for_each_player(&|player| memory.avoidable_misses(player).to_string()),
            ),
            ("Time", format!("{}:{:02}", seconds / 60, seconds % 60)),
        ];
        for (line, (name, value)) in (0..).zip(&lines) {
            painter.entry(RESULT.part(22, 70 + 15 * line, RESULT.w - 44, 10), name, value, theme.paper);
        }
        let verdict = match (memory.avoidable_misses(0), memory.turns().len() as f64 <= self.perfect_turns) {
            _ if !is_solo || memory.turns().is_empty() => "",
            (0, true) => "Flawless, and luck was with you.",
            (0, false) => "Flawless. The rest was bad luck.",
            (_, true) => "Luck made up for the slips.",
            (_, false) => "Each slip cost a turn and a point.",
        };
        Font::Body.pen(theme.good).centered().draw(painter.canvas, RESULT.top_center(138), verdict);
    }
}
