//! Where the cards lie.

use crate::engine::Context;
use crate::engine::ui::{Cells, Grid, Style};
use crate::games::memory::lettering::Lettering;
use crate::games::memory::pack::{Motif, Pack};
use crate::gfx::{Point, Rect};
use crate::rules::memory::{Place, TableSize};
use std::cmp::Reverse;

const LARGEST_PITCH: Point = Point::new(108, 132);
const LARGEST_WORD_PITCH: Point = Point::new(156, 96);
/// A table of more cards has column letters and row numbers. So has one of words, for a class to call out.
const MOST_UNLABELLED: usize = 120;
/// The room that those take beside the frame.
const LABELS: Point = Point::new(11, 8);
const WORD_LABELS: Point = Point::new(13, 11);
/// The least side of a card with a word, and the same in logical pixels for a finger.
const LEAST_WORD_PITCH: i32 = 26;
const LEAST_TOUCHED_PITCH: f32 = 38.0;

/// The largest pitch with which a table of `size` fits `stage`, and the room that it lies in.
fn fit(size: TableSize, has_words: bool, stage: Rect) -> (Point, Rect) {
    let (labels, largest) = match has_words {
        true => (WORD_LABELS, LARGEST_WORD_PITCH),
        false if size.cards() > MOST_UNLABELLED => (LABELS, LARGEST_PITCH),
        false => (Point::default(), LARGEST_PITCH),
    };
    let room = stage.inset(6);
    let room = room.part(labels.x, labels.y, room.w - labels.x, room.h - labels.y);
    let x = (room.w / size.cols() as i32).clamp(1, largest.x);
    let y = (room.h / size.rows() as i32).clamp(1, largest.y);
    // Cards are upright when they can be, and lie down only as far as words or three digits need.
    let (widest, tallest) = match y {
        _ if has_words => (y * 5, x),
        70.. => (y * 5 / 6, x * 4 / 3),
        40.. => (y * 11 / 10, x * 4 / 3),
        _ => (y * 8 / 5, x * 4 / 3),
    };
    (Point::new(x.min(widest), y.min(tallest)), room)
}

pub fn on_stage(size: TableSize, pack: &Pack, stage: Rect) -> (Cells, Rect) {
    let (fit, room) = fit(size, pack.has_words(), stage);
    // Words can trade width for height.
    let words_fit = pack.has_words() && fit.y >= LEAST_WORD_PITCH && pack.lettering(card_in(fit)).is_some();
    let legible = if words_fit { fit } else { pack.legible };
    (Cells { cols: size.cols(), rows: size.rows(), fit, legible, touchable: 28.0 }, room)
}

/// The table with the most of `pairs`, from the first on, whose words can be read and touched without
/// zooming. It is `wanted` if that will do.
pub fn suited_to(pairs: &[[Motif; 2]], wanted: TableSize, stage: Rect, style: Style) -> TableSize {
    let least = LEAST_WORD_PITCH.max(if style.is_touch { style.pixels(LEAST_TOUCHED_PITCH) } else { 0 });
    let pitch = |size| fit(size, true, stage).0;
    let widest = card_in(pitch(TableSize::preset(2, 2)));
    let suits = |&size: &TableSize| {
        let card = card_in(pitch(size));
        let texts: Vec<&str> = pairs[..size.pairs()].as_flattened().iter().filter_map(Motif::text).collect();
        let broken = |text, card| Lettering::SMALLEST.broken_words(text, card);
        pitch(size).y >= least
            && texts.iter().all(|text| broken(text, card) <= broken(text, widest))
            && Lettering::fitting(&texts, card).is_some()
    };
    let largest = TableSize::preset(TableSize::MAX, TableSize::MAX);
    let sizes = largest.places().map(|Place { row, col }| TableSize::preset(row + 1, col + 1));
    let mut sizes: Vec<TableSize> = sizes.filter(|size| (1..=pairs.len()).contains(&size.pairs())).collect();
    sizes.sort_by_key(|&size| {
        let (is_wanted, has_no_blank) = (size == wanted.cut_to(pairs.len()), size.cards() % 2 == 0);
        Reverse((size.pairs(), is_wanted, has_no_blank, pitch(size).x.min(2 * pitch(size).y)))
    });
    sizes.into_iter().find(suits).unwrap_or(wanted.cut_to(pairs.len()))
}

pub fn is_large(grid: &Grid) -> bool {
    grid.cells.cols * grid.cells.rows > MOST_UNLABELLED
}

/// A card within its cell at the origin.
fn card_in(pitch: Point) -> Rect {
    let gap = (pitch.x.min(pitch.y) / 12).max(1);
    Rect::new(gap / 2, gap / 2, pitch.x - gap, pitch.y - gap)
}

/// The card under the pointer. The gaps belong to the cards, so no click on the table is wasted.
pub fn pointed(grid: &Grid, context: &Context) -> Option<Place> {
    let point = context.pointer().filter(|_| !grid.is_too_fine(context.is_finger()))?;
    grid.cell_at(point).map(|(col, row)| Place { row, col })
}

impl Grid {
    pub fn card(&self, place: Place) -> Rect {
        let cell = self.cell(place.col, place.row);
        card_in(self.pitch).offset(cell.x, cell.y)
    }
}
