//! What a beam is given, and what it brings back.

use super::daring::Daring;
use super::evaluator::Evaluator;
use super::forecast::Forecast;
use super::group::PackedCell;
use super::guide::{Guide, Model};
use super::line::Line;
use super::meter::Meter;
use super::plan::Plan;
use super::recent::Recent;

/// What to search, with how much, and what it has to beat.
#[derive(Debug, Clone)]
pub struct Task {
    /// The moves to start with.
    pub opening: Vec<PackedCell>,
    pub plan: Plan,
    pub daring: Daring,
    pub models: Vec<Model>,
    /// Lines that cannot score more than this are not followed.
    pub floor: i32,
    pub steps: f64,
    pub memory_bytes: usize,
    /// No two tasks of a search may have the same.
    pub seed: u64,
}

#[derive(Debug, Default)]
pub struct Findings {
    pub line: Option<Line>,
    /// No position was passed over, so there is no better line with this opening.
    pub exhaustive: bool,
    /// The way to the most points before the ending.
    pub richest: Line,
    /// It got down to so few tiles that another try may clear the board.
    pub came_close: bool,
    pub steps: u64,
}

/// What a thread keeps from one beam to the next.
pub struct Tools<'n> {
    pub evaluator: Evaluator<'n>,
    pub meter: Meter,
    pub forecast: Forecast,
    pub recent: Recent,
    pub guide: Guide,
}

impl<'n> Tools<'n> {
    pub fn new(evaluator: Evaluator<'n>, meter: Meter) -> Self {
        Self {
            evaluator,
            meter,
            forecast: Forecast::default(),
            recent: Recent::default(),
            guide: Guide::default(),
        }
    }
}
