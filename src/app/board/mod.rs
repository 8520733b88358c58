//! A SameGame board on the screen: its tiles, their animation, and what the pointer is on.
//!
//! The rules commit a move at once. The view only remembers what happened and when.

mod layout;
mod shift;

pub use layout::Layout;

use super::context::Context;
use super::look::{Finish, Joins, Painter, TileSet, hud};
use super::motion::{Flourishes, Moment, Tone, earliest, ms, progress, signed};
use crate::gfx::{Font, Point, Rect, Rgba};
use crate::rules::{Board, Cell, Color, Outcome, Size};
use crate::sound::Sound;
use shift::Shift;
use std::time::Duration;

const FLASH: Duration = ms(50);
const SHRINK: Duration = ms(100);
/// The tile farthest from the click starts shrinking this much later.
const RIPPLE: Duration = ms(50);
const BIG_GROUP: usize = 10;

/// A removed group, where its tiles were seen.
struct Pop {
    start: Duration,
    color: Color,
    tiles: Vec<Rect>,
}

/// Groups to draw differently from the rest.
#[derive(Default)]
pub struct Highlights<'a> {
    pub lit: &'a [Cell],
    pub marked: &'a [Cell],
    /// Fades all the other tiles.
    pub spotlight: bool,
}

pub struct BoardView {
    pub layout: Layout,
    pub flourishes: Flourishes,
    tiles: TileSet,
    shifts: Vec<Shift>,
    pops: Vec<Pop>,
    deal: Moment,
    shake: Moment,
    wiggle: (Cell, Moment),
}

impl BoardView {
    pub fn new(size: Size, room: Rect) -> Self {
        let layout = Layout::new(size, room);
        Self {
            layout,
            flourishes: Flourishes::default(),
            tiles: TileSet::new(layout.pitch),
            shifts: Vec::new(),
            pops: Vec::new(),
            deal: Moment::default(),
            shake: Moment::default(),
            wiggle: (Cell::new(0, 0), Moment::default()),
        }
    }

    /// A view that fills the stage, and greets its board with a gleam.
    pub fn on_stage(size: Size, context: &Context) -> Self {
        let deal = Moment::new(context.now, if context.animates() { ms(350) } else { Duration::ZERO });
        Self { deal, ..Self::new(size, hud::STAGE.inset(7)) }
    }

    /// Ends all animation, for when the board changes by something other than a move.
    pub fn settle(&mut self) {
        self.shifts.clear();
        self.pops.clear();
        self.flourishes = Flourishes::default();
    }

    /// Animates the move that turned `before` into the present board.
    pub fn show_move(&mut self, before: &Board, outcome: &Outcome, context: &Context) {
        let now = context.now;
        if !context.animates() {
            return self.settle();
        }
        self.shifts.retain(|shift| shift.end() > now);
        self.pops.retain(|pop| pop.start + FLASH + RIPPLE + SHRINK > now);
        let offsets = self.offsets(before, now);
        let tiles = outcome.removed.iter().map(|&cell| self.seen_rect(before, &offsets, cell)).collect();
        self.pops.push(Pop { start: now, color: before.get(outcome.removed[0]).unwrap_or(0), tiles });
        self.shifts.iter_mut().for_each(|shift| shift.follow(before, outcome));
        self.shifts.push(Shift::new(before, outcome, now));
    }

    /// Like [`Self::show_move`], with the sound, points and sparks of a move that counts.
    pub fn celebrate_move(&mut self, before: &Board, outcome: &Outcome, points: i32, context: &mut Context) {
        self.show_move(before, outcome, context);
        let tiles = outcome.removed.len();
        context.play(Sound::Pop { tiles });
        if let Some(landing) = self.shifts.last().and_then(Shift::landing) {
            context.play_after(landing, Sound::Land);
        }
        let at = self.layout.rect(outcome.removed[0]).center();
        let (font, tone) =
            if tiles >= BIG_GROUP { (Font::Big, Tone::Reward) } else { (Font::Bold, Tone::Plain) };
        if tiles >= BIG_GROUP && context.animates() {
            self.shake = Moment::new(context.now, ms(150));
            let color = before.get(outcome.removed[0]).unwrap_or(0).into();
            for &cell in outcome.removed.iter().step_by(tiles.div_ceil(12)) {
                self.flourishes.sparks(context, self.layout.rect(cell).center(), 7, color);
            }
        }
        if points > 0 {
            self.flourishes.float(context, at, signed(points), font, tone);
        }
    }

    pub fn refuse(&mut self, cell: Cell, context: &mut Context) {
        context.play(Sound::Refuse);
        if context.animates() {
            self.wiggle = (cell, Moment::new(context.now, ms(160)));
        }
    }

    /// When the tiles will be at rest.
    pub fn rests_at(&self) -> Duration {
        self.shifts.iter().map(Shift::end).max().unwrap_or_default()
    }

    pub fn next_frame(&self, context: &Context) -> Option<Duration> {
        earliest([
            context.frame_until(self.rests_at()),
            self.deal.next_frame(context),
            self.wiggle.1.next_frame(context),
            self.flourishes.next_frame(context),
        ])
    }

    /// How far each tile is from its cell, by the cell's index. Empty when all are at rest.
    fn offsets(&self, board: &Board, now: Duration) -> Vec<Point> {
        let mut offsets = Vec::new();
        for shift in self.shifts.iter().filter(|shift| now < shift.end()) {
            offsets.resize(board.size().cells(), Point::default());
            shift.add_offsets(&mut offsets, self.layout.pitch, now);
        }
        offsets
    }

    fn seen_rect(&self, board: &Board, offsets: &[Point], cell: Cell) -> Rect {
        let offset = offsets.get(board.index(cell)).copied().unwrap_or_default();
        self.layout.rect(cell).offset(offset.x, offset.y)
    }

    /// The cell of the tile that is seen at `point`, or else of the one that is about to land there.
    pub fn tile_at(&self, board: &Board, point: Point, now: Duration) -> Option<Cell> {
        let resting = self.layout.cell_at(point)?;
        let offsets = self.offsets(board, now);
        let mut cells = board.tiles().map(|(cell, _)| cell).take(offsets.len());
        let seen = cells.find(|&cell| self.seen_rect(board, &offsets, cell).contains(point));
        seen.or(board.get(resting).map(|_| resting))
    }

    /// The group that a click at `point` would remove; empty if it would remove nothing.
    pub fn group_at(&self, board: &Board, point: Option<Point>, now: Duration) -> Vec<Cell> {
        removable(board, point.and_then(|point| self.tile_at(board, point, now)))
    }

    /// The frame and the empty well.
    pub fn draw_well(&self, painter: &mut Painter, rim: Rgba) {
        painter.frame(self.layout.area, rim);
        self.draw_floor(painter, self.layout.area);
    }

    /// The back of the well, with a dot where cells meet.
    fn draw_floor(&self, painter: &mut Painter, rect: Rect) {
        let Layout { area, pitch } = self.layout;
        painter.canvas.fill(rect, painter.theme.well);
        if pitch >= 10 {
            let first =
                |from: i32, origin: i32| origin + ((from - origin + pitch - 1) / pitch).max(1) * pitch;
            for y in (first(rect.y, area.y)..rect.bottom()).step_by(pitch as usize) {
                for x in (first(rect.x, area.x)..rect.right()).step_by(pitch as usize) {
                    painter.canvas.put(Point::new(x, y), painter.theme.panel);
                }
            }
        }
    }

    /// The frame, the well and the tiles.
    pub fn draw(&self, painter: &mut Painter, board: &Board, highlights: &Highlights, rim: Rgba) {
        let area = self.layout.area;
        if self.shake.progress(painter.now).is_some()
            || painter.now < self.rests_at()
            || self.is_wiggling(painter.now)
        {
            self.draw_well(painter, rim);
        } else {
            // Resting tiles are opaque, so only the space above them needs a floor.
            painter.frame(area, rim);
            for col in 0..board.size().cols() {
                let stack = board.columns().get(col).map_or(0, Vec::len) as i32 * self.layout.pitch;
                let x = self.layout.rect(Cell::new(col, 0)).x;
                self.draw_floor(painter, Rect::new(x, area.y, self.layout.pitch, area.h - stack));
            }
        }
        self.draw_tiles(painter, board, highlights);
    }

    fn is_wiggling(&self, now: Duration) -> bool {
        self.wiggle.1.progress(now).is_some()
    }

    pub fn draw_tiles(&self, painter: &mut Painter, board: &Board, highlights: &Highlights) {
        let now = painter.now;
        let clip = painter.canvas.set_clip(self.layout.area);
        let swing = |progress: f32| [1, -1][(progress * 6.0) as usize % 2];
        let shake = self.shake.progress(now).map_or(0, |progress| 2 * swing(progress));
        let plain = if highlights.spotlight { Finish::Faded } else { Finish::Plain };
        let mut finishes = vec![plain; board.size().cells()];
        for (cells, finish) in [(highlights.lit, Finish::Lit), (highlights.marked, Finish::Marked)] {
            cells.iter().for_each(|&cell| finishes[board.index(cell)] = finish);
        }
        let gleam = self
            .deal
            .progress(now)
            .map(|progress| (progress * (board.size().rows() + board.size().cols() + 2) as f32) as usize);
        self.draw_pops(painter, plain, shake);

        let offsets = self.offsets(board, now);
        let palette = painter.context.settings().palette;
        for (cell, color) in board.tiles() {
            let index = board.index(cell);
            // Tiles part while they fall at different speeds, and fuse as they land.
            let joins = Joins::from_fn(|right, down| {
                let other = cell.step(right as isize, -down as isize);
                board.get(other) == Some(color) && offsets.get(board.index(other)) == offsets.get(index)
            });
            let mut at = self.seen_rect(board, &offsets, cell).corner().offset(shake, 0);
            if cell == self.wiggle.0 {
                at.x += self.wiggle.1.progress(now).map_or(0, swing);
            }
            let finish = if gleam == Some(cell.col + cell.row) { Finish::Lit } else { finishes[index] };
            painter.canvas.blit(self.tiles.sprite(palette, color, joins, finish), at);
        }
        painter.canvas.set_clip(clip);
    }

    fn draw_pops(&self, painter: &mut Painter, finish: Finish, shake: i32) {
        for pop in &self.pops {
            let ramp = painter.theme.tiles[usize::from(pop.color)];
            let soften = if finish == Finish::Faded { 170 } else { 0 };
            let tone = |color: Rgba| color.mix(painter.theme.well, soften);
            let (flash, rim, core) = (tone(Rgba::WHITE), tone(ramp.base), tone(ramp.light));
            for (rank, tile) in pop.tiles.iter().enumerate() {
                let start = pop.start + FLASH + RIPPLE * rank as u32 / pop.tiles.len() as u32;
                let shrunk = (progress(painter.now, start, SHRINK) * (tile.w + 1) as f32 / 2.0) as i32;
                let tile = tile.offset(shake, 0).inset(shrunk);
                if painter.now < start {
                    painter.canvas.fill(tile, flash);
                } else if !tile.is_empty() {
                    painter.canvas.fill(tile, rim);
                    painter.canvas.fill(tile.inset(1 + tile.w / 8), core);
                }
            }
        }
    }

    /// Says what `group` would earn, clear of the cell that is pointed at.
    pub fn draw_worth(&self, painter: &mut Painter, group: &[Cell], points: i32) {
        let Some(&pointed) = group.first() else { return };
        let in_column = group.iter().filter(|cell| cell.col == pointed.col).map(|cell| cell.row);
        let top = in_column.max().unwrap_or(0).min(pointed.row + 60 / self.layout.pitch as usize);
        let above = self.layout.rect(Cell::new(pointed.col, top)).top_center(-11);
        let below = self.layout.rect(pointed).top_center(self.layout.pitch + 22);
        painter.tag(
            if above.y >= 10 { above } else { below },
            hud::STAGE,
            &signed(points),
            painter.theme.gold,
        );
    }
}

/// The group at `cell` if it can be removed, and else nothing.
pub fn removable(board: &Board, cell: Option<Cell>) -> Vec<Cell> {
    cell.map(|cell| board.group(cell)).filter(|group| group.len() > 1).unwrap_or_default()
}
