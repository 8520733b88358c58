//! Where the cards lie.

use super::pictures;
use crate::app::look::hud::STAGE;
use crate::gfx::{Point, Rect};
use crate::rules::memory::{Place, TableSize};

const LARGEST_PITCH: Point = Point::new(90, 112);
/// Room for the column letters and row numbers of a large table.
const LABELS: Point = Point::new(17, 15);

#[derive(Debug, Clone, Copy)]
pub struct Table {
    pub area: Rect,
    pub pitch: Point,
    gap: i32,
    pub has_pictures: bool,
}

impl Table {
    pub fn new(size: TableSize) -> Self {
        let (rows, cols) = (size.rows() as i32, size.cols() as i32);
        let fit = |room: Rect| {
            Point::new((room.w / cols).min(LARGEST_PITCH.x), (room.h / rows).min(LARGEST_PITCH.y))
        };
        let open_room = STAGE.inset(12);
        let has_pictures = size.pairs() <= pictures::COUNT && fit(open_room).x.min(fit(open_room).y) >= 36;
        let labelled_room = STAGE.part(LABELS.x, LABELS.y, STAGE.w - LABELS.x - 5, STAGE.h - LABELS.y - 5);
        let room = if has_pictures { open_room } else { labelled_room };
        let Point { x, y } = fit(room);
        // Cards are upright when they can be, and lie down only as far as three digits need.
        let widest = if y >= 70 {
            y * 5 / 6
        } else if y >= 40 {
            y * 11 / 10
        } else {
            y * 8 / 5
        };
        let pitch = Point::new(x.min(widest), y.min(x * 4 / 3));
        let gap = (pitch.x.min(pitch.y) / 12).max(1);
        let area = Rect::around(room.center(), pitch.x * cols, pitch.y * rows);
        Self { area, pitch, gap, has_pictures }
    }

    pub fn card(&self, place: Place) -> Rect {
        let (x, y) = (place.col as i32 * self.pitch.x, place.row as i32 * self.pitch.y);
        self.area.part(x + self.gap / 2, y + self.gap / 2, self.pitch.x - self.gap, self.pitch.y - self.gap)
    }

    /// The gaps belong to the cards, so no click on the table is wasted.
    pub fn place_at(&self, point: Point) -> Option<Place> {
        let (row, col) = ((point.y - self.area.y) / self.pitch.y, (point.x - self.area.x) / self.pitch.x);
        self.area.contains(point).then_some(Place { row: row as usize, col: col as usize })
    }
}
