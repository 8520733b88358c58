//! Deals boards that can be cleared, by playing a game backwards from the empty board.
//!
//! Each step pushes a small group in among tiles of other colors. Left alone, that gives too few
//! or too many like neighbors, so each step takes the best of several tries: the one that brings
//! their share closest to a random board's.
//!
//! Seeds are promised to keep their boards, so no constant or order of rolls here may change.

use super::{Board, Cell, Color, Dice, Size};

/// No board of this size can be cleared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a 1 × 1 board cannot be cleared, because a move takes at least two tiles")]
#[non_exhaustive]
pub struct NotClearable;

/// The tiles that a group has in each of its columns.
const SHAPES: [&[usize]; 10] =
    [&[2], &[2], &[1, 1], &[1, 1], &[1, 1], &[3], &[1, 2], &[2, 1], &[1, 1, 1], &[2, 2]];
const RIVALS: usize = 6;
/// In a single row or column, few places break up a like pair.
const RIVALS_IN_A_LINE: usize = 40;
/// A step that fits at all is looked for harder than its rivals are.
const TRIES_FOR_A_STEP: usize = 600;
const TRIES_PER_RIVAL: usize = 12;
/// Filling the last gaps often fails, so the board grows in strips that are retried one by one.
const STRIP_WIDTH: usize = 4;
const TRIES_PER_STRIP: usize = 200;
const ATTEMPTS: usize = 200;
/// Attempts to make before settling for the one that looks most random.
const PICKY_ATTEMPTS: usize = 8;
/// In thousandths of all neighbors.
const CLOSE_ENOUGH: usize = 22;

/// Marks a new group until its color is chosen.
const UNPAINTED: Color = 15;

type Deal = (Board, Vec<Cell>);

impl Board {
    /// Deals a board together with moves that clear it.
    /// A seed deals the same board on every platform and in every release.
    pub fn deal_clearable(size: Size, seed: u64) -> Result<(Self, Vec<Cell>), NotClearable> {
        if size.cells() == 1 {
            return Err(NotClearable);
        }
        let mut dice = Dice::new(seed);
        let mut best: Option<(usize, Deal)> = None;
        for attempt in 1..=ATTEMPTS {
            let deal = match size.colors() {
                // A new group can rarely avoid touching its color, but random boards clear easily.
                1 | 2 => clear_by_chance(size, &mut dice),
                _ => build_backwards(size, &mut dice),
            };
            if let Some(deal) = deal {
                let oddness = Neighbors::of(deal.0.columns()).oddness_per_mille(size.colors());
                if best.as_ref().is_none_or(|(least, _)| oddness < *least) {
                    best = Some((oddness, deal));
                }
            }
            if best.as_ref().is_some_and(|(oddness, _)| *oddness <= CLOSE_ENOUGH || attempt >= PICKY_ATTEMPTS)
            {
                break;
            }
        }
        Ok(best.map_or_else(|| one_color(size), |(_, deal)| deal))
    }
}

/// The last resort, which works for every size.
fn one_color(size: Size) -> Deal {
    (Board::from_columns(size, vec![vec![0; size.rows()]; size.cols()]), vec![Cell::new(0, 0)])
}

/// Deals at random and plays at random, the first color last.
fn clear_by_chance(size: Size, dice: &mut Dice) -> Option<Deal> {
    let start = Board::deal(size, dice.bits());
    let (mut board, mut moves) = (start.clone(), Vec::new());
    while !board.is_cleared() {
        let cells: Vec<Cell> = board.groups().iter().map(|group| group[0]).collect();
        let early: Vec<Cell> = cells.iter().copied().filter(|&c| board.get(c) != Some(0)).collect();
        let cell = dice.pick(&early).or_else(|| dice.pick(&cells))?;
        board.play(cell).ok()?;
        moves.push(cell);
    }
    Some((start, moves))
}

/// Pairs of touching tiles, and how many of them are alike: side by side, then stacked.
#[derive(Clone, Copy, Default)]
struct Neighbors {
    pairs: [isize; 2],
    alike: [isize; 2],
}

impl Neighbors {
    fn of(columns: &[Vec<Color>]) -> Self {
        let mut total = Self::default();
        let mut count = |direction: usize, first: &[Color], second: &[Color]| {
            total.pairs[direction] += first.len().min(second.len()) as isize;
            total.alike[direction] += first.iter().zip(second).filter(|(a, b)| a == b).count() as isize;
        };
        for (col, column) in columns.iter().enumerate() {
            count(0, column, columns.get(col + 1).map_or(&[], Vec::as_slice));
            count(1, column, &column[1..]);
        }
        total
    }

    fn replacing(mut self, old: Self, new: Self) -> Self {
        for direction in 0..2 {
            self.pairs[direction] += new.pairs[direction] - old.pairs[direction];
            self.alike[direction] += new.alike[direction] - old.alike[direction];
        }
        self
    }

    /// `colors` times the like pairs beyond a random board's, in each direction.
    fn excess(self, colors: usize) -> [isize; 2] {
        [0, 1].map(|direction| self.alike[direction] * colors as isize - self.pairs[direction])
    }

    fn oddness(self, colors: usize) -> usize {
        let [across, up] = self.excess(colors);
        across.unsigned_abs() + up.unsigned_abs() + 2 * (across + up).unsigned_abs()
    }

    fn oddness_per_mille(self, colors: usize) -> usize {
        let [across, up] = self.excess(colors);
        let pairs = (self.pairs[0] + self.pairs[1]).unsigned_abs().max(1);
        (across + up).unsigned_abs() * 1000 / (colors * pairs)
    }
}

/// One backward move: `columns` take the place of those in `replaced`.
struct Step {
    replaced: std::ops::Range<usize>,
    columns: Vec<Vec<Color>>,
    cell: Cell,
    neighbors: Neighbors,
}

fn build_backwards(size: Size, dice: &mut Dice) -> Option<Deal> {
    let mut done = Builder {
        size,
        width: 0,
        finished: 0,
        columns: Vec::new(),
        neighbors: Neighbors::default(),
        moves: Vec::new(),
    };
    let strips = if size.rows() == 1 { 1 } else { size.cols().div_ceil(STRIP_WIDTH) };
    for strip in 1..=strips {
        (done.finished, done.width) = (done.width, size.cols() * strip / strips);
        done = (0..TRIES_PER_STRIP).find_map(|_| done.clone().fill_strip(dice))?;
    }
    done.moves.reverse();
    Some((Board::from_columns(size, done.columns), done.moves))
}

#[derive(Clone)]
struct Builder {
    size: Size,
    /// The columns that there will be when this strip is full, and those of earlier strips.
    width: usize,
    finished: usize,
    columns: Vec<Vec<Color>>,
    neighbors: Neighbors,
    /// Last move first.
    moves: Vec<Cell>,
}

impl Builder {
    fn fill_strip(mut self, dice: &mut Dice) -> Option<Self> {
        loop {
            // Each place is listed once for every tile it lacks, so the board fills evenly.
            let lacking = |(col, column): (usize, &Vec<Color>)| {
                std::iter::repeat_n(Some(col), self.size.rows() - column.len())
            };
            let mut places: Vec<_> = self.columns.iter().enumerate().flat_map(lacking).collect();
            let missing_columns = self.width - self.columns.len();
            places.extend(std::iter::repeat_n(None, missing_columns * self.size.rows()));
            if places.is_empty() {
                return Some(self);
            }
            let first = (0..TRIES_FOR_A_STEP).find_map(|_| self.try_step(&places, dice))?;
            let rivals = if self.size.rows().min(self.size.cols()) == 1 { RIVALS_IN_A_LINE } else { RIVALS };
            let others =
                (0..TRIES_PER_RIVAL * rivals).filter_map(|_| self.try_step(&places, dice)).take(rivals);
            let step = others.chain([first]).min_by_key(|step| step.neighbors.oddness(self.size.colors()))?;
            self.columns.splice(step.replaced, step.columns);
            self.neighbors = step.neighbors;
            self.moves.push(step.cell);
        }
    }

    /// A random group in a random place, if it fits. A place is a column, or `None` for a new one.
    fn try_step(&self, places: &[Option<usize>], dice: &mut Dice) -> Option<Step> {
        let shape = dice.pick(&SHAPES)?;
        let anchor = dice.below(shape.len());
        let place = dice.pick(places)?;
        let near = place.unwrap_or_else(|| dice.between(self.finished, self.columns.len()));
        let is_new: Vec<bool> =
            (0..shape.len()).map(|part| place.is_none() && (part == anchor || dice.below(2) == 0)).collect();
        let new_columns = is_new.iter().filter(|&&new| new).count();
        let first = near.checked_sub(is_new[..anchor].iter().filter(|&&new| !new).count())?;
        let end = first + shape.len() - new_columns;
        if end > self.columns.len() || self.columns.len() + new_columns > self.width {
            return None;
        }

        let kept_parts = shape.iter().zip(&is_new).filter(|(_, new)| !**new).map(|(tiles, _)| tiles);
        let overflows = kept_parts
            .zip(&self.columns[first..end])
            .any(|(tiles, column)| column.len() + tiles > self.size.rows());
        if overflows || shape.iter().any(|&tiles| tiles > self.size.rows()) {
            return None;
        }

        // Work on a copy of the touched columns and one more on each side.
        let replaced = first.saturating_sub(1)..(end + 1).min(self.columns.len());
        let offset = first - replaced.start;
        let mut columns = self.columns[replaced.clone()].to_vec();
        for part in (0..shape.len()).filter(|&part| is_new[part]) {
            columns.insert(offset + part, Vec::new());
        }
        let lowest = columns[offset..][..shape.len()].iter().map(Vec::len).min()?;
        let row = dice.below(lowest + 1);
        let parts = || (0..shape.len()).map(|part| (offset + part, shape[part]));
        for (col, tiles) in parts() {
            columns[col].splice(row..row, std::iter::repeat_n(UNPAINTED, tiles));
        }
        let group = parts().flat_map(|(col, tiles)| (row..row + tiles).map(move |row| Cell::new(col, row)));
        let around = group.flat_map(Cell::neighbors).filter_map(|cell| columns.get(cell.col)?.get(cell.row));
        let touched = around.fold(0u16, |touched, color| touched | 1 << color);
        let free = (0..self.size.colors() as Color).filter(|color| touched >> color & 1 == 0);
        let color = free.clone().nth(dice.below(free.count()))?;
        for (col, tiles) in parts() {
            columns[col][row..row + tiles].fill(color);
        }

        let old = Neighbors::of(&self.columns[replaced.clone()]);
        let neighbors = self.neighbors.replacing(old, Neighbors::of(&columns));
        let step = Step { replaced, columns, cell: Cell::new(first, row), neighbors };
        (!self.leaves_lone_gap(&step)).then_some(step)
    }

    /// Whether `step` leaves room for exactly one tile somewhere, which no group could fill.
    fn leaves_lone_gap(&self, step: &Step) -> bool {
        let after = self.columns[..step.replaced.start].iter().chain(&step.columns);
        let after = after.chain(&self.columns[step.replaced.end..]);
        let room: Vec<usize> = after.map(|column| self.size.rows() - column.len()).collect();
        (self.width - room.len()) * self.size.rows() == 1
            || room.split(|&room| room == 0).any(|stretch| stretch == [1])
    }
}
