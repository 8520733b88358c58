//! The path and the levels, as they are painted on the scenery.

use super::trail::Trail;
use crate::engine::look::{Painter, Ramp, Star, Symbol};
use crate::gfx::{Font, Point, Rect};
use crate::journey::{Chapter, LEVELS_A_CHAPTER};

/// The height of the strip under a level, which holds its stars.
pub const STRIP: i32 = 12;

/// What the path is made of in each chapter.
const ROADS: [Ramp; Chapter::ALL.len()] = [
    Ramp::new(0x8c6c3c, 0xe8cc88, 0xfff0b8),
    Ramp::new(0x603820, 0xe8cc98, 0xfff0d0),
    Ramp::new(0x803038, 0xc07048, 0xec9458),
    Ramp::new(0x4c68a8, 0x90b4e4, 0xd0ecff),
    Ramp::new(0x180c30, 0x9480c4, 0xd8c0ff),
    Ramp::new(0x101838, 0xc8a470, 0xf0dca0),
    Ramp::new(0x7c5430, 0xd8a868, 0xf4d8a0),
    Ramp::new(0x50586c, 0xe4e0d0, 0xffffff),
    Ramp::new(0x201838, 0xb8907c, 0xe8c8a0),
    Ramp::new(0x84508c, 0xffc860, 0xfff3a8),
];
/// The tile color of each chapter's levels.
const COLORS: [usize; Chapter::ALL.len()] = [0, 1, 10, 0, 9, 5, 0, 11, 10, 1];

/// A road up to the last of the `open` levels, and stepping stones from there.
pub fn path(painter: &mut Painter, trail: &Trail, chapter: Chapter, open_legs: usize) {
    let theme = painter.theme;
    let plain = Ramp { shadow: theme.ink, base: theme.dim, light: theme.dim };
    let road = if theme.is_stark || theme.shades.is_some() { plain } else { ROADS[chapter as usize] };
    let radius = if theme.is_stark { 1 } else { 4 };
    for (color, rim) in [(road.shadow, 1), (road.base, 0)] {
        for leg in 0..LEVELS_A_CHAPTER + usize::from(chapter != Chapter::PlanEnding) {
            let (radius, stride) = if leg < open_legs { (radius, 1) } else { (radius.min(2), 5) };
            for at in trail.leg(leg).step_by(stride) {
                painter.disc(at.offset(0, rim), radius + rim, color);
                painter.disc(at, radius + rim, color);
            }
        }
    }
    for at in (0..open_legs.min(LEVELS_A_CHAPTER)).flat_map(|leg| trail.leg(leg).step_by(4)) {
        painter.canvas.fill(Rect::around(at.offset(at.y % 3 - 1, at.x % 3 - 1), 2, 1), road.light);
    }
}

/// One level on the map.
#[derive(Clone, Copy)]
pub struct Stop {
    pub number: usize,
    pub is_open: bool,
    pub is_here: bool,
    /// Without help, and with help or without.
    pub stars: [u8; 2],
}

impl Stop {
    /// A numbered tile in `rect`, over its stars or its lock.
    pub fn paint(self, painter: &mut Painter, rect: Rect) {
        let theme = painter.theme;
        let flat = |face, rim| Ramp { shadow: rim, base: face, light: rim };
        let (ramp, figure) = match theme.tiles[COLORS[Chapter::of_level(self.number) as usize]] {
            _ if !self.is_open => (flat(theme.panel, theme.edge.mix(theme.panel, 60)), theme.dim),
            _ if self.is_here => (theme.tiles[2], theme.ink),
            _ if theme.is_stark => (flat(theme.paper, theme.paper), theme.ink),
            _ if theme.shades.is_some() => (theme.tiles[1], theme.paper),
            ramp => (ramp, theme.paper),
        };
        let is_pointed_at = self.is_open && painter.context.pointer().is_some_and(|at| rect.contains(at));
        painter.shade(rect.offset(2, 3), 70);
        painter.canvas.fill_rounded(rect, if is_pointed_at { theme.paper } else { theme.ink });
        painter.canvas.fill_rounded(rect.inset(1), ramp.shadow);
        painter.canvas.fill_rounded(rect.part(1, 1, rect.w - 3, rect.h - 5), ramp.light);
        let face = rect.part(2, 2, rect.w - 4, rect.h - 6);
        painter.canvas.fill_rounded(face, ramp.base);
        let pen = Font::Bold.pen(figure);
        let pen = if figure == theme.paper { pen.outline(ramp.shadow) } else { pen };
        pen.draw_in(painter.canvas, face, &self.number.to_string());

        let below = Point::new(rect.center().x, rect.bottom() + STRIP / 2 - 1);
        if !self.is_open {
            painter.canvas.fill_rounded(Rect::around(below.offset(0, -1), 11, 13), theme.ink);
            return painter.symbol(
                Symbol::LOCK,
                Rect::around(below.offset(0, -1), Symbol::SIDE, Symbol::SIDE),
                theme.dim,
            );
        }
        painter.canvas.fill_rounded(Rect::around(below, 33, STRIP + 1), theme.ink);
        for index in 0..3 {
            let star = match self.stars {
                [unaided, _] if index < unaided => Star::Earned,
                [_, any] if index < any => Star::Helped,
                _ => Star::Missing,
            };
            painter.star(below.offset((i32::from(index) - 1) * 10, 0), 11, star);
        }
    }
}

/// It flies from the last level of a chapter that is finished.
pub fn flag(painter: &mut Painter, level: Rect) {
    let (theme, pole) = (painter.theme, level.part(level.w - 5, -20, 2, 20));
    let cloth = pole.part(2, 1, 13, 11);
    for (part, color) in [(pole, theme.paper), (cloth, theme.tiles[0].base)] {
        painter.canvas.fill(part.inset(-1), theme.ink);
        painter.canvas.fill(part, color);
    }
    painter.star(cloth.center(), 9, Star::Earned);
}

/// A mark for each chapter in a row: wide for the one `shown`, a star if it is finished, and hollow
/// if it is not `reached`.
pub fn pips(painter: &mut Painter, rect: Rect, shown: Chapter, reached: Chapter) {
    let (theme, row) = (painter.theme, rect.centered_within(Chapter::ALL.len() as i32 * 12, 5));
    for chapter in Chapter::ALL {
        let place = row.column(chapter as usize, Chapter::ALL.len(), 0);
        if chapter == shown {
            painter.canvas.fill_rounded(place.centered_within(11, 5), theme.gold);
        } else if painter.context.profile().records.progress.has_finished_chapter(chapter) {
            painter.star(place.center(), 9, Star::Earned);
        } else if chapter <= reached {
            painter.canvas.fill_rounded(place.centered_within(5, 5), theme.paper);
        } else {
            painter.canvas.outline(place.centered_within(5, 5), theme.dim);
        }
    }
}
