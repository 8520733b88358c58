//! Memory's panel.

use super::draw::player_ramp;
use super::{MemoryScreen, cards};
use crate::app::look::{Painter, hud};
use crate::gfx::{Font, Rect};
use crate::rules::memory::Players;

impl MemoryScreen {
    pub(super) fn draw_panel(&self, painter: &mut Painter) {
        let (theme, memory) = (painter.theme, &self.memory);
        let plural = if memory.size().pairs() == 1 { "" } else { "s" };
        painter.heading("MEMORY", &format!("{}, {} pair{plural}", memory.size(), memory.size().pairs()));
        let high_score = self.high_score(painter.context).map_or("None".into(), |score| score.to_string());
        let (first, second, footer) = (hud::band(37, 44), hud::band(82, 44), hud::band(269, 35));
        let turns = memory.turns().len().to_string();
        painter.panel(footer);
        painter.entry(footer.part(7, 6, footer.w - 14, 10), "Turns", &turns, theme.paper);
        let last_line = footer.part(7, 20, footer.w - 14, 10);
        if memory.players() == Players::Solo {
            let color = if self.miss.is_some() { theme.bad } else { theme.paper };
            painter.stat(first, "SCORE", &memory.score(0).to_string(), color);
            painter.stat(second, "HIGH SCORE", &high_score, theme.gold);
            let misses = memory.turns().iter().filter(|turn| !turn.is_match()).count();
            painter.entry(last_line, "Misses", &misses.to_string(), theme.paper);
        } else {
            self.draw_player(painter, first, 0);
            self.draw_player(painter, second, 1);
            painter.entry(last_line, "Solo best", &high_score, theme.gold);
        }
        painter.stat(hud::band(127, 44), "PAIRS LEFT", &memory.pairs_left().to_string(), theme.paper);
        self.draw_open_cards(painter, hud::band(172, 96));
    }

    fn draw_player(&self, painter: &mut Painter, band: Rect, player: usize) {
        let theme = painter.theme;
        let color = player_ramp(theme, player).light;
        let is_up = self.memory.player_to_move() == player && !self.memory.is_over();
        painter.plate(band, theme.panel, if is_up { theme.gold } else { theme.edge });
        painter.caption(band, &self.player_name(player).to_uppercase(), color);
        painter.stat_value(
            band,
            &self.memory.score(player).to_string(),
            if is_up { color } else { theme.dim },
        );
        if is_up {
            painter.canvas.outline(band.inset(1), theme.gold);
            Font::Small.pen(theme.gold).right().draw(painter.canvas, band.top_right(7, 5), "TO PLAY");
        }
    }

    /// The cards of the present turn again, large enough to read at any table size.
    fn draw_open_cards(&self, painter: &mut Painter, band: Rect) {
        let theme = painter.theme;
        let mut shown = self.open_cards();
        let last_match = self.memory.turns().last().filter(|turn| turn.is_match() && shown.is_empty());
        shown.extend(last_match.into_iter().flat_map(|turn| turn.cards).map(|(place, _)| place));
        painter.captioned(band, "THIS TURN");
        let (verdict, color) = match (self.miss, last_match) {
            (Some(_), _) => ("Miss -1", theme.bad),
            (_, Some(_)) => ("Pair +5", theme.good),
            _ => ("", theme.dim),
        };
        Font::Small.pen(color).right().draw(painter.canvas, band.top_right(7, 5), verdict);
        for slot in 0..2 {
            let rect = band.part(4, 18, band.w - 8, 58).column(slot, 2, 1);
            let place = match shown.get(slot) {
                Some(&place) => {
                    let face = self.memory.face(place);
                    cards::draw_face(painter.canvas, rect, theme, face, theme.paper, self.table.has_pictures);
                    Some(place)
                }
                None => {
                    painter.slot(rect.inset(1));
                    Font::Big.pen(theme.panel).draw_in(painter.canvas, rect, "?");
                    self.pointed(painter)
                        .filter(|&place| slot == shown.len() && self.memory.check(place).is_ok())
                }
            };
            let name = place.map(|place| place.to_string()).unwrap_or_default();
            Font::Body.pen(theme.dim).centered().draw(painter.canvas, rect.top_center(rect.h + 4), &name);
        }
    }
}
