//! Where the cards lie.

use super::pictures;
use crate::app::Context;
use crate::app::ui::{Cells, Grid};
use crate::gfx::{Point, Rect};
use crate::rules::memory::{Place, TableSize};

const LARGEST_PITCH: Point = Point::new(90, 112);
/// The least pitch that has room for a picture over a number.
const PICTURE_PITCH: i32 = 34;
/// The room that the column letters and row numbers of a large table take beside the frame.
const LABELS: Point = Point::new(11, 8);

/// The largest cards with which a table of `size` fits `stage`, and the room that they lie in.
pub fn on_stage(size: TableSize, stage: Rect) -> (Cells, Rect) {
    let (rows, cols, mut room) = (size.rows(), size.cols(), stage.inset(6));
    if size.pairs() > pictures::COUNT {
        room = room.part(LABELS.x, LABELS.y, room.w - LABELS.x, room.h - LABELS.y);
    }
    let (x, y) =
        ((room.w / cols as i32).clamp(1, LARGEST_PITCH.x), (room.h / rows as i32).clamp(1, LARGEST_PITCH.y));
    // Cards are upright when they can be, and lie down only as far as three digits need.
    let widest = match y {
        70.. => y * 5 / 6,
        40.. => y * 11 / 10,
        _ => y * 8 / 5,
    };
    let legible = Point::new(5 * size.pairs().to_string().len() as i32 + 2, 11);
    (Cells { cols, rows, fit: Point::new(x.min(widest), y.min(x * 4 / 3)), legible, touchable: 28.0 }, room)
}

pub fn has_labels(grid: &Grid) -> bool {
    grid.cells.cols * grid.cells.rows / 2 > pictures::COUNT
}

pub fn has_pictures(grid: &Grid) -> bool {
    !has_labels(grid) && grid.pitch.x.min(grid.pitch.y) >= PICTURE_PITCH
}

/// The card under the pointer. The gaps belong to the cards, so no click on the table is wasted.
pub fn pointed(grid: &Grid, context: &Context) -> Option<Place> {
    let point = context.pointer().filter(|_| !grid.is_too_fine(context.is_finger()))?;
    grid.cell_at(point).map(|(col, row)| Place { row, col })
}

impl Grid {
    pub fn card(&self, place: Place) -> Rect {
        let gap = (self.pitch.x.min(self.pitch.y) / 12).max(1);
        self.cell(place.col, place.row).part(gap / 2, gap / 2, self.pitch.x - gap, self.pitch.y - gap)
    }
}
