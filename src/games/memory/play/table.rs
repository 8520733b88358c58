//! Where the cards lie.

use crate::engine::Context;
use crate::engine::ui::{Cells, Grid};
use crate::games::memory::pack::Pack;
use crate::gfx::{Point, Rect};
use crate::rules::memory::{Place, TableSize};

const LARGEST_PITCH: Point = Point::new(108, 132);
/// A table of more cards has column letters and row numbers.
const MOST_UNLABELLED: usize = 120;
/// The room that those take beside the frame.
const LABELS: Point = Point::new(11, 8);

/// The largest cards with which a table of `size` fits `stage`, and the room that they lie in.
pub fn on_stage(size: TableSize, pack: &Pack, stage: Rect) -> (Cells, Rect) {
    let (rows, cols, mut room) = (size.rows(), size.cols(), stage.inset(6));
    if size.cards() > MOST_UNLABELLED {
        room = room.part(LABELS.x, LABELS.y, room.w - LABELS.x, room.h - LABELS.y);
    }
    let (x, y) =
        ((room.w / cols as i32).clamp(1, LARGEST_PITCH.x), (room.h / rows as i32).clamp(1, LARGEST_PITCH.y));
    // Cards are upright when they can be, and lie down only as far as words or three digits need.
    let widest = match y {
        _ if pack.has_words() => y * 2,
        70.. => y * 5 / 6,
        40.. => y * 11 / 10,
        _ => y * 8 / 5,
    };
    let fit = Point::new(x.min(widest), y.min(x * 4 / 3));
    (Cells { cols, rows, fit, legible: pack.legible, touchable: 28.0 }, room)
}

pub fn has_labels(grid: &Grid) -> bool {
    grid.cells.cols * grid.cells.rows > MOST_UNLABELLED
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
