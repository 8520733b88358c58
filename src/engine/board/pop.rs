//! A group that has been removed: it holds for a beat if it is large, and bursts outward from the finger.

use super::PARTS;
use crate::engine::Context;
use crate::engine::flourish::{Anchor, FLIGHT, Flourishes, Headline, Kind};
use crate::engine::look::{Finish, Joins, Painter};
use crate::engine::motion::{ms, progress, signed};
use crate::engine::ui::Grid;
use crate::gfx::{Font, Point, Rect, Rgba};
use crate::rules::{Board, Cell, Color, Outcome};
use crate::tier::Tier;
use std::time::Duration;

const FLASH: Duration = ms(50);
const SHRINK: Duration = ms(100);
/// More tiles than these in the air could not be told apart.
const MOST_PRIZES: usize = 48;

struct Tile {
    cell: Cell,
    joins: Joins,
    /// How far from its cell it was seen, in [`PARTS`].
    away: Point,
}

pub struct Pop {
    start: Duration,
    pub tier: Tier,
    color: Color,
    may_flash: bool,
    /// Nearest to the finger first.
    tiles: Vec<Tile>,
}

impl Pop {
    /// `offsets` say where the tiles of `before` were seen.
    pub fn new(before: &Board, outcome: &Outcome, offsets: &[Point], tier: Tier, start: Duration) -> Self {
        let color = before.get(outcome.removed[0]);
        let tile = |&cell: &Cell| Tile {
            cell,
            joins: Joins::from_fn(|right, down| {
                before.get(cell.step(right as isize, -down as isize)) == color
            }),
            away: offsets.get(before.index(cell)).copied().unwrap_or_default(),
        };
        let tiles = outcome.removed.iter().map(tile).collect();
        Self { start, tier, color: color.unwrap_or(0), may_flash: false, tiles }
    }

    pub fn flashing(self, may_flash: bool) -> Self {
        Self { may_flash, ..self }
    }

    /// How long after the move the tile of this rank bursts.
    fn burst(&self, rank: usize) -> Duration {
        let ripple = ms(self.tier.pick([50, 60, 90, 140, 200]));
        self.tier.hold() + FLASH + ripple * rank as u32 / self.tiles.len() as u32
    }

    /// By then the group is mostly gone, and the tiles above may fall.
    pub fn makes_room_after(&self) -> Duration {
        self.burst(self.tiles.len()) + ms(10)
    }

    /// How long after the move its points reach the score.
    pub fn pays_after(&self) -> Duration {
        if self.tier >= Tier::Big { self.burst(0) + FLIGHT - ms(30) } else { Duration::ZERO }
    }

    pub fn end(&self) -> Duration {
        self.start + self.burst(self.tiles.len()) + SHRINK
    }

    /// While it does, the other tiles step back.
    pub fn has_the_stage(&self, now: Duration) -> bool {
        self.may_flash && self.tier >= Tier::Huge && now < self.start + self.makes_room_after()
    }

    /// Whether `cell` still shows this group, so that a press there is not meant for what comes after it.
    pub fn holds(&self, cell: Cell, now: Duration) -> bool {
        now < self.start + self.tier.hold() && self.tiles.iter().any(|tile| tile.cell == cell)
    }

    /// Adds all that flies from it on a board of `rows`. Returns when its words will be gone, if it has any.
    pub fn celebrate(
        &self,
        flourishes: &mut Flourishes,
        rows: usize,
        points: i32,
        context: &Context,
    ) -> Duration {
        let (theme, tier, anchor) =
            (context.theme(), self.tier, |tile: &Tile| Anchor::Cell(tile.cell.col, rows - 1 - tile.cell.row));
        let (ramp, finger) = (theme.tiles[usize::from(self.color)], anchor(&self.tiles[0]));
        let mut add = |delay, anchor, kind| flourishes.add(context, delay, anchor, kind);
        for (rank, tile) in self.tiles.iter().enumerate().step_by(self.tiles.len().div_ceil(MOST_PRIZES)) {
            add(self.burst(rank), anchor(tile), Kind::Sparks(tier.pick([2, 6, 3, 3, 4]), ramp));
            if tier >= Tier::Big {
                add(self.burst(rank), anchor(tile), Kind::Prize { color: self.color, away_from: finger });
            }
        }
        let burst = if context.animates() { self.burst(0) } else { Duration::ZERO };
        for (wave, &reach) in
            (0..).zip(tier.pick::<&[i32]>([&[], &[36], &[90], &[190, 110], &[340, 230, 120]]))
        {
            add(burst + ms(80) * wave, finger, Kind::Ring(reach, ramp));
        }
        let points = if points > 0 { signed(points) } else { String::new() };
        let headline = |word, length| Headline::new(theme, &context.say(word), &[ramp], &points, ms(length));
        match tier {
            Tier::Giant => {
                add(burst, finger, Kind::Streaks(ramp));
                return add(
                    burst + ms(260),
                    Anchor::Middle,
                    Kind::Headline(headline("pop-giant", 950).zoomed(4)),
                );
            }
            Tier::Huge => {
                return add(
                    burst + ms(160),
                    Anchor::Middle,
                    Kind::Headline(headline("pop-huge", 750).zoomed(3)),
                );
            }
            _ if points.is_empty() => {}
            Tier::Big => _ = add(burst, finger, Kind::Float(points, Font::Big, theme.gold)),
            Tier::Fair => _ = add(ms(0), finger, Kind::Float(points, Font::Bold, theme.gold)),
            Tier::Small => _ = add(ms(0), finger, Kind::Float(points, Font::Bold, theme.paper)),
        }
        Duration::ZERO
    }

    pub fn draw(&self, painter: &mut Painter, grid: &Grid, is_faded: bool, shake: Point) {
        let (now, ramp, sprites) =
            (painter.now, painter.theme.tiles[usize::from(self.color)], painter.tiles(grid.pitch.x));
        let tone = |color: Rgba| color.mix(painter.theme.well, if is_faded { 170 } else { 0 });
        let (flash, rim, core) = (tone(Rgba::WHITE), tone(ramp.base), tone(ramp.light));
        // It trembles harder until it bursts.
        let strain = progress(now, self.start, self.tier.hold()) * self.tier.pick([0.0, 0.0, 0.0, 2.0, 3.0]);
        let tremble = strain as i32 * [1, -1][(now.saturating_sub(self.start).as_millis() / 33 % 2) as usize];
        for (rank, &Tile { cell, joins, away }) in self.tiles.iter().enumerate() {
            let burst = self.start + self.burst(rank);
            let [x, y] = [away.x * grid.pitch.x / PARTS + shake.x, away.y * grid.pitch.y / PARTS + shake.y];
            let shrunk = (progress(now, burst, SHRINK) * (grid.pitch.x + 1) as f32 / 2.0) as i32;
            let tile: Rect = grid.tile(cell).offset(x, y).inset(shrunk);
            if now >= burst {
                painter.canvas.fill(tile, rim);
                painter.canvas.fill(tile.inset(1 + tile.w / 8), core);
            } else if self.may_flash && now + FLASH >= burst {
                painter.canvas.fill(tile, flash);
            } else {
                let finish = if is_faded { Finish::Faded } else { Finish::Lit };
                painter
                    .canvas
                    .blit(sprites.sprite(self.color, joins, finish), tile.corner().offset(tremble, 0));
            }
        }
    }
}
