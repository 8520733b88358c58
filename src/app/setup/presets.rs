//! The sizes on offer. They are written for a wide screen, and turned for a tall one.

use crate::profile::{Choices, Mode};
use crate::rules::Size;
use crate::rules::memory::TableSize;

/// Rows, columns and colors. Memory has no colors, and says 1.
pub type Dimensions = [usize; 3];

const BOARDS: [(&str, Dimensions); 5] = [
    ("size-small", [6, 9, 3]),
    ("size-normal", [10, 15, 4]),
    ("size-large", [15, 20, 4]),
    ("size-huge", [30, 44, 5]),
    ("size-contest", [15, 15, 5]),
];
const TABLES: [(&str, Dimensions); 5] = [
    ("size-small", [3, 4, 1]),
    ("size-normal", [4, 6, 1]),
    ("size-large", [6, 8, 1]),
    ("size-huge", [10, 12, 1]),
    ("size-giant", [26, 26, 1]),
];

/// The name and the largest value of each dimension that `mode` has.
pub fn limits(mode: Mode) -> &'static [(&'static str, usize)] {
    match mode {
        Mode::Classic | Mode::Puzzle => {
            &[("rows", Size::MAX_ROWS), ("columns", Size::MAX_COLS), ("colors", Size::MAX_COLORS)]
        }
        Mode::Memory => &[("rows", TableSize::MAX), ("columns", TableSize::MAX)],
    }
}

pub fn presets(mode: Mode, is_portrait: bool) -> [(&'static str, Dimensions); 5] {
    let wide = match mode {
        Mode::Classic | Mode::Puzzle => BOARDS,
        Mode::Memory => TABLES,
    };
    wide.map(|(name, [rows, cols, colors])| {
        (name, if is_portrait { [cols, rows, colors] } else { [rows, cols, colors] })
    })
}

pub fn dimensions(choices: &Choices, mode: Mode) -> Dimensions {
    match mode {
        Mode::Classic => choices.classic.into(),
        Mode::Puzzle => choices.puzzle.into(),
        Mode::Memory => [choices.memory.rows(), choices.memory.cols(), 1],
    }
}

/// Values outside the limits change nothing. An exact size is never turned.
pub fn set_dimensions(choices: &mut Choices, mode: Mode, [rows, cols, colors]: Dimensions, is_exact: bool) {
    match (mode, Size::new(rows, cols, colors), TableSize::new(rows, cols)) {
        (Mode::Classic, Ok(size), _) => (choices.classic, choices.exact.classic) = (size, is_exact),
        (Mode::Puzzle, Ok(size), _) => (choices.puzzle, choices.exact.puzzle) = (size, is_exact),
        (Mode::Memory, _, Ok(size)) => (choices.memory, choices.exact.memory) = (size, is_exact),
        _ => {}
    }
}

/// `choices` with each preset the way round that suits the screen.
pub fn suited(mut choices: Choices, is_portrait: bool) -> Choices {
    let exact = choices.exact;
    for (mode, is_exact) in
        [(Mode::Classic, exact.classic), (Mode::Puzzle, exact.puzzle), (Mode::Memory, exact.memory)]
    {
        let mut turns = presets(mode, !is_portrait).into_iter().zip(presets(mode, is_portrait));
        if let Some((_, (_, suited))) =
            turns.find(|((_, other), _)| !is_exact && *other == dimensions(&choices, mode))
        {
            set_dimensions(&mut choices, mode, suited, false);
        }
    }
    choices
}
