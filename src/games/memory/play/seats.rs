//! The players: their faces, their colors and their piles.

use super::MemoryScreen;
use crate::engine::look::Painter;
use crate::engine::look::pictures;
use crate::engine::ui::{Label, Style, Type, Ui};
use crate::engine::words;
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::rules::Color;
use crate::rules::memory::{Players, Seat};

/// Red, blue, green and yellow, like their faces.
pub const COLORS: [Color; Players::MAX] = [0, 1, 3, 2];
const NAMES: [&str; Players::MAX] = ["player-fox", "player-monster", "player-dino", "player-lion"];
/// The height of a seat with a face of twice its size, and of one with a plain face.
const TALL: i32 = 40;
const LOW: i32 = 22;

pub fn player_name(players: Players, player: usize) -> Message {
    match (players.seats()[player], players.count() - players.people().count()) {
        (Seat::Person, _) => NAMES[player].into(),
        (Seat::Computer(_), 1) => "player-robot".into(),
        (Seat::Computer(_), _) => message!("player-numbered-robot", number = player + 1),
    }
}

/// As large as it goes into `room`.
pub fn draw_avatar(painter: &mut Painter, room: Rect, seat: Seat, player: usize) {
    let face = if seat == Seat::Person { pictures::avatar(player) } else { pictures::robot() };
    let side = pictures::SIDE * (room.w.min(room.h) / pictures::SIDE).max(1);
    painter.canvas.stamp(&face, Rect::around(room.center(), side, side));
}

/// How the seats share their part of the panel.
#[derive(Clone, Copy)]
pub struct Seating {
    columns: usize,
    rows: usize,
    each: i32,
}

impl Seating {
    /// `has_figures` if a score takes part of the panel.
    pub fn new(count: usize, has_figures: bool, area: Rect, style: Style) -> Self {
        let (columns, has_room) = match style.is_portrait() {
            true => (count, !has_figures && area.h >= 400),
            false => {
                let spare = area.h - style.for_type(if style.is_touch { 170 } else { 150 });
                let columns = if count as i32 * LOW > spare { count.min(2) } else { 1 };
                (columns, (count as i32 + 3 * i32::from(has_figures)) * TALL <= spare)
            }
        };
        let is_stacked = style.is_portrait() && count > 2;
        let each = if has_room { TALL } else { LOW } + if is_stacked { 14 } else { 0 };
        Self { columns, rows: count.div_ceil(columns), each }
    }

    pub fn height(self) -> i32 {
        self.each * self.rows as i32 + 1
    }

    /// Returns where each player's next pair lands.
    pub fn lay_out<'a, C: 'static>(
        self,
        screen: &'a MemoryScreen,
        ui: &mut Ui<'a, C>,
        area: Rect,
    ) -> Vec<Rect> {
        let place = |player: usize| {
            area.padded(-3, 1).row(player / self.columns, self.rows, 1).column(
                player % self.columns,
                self.columns,
                1,
            )
        };
        (0..screen.memory().players().count()).map(|player| seat(screen, ui, place(player), player)).collect()
    }
}

fn seat<'a, C: 'static>(screen: &'a MemoryScreen, ui: &mut Ui<'a, C>, rect: Rect, player: usize) -> Rect {
    let (theme, memory) = (ui.theme, screen.memory());
    let pairs = memory.pairs(player) - screen.show.under_way(player, ui.context.now());
    let is_up = screen.game.is_contest() && screen.player_shown() == player && !memory.is_over();
    let ramp = theme.tiles[usize::from(COLORS[player])];

    let mut rest = rect.inset(2);
    let face = match rect.w < 2 * rect.h && rect.h > LOW {
        true => rest.cut_top(rest.h - 14, 0),
        false => rest.cut_left(rest.h, 1),
    };
    let kind = if rest.h >= 30 && rest.w >= 80 { Type::Figure } else { Type::Strong };
    let digits = "8".repeat(memory.size().pairs().to_string().len());
    let count = rest.cut_right((ui.style.font(kind).width(&digits) + 2).min(rest.w), 1);
    let pile = Pile { room: rest, most: memory.size().pairs() };
    let seat = memory.players().seats()[player];
    ui.decoration(("seat", player), rect, move |painter, rect| {
        if is_up {
            painter.plate(rect, ramp.light, theme.paper);
        } else {
            painter.canvas.fill_rounded(rect.inset(1), theme.well);
        }
        draw_avatar(painter, face, seat, player);
        pile.draw(painter, pairs, COLORS[player]);
    });
    let color = if is_up { theme.ink } else { ramp.light };
    ui.label(count, Label::new(("pairs-won", player), words::number(pairs), kind, color).centered()).spoken(
        || words::named(player_name(memory.players(), player), message!("spoken-pairs", pairs = pairs)),
    );
    pile.card(pairs)
}

/// Won pairs, fanned out to the right so that a lead can be seen without counting.
#[derive(Clone, Copy)]
struct Pile {
    room: Rect,
    most: usize,
}

impl Pile {
    fn card(self, index: usize) -> Rect {
        let height = (self.room.h * 2 / 3).max(self.room.h.min(12));
        let width = (height * 3 / 4).min(self.room.w).max(1);
        let reach = (self.room.w - width).min(self.most as i32 * width / 2).max(0);
        let along = reach * index.min(self.most) as i32 / self.most.max(1) as i32;
        self.room.part(along, (self.room.h - height) / 2, width, height)
    }

    fn draw(self, painter: &mut Painter, pairs: usize, color: Color) {
        let (theme, ramp) = (painter.theme, painter.theme.tiles[usize::from(color)]);
        if self.room.w < 6 {
            return;
        }
        painter.canvas.outline(self.card(0), theme.edge);
        // Cards closer than this would show nothing but their edges.
        let step = (3 * self.most).div_ceil((self.card(self.most).x - self.room.x).max(1) as usize);
        for index in (0..pairs).filter(|index| index % step.max(1) == 0 || index + 1 == pairs) {
            let card = self.card(index).offset(0, -(index as i32 % 2));
            painter.canvas.fill_rounded(card, theme.ink);
            painter.canvas.fill(card.inset(1), theme.paper);
            painter.canvas.fill(card.inset(2), ramp.base);
            painter.canvas.put(card.center(), ramp.light);
        }
    }
}
