//! A SameGame board on the screen: its animation, and what the pointer is on.
//!
//! The rules commit a move at once. The view only remembers what happened and when, in cells and
//! never in pixels, so that the screen can turn in mid-fall.

mod draw;
mod growth;
mod play;
mod pop;
mod shift;
pub mod speech;
mod tag;

pub use draw::{Highlights, draw_well};
pub use play::Emphasis;

use super::Context;
use super::flourish::Flourishes;
use super::look::Painter;
use super::motion::{Moment, earliest, ms};
use super::ui::{Camera, Cells, Grid, Style};
use crate::formats::board_of_rows;
use crate::gfx::{Point, Rect};
use crate::journey::Chapter;
use crate::rules::{Board, Cell, Game, Outcome, Size};
use crate::sound::Sound;
use crate::tier::Tier;
use growth::Merge;
use pop::Pop;
use shift::Shift;
use std::time::Duration;

/// A move flashes twice, as it pops and as it lands. With this pause, that is less than three times a second.
const FLASH_PAUSE: Duration = ms(1000);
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

/// A few tiles with the look that finishing a chapter opens, or with the plain one.
pub fn draw_look(painter: &mut Painter, rect: Rect, rows: &str, look: Option<Chapter>) {
    let chosen = std::mem::replace(&mut painter.tile_look, look);
    draw_sample(painter, rect, rows, None);
    painter.tile_look = chosen;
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

#[derive(Default)]
pub struct BoardView {
    pub flourishes: Flourishes,
    /// The keyboard's cell, or a hinted one, until the pointer takes over.
    pub cursor: Option<Cell>,
    shifts: Vec<Shift>,
    pops: Vec<Pop>,
    /// That of the last move, and when its seams show.
    merge: Option<(Merge, Moment)>,
    calm_until: Duration,
    gleam: Moment,
    shake: (Moment, Tier),
    wiggle: (Moment, Option<Cell>),
    /// When the points of the last move reach the score.
    pub pays_at: Duration,
    /// The game is over, even if the board still has moves.
    pub has_ended: bool,
    /// A game's end is celebrated until then.
    result_at: Duration,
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

    /// Animates the move that turned `before` into the present board, without any ado.
    pub fn show_move(&mut self, before: &Board, outcome: &Outcome, context: &Context) {
        self.start_pop(self.pop(before, outcome, Tier::Small, context), before, outcome, context);
    }

    fn pop(&self, before: &Board, outcome: &Outcome, tier: Tier, context: &Context) -> Pop {
        let now = context.now();
        Pop::new(before, outcome, &self.offsets(before, PARTS, now), tier, now)
            .flashing(now >= self.calm_until)
    }

    fn start_pop(&mut self, pop: Pop, before: &Board, outcome: &Outcome, context: &Context) {
        let now = context.now();
        if now >= self.calm_until {
            self.calm_until = now + FLASH_PAUSE;
        }
        self.shifts.retain(|shift| shift.end() > now);
        self.pops.retain(|pop| pop.end() > now);
        if context.animates() {
            self.shifts.iter_mut().for_each(|shift| shift.follow(before, outcome));
            self.shifts.push(Shift::new(before, outcome, now + pop.makes_room_after()));
            self.pops.push(pop);
        }
    }

    /// Like [`Self::show_move`], with all the sound and fireworks that the move deserves.
    pub fn celebrate_move(&mut self, before: &Game, outcome: &Outcome, context: &mut Context) {
        let (now, board, tiles) = (context.now(), before.board(), outcome.removed.len());
        let (tier, points) = (Tier::of_group(tiles), before.worth(&outcome.removed));
        let pop = self.pop(board, outcome, tier, context);
        context.play(Sound::pop(tiles));
        self.result_at = pop.celebrate(&mut self.flourishes, board.size().rows(), points, context);
        self.pays_at = now + if context.animates() { pop.pays_after() } else { Duration::ZERO };
        if tier >= Tier::Big && context.animates() {
            self.shake = (Moment::new(now + tier.hold(), ms(tier.pick([0, 0, 150, 280, 450]))), tier);
        }
        self.start_pop(pop, board, outcome, context);

        let shift = self.shifts.last();
        if let Some(landing) = shift.and_then(Shift::lands_at) {
            context.play_after(landing - now, Sound::Land);
        }
        let meeting = Moment::new(shift.map_or(now, Shift::meets_at), ms(450));
        self.merge =
            preview(before, outcome.removed[0]).and_then(|(_, merge)| merge).map(|merge| (merge, meeting));
        if let Some((merge, _)) = &self.merge {
            context.play_after(meeting.start() - now, Sound::merge(merge.grown.len()));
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
            self.wiggle.0.next_frame(context),
            self.shake.0.next_frame(context),
            self.merge.as_ref().and_then(|(_, moment)| moment.next_frame(context)),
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
        let is_free = |&cell: &Cell| !self.pops.iter().any(|pop| pop.holds(cell, context.now()));
        let resting = grid.tile_at(point).filter(is_free)?;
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

/// What playing `cell` would do, and what it would build.
fn preview(game: &Game, cell: Cell) -> Option<(Outcome, Option<Merge>)> {
    let mut after = game.clone();
    let outcome = after.play(cell).ok()?;
    let merge = Merge::find(game.board(), after.board(), &outcome);
    Some((outcome, merge))
}

/// How much of the band plays: that follows the biggest group.
pub fn music_tier(board: &Board) -> Tier {
    Tier::of_group(board.groups().iter().map(Vec::len).max().unwrap_or(0))
}
