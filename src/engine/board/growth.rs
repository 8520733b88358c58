//! What a move builds: where its tiles land, the groups that they join, and the size of the biggest.

use crate::engine::flourish::stamped;
use crate::engine::look::{Finish, Joins, Painter, Symbol};
use crate::engine::ui::Grid;
use crate::gfx::{Font, Rect, Rgba};
use crate::rules::{Board, Cell, Outcome};
use crate::tier::Tier;

/// Smaller groups come and go with every move.
const LEAST_MERGE: usize = 4;
const LEAST_BADGE: usize = 6;
/// Below this pitch there is no room for anything on a tile.
const LEAST_PITCH: i32 = 12;

/// The groups that a move has made larger.
pub struct Merge {
    /// The tiles that now touch for the first time: one, and its neighbor to the right or above.
    seams: Vec<[Cell; 2]>,
    /// The largest of those groups.
    pub grown: Vec<Cell>,
    /// The size of its largest part before the move.
    pub was: usize,
}

impl Merge {
    pub fn find(before: &Board, after: &Board, outcome: &Outcome) -> Option<Self> {
        // For each cell: the first cell of the group that its tile was in, and that group's size.
        let mut earlier: Vec<(usize, usize)> = (0..before.size().cells()).map(|index| (index, 1)).collect();
        for group in before.groups() {
            group
                .iter()
                .for_each(|&cell| earlier[before.index(cell)] = (before.index(group[0]), group.len()));
        }
        let mut parts = earlier.clone();
        outcome.moved.iter().for_each(|&(from, to)| parts[after.index(to)] = earlier[before.index(from)]);
        let part = |cell: Cell| {
            if outcome.arrived.contains(&cell.col) { (usize::MAX, 1) } else { parts[after.index(cell)] }
        };

        let mut merge = Self { seams: Vec::new(), grown: Vec::new(), was: 0 };
        for group in after.groups().into_iter().filter(|group| group.len() >= LEAST_MERGE) {
            let was = group.iter().map(|&cell| part(cell).1).max().unwrap_or(0);
            if group.len() > was {
                let pairs = group.iter().flat_map(|&cell| [[cell, cell.step(1, 0)], [cell, cell.step(0, 1)]]);
                merge.seams.extend(
                    pairs.filter(|&[cell, next]| {
                        after.get(next) == after.get(cell) && part(next) != part(cell)
                    }),
                );
                if group.len() > merge.grown.len() {
                    (merge.grown, merge.was) = (group, was);
                }
            }
        }
        (!merge.grown.is_empty()).then_some(merge)
    }

    /// Each seam is welded shut: a bright line, which fades from its ends.
    pub fn draw(&self, painter: &mut Painter, grid: &Grid, board: &Board, progress: f32) {
        let length = (grid.pitch.x as f32 * (1.0 - progress.powi(3))) as i32;
        let thickness = ((1.0 - progress) * (grid.pitch.x as f32 / 4.0).min(7.0)) as i32 + 1;
        for (margin, is_glow) in [(2, true), (0, false)] {
            for &[cell, next] in &self.seams {
                let middle = grid.tile(cell).union(grid.tile(next)).center();
                let (w, h) = if cell.row == next.row { (thickness, length) } else { (length, thickness) };
                let glow = painter.theme.tiles[usize::from(board.get(cell).unwrap_or(0))].light;
                painter.canvas.fill_rounded(
                    Rect::around(middle, w, h).inset(-margin),
                    if is_glow { glow } else { Rgba::WHITE },
                );
            }
        }
    }
}

/// The group that wears its size, with the cell that carries it first.
pub fn biggest_group(board: &Board) -> Option<Vec<Cell>> {
    let mut group =
        board.groups().into_iter().max_by_key(Vec::len).filter(|group| group.len() >= LEAST_BADGE)?;
    let count = group.len();
    let [cols, rows] = group.iter().fold([0, 0], |[cols, rows], cell| [cols + cell.col, rows + cell.row]);
    group.sort_by_key(|cell| (cell.col * count).abs_diff(cols) + (cell.row * count).abs_diff(rows));
    Some(group)
}

/// `landed` is how far it has come since its number changed.
pub fn draw_badge(painter: &mut Painter, tile: Rect, tiles: usize, landed: f32) {
    if tile.w < LEAST_PITCH || tiles < LEAST_BADGE {
        return;
    }
    let (theme, text) = (painter.theme, tiles.to_string());
    let font = match tile.w {
        _ if landed < 0.5 => Font::Big,
        ..18 => Font::Small,
        _ => Font::Bold,
    };
    let side = stamped(if tile.w < 18 { 11 } else { 17 }, landed);
    let plate = Rect::around(tile.center(), side.max(font.width(&text) + 6), side.max(font.height() + 6));
    let ink = if Tier::of_group(tiles) >= Tier::Huge { theme.gold } else { theme.paper };
    painter.canvas.fill_rounded(plate.inset(-1), theme.ink);
    painter.canvas.outline(plate, ink);
    font.pen(ink).draw_in(painter.canvas, plate, &text);
}

/// A small tile in each cell that `outcome` would give another color, and an arrow in a column that would close.
pub fn draw_landings(painter: &mut Painter, grid: &Grid, board: &Board, outcome: &Outcome) {
    if grid.pitch.x < LEAST_PITCH {
        return;
    }
    let small = painter.tiles((grid.pitch.x / 2) | 1);
    for &(from, to) in &outcome.moved {
        let landing = Cell::new(from.col, to.row);
        if let Some(color) = board.get(from).filter(|&color| board.get(landing) != Some(color)) {
            let place = Rect::around(grid.tile(landing).center(), small.pitch, small.pitch);
            painter
                .canvas
                .fill(Rect { w: place.w + 1, h: place.h + 1, ..place.offset(-1, -1) }, painter.theme.ink);
            painter.canvas.blit(small.sprite(color, Joins::default(), Finish::Plain), place.corner());
        }
    }
    let last_to_slide =
        outcome.moved.iter().filter(|(from, to)| from.col != to.col).map(|(from, _)| from.col).max();
    for &cell in outcome.removed.iter().filter(|cell| cell.row == 0 && Some(cell.col) < last_to_slide) {
        if outcome.removed.iter().filter(|other| other.col == cell.col).count()
            == board.columns()[cell.col].len()
        {
            let place = Rect::around(grid.tile(cell).center(), Symbol::SIDE, Symbol::SIDE);
            painter.canvas.fill_rounded(place.inset(-2), painter.theme.ink);
            painter.symbol(Symbol::REWIND, place, painter.theme.paper);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::board_of_rows;

    fn merge(rows: &str, cell: Cell) -> Option<(usize, usize, usize)> {
        let before = board_of_rows(rows).unwrap();
        let mut after = before.clone();
        let outcome = after.play(cell).unwrap();
        Merge::find(&before, &after, &outcome).map(|merge| (merge.was, merge.grown.len(), merge.seams.len()))
    }

    #[test]
    fn only_groups_that_grow_have_seams() {
        assert_eq!(merge("11/22/11/11", Cell::new(0, 2)), Some((4, 6, 2)));
        assert_eq!(merge("121/121/123", Cell::new(1, 0)), Some((3, 5, 2)));
        assert_eq!(merge("11/11/22", Cell::new(0, 0)), None);
        assert_eq!(merge("113/112/312", Cell::new(2, 0)), None);
    }
}
