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
    unwon(progress).nth(OPEN_AHEAD - 1).unwrap_or(LEVELS).max(furthest_won.unwrap_or(0))
}

/// The level to play next: the first one without a star, if any is left.
pub fn next_level(progress: &Progress) -> Option<usize> {
    unwon(progress).next()
}

/// The open level to offer after winning `number`: the next without a star, or else one that was
/// skipped. When all are won, it is the next that still has a star to give.
pub fn level_after(number: usize, progress: &Progress) -> Option<usize> {
    let others = (number + 1..=last_open(progress)).chain(1..number.min(LEVELS + 1));
    let with_fewer = |least| others.clone().find(|&other| stars(other, progress) < least);
    with_fewer(1).or_else(|| with_fewer(3))
}
