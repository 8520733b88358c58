//! Which levels are open, and which one to play next.

use crate::journey::LEVELS;
use crate::profile::Progress;

/// This many levels without a star are open, so that no one level bars the way.
const OPEN_AHEAD: usize = 3;

/// With help or without.
pub fn stars(number: usize, progress: &Progress) -> u8 {
    progress.level(number).highest().map_or(0, |&stars| stars.min(3))
}

fn unwon(progress: &Progress) -> impl Iterator<Item = usize> {
    (1..=LEVELS).filter(|&number| stars(number, progress) == 0)
}

/// Every level up to this one is open. So is a later one that is in progress.
pub fn last_open(progress: &Progress) -> usize {
    let furthest_won = (1..=LEVELS).rfind(|&number| stars(number, progress) > 0);
    unwon(progress)
        .nth(OPEN_AHEAD - 1)
        .unwrap_or(LEVELS)
        .max(furthest_won.map_or(0, |won| LEVELS.min(won + 1)))
}

/// The level to play next: the first one without a star, if any is left.
pub fn next_level(progress: &Progress) -> Option<usize> {
    unwon(progress).next()
}

/// The level that follows `number`, if it is open.
pub fn level_after(number: usize, progress: &Progress) -> Option<usize> {
    (number < last_open(progress)).then_some(number + 1)
}

/// How many more levels need a star before a locked one opens.
pub fn levels_to_win(locked: usize, progress: &Progress) -> usize {
    locked.saturating_sub(last_open(progress))
}
