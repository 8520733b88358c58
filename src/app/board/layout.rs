//! Where a board's cells are on the screen. Drawing and clicking both ask here.

use crate::gfx::{Point, Rect};
use crate::rules::{Cell, Size};

const MAX_PITCH: i32 = 56;

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    /// The cells, without the frame.
    pub area: Rect,
    pub pitch: i32,
}

impl Layout {
    /// The largest board of `size` that fits in the middle of `room`.
    pub fn new(size: Size, room: Rect) -> Self {
        let (rows, cols) = (size.rows() as i32, size.cols() as i32);
        let pitch = (room.w / cols).min(room.h / rows).clamp(1, MAX_PITCH);
        Self { area: Rect::around(room.center(), cols * pitch, rows * pitch), pitch }
    }

    #[inline]
    pub fn rect(&self, cell: Cell) -> Rect {
        let y = self.area.h - (cell.row as i32 + 1) * self.pitch;
        self.area.part(cell.col as i32 * self.pitch, y, self.pitch, self.pitch)
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let (x, y) = (point.x - self.area.x, self.area.bottom() - 1 - point.y);
        self.area.contains(point).then(|| Cell::new((x / self.pitch) as usize, (y / self.pitch) as usize))
    }
}
