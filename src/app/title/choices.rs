//! The sizes that the title screen offers, and the numbers that can be changed there.

use crate::profile::{Choices, Mode};
use crate::rules::Size;
use crate::rules::memory::{Players, Strength, TableSize};

pub const BOARDS: [Size; 5] = [
    Size::preset(6, 9, 3),
    Size::preset(10, 15, 4),
    Size::preset(15, 15, 5),
    Size::preset(15, 20, 4),
    Size::preset(30, 44, 5),
];
pub const TABLES: [TableSize; 5] = [
    TableSize::preset(3, 4),
    TableSize::preset(4, 6),
    TableSize::preset(6, 8),
    TableSize::preset(10, 12),
    TableSize::preset(26, 26),
];
pub const PRESET_NAMES: [&str; 5] = ["Small", "Normal", "Expert", "Large", "Huge"];

pub const OPPONENTS: [(Players, &str); 5] = [
    (Players::Solo, "Solo"),
    (Players::Two, "Two players"),
    (Players::Computer(Strength::Easy), "CPU easy"),
    (Players::Computer(Strength::Normal), "CPU normal"),
    (Players::Computer(Strength::Perfect), "CPU perfect"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dimension {
    Rows,
    Columns,
    Colors,
}

impl Dimension {
    pub fn of(mode: Mode) -> &'static [Self] {
        &[Self::Rows, Self::Columns, Self::Colors][..if mode == Mode::Memory { 2 } else { 3 }]
    }

    pub fn max(self, mode: Mode) -> usize {
        match mode {
            Mode::Memory => TableSize::MAX,
            _ => [Size::MAX_ROWS, Size::MAX_COLS, Size::MAX_COLORS][self as usize],
        }
    }
}

/// The rows, columns and colors of the chosen game.
pub fn dimensions(choices: &Choices) -> [usize; 3] {
    match choices.mode {
        Mode::Classic => choices.classic.into(),
        Mode::Puzzle => choices.puzzle.into(),
        Mode::Memory => [choices.memory.rows(), choices.memory.cols(), 1],
    }
}

/// Values outside the limits change nothing.
pub fn set_dimensions(choices: &mut Choices, [rows, cols, colors]: [usize; 3]) {
    match choices.mode {
        Mode::Classic => choices.classic = Size::new(rows, cols, colors).unwrap_or(choices.classic),
        Mode::Puzzle => choices.puzzle = Size::new(rows, cols, colors).unwrap_or(choices.puzzle),
        Mode::Memory => choices.memory = TableSize::new(rows, cols).unwrap_or(choices.memory),
    }
}

pub fn preset(mode: Mode, index: usize) -> [usize; 3] {
    match mode {
        Mode::Memory => [TABLES[index].rows(), TABLES[index].cols(), 1],
        _ => BOARDS[index].into(),
    }
}
