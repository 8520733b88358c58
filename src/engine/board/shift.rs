//! Tiles on their way to where the rules have already put them.
//!
//! Each move gives the tiles an offset that shrinks to nothing. Offsets of overlapping moves add
//! up, so a move made in mid-fall needs no waiting and makes nothing jump.

use crate::engine::motion::{ease_out, ms, progress};
use crate::gfx::Point;
use crate::rules::{Board, Cell, Outcome};
use std::time::Duration;

const BOUNCE: Duration = ms(50);
const SLIDE_DELAY: Duration = ms(60);
const SLIDE: Duration = ms(140);

/// The columns and rows that a tile has to travel.
#[derive(Clone, Copy, Default)]
struct Trip {
    cols: u8,
    rows: u8,
}

pub struct Shift {
    /// When the tiles begin to fall.
    start: Duration,
    /// By the index of the cell that each tile is in now.
    trips: Vec<Trip>,
    longest_drop: u8,
    fall_time: Duration,
}

impl Shift {
    pub fn new(board: &Board, outcome: &Outcome, start: Duration) -> Self {
        let mut trips = vec![Trip::default(); board.size().cells()];
        for &(from, to) in &outcome.moved {
            trips[board.index(to)] =
                Trip { cols: (from.col - to.col) as u8, rows: (from.row - to.row) as u8 };
        }
        for col in outcome.arrived.clone() {
            let first = board.index(Cell::new(col, 0));
            trips[first..][..board.size().rows()].fill(Trip { cols: outcome.arrived.len() as u8, rows: 0 });
        }
        let longest_drop = trips.iter().map(|trip| trip.rows).max().unwrap_or(0);
        let fall_time = ms(90).mul_f32(f32::from(longest_drop).sqrt()).min(ms(280));
        Self { start, trips, longest_drop, fall_time }
    }

    /// Keeps each trip with its tile through a later move.
    pub fn follow(&mut self, board: &Board, outcome: &Outcome) {
        let before = self.trips.clone();
        for &(from, to) in &outcome.moved {
            self.trips[board.index(to)] = before[board.index(from)];
        }
        let arrived = outcome.arrived.clone();
        self.trips[arrived.start * board.size().rows()..arrived.end * board.size().rows()]
            .fill(Trip::default());
    }

    /// When the last tile lands, if any falls.
    pub fn lands_at(&self) -> Option<Duration> {
        (self.longest_drop > 0).then(|| self.start + self.fall_time)
    }

    /// When every tile has met its new neighbors.
    pub fn meets_at(&self) -> Duration {
        let slides = self.trips.iter().any(|trip| trip.cols > 0);
        self.start + self.fall_time.max(if slides { SLIDE_DELAY + SLIDE } else { Duration::ZERO })
    }

    pub fn end(&self) -> Duration {
        self.start + (self.fall_time + BOUNCE).max(SLIDE_DELAY + SLIDE)
    }

    /// Adds this move's share to each cell's offset in pixels.
    pub fn add_offsets(&self, offsets: &mut [Point], pitch: i32, now: Duration) {
        // All tiles fall with the same acceleration, so short drops land first.
        let fallen = |now: Duration| {
            let time = now.saturating_sub(self.start).div_duration_f32(self.fall_time.max(ms(1)));
            (time * time * (i32::from(self.longest_drop) * pitch) as f32) as i32
        };
        let (fallen, fallen_before_bounce) = (fallen(now), fallen(now.saturating_sub(BOUNCE)));
        let still_to_slide = 1.0 - ease_out(progress(now, self.start + SLIDE_DELAY, SLIDE));
        for (offset, trip) in offsets.iter_mut().zip(&self.trips) {
            let drop = i32::from(trip.rows) * pitch;
            offset.x += ((i32::from(trip.cols) * pitch) as f32 * still_to_slide) as i32;
            offset.y -= (drop - fallen).max(i32::from(drop > fallen_before_bounce));
        }
    }
}
