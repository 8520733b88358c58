//! Where the cells of a board lie, zoomed or not. Drawing and pointing both ask here.

use super::style::Style;
use crate::gfx::{Point, Rect};

/// In logical pixels: the size of a cell after one step in, and the most it can have.
const COMFORTABLE: f32 = 40.0;
const LARGEST: f32 = 80.0;

/// What a board asks of its cells.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cells {
    pub cols: usize,
    pub rows: usize,
    /// Their size when all are in view.
    pub fit: Point,
    /// Below this size they cannot be read.
    pub legible: Point,
    /// Below this many logical pixels a finger cannot choose one.
    pub touchable: f32,
}

/// The part of a board that is in view. It is kept in fractions, so that it outlasts a resize.
#[derive(Debug, Clone, Copy)]
pub struct Camera {
    scale: f32,
    center: [f32; 2],
}

impl Default for Camera {
    fn default() -> Self {
        Self { scale: 1.0, center: [0.5; 2] }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    pub cells: Cells,
    pub pitch: Point,
    /// All cells. When zoomed it reaches beyond the screen.
    pub area: Rect,
    /// The part of `area` that is in view.
    pub window: Rect,
    room: Rect,
    style: Style,
}

impl Grid {
    pub fn new(cells: Cells, room: Rect, camera: Camera, style: Style) -> Self {
        let scale = camera.scale.min(scale_for(cells, style, LARGEST));
        let scaled = |length: i32| (length as f32 * scale).round() as i32;
        let pitch = Point::new(scaled(cells.fit.x), scaled(cells.fit.y));
        let (w, h) = (pitch.x * cells.cols as i32, pitch.y * cells.rows as i32);
        let window = room.centered_within(w, h);
        let start = |length: i32, seen: i32, center: f32| {
            ((length as f32 * center).round() as i32 - seen / 2).clamp(0, length - seen)
        };
        let area =
            window.part(-start(w, window.w, camera.center[0]), -start(h, window.h, camera.center[1]), w, h);
        Self { cells, pitch, area, window, room, style }
    }

    /// Panned as little as it takes to have a cell in view.
    pub fn showing(self, col: usize, row: usize) -> Self {
        let cell = self.cell(col, row);
        let seen = cell.kept_inside(self.window);
        Self { area: self.area.offset(seen.x - cell.x, seen.y - cell.y), ..self }
    }

    /// Rows count from the top.
    #[inline]
    pub fn cell(&self, col: usize, row: usize) -> Rect {
        self.area.part(col as i32 * self.pitch.x, row as i32 * self.pitch.y, self.pitch.x, self.pitch.y)
    }

    /// The column and row at `point`, if that is in view.
    pub fn cell_at(&self, point: Point) -> Option<(usize, usize)> {
        let (x, y) = (point.x - self.area.x, point.y - self.area.y);
        self.window.contains(point).then(|| ((x / self.pitch.x) as usize, (y / self.pitch.y) as usize))
    }

    pub fn is_zoomed(&self) -> bool {
        self.pitch != self.cells.fit
    }

    pub fn is_legible(&self) -> bool {
        self.pitch.x >= self.cells.legible.x && self.pitch.y >= self.cells.legible.y
    }

    /// Whether a press should zoom in rather than choose a cell.
    pub fn is_too_fine(&self, is_finger: bool) -> bool {
        !self.is_legible()
            || (is_finger && self.pitch.x.min(self.pitch.y) < self.style.pixels(self.cells.touchable))
    }

    pub fn offers_zoom(&self) -> bool {
        self.is_zoomed() || self.is_too_fine(self.style.is_touch)
    }

    fn fraction_at(&self, point: Point) -> [f32; 2] {
        [
            (point.x - self.area.x) as f32 / self.area.w as f32,
            (point.y - self.area.y) as f32 / self.area.h as f32,
        ]
    }
}

/// The scale at which a cell's short side has `logical` pixels.
fn scale_for(cells: Cells, style: Style, logical: f32) -> f32 {
    let legible =
        (cells.legible.x as f32 / cells.fit.x as f32).max(cells.legible.y as f32 / cells.fit.y as f32);
    (style.pixels(logical) as f32 / cells.fit.x.min(cells.fit.y) as f32).max(legible * 1.3).max(1.0)
}

impl Camera {
    /// Moves the board by `shift`.
    pub fn pan(&mut self, grid: &Grid, shift: Point) {
        self.center = grid.fraction_at(grid.window.center().offset(-shift.x, -shift.y));
    }

    /// Zooms by `factor`, and brings the part of the board that was at `from` to `to`.
    pub fn pinch(&mut self, grid: &Grid, factor: f32, from: Point, to: Point) {
        self.scale = (self.scale * factor).clamp(1.0, scale_for(grid.cells, grid.style, LARGEST));
        let zoomed = Grid::new(grid.cells, grid.room, *self, grid.style);
        let (middle, [x, y]) = (zoomed.window.center(), grid.fraction_at(from));
        self.center = [
            x + (middle.x - to.x) as f32 / zoomed.area.w as f32,
            y + (middle.y - to.y) as f32 / zoomed.area.h as f32,
        ];
    }

    /// Zooms until cells are easy to hit, keeping the one at `point` where it is.
    pub fn close_in(&mut self, grid: &Grid, point: Point) {
        self.pinch(grid, scale_for(grid.cells, grid.style, COMFORTABLE) / self.scale, point, point);
    }
}
