//! Draws the well, the tiles in it, and those that are popping.

use super::{BoardView, growth, seen_rect};
use crate::engine::look::{Finish, Joins, Painter};
use crate::engine::ui::Grid;
use crate::gfx::{Point, Rect, Rgba};
use crate::rules::{Board, Cell, Outcome};
use std::time::Duration;

/// Groups to draw differently from the rest.
#[derive(Default)]
pub struct Highlights<'a> {
    pub lit: &'a [Cell],
    /// It gets a line around it, and the other tiles step back.
    pub suggested: &'a [Cell],
    /// Each gets a folded corner, and the other tiles step back.
    pub marked: &'a [Cell],
    /// The whole board is in the background.
    pub is_faded: bool,
    /// The color of the frame, if not the usual one.
    pub rim: Option<Rgba>,
}

/// The frame and the empty well.
pub fn draw_well(painter: &mut Painter, grid: &Grid) {
    painter.board_frame(grid, painter.theme.edge);
    draw_floor(painter, grid, grid.window);
}

/// The back of the well, with a dot where cells meet.
fn draw_floor(painter: &mut Painter, grid: &Grid, rect: Rect) {
    let (area, pitch, rect) = (grid.area, grid.pitch.x, rect.intersect(grid.window));
    painter.canvas.fill(rect, painter.theme.well);
    if pitch >= 10 {
        let first = |from: i32, origin: i32| origin + ((from - origin + pitch - 1) / pitch).max(1) * pitch;
        for y in (first(rect.y, area.y)..rect.bottom()).step_by(pitch as usize) {
            for x in (first(rect.x, area.x)..rect.right()).step_by(pitch as usize) {
                painter.canvas.put(Point::new(x, y), painter.theme.panel);
            }
        }
    }
}

/// A line along the edge of `group`, which takes in no other tile.
fn draw_contour(painter: &mut Painter, grid: &Grid, board: &Board, group: &[Cell]) {
    let color = group.first().and_then(|&cell| board.get(cell));
    let thickness = if grid.pitch.x >= 14 { 2 } else { 1 };
    for (margin, ink) in [(1, painter.theme.ink), (0, Rgba::WHITE)] {
        for &cell in group {
            let tile = grid.tile(cell).inset(1 - thickness);
            let sides = [
                tile.part(tile.w - thickness, 0, thickness, tile.h),
                tile.part(0, 0, thickness, tile.h),
                tile.part(0, 0, tile.w, thickness),
                tile.part(0, tile.h - thickness, tile.w, thickness),
            ];
            for (side, neighbor) in sides.into_iter().zip(cell.neighbors()) {
                if board.get(neighbor) != color {
                    painter.canvas.fill(side.inset(-margin), ink);
                }
            }
        }
    }
}

/// A folded corner on each tile, which tells it from the rest in any palette.
fn draw_marks(painter: &mut Painter, grid: &Grid, cells: &[Cell]) {
    let side = (grid.pitch.x * 3 / 10).min(11);
    for &cell in cells {
        let tile = grid.tile(cell).inset(1);
        for down in 0..=side {
            painter.canvas.fill(tile.part(0, down, side - down + 1, 1), painter.theme.ink);
            painter.canvas.fill(tile.part(0, down, side - down, 1), Rgba::WHITE);
        }
    }
}

impl BoardView {
    /// The frame, the well and the tiles.
    pub fn draw(&self, painter: &mut Painter, grid: &Grid, board: &Board, highlights: &Highlights) {
        let now = painter.now;
        painter.board_frame(grid, highlights.rim.unwrap_or(painter.theme.edge));
        if now < self.rests_at() || self.shake.0.progress(now).or(self.wiggle.0.progress(now)).is_some() {
            draw_floor(painter, grid, grid.window);
        } else {
            // Resting tiles are opaque, so only the space above them needs a floor.
            for col in 0..board.size().cols() {
                let stack = board.columns().get(col).map_or(0, Vec::len) as i32 * grid.pitch.y;
                draw_floor(painter, grid, Rect { h: grid.area.h - stack, ..grid.cell(col, 0) });
            }
        }
        painter.within(grid.window, |painter| self.draw_tiles(painter, grid, board, highlights));
        if now >= self.rests_at() {
            painter.within(grid.window, |painter| draw_marks(painter, grid, highlights.marked));
            painter.within(grid.window.inset(-3), |painter| {
                draw_contour(painter, grid, board, highlights.suggested)
            });
        }
    }

    /// What lies on the tiles of a game: new seams, the size of the biggest group, and where `looked_at` leads.
    pub fn draw_growth(
        &self,
        painter: &mut Painter,
        grid: &Grid,
        board: &Board,
        looked_at: Option<&Outcome>,
    ) {
        let (now, moves) = (painter.now, painter.context.animates());
        let merge = self.merge.as_ref().map(|(merge, moment)| (merge, *moment, moment.progress(now)));
        if let Some((merge, _, Some(progress))) = merge {
            merge.draw(painter, grid, board, if moves { progress } else { 0.5 });
        }
        if let Some(group) = growth::biggest_group(board) {
            let (tiles, landed) = match merge.filter(|(merge, ..)| merge.grown.contains(&group[0])) {
                Some((merge, moment, _)) if now < moment.start() => (merge.was, 1.0),
                Some((.., Some(progress))) if moves => (group.len(), (progress * 1.5).min(1.0)),
                _ => (group.len(), 1.0),
            };
            let tile = seen_rect(grid, board, &self.offsets(board, grid.pitch.x, now), group[0]);
            if !self.pops.iter().any(|pop| pop.has_the_stage(now)) {
                growth::draw_badge(painter, tile, tiles, landed);
            }
        }
        if let Some(outcome) = looked_at.filter(|_| now >= self.rests_at()) {
            growth::draw_landings(painter, grid, board, outcome);
        }
    }

    /// It dies away.
    fn shake(&self, now: Duration) -> Point {
        let (moment, tier) = self.shake;
        let Some(progress) = moment.progress(now) else { return Point::default() };
        let strength = ((1.0 - progress) * tier.pick([0.0, 0.0, 2.0, 4.0, 6.0])).ceil() as i32;
        let (x, y) =
            [(1, 0), (-1, 1), (1, -1), (-1, 0)][((now - moment.start()).as_millis() / 33 % 4) as usize];
        Point::new(x * strength, y * strength / 2)
    }

    pub fn draw_tiles(&self, painter: &mut Painter, grid: &Grid, board: &Board, highlights: &Highlights) {
        let (now, size) = (painter.now, board.size());
        let swing = |progress: f32| [1, -1][(progress * 6.0) as usize % 2];
        let shake = self.shake(now);
        let rest = match highlights {
            Highlights { is_faded: true, .. } => Finish::Faded,
            Highlights { suggested: [_, ..], .. } | Highlights { marked: [_, ..], .. } => Finish::Dimmed,
            _ if self.pops.iter().any(|pop| pop.has_the_stage(now)) => Finish::Dimmed,
            _ => Finish::Plain,
        };
        let mut finishes = vec![rest; size.cells()];
        for (cells, finish) in [
            (highlights.marked, Finish::Plain),
            (highlights.suggested, Finish::Plain),
            (highlights.lit, Finish::Lit),
        ] {
            for &cell in cells {
                finishes[board.index(cell)] = finish;
            }
        }
        let gleam = self
            .gleam
            .progress(now)
            .map(|progress| (progress * (size.rows() + size.cols() + 2) as f32) as usize);
        for pop in self.pops.iter().filter(|pop| now < pop.end()) {
            pop.draw(painter, grid, highlights.is_faded, shake);
        }

        let (offsets, tiles) = (self.offsets(board, grid.pitch.x, now), painter.tiles(grid.pitch.x));
        for (cell, color) in board.tiles() {
            let index = board.index(cell);
            // Tiles part while they fall at different speeds, and fuse as they land.
            let joins = Joins::from_fn(|right, down| {
                let other = cell.step(right as isize, -down as isize);
                board.get(other) == Some(color) && offsets.get(board.index(other)) == offsets.get(index)
            });
            let mut at = seen_rect(grid, board, &offsets, cell).corner().offset(shake.x, shake.y);
            if Some(cell) == self.wiggle.1 {
                at.x += self.wiggle.0.progress(now).map_or(0, swing);
            }
            let finish = if gleam == Some(cell.col + cell.row) { Finish::Lit } else { finishes[index] };
            painter.canvas.blit(tiles.sprite(color, joins, finish), at);
        }
    }
}
