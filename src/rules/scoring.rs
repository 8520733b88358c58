//! The four ways to score SameGame.

use serde::{Deserialize, Serialize};
use std::fmt;

/// How groups and the ending are scored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Scoring {
    /// (n−1)² a group.
    Classic,
    /// (n−2)² a group. At the end, +1000 for a cleared board, or −(k−2)² for each color with
    /// k > 2 tiles left. The research literature uses this one.
    #[default]
    Standard,
    /// (n−2)² a group.
    Plain,
    /// (n−2)² a group, and +1000 for a cleared board. CodinGame, KSame and Swell Foop use this one.
    Bonus,
}

impl Scoring {
    #[doc(hidden)]
    pub const ALL: [Self; 4] = [Self::Classic, Self::Standard, Self::Plain, Self::Bonus];

    /// The scoring that prints as `name`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scoring| scoring.to_string() == name)
    }

    /// The points for removing a group of `tiles`.
    pub fn group_points(self, tiles: usize) -> i32 {
        let free = if self == Self::Classic { 1 } else { 2 };
        let counted = tiles.saturating_sub(free).min(46_340) as i32; // the square fits an i32
        counted * counted
    }

    pub(crate) fn clear_bonus(self) -> i32 {
        if matches!(self, Self::Standard | Self::Bonus) { 1000 } else { 0 }
    }

    /// The points lost for `tiles` of one color left at the end.
    pub(crate) fn leftover_penalty(self, tiles: usize) -> i32 {
        if self == Self::Standard { self.group_points(tiles) } else { 0 }
    }

    /// The points added at game over, given the tiles left of each color.
    pub(crate) fn ending_points(self, color_counts: &[usize]) -> i32 {
        if color_counts.iter().all(|&tiles| tiles == 0) {
            return self.clear_bonus();
        }
        -color_counts.iter().map(|&tiles| self.leftover_penalty(tiles)).sum::<i32>()
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Standard => "standard",
            Self::Plain => "plain",
            Self::Bonus => "bonus",
        })
    }
}
