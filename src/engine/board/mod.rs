//! A SameGame board on the screen: its animation, and what the pointer is on.
//!
//! The rules commit a move at once. The view only remembers what happened and when, in cells and
//! never in pixels, so that the screen can turn in mid-fall.

mod draw;
mod play;
mod shift;
pub mod speech;
mod tag;

pub use draw::{Highlights, draw_well};
pub use play::Emphasis;

use super::Context;
use super::flourish::{Anchor, Flourishes, Tone};
use super::look::Painter;
use super::motion::{Moment, earliest, ms, signed};
use super::ui::{Camera, Cells, Grid, Style};
use crate::formats::board_of_rows;
use crate::gfx::{Font, Point, Rect};
use crate::rules::{Board, Cell, Color, Outcome, Rules, Size};
use crate::sound::Sound;
use shift::Shift;
use std::time::Duration;

const FLASH: Duration = ms(50);
const SHRINK: Duration = ms(100);
/// The tile farthest from the click starts shrinking this much later.
const RIPPLE: Duration = ms(50);
const BIG_GROUP: usize = 10;
const MAX_PITCH: i32 = 56;
/// A place between cells is remembered in this many parts of a cell.
const PARTS: i32 = 1024;

/// The largest tiles with which a board of `size` fits `room`.
fn cells(size: Size, room: Rect) -> Cells {
    let pitch = (room.w / size.cols() as i32).min(room.h / size.rows() as i32).clamp(1, MAX_PITCH);
    let (fit, legible) = (Point::new(pitch, pitch), Point::new(2, 2));
    Cells { cols: size.cols(), rows: size.rows(), fit, legible, touchable: 18.0 }
}

/// A board on a stage, with room for its frame and above that for the tag.
pub fn on_stage(size: Size, stage: Rect) -> (Cells, Rect) {
    let mut room = stage.inset(6);
    room.cut_top(tag::HEIGHT - 6, 0);
    (cells(size, room), room)
}

/// A board that is only looked at, whole in `room`.
pub fn fitted(size: Size, room: Rect, style: Style) -> Grid {
    Grid::new(cells(size, room), room, Camera::default(), style)
}

/// Draws `rows`, as in `12./113`, standing on the bottom of `rect`, with the group at `lit` lit.
pub fn draw_sample(painter: &mut Painter, rect: Rect, rows: &str, lit: Option<Cell>) {
    let (board, style) = (board_of_rows(rows).expect("a board from the source"), painter.context.style());
    let centered = fitted(board.size(), rect, style).window;
    let grid = fitted(board.size(), centered.offset(0, rect.bottom() - centered.bottom()), style);
    let highlights = Highlights { lit: &removable(&board, lit), ..Highlights::default() };
    BoardView::default().draw_tiles(painter, &grid, &board, &highlights);
}

/// SameGame counts rows from the bottom.
impl Grid {
    #[inline]
    pub fn tile(&self, cell: Cell) -> Rect {
        self.cell(cell.col, self.cells.rows - 1 - cell.row)
    }

    pub fn tile_at(&self, point: Point) -> Option<Cell> {
        self.cell_at(point).map(|(col, row)| Cell::new(col, self.cells.rows - 1 - row))
    }

    pub fn showing_tile(self, cell: Option<Cell>) -> Self {
        cell.map_or(self, |cell| self.showing(cell.col, self.cells.rows - 1 - cell.row))
    }
}

/// A removed group.
struct Pop {
    start: Duration,
    color: Color,
    /// Each tile's cell, and how far from that it was seen, in [`PARTS`].
    tiles: Vec<(Cell, Point)>,
}

pub struct BoardView {
    pub flourishes: Flourishes,
    /// The keyboard's cell, or a hinted one, until the pointer takes over.
    pub cursor: Option<Cell>,
    shifts: Vec<Shift>,
    pops: Vec<Pop>,
    gleam: Moment,
    shake: Moment,
    wiggle: Moment,
    wiggling: Cell,
}

impl Default for BoardView {
    fn default() -> Self {
        let (flourishes, shifts, pops, gleam, shake, wiggle) = Default::default();
        Self { flourishes, cursor: None, shifts, pops, gleam, shake, wiggle, wiggling: Cell::new(0, 0) }
    }
}

impl BoardView {
    /// A view that greets its board with a gleam.
    pub fn gleaming(context: &Context) -> Self {
        Self { gleam: Moment::animation(context, ms(350)), ..Self::default() }
    }

    /// Ends every animation, for a position that no move led to.
    pub fn reset(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    /// Animates the move that turned `before` into the present board.
    pub fn show_move(&mut self, before: &Board, outcome: &Outcome, context: &Context) {
        let now = context.now();
        if !context.animates() {
            return self.reset();
        }
        self.shifts.retain(|shift| shift.end() > now);
        self.pops.retain(|pop| pop.start + FLASH + RIPPLE + SHRINK > now);
        let offsets = self.offsets(before, PARTS, now);
        let seen = |&cell: &Cell| (cell, offsets.get(before.index(cell)).copied().unwrap_or_default());
        let color = before.get(outcome.removed[0]).unwrap_or(0);
        self.pops.push(Pop { start: now, color, tiles: outcome.removed.iter().map(seen).collect() });
        for shift in &mut self.shifts {
            shift.follow(before, outcome);
        }
        self.shifts.push(Shift::new(before, outcome, now));
    }

    /// Like [`Self::show_move`], with the sound, points and sparks of a move that counts.
    pub fn celebrate_move(&mut self, before: &Board, outcome: &Outcome, rules: Rules, context: &mut Context) {
        self.show_move(before, outcome, context);
        let (tiles, points) = (outcome.removed.len(), rules.group_points(outcome.removed.len()));
        context.play(Sound::Pop { tiles });
        if let Some(landing) = self.shifts.last().and_then(Shift::landing) {
            context.play_after(landing, Sound::Land);
        }
        let anchor = |cell: Cell| Anchor::Cell(cell.col, before.size().rows() - 1 - cell.row);
        let (font, tone) =
            if tiles >= BIG_GROUP { (Font::Big, Tone::Reward) } else { (Font::Bold, Tone::Plain) };
        if tiles >= BIG_GROUP {
            self.shake = Moment::animation(context, ms(150));
            let color = before.get(outcome.removed[0]).unwrap_or(0).into();
            for &cell in outcome.removed.iter().step_by(tiles.div_ceil(12)) {
                self.flourishes.sparks(context, anchor(cell), 7, color);
            }
        }
        if points > 0 {
            self.flourishes.float(context, anchor(outcome.removed[0]), signed(points), font, tone);
        }
    }

    /// When the tiles will be at rest.
    pub fn rests_at(&self) -> Duration {
        self.shifts.iter().map(Shift::end).max().unwrap_or_default()
    }

    pub fn next_frame(&self, context: &Context) -> Option<Duration> {
        earliest([
            context.frame_until(self.rests_at()),
            self.gleam.next_frame(context),
            self.wiggle.next_frame(context),
            self.flourishes.next_frame(context),
        ])
    }

    /// How far each tile is from its cell, by the cell's index. Empty when all are at rest.
    fn offsets(&self, board: &Board, pitch: i32, now: Duration) -> Vec<Point> {
        let mut offsets = Vec::new();
        for shift in self.shifts.iter().filter(|shift| now < shift.end()) {
            offsets.resize(board.size().cells(), Point::default());
            shift.add_offsets(&mut offsets, pitch, now);
        }
        offsets
    }

    /// The cell of the tile that is seen under the pointer, or else of the one about to land there.
    pub fn pointed(&self, grid: &Grid, board: &Board, context: &Context) -> Option<Cell> {
        let point = context.pointer().filter(|_| !grid.is_too_fine(context.is_finger()))?;
        let resting = grid.tile_at(point)?;
        let offsets = self.offsets(board, grid.pitch.x, context.now());
        let mut cells = board.tiles().map(|(cell, _)| cell).take(offsets.len());
        let seen = cells.find(|&cell| seen_rect(grid, board, &offsets, cell).contains(point));
        seen.or(board.get(resting).map(|_| resting))
    }
}

#[inline]
fn seen_rect(grid: &Grid, board: &Board, offsets: &[Point], cell: Cell) -> Rect {
    let offset = offsets.get(board.index(cell)).copied().unwrap_or_default();
    grid.tile(cell).offset(offset.x, offset.y)
}

/// The group at `cell` if it can be removed, and else nothing.
pub fn removable(board: &Board, cell: Option<Cell>) -> Vec<Cell> {
    cell.map(|cell| board.group(cell)).filter(|group| group.len() > 1).unwrap_or_default()
}
