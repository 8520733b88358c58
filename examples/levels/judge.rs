//! Turns a board into a level, or says why it would be a poor one.

use crate::aim::{Aim, FAILED};
use crate::graph::{Graph, Odds, Position, casual, chance, hasty, saver};
use crate::grid::{COLORS, Grid, Physics};
use pairfall::journey::{Chapter, SCORING};
use pairfall::rules::Goal;
use pairfall::{Board, Cell, Game};
use std::cmp::Reverse;

pub type Flaw = &'static str;

pub struct Found {
    pub board: Board,
    pub goals: [Goal; 3],
    /// The chance that the casual player earns a star.
    pub ease: f64,
    /// A game for each star, which earns no more than that where the level allows it.
    pub lines: [Vec<Cell>; 3],
}

impl Found {
    /// The level on `board` whose stars ask for `values`.
    pub fn new(board: Board, aim: Aim, values: [i32; 3]) -> Self {
        let graph = explore(Grid::of(&board), Physics::Real).expect("the board is small");
        let all_odds = graph.odds(aim);
        let odds = &all_odds[all_odds.len() - 1];
        let lowest_ending = |value| *odds.range(value..).next().expect("the goal is within reach").0;
        let lines = values.map(|value| graph.line_to(aim, &all_odds, lowest_ending(value)));
        Self { board, goals: aim.goals(values), ease: chance(odds, values[0]), lines }
    }
}

fn require(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}

fn explore(deal: Grid, physics: Physics) -> Result<Graph, Flaw> {
    Graph::explore(deal, physics, &casual).ok_or("too many positions")
}

fn odds_at_deal(graph: &Graph, aim: Aim) -> Odds {
    graph.odds(aim).pop().unwrap_or_default()
}

fn strands_a_tile(position: &Position) -> bool {
    position.grid.counts().contains(&1)
}

/// The cheap tests come first, since nearly every board fails one.
pub fn judge(board: Board, chapter: Chapter, aim: Aim, ease: f64) -> Result<Found, Flaw> {
    let deal = Grid::of(&board);
    let openings = deal.groups();
    require(openings.len() >= 3, "a forced opening")?;
    let biggest_opening = openings.iter().map(|group| group.size()).max().unwrap_or(0);
    require(biggest_opening >= 3, "nothing tempts")?;
    require(5 * biggest_opening <= 2 * deal.tiles_left(), "one group fills the board")?;

    let haste = Graph::explore(deal, Physics::Real, &hasty).ok_or("too many positions")?;
    let by_haste = haste.best(aim);
    require(aim != Aim::Clear || by_haste == FAILED, "haste wins")?;
    if chapter == Chapter::NeverOne {
        let mut endings = haste.0.iter().filter(|position| position.moves.is_empty());
        require(endings.all(strands_a_tile), "haste strands no tile")?;
        let mut next = openings.iter().map(|&group| deal.without(group, Physics::Real).counts());
        require(!deal.counts().contains(&1) && next.any(|left| left.contains(&1)), "no trap in sight")?;
    }
    let saving = saving_graph(deal, chapter)?;
    require(saving.as_ref().is_none_or(|graph| graph.best(aim) > by_haste), "saving does not pay")?;

    let graph = explore(deal, Physics::Real)?;
    let best = graph.best(aim);
    // A star must be clearly better than haste, or it teaches nothing.
    let beyond_haste = if aim == Aim::Score { by_haste + by_haste / 4 + 2 } else { by_haste };
    require(best > beyond_haste, "haste wins")?;
    let to_beat = beyond_haste.max(best_without_idea(&graph, chapter, aim)?);
    require(best > to_beat && (aim != Aim::Clear || to_beat == FAILED), "the idea is not needed")?;
    if chapter < Chapter::Close {
        require(explore(deal, Physics::NoClosing)?.best(aim) >= best, "it needs a later chapter's idea")?;
    }

    let values = star_values(&odds_at_deal(&graph, aim), aim, to_beat, ease)?;
    if let Some(saving) = saving {
        require(chance(&odds_at_deal(&saving, aim), values[0]) >= 0.4, "the idea is not enough")?;
    }
    let found = Found::new(board, aim, values);
    check_the_best_game(&found, aim, biggest_opening)?;
    Ok(found)
}

/// In the chapters about saving, the games of a player who saves the commonest colors.
fn saving_graph(deal: Grid, chapter: Chapter) -> Result<Option<Graph>, Flaw> {
    let count = match chapter {
        Chapter::SaveOne => 1,
        Chapter::SaveTwo => 2,
        _ => return Ok(None),
    };
    let mut colors: [usize; COLORS] = std::array::from_fn(|color| color);
    colors.sort_by_key(|&color| Reverse(deal.counts()[color]));
    let saved = &colors[..count];
    let is_scattered = |&color: &usize| {
        let mut groups = deal.groups().into_iter().filter(|group| group.color == color);
        groups.all(|group| 5 * group.size() <= 3 * deal.counts()[color])
    };
    require(saved.iter().all(is_scattered), "a color is saved already")?;
    Graph::explore(deal, Physics::Real, &|groups| saver(saved, groups)).map(Some).ok_or("too many positions")
}

/// The best that can be done without the idea of `chapter`.
fn best_without_idea(graph: &Graph, chapter: Chapter, aim: Aim) -> Result<i32, Flaw> {
    let deal = graph.deal();
    Ok(match chapter {
        Chapter::Pop => {
            let bests = graph.bests(aim);
            let biggest = deal.moves.iter().map(|step| step.group.size()).max();
            let rash = deal.moves.iter().filter(|step| Some(step.group.size()) == biggest);
            rash.map(|step| aim.with_move(step.group.size(), bests[step.to])).max().unwrap_or(FAILED)
        }
        Chapter::Fall => explore(deal.grid, Physics::NoFalling)?.best(aim),
        Chapter::Close => explore(deal.grid, Physics::NoClosing)?.best(aim),
        // These levels must be cleared, which no game with a stranded tile does.
        Chapter::NeverOne => FAILED,
        Chapter::SaveOne => graph.best_by_colors_saved(aim)[0],
        _ => graph.best_by_colors_saved(aim)[1],
    })
}

/// The first star is the one nearest to `ease`, the third is the best game, and the second lies as
/// near to the middle as it can.
fn star_values(odds: &Odds, aim: Aim, to_beat: i32, ease: f64) -> Result<[i32; 3], Flaw> {
    let endings: Vec<i32> = odds.range(to_beat + 1..).map(|(&value, _)| value).collect();
    let firsts = if aim == Aim::Clear { &endings[..1] } else { &endings[..] };
    let miss = |value: i32| (chance(odds, value) - ease).abs();
    let first = *firsts.iter().min_by(|&&a, &&b| miss(a).total_cmp(&miss(b))).ok_or("no star")?;
    let third = endings[endings.len() - 1];
    require(chance(odds, third) >= chance(odds, first) / 40.0, "the third star is a needle in a haystack")?;

    let counts_points = matches!(aim, Aim::Clear | Aim::Score);
    let gap = if counts_points { (third / 12).max(3) } else { 1 };
    let are_apart = |low, high| high - low >= gap && chance(odds, high) <= 0.7 * chance(odds, low);
    let seconds = endings.iter().copied().filter(|&value| are_apart(first, value) && are_apart(value, third));
    let second =
        seconds.min_by_key(|value| (2 * value - first - third).abs()).ok_or("stars come together")?;

    // A round number reads better, if the same games reach it.
    let round = |value: i32| {
        let rounded = value - value % 5;
        let is_same = || rounded > to_beat && odds.range(rounded..value).next().is_none();
        if counts_points && is_same() { rounded } else { value }
    };
    Ok([round(first), round(second), third])
}

fn check_the_best_game(found: &Found, aim: Aim, biggest_opening: usize) -> Result<(), Flaw> {
    let game =
        Game::replay(found.board.clone(), SCORING, &found.lines[2]).expect("the grid plays by the rules");
    require(game.moves().len() >= 4, "too few moves")?;
    require(found.lines.iter().all(|line| line.len() <= 11), "too many moves")?;
    require(game.biggest_group() >= biggest_opening + 2, "no group grows")?;
    require(8 * game.board().tiles_left() <= found.board.tiles_left(), "the best game leaves a heap")?;
    require(aim != Aim::Group || found.goals[0] != Goal::Group(biggest_opening + 1), "too small a goal")
}
