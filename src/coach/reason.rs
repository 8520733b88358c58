//! Why a move cost points, found by comparing the best line after it with a better line.

use super::course::{Course, Pop, Tile};
use crate::rules::Color;

/// What is known about clearing a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clearing {
    /// A line that clears it has been seen.
    Possible,
    /// The rules or an exhaustive search exclude it.
    Impossible,
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlannedGroup {
    pub color: Color,
    pub tiles: usize,
}

/// Each `from` is a figure of the better line, and each `to` the same figure of the best line
/// known that starts with the player's move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The better line clears the board, and the move leaves a single tile of this color.
    Strands(Color),
    /// The better line clears the board, and after the move no line does.
    Unclearable,
    /// The better line clears the board, and after the move none was found that does.
    NoClearFound,
    /// The tiles left at the end.
    MoreLeftovers { from: usize, to: usize },
    /// The points that the leftovers cost, though there are no more of them.
    CostlierLeftovers { from: i32, to: i32 },
    /// The move pops tiles of the color's biggest group, whose size falls.
    SpendsEarly { color: Color, from: usize, to: usize },
    /// The color's biggest group shrinks, though the move pops none of its tiles.
    Splits { color: Color, from: usize, to: usize },
    /// The biggest group of all is smaller, and of another color.
    OtherColor { from: PlannedGroup, to: PlannedGroup },
    /// The points for the color's groups, although the biggest of them is no smaller.
    SmallerGroups { color: Color, from: i32, to: i32 },
}

impl Reason {
    /// The reason, and the tiles that show it. Both lines start from one position and go to the
    /// end, and `better` scores more. `clearing` is about the position after the player's move.
    pub(super) fn find(better: &Course, played: &Course, clearing: Clearing) -> (Self, Vec<Tile>) {
        let lost_in_groups = better.game.group_points() - played.game.group_points();
        let lost_at_end = better.ending() - played.ending();
        let loses_clear = better.ending() > 0 && clearing != Clearing::Possible;
        match Self::stranded(played).filter(|_| loses_clear) {
            Some(stranded) => stranded,
            None if lost_at_end < lost_in_groups => Self::of_groups(better, played),
            None if loses_clear && clearing == Clearing::Impossible => {
                (Self::Unclearable, played.leftovers())
            }
            None if loses_clear => (Self::NoClearFound, played.leftovers()),
            None => (Self::of_leftovers(better, played), played.leftovers()),
        }
    }

    fn stranded(played: &Course) -> Option<(Self, Vec<Tile>)> {
        let Pop { color, tiles: popped } = &played.pops[0];
        let is_spared = |&(tile, other): &(Tile, Color)| other == *color && !popped.contains(&tile);
        let spared: Vec<Tile> = played.game.start().tiles().filter(is_spared).map(|(tile, _)| tile).collect();
        (spared.len() == 1).then_some((Self::Strands(*color), spared))
    }

    fn of_leftovers(better: &Course, played: &Course) -> Self {
        match (better.game.board().tiles_left(), played.game.board().tiles_left()) {
            (from, to) if from < to => Self::MoreLeftovers { from, to },
            _ => Self::CostlierLeftovers { from: -better.ending(), to: -played.ending() },
        }
    }

    /// Blames the color that loses the most points.
    fn of_groups(better: &Course, played: &Course) -> (Self, Vec<Tile>) {
        let colors = 0..better.game.start().size().colors() as Color;
        let color = colors.max_by_key(|&color| better.points(color) - played.points(color)).unwrap_or(0);
        let biggest = better.biggest(Some(color)).map_or(Vec::new(), |pop| pop.tiles.clone());
        let (from, to) = (biggest.len(), played.biggest(Some(color)).map_or(0, |pop| pop.tiles.len()));
        if from <= to {
            let pops = better.pops.iter().filter(|pop| pop.color == color);
            let reason = Self::SmallerGroups { color, from: better.points(color), to: played.points(color) };
            return (reason, pops.flat_map(|pop| pop.tiles.iter().copied()).collect());
        }
        let reason = match played.biggest(None) {
            _ if played.pops[0].tiles.iter().any(|tile| biggest.contains(tile)) => {
                Self::SpendsEarly { color, from, to }
            }
            Some(other)
                if from == better.game.biggest_group() && (to + 1..from).contains(&other.tiles.len()) =>
            {
                let to = PlannedGroup { color: other.color, tiles: other.tiles.len() };
                Self::OtherColor { from: PlannedGroup { color, tiles: from }, to }
            }
            _ => Self::Splits { color, from, to },
        };
        (reason, biggest)
    }
}
