//! What the coach has to say about one move.

use super::course::Course;
use super::reason::{Clearing, PlannedGroup, Reason};
use crate::rules::{Board, Cell, Game, Goal};

/// With more tiles than this, clearing the board is too much to ask of a second try.
const MOST_TILES_TO_CLEAR: usize = 80;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    pub before: Board,
    pub played: Cell,
    pub after: Board,
    /// `None` if no better move was found.
    pub mistake: Option<Mistake>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// How much more the better line scores than the best one known after the move.
    pub cost: i32,
    pub reason: Reason,
    /// The tiles that the reason is about, on the board after the move.
    pub evidence: Vec<Cell>,
    /// From the board before the move to the end of the game.
    pub better_line: Vec<Cell>,
    /// For a second try from the board before the move. The better line meets it, and the
    /// player's own game did not.
    pub goal: Goal,
}

impl Mistake {
    /// `own` is the player's game from the move on, and `rest` the best line known after the move.
    pub(super) fn new(own: &Game, rest: &[Cell], better_line: &[Cell], clearing: Clearing) -> Self {
        let course = |moves: &[Cell]| Course::new(own.start(), own.scoring(), moves);
        let the_move = &own.moves()[..1];
        let (better, played) = (course(better_line), course(&[the_move, rest].concat()));
        let (reason, tiles) = Reason::find(&better, &played, clearing);
        Self {
            cost: better.game.score() - played.game.score(),
            reason,
            evidence: course(the_move).places_of(&tiles).collect(),
            better_line: better_line.to_vec(),
            goal: goal(reason, own, &better.game),
        }
    }
}

/// People do not play like the solver, so a figure lies halfway from theirs to the better line's.
fn goal(reason: Reason, own: &Game, better: &Game) -> Goal {
    match reason {
        Reason::Strands(_) | Reason::Unclearable | Reason::NoClearFound
            if own.start().tiles_left() <= MOST_TILES_TO_CLEAR =>
        {
            Goal::Clear
        }
        Reason::SpendsEarly { from: tiles, .. }
        | Reason::Splits { from: tiles, .. }
        | Reason::OtherColor { from: PlannedGroup { tiles, .. }, .. }
            if tiles > own.biggest_group() =>
        {
            Goal::Group((own.biggest_group() + tiles).div_ceil(2))
        }
        // An unfinished game can stand above the better line, with its penalty still to come.
        _ => Goal::Score(better.score() - (better.score() - own.score()).max(0) / 2),
    }
}
